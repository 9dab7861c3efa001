"""The rows of `calls`. As a script it times those that it is asked for, with whichever mcnb it finds.

So it calls only public names, and uses nothing else from this folder.
"""

import itertools
import json
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import mcnb

SECONDS = 0.04  # quicker work is repeated for so long

CLUB, IMPERIAL, AFRICA = "million-club", "imperial-2030", "heart-of-africa"
LABS = (
    *("supply-chains", "coordination", "invest-or-pay-out", "merger-review", "limited-liability"),
    *("inequality", "your-own-strategy", "ownership-and-control", "auctions", "bargaining"),
)
CHARTS = {
    CLUB: ("cycle_chart", "price_chart", "price_history"),
    IMPERIAL: ("imperial_chart",),
    AFRICA: ("africa_chart",),
}
SIZES = {"small": 1, "large": 10}
ROUNDS = {CLUB: 3, IMPERIAL: 2, AFRICA: 2}  # of a small game
MOVES = {CLUB: 50, IMPERIAL: 60, AFRICA: 30}
LINES = 50

Work = Callable[[int], object]  # takes a seed; a `Done` says how much it did


class Done(int):
    """A number of rounds, moves or games, by which the time is divided."""


class Row(NamedTuple):
    prepare: Callable[[], Work]  # is not timed
    target: float | None = None  # so many times as fast as the release
    unit: str = "call"
    needs: str = "new_game"  # a public name that the release may lack


def lasting(title: str, rounds: int) -> dict[str, object]:
    if title == CLUB:
        return {"closed_discs": [1 + round % 5 for round in range(rounds)]}
    return {"round_limit": rounds}


def at_random(title: str, moves: int) -> mcnb.Game:
    game, choose = mcnb.new_game(title, 4, seed=1, rules=lasting(title, 30)), random.Random(1).choice
    for _ in range(moves):
        game.play(choose(game.decision.options))
    return game


@cache
def sample(title: str, size: int) -> mcnb.Game:
    return at_random(title, MOVES[title] * size)


@cache
def with_lines(title: str, size: int) -> mcnb.Game:
    """Named lines of a few moves each, which part from one another early in the game."""
    game, choose, seen = at_random(title, 10), random.Random(1).choice, set()
    while len(seen) < LINES * size:
        moves = []
        for _ in range(8):
            moves.append(choose(game.decision.options))
            game.play(moves[-1])
        if tuple(moves) not in seen:
            seen.add(tuple(moves))
            game.name_line(f"line {len(seen)}")
        for _ in moves:
            game.undo()
    return game


@cache
def between_bots(title: str, rounds: int, moves: int = 10**6) -> mcnb.Game:
    """So many moves, or all, of a game that lasts `rounds` rounds at most."""
    game, bot = mcnb.new_game(title, 4, seed=1, rules=lasting(title, rounds)), mcnb.bot("standard", seed=1)
    for _ in range(moves):
        if not game.decision:
            break
        game.play(bot(game.view()))
    return game


def on(make: Callable[[], object], call: Callable[..., object], **row: object) -> Row:
    """A call that takes what `make` gives, and no seed."""

    def prepare() -> Work:
        made = make()
        return lambda _seed: call(made)

    return Row(prepare, **row)


def plain(work: Work, **row: object) -> Row:
    return Row(lambda: work, **row)


def random_play(title: str, seed: int) -> Done:
    game, choose, moves = mcnb.new_game(title, 4, seed=seed), random.Random(seed).choice, 0
    while decision := game.decision:
        game.play(choose(decision.options))
        moves += 1
    return Done(moves)


def viewing(title: str, moves: int, seed: int) -> Done:
    """Random play in which each player looks at the table, and so at what they remember."""
    game, choose = mcnb.new_game(title, 4, seed=seed, rules=lasting(title, 30)), random.Random(seed).choice
    done = 0
    while done < moves and game.decision:
        view = game.view()
        view.position()
        game.play(choose(view.options))
        done += 1
    return Done(done)


def simulation(title: str, bots: list[object], games: int, seed: int, **keywords: object) -> Done:
    mcnb.simulate(title, bots, games=games, seed=seed, jobs=1, progress=False, **keywords)
    return Done(games)


def any_option(view: mcnb.View) -> str:
    return random.choice(view.options)


