"""The five lessons that teach Heart of Africa, in order, and one more on the markers' functions."""

from mcnb.games.heart_of_africa.lessons.actions import ACTIONS
from mcnb.games.heart_of_africa.lessons.auction import AUCTION
from mcnb.games.heart_of_africa.lessons.markers import MARKERS
from mcnb.games.heart_of_africa.lessons.neutrals import NEUTRALS
from mcnb.games.heart_of_africa.lessons.rivals import RIVALS
from mcnb.games.heart_of_africa.lessons.scoring import SCORING

CORE = (AUCTION, ACTIONS, RIVALS, NEUTRALS, SCORING)
EXTRA = (MARKERS,)
