"""Nothing but the students' routes is reached without the teacher's token, whatever Voila offers."""

import hashlib
from secrets import compare_digest
from typing import Any
from urllib.parse import parse_qsl, urlencode

from tornado import httputil, web

from mcnb.classroom import say
from mcnb.core.text import LANGUAGES
from mcnb.ui.html import el, render


class Forbidden(web.RequestHandler):
    def check_xsrf_cookie(self) -> None:
        """Nothing is done here."""

    def prepare(self) -> None:
        lines = [
            render(
                el("p", el("a", say("serve.to-join"), href="/join"), el("br"), say("serve.no-token")), lang
            )
            for lang in LANGUAGES
        ]
        self.set_status(403)
        self.finish('<!doctype html><meta name="viewport" content="width=device-width">' + "".join(lines))


class Login(web.RequestHandler):
    COOKIE = "mcnb-teacher"
    STRANGERS: type[web.RequestHandler] = Forbidden  # answers whoever has neither the token nor the cookie

    def get(self) -> None:
        self.set_cookie(self.COOKIE, self.settings["pass"], httponly=True, samesite="Lax", expires_days=1)
        others = urlencode([each for each in parse_qsl(self.request.query) if each[0] != "token"])
        self.redirect("/" + self.request.path.lstrip("/\\") + (others and f"?{others}"))


class TokenGuard(web.Application):
    """The token is swapped for a cookie at once, so that no address bar shows it on a projector."""

    def __init__(
        self, public: list[Any], private: list[Any], login: type[Login], token: str, settings: dict[str, Any]
    ) -> None:
        super().__init__([*public, *private], **settings)
        self._public = web.Application([*public, (".*", login.STRANGERS)], **settings)
        self._login, self._token = login, token
        self.settings["pass"] = hashlib.sha256(f"teacher {token}".encode()).hexdigest()

    def find_handler(self, request: httputil.HTTPServerRequest, **kwargs: Any) -> Any:
        tokens = request.query_arguments.get("token", [])
        if any(compare_digest(each, self._token.encode()) for each in tokens):
            return self.get_handler_delegate(request, self._login)
        cookie = request.cookies.get(self._login.COOKIE)
        if cookie and compare_digest(cookie.value.encode(errors="replace"), self.settings["pass"].encode()):
            return super().find_handler(request, **kwargs)
        return self._public.find_handler(request, **kwargs)
