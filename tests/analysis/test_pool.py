"""Simulations on several cores and on executors: the same rows, a bounded queue, and no process left."""

import multiprocessing
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import nbformat
import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster
from nbclient import NotebookClient

import mcnb
from tests.games.tables import complaint

SHORT = {"closed_discs": [1, 2]}


def lucky(choice=random.choice, shuffled=np.random.permutation):
    """A bot that holds the generators themselves, as after `from random import choice`."""
    return lambda view: choice(shuffled(view.options)[:2].tolist())


def simulate(bot=None, **keys):
    bot = bot or lucky()
    return mcnb.simulate(
        "million-club", ["standard", "random", bot], seed=1, rules=SHORT, **{"games": 9} | keys
    )


def workers(parent=None):
    return [
        child for child in psutil.Process(parent).children() if "LokyProcess" in " ".join(child.cmdline())
    ]


def test_several_cores_give_the_rows_of_one_and_leave_no_process():
    assert simulate(jobs=2, table="events").equals(simulate(jobs=1, table="events"))
    assert not workers()


@pytest.mark.parametrize(
    "make",
    [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))],
    ids=["threads", "spawn"],
)
def test_an_executor_gives_the_rows_of_one_process_and_stays_open(make):
    with make() as executor:
        assert simulate(executor=executor).equals(simulate(jobs=1))
        assert executor.submit(abs, -1).result() == 1


def test_a_dask_cluster_gives_the_rows_of_one_process_and_a_bots_error():
    def last(view):
        return view.options[-1]

    options = {"n_workers": 2, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    quiet = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(**options, **quiet) as cluster, Client(cluster) as client:
        assert simulate(last, executor=client.get_executor()).equals(simulate(last, jobs=1))
        message = complaint(simulate, lambda view: "pass", executor=client.get_executor(), games=1)
    assert message == complaint(simulate, lambda view: "pass", jobs=1, games=1)


def test_only_two_games_for_each_job_are_under_way():
    class Counting(ThreadPoolExecutor):
        def submit(self, *args):
            futures.append(super().submit(*args))
            waiting.append(sum(not future.done() for future in futures))
            return futures[-1]

    futures, waiting = [], []
    with Counting(1) as executor:
        simulate(executor=executor, jobs=2, games=30)
    assert len(futures) == 30 and max(waiting) <= 4


def test_a_bots_error_comes_back_from_a_worker_with_its_game():
    def fragile(view):
        return view.options[99]

    with pytest.raises(mcnb.Error, match=r'"fragile" failed .* IndexError') as caught:
        simulate(fragile, jobs=2)
    with pytest.raises(IndexError):
        fragile(caught.value.game.view())
    assert not workers()


def test_a_worker_that_dies_is_reported():
    assert "ended suddenly" in complaint(simulate, lambda view: os._exit(1), jobs=2)


def test_a_bot_that_cannot_travel_is_told_to_stay_in_one_process():
    lock = threading.Lock()

    def tied(view):
        with lock:
            return view.options[0]

    assert "jobs=1" in complaint(simulate, tied, jobs=2)
    assert len(simulate(tied, jobs=1)) == 27


def test_a_script_needs_no_main_guard_under_spawn(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"""
import multiprocessing, os, mcnb
multiprocessing.set_start_method("spawn")
print("begun")
def mine(view, parent=os.getpid()):
    assert os.getpid() != parent
    return view.options[0]
print(len(mcnb.simulate("million-club", [mine, "random"], games=4, rules={SHORT}, jobs=2)))
""")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("begun\n8\n", "")


def test_workers_end_with_a_parent_that_is_killed():
    code = """
import mcnb
def endless(view):
    print("playing", flush=True)
    __import__("time").sleep(1000)
mcnb.simulate("million-club", [endless] * 2, jobs=2)
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as parent:
        parent.stdout.readline()
        assert len(workers(parent.pid)) == 2
        parent.kill()
        parent.wait()
        parent.communicate(timeout=60)  # the pipe closes with its last writer


def test_a_function_from_a_notebook_cell_plays_on_several_cores_with_a_progress_bar():
    cells = [
        "import os, mcnb.analysis.meter\nmcnb.analysis.meter.INTERVAL = 0",
        "KERNEL = os.getpid()\ndef pick(options): return options[-1]",
        "def mine(view):\n    assert os.getpid() != KERNEL\n    return pick(view.options)",
        f"print(set(mcnb.simulate('million-club', [mine, mine], games=2, rules={SHORT}, jobs=2).bot))",
    ]
    shown = []

    class Watching(NotebookClient):
        def process_message(self, msg, *args):
            shown.append(msg["content"].get("data", {}).get("text/html", ""))
            return super().process_message(msg, *args)

    notebook = Watching(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    ).execute()
    bar, printed = notebook.cells[-1].outputs
    assert (bar.data, printed.text) == ({"text/plain": ""}, "{'mine'}\n")
    assert any("<progress" in html and "of 2 games" in html for html in shown)
