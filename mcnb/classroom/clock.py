"""What happens without anyone's click: bots move, time runs out, simulated students play."""

from random import Random

from mcnb.classroom.room import Room
from mcnb.classroom.table import MadeBy, Table

BOT_SECONDS = 1.0  # so that a table can follow its bots
AWAY_SECONDS = 5
DESERTED_SECONDS = 600

_ASLEEP_SECONDS = 5  # between two ticks; the laptop's lid must have been shut
_THINKING = (1.0, 3.0)  # seconds, of a simulated student
_CARELESS = 0.25  # the share of their moves that is random
_ANSWERING = 0.06  # their chance of answering a question at each tick


def tick(room: Room) -> None:
    """Call this several times a second. While no student is connected, the students' clocks stand still."""
    is_attended, gap = any(student.is_online for student in room.roster), abs(room.now() - room.attended)
    if gap > DESERTED_SECONDS and room.tables and not (room.is_paused or room.is_over):
        room.pause(True)  # or else the first to come back next week would start everyone's clocks
    if is_attended:
        room.attended = room.now()
    stand_still = not is_attended or gap > _ASLEEP_SECONDS
    for table in room.tables:
        if room.hold(table) or (stand_still and table.awaited):
            table.began = None
        elif table.began is None:
            table.began = room.now()
            room.changes.note(*table.seats)
            room.follow_plans(table)
        elif (left := seconds_left(room, table)) is not None and left <= 0:
            _move_for(room, table)
    _answer_as_simulated(room)


def time_limit(room: Room, table: Table) -> float | None:
    """The seconds for the decision at hand; None is no limit."""
    student, seconds = table.awaited, room.settings.seconds
    if student is None:
        return BOT_SECONDS
    if student.is_simulated:
        return _random(room, table, "time").uniform(*_THINKING)
    return (min(seconds, AWAY_SECONDS) if student.is_away else seconds) or None


def seconds_left(room: Room, table: Table) -> float | None:
    seconds = time_limit(room, table)
    return None if seconds is None or table.began is None else table.began + seconds - room.now()


def _random(room: Room, table: Table, about: str) -> Random:
    return Random(f"{room.turn_of(table)}/{about}")


def _move_for(room: Room, table: Table) -> None:
    student = table.awaited
    made_by: MadeBy = "bot" if student is None else "simulated" if student.is_simulated else "timeout"
    is_careless = made_by == "simulated" and _random(room, table, "care").random() < _CARELESS
    room.let_bot_play(table, made_by, "random" if is_careless else None)
    if student and made_by == "timeout" and not table.failure:
        student.miss()


def _answer_as_simulated(room: Room) -> None:
    if (question := room.question) and question.stage == "open":
        random = Random()
        for student in room.roster:
            if student.is_simulated and student.id not in question.answers and random.random() < _ANSWERING:
                room.answer(student, room.turn_of_question(question), random.choice(list(question.options)))
