"""What the What if page means for a person's results."""

from mcnb.core.game import Game
from mcnb.course.results import Results, Running
from mcnb.ui.better import reviewing
from mcnb.ui.follow.page import FollowPage
from mcnb.ui.what_if.open_study import OpenStudy
from mcnb.ui.what_if.review.tab import ReviewTab


class StudyWatch:
    """A study of a rated game makes it unrated, however it came onto the page. A complete review is kept."""

    def __init__(self) -> None:
        self._study: object = None
        self._review: object = None

    def look_at(self, page: OpenStudy, follow: FollowPage | None) -> bool:
        """Returns whether the study is another than last time."""
        study, tab = page.study, page.tab
        if isinstance(tab, ReviewTab) and (review := tab.complete) and review is not self._review:
            self._review, results = review, Results(study.tree.engine.name)
            if (
                follow
                and study.origin
                and _is_own_evening(follow, study.origin.key, review.game, review.seat)
            ):
                reviewing.keep_puzzles(review, results.person)
            elif (result := results.of(review.game)) and result.seat == review.seat:
                reviewing.keep(review, results, result)
        is_new, self._study = study is not self._study, study
        if is_new:
            Running().spoil(study.origin.game if study.origin else study.game, "what-if")
        return is_new


def _is_own_evening(follow: FollowPage, key: str, game: Game, seat: int) -> bool:
    is_own = game.seat_to_move is None and game.players[seat] == follow.followed.followed_by
    return is_own and key == follow.origin.key
