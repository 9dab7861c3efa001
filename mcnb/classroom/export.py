"""A class's data as tidy tables with a codebook: CSV files in a zip, or one xlsx workbook."""

from collections.abc import Iterator

from mcnb.classroom import say
from mcnb.classroom.questions import Question
from mcnb.classroom.room import Room
from mcnb.classroom.table import OWN, Table
from mcnb.core.house_rules import all_rules
from mcnb.core.ledger import Ledger, source_name
from mcnb.core.own_rules.asking import title_of
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.own_rules.rule import label, parameters
from mcnb.core.text import Text, joined
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.boards import board_of
from mcnb.ui.debrief.columns import meanings_in, standing, with_codebook
from mcnb.ui.export import Row, Sheets


def sheets(room: Room, lang: str, *, with_names: bool) -> Sheets:
    """Those without a row are left out. Students have numbers, and their names stand in one sheet only."""
    data = {
        "students": list(_students(room, with_names)),
        "tables": [_table(table) | _own_rules(room, table) for table in room.tables],
        "seats": [row for table in room.tables for row in _seats(room, table)],
        "rounds": [
            {**_place(table), "round": round, **reading}
            for table in room.tables
            for round, reading in table.readings.items()
        ],
        "moves": [row for table in room.tables for row in _moves(table)],
        "ledger": [row for table in room.tables for row in _ledger(table)],
        "answers": [row for question in room.questions for row in _answers(question, lang)],
    }
    meanings = _meanings(room) | {"source": _sources(room, data["ledger"], lang)}
    return with_codebook(data, meanings, lang)


def _students(room: Room, with_names: bool) -> Iterator[Row]:
    for row in room.store.rows("students"):
        name = {"name": row["name"]} if with_names else {}
        yield {
            "student": row["id"],
            **name,
            "simulated": row["is_simulated"],
            "removed": int(not row["name"]),
        }


def _place(table: Table) -> Row:
    return {"table": table.number, "treatment": TREATMENTS[table.treatment]}


def _table(table: Table) -> Row:
    rules = {f"rule_{key}": _cell(value) for key, value in all_rules(table.game.state.rules).items()}
    return {**_place(table), "rounds": table.rounds, "finished": int(table.is_over), **rules}


def _own_columns(room: Room) -> Iterator[tuple[str, str, str, Text]]:
    """For the own rules of any group: each column, its rule's key, its parameter if any, and its name."""
    for key, rule in {
        key: rule for each in room.settings.rules for key, rule in own_of(each).items()
    }.items():
        yield f"rule_{key}", key, "", title_of(rule)
        for name in parameters(type(rule)):
            yield f"rule_{key}.{name}", key, name, joined(": ", title_of(rule), label(type(rule), name))


def _own_rules(room: Room, table: Table) -> Row:
    own = table.game.tree.own_rules
    return {
        column: _cell(getattr(own.get(key), name, None) if name else key in own)
        for column, key, name, _ in _own_columns(room)
    }


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return int(value) if isinstance(value, bool) else value


def _seats(room: Room, table: Table) -> Iterator[Row]:
    engine, state = room.settings.engine, table.game.state
    moves = table.standing_moves()
    for seat, student in enumerate(table.seats):
        makers = [row["made_by"] for row in moves if row["seat"] == seat]
        yield {
            **_place(table),
            "seat": seat + 1,
            "student": student and student.id,
            "moves": len(makers),
            "own_moves": sum(each in OWN for each in makers),
            **standing(engine, state, seat),
        }


def _moves(table: Table) -> Iterator[Row]:
    for number, row in enumerate(table.standing_moves(), start=1):
        words = [f"seat-{int(word[1:]) + 1}" if word[0] == "#" else word for word in row["move"].split()]
        yield {
            **_place(table),
            "number": number,
            "round": row["round"],
            "seat": row["seat"] + 1,
            "student": row["student"],
            "made_by": row["made_by"],
            "kind": row["kind"],
            "move": " ".join(words),
            "seconds": row["seconds"],
        }


def _ledger(table: Table) -> Iterator[Row]:
    seats = [f"seat-{seat + 1}" for seat in range(len(table.seats))]
    return ({**_place(table), **row} for row in Ledger.of(table.game).rows(seats))


def _sources(room: Room, ledger: list[Row], lang: str) -> Text:
    """What the column means, with each value that it has."""
    used = dict.fromkeys(row["source"] for row in ledger)
    titles = {key: title for each in room.settings.rules for key, title in own_of(each).titles.items()}
    names = [
        f"{key}: {(titles.get(key) or source_name(room.settings.engine, key)).text(lang)}" for key in used
    ]
    return say("about.source", sources="; ".join(names))


def _answers(question: Question, lang: str) -> Iterator[Row]:
    judged = question.verdict.options if question.verdict else {}
    right = [option for option, each in judged.items() if each.is_best]
    wording = {option: text.text(lang) for option, text in question.options.items()}
    for student, answer in sorted(question.answers.items()):
        yield {
            "question": question.number,
            "asked": question.text.text(lang),
            "student": student,
            "answer": answer,
            "wording": wording.get(answer),
            "right_answer": " | ".join(wording[option] for option in right),
            "is_right": int(answer in right) if right else None,
        }


def _meanings(room: Room) -> dict[str, Text]:
    """Of every column. Some are the game's own."""
    engine = room.settings.engine
    board = board_of(engine.name)
    return {
        **meanings_in(engine, room.settings.deal(0, 0).state),
        **{
            f"rule_{key}": say("about.rule", name=board.say(f"house.{key}"))
            for key in all_rules(engine.printed_rules)
        },
        **{
            column: say("about.parameter" if parameter else "about.own-rule", name=name)
            for column, _, parameter, name in _own_columns(room)
        },
    }
