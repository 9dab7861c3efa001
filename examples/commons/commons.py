"""Commons: everyone fishes in one lake, and only the fish that are left in it can breed.

Each player gains by taking more, and all lose if all do. docs/tutorials/add-a-game.md builds it step by step.
"""

from dataclasses import dataclass

import mcnb
from mcnb import Step

NEWCOMERS = 2  # fish that swim in from the river, so that an empty lake is not the end


@dataclass(frozen=True)
class Rules:
    rounds: int = mcnb.limited(8, 1, 30)
    fish_per_player: int = mcnb.limited(12, 2, 50)
    growth: int = mcnb.limited(50, 0, 200)
    quota: int = mcnb.limited(6, 1, 12)
    own: mcnb.OwnRules = mcnb.OwnRules()


@dataclass
class Lake(mcnb.BaseState):
    stock: int
    caught: list[int]  # by seat


@dataclass(frozen=True)
class Take:
    fish: int


def next_round(lake: Lake, step: Step) -> None:
    if lake.round == lake.rules.rounds:
        told = "The last round is over", "Together you caught {total} fish, and left {stock} in the lake."
        lake.report("CM-5", *told, total=sum(lake.caught), stock=lake.stock)
        return
    lake.begin_round("CM-2")
    seats = [(lake.round - 1 + turn) % lake.players for turn in range(lake.players)]
    lake.schedule(*(Step("fish", seat) for seat in seats), Step("regrow"), Step("next-round"))


def catches(lake: Lake, step: Step) -> tuple[Take, ...]:
    return tuple(Take(fish) for fish in range(min(lake.rules.quota, lake.stock) + 1))


def take(lake: Lake, step: Step, move: Take) -> None:
    lake.stock -= move.fish
    lake.caught[step.seat] += move.fish
    told = "{player} takes {fish} fish", "That leaves {stock} in the lake."
    lake.report("CM-3", *told, seat=step.seat, fish=move.fish, stock=lake.stock)
    lake.rules.own.after_payout(lake, step.seat, move.fish)


def regrow(lake: Lake, step: Step) -> None:
    left, room = lake.stock, lake.rules.fish_per_player * lake.players
    born = left * lake.rules.growth // 100
    lake.stock = min(left + max(born, NEWCOMERS), room)
    why = "{growth}% of {left} makes {born} young fish."
    if born < NEWCOMERS:
        why = "Too few are left to breed, but some swim in from the river."
    if lake.stock == room:
        why += " The lake holds no more than {stock}."
    what = "The lake grows from {left} to {stock} fish"
    lake.report("CM-4", what, why, left=left, stock=lake.stock, born=born, growth=lake.rules.growth)
    lake.rules.own.round_end(lake)


def fair_share(rules: Rules) -> int:
    """The most that everyone can take from a full lake, and find it full again."""
    return rules.fish_per_player * rules.growth // (100 + rules.growth)


def modest(view: mcnb.View) -> dict[str, str]:
    amounts, share = [move.fish for move in view.moves.values()], fair_share(view.state.rules)
    fish = max([each for each in amounts if each <= share], default=amounts[0])
    return {f"take {fish}": "It takes no more than its share of what a full lake grows back."}


class Commons(mcnb.Engine[Lake, Take]):
    printed_rules = Rules()
    setup_rule, end_rule = "CM-1", "CM-5"
    has_chance = False
    automatic = {"next-round": next_round, "regrow": regrow}
    decisions = {"fish": (catches, take)}
    strategies = {"modest": modest}
    hooks = ("round_start", "round_end", "allows", "after_payout")

    def setup(self, players: int, rules: Rules, chance: mcnb.Chance) -> Lake:
        lake = Lake(players, rules, chance, stock=rules.fish_per_player * players, caught=[0] * players)
        lake.schedule(Step("next-round"))
        return lake

    def scores(self, state: Lake) -> list[mcnb.Score]:
        return mcnb.Score.ranked({"caught": fish} for fish in state.caught)

    def cash(self, state: Lake) -> list[int]:
        return state.caught

    def market(self, state: Lake) -> dict[str, int]:
        return {"stock": state.stock, "harvest": sum(state.caught)}

    def choice(self, move: Take) -> str:
        return "little" if move.fish <= 4 else "much"


class CommonsEncoding(mcnb.Encoding):
    def lay_out(self) -> None:
        self.add_actions(f"take {fish}" for fish in range(self.rules.quota + 1))
        self.round, self.stock = self.add_field("round"), self.add_field("stock")
        self.caught, self.starts = self.add_seat_fields("caught"), self.add_seat_fields("starts")

    def spell(self, move: Take, seat: int) -> list[str]:
        return [f"take {move.fish}"]

    def observe(self, table: Lake, seat: int, out: list[float]) -> None:
        out[self.round], out[self.stock] = table.round, table.stock
        out[self.starts[(table.round - 1 - seat) % self.players]] = 1
        for other, fish in enumerate(table.caught):
            out[self.caught[other - seat]] = fish


WORDING = {
    "pitch": "One lake feeds you all, as long as you leave it enough fish. Most fish wins.",
    "overview.1": "In each of {rounds} rounds, everyone takes up to {quota} fish from the same lake.",
    "overview.2": "What is left then grows by {growth}%. An empty lake hardly grows.",
    "overview.3": "You keep all that you take, but everyone shares the loss. Can you agree to hold back?",
    "rule.CM-1.title": "The lake",
    "rule.CM-1": "The lake begins full, with {fish_per_player} fish for each player.",
    "rule.CM-2.title": "Rounds",
    "rule.CM-2": "In a round each player fishes once, clockwise. The next seat begins the next round.",
    "rule.CM-3.title": "Fishing",
    "rule.CM-3": "Take from 0 to {quota} fish, as far as there are any. You may talk, but no promise binds.",
    "rule.CM-4.title": "Growth",
    "rule.CM-4": "After each round the lake grows by {growth}%, rounded down, or by 2 fish if that is more. "
    "It never holds more than at the start.",
    "rule.CM-5.title": "The end",
    "rule.CM-5": "After round {rounds}, whoever has caught most wins. Fish in the lake count for nobody.",
    "house.fish_per_player": "Fish in a full lake, for each player",
    "house.growth": "Growth in percent",
    "house.quota": "Quota: most fish a turn",
    "decision.fish": "go fishing",
    "prompt.fish": "There are {stock} fish in the lake. How many do you take?",
    "money": "{amount} fish",
    "figure.caught": "Fish caught",
    "choice.little": "4 fish or fewer",
    "choice.much": "5 fish or more",
    "chart.figures": "The lake’s stock, and the harvest of all",
    "classroom.topic.prices": "The lake",
    "classroom.topic.prices.about": "Did the tables that took most at first catch most in the end?",
}

SPEC = mcnb.GameSpec(
    "commons", "Commons", Commons, about="One lake for all", wording=WORDING, encoding=CommonsEncoding
)
