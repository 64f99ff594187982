"""Opening Excel and Word files, which are zip archives."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from rollbook.errors import RollbookError, refusal

MEGABYTE = 1024 * 1024


@contextmanager
def opened(data: bytes, file: str, kind: str, most_megabytes: int) -> Iterator[zipfile.ZipFile]:
    """The archive. Whatever a library raises inside the block is told as a damaged file of that `kind`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if (
                sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename)
                > most_megabytes * MEGABYTE
            ):
                raise refusal(f"This file is over the limit of {most_megabytes} MB unzipped.", "Split it up.", file)
            warnings.simplefilter("ignore")  # about styles and extensions, which hold no rows
            yield archive
    except RollbookError:
        raise
    except Exception as error:  # the libraries pass on whatever their zip and XML readers raise
        raise refusal(
            f"This is not {kind}, or it is damaged.", "Save it again as .xlsx, .docx or .csv.", file
        ) from error
