"""Serving the page with waitress."""

import copy
import ipaddress
import logging
import socket
from collections.abc import Callable
from urllib.parse import parse_qsl

import ifaddr
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from werkzeug.http import parse_cookie

from rollbook.errors import refusal
from rollbook.services import backup
from rollbook.web import app, revisions
from rollbook.web.keys import Access, stored_keys
from rollbook.web.public_address import PublicAddress

_WORKING_THREADS = 8
_MOST_CONNECTIONS = 240  # a browser opens up to six. Windows can watch 512 sockets, and macOS lets a program open 256
_MOST_BYTES_FROM_OTHERS = 1024 * 1024  # the guard's own limit is lower, and is said in better words


def lan_addresses() -> list[str]:
    """This computer's own addresses, the likeliest to be the home network first."""
    found = [
        ipaddress.ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def listen(port: int, lan: bool, new_keys: bool = False, url: str | None = None) -> tuple[Access, Callable[[], None]]:
    """Open the port. Gives the keys, and a function that serves until Ctrl-C."""
    public = PublicAddress.read(url) if url is not None else None
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise refusal("This computer is not on a network.", "Join the Wi-Fi, or leave out --lan.")
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        raise refusal(
            f"Cannot use port {port}: {error.strerror}.", "Is Rollbook running already? --port 0 takes a free one."
        ) from error
    access = Access(listener.getsockname()[1], addresses, stored_keys(new_keys), public)
    return access, server_on(listener, access).run


def server_on(listener: socket.socket, access: Access) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app.create(access),
        sockets=[listener],
        threads=revisions.MOST_WAITING + _WORKING_THREADS,
        connection_limit=_MOST_CONNECTIONS,
        channel_request_lookahead=1,  # which lets a waiting request see that its browser has gone
        clear_untrusted_proxy_headers=False,  # X-Forwarded-Proto can only make a cookie stricter
        max_request_body_size=backup.MAX_BYTES,
        ident="",
    )
    assert isinstance(server, BaseWSGIServer)  # since it has one socket
    server.channel_class = _sparing_channel(access)
    return server


def _sparing_channel(access: Access) -> type[HTTPChannel]:
    """Waitress stores a whole body before the guard sees it. With this, only the GM's may be large."""

    class Parser(HTTPRequestParser):
        query: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if access.role_of(dict(parse_qsl(self.query)), parse_cookie(self.headers.get("COOKIE"))) != "gm":
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = _MOST_BYTES_FROM_OTHERS

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel
