#!/usr/bin/python3
"""Checks that each folder of code includes only the folders that CMakeLists.txt lists before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def folders(root: Path) -> list[str]:
    listed = re.search(r"foreach\(folder ([^)]+)\)", (root / "CMakeLists.txt").read_text())
    if listed is None:
        sys.exit("CMakeLists.txt has no list of folders.")
    return listed[1].split()


def violations(root: Path) -> Iterator[str]:
    order = folders(root)
    for rank, folder in enumerate(order):
        for file in sorted((root / folder).rglob("*.[ch]pp")):
            for header in re.findall(r'^\s*#\s*include "([^"]+)"', file.read_text(), re.MULTILINE):
                if header.split("/")[0] not in order[:rank + 1] or ".." in header:
                    yield f"{file.relative_to(root)} includes {header}, which is not in or below {folder}/."


if __name__ == "__main__":
    sys.exit("\n".join(violations(Path(sys.argv[1] if len(sys.argv) > 1 else "."))) or None)
