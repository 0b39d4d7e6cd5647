"""Proxy settings that the HTTP clients can use."""

import os
from collections.abc import Mapping

_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")
_SCHEMES = ("http", "https", "socks5", "socks5h")


def usable_proxies(values: Mapping[str, str] = os.environ) -> dict[str, str]:
    """New values for the proxies at which httpx would stop, even if no request needs them."""
    changes = {}
    for name, value in values.items():
        scheme, separator, rest = value.partition("://")
        if name.lower() in _VARIABLES and separator and scheme.lower() not in _SCHEMES:
            # Linux desktops write socks:// for what is, in practice, SOCKS 5.
            changes[name] = f"socks5://{rest}" if scheme.lower() == "socks" else ""
    return changes


def loopback_bypass(values: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The variables that keep requests to this machine away from a proxy."""
    names = ("NO_PROXY", "no_proxy")  # Libraries disagree about which of the two they read.
    hosts = [host.strip() for name in names for host in values.get(name, "").split(",")]
    hosts = ["*"] if "*" in hosts else [*filter(None, hosts), "127.0.0.1", "localhost"]
    return dict.fromkeys(names, ",".join(dict.fromkeys(hosts)))
