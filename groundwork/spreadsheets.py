"""CSV that opens correctly in Excel, and in which text is never run as a formula."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator

_CHUNK = 64 * 1024
# Text that already looks guarded is guarded again, so that `unguard` can tell the two apart.
_RISKY = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def guard(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{cell}" if _RISKY.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """UTF-8 with the byte order mark that Excel needs, in chunks of whole lines.

    Numbers stay bare, True and False become yes and no, and None is an empty cell. Text is always
    quoted, so that a semicolon or tab in it cannot start a cell of its own.
    """
    yield codecs.BOM_UTF8
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(map(_cell, row))
        if buffer.tell() >= _CHUNK:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    return "" if value is None else guard(str(value))
