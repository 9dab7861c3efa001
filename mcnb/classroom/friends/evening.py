"""Friends at one table, game after game. What a teacher would decide, they settle among themselves."""

import secrets
import time
from collections.abc import Callable, Sized
from dataclasses import replace
from random import Random
from typing import Literal

from mcnb.classroom.changes import Changes
from mcnb.classroom.friends import say
from mcnb.classroom.friends.secrecy import may_have_shown
from mcnb.classroom.room import Room
from mcnb.classroom.roster import Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.store import Store
from mcnb.classroom.table import OWN, Table
from mcnb.core.errors import Error
from mcnb.core.game import Game

# For or against hints and taking moves back, for the last game again, to have no seat, to have none
# while offline, and to choose the game.
Wish = Literal["hints", "no-hints", "undo", "no-undo", "rematch", "watch", "away", "choose"]
AGREEMENTS: dict[Wish, Wish] = {"hints": "no-hints", "undo": "no-undo"}  # each with its refusal

MAX_FRIENDS = 20


class Evening(Room):
    """Each game is a table, and only the current one has `places`. The `settings` are for the next game."""

    say = say

    def __init__(self, store: Store, changes: Changes, now: Callable[[], float] = time.time) -> None:
        self.current_table: int = store.rows("class")[0]["current_table"]  # its number, or 0
        super().__init__(store, changes, now)
        self.has_reviews = True
        self._wishes = {(row["student"], row["wish"]) for row in store.rows("wishes")}
        self._requests: dict[Student, int | Student] = {}

    def _find_places(self) -> None:
        table = self.table
        self.places = {each: (table, seat) for seat, each in enumerate(table.seats) if each} if table else {}

    # How things stand

    @property
    def table(self) -> Table | None:
        """The game in play or just over. There is none once it has been put aside."""
        return self.tables[self.current_table - 1] if self.current_table else None

    @property
    def has_begun(self) -> bool:
        return self.table is not None

    @property
    def is_over(self) -> bool:
        return self.table is not None and self.table.is_over

    @property
    def in_play(self) -> Table | None:
        return self.table if self.table and not self.table.is_over else None

    def hold(self, table: Table) -> str | None:
        return super().hold(table) or (None if any(table.seats) else "empty")

    def wishes(self, friend: Student, wish: Wish) -> bool:
        return (friend.id, wish) in self._wishes

    def sits_out(self, friend: Student) -> bool:
        return self.wishes(friend, "watch") or (self.wishes(friend, "away") and not friend.is_online)

    @property
    def willing(self) -> list[Student]:
        """Those who want a seat, in the order of their coming or coming back."""
        friends = [each for each in self.roster if not self.sits_out(each)]
        return sorted(friends, key=lambda each: self.wishes(each, "away"))

    @property
    def players(self) -> list[Student]:
        """Of the game in play, or else of the next."""
        return list(self.places) if self.in_play else self.willing[: self.settings.size]

    @property
    def chooser(self) -> Student | None:
        """The first to come, unless they have left the table or someone has stood in for them."""
        friends = self.willing or list(self.roster)
        return next(
            (each for each in friends if self.wishes(each, "choose")), friends[0] if friends else None
        )

    def yet_to_agree(self, wish: Wish) -> list[Student]:
        friends = self._rematch()[1] if wish == "rematch" else self.players
        return [each for each in friends if not self.wishes(each, wish)]

    def is_agreed(self, wish: Wish) -> bool:
        return bool(self.players) and not self.yet_to_agree(wish)

    def proposed_to(self, friend: Student) -> Wish | None:
        """What another player allows, and this one has said neither yes nor no to."""
        for wish, refusal in AGREEMENTS.items():
            missing = self.yet_to_agree(wish)
            if friend in missing and len(missing) < len(self.players) and not self.wishes(friend, refusal):
                return wish
        return None

    def settings_of(self, table: Table) -> Settings:
        def stored() -> Settings:
            return Settings.load(self.store.rows("tables", number=table.number)[0]["settings"])

        return table.history.cached("settings", None, stored)

    def finished_game(self, table: Table) -> Game:
        """With its names and bots, and without what was taken back. Raises `Error` before its end."""
        if not table.is_over:
            raise Error(say("save.not-over"))
        tree, numbers = table.game.tree.only(table.game.tree.line(table.game.current)[1:])
        bots = tuple(None if each else self.settings_of(table).bot for each in table.seats)
        return Game(tree, numbers[table.game.current], bots)

    # Coming and going

    def join(self, name: str, key: str = "") -> tuple[Student, str]:
        if len(self.roster) >= MAX_FRIENDS:
            raise Error(say("join.full", limit=MAX_FRIENDS))
        joined = super().join(name, key)
        self._make_room()
        return joined

    def wish(self, friend: Student, wish: Wish, is_wished: bool = True) -> None:
        if is_wished == self.wishes(friend, wish):
            return
        if is_wished:
            self.store.add("wishes", student=friend.id, wish=wish)
            self._wishes.add((friend.id, wish))
        else:
            self.store.delete("wishes", student=friend.id, wish=wish)
            self._wishes.discard((friend.id, wish))
        self.changes.note_for_all()

    def allow(self, friend: Student, wish: Wish, is_allowed: bool) -> None:
        self.wish(friend, wish, is_allowed)
        self.wish(friend, AGREEMENTS[wish], not is_allowed)

    def may_leave_out(self, friend: Student, by: Student | None) -> bool:
        """Anyone may do so for someone who is offline. None is the computer's page, which always may."""
        is_choosing = by is self.chooser and not self.in_play
        return by in (None, friend) or not friend.is_online or is_choosing

    def leave_out(self, friend: Student) -> None:
        """A bot plays on in their seat, and no game waits for them. One who is offline may come back."""
        self.wish(friend, "watch" if friend.is_online else "away")
        self.wish(friend, "choose", False)
        if self.in_play and (place := self.places.get(friend)):
            self.hand_over(*place, None)

    def deal_in(self, friend: Student) -> None:
        self.wish(friend, "watch", False)
        self.wish(friend, "away", False)
        self._make_room()

    def _make_room(self) -> None:
        if not self.in_play and (settings := _seating(self.settings, self.willing)) != self.settings:
            self._settle(settings)

    def remove(self, student: Student) -> None:
        """From the games that are over too."""
        for table in self.tables:
            if student in table.seats:
                self.hand_over(table, table.seats.index(student), None)
        self.roster.remove(student)
        self._forget(student)

    def rename(self, student: Student, name: str) -> None:
        super().rename(student, name)
        for table in self.tables:
            if table is not self.table:
                table.follow_names()

    def _forget(self, friend: Student) -> None:
        """Of one who has gone from the roster. A seat that was added for them goes too."""
        size, usual = self.settings.size, self.settings.engine.default_players
        if not (self.in_play or self.sits_out(friend)) and usual < size == len(self.willing) + 1:
            self._settle(replace(self.settings, size=size - 1))
        self.store.delete("wishes", student=friend.id)
        self._wishes = {each for each in self._wishes if each[0] != friend.id}
        self.changes.note_for_all()

    # A seat in mid-game has secrets, so someone at the table must grant it

    @property
    def requests(self) -> dict[Student, int | Student]:
        """What those without a seat have asked for: a bot's seat, or to be someone who is offline."""
        return {each: wanted for each, wanted in self._requests.items() if self.may_ask(each, wanted)}

    def may_ask(self, friend: Student, wanted: int | Student) -> bool:
        if friend in (*self.places, wanted) or self.roster.get(friend.id) is not friend:
            return False
        if isinstance(wanted, Student):
            is_new = not any(friend in (*table.seats, *table.left_by) for table in self.tables)
            return is_new and self.roster.get(wanted.id) is wanted and not wanted.is_online
        if (own := self.seat_left_by(friend)) is not None:
            return wanted == own  # or they would know the secrets of two
        table = self.in_play
        return bool(table and wanted in range(len(table.seats)) and not table.seats[wanted])

    def seat_left_by(self, friend: Student) -> int | None:
        """In the game in play, unless someone else has had it since."""
        table = self.in_play
        return table.left_by.index(friend) if table and friend in table.left_by else None

    def ask_for(self, friend: Student, wanted: int | Student) -> None:
        """Nobody is asked for the seat that the friend has left, nor if no game has a secret to give away."""
        if not self.may_ask(friend, wanted):
            raise Error(say("request.gone"))
        self._requests[friend] = wanted
        self.changes.note_for_all()
        is_free = not (self.in_play or self._has_a_game_to_finish(wanted))
        if is_free or wanted == self.seat_left_by(friend):
            self.grant(friend)

    def _has_a_game_to_finish(self, friend: object) -> bool:
        return any(friend in (*table.seats, *table.left_by) for table in self.tables if not table.is_over)

    def may_grant(self, friend: Student) -> bool:
        return friend in self.places if self.in_play else self._has_a_game_to_finish(friend)

    def grant(self, friend: Student) -> None:
        wanted = self.requests.get(friend)
        if isinstance(wanted, Student):
            self.roster.merge(friend, wanted)
            self._forget(friend)
        elif wanted is not None and self.in_play:
            self.deal_in(friend)
            self.hand_over(self.in_play, wanted, friend)
        self.drop_request(friend)

    def drop_request(self, friend: Student) -> None:
        self._requests.pop(friend, None)
        self.changes.note_for_all()

    # The next game

    def stand_in(self, friend: Student) -> None:
        """For a chooser who is offline."""
        if self.chooser and not self.chooser.is_online:
            for each in self.roster:
                self.wish(each, "choose", False)
            self.deal_in(friend)
            self.wish(friend, "choose")

    def choose(self, friend: Student, settings: Settings) -> None:
        """Another game gets a seat for everyone again."""
        self._check_chooser(friend)
        self._settle(settings if settings.game == self.settings.game else _seating(settings, self.willing))

    def _check_chooser(self, friend: Student) -> None:
        if self.in_play:
            raise Error(say("choice.begun"))
        if friend is not self.chooser:
            raise Error(say("choice.not-yours", name=self.chooser and self.chooser.name))

    def _settle(self, settings: Settings) -> None:
        self.store.change("class", {}, settings=settings.dump())
        self.settings = settings
        self.changes.note_for_all()

    def start(self, friend: Student) -> None:
        self._check_chooser(friend)
        self._deal(self.settings, self.players)

    def _rematch(self) -> tuple[Settings, list[Student]]:
        """The last game with its players, and with whoever else is online and wants a seat."""
        friends = [each for each in self.willing if each in self.places]
        friends += [each for each in self.willing if each.is_online and each not in self.places]
        settings = _seating(self.settings_of(self.table) if self.table else self.settings, friends)
        return settings, friends[: settings.size]

    def ask_for_rematch(self, friend: Student, is_wished: bool) -> None:
        if self.is_over:
            if is_wished:
                self.deal_in(friend)
            self.wish(friend, "rematch", is_wished)

    def follow_wishes(self) -> None:
        """The rematch begins once all have asked for it who would play."""
        if self.is_over and not self.is_paused and self._rematch()[1] and not self.yet_to_agree("rematch"):
            self._deal(*self._rematch())

    def _deal(self, settings: Settings, players: list[Student]) -> None:
        """Seats go by lot. Whoever gets none is left out."""
        if not players:
            raise Error(say("choice.nobody"))
        number, random = len(self.tables) + 1, Random(secrets.randbits(62))
        seats = random.sample([*players, *[None] * (settings.size - len(players))], settings.size)
        game = settings.deal(0, random.getrandbits(62))
        with self.store.together():
            Table.create(self.store, number, 0, game, seats)
            self.store.change("tables", {"number": number}, settings=settings.dump())
            self._store_current(number, settings)
        self.tables.append(Table(self.store, self.roster, number))
        self._make_current(number, settings)
        for friend in self.willing:
            if friend not in players:
                self.leave_out(friend)

    def put_aside(self) -> None:
        """The game in play stays as it is, and can be taken up again."""
        if self.in_play:
            self._change_to(0, _seating(self.settings, self.willing))

    def take_up(self, table: Table) -> None:
        if self.in_play:
            raise Error(say("choice.begun"))
        if not table.is_over:
            self._change_to(table.number, self.settings_of(table))

    def _change_to(self, number: int, settings: Settings) -> None:
        with self.store.together():
            self._store_current(number, settings)
        self._make_current(number, settings)

    def _store_current(self, number: int, settings: Settings) -> None:
        title = settings.engine.title
        self.store.change("class", {}, current_table=number, settings=settings.dump(), title=title)
        self.store.delete("wishes", wish="rematch")

    def _make_current(self, number: int, settings: Settings) -> None:
        self.current_table, self.settings, self._requests = number, settings, {}
        self._wishes = {each for each in self._wishes if each[1] != "rematch"}
        self._find_places()
        self.changes.note_for_all()
        for friend in self.places:
            self.deal_in(friend)

    # In the game

    def last_move(self, friend: Student) -> int | None:
        """The number of their move, if all allow take-backs and only other seats' bots have moved since."""
        if not (self.in_play and friend in self.places and self.is_agreed("undo")):
            return None
        table, seat = self.places[friend]
        rows = table.history.cached("moves", table.turn, table.standing_moves)
        row = next((each for each in reversed(rows) if each["made_by"] in OWN or each["seat"] == seat), None)
        return row["number"] if row and (row["student"], row["seat"]) == (friend.id, seat) else None

    def take_back(self, friend: Student, number: int) -> None:
        """With what bots have played since. Raises `Error` if anyone at the table may have seen more."""
        if not (table := self.in_play) or number != self.last_move(friend):
            raise Error(say("undo.late"))
        count = sum(row["number"] >= number for row in table.standing_moves())
        if may_have_shown(table.game, count, [seat for _, seat in self.places.values()]):
            raise Error(say("undo.shown"))
        table.take_back(count)
        self.changes.note_for_all()

    def keep_code(self, code: str) -> None:
        self._set(code=code)


def _seating(settings: Settings, friends: Sized) -> Settings:
    """With a seat for each of them, as far as the game has seats."""
    return replace(settings, size=max(settings.size, min(len(friends), len(settings.engine.seat_names))))
