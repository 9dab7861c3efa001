"""House rules and policies on a form. The names of a group's fields begin with the group's own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mcnb.classroom import say
from mcnb.classroom.settings import Settings
from mcnb.core.errors import Error, at
from mcnb.core.house_rules import all_rules, read_rule
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.own_rules.reading import written_changes
from mcnb.core.own_rules.rule import values_of
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.actions import Form
from mcnb.ui.boards import board_of
from mcnb.ui.parts.house_rules import as_typed
from mcnb.ui.parts.rule_fields import RuleFields


def read(form: Form, settings: Settings, prefix: str) -> dict[str, Any]:
    """Raises `Error`, naming the field. An empty one means the rule as it stands."""
    base, board, changes = settings.start.rules, board_of(settings.game), {}
    for key, usual in offered_rules(settings).items():
        value = form.get(f"{prefix}-{key}", "")
        if str(value).strip():
            with at(board.say(f"house.{key}")):
                wanted = all_rules(replace(base, **{key: read_rule(base, key, value)}))[key]
                if wanted != usual:
                    changes[key] = wanted
                    _check_fit(settings, changes)
    own = rule_fields(settings, prefix).changes(form)
    return changes | written_changes(own_of(base), own_of(settings.start.changed(own)))


def rule_fields(settings: Settings, group: str) -> RuleFields:
    return RuleFields(settings.engine, f"{group}-{{}}", own_of(settings.start.rules))


def offered_rules(settings: Settings) -> dict[str, Any]:
    """The house rules as they stand, without those that come too late for a position."""
    too_late = settings.engine.setup_only_rules if settings.position else ()
    return {key: value for key, value in all_rules(settings.start.rules).items() if key not in too_late}


def _check_fit(settings: Settings, changes: Mapping[str, Any]) -> None:
    try:
        settings.start.changed(changes)
    except Error as error:
        if not settings.position:
            raise
        # It is worded for a file.
        raise Error(say("setup.misfit", round=settings.first_round)) from error


def filled(settings: Settings, treatment: int) -> dict[str, str | bool]:
    """The fields that give a treatment's rules."""
    group = TREATMENTS[treatment]
    own = {key: values_of(rule) for key, rule in own_of(settings.rules[treatment]).items()}
    values = {f"{group}-{key}": value for key, value in settings.treatments[treatment].items()}
    values |= rule_fields(settings, group).filled(own)
    return {name: value if isinstance(value, bool) else as_typed(value) for name, value in values.items()}
