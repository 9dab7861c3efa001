"""Finding the address for phones. No test here opens a socket."""

import socket
from types import SimpleNamespace

import psutil
import pytest

import mcnb
from mcnb.classroom.network import JoinAddress, checked_url
from mcnb.serve.plain.network import EVERY_INTERFACE


@pytest.fixture
def interfaces(monkeypatch):
    known = {"lo": "127.0.0.1"}

    def entries(address, hardware="3c:22:fb:01:02:03"):
        families = {socket.AF_INET: address, psutil.AF_LINK: hardware}
        return [
            SimpleNamespace(family=family, address=each) for family, each in families.items() if each != "-"
        ]

    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {name: entries(*each.split()) for name, each in known.items()}
    )
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "down") for name in known}
    )
    monkeypatch.setattr(socket, "socket", None)
    return known


def test_the_wi_fi_comes_before_cables_and_virtual_networks(interfaces):
    interfaces |= {
        "docker0": "172.17.0.1 02:42:ac:11:00:01",
        "down": "10.0.0.9",
        "eth1": "169.254.3.4",
        "eth0": "10.1.1.5",
        "Wi-Fi": "192.168.0.7",
    }
    found = JoinAddress(EVERY_INTERFACE, 8877)
    assert [url.split("/")[2] for url in found.urls] == [
        "192.168.0.7:8877",
        "10.1.1.5:8877",
        "169.254.3.4:8877",
        "172.17.0.1:8877",
    ]
    assert found.teachers_root == "http://127.0.0.1:8877" and not found.is_out_of_reach
    found.preferred = found.urls[1]
    assert found.url == "http://10.1.1.5:8877/join"


@pytest.mark.parametrize(
    "other",
    [
        "192.168.56.1 0A-00-27-00-00-0C",  # VirtualBox on Windows
        "172.29.64.1 00-15-5D-8A-11-02",  # WSL
        "10.8.0.6 -",  # a VPN's tunnel
        "10.8.0.6 00-FF-3B-21-7C-90",
        "192.168.64.1",  # a Mac's bridge for virtual machines
    ],
)
def test_the_real_network_comes_first_whatever_the_adapters_are_called(interfaces, other):
    interfaces |= {"Ethernet 2": other, "Connexion réseau sans fil": "10.20.3.44"}
    assert JoinAddress(EVERY_INTERFACE, 80).url == "http://10.20.3.44:80/join"


def test_a_network_that_comes_later_is_noticed(interfaces):
    found = JoinAddress(EVERY_INTERFACE, 8877)
    assert found.is_out_of_reach and not found.look()
    interfaces["wlan0"] = "10.42.0.1"
    assert found.look() and found.url == "http://10.42.0.1:8877/join"


def test_a_host_or_a_url_overrides_it(interfaces):
    interfaces["wlan0"] = "10.42.0.1"
    assert JoinAddress("192.0.2.1", 80).url == "http://192.0.2.1:80/join"
    assert JoinAddress("::1", 80).url == "http://[::1]:80/join"
    assert JoinAddress(EVERY_INTERFACE, 80, "https://school.example/join").urls == [
        "https://school.example/join"
    ]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://school.example/game/", "https://school.example/game/join"),
        (" laptop.local:8877/join", "http://laptop.local:8877/join"),
        ("HTTP://join", "http://join/join"),
    ],
)
def test_a_url_is_read_as_people_type_it(typed, url):
    assert checked_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["ftp://x", "http://", "http://x:port", "http://x/?a=1", "my laptop", "http://["]
)
def test_a_url_that_cannot_be_is_refused(typed):
    with pytest.raises(mcnb.Error, match="is not an address"):
        checked_url(typed)
