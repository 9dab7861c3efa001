"""The five lessons that teach Imperial 2030, in order, and three more on rules that are met less often."""

from mcnb.games.imperial.lessons.bonds import BONDS
from mcnb.games.imperial.lessons.borders import BORDERS
from mcnb.games.imperial.lessons.investor import INVESTOR
from mcnb.games.imperial.lessons.limits import LIMITS
from mcnb.games.imperial.lessons.maneuver import MANEUVER
from mcnb.games.imperial.lessons.rondel import RONDEL
from mcnb.games.imperial.lessons.setup import SETUP
from mcnb.games.imperial.lessons.tax import TAX

CORE = (INVESTOR, RONDEL, BONDS, TAX, MANEUVER)
EXTRA = (SETUP, BORDERS, LIMITS)
