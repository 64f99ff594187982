"""Our own print templates, compiled once and kept: compiling them is a tenth of the cost of a sheet."""

import os
from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache


class TemplateCache(FileSystemBytecodeCache):
    """`made_by` is the module that sets up their environment, since its settings are compiled into them."""

    def __init__(self, folder: str, made_by: str) -> None:
        super().__init__(folder, "print-%s")
        self._stamp = f"{jinja2.__version__} {os.stat(made_by).st_mtime_ns if os.path.exists(made_by) else ''}"

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._stamp + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:  # a damaged file can make pickle raise anything
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a cache that cannot be written only costs time
            os.makedirs(self.directory, exist_ok=True)
            super().dump_bytecode(bucket)
