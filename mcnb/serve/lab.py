"""JupyterLab on a folder of the user's own copies of the notebooks."""

import logging
from pathlib import Path

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from mcnb.serve import access, environment, kernels, notebooks, say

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
    server = LabApp.make_serverapp(jpserver_extensions={"jupyterlab": True})
    server.cli_config = Config(  # as if typed, and so ahead of the user's own settings
        ServerApp={
            "ip": access.HOST,
            "port": port,
            "root_dir": str(folder),
            "open_browser": browser,
            "allow_root": True,
            "answer_yes": True,  # one Ctrl-C is enough
            "log_level": logging.ERROR,
            "kernel_manager_class": kernels.Kernels,
        },
        Kernels={"grace": SECONDS_TO_RETURN},
        IdentityProvider={"token": token},
        LabApp={
            "open_browser": browser,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        VoilaConfiguration={"template": "mcnb"},
    )
    server.initialize(argv=[], starter_extension=LabApp.name)
    url = f"http://{access.HOST}:{server.port}{server.base_url}lab?token={token}"
    print(say("lab", url=url, folder=folder).text(lang or "en"), flush=True)
    server.start()
