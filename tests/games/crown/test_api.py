"""`mcnb.crown` against its docs."""

import inspect
import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from mcnb import Error, crown
from mcnb.games.crown.assistant.facts import FIELDS
from tests.games.crown.tables import C, at, table

DOCS = (Path(__file__).parents[3] / "docs/crown.md").read_text(encoding="utf-8")
WRONG = [None, -1, 1.5, True, "", "x", b"x", [], [3], [[]], {}, {3: 4}, {"x": 1}, print, crown.Facts]
BUSY = table(office=C, governor=C, commander=C, treasury=9, ships=5, trade_value=5, control="bombay")
RIGHT = {
    "facts": BUSY,
    "presidency": "bombay",
    "region": "delhi",
    "post": "shipping",
    "decision": crown.dividends,
    "dice": 2,
    "favour": "JC-6.3a",
    "climate": "bull",
    "assistant": crown.Assistant(),
    "giver": "you",
    "failed": True,
    "key": "cash",
}


def calls(function):
    """Each wrong value for each argument, and for a fact, with the others right."""
    parameters = inspect.signature(function).parameters
    named = [each for each in parameters.values() if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    needed = {each.name: RIGHT.get(each.name) for each in named if each.default is each.empty}
    names = [each.name for each in named if each.name != "attempt"]  # only the assistant gives that
    if "facts" in parameters and "facts" not in names:
        names += ["cash", "ships", "office", "x"]
    for name, value in product(names, WRONG):
        given = needed | {name: value}
        yield [given.pop(each.name, None) for each in named if each.kind is each.POSITIONAL_ONLY], given


@pytest.mark.parametrize("name", sorted(set(crown.__all__) - {"Answer"}))
def test_a_function_answers_a_wrong_value_with_nothing_but_an_error_of_ours(name):
    function, refused = getattr(crown, name), 0
    for args, options in calls(function):
        if name == "five_climates" and callable(args[0]) and args[0] is not crown.dividends:
            continue  # any function may be a decision
        try:
            function(*args, **options)
        except Error:
            refused += 1
    assert refused >= len(WRONG) - 1


@pytest.mark.parametrize(
    "name", ["enter", "confirm", "override", "roll", "take", "preview", "pass_cube", "end", "save", "load"]
)
def test_the_assistant_answers_a_wrong_value_with_an_error_of_ours_and_stays_as_it_was(
    name, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assistant = at("trade", {"office": {"bombay": C}}, climate="bull", treasury=7, trade_value=6)
    state = assistant.state
    for args, options in calls(getattr(assistant, name)):
        with suppress(Error):
            getattr(assistant, name)(*args, **options)
            if assistant.state is not state:
                assistant.undo()
        assert assistant.state is state


@pytest.mark.parametrize("key", WRONG, ids=repr)
def test_a_wrong_key_or_language_is_an_error_of_ours(key):
    for read in (BUSY.label, BUSY.__getitem__, crown.dividends(BUSY).text):
        with pytest.raises(Error):
            read(key)


def test_the_seed_and_the_note_may_come_without_their_names():
    assistant = crown.Assistant(1)
    assert assistant.to_bytes() == crown.Assistant(seed=1).to_bytes()
    assistant.override("our way")
    assert assistant.log[-1].text().endswith("our way")


def test_a_decisions_name_is_refused_with_the_remedy():
    with pytest.raises(Error, match="without quotes"):
        crown.five_climates("dividends", BUSY)


def test_a_path_may_begin_with_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    crown.Assistant(1, cash=7).save("~/crown.json")
    assert (tmp_path / "crown.json").exists() and crown.Assistant.load("~/crown.json").facts.cash == 7


def row(name):
    """The fact's row in the docs."""
    field = FIELDS[name]
    places = " × ".join(", ".join(axis) for axis in field.axes)
    values = [*field.options] or ([False, True] if isinstance(field.default, bool) else [])
    shown = ", ".join(f"**{each}**" if each == field.default else str(each) for each in values)
    numbers = f"{field.low} to {field.high}, **{field.default}**"
    return [f"`{name}`", places, shown or numbers, str(crown.Facts().label(name))]


def test_the_docs_list_every_fact_with_its_places_and_values():
    sets, facts = re.findall(r"(?m)(?:^\|.*\n)+", DOCS.partition("### The facts")[2].partition("\n## ")[0])
    for name, members in re.findall(r"\| (\*\w+\*) \| (.*) \|", sets):
        facts = facts.replace(name, members)
    listed = [[cell.strip() for cell in line.split("|")[1:-1]] for line in facts.splitlines()[2:]]
    assert listed == [row(name) for name in FIELDS]
