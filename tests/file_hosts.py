"""File hosts on a loopback port, for published sites."""

import gzip
import mimetypes
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, address = self.server, urlsplit(self.path)
        path = unquote(address.path) + ("index.html" if address.path.endswith("/") else "")
        name = path.rpartition("/")[2]
        if host.is_down:
            return
        if name in host.stalled:
            host.moving_again.wait(60)
        data = None if name in host.missing else host.read(path, parse_qs(address.query))
        self.send_response(404 if data is None else 200)
        data, headers = host.encoded(name, data or b"")
        headers.setdefault("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache" if name == "index.html" else "max-age=600")
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        host.sent += len(data)
        self.wfile.write(data)

    def log_message(self, *args):
        pass


class FileHost(ThreadingHTTPServer):
    """A plain host with a site under a sub-path. Files are `missing` or `stalled` by the last part of their name."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.sent = folder, 0
        self.is_down, self.missing, self.stalled, self.moving_again = False, set(), set(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/some/path/"
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def read(self, path, query):
        file = self.folder / path.removeprefix("/some/path/").lstrip("/")
        return file.read_bytes() if path.startswith("/some/path/") and file.is_file() else None

    def encoded(self, name, data):
        return data, {}

    def handle_error(self, request, client_address):
        pass  # a browser may hang up on a download

    def stop(self):
        self.moving_again.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *error):
        self.stop()


class ItchHost(FileHost):
    """As itch.io: each upload at a new path of one origin, shown in a frame by a page on its author's own."""

    def __init__(self):
        super().__init__(None)
        self.files, self.uploads = {}, 0

    def upload(self, site, author):
        """`site` is a zip or a folder. Gives the address of the page that shows it."""
        self.uploads += 1
        if site.is_dir():
            files = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
        else:
            with zipfile.ZipFile(site) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
        files["index.html"] += b"<!-- the host's own footer -->"
        self.files |= {f"/html/{self.uploads}/{name}": data for name, data in files.items()}
        return f"http://{author}.localhost:{self.server_port}/game?upload={self.uploads}"

    def read(self, path, query):
        if path != "/game":
            return self.files.get(path)
        address = f"http://127.0.0.1:{self.server_port}/html/{query['upload'][0]}/index.html?v=1"
        return f'<!doctype html><iframe src="{address}" width=340 height=700 frameborder=0></iframe>'.encode()

    def encoded(self, name, data):
        """What is gzip by its first bytes is sent as it is, but said to be encoded. Scripts are gzipped on the way."""
        if name == "game":
            return data, {"Content-Type": "text/html"}
        if name.endswith((".js", ".css", ".json")):
            data = gzip.compress(data, 1)
        return data, {"Content-Encoding": "gzip"} if data.startswith(b"\x1f\x8b\x08") else {}
