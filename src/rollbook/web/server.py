"""Serving the page with waitress."""

import ipaddress
import logging
import socket
from collections.abc import Callable

import ifaddr
from waitress.server import create_server

from rollbook.errors import refusal
from rollbook.services import backup
from rollbook.web import app
from rollbook.web.guard import Access, stored_keys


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


def listen(port: int, lan: bool, new_keys: bool = False) -> tuple[Access, Callable[[], None]]:
    """Open the port. Gives the keys, and a function that serves until Ctrl-C."""
    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise refusal("This computer is not on a network.", "Join the Wi-Fi, or leave out --lan.")
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        raise refusal(
            f"Cannot use port {port}: {error.strerror}.", "Is Rollbook running already? --port 0 takes a free one."
        ) from error
    access = Access(listener.getsockname()[1], addresses, stored_keys(new_keys))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app.create(access), sockets=[listener], threads=8, max_request_body_size=backup.MAX_BYTES, ident=""
    )
    return access, server.run
