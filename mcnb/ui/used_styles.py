"""The few rules of the style sheets that one piece of HTML needs, so that it can carry them along."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from mcnb.ui import theme

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_KEYFRAMES = re.compile(r"@keyframes ([\w-]+) \{(?:[^{}]*\{[^{}]*\})*\s*\}")
_STRING = r""""[^"]*"|'[^']*'"""
_INNERMOST = re.compile(r":(not|is|where|has|nth-[\w-]+)\(([^()]*)\)")
_ATTRIBUTE = re.compile(r"""\[([\w-]+)(?:([$^*~]?)="([^"]*)")?\]""")
_NAME = re.compile(r"(?<![\w:-])[a-z][\w-]*|[.:]+[\w-]+")
_NEVER = ":hover"  # stands for a part of a selector that can't match
_IN_USE = frozenset({":hover", ":focus", ":focus-visible", ":active"})  # nothing answers in a still picture


class _Rule(NamedTuple):
    conditions: tuple[str, ...]  # each @container or @media that it stands in
    selectors: list[str]
    body: str


def used_styles(html: str) -> str:
    """In the order of the style sheets. A rule is kept if `html` has all the names that it asks for."""
    present = _names_in(html)
    kept = [
        (conditions, f"{','.join(matching)}{{{body}}}")
        for conditions, selectors, body in _rules(theme.stylesheet())
        if (matching := [each for each in selectors if _may_match(each, present)])
    ]
    styles = "".join(
        "".join([*(f"{each}{{" for each in conditions), *(rule for _, rule in rules), "}" * len(conditions)])
        for conditions, rules in groupby(kept, itemgetter(0))
    )
    animations = (found[0] for found in _KEYFRAMES.finditer(theme.stylesheet()) if found[1] in styles)
    return styles + "".join(animations)


def _names_in(html: str) -> set[str]:
    """Its tags, its classes as ".name", and its attributes as "[name]" and "[name=value]"."""
    names = {"html", "body", *re.findall(r"<([a-z][\w-]*)", html)}
    for name, value in re.findall(r' ([\w-]+)="([^"]*)"', html):
        names.update(f".{each}" for each in value.split() if name == "class")
        names.update((f"[{name}]", f"[{name}={value}]"))
    return names


def _may_match(selector: str, present: set[str]) -> bool:
    def attribute(found: re.Match[str]) -> str:
        name, operator, value = found.groups()
        is_exact = value is not None and not operator
        is_there = name == "open" or (f"[{name}={value}]" if is_exact else f"[{name}]") in present
        return "" if is_there else _NEVER

    def group(found: re.Match[str]) -> str:
        is_free = found[1] == "not" or found[1].startswith("nth")
        return "" if is_free or any(map(has_all, found[2].split(","))) else _NEVER

    def has_all(simple: str) -> bool:
        return all(
            name not in _IN_USE if name.startswith(":") else name in present for name in _NAME.findall(simple)
        )

    selector, count = _ATTRIBUTE.sub(attribute, selector), 1
    while count:
        selector, count = _INNERMOST.subn(group, selector)
    return has_all(selector)


@cache
def _rules(sheet: str) -> list[_Rule]:
    return list(_rules_in(_COMMENT.sub("", sheet), ()))


def _rules_in(text: str, conditions: tuple[str, ...]) -> Iterator[_Rule]:
    """Keyframes have no selectors, and the rules for paper are left out."""
    for head, body in _blocks(text):
        if not head.startswith("@"):
            yield _rule(conditions, head, body)
        elif head.startswith(("@container", "@media (", "@supports")):
            yield from _rules_in(body, (*conditions, head))


def _rule(conditions: tuple[str, ...], head: str, body: str) -> _Rule:
    selectors, depth = [""], 0
    for char in re.sub(r" ?([,>]) ", r"\1", head):
        depth += (char == "(") - (char == ")")
        if char == "," and not depth:
            selectors.append("")
        else:
            selectors[-1] += char
    tight = re.sub(rf"({_STRING})|\s*([:;,])\s+|(?<![\d.])0(?=\.\d)", lambda m: m[1] or m[2] or "", body)
    return _Rule(conditions, selectors, " ".join(tight.split()).removesuffix(";"))


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    """What stands before each outermost pair of braces, and what stands inside."""
    start = opened = depth = 0
    for brace in re.finditer(r"[{}]", text):
        if brace[0] == "{" and not depth:
            opened = brace.start()
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            yield " ".join(text[start:opened].split()), text[opened + 1 : brace.start()]
            start = brace.end()
