"""The address at which phones find this computer. Nothing is contacted to learn it."""

import re
import socket
from ipaddress import IPv4Address

import psutil

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|zt|tailscale")
_WIRELESS = re.compile(r"wl|wi-fi|en0$")


def local_addresses() -> list[str]:
    """The likeliest first: a real interface before a virtual one, a wireless before a wired one."""
    try:
        up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
        interfaces = psutil.net_if_addrs()
    except OSError:  # an interface has gone just now
        return []
    found = [
        (name.lower(), IPv4Address(each.address))
        for name, addresses in interfaces.items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    found.sort(
        key=lambda each: (
            bool(_VIRTUAL.match(each[0])),
            each[1].is_link_local,
            not _WIRELESS.match(each[0]),
            not each[1].is_private,
        )
    )
    return [str(address) for _, address in found if not address.is_loopback]


def host_to_listen_on(typed: str | None) -> str:
    return (typed or EVERY_INTERFACE).strip().strip("[]")


def hosts_to_show(host: str) -> list[str]:
    """For a server that listens on `host`."""
    return (local_addresses() or [LOOPBACK]) if host in (EVERY_INTERFACE, "::") else [host]


def root(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
