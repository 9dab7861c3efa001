"""Million Club's position editor: the round, cash, industries, colonies and the top of the decks."""

from types import MappingProxyType
from typing import Any

from mcnb.core import positions
from mcnb.core.events import HIDDEN
from mcnb.core.game import Game
from mcnb.core.positions import position_of
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import DECKS, REGIONS, HouseRules
from mcnb.games.million_club.engine.moves import Place
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.what_if import industries, say
from mcnb.ui.actions import Form
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import field, select
from mcnb.ui.what_if.editor.draft import Draft, number_or_text
from mcnb.ui.what_if.editor.drawing import EditorTab, name_field, names
from mcnb.ui.what_if.tab import Canvas

_FINISHED = "finished"


class MillionClubEditor(EditorTab):
    name_keys = ("start_player",)
    setup_rules = ("start_cash", "roles")
    labels = MappingProxyType(
        {"round": say("round"), "cash": say("cash.label"), **{deck: word(deck) for deck in DECKS}}
    )

    def describe(self, game: Game, start: int | None) -> Draft:
        if start is None:
            draft = _without_a_start(game)
        else:
            state: Any = game.tree.state_at(start)
            stacked = {
                deck: list(cards) for deck, cards in state.stacked.items()
            }  # the seed decides the rest
            draft = positions.describe(game.tree, game.current) | {"decks": stacked}
        study, players = self.study, draft["players"]
        if game is study.game and study.is_imagined:  # what was imagined is no more than unseen
            known = study.known(game.current if start is None else start).position()["players"]
            for seat, player in enumerate(players):
                player["colonies"] = known[seat]["colonies"]
                _mark_seen(player, seat != study.viewer)
        elif game is not study.game or not (study.origin or game.tree.start.round):  # freshly dealt, face up
            for player in players:
                _mark_seen(player)
        return draft

    def new_player(self) -> dict[str, Any]:
        return {"cash": self._rules.start_cash, "industries": [], "colonies": []}

    @property
    def _rules(self) -> HouseRules:
        """Those of the last position that was possible."""
        rules: HouseRules = self.study.game.state.rules
        return rules

    def edit(self, draft: Draft, verb: str, value: str, form: Form) -> None:
        player = draft["players"][self.seat]
        match verb, value.split():
            case "round", _ if form["position-round"] == _FINISHED:
                draft |= {_FINISHED: True, "round": self._rules.rounds, "moves": []}
            case "round", _:
                draft.pop(_FINISHED, None)
                draft["round"] = int(form["position-round"])
            case "start", _:
                draft["start_player"] = draft["players"][int(form["position-start"])]["name"]
            case "cash", [seat]:
                draft["players"][int(seat)]["cash"] = number_or_text(form[f"position-cash-{seat}"])
            case "pay", [amount] if isinstance(player["cash"], int):
                player["cash"] = max(0, player["cash"] + int(amount))
            case industries.VERB, _:
                cards = industries.edited([read_industry(card) for card in player["industries"]], value)
                player["industries"] = [str(card) for card in cards]
            case "colony", ["+", region]:
                player["colonies"].append(region)
                _mark_seen(player, region != HIDDEN or "seen" in player)
            case "colony", ["-", region] if region in player["colonies"]:
                player["colonies"].remove(region)
                _mark_seen(player, "seen" in player)
            case "seen", _:
                _mark_seen(player, bool(form["position-seen"]))
            case "stack", [deck] if form[f"position-stack-{deck}"]:
                draft.setdefault("decks", {}).setdefault(deck, []).append(form[f"position-stack-{deck}"])
            case "unstack", [deck, place]:
                del draft["decks"][deck][int(place) : int(place) + 1]

    def draw_table(self, canvas: Canvas) -> Content:
        draft = self.draft
        numbers = sorted({*range(1, self._rules.rounds + 1), draft["round"]})
        rounds: dict[object, Content] = {**{each: each for each in numbers}, _FINISHED: say("finished")}
        now = _FINISHED if draft.get(_FINISHED) else draft["round"]
        starter = [player["name"] for player in draft["players"]].index(draft["start_player"])
        starters: dict[int, Content] = dict(enumerate(names(self)))
        return [
            field(say("round"), select("position-round", rounds, now, data_change=self.act_of("round"))),
            field(
                say("start"), select("position-start", starters, starter, data_change=self.act_of("start"))
            ),
        ]

    def draw_holdings(self, canvas: Canvas) -> Content:
        return [
            el(".fields", name_field(self), self._cash()),
            industries.industry_rows(self, [read_industry(card) for card in self.player["industries"]]),
            el(".colony-counts", [self._colony(region) for region in (*REGIONS, HIDDEN)]),
            self._seen(),
        ]

    def _seen(self) -> Content:
        named = [region for region in self.player["colonies"] if region != HIDDEN]
        is_seen = len(self.player.get("seen", [])) == len(named)
        box = el(
            "input", type="checkbox", name="position-seen", checked=is_seen, data_change=self.act_of("seen")
        )
        return bool(named) and el("label.check", box, say("seen"), title=say("seen.about"))

    def _cash(self) -> Element:
        cash, label = self.player["cash"], say("cash")
        is_number = isinstance(cash, int)
        typed = el(
            "input",
            name=f"position-cash-{self.seat}",
            value=cash,
            aria_label=label,
            autocomplete="off",
            **self.typing("cash", self.seat),
        )
        less = self.button("", "−", "pay", -1, disabled=not (is_number and cash), aria_label=say("cash.less"))
        more = self.button("", "+", "pay", +1, disabled=not is_number, aria_label=say("cash.more"))
        return el(".field", el("span", label), el(".counter", less, typed, more))

    def _colony(self, region: str) -> Element:
        name, count = (
            say("unseen") if region == HIDDEN else word(region),
            self.player["colonies"].count(region),
        )
        less = self.button(
            "", "−", "colony", f"- {region}", disabled=not count, aria_label=say("remove", card=name)
        )
        more = self.button("", "+", "colony", f"+ {region}", aria_label=say("add", card=name))
        return el(
            ".colony",
            el("span", name),
            el(".counter", less, el("output", count), more),
            cls="down" if region == HIDDEN else region,
            title=region == HIDDEN and say("unseen.about"),
        )

    def draw_decks(self, canvas: Canvas) -> Content:
        return [el("p.note", say("decks")), [self._deck(deck) for deck in DECKS]]

    def _deck(self, deck: str) -> Element:
        top = self.draft.get("decks", {}).get(deck, [])
        cards = [
            self.button(
                "",
                [place + 1, ". ", word(card), " ×"],
                "unstack",
                f"{deck} {place}",
                title=say("remove", card=word(card)),
            )
            for place, card in enumerate(top)
        ]
        choices: dict[str, Content] = {
            "": say("decks.add"),
            **{card: word(card) for card in DECKS[deck].cards},
        }
        adder = select(
            f"position-stack-{deck}",
            choices,
            "",
            data_change=self.act_of("stack"),
            data_value=deck,
            data_key=len(top),
        )
        return el(".stack", el("label", el("span", word(deck)), adder), cards)


def _mark_seen(player: dict[str, Any], is_seen: bool = True) -> None:
    """Whoever can name a card has seen it."""
    player.pop("seen", None)
    if is_seen and (named := [region for region in player["colonies"] if region != HIDDEN]):
        player["seen"] = named


def _without_a_start(game: Game) -> Draft:
    """The holdings now as those of the round's start, with the pawns if no disc has acted yet."""
    engine, state = game.tree.engine, game.state
    assert isinstance(state, State)
    draft = {"format": positions.FORMAT, **position_of(engine, state, game.players), "seed": game.seed}
    draft.pop("partial", None)
    for player in draft["players"]:
        player.pop("pawns", None)
    placed = [
        event.fact
        for event in game.events
        if event.round == state.round and isinstance(event.fact, facts.Placed)
    ]
    if state.phase == "placement" and len(placed) == sum(map(len, state.pawns.values())):
        draft["moves"] = [engine.write_move(Place(each.disc, each.sector), game.players) for each in placed]
    return draft
