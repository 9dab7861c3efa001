"""Own rules in words: for the rules page, previews and lists of what differs from the printed game."""

from mcnb.core import explanations
from mcnb.core.events import Event
from mcnb.core.own_rules import say
from mcnb.core.own_rules.asking import MissingRule, title_of
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.rule import Rule, about, label, parameters
from mcnb.core.text import Text, joined


def settings(rule: Rule) -> list[Text]:
    """Each parameter with its value."""
    if isinstance(rule, MissingRule):
        return [say("setting", name=name, value=each) for name, each in rule.values]
    kind = type(rule)
    return [
        say("setting", name=label(kind, name), value=_worded(kind, getattr(rule, name), bool(each.choices)))
        for name, each in parameters(kind).items()
    ]


def _worded(kind: type[Rule], value: object, is_choice: bool) -> object:
    if isinstance(value, tuple):
        return [_worded(kind, each, is_choice) for each in value]
    if isinstance(value, bool):
        return say("yes" if value else "no")
    return label(kind, str(value)) if is_choice else value


def summary(rule: Rule) -> Text:
    """Its title, and its settings in brackets."""
    title, values = title_of(rule), settings(rule)
    return say("summary", title=title, settings=values) if values else title


def foretold(payments: list[Event] | None) -> list[Text]:
    """A preview's lines for what `OwnRules.foreseen` or `tried` gives."""
    if payments is None:
        return [say("foretold.lots")]
    return [say("foretold", what=each.story.headline, why=each.story.detail) for each in payments]


def rulebook(own: OwnRules) -> list[explanations.RuleEntry]:
    """Each one's id is its key, which its events cite."""
    return [
        explanations.RuleEntry(key, say("chapter"), own.titles[key], _body(rule)) for key, rule in own.items()
    ]


def _body(rule: Rule) -> Text:
    values = settings(rule)
    told = say("missing.about") if isinstance(rule, MissingRule) else about(rule)
    return joined(
        " ", told, say("settings", settings=values) if values else None, None if told else say("own")
    )
