"""The kinds of picture that a pack may have."""

import os

PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


def is_picture(name: str) -> bool:
    return os.path.splitext(name)[1].lower() in PICTURE_TYPES
