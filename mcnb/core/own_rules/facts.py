"""The facts of the events that own rules cause. Such an event cites the rule's key."""

from typing import NamedTuple

from mcnb.core.events import Story
from mcnb.core.own_rules import say
from mcnb.core.payments import BANK, Account, Payment
from mcnb.core.text import Text, joined


class RulePayment(NamedTuple):
    """The `payment` is less than what was `owed` if the payer had no more."""

    payment: Payment
    owed: int
    why: Text
    amounts: tuple[Text, Text]  # paid and owed, in the game's money
    labels: tuple[Text | None, Text | None]  # of the payer and the payee, if that is no player

    def told(self, names: tuple[Text, ...]) -> Story:
        payment = self.payment
        payer, payee = (_name(*each, names) for each in zip(payment[:2], self.labels, strict=True))
        paid, owed = self.amounts
        key = "receives" if payment.payer == BANK else "pays-bank" if payment.payee == BANK else "pays"
        short = say("event.short", payer=payer, owed=owed) if payment.amount < self.owed else None
        headline = say(f"event.{key}", payer=payer, payee=payee, amount=paid)
        return Story(headline, joined(" ", _sentence(self.why), short))


def _name(account: Account, label: Text | None, names: tuple[Text, ...]) -> Text | None:
    return names[account] if isinstance(account, int) else label


def _sentence(why: Text) -> Text:
    return why if str(why).endswith((".", "!", "?")) else say("sentence", text=why)


class RulePrice(NamedTuple):
    """A price is set anew. `value` is what it would be without own rules, and `title` names the one."""

    sector: Text
    before: int
    price: int
    value: int
    title: Text | None

    def told(self, names: tuple[Text, ...]) -> Story:
        why = say("event.price-why" if self.title else "event.price-back", **self._asdict())
        return Story(say("event.price", **self._asdict()), why)
