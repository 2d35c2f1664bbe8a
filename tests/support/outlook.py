"""Writes .msg files as [MS-OXMSG] lays them out. libgsf's own program makes the compound file."""

import struct
import subprocess
import tempfile
from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class Msg(NamedTuple):
    body: str
    sent: datetime
    attachments: "list[tuple[str, bytes | Msg | None]]"
    """None is a link to a file elsewhere."""


def write_storage(folder: Path, message: Msg, is_top: bool) -> None:
    folder.mkdir(exist_ok=True)
    count = len(message.attachments)
    header = struct.pack("<8x4I", 0, count, 0, count) + bytes(8 * is_top)
    submitted = struct.pack("<IIQ", 0x00390040, 6, (int(message.sent.timestamp()) + 11_644_473_600) * 10 ** 7)
    (folder / "__properties_version1.0").write_bytes(header + submitted)
    (folder / "__substg1.0_1000001F").write_text(message.body, "utf-16-le")
    (folder / "__substg1.0_0C1A001F").write_text("Dan Pryce", "utf-16-le")
    for number, (name, content) in enumerate(message.attachments):
        storage = folder / f"__attach_version1.0_#{number:08X}"
        storage.mkdir()
        method = struct.pack("<IIQ", 0x37050003, 6, 5 if isinstance(content, Msg) else 1 if content else 7)
        (storage / "__properties_version1.0").write_bytes(bytes(8) + method)
        (storage / "__substg1.0_3707001F").write_text(name, "utf-16-le")
        if isinstance(content, Msg):
            write_storage(storage / "__substg1.0_3701000D", content, False)
        elif content is not None:
            (storage / "__substg1.0_37010102").write_bytes(content)


def as_msg(message: Msg) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name, "root")
        write_storage(root, message, True)
        subprocess.run(["gsf", "createole", "../out.msg", *sorted(path.name for path in root.iterdir())], cwd=root,
                       check=True, capture_output=True)
        return Path(name, "out.msg").read_bytes()