def by_the_round(bot: object, size: int, seed: int) -> Done:
    rounds = ROUNDS[CLUB] * size
    return Done(rounds * simulation(CLUB, [bot] * 4, 30 // size, seed, rules=lasting(CLUB, rounds)))


def by_the_move(title: str, size: int, seed: int) -> Done:
    """The rounds of the long games get more moves as they go on, so those are counted."""
    moves = itertools.count()

    def counting(view: mcnb.View) -> str:
        next(moves)
        return any_option(view)

    simulation(title, [counting] * 4, 20 // size, seed, rules=lasting(title, ROUNDS[title] * size))
    return Done(next(moves))


def saved(make: Callable[[], mcnb.Game], name: str = "game.json") -> Path:
    make().save(name)
    return Path(name)


def undoing(game: mcnb.Game) -> None:
    twin = game.copy()
    twin.undo()
    twin.play(twin.decision.options[0])


def opened(page: str, *arguments: object) -> None:
    getattr(mcnb, page)(*arguments).close()


def called(name: str, *arguments: object) -> object:
    return getattr(mcnb, name)(*arguments)


def sized_rows(title: str, size: int) -> Iterator[tuple[str, Row]]:
    game, lines = partial(sample, title, size), partial(with_lines, title, size)
    yield "view at each move", plain(partial(viewing, title, MOVES[title] * size), unit="move")
    if title == CLUB:
        yield "simulate standard by length", plain(partial(by_the_round, "standard", size), unit="round")
        yield "simulate function by length", plain(partial(by_the_round, any_option, size), unit="round")
    else:
        yield "simulate function by length", plain(partial(by_the_move, title, size), unit="move")
    for kind, make in (("moves", game), ("lines", lines)):
        yield f"view {kind}", on(make, lambda each: each.copy().view().position())
        yield f"save {kind}", on(make, lambda each: each.save("game.json"))
        yield f"load {kind}", on(partial(saved, make), mcnb.load)
    yield "go_to_line", on(lambda: lines().copy(), lambda each: each.go_to_line("line 1"))
    yield "name_line", on(lambda: lines().copy(), lambda each: each.name_line("another"))
    yield "lines_chart", on(lines, lambda each: mcnb.lines_chart(each, "line 1", "line 2", "points"))
    yield "save position", on(game, lambda each: each.save("game.toml"))
    yield "load position", on(partial(saved, game, "game.toml"), mcnb.load)
    yield "copy", on(game, mcnb.Game.copy)
    yield "undo", on(game, undoing)
    yield "events", on(game, lambda each: [event.text() for event in each.events])
    yield "position", on(game, mcnb.Game.position)
    yield "scores", on(game, mcnb.Game.scores)
    yield "imagine", on(game, lambda each: each.view().imagine(1))
    yield "explain", on(game, lambda each: mcnb.bot("standard", seed=1).explain(each.view()).text())
    yield "in a notebook", on(game, lambda each: each.copy()._repr_html_())
    for name in (*CHARTS[title], "ledger", "rounds", "money_chart"):
        yield name, on(game, lambda each, name=name: called(name, each.copy()), needs=name)
    yield "Table", on(game, lambda each: mcnb.Table(each.copy(), bots={}).close())
    yield "WhatIf", on(game, partial(opened, "WhatIf"))


@cache
def decisions(title: str) -> list[mcnb.View]:
    """Every third of one game between bots."""
    game, bot, views = mcnb.new_game(title, 4, seed=1), mcnb.bot("standard", seed=1), []
    while game.decision:
        views.append(game.view())
        game.play(bot(views[-1]))
    return views[::3]


def advising(title: str, half: int, playouts: int) -> Work:
    """Each seed takes other decisions from a half of the game, so that little is left from earlier calls."""
    views = decisions(title)
    views = views[len(views) // 2 :] if half else views[: len(views) // 2]

    def work(seed: int) -> Done:
        chosen = random.Random(seed).sample(views, 4)
        return Done(len([mcnb.advise(view, playouts=playouts, seed=seed).best for view in chosen]))

    return work


def expert_move(title: str) -> Work:
    game = between_bots(title, 9 if title == CLUB else 0, MOVES[title])
    return lambda seed: mcnb.bot("expert", seed=seed, playouts=100)(game.view())


def reviewing(title: str) -> Work:
    game = between_bots(title, 9 if title == CLUB else 2)
    return lambda seed: mcnb.review(game, game.players[0], seed=seed).table


def comparing(title: str) -> Work:
    game = between_bots(title, ROUNDS[title], 20)
    changes = {CLUB: {"racket": 6}, IMPERIAL: {"factory_cost": 3}, AFRICA: {"target_score": 30}}[title]
    limits = {"games": 8, "expert_games": 1, "playouts": 2, "jobs": 1, "progress": False}
    return lambda seed: mcnb.compare_rules(game, {}, changes, seed=seed, **limits).verdict


def game_rows(title: str) -> Iterator[tuple[str, Row]]:
    is_club = title == CLUB
    games, playouts = (10, 1000) if is_club else (2, 100)
    simulated = partial(simulation, title)
    yield "new_game", plain(lambda seed: mcnb.new_game(title, 4, seed=seed))
    yield "random play", plain(partial(random_play, title), unit="move")
    standard = partial(simulated, ["standard"] * 4, games)
    yield "simulate standard", plain(standard, target=5 if is_club else 2, unit="game")
    function = partial(simulated, [any_option] * 4, games if is_club else 1)
    yield "simulate function", plain(function, target=4 if is_club else 2, unit="game")
    if is_club:
        long = partial(simulated, [any_option] * 4, 4, rules=lasting(CLUB, 30))
        yield "simulate function, 30 rounds", plain(long, target=8, unit="game")
        mixed = partial(simulated, [any_option, *["standard"] * 3], games)
        yield "simulate function against standard", plain(mixed, target=4, unit="game")
    yield (
        "simulate events",
        plain(partial(simulated, ["standard"] * 4, games // 2, table="events"), unit="game"),
    )
    yield "advise early", Row(partial(advising, title, 0, playouts), target=2)
    yield "advise late", Row(partial(advising, title, 1, playouts), target=2)
    yield "expert", Row(partial(expert_move, title))
    yield "review", Row(partial(reviewing, title), target=2)
    yield "compare_rules", Row(partial(comparing, title))
    for label, size in SIZES.items():
        yield from ((f"{name}, {label}", row) for name, row in sized_rows(title, size))


@cache
def results(size: int) -> object:
    bots, rules = ["standard", "random"], lasting(CLUB, 1)
    return mcnb.simulate(CLUB, bots, games=50 * size, seed=1, rules=rules, jobs=1, progress=False)


def crown_answer(_seed: int) -> object:
    facts = mcnb.crown.Facts(climate="lion", balance=17, holdings={"shares": {"crown": 3, "you": 2}})
    return mcnb.crown.five_climates(mcnb.crown.dividends, facts)


def experiment(name: str, seed: int) -> object:
    """Labs keep their games and results, and some have no use for a seed, so all that is dropped first."""
    for module in [each for title, each in sys.modules.items() if re.match(r"mcnb\..*labs\.", title)]:
        getattr(module, "_finished", {}).clear()
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()
    return mcnb.experiment(name, seed=seed % 1000).findings


def shared_rows() -> Iterator[tuple[str, Row]]:
    for label, size in SIZES.items():
        for name in ("win_rates", "win_chart"):
            yield f"{name}, {label}", on(partial(results, size), partial(called, name))
    yield "rule", on(lambda: "MC-7.2", partial(called, "rule"), needs="rule")
    yield "Chart", on(lambda: mcnb.price_chart(sample(CLUB, 10)), partial(opened, "Chart"))
    yield "Dashboard", plain(lambda _seed: opened("Dashboard"))
    for page, name in (("Lesson", "exchange"), ("Lesson", "practice"), ("Lab", "supply-chains")):
        yield f"{page} {name}", on(partial(str, name), partial(opened, page))
    yield "Crown", plain(lambda _seed: opened("Crown"))
    yield "crown.Assistant", plain(lambda seed: mcnb.crown.Assistant(seed=seed).done())
    yield "crown.five_climates", plain(crown_answer)
    for name in LABS:
        yield f"lab {name}", plain(partial(experiment, name), target=2)


ROWS = {f"{title} {name}": row for title in CHARTS for name, row in game_rows(title)} | dict(shared_rows())


def seconds(row: Row, first_seed: int) -> float | None:
    """The processor time for one of its units; None if this mcnb lacks the call."""
    if not hasattr(mcnb, row.needs):
        return None
    work, seeds, done = row.prepare(), itertools.count(first_seed), 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        result = work(next(seeds))
        done += result if isinstance(result, Done) else 1
    return spent / done


if __name__ == "__main__":
    import pandas  # noqa: F401  # so that no row pays for it

    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        name, seed = json.loads(line)
        print(json.dumps(seconds(ROWS[name], seed)), file=answers, flush=True)
