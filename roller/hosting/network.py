"""This machine's addresses on the local network, for the players' phones."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

#: How Linux names the interfaces of containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "cni", "podman", "lx", "tun", "wg")
#: The likeliest first: home routers, an iPhone's hotspot, larger networks, then mostly containers.
_RANGES = [
    IPv4Network(one) for one in ("192.168.0.0/16", "172.20.10.0/28", "10.0.0.0/8", "172.16.0.0/12")
]
#: VirtualBox and libvirt use these unless told otherwise.
_VIRTUAL_RANGES = [IPv4Network("192.168.56.0/24"), IPv4Network("192.168.122.0/24")]
_GET_ADDRESS = 0x8915  # SIOCGIFADDR


def local_addresses() -> list[str]:
    """The likeliest to be within a phone's reach comes first."""
    found = {IPv4Address(address): interface for interface, address in _interfaces()}
    ranked = sorted(found, key=lambda address: _unlikeliness(found[address], address))
    return [str(address) for address in ranked if not address.is_loopback]


def _unlikeliness(interface: str, address: IPv4Address) -> tuple[bool, bool, int]:
    virtual = interface.startswith(_VIRTUAL) or any(address in one for one in _VIRTUAL_RANGES)
    place = next((place for place, one in enumerate(_RANGES) if address in one), len(_RANGES))
    return virtual, address.is_link_local, place


def _interfaces() -> list[tuple[str, str]]:
    """Each one's name, where the system tells it, and its address."""
    found = []
    if sys.platform == "linux":  # There the host's own name often resolves only to loopback.
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(probe, _GET_ADDRESS, interface.encode().ljust(40, b"\0"))
                    found.append((interface, socket.inet_ntoa(answer[20:24])))
    else:
        with suppress(OSError):
            found = [("", one) for one in socket.gethostbyname_ex(socket.gethostname())[2]]
    return found
