"""The files of a site. All but its entry points are in a folder named for their version, so no two versions can mix."""

import io
import json
import re
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image, ImageDraw

from rollbook import disk
from rollbook.library.library import Credit
from rollbook.printing import fonts
from rollbook.site import downloads, licences, record, runtime

HOME_PAGE = "index.html"
MARKER = "rollbook.webmanifest"
VERSION_PREFIX = "rollbook-v-"
_COLOUR = "#43287a"
_ICON_SIZES = (192, 512)
_EDITABLE = (".css", ".html", ".png", ".svg")
_SERVICE_WORKER = "service-worker.js"  # which is published as part of offline.js


def site(
    pack_files: Mapping[str, bytes],
    credits: Sequence[Credit],
    identity: record.Identity,
    on_step: Callable[[str], None],
) -> dict[str, bytes]:
    title = credits[0].title if credits else "Rollbook"
    folder = Path(disk.shipped("templates", "site"))
    assets = runtime.files(pack_files, on_step)
    static = Path(disk.shipped("templates", "web", "static"))
    assets |= {
        path.relative_to(static).as_posix(): path.read_bytes() for path in sorted(static.rglob("*")) if path.is_file()
    }
    scripts = {path.name: path.read_bytes() for path in sorted(folder.glob("*.js")) if path.name != _SERVICE_WORKER}
    assert assets.keys().isdisjoint(scripts), "The site's scripts share a folder with the page's."
    assets |= scripts
    assets |= {face.file: face.path.read_bytes() for face in fonts.faces(fonts.PAGE_LOOKS)}
    assets["fonts.css"] = fonts.font_css(fonts.PAGE_LOOKS, lambda path: path.name).encode()
    assets |= {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    assets["site-id.js"] = f"export const SITE_ID = {json.dumps(identity.id)};\n".encode()
    sizes = {name: len(data) for name, data in assets.items() if name.endswith(".bin")}
    assets["sizes.json"] = json.dumps(sizes).encode()
    version = (
        VERSION_PREFIX
        + sha256(
            repr([title, credits, {name: sha256(data).digest() for name, data in assets.items()}]).encode()
        ).hexdigest()[:12]
    )
    templates = Environment(
        loader=FileSystemLoader(folder), autoescape=lambda name: "html" in (name or ""), undefined=StrictUndefined
    )
    shared = {"title": title, "credits": credits, "version": version, "colour": _COLOUR}
    files = {f"{version}/{name}": data for name, data in assets.items()}
    files[HOME_PAGE] = templates.get_template("index.html.j2").render(shared, stylesheets=_stylesheets()).encode()
    carried = {
        "licences": licences.of_packages(downloads.rpds(on_step)),
        "font_notices": licences.font_notices(),
        "pyodide": downloads.PYODIDE,
    }
    files["licences.txt"] = templates.get_template("licences.txt.j2").render(shared | carried).encode()
    files[MARKER] = json.dumps(_manifest(title, version)).encode()
    # A file that is short is still being uploaded, unless it is of a kind that a host or an owner may have changed.
    fixed_sizes = {f"{version}/{name}": len(data) for name, data in assets.items() if not name.endswith(_EDITABLE)}
    kept_offline = {"files": list(files), "sizes": fixed_sizes}
    files["offline.js"] = templates.get_template("offline.js.j2").render(shared | kept_offline).encode()
    files[record.FILE] = record.of(identity, version, files)
    return files


def _stylesheets() -> list[str]:
    """Those that the served page links to, in its order."""
    page = Path(disk.shipped("templates", "web", "_page.html.j2")).read_text("utf-8")
    return re.findall(r'href="/static/([^"]+\.css)"', page)


def _manifest(title: str, version: str) -> dict[str, object]:
    icons = [
        {"src": f"{version}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICON_SIZES
    ]
    return {
        "name": title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _COLOUR,
        "background_color": _COLOUR,
        "icons": icons,
    }


def _icon(size: int) -> bytes:
    """A die's five, for a home screen."""
    large = 1024
    picture = Image.new("RGB", (large, large), _COLOUR)
    for x, y in ((3, 3), (7, 3), (5, 5), (3, 7), (7, 7)):
        ImageDraw.Draw(picture).circle((x * large / 10, y * large / 10), large / 12, "#ffc83d")
    picture.resize((size, size), Image.Resampling.LANCZOS).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()
