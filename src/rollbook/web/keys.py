"""The keys that open the page, and the addresses that carry them."""

import hmac
import os
import re
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, refusal
from rollbook.web.public_address import PublicAddress

Role = Literal["gm", "players"]


class Keys(NamedTuple):
    gm: str
    players: str
    form_token: str

    @classmethod
    def new(cls) -> "Keys":
        return cls(*(secrets.token_urlsafe(18) for _ in cls._fields))


def stored_keys(renew: bool = False) -> Keys:
    """The keys of earlier runs, so that phones carry on after a restart. They are in a file that only the user can read."""
    path = disk.home("page-keys")
    with suppress(RollbookError):
        found = re.fullmatch(rb"format 1\n([\w-]{24})\n([\w-]{24})\n([\w-]{24})\n", disk.read_bytes(path))
        others_can_read = os.name == "posix" and os.stat(path).st_mode & 0o077
        if found and not renew and not others_can_read:
            return Keys(*(key.decode() for key in found.groups()))
    keys = Keys.new()
    try:
        disk.replace(path, "\n".join(["format 1", *keys, ""]).encode(), private=True)
    except OSError as error:
        raise refusal(f"Cannot store the page's keys: {error.strerror}.", "Nothing was changed.", path) from error
    return keys


def is_same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


@dataclass
class Access:
    """`lan` is this computer's addresses on the local network, if it is serving there."""

    port: int
    lan: Sequence[str] = ()
    keys: Keys = field(default_factory=stored_keys)
    public: PublicAddress | None = None

    def address(self, origin: str = "", players: bool = False) -> str:
        """With no `origin`, that for this computer itself."""
        path = f"/players?key={self.keys.players}" if players else f"/?key={self.keys.gm}"
        return (origin or f"http://127.0.0.1:{self.port}") + path

    def addresses_for_phones(self, players: bool) -> list[str]:
        """The likeliest to work first."""
        origins = [*([self.public.origin] if self.public else []), *(f"http://{host}:{self.port}" for host in self.lan)]
        return [self.address(origin, players) for origin in origins]

    def cookie(self, role: str) -> str:
        return f"rollbook-{role}-{self.port}"  # a browser shares cookies between ports

    @property
    def by_role(self) -> dict[Role, str]:
        return {"gm": self.keys.gm, "players": self.keys.players}

    def role_offered(self, query: Mapping[str, str]) -> Role | None:
        return next((role for role, key in self.by_role.items() if is_same(query.get("key"), key)), None)

    def role_of(self, query: Mapping[str, str], cookies: Mapping[str, str]) -> Role | None:
        """A key in the address wins over one that the browser has kept."""
        kept = (role for role, key in self.by_role.items() if is_same(cookies.get(self.cookie(role)), key))
        return self.role_offered(query) or next(kept, None)

    def token_of_phone(self, phone_key: str) -> str:
        """What that phone's forms carry. It tells nothing of the GM's, or of any other phone's."""
        return hmac.new(self.keys.form_token.encode(), phone_key.encode(), "sha256").hexdigest()
