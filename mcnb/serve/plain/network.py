"""The address at which phones find this computer. Nothing is contacted to learn it."""

import re
import socket
import sys
from ipaddress import IPv4Address

import psutil

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

# Open at once. On Windows, `select()` fails beyond 512, and a dashboard's kernel needs some too.
SOCKETS = 460 if sys.platform == "win32" else 8000

# How the hardware addresses of made-up adapters begin: none, TAP, Docker, Hyper-V, VMware, VirtualBox, KVM
_VIRTUAL = re.compile("$|00:00:00|00:ff|02:42|00:15:5d|00:50:56|0a:00:27|52:54:00")
_WIRELESS = re.compile(r"wl|wi-fi|en0$")


def local_addresses() -> list[str]:
    """The likeliest first."""
    try:
        up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
        interfaces = psutil.net_if_addrs()
    except OSError:  # an interface has gone just now
        return []
    doubts = {}
    for name, entries in interfaces.items():
        hardware = next((each.address for each in entries if each.family == psutil.AF_LINK), "")
        for each in entries:
            if name in up and each.family == socket.AF_INET:
                doubts[each.address] = _doubts(IPv4Address(each.address), hardware, name)
    return [each for each in sorted(doubts, key=doubts.__getitem__) if not IPv4Address(each).is_loopback]


def _doubts(address: IPv4Address, hardware: str, name: str) -> tuple[bool, ...]:
    """The gravest first. A name differs by system and language, so it only settles a tie."""
    return (
        bool(_VIRTUAL.match(hardware.lower().replace("-", ":"))),  # a VPN, or a network for virtual machines
        address.is_link_local,  # no router has answered
        address.packed[-1] == 1,  # a network that this computer has made itself
        not _WIRELESS.match(name.lower()),
        not address.is_private,
    )


def host_to_listen_on(typed: str | None) -> str:
    return (typed or EVERY_INTERFACE).strip().strip("[]")


def hosts_to_show(host: str) -> list[str]:
    """For a server that listens on `host`."""
    return (local_addresses() or [LOOPBACK]) if host in (EVERY_INTERFACE, "::") else [host]


def root(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
