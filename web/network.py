"""This machine's addresses, and listening on them. Nothing here sends a packet."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address

from squares.core import SquaresError

LOOPBACK = "127.0.0.1"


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
    """The likeliest first: home routers give out 192.168, and containers take 172."""
    found = [IPv4Address(address) for address in _own_addresses()]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (each.startswith("172."), each[:8] != "192.168."))


def _own_addresses() -> list[str]:
    if sys.platform == "win32":
        return socket.gethostbyname_ex(socket.gethostname())[2]
    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    addresses = []
    with socket.socket(type=socket.SOCK_DGRAM) as unconnected:
        for _, name in socket.if_nameindex():
            with suppress(OSError):
                answer = fcntl.ioctl(unconnected, get_address, name.encode().ljust(40, b"\0"))
                addresses.append(socket.inet_ntoa(answer[20:24]))
    return addresses
