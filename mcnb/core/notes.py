"""What users write into a tree of lines: a name for a line, a comment on a move."""

import unicodedata

from mcnb.core.errors import Error, quoted
from mcnb.core.names import checked_names
from mcnb.core.text import say
from mcnb.core.tree import Tree

MAX_COMMENT = 1000


def name_line(tree: Tree, node: int, name: object) -> None:
    """Name the line that `node` lies on; an empty name removes it. Raises `Error` and changes nothing."""
    start = tree.line_start(node)
    names = {each: known for each, known in tree.line_names.items() if each != start}
    if not isinstance(name, str) or name.strip():
        (checked,) = checked_names([name])
        if checked.casefold() in map(str.casefold, names.values()):
            raise Error(say("note.name-twice", value=quoted(checked)))
        names[start] = checked
    tree.line_names = dict(sorted(names.items()))


def comment(tree: Tree, node: int, text: object) -> None:
    """Comment on the move that led to `node`; "" removes it. Raises `Error` and changes nothing."""
    if not isinstance(text, str):
        raise Error(say("note.no-text", value=quoted(text)))
    text = text.replace("\r\n", "\n").replace("\t", " ").strip()
    if len(text) > MAX_COMMENT:
        raise Error(say("note.long", length=len(text), limit=MAX_COMMENT))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text.replace("\n", "")):
        raise Error(say("note.control"))
    tree.comments = {each: known for each, known in {**tree.comments, node: text}.items() if known}
