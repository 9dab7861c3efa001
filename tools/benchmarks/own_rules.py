"""What a policy costs in a simulation, how `expert` takes a tax, and the policy lab's first result."""

import time
from collections.abc import Iterator
from statistics import median

import mcnb
from mcnb.analysis import statistics
from mcnb.course import catalogue
from mcnb.course.labs.lab import Experiment
from tools.benchmarks.result import Result

GAME, MAX_COST, MAX_SECONDS = "million-club", 1.3, 1.0
TURNS, GAMES = 15, 20
TAXES = {"kept": {"exchange_tax": 30}, "shared out": {"exchange_tax": {"percent": 30, "shared": True}}}
HEAVY_TAX, EXPERT_GAMES, PLAYOUTS = 80, 12, 160


def seconds(bot: str, rules: object, seed: int) -> float:
    start = time.process_time()
    mcnb.simulate(GAME, [bot] * 4, games=GAMES, seed=seed, rules=rules, jobs=1, progress=False)
    return time.process_time() - start


def costs(bot: str) -> Iterator[Result]:
    """By turns, so that a busy machine slows both alike."""
    seconds(bot, TAXES["kept"], 0)
    turns = [[seconds(bot, rules, seed) for rules in ({}, *TAXES.values())] for seed in range(1, TURNS + 1)]
    for place, name in enumerate(TAXES, start=1):
        ratio = median(each[place] / each[0] for each in turns)
        what = f"a game of {bot} with the Exchange tax, {name}, beside one without"
        yield Result(what, f"{ratio:.2f} times", f"at most {MAX_COST}", ratio <= MAX_COST)


def first_result() -> Result:
    lab, times = catalogue.lab("design-a-policy"), []
    for policy in lab.controls[0].options:
        start = time.process_time()
        Experiment(lab, {"policy": policy, "seed": len(times)})
        times.append(time.process_time() - start)
    measured = f"{min(times):.2f} to {max(times):.2f} s, by policy"
    return Result("the policy lab's first result", measured, "within a second", max(times) <= MAX_SECONDS)


def at_the_exchange(seed: int, rules: object) -> float:
    """The share of its pawns that one `expert` places there, among three `veteran`."""
    game, places = mcnb.new_game(GAME, 4, seed=seed, rules=rules), []
    expert, rival = mcnb.bot("expert", seed=seed, playouts=PLAYOUTS), mcnb.bot("veteran", seed=seed)
    while game.decision:
        view = game.view()
        is_asked = view.seat == seed % 4 and view.decision.kind == "place"
        move = (expert if is_asked else rival)(view)
        places += [move.startswith("place exchange")] * is_asked
        game.play(move)
    return sum(places) / len(places)


def expert_under_a_tax() -> Result:
    both = ({}, {"exchange_tax": HEAVY_TAX})
    pairs = [[at_the_exchange(seed, rules) for rules in both] for seed in range(EXPERT_GAMES)]
    without, taxed = (sum(each) / len(each) for each in zip(*pairs, strict=True))
    change = statistics.mean([100 * (after - before) for before, after in pairs])
    measured = f"{without:.0%} and {taxed:.0%}, a change of {change.low:+.0f} to {change.high:+.0f} in 100"
    what = f"expert's pawns at the Exchange, without a tax and with one of {HEAVY_TAX}%"
    return Result(what, measured, "fewer", change.sign < 0)


def run() -> Iterator[Result]:
    yield first_result()
    for bot in ("standard", "veteran"):
        yield from costs(bot)
    yield expert_under_a_tax()
