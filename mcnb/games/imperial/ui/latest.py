"""What the last event touched, so that the table can mark it."""

from collections import Counter

from mcnb.core.ledger import payments_of
from mcnb.core.payments import Account
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, el


def fact(scene: Scene) -> object:
    return scene.event.fact if scene.event else None


def regions(scene: Scene) -> list[str]:
    match latest := fact(scene):
        case facts.Moved():
            return [latest.route.path[-1]]
        case facts.Produced():
            return [unit.region for unit in latest.units]
        case facts.Fought():
            return [latest.attacker.region]
        case facts.Built() | facts.Besieged() | facts.Destroyed():
            return [latest.province]
        case facts.FlagPlaced() | facts.FlagRemoved() | facts.Headed():
            return [latest.region]
    unit = getattr(latest, "unit", None)
    return [unit.region] if unit else []


def balance(scene: Scene, account: Account) -> int:
    """What the account has just gained or lost."""
    changes = Counter[Account]()
    for payer, payee, amount, *_ in payments_of(scene.view.engine, scene.event) if scene.event else ():
        changes[payer] -= amount
        changes[payee] += amount
    return changes[account]


def change(amount: int) -> Content:
    """The tag on a figure that has just changed."""
    return bool(amount) and el("i.delta", say("signed", amount=amount), cls=amount < 0 and "less")
