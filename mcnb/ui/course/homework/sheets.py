"""A collection as tidy tables with a codebook."""

from collections.abc import Iterator

from mcnb.core.registry import ENGINES
from mcnb.core.text import Text, as_text
from mcnb.homework.assignment import Assignment
from mcnb.homework.collection import Collection, Student
from mcnb.homework.marking import Mark
from mcnb.homework.tasks import SEAT, Match, Prediction, Task
from mcnb.ui.boards import board_of
from mcnb.ui.course.homework import parts, say
from mcnb.ui.debrief.columns import meanings_in, standing, with_codebook
from mcnb.ui.export import Row, Sheets


def sheets(collection: Collection, lang: str) -> Sheets:
    """The first is the grid. Those without a row are left out."""
    assignment, students = collection.assignment, collection.students
    columns = [f"{number} {title.text(lang)}" for number, title in enumerate(assignment.titles, start=1)]
    titles = rule_titles(assignment)
    data = {
        "grid": [_grid(collection, each, columns, lang) for each in students],
        "rules": [
            {"rule": each.rule, "title": titles.get(each.rule, as_text("")).text(lang)} | each._asdict()
            for each in collection.missed()
        ],
        "left_out": [{"file": place, "cause": cause.text(lang)} for place, cause in collection.left_out],
        "answers": [row for each in students for row in _answers(each)],
        "predictions": list(_predictions(collection, lang)),
        **_games(collection, students, lang),
    }
    own = [key.removeprefix("column.") for key in say.templates if key.startswith("column.")]
    meanings = meanings_in(match.engine, match.deal(0).state) if (match := assignment.match) else {}
    meanings |= {column: say(f"column.{column}") for column in own}
    meanings["right"] = say("column.right", count=collection.steps)
    meanings["done"] = say("column.done", count=len(columns), title=assignment.label)
    for column, task in zip(columns, assignment.tasks, strict=True):
        kind = task.kind if isinstance(task, Match | Prediction) else "steps"
        meanings[column] = say(f"cell.{kind}", about=parts.about(task))
    return with_codebook(data, meanings, lang)


def rule_titles(assignment: Assignment) -> dict[str, Text]:
    if assignment.game not in ENGINES:
        return {}
    rules = board_of(assignment.game).rulebook(ENGINES[assignment.game].printed_rules)
    return {each.id: each.title for each in rules}


def _grid(collection: Collection, student: Student, columns: list[str], lang: str) -> Row:
    marked = list(enumerate(student.marks, start=1))
    tasks = zip(columns, collection.assignment.tasks, student.marks, strict=True)
    return {
        "student": student.number,
        "name": student.name,
        "done": student.done,
        "right": student.right,
        **{column: _cell(task, mark, lang) for column, task, mark in tasks},
        "not_done": " ".join(str(number) for number, mark in marked if mark.state != "done"),
        "remarks": " ".join(f"{number}: {mark.remark.text(lang)}" for number, mark in marked if mark.remark),
        "file": student.place,
    }


def _cell(task: Task, mark: Mark, lang: str) -> object:
    if isinstance(task, Match):
        return mark.played and task.engine.scores(mark.played.state)[SEAT].total
    if isinstance(task, Prediction):
        return task.lab.say(f"predict.{mark.guess}").text(lang) if mark.guess else None
    return mark.right if mark.state else None


def _answers(student: Student) -> Iterator[Row]:
    for task, mark in enumerate(student.marks, start=1):
        for number, step in enumerate(mark.steps, start=1):
            if step.result:
                is_number = step.first.removeprefix("-").isdecimal()
                yield {
                    "student": student.number,
                    "task": task,
                    "step": number,
                    "result": step.result,
                    "first_answer": int(step.first) if is_number else step.first,
                    "wrong_tries": step.wrong,
                    "hint": int(step.had_hint),
                    "rules": " ".join(step.rules),
                }


def _predictions(collection: Collection, lang: str) -> Iterator[Row]:
    for index, task in enumerate(collection.assignment.tasks):
        if isinstance(task, Prediction):
            guesses, answer = collection.guesses(index), collection.borne_out.get(index)
            for option in task.lab.prediction.options:
                yield {
                    "task": index + 1,
                    "asked": task.lab.say("predict").text(lang),
                    "option": task.lab.say(f"predict.{option}").text(lang),
                    "picked": guesses[option],
                    "borne_out": answer and int(option == answer),
                }


def _games(collection: Collection, students: list[Student], lang: str) -> Sheets:
    if not (match := collection.assignment.match):
        return {}
    games = {each.number: each.played for each in students if each.played}
    return {
        "debrief": list(_debrief(collection, lang)),
        "games": [
            {
                "student": number,
                "finished": int(not game.state.agenda),
                "confirmed": int(game.is_confirmed),
                **standing(match.engine, game.state, SEAT),
            }
            for number, game in games.items()
        ],
        "rounds": [
            {"student": number, "round": round, **reading}
            for number, game in games.items()
            for round, reading in game.readings.items()
        ],
        "moves": [
            {"student": number, **move._asdict()} for number, game in games.items() for move in game.moves
        ],
    }


def _debrief(collection: Collection, lang: str) -> Iterator[Row]:
    for round in collection.rounds:
        for comparison in collection.comparisons(round):
            (group,) = comparison.groups
            (low, high), mean = group.usual, group.mean
            yield {
                "round": round,
                "indicator": comparison.indicator.name.text(lang),
                "games": len(group.tables),
                "mean": mean and mean.value,
                "simulated_mean": sum(group.simulated) / len(group.simulated),
                "simulated_low": low,
                "simulated_high": high,
                "outside": " ".join(map(str, group.unusual)),
            }
