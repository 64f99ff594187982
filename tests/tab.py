"""The page, without a browser."""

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
