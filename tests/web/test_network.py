"""Which address the QR code gets, on made-up computers."""

from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest

from squares.web.http import network

# Each has its router at 10.0.0.1, and a VPN that has a default route too.
ROUTES = {
    "linux": """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000
eth0\t0002A8C0\t0107A8C0\t0003\t0\t0\t100\t00FFFFFF
""",
    "darwin": """\
Destination        Gateway            Flags           Netif Expire
default            link#22            UCSg            utun3
default            10.0.0.1           UGScIg            en0
192.168.2          192.168.7.1        UGSc              en1
""",
    "win32": """\
Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0         10.8.0.1         10.8.0.2      5
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
      192.168.2.0    255.255.255.0      192.168.7.1      192.168.7.2    281
""",
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    own = {
        "lo": "127.0.0.1",
        "virbr0": "192.168.122.1",
        "tun0": "10.8.0.2",
        "eth1": "169.254.3.4",
        "eth0": "192.168.7.2",
        "wlan0": "10.0.0.23",
    }
    found = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 2), 64, name)]
        )
        for name, ip in own.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(network, "_LINUX_ROUTES", Path("route"))


@pytest.mark.parametrize("platform", ROUTES)
def test_the_default_route_comes_first_and_a_bridge_or_a_vpn_last(monkeypatch, platform):
    Path("route").write_text(ROUTES["linux"])
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(network.subprocess, "check_output", lambda *_, **__: ROUTES[platform])
    first, second, *virtual = network.lan_addresses()
    assert (first, second) == ("10.0.0.23", "192.168.7.2")
    assert sorted(virtual) == ["10.8.0.2", "192.168.122.1"]


def test_without_routes_a_real_adapter_comes_first(monkeypatch):
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="linux"))
    assert network.lan_addresses() == ["192.168.7.2", "10.0.0.23", "192.168.122.1", "10.8.0.2"]
