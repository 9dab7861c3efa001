import stat
import sys

import pytest

import mcnb
from mcnb.serve import access
from mcnb.serve.plain.assets import Assets


def test_the_token_lasts_and_only_its_owner_can_read_it(home):
    assert access.lasting_token() == access.lasting_token()
    assert sys.platform == "win32" or stat.S_IMODE((home / "token").stat().st_mode) == 0o600


@pytest.mark.parametrize("damage", [b"", b"short", b"\xff\xfe"])
def test_a_damaged_token_is_replaced(home, damage):
    (home / "token").write_bytes(damage)
    token = access.lasting_token()
    assert len(token) == 48
    assert access.lasting_token() == token


def test_a_token_that_cannot_be_kept_is_fresh(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("MCNB_HOME", str(home / "file" / "folder"))
    assert access.lasting_token() != access.lasting_token()


def test_running_out_of_ports_is_an_error(monkeypatch):
    monkeypatch.setattr(access, "PORTS_TO_TRY", 1)
    with access.listen(0) as busy, pytest.raises(mcnb.Error, match="--port"):
        access.listen(busy.getsockname()[1])


def test_a_page_for_phones_has_the_notice_for_old_browsers():
    assert "zu alt für mcnb" in Assets("files").page("line")
