"""A class in session: what students and the teacher can do, each stored before it takes effect."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from random import Random

from mcnb.classroom import ahead, copies, say
from mcnb.classroom.changes import Changes
from mcnb.classroom.questions import Kind, Question, Stage
from mcnb.classroom.roster import Roster, Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.store import Store
from mcnb.classroom.table import MadeBy, Table
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.own_rules.hooks import RuleError


class Room:
    """`gate` is the last round that may be played for now, while the tables go on together."""

    say = say  # for what a phone is told, which a subclass may put in its own words

    def __init__(self, store: Store, changes: Changes, now: Callable[[], float] = time.time) -> None:
        self.store, self.changes, self.now = store, changes, now
        (row,) = store.rows("class")
        self.id = store.path.parent.name
        self.title, self.code, self._seed = str(row["title"]), str(row["code"]), int(row["seed"])
        self.settings = Settings.load(row["settings"])
        if missing := self.settings.missing_rules:  # the class stays closed, and as it is
            raise RuleError(say("table.needs-rules", rules=missing))
        self.is_paused, self.is_locked = bool(row["is_paused"]), bool(row["is_locked"])
        self.has_reviews = bool(row["has_reviews"])
        self.gate: int | None = row["gate"]
        self.attended = now()  # when a student was last connected
        self.debrief_topic = self.debrief_round = ""  # as chosen, for the teacher and the projector alike
        self.roster = Roster(store)
        self.tables = [Table(store, self.roster, each["number"]) for each in store.rows("tables")]
        self.questions = [Question(store, self.roster, each) for each in store.rows("questions")]
        self._find_places()

    def _find_places(self) -> None:
        self.places = {
            student: (table, seat)
            for table in self.tables
            for seat, student in enumerate(table.seats)
            if student
        }

    def _set(self, **values: object) -> None:
        self.store.change("class", {}, **values)
        vars(self).update(values)
        self.changes.note_for_all()

    # How things stand

    @property
    def waiting(self) -> list[Student]:
        return [student for student in self.roster if student not in self.places]

    @property
    def has_begun(self) -> bool:
        return bool(self.tables)

    @property
    def is_over(self) -> bool:
        return bool(self.tables) and all(table.is_over for table in self.tables)

    @property
    def is_rehearsal(self) -> bool:
        return any(student.is_simulated for student in self.roster)

    @property
    def question(self) -> Question | None:
        return self.questions[-1] if self.questions and self.questions[-1].stage != "closed" else None

    def hold(self, table: Table) -> str | None:
        """Why the table stands still, if it does."""
        if table.is_over:
            return "over"
        if table.failure:
            return "failed"
        if self.question or self.is_paused:
            return "paused"
        return "gate" if self.gate is not None and table.round > self.gate else None

    def offers_review(self, table: Table) -> bool:
        """On one deal, a review would tell the tables that are still playing how to use their cards."""
        return self.has_reviews and (self.is_over if self.settings.same_deal else table.is_over)

    # Students

    def join(self, name: str, key: str = "") -> tuple[Student, str]:
        if self.is_locked:
            raise Error(say("join.locked"))
        joined = self.roster.join(name, key)
        self.changes.note()
        return joined

    def turn_of(self, table: Table) -> str:
        return f"{self.id}/{table.turn}"

    def move(self, student: Student, turn: str, move: str) -> None:
        """Raises `Error` unless `turn` names the student's decision at hand, so that no move counts twice."""
        table, _ = self.places.get(student, (None, 0))
        if not table or table.awaited is not student or turn != self.turn_of(table):
            raise Error(say("move.late"))
        if self.hold(table):
            raise Error(say("move.held"))
        self.play(table, move, "student")
        if table.failure and turn == self.turn_of(table):
            raise Error(self.say("hold.failed"))

    def settle(self, student: Student, slot: str, move: str) -> None:
        """Choose ahead. If the decision has come meanwhile, the move is played at once."""
        table, seat = self.places.get(student, (None, 0))
        status = table.plan_status(seat) if table else ahead.PlanStatus([], None)
        settled, view = status.settled, status.next
        if not (table and view and slot == ahead.slot(view.state) and move in view.moves):
            raise Error(say("move.late"))
        table.settle(seat, {ahead.slot(each.state): chosen for each, chosen in settled} | {slot: move})
        self.changes.note(student)
        self.follow_plans(table)

    def unsettle(self, student: Student) -> None:
        if place := self.places.get(student):
            place[0].settle(place[1], {})
            self.changes.note(student)

    def answer(self, student: Student, turn: str, answer: str) -> None:
        if not self.question or turn != self.turn_of_question(self.question):
            raise Error(say("ask.too-late"))
        self.question.answer(student, answer)
        self.changes.note(student)

    def turn_of_question(self, question: Question) -> str:
        return f"{self.id}/question/{question.number}"

    def play(self, table: Table, move: str, made_by: MadeBy) -> None:
        with self._at(table):
            table.play(move, made_by, self.now())
        if table.is_over and self.has_reviews and self.settings.same_deal and self.is_over:
            self.changes.note_for_all()
        self.follow_plans(table)

    def let_bot_play(self, table: Table, made_by: MadeBy, bot: str | None = None) -> None:
        """Unless `bot` names another, the class's bot plays an empty seat, and `standard` a student's."""
        bot = bot or ("standard" if table.awaited else self.settings.bot)
        with self._at(table):
            self.play(table, table.bots_move(bot), made_by)

    @contextmanager
    def _at(self, table: Table) -> Iterator[None]:
        """An own rule that fails holds this table alone."""
        try:
            yield
        except RuleError as error:
            table.failure = error.message
        finally:
            self.changes.note(*table.seats)

    def follow_plans(self, table: Table) -> None:
        if not self.hold(table) and (move := table.planned_move()):
            self.play(table, move, "ahead")

    # The teacher

    def seat_the_waiting(self) -> None:
        """At new tables, at random and as evenly as can be. Bots take the seats that are left."""
        settings, first = self.settings, len(self.tables) + 1
        students = [each for each in self.waiting if each.is_online or not self.tables]
        if not students:
            raise Error(say("teach.nobody"))
        random = Random(f"{self._seed}/{first}")
        random.shuffle(students)
        count = ceil(len(students) / settings.size) if self.tables else settings.tables_for(len(students))
        last_round = max((table.rounds for table in self.tables), default=None)  # `finish` moves it
        with self.store.together():
            for index, treatment in enumerate(self._treatments(count, random)):
                seats: list[Student | None] = [*students[index::count], *[None] * settings.size]
                seats = random.sample(seats[: settings.size], settings.size)
                seed = self._seed if settings.same_deal else random.getrandbits(62)
                Table.create(
                    self.store, first + index, treatment, settings.deal(treatment, seed, last_round), seats
                )
        self.tables += [Table(self.store, self.roster, first + index) for index in range(count)]
        self._find_places()
        self.changes.note_for_all()

    def _treatments(self, count: int, random: Random) -> Sequence[int]:
        """For new tables, so that the groups stay as equal as can be."""
        kinds = range(len(self.settings.treatments))
        given = [table.treatment for table in self.tables]
        for _ in range(count):
            given.append(min(random.sample(kinds, len(kinds)), key=given.count))
        return random.sample(given[-count:], count)

    def hand_over(self, table: Table, seat: int, student: Student | None) -> None:
        """To a bot, or to a student without a seat. Whoever sat there waits."""
        if student in self.places:
            raise Error(say("teach.seated", name=student and student.name))
        self.changes.note(student, *table.seats)
        table.hand_over(seat, student)
        self._find_places()

    def free_seat(self) -> tuple[Table, int] | None:
        """A bot's, at the table with the most bots."""
        tables = [table for table in self.tables if None in table.seats and not table.is_over]
        table = max(tables, key=lambda each: each.seats.count(None), default=None)
        return (table, table.seats.index(None)) if table else None

    def returned(self) -> dict[Student, Student]:
        """Those without a seat who have the name of someone who has one and is offline."""
        found = {each: self.roster.namesake(each) for each in self.waiting if each.is_online}
        return {student: earlier for student, earlier in found.items() if earlier and earlier in self.places}

    def welcome_back(self, student: Student) -> None:
        if earlier := self.returned().get(student):
            self.roster.merge(student, earlier)
            for question in self.questions:
                if student.id in question.answers:
                    question.answers[earlier.id] = question.answers.pop(student.id)
            self.changes.note(student, earlier)

    def rename(self, student: Student, name: str) -> None:
        self.roster.rename(student, name)
        self.changes.note(student)
        if place := self.places.get(student):
            place[0].follow_names()
            self.changes.note(*place[0].seats)

    def remove(self, student: Student) -> None:
        if place := self.places.get(student):
            self.hand_over(*place, None)
        self.roster.remove(student)
        self.changes.note(student)

    def move_on(self, table: Table, turn: str) -> None:
        """Let a bot make the move that a table is waiting for, unless it has been made meanwhile."""
        if turn == table.turn and not table.is_over:
            table.failure = None
            self.let_bot_play(table, "teacher" if table.awaited else "bot")

    def try_again(self, table: Table) -> None:
        """After an own rule has failed there. What was chosen ahead would only fail again."""
        if table.failure and (seat := table.game.seat_to_move) is not None:
            table.settle(seat, {})
            table.failure = None
            self.changes.note(*table.seats)

    def pause(self, is_paused: bool) -> None:
        self._set(is_paused=is_paused)
        self.attended = self.now()

    def lock(self, is_locked: bool) -> None:
        self._set(is_locked=is_locked)

    def allow_reviews(self, has_reviews: bool) -> None:
        self._set(has_reviews=has_reviews)

    def go_together(self, is_together: bool) -> None:
        """The tables wait for each other after the round that the furthest is in."""
        rounds = [table.round_in_play for table in self.tables if not table.is_over]
        self._set(gate=max(rounds, default=self.settings.first_round) if is_together else None)

    def open_round(self, round: int) -> None:
        if self.gate is not None:
            self._set(gate=max(round, self.gate))

    def finish(self) -> None:
        """Each table is scored after the round that it is in; while they go together, after that round."""
        self.changes.note_for_all()
        for table in self.tables:
            if not table.is_over:
                with self._at(table):
                    table.end_after(max(table.round_in_play, self.gate or 0))

    def let_bots_finish(self) -> None:
        self.finish()
        for table in self.tables:
            table.failure = None
            while not (table.is_over or table.failure):
                self.move_on(table, table.turn)

    def ask(self, kind: Kind, subject: str) -> None:
        if self.question:
            self.question.move_on("closed")
        row = {"number": len(self.questions) + 1, "kind": kind, "subject": subject, "stage": "open"}
        self.store.add("questions", **row)
        self.questions.append(Question(self.store, self.roster, row))
        self.changes.note_for_all()

    def ask_about(self, game: Game) -> None:
        if game.decision is None:
            raise Error(say("ask.over"))
        self.ask("position", copies.nameless_save(game))

    def move_question_on(self, stage: Stage) -> None:
        if self.question:
            self.question.move_on(stage)
            self.changes.note_for_all()
