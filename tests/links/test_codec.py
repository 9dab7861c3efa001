import base64
import random
import textwrap
import tracemalloc
import zlib
from urllib.parse import quote

import pytest

from mcnb.core import links

KIND = links.Kind("hand-in")
DATA = {"name": "Jürgen <b>", "moves": random.Random(1).sample(range(1000), 60)}
WORD = links.pack(KIND, DATA)
LINK = f"https://example.org/mcnb/#{WORD}"


def word_of(content):
    """As docs/files.md describes it."""
    packed = zlib.compress(content, 1, -15)
    body = (
        base64.b32encode(zlib.crc32(b"hand-in.1." + packed).to_bytes(4, "big") + packed).decode().strip("=")
    )
    return f"mcnb.hand-in.1.{len(body)}.{body}"


def reason(text, kind=KIND):
    with pytest.raises(links.LinkError) as caught:
        links.unpack(kind, text)
    assert caught.value.text("de") != caught.value.text("en")
    return caught.value.reason


@pytest.mark.parametrize(
    "pasted",
    [
        WORD,
        f"Look at this: <{LINK}>. THANKS",
        f"({LINK}).",
        f"{LINK} SEE YOU",
        f"[{LINK[:70]}…]({LINK})",
        "\r\n> > ".join(textwrap.wrap(LINK, 31)),
        "=\n".join(textwrap.wrap(LINK, 31)),
        "<p>" + "&nbsp;<br />".join(textwrap.wrap(LINK, 31)) + "</p>",
        "\u200b".join(LINK),
        f"{LINK[:90]}-\n{LINK[90:]}",
        LINK.replace(".", "%2E").replace("7", "7%20"),
        f"https://scanner.example/?url={quote(quote(LINK, safe=''), safe='')}&data=05",
    ],
    ids=range(12),
)
def test_a_link_survives_being_passed_on(pasted):
    assert links.is_in(pasted)
    assert links.unpack(KIND, pasted) == DATA | {"format": 1}


@pytest.mark.parametrize("after", ["", "... and some words about it. " * 30])
def test_a_link_that_ends_anywhere_too_early_is_cut_off(after):
    assert {reason(LINK[:end] + after) for end in range(LINK.index("#") + 5, len(LINK))} == {"cut-off"}


def test_a_changed_character_is_damage():
    body = range(LINK.rindex(".") + 1, len(LINK) - 8)
    changed = [LINK[:at] + new + LINK[at + 1 :] for at in body for new in "A0" if new != LINK[at]]
    changed += [LINK.replace(".1.", ".2."), LINK.replace("hand-in", "hand-on")]
    assert set(map(reason, changed)) == {"damaged"}


@pytest.mark.parametrize(
    "content", [b"[]", b"{", b"\xff", b'{"a":"\\ud800"}', b'{"a":NaN}', b"[" * 10**5], ids=range(6)
)
def test_what_is_no_data_is_damage(content):
    assert reason(word_of(content)) == "damaged"


def test_an_older_link_is_migrated_and_a_newer_one_refused():
    later = links.Kind("hand-in", links.PLAIN._replace(migrations=[lambda data: data | {"added": True}]))
    assert links.unpack(later, LINK)["added"]
    assert reason(links.pack(later, DATA)) == "newer"


def test_no_more_than_the_limit_is_unpacked():
    word = word_of(b'{"a":"' + b" " * 20_000_000 + b'"}')
    tracemalloc.start()
    try:
        assert reason(word) == "oversized"
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


def test_no_link_is_made_that_could_not_be_opened():
    with pytest.raises(links.LinkError, match="too large"):
        links.pack(KIND, {"a": " " * 2**20})


def test_other_text_and_other_kinds_are_named():
    assert not links.is_in("games/mcnb.round6.toml")
    assert reason("https://example.org/mcnb/") == "missing"
    assert reason(LINK, links.Kind("game")) == "other-kind"
    assert reason("A" * 3_000_000) == "oversized"
