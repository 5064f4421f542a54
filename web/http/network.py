"""This machine's addresses, and listening on them. Nothing here sends a packet."""

import errno
import re
import socket
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path

import ifaddr

from squares.core import SquaresError

LOOPBACK = "127.0.0.1"

_LINUX_ROUTES = Path("/proc/net/route")
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|ipsec|lx[cd]br|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|virtual|vpn|wireguard",
    re.IGNORECASE,
)
"""The usual names of adapters that no phone is on."""


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise SquaresError(f"port {port} {cause}. Choose another with --port.") from error
    # asyncio does this only for sockets of its own making.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def link(address: str, port: int, key: str) -> str:
    return f"http://{address}:{port}/{key}/"


def lan_addresses() -> list[str]:
    """The likeliest first: a real adapter before a virtual one, then the default route's."""
    routers = _routers()
    own = {
        IPv4Interface((ip.ip, ip.network_prefix)): bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }

    def rank(address: IPv4Interface) -> tuple[bool, int]:
        routes = (at for at, router in enumerate(routers) if router in address.network)
        return own[address], next(routes, len(routers))

    usable = [each for each in own if not (each.ip.is_loopback or each.ip.is_link_local)]
    return [str(each.ip) for each in sorted(usable, key=rank)]


def _routers() -> list[IPv4Address]:
    """Where the default routes lead, in the system's order. Empty if it does not tell."""
    try:
        if sys.platform == "linux":
            found = re.findall(r"(?m)^\S+\s+0{8}\s+(\w{8})\s", _LINUX_ROUTES.read_text())
            return [IPv4Address(socket.ntohl(int(router, 16))) for router in found]
        routes = subprocess.check_output(["netstat", "-rn"], text=True, errors="replace", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return []
    # The first form is that of macOS and BSD, the second that of Windows.
    default = r"(?m)^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+\.\d+\.\d+\.\d+)\s"
    return [IPv4Address(router) for router in re.findall(default, routes)]
