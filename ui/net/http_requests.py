"""Answers HTTP requests: checks whom they are from and for, and serves the files of `page/`."""

from functools import cache
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ui.net.addresses import SOCKET_PATH, Address

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


def respond(address: Address, request: Request) -> Response | None:
    """`None` lets it open the socket."""
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    if len(hosts) != 1 or not address.accepts_host(hosts[0]):
        return _response(HTTPStatus.FORBIDDEN, b"The game is not served under this name. The host can add it: --url.\n")
    if not all(address.accepts_origin(origin, hosts[0]) for origin in origins):
        return _response(HTTPStatus.FORBIDDEN, b"Only the game's own page may connect.\n")
    path = request.path.partition("?")[0]
    if path == SOCKET_PATH:
        return None
    if file := _files().get("/index.html" if path == "/" else path):
        return _response(HTTPStatus.OK, file.read_bytes(), _TYPES[file.suffix])
    return _response(HTTPStatus.NOT_FOUND, b"There is no such page.\n")


@cache
def _files() -> dict[str, Path]:
    """A request is looked up here, and never joined to a path."""
    return {f"/{file.relative_to(PAGE).as_posix()}": file for file in PAGE.rglob("*") if file.suffix in _TYPES}


def _response(status: HTTPStatus, body: bytes, type_: str = "text/plain; charset=utf-8") -> Response:
    headers = Headers(_HEADERS | {"Content-Type": type_, "Content-Length": str(len(body))})
    return Response(status.value, status.phrase, headers, body)
