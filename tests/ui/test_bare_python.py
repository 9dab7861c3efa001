"""The dashboard where there are neither processes, nor a disk, nor a server package, as in a browser."""

import os
import subprocess
import sys
from pathlib import Path

MISSING = "loky multiprocessing tornado voila jupyter_server anywidget ipywidgets psutil pandas filelock"
MISSING += " cloudpickle tqdm plotly"

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_FORBIDDEN = {"os.mkdir", "os.rename", "os.remove", "os.fork", "os.posix_spawn", "subprocess.Popen"}


def test_every_page_works_and_keeps_its_work_in_memory(home):
    run = subprocess.run(
        [sys.executable, "-B", "-m", "tests.ui.test_bare_python"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout) == (0, "crown games progress.json what-if\n"), run.stderr
    assert not list(home.iterdir())


def visit_every_page():
    import mcnb
    from mcnb.course.progress import Progress
    from mcnb.ui.what_if.house_rules import tab as house_rules
    from tests.games.tables import place, player, table
    from tests.ui.desk import Desk, reloaded

    def shows(desk, text=""):
        assert desk.finish_work().notice is None, desk.notice
        assert text in desk.page.text, desk.page.text
        return desk

    for name in ("million-club", "imperial-2030", "heart-of-africa"):
        desk = shows(Desk().act("game", name).act("page", "rules"))
        desk.app.begin(mcnb.new_game(name, 3, seed=2), [None, "standard", "standard"])
        shows(desk.act("skip")).act("move", desk.playback.game.decision.options[0])
        assert reloaded(shows(desk.act("skip"))).playback.game.position() == desk.playback.game.position()
        assert Desk().act("page", "home").page.values("reopen")[0] in desk.address

    ending = place(
        table(player(cash=60), player("factories:2", cash=0), round=9), *["exchange factories"] * 3
    )
    desk = shows(Desk(ending, ["standard", None]).act("hint"), "Hint")
    tabs = shows(desk.act("what-if").act("bot", "game")).act("back", "line").page.values("side")
    assert {"lines", "advice", "review", "position", "house-rules"} <= set(tabs)
    for tab in tabs:
        shows(desk.act("side", tab))
    house_rules.GAMES = house_rules.EXPERT_GAMES = 2
    desk.act("side", "house-rules").act("house-rules:add", **{"house-rules-add": "cash_per_point"})
    shows(desk.act("house-rules:compare", **{"house-rules-cash_per_point-B": "1"}), "2 pairs")
    shows(reloaded(desk), "2 pairs")

    shows(Desk().act("course", "contents"))
    shows(Desk().act("course", "practice"))
    shows(Desk().act("course", "lesson/exchange").act("answer", answer="5").act("next"))
    assert Progress().step("exchange") == 1
    shows(Desk().act("course", "lesson/coached-game"))
    assert shows(Desk().act("course", "lab/supply-chains"), "Two margins move").charts

    crown = shows(Desk().act("page", "crown").act("crown-next"))
    assert reloaded(crown).page.text == crown.page.text


def main():
    sys.modules.update(dict.fromkeys(MISSING.split()))  # importing one of them now fails
    from mcnb.core import storage

    attempts = []

    def watch(event, args):
        if event in _FORBIDDEN or (event == "open" and args[2] & _WRITING):
            attempts.append((event, args[0]))

    sys.addaudithook(watch)
    with storage.using(storage.MemoryStorage()) as kept:
        visit_every_page()
    assert not attempts, attempts
    names = ("crown", "games", "progress.json", "what-if")
    print(*(name for name in names if kept.list(name) or kept.exists(name)))


if __name__ == "__main__":
    main()
