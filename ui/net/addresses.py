"""Where a host listens, the links that it hands out, and which requests are addressed to it."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from engine.core import BulkheadError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8631
SOCKET_PATH = "/socket"
_SECRET_BYTES = 16
_ORIGIN = r"http(?P<tls>s?)://(?P<place>(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)/?"


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def read_link(link: str) -> tuple[str, str]:
    """Returns the socket's URL and the secret. The error does not repeat the link, which may hold a secret."""
    if found := re.fullmatch(_ORIGIN + r"#(?P<secret>[\w-]{1,100})", link.strip(" \t\r\n\"'<>"), re.I | re.A):
        return f"ws{found['tls'].lower()}://{found['place']}{SOCKET_PATH}", found["secret"]
    raise BulkheadError("net-bad-link")


def read_public_url(url: str) -> str:
    if re.fullmatch(_ORIGIN, url := url.strip().lower()):
        return url.rstrip("/")
    raise BulkheadError("net-bad-url")


def lan_address() -> str:
    """A home router's range comes first, because containers and VPNs add addresses that no phone can reach."""
    found = (IPv4Address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4)
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    if not usable:
        raise BulkheadError("net-no-lan")
    return min(usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


@dataclass(frozen=True, slots=True)
class Address:
    lan: str | None = None
    """This machine's address on the local network, if the host has chosen to serve that."""
    public_url: str | None = None
    """That of a tunnel or a proxy."""

    @property
    def interface(self) -> str:
        return "0.0.0.0" if self.lan else LOOPBACK

    def link(self, port: int, secret: str) -> str:
        """The secret is the fragment, which a browser never sends in a request, so no proxy can log it."""
        return f"{self.public_url or f'http://{self.lan or LOOPBACK}:{port}'}/#{secret}"

    def accepts_host(self, host: str) -> bool:
        """Any other name may be a web site's, pointed at this machine. A tunnel may change the port."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            if name == "localhost" or (self.public_url and name == urlsplit(self.public_url).hostname):
                return True
            return ip_address(name).is_loopback or self.lan is not None
        return False

    def accepts_origin(self, origin: str, host: str) -> bool:
        """Only a browser sends one, and it must be that of the game's own page."""
        return origin.lower() in (f"http://{host.lower()}", self.public_url)
