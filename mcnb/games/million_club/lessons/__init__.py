"""Million Club's lessons, in order: the six that teach the game, then the intrigues and the roles."""

from mcnb.games.million_club.lessons.drafts import DRAFTS
from mcnb.games.million_club.lessons.exchange import EXCHANGE
from mcnb.games.million_club.lessons.first_round import FIRST_ROUND
from mcnb.games.million_club.lessons.industries import INDUSTRIES
from mcnb.games.million_club.lessons.intrigues import INTRIGUES
from mcnb.games.million_club.lessons.lobby import LOBBY
from mcnb.games.million_club.lessons.roles import ROLES
from mcnb.games.million_club.lessons.scoring import SCORING
from mcnb.teach import with_untaught_rules

_TAUGHT_LATER = ("MC-3.6", "MC-4.1", "MC-7.2", "MC-7.4")  # privileges, Lobby rotations, margins, takeovers

CORE = tuple(with_untaught_rules((FIRST_ROUND, INDUSTRIES, EXCHANGE, DRAFTS, LOBBY, SCORING), _TAUGHT_LATER))
EXTRA = (*INTRIGUES, ROLES)
