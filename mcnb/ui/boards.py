"""The board of each game."""

from mcnb.ui.board import Board
from mcnb.ui.million_club.board import MillionClubBoard

BOARDS: dict[str, Board] = {"million-club": MillionClubBoard()}
