"""This machine's addresses on the home network."""

from __future__ import annotations

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

EVERYWHERE = "0.0.0.0"
HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|vmnet|bridge|u?tun|tap|wg|zt)|virtual|vmware|vbox|vpn|tailscale", re.I)


def home_addresses(bound_to: str = EVERYWHERE) -> list[str]:
    """Where a phone may find a listener that is bound to `bound_to`, likeliest first."""
    if bound_to != EVERYWHERE:
        return [bound_to]
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), _range_rank(address), str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return list(dict.fromkeys(address for _, _, address in sorted(found)))


def _range_rank(address: IPv4Address) -> int:
    return next((rank for rank, network in enumerate(HOME_RANGES) if address in network), len(HOME_RANGES))
