"""What users write into a tree of lines: a name for a line, a comment on a move."""

import unicodedata
from collections.abc import Mapping

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.names import checked_names
from mcnb.core.text import say
from mcnb.core.tree import Tree

MAX_COMMENT = 1000


def name_line(tree: Tree, node: int, name: object) -> None:
    """Name the line that `node` lies on; an empty name removes it. Raises `Error` and changes nothing."""
    name_lines(tree, {node: name})


def name_lines(tree: Tree, by_node: Mapping[int, object]) -> None:
    starts, names = tree.line_starts(), dict(tree.line_names)
    taken = {name.casefold() for name in names.values()}
    for node, name in by_node.items():
        taken.discard(names.pop(starts[node], "").casefold())
        if not isinstance(name, str) or name.strip():
            (checked,) = checked_names([name])
            if checked.casefold() in taken:
                raise Error(say("note.name-twice", value=quoted(checked)))
            names[starts[node]] = checked
            taken.add(checked.casefold())
    tree.line_names = dict(sorted(names.items()))


def comment(tree: Tree, node: int, text: object) -> None:
    """Comment on the move that led to `node`; "" removes it. Raises `Error` and changes nothing."""
    comment_on_each(tree, {node: text})


def comment_on_each(tree: Tree, by_node: Mapping[int, object]) -> None:
    comments = {**tree.comments, **{node: _checked_comment(text) for node, text in by_node.items()}}
    tree.comments = {node: text for node, text in comments.items() if text}


def _checked_comment(text: object) -> str:
    if not isinstance(text, str):
        raise Error(say("note.no-text", value=quoted(text)))
    text = text.replace("\r\n", "\n").replace("\t", " ").strip()
    if len(text) > MAX_COMMENT:
        raise Error(say("note.long", length=len(text), limit=MAX_COMMENT))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text.replace("\n", "")):
        raise Error(say("note.control"))
    return text


def restore(tree: Tree, lines: Mapping[str, object], comments: Mapping[str, object]) -> None:
    """As a file has them, by the nodes' numbers."""
    for key, write, stored in (("lines", name_lines, lines), ("comments", comment_on_each, comments)):
        with at(key):
            last = len(tree.nodes) - 1
            write(tree, {typed.whole_number(node, 0, last): text for node, text in stored.items()})
