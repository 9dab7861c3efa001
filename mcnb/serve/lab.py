"""JupyterLab on a folder of the user's own copies of the notebooks."""

import signal
import warnings
from pathlib import Path
from typing import Any

import jinja2
from jupyterlab.labapp import LabApp

from mcnb.serve import access, environment, notebooks, say

PORT = 8888
SECONDS_TO_RETURN = 60  # a notebook's variables outlive a reload, however slow


def serve(folder: Path, *, port: int | None = None, browser: bool = True, lang: str | None = None) -> None:
    """Copy the notebooks, print the address and serve until Ctrl-C. Raises `Error` if it can't begin."""
    notebooks.copy_to(folder)
    folder = folder.resolve()
    environment.prepare(lang)
    with access.listen(PORT if port is None else port) as probe:
        port = probe.getsockname()[1]
    token = access.new_token()  # this one lets its holder run code, so it isn't kept
    options = {  # as if typed, and so ahead of the user's own settings
        "ServerApp.ip": access.HOST,
        "ServerApp.port": port,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "ServerApp.kernel_manager_class": "mcnb.serve.kernels.Kernels",
        "Kernels.grace": SECONDS_TO_RETURN,
        "IdentityProvider.token": token,
        "Application.log_level": "ERROR",
        "LabApp.open_browser": browser,
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
        "VoilaConfiguration.template": "mcnb",
    }
    with warnings.catch_warnings(record=True):  # Jupyter's parts warn each other of deprecations
        server = LabApp.initialize_server([f"--{name}={value}" for name, value in options.items()])
    server.web_app.settings["page_config_hook"] = _without_news
    _help_anywidget(server.web_app.settings["lab_jinja2_env"])
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: server.stop(from_signal=True))  # without asking back
    url = f"http://{access.HOST}:{server.port}{server.base_url}lab?token={token}"
    server.io_loop.add_callback(print, say("lab", url=url, folder=folder).text(lang or "en"), flush=True)
    server.start()


def _help_anywidget(templates: jinja2.Environment) -> None:
    """Give JupyterLab's page the script that the dashboard's has."""
    assert templates.loader
    page = templates.loader.get_source(templates, "index.html")[0]
    script = (environment.TEMPLATE / "anywidget.js").read_text(encoding="utf-8")
    ours = jinja2.DictLoader({"index.html": page.replace("<head>", f"<head><script>{script}</script>")})
    templates.loader = jinja2.ChoiceLoader([ours, templates.loader])


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab offers its news even when it has no address for them."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), news]}
