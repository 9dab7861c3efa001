"""Wording in English and German, put into a language only when it is read."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

LANGUAGES = ("en", "de")


@dataclass(slots=True, repr=False)
class Text:
    """A template for each language and the values that fill it.

    A value is never read as a template, so a player's name stays as it is. A list is joined with
    commas, or with the separator given as its format. A number takes `{n:+}` for a sign and
    `{n:# pawn|# pawns}` for a plural. One that lacks a language is read in the one that it has.
    """

    templates: Mapping[str, str]
    values: Mapping[str, object] = field(default_factory=dict)

    def text(self, lang: str = "en") -> str:
        """The wording in `lang`, "en" or "de"."""
        template = self.templates.get(lang) or self.templates.get(
            language(lang), next(iter(self.templates.values()))
        )
        if "{" not in template:
            return template
        return _fill(template, self.values, lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Text({self.text()!r})"


@lru_cache(maxsize=4096)
def _fields(template: str) -> list[tuple[str, str | None, str]]:
    """Each stretch of plain words, with the name and the format of the value that follows it."""
    return [(words, name, spec or "") for words, name, spec, _ in Formatter().parse(template)]


def _fill(template: str, values: Mapping[str, object], lang: str) -> str:
    text = ""
    for words, name, spec in _fields(template):
        text += words
        if name is None:
            continue
        if type(value := values[name]) is Text:
            text += value.text(lang)
        elif not spec and (type(value) is str or (type(value) is int and value >= 0)):
            text += str(value)
        else:
            text += _written(value, _fill(spec, values, lang) if "{" in spec else spec, lang)
    return text


def _written(value: object, spec: str, lang: str) -> str:
    if isinstance(value, Text):
        return value.text(lang)
    if isinstance(value, (list, tuple)):
        return (spec or ", ").join([_written(item, "", lang) for item in value])
    if "|" in spec:
        one, many = spec.split("|")
        return (one if value == 1 else many).replace("#", str(value))
    if isinstance(value, (int, float)):
        digits = format(value, spec)
        digits = (digits if digits.strip("+-0.%") else digits.lstrip("+-")).replace("-", "−")
        return digits.replace(".", ",") if lang == "de" else digits
    return str(value)


class Error(Exception):
    """A mistake that a user can mend. Its `message` has the `places`, outermost first, then the `cause`."""

    __module__ = "mcnb.core.errors"  # import it from there; it is here since it is a text, and texts raise it

    def __init__(self, cause: Text | str) -> None:
        super().__init__(cause)
        self.cause = as_text(cause)
        self.places: tuple[Text | str, ...] = ()

    @property
    def message(self) -> Text:
        return joined(": ", *self.places, self.cause) if self.places else self.cause

    def text(self, lang: str = "en") -> str:
        """The cause in `lang`, "en" or "de"."""
        return self.message.text(lang)

    def __str__(self) -> str:
        return self.text()


def language(lang: str) -> str:
    """`lang` itself if we speak it; raises `Error` otherwise."""
    if lang not in LANGUAGES:
        raise Error(say("unknown-language", lang=lang, known=LANGUAGES))
    return lang


def as_text(wording: Text | str) -> Text:
    """A plain string reads the same in every language, and is no template."""
    return wording if isinstance(wording, Text) else Text({"en": "{text}"}, {"text": wording})


def filled(template: Text | str, values: Mapping[str, object]) -> Text:
    """A plain string here is a template for every language."""
    if isinstance(template, Text):
        return Text(template.templates, {**values, **template.values})
    return Text({"en": template}, values)


def joined(separator: str, *parts: Text | str | None) -> Text:
    """The parts that are there, one after the other."""
    return Text(_joining(separator), {"parts": [p for p in parts if p]})


@lru_cache(maxsize=32)
def _joining(separator: str) -> Mapping[str, str]:
    return dict.fromkeys(LANGUAGES, f"{{parts:{separator}}}")


class Catalog:
    """The templates of some TOML files or dicts, in which each key has an `en` and a `de`, or one string."""

    def __init__(self, *sources: Path | Mapping[str, Any]) -> None:
        self.sources = sources

    @cached_property
    def templates(self) -> dict[str, dict[str, str]]:
        tables = (
            tomllib.loads(each.read_text(encoding="utf-8")) if isinstance(each, Path) else each
            for each in self.sources
        )
        return {key: templates for table in tables for key, templates in _flatten(table, "")}

    def __call__(self, key: str, /, **values: object) -> Text:
        return Text(self.templates[key], values)


def _flatten(table: Mapping[str, Any], path: str) -> Iterator[tuple[str, dict[str, str]]]:
    if templates := {lang: table[lang] for lang in LANGUAGES if lang in table}:
        yield path, templates
    for name, child in table.items():
        if name not in LANGUAGES:
            key = f"{path}.{name}" if path else name
            yield from [(key, {"en": child})] if isinstance(child, str) else _flatten(child, key)


say = Catalog(Path(__file__).with_name("texts.toml"))
