"""What lies on the sea around the map: the queue of marker pairs, the exchange and the pool."""

from mcnb.games.heart_of_africa.engine import facts, moves
from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.pieces import marker, option
from mcnb.games.heart_of_africa.ui.style import last_fact, marked, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, classes, el


def queue(scene: Scene) -> Element:
    state: State = scene.view.state
    is_on_sale = state.phase == "auction" and not isinstance(last_fact(scene), facts.Sold)

    def draw() -> Element:
        pairs = [el("li", [marker(each, state.components) for each in pair]) for pair in state.queue]
        return el(
            "section.hoa-queue",
            el(
                "h3",
                say("queue.on-sale" if is_on_sale else "queue"),
                el("small", say("queue.stack", count=len(state.stack))),
            ),
            el("ol", pairs, cls=classes(on_sale=is_on_sale)),
            cls=marked(scene, "queue"),
        ).reused()

    return scene.cached("queue", (state.queue, len(state.stack), is_on_sale, scene.marks), draw)


def exchange(scene: Scene) -> Element:
    state: State = scene.view.state
    fact = last_fact(scene)
    fresh = fact.commodity if isinstance(fact, facts.Shifted) else ""
    can_shift = any(isinstance(move, moves.Raise | moves.Lower) for move in scene.view.moves.values())

    def draw() -> Element:
        rows = [_price(scene, name, can_shift, name == fresh) for name in state.prices]
        title = el("h3", say("exchange"), title=say("exchange.about"))
        return el(
            "section.hoa-exchange", title, el("ul", rows), cls=marked(scene, "exchange"), data_in_sight=True
        )

    if can_shift:
        return draw()
    return scene.cached("exchange", (state.prices.copy(), fresh, scene.marks), lambda: draw().reused())


def _price(scene: Scene, name: str, can_shift: bool, is_fresh: bool) -> Element:
    state: State = scene.view.state
    price = el("b", state.prices[name])
    return el(
        "li.price",
        icon(name),
        el("span.name", say("exchange.africa") if name == AFRICA else word(name)),
        [option(scene, moves.Lower(name), "−"), price, option(scene, moves.Raise(name), "+")]
        if can_shift
        else price,
        cls=f"{classes(fresh=is_fresh)} {marked(scene, f'price {name}')}".strip(),
        title=name == AFRICA and say("exchange.africa.about"),
    )


def pool(scene: Scene) -> Element:
    state: State = scene.view.state
    return el(
        "section.hoa-pool",
        el("h3", say("pool")),
        el("p", icon("influence"), el("b", state.pool)),
        cls=marked(scene, "pool"),
        title=say("pool.about"),
    )
