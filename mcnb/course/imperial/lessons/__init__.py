"""The five lessons that teach Imperial 2030, in order, and three more on rules that are met less often."""

from mcnb.course.imperial.lessons.bonds import BONDS
from mcnb.course.imperial.lessons.borders import BORDERS
from mcnb.course.imperial.lessons.investor import INVESTOR
from mcnb.course.imperial.lessons.limits import LIMITS
from mcnb.course.imperial.lessons.maneuver import MANEUVER
from mcnb.course.imperial.lessons.rondel import RONDEL
from mcnb.course.imperial.lessons.setup import SETUP
from mcnb.course.imperial.lessons.tax import TAX

CORE = (INVESTOR, RONDEL, BONDS, TAX, MANEUVER)
EXTRA = (SETUP, BORDERS, LIMITS)
