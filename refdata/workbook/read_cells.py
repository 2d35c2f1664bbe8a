"""Prints the visible sheets of the .xlsx workbook on standard input, as [{"name", "rows": [[NUMBER, TEXT...]]}]."""

import datetime
import io
import json
import re
import resource
import sys
from typing import Any

LIBRARY_MISSING = 3
MOST_MEMORY = 2_000_000_000
# A spreadsheet keeps 15 digits, so a longer number is written as it shows one: rounded.
FIRST_ROUNDED = 10 ** 15


def text_of(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, int | float) and abs(value) >= FIRST_ROUNDED:
        return f"{value:.5E}"
    if isinstance(value, int | float) and value == int(value):
        # The format 00000 is how an id that is held as a number keeps its zeros.
        return str(int(value)).zfill(len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0)
    return "" if value is None else str(value)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        from openpyxl import load_workbook
        from openpyxl.utils.escape import unescape
    except ImportError:
        sys.exit(LIBRARY_MISSING)
    sheets = []
    for sheet in load_workbook(io.BytesIO(sys.stdin.buffer.read()), read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            # Some programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            rows = [[number, *(unescape(text_of(cell)) for cell in row)]
                    for number, row in enumerate(sheet.iter_rows(), 1) if any(cell.value is not None for cell in row)]
            sheets.append({"name": sheet.title, "rows": rows})
    sys.stdout.buffer.write(json.dumps(sheets, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))


if __name__ == "__main__":
    main()
