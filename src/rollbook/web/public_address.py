"""The address at which a tunnel or proxy offers the page."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from rollbook.errors import RollbookError, clip, refusal

_USUAL_PORTS = {"http": 80, "https": 443}


class PublicAddress(NamedTuple):
    """Spelled as a browser spells it."""

    scheme: str
    host: str
    port: int

    @classmethod
    def read(cls, typed: str) -> "PublicAddress":
        """One that names no scheme is taken to be HTTPS."""
        typed = typed.strip()
        try:
            parts = urlsplit(typed if "://" in typed else f"https://{typed}")
            host = (parts.hostname or "").encode("idna").decode()
            port = parts.port or _USUAL_PORTS.get(parts.scheme, 0)
        except ValueError:
            raise _no_address(typed) from None
        if parts.scheme not in _USUAL_PORTS or parts.username or not re.fullmatch(r"[\w.:-]+", host):
            raise _no_address(typed)
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise refusal("The address cannot have a path: Rollbook needs a name of its own.", f"Try {parts.netloc}.")
        return cls(parts.scheme, f"[{host}]" if ":" in host else host, port)

    @property
    def origin(self) -> str:
        port = "" if self.port == _USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"

    @property
    def host_headers(self) -> set[str]:
        """A proxy may pass the name on without its port, as nginx's $host does."""
        return {self.host, f"{self.host}:{self.port}"}


def _no_address(typed: str) -> RollbookError:
    return refusal(f"'{clip(typed)}' is not a web address.", "Give one such as https://table.example.")
