"""The public widget of the Crown."""

from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.games.crown import SPEC
from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.ui.page import CrownPage
from mcnb.widgets.pages import AssistantScreen


class Crown(AssistantScreen):
    """The assistant for the Crown of John Company. Clicks change that very `assistant`, if one is given."""

    def __init__(self, assistant: Assistant | None = None, *, lang: str = "en", layout: Any = None) -> None:
        if not isinstance(assistant, Assistant | None):
            raise Error(SPEC.word("needs-assistant", value=quoted(assistant)))
        super().__init__(SPEC.page_name, lang, layout)
        if assistant and isinstance(self._page, CrownPage):
            self._page.show(assistant)
        self._draw()
