"""The dashboard of a site."""

from mcnb.site import say
from mcnb.ui.app import Download
from mcnb.ui.dashboard import DashboardApp
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button


class SiteApp(DashboardApp):
    """While not `is_stored`, the browser refuses to keep its files."""

    def __init__(self, lang: str, download: Download) -> None:
        super().__init__(lang, download, is_whole=True)
        self.is_stored = True

    def header(self) -> Content:
        if self.is_stored:
            return super().header()
        exports = [act for act in ("export", f"{self.showing}-export") if self.page.policy(act)]
        offer = [button("", say("page.download"), act, "game") for act in exports[:1]]
        return [super().header(), el(".not-stored", el("span", say("page.not-stored")), offer, role="alert")]

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {"data_offline": say("page.slow")}
