"""Fictional applications by mail, as Python's `email` package writes them, with what must become of each part."""

import io
import json
import mailbox
import random
import re
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from email import policy
from email.message import EmailMessage
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cvs import as_pdf, as_zip, cv_text

SENDER = "dan@crewline.example"
NOTE = f"Hi Helen,\n\nFrom what I hear, the post is still open. Grüße!\n\nKind regards,\nDan Pryce\n{SENDER}\n"
LETTER = ("Dear Ms Marsh,\n\nI am writing to apply for the post of data engineer. I have been with Northgate Bank\n"
          "since 2022, and enclose my CV.\n\nYours sincerely,\nMaya Okafor\n")
SENT = datetime(2025, 3, 4, 23, 30, tzinfo=timezone(timedelta(hours=-5)))
CHARSETS = ["utf-8", "iso-8859-1", "windows-1252", "iso-8859-15"]
ENCODINGS = ["quoted-printable", "base64", "8bit"]
FILE_NAMES = ["cv", "Lebenslauf Zoë Müller", "履歴書", "Résumé " + "très long " * 9 + "final", "cover letter", "logo"]


def picture(width: int, height: int, kind: str = "png") -> bytes:
    out = io.BytesIO()
    Image.new("RGB", (width, height), "white").save(out, kind)
    return out.getvalue()


def message(body: str = NOTE, files: dict[str, bytes] | None = None, sent: datetime = SENT, charset: str = "utf-8",
            encoding: str = "quoted-printable") -> EmailMessage:
    mail = EmailMessage(policy.default)
    mail["From"], mail["To"], mail["Subject"] = f"Dan Pryce <{SENDER}>", "jobs@ashby.example", "Bewerbung für Köln"
    mail["Date"] = sent
    mail.set_content(body, charset=charset, cte=encoding)
    for name, content in (files or {}).items():
        attach(mail, name, content)
    return mail


def attach(mail: EmailMessage, name: str, content: bytes) -> None:
    mail.add_attachment(content, "application", "octet-stream", filename=name)


def show_logo(mail: EmailMessage, logo: bytes) -> None:
    mail.add_alternative('<p>Hi Helen,</p><p>Dan Pryce<br><img src="cid:logo" width=90 height=30></p>', "html")
    html = mail.get_body(("html",))
    assert isinstance(html, EmailMessage)
    html.add_related(logo, "image", "png", cid="<logo>", filename="image001.png", disposition="inline")


class Application(NamedTuple):
    mail: EmailMessage
    day: str
    fates: dict[str, str]
    """By each part's name: the email address of its record, or the kind that it is skipped as."""


def application(number: int) -> Application:
    """Eight shapes in turn, in encodings and under names that are drawn by the number."""
    draw = random.Random(number)
    address, sent = f"person{number}@example.com", SENT - timedelta(days=number)
    text = cv_text("Zoë Müller", email=address, number=number).replace("•", "-")
    name, charset, encoding = draw.choice(FILE_NAMES), draw.choice(CHARSETS), draw.choice(ENCODINGS)
    shape = number % 8
    mail = message(NOTE + "\n" + text if shape == 0 else NOTE, None, sent, charset, encoding)
    fates = {"body.txt": "message text"}
    if shape == 0:
        show_logo(mail, picture(180, 60))
        fates = {"body.txt": address, "body.html": "message text", "image001.png": "logo"}
    elif shape == 1:
        mail.add_attachment(text, charset=charset, cte=encoding, filename=f"{name}.txt")
        fates[f"{name}.txt"] = address
    elif shape == 2:
        mail.add_attachment(message(NOTE, {f"{name}.pdf": as_pdf(text)}, sent, charset, encoding))
        mail.replace_header("Date", sent + timedelta(days=9))
        fates |= {"forwarded.eml/body.txt": "message text", f"forwarded.eml/{name}.pdf": address}
    elif shape == 3:
        attach(mail, "papers.zip", as_zip({f"{name}.pdf": as_pdf(text), "motivation.txt": LETTER}))
        fates |= {f"papers.zip/{name}.pdf": address, "papers.zip/motivation.txt": "cover letter"}
    else:
        if shape == 4:
            show_logo(mail, picture(180, 60))
            fates |= {"body.html": "message text", "image001.png": "logo"}
        elif shape == 5:
            attach(mail, "Anschreiben.pdf", as_pdf(LETTER))
            fates["Anschreiben.pdf"] = "cover letter"
        elif shape == 6:
            attach(mail, "Dan Pryce.vcf", b"BEGIN:VCARD\nEND:VCARD\n")
            fates["Dan Pryce.vcf"] = ".vcf"
        attach(mail, f"{name}.pdf", as_pdf(text))
        fates[f"{name}.pdf"] = address
    return Application(mail, sent.date().isoformat(), fates)


def write_mailbox(path: Path, count: int, padding: int = 0) -> dict[str, str]:
    """Gives the fates by path, as `fates_in` does. `padding` adds a file of that many bytes to each message."""
    box = mailbox.mbox(path)
    expected = {}
    for number in range(count):
        mail, day, fates = application(number)
        if padding:
            attach(mail, "showreel.mp4", bytes(padding))
            fates["showreel.mp4"] = ".mp4"
        box.add(mail)
        for name, fate in fates.items():
            expected[f"{path.name}/{number + 1:06}/{name}"] = f"{fate} {day}" if "@" in fate else fate
    box.close()
    return expected


def fates_in(stdout: str, stderr: str) -> Iterator[tuple[str, str]]:
    """From the output of `extract --list-skipped`."""
    for record in map(json.loads, stdout.splitlines()):
        yield record["source"]["path"], f"{record['person']['email']} {record['experience']['as_of']}"
    for kind, path in re.findall(r"^Skipped \((.*?)\): (.*)$", stderr, re.MULTILINE):
        yield path, kind
