"""The parts of the dashboard's table, each as an ordinary widget over a `Model`."""

from collections.abc import Callable
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.ui import say
from mcnb.ui.model import TableModel
from mcnb.ui.pages import parts
from mcnb.ui.pages.table import ModelPage
from mcnb.widgets.model import Model, ModelScreen


class _Part(ModelScreen[parts.PartApp]):
    _make_page: Callable[[TableModel], ModelPage]

    def __init__(self, model: Model, *, layout: Any = None) -> None:
        if not isinstance(model, Model):
            raise Error(say("widget.needs-model", value=quoted(model)))
        model._follow()
        super().__init__(parts.PartApp(self._page_of(model), model.lang), layout=layout)
        self._attach(model)

    def _page_of(self, model: Model) -> ModelPage:
        return type(self)._make_page(model.table)


class Board(_Part):
    """The middle of the table. Without a `Turn` or `Players`, it adds what a move needs of them."""

    def _page_of(self, model: Model) -> ModelPage:
        return parts.BoardPage(model.table, lambda: [type(each._app.page) for each in model._screens])


class _BesideBoard(_Part):
    """A board adds or drops its own copy of this part as this one goes or comes."""

    def _attach(self, model: Model) -> None:
        super()._attach(model)
        model._refresh()

    def close(self) -> None:
        """Free the widget."""
        was_open = self.comm and "model" in vars(self)
        super().close()
        if was_open:
            self.model._refresh()


class Players(_BesideBoard):
    """Each player's holdings."""

    _make_page = parts.PlayersPage


class Turn(_BesideBoard):
    """Whose turn it is, what can be done, and what the move that is pointed at would bring."""

    _make_page = parts.TurnPage


class Stepper(_Part):
    """The buttons that step through the game by event, phase or round, or let it run."""

    _make_page = parts.StepperPage


class Log(_Part):
    """What has happened up to the step on the screen, with the arithmetic and the rules."""

    _make_page = parts.LogPage


class Scores(_Part):
    """The points if the game ended now: the viewer's own, or everyone's if all cards are open."""

    _make_page = parts.ScoresPage


class Advice(_Part):
    """Each option's chance of winning, for the decision on the screen."""

    _make_page = parts.AdvicePage


class GameChart(_Part):
    """One of the game's charts, by its name."""

    def __init__(self, model: Model, name: str, *, layout: Any = None) -> None:
        self._chart_name = name
        super().__init__(model, layout=layout)

    def _page_of(self, model: Model) -> ModelPage:
        return parts.ChartPage(model.table, self._chart_name)


class CycleChart(_Part):
    """Million Club's Exchange cycle."""

    def _page_of(self, model: Model) -> ModelPage:
        return parts.ChartPage(model.table, "cycle")


class PriceChart(_Part):
    """The history of the market: the prices, or what a game has in their place."""

    def _page_of(self, model: Model) -> ModelPage:
        return parts.ChartPage(model.table, model.table.board.market_file)
