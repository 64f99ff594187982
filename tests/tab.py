"""The page, without a browser."""

import re

from rollbook.web import app
from rollbook.web.keys import Access


class Tab:
    """A browser tab on a newly started server."""

    def __init__(self, players=False):
        self.access = Access(8366)
        self.app = app.create(self.access)
        self.app.testing = True  # so that a bug is raised, and not answered with a 500
        self.client = self.app.test_client()
        self.client.environ_base["HTTP_HOST"] = "127.0.0.1:8366"
        self.get(self.access.address(players=players).partition("8366")[2])

    def get(self, path, **options):
        return self.client.get(path, base_url="http://127.0.0.1:8366", buffered=True, **options)

    def post(self, path, headers=None, **form):
        data = {"token": self.access.keys.form_token} | form
        return self.client.post(
            path, base_url="http://127.0.0.1:8366", data=data, headers=headers, follow_redirects=True, buffered=True
        )


class Phone:
    """A player's browser, on the server of a GM's tab. It sends what its last screen would."""

    def __init__(self, tab, name=None, origin="http://127.0.0.1:8366"):
        self.client, self.origin = tab.app.test_client(), origin
        self.token = ""
        self.look(f"/players?key={tab.access.keys.players}")
        if name:
            assert "Your seat" in self.post("/players/sit", name=name).text

    def get(self, path):
        return self.client.get(path, base_url=self.origin, buffered=True)

    def look(self, path="/players"):
        screen = self.get(path).text
        if token := re.search(r'name="token" value="(\w+)"', screen):
            self.token = token[1]
        return screen

    def post(self, path, **form):
        data = {"token": self.token} | form
        return self.client.post(path, base_url=self.origin, data=data, follow_redirects=True, buffered=True)

    def move(self, move, /, **form):
        """Gives the screen that follows, or the refusal."""
        revisions = self.get("/revision").json
        form.setdefault("revision", revisions["d20"] or revisions["ripple"])
        return self.post(move if move.startswith("/") else f"/players/move/{move}", **form).text
