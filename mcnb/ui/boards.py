"""The board of each game."""

from mcnb.core.registry import Registry
from mcnb.ui.board import Board

BOARDS = Registry[Board](
    {
        "million-club": "mcnb.ui.million_club.board:MillionClubBoard",
        "imperial-2030": "mcnb.ui.imperial.board:ImperialBoard",
        "heart-of-africa": "mcnb.ui.heart_of_africa.board:HeartOfAfricaBoard",
    }
)
