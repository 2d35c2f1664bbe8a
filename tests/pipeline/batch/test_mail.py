import contextlib
import hashlib
import mailbox
import random
import re
import subprocess
from datetime import timedelta
from email import policy
from email.message import EmailMessage
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from pathlib import Path

import pytest

from cvs import as_pdf, as_zip, cv_text
from mailboxes import (LETTER, NOTE, SENDER, SENT, application, attach, fates_in, message, picture, show_logo,
                       write_mailbox)
from outlook import Msg, as_msg
from program import SANITIZED, json_lines
from results import causes, paths, workspace_holds

CV = cv_text().encode()
MAYA = "maya.okafor@example.com"


def outcomes(rolecall, *arguments, status=0):
    """By path: a record's causes or else its email address, and a skipped part's kind."""
    done = rolecall("extract", *arguments, "--list-skipped", status=status)
    return dict(fates_in("", done.stderr)) | {
        record["source"]["path"]: causes(record) or record["person"]["email"] for record in json_lines(done.stdout)}


def outcomes_of(rolecall, mail, name="a.eml", status=0):
    """The same by the parts' names, without the message's text."""
    rolecall.write(name, mail if isinstance(mail, bytes) else mail.as_bytes())
    return {path.removeprefix(name + "/"): outcome for path, outcome in outcomes(rolecall, name, status=status).items()
            if outcome != "message text"}


def test_every_part_of_a_mailbox_is_accounted_for(rolecall):
    expected = write_mailbox(rolecall.folder / "inbox", 16)
    done = rolecall("extract", "inbox", "--list-skipped")
    assert sorted(fates_in(done.stdout, done.stderr)) == sorted(expected.items())
    assert "cover letter 4, logo 4, message text 20" in done.stderr


@pytest.mark.skipif(SANITIZED, reason="AddressSanitizer holds on to freed memory")
def test_memory_does_not_follow_the_size_of_a_mailbox(rolecall):
    def peak_mb(count):
        one = message(NOTE, {"cv.txt": CV, "showreel.mp4": bytes(750_000)}).as_bytes()
        rolecall.write(f"{count}.mbox", (b"From dan Tue Mar  4 23:30:00 2025\n" + one + b"\n") * count)
        run = rolecall.start("extract", f"{count}.mbox", "--workspace", count, "--quiet", stderr=subprocess.DEVNULL)
        peak = 0
        while run.poll() is None:
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{run.pid}/status").read_text()))])
            with contextlib.suppress(subprocess.TimeoutExpired):
                run.wait(0.01)
        assert run.returncode == 0
        return peak / 1000

    assert peak_mb(48) < peak_mb(4) + 20  # The larger has 44 MB more.


def test_a_maildir_is_read_with_its_folders_and_without_its_indexes(rolecall):
    box = mailbox.Maildir(rolecall.folder / "Maildir")
    key = box.add_folder("Jobs").add(message(NOTE, {"cv.txt": CV}))
    rolecall.write("Maildir/new/1741149000.M1P2.mail.example.sh", message(NOTE, {"cv.txt": CV}).as_bytes())
    rolecall.write("Maildir/tmp/1741149001.M1P2.host", "From: half")
    rolecall.write("Maildir/dovecot-uidlist", "3 V1")
    found = outcomes(rolecall, "Maildir")
    assert {path: outcome for path, outcome in found.items() if outcome != "message text"} == {
        f"Maildir/.Jobs/new/{key}/cv.txt": MAYA, "Maildir/new/1741149000.M1P2.mail.example.sh/cv.txt": MAYA,
        "Maildir/tmp": "folder of undelivered mail", "Maildir/dovecot-uidlist": "Maildir index",
        "Maildir/.Jobs/maildirfolder": "Maildir index"}


def test_outlook_messages_are_opened_with_those_in_them(rolecall):
    inner = Msg(cv_text("Ines Duarte"), SENT - timedelta(days=30), [])
    whole = as_msg(Msg(NOTE, SENT, [("Zoë.pdf", as_pdf(cv_text())), ("FW", inner), ("shared.docx", None)]))
    assert outcomes_of(rolecall, whole, "a.msg", status=1) == {
        "Zoë.pdf": MAYA, "forwarded.msg/body.txt": "ines.duarte@example.com", "shared.docx": ["unsupported_format"]}
    assert [record["experience"]["as_of"] for record in rolecall.extract("a.msg")] == [
        "2025-03-05", "2025-02-03", "2025-03-05"]
    assert ["damaged_file"] in outcomes_of(rolecall, whole[:1500], "cut.msg", status=1).values()


def test_no_name_or_label_makes_a_cv_vanish(rolecall):
    mail = message(NOTE, {"cv.txt": CV})
    names = ["cover letter.pdf", "logo.png", ".pdf", "data.json", "~$x.pdf", "../../up.pdf", "a.pdf", "a.pdf", "."]
    for number, name in enumerate(names):
        attach(mail, name, as_pdf(cv_text(email=f"{number}@example.com")))
    for number, kind in enumerate(["image/png", "application/pgp-signature", "text/calendar"], len(names)):
        mail.add_attachment(as_pdf(cv_text(email=f"{number}@example.com")), *kind.split("/"), cid=f"<{number}>",
                            disposition="inline")
    attach(mail, "letter.txt", (LETTER + "\n" + cv_text(email="12@example.com")).encode())
    assert sorted(outcomes_of(rolecall, mail).values()) == sorted([MAYA, *(f"{n}@example.com" for n in range(13))])


def test_namesakes_are_numbered_around_a_name_that_is_taken(rolecall):
    mail = message()
    for number, name in enumerate(["a.txt", "a (3).txt", "a.txt", "a.txt", "a (2).txt"]):
        attach(mail, name, cv_text(email=f"{number}@example.com").encode())
    assert outcomes_of(rolecall, mail) == {name: f"{number}@example.com" for number, name in enumerate(
        ["a.txt", "a (3).txt", "a (2).txt", "a (4).txt", "a (2) (2).txt"])}


def test_what_may_be_a_cv_is_queued_even_beside_one(rolecall):
    mail = message(NOTE, {"a.txt": CV, "torn.pdf": b"%PDF-1.4\n1 0 obj", "CV.txt": LETTER.encode(), "empty.pdf": b""})
    mail.add_attachment(picture(600, 850), "image", "png", cid="<page>", filename="blurred.png", disposition="inline")
    mail.add_attachment(picture(900, 300), "image", "png", cid="<top>", filename="banner.png", disposition="inline")
    assert outcomes_of(rolecall, mail, status=1) == {
        "a.txt": MAYA, "torn.pdf": ["damaged_file"], "CV.txt": ["not_a_cv"], "empty.pdf": ["empty_file"],
        "blurred.png": ["no_text"], "banner.png": "logo"}


def test_a_message_without_a_cv_is_never_silent(rolecall):
    mail = message("Hi, my CV is at https://files.example/cv\n\nDan Pryce")
    show_logo(mail, picture(90, 30))
    assert outcomes_of(rolecall, mail, status=1) == {"image001.png": "logo", "a.eml": ["no_text"]}
    assert outcomes_of(rolecall, message(NOTE, {"a.txt": LETTER.encode()})) == {"a.txt": ["not_a_cv"]}
    assert outcomes_of(rolecall, b"From: dan@crewline.example\nSubject: CV\n\n", "b.eml", 1) == {"b.eml": ["no_text"]}


def test_the_sender_is_not_the_applicant(rolecall):
    nameless = cv_text().split("\n\n", 1)[1]
    rolecall.write("in/attached.eml", message(NOTE, {"cv.txt": nameless.encode()}).as_bytes())
    rolecall.write("in/typed.eml", message(nameless + "Excel").as_bytes())
    rolecall.write("in/bare.eml", f"From: Dan Pryce <{SENDER}>\nSubject: CV\n\n{nameless}Word")
    records = rolecall.extract("in")
    assert [(record["person"]["name"], record["person"]["email"], len(record["roles"])) for record in records] == [
        (None, None, 2)] * 3
    assert not workspace_holds(rolecall, "Pryce")


def test_a_signature_in_a_body_is_not_accepted_as_the_applicants(rolecall):
    nameless, signature = cv_text().split("\n\n", 1)[1], f"Dan Pryce\n{SENDER}\n"
    bodies = {"above": f"{NOTE}\n{nameless}", "below": f"{nameless}\nKind regards,\n{signature}",
              "dashes": f"{nameless}\n-- \n{signature}", "no-address": f"Maya Okafor\n\n{nameless}\n-- \n{signature}",
              "own": f"Maya Okafor\n\n{nameless}\n-- \nMaya Okafor\n{MAYA}\n",
              "own-note": f"{LETTER}{MAYA}\n\n{nameless}", "whole": f"{cv_text()}\n-- \n{signature}"}
    for name, body in bodies.items():
        rolecall.write(f"in/{name}.eml", message(body).as_bytes())
    assert outcomes(rolecall, "in") == {
        f"in/{name}.eml": MAYA if name in ("own", "own-note", "whole") else ["someone_elses"] for name in bodies}


def test_a_name_only_below_a_pasted_cv_is_not_accepted(rolecall):
    nameless = cv_text().split("\n\n", 1)[1]
    small_print = "This message is confidential.\n" * 12
    endings = [f"Dan Pryce\n{SENDER}\n", f"Thanks, Dan Pryce\n{SENDER}\n", "Thanks, Dan Pryce\n",
               f"Dan Pryce\n{SENDER}\n\n{small_print}"]
    for number, ending in enumerate(endings):
        rolecall.write(f"held/{number}.eml", message(f"{nameless}\n{ending}").as_bytes())
        rolecall.write(f"headed/{number}.eml", message(f"{cv_text()}\n{ending}").as_bytes())
    html = message(NOTE)
    html.add_alternative(f"{nameless}\n{endings[0]}".replace("\n", "<br>"), "html")
    rolecall.write("held/html.eml", html.as_bytes())
    own = message(f"{cv_text('MAYA OKAFOR')}\nThanks, Maya Okafor\n")
    rolecall.write("headed/own.eml", own.as_bytes())
    held = rolecall.extract("held")
    assert [record["status"] == "accepted" for record in held] == [False] * 5
    assert {"someone_elses" in causes(record) for record in held if record["person"]["name"]} == {True}
    assert [(record["status"], record["person"]["name"].title()) for record in rolecall.extract("headed")] == [
        ("accepted", "Maya Okafor")] * 5


def test_a_name_that_starts_with_a_dot_hides_no_cv(rolecall):
    mail = message(NOTE, {".NET CV": CV, ".NET developers.zip": as_zip({"a.txt": CV, ".git/HEAD": "ref"})})
    mail.add_attachment(message(cv_text()), filename=".NET developer.eml")
    assert outcomes_of(rolecall, mail) == {
        ".NET CV": MAYA, ".NET developers.zip/a.txt": MAYA, ".NET developers.zip/.git/HEAD": "hidden file",
        ".NET developer.eml/body.txt": MAYA}


def test_an_attached_text_is_read_in_its_charset(rolecall):
    mail = message()
    mail.add_attachment(cv_text("Łukasz Żak").replace("•", "-"), charset="iso-8859-2", filename="cv.txt")
    [record] = rolecall.extract(rolecall.write("a.eml", mail.as_bytes()))
    assert record["person"]["name"] == "Łukasz Żak"


def test_a_body_in_two_forms_is_one_cv_and_one_alone_keeps_its_files_id(rolecall):
    mail = message(cv_text())
    alone = rolecall.write("alone.eml", mail.as_bytes())
    [record] = rolecall.extract("alone.eml")
    assert record["id"] == hashlib.sha256(alone.read_bytes()).hexdigest()
    assert record["experience"]["as_of"] == "2025-03-04"
    mail.add_alternative(cv_text().replace("\n", "<br>"), "html")
    assert outcomes_of(rolecall, mail) == {"body.html": MAYA}


@pytest.mark.parametrize("charset, name", [
    ("koi8-r", "Иван Петров"), ("iso-2022-jp", "山田 太郎"), ("iso-8859-2", "Łukasz Żak")])
def test_a_body_is_read_in_its_charset(rolecall, charset, name):
    mail = message(f"{name}\n{cv_text().replace('•', '-')}", {"a.vcf": b"x"}, charset=charset, encoding="base64")
    assert rolecall("parse", "--plain", rolecall.write("a.eml", mail.as_bytes())).stdout.startswith(name)


def test_mail_as_other_programs_save_it(rolecall):
    old = MIMEMultipart()
    old.attach(MIMEApplication(CV, name="=?iso-8859-1?Q?Zo=EB.txt?="))
    plain = message(NOTE, {"Zoë.txt": CV})
    rolecall.write("in/encoded-word.eml", old.as_bytes())
    rolecall.write("in/windows.txt", b"\xef\xbb\xbf" + plain.as_bytes(policy=policy.SMTP))
    rolecall.write("in/export.zip", as_zip({"a.eml": plain.as_bytes(), "b.mbox": b"From - \r\n" + plain.as_bytes()}))
    rolecall.write("in/unescaped.mbox", b"From x\n" + message(NOTE, {"Zoë.txt": CV}, encoding="8bit").as_bytes())
    assert paths(rolecall.extract("in")) == [f"in/{name}/Zoë.txt" for name in [
        "encoded-word.eml", "export.zip/a.eml", "export.zip/b.mbox/000001", "unescaped.mbox/000001", "windows.txt"]]


def test_a_byte_order_mark_or_blank_lines_may_come_first(rolecall):
    mail, expected = message(NOTE, {"cv.txt": CV}).as_bytes(), []
    for number, lead_in in enumerate([b"\xef\xbb\xbf", b"\n", b"\r\n \r\n", b"\xef\xbb\xbf\r\n"]):
        files = {"a.eml": lead_in + mail, "b.mbox": lead_in + (b"From x\n" + mail + b"\n") * 2}
        for name, content in (files | {"c.zip": as_zip(files)}).items():
            rolecall.write(f"in/{number}/{name}", content)
        expected += [f"in/{number}/{within}{name}/cv.txt" for within in ["", "c.zip/"]
                     for name in ["a.eml", "b.mbox/000001", "b.mbox/000002"]]
    found = outcomes(rolecall, "in")
    assert {path: fate for path, fate in found.items() if fate != "message text"} == dict.fromkeys(expected, MAYA)


def test_without_the_last_boundary_only_an_attachment_that_is_surely_whole_is_read(rolecall):
    for rest in range(3):
        cv = CV + b"\n" * ((rest - len(CV)) % 3)
        whole = message(NOTE, {"cv.txt": cv}).as_bytes()
        unclosed = whole[:whole.rindex(b"\n--")]
        assert outcomes_of(rolecall, unclosed, f"{rest}.eml", 1) == (
            {"cv.txt": MAYA, f"{rest}.eml": ["damaged_file"]} if rest else {"cv.txt": ["damaged_file"]})
        for lost in [1, 2, 4, len(unclosed.split()[-1]) + 1]:
            rolecall.write(f"cut/{rest}-{lost}.eml", unclosed.rstrip()[:-lost] + b"\n")
    assert [causes(record) for record in rolecall.extract("cut", status=1)] == [["damaged_file"]] * 12


def test_of_two_forms_the_one_that_is_cut_fails(rolecall):
    mail = message(cv_text())
    mail.add_alternative(cv_text().replace("\n", "<br>\n"), "html", cte="8bit")
    whole = mail.as_bytes()
    assert outcomes_of(rolecall, whole[:whole.rindex(b"SKILLS")], status=1) == {
        "body.html": ["damaged_file"], "body.txt": MAYA}


def test_a_message_that_is_cut_anywhere_gives_a_failure_and_no_half_of_a_cv(rolecall):
    whole = message(NOTE, {"a.txt": CV, "b.txt": cv_text("Ines Duarte").encode()}).as_bytes()
    for cut in random.Random(1).sample(range(10, len(whole) - 10), 20):
        rolecall.write(f"in/{cut}.eml", whole[:cut])
    records = rolecall.extract("in", status=1)
    failed = {Path(record["source"]["path"]).parts[1] for record in records if record["status"] == "failed"}
    assert failed == {path.name for path in (rolecall.folder / "in").iterdir()}
    assert {record["id"] for record in records if record["status"] != "failed"} == {hashlib.sha256(CV).hexdigest()}


def test_what_cannot_be_opened_names_its_cause(rolecall):
    deep = message(NOTE, {"cv.txt": CV})
    for _ in range(11):
        deep, inner = message(), deep
        deep.add_attachment(inner)
    assert set(map(tuple, outcomes_of(rolecall, deep, status=1).values())) == {("too_large",)}
    sealed = EmailMessage()
    sealed.set_content(b"0\x82", "application", "pkcs7-mime")
    attach(sealed, "cv.txt", CV)
    assert outcomes_of(rolecall, sealed, "sealed.eml", 1) == {"sealed.eml": ["password_needed"], "cv.txt": MAYA}
    rolecall.write("cv.txt", CV)
    subprocess.run(["bsdtar", "-acf", "locked.zip", "--options", "zip:encryption=zipcrypt", "--passphrase", "x",
                    "cv.txt"], cwd=rolecall.folder, check=True)
    files = {"bomb.zip": as_zip({"a.txt": bytes(50_000_001), "b.txt": CV}), "cut.zip": as_zip({"a.txt": CV})[:200],
             "locked.zip": (rolecall.folder / "locked.zip").read_bytes(), "winmail.dat": b"\x78\x9f\x3e\x22\0\0"}
    assert outcomes_of(rolecall, message(NOTE, files), "b.eml", 1) == {
        "bomb.zip/a.txt": ["too_large"], "bomb.zip/b.txt": MAYA, "cut.zip": ["damaged_file"],
        "locked.zip/cv.txt": ["password_needed"], "winmail.dat": ["unsupported_format"]}


@pytest.mark.parametrize("name", ["cvs.tar.gz", "cvs.7z"])
def test_other_archives_are_read_like_folders(rolecall, name):
    for file, content in {"Zoë.txt": CV, "letter.txt": LETTER, "list.csv": "a,b"}.items():
        rolecall.write(f"spring/{file}", content)
    subprocess.run(["bsdtar", "-acf", name, "spring"], cwd=rolecall.folder, env=rolecall.env, check=True)
    assert outcomes(rolecall, name) == {
        f"{name}/spring/Zoë.txt": MAYA, f"{name}/spring/letter.txt": ["not_a_cv"], f"{name}/spring/list.csv": ".csv"}


def test_the_first_message_dates_a_cv_unless_a_manifest_does(rolecall):
    def as_of(*arguments):
        return rolecall.extract(*arguments)[-1]["experience"]["as_of"]

    for name, days in {"a": 0, "b": -20, "c": 20}.items():
        rolecall.write(f"{name}.eml", message(NOTE, {"cv.txt": CV}, SENT + timedelta(days=days)).as_bytes())
    assert (as_of("a.eml", "b.eml"), as_of("c.eml")) == ("2025-02-12", "2025-02-12")
    [record] = rolecall.extract("--manifest", rolecall.write("m.csv", "path,id,received\nc.eml,417,2025-06-01\n"))
    assert (record["source"]["external_id"], record["experience"]["as_of"]) == ("417", "2025-06-01")
    assert as_of("c.eml") == "2025-06-01"
    rolecall.write("d.eml", message(NOTE, {"cv.txt": CV + b"Go"}, SENT.replace(year=1970)).as_bytes())
    assert as_of("d.eml") > "2026"


def test_forget_leaves_nothing_of_mail_that_was_read_or_uploaded(server, rolecall):
    mail = message(NOTE, {"Okafor.txt": CV, "Okafor letter.txt": LETTER.encode()}).as_bytes()
    answer = server.post("uploads", mail, name="a.eml", wait=120, external_id="417")
    [record] = [file["record"] for file in answer["files"]]
    assert (record["source"]["path"], record["experience"]["as_of"]) == ("a.eml/Okafor.txt", "2025-03-04")
    assert answer["skipped"] == {"cover letter": 1, "message text": 1}
    assert "no CV attached" in server.upload(message().as_bytes(), "b.eml")["flags"][0]["message"]
    assert not workspace_holds(rolecall, "Pryce")
    rolecall.write("inbox", b"From x\n" + application(7).mail.as_bytes() + b"\nFrom x\n" + mail)
    other, _ = rolecall.extract("inbox")
    assert server.get(f"records/{other['id']}/original").startswith(b"%PDF")
    assert "inbox/000002/Okafor.txt" in rolecall("forget", "--email", MAYA).stdout
    assert server.post("uploads", mail, name="a.eml")["files"] == []
    assert causes(rolecall.extract("inbox")[1]) == ["erased"]
    assert not workspace_holds(rolecall, "Okafor")


def test_forget_lists_what_else_came_with_a_cv(rolecall):
    files = {"a.txt": CV, "b.txt": cv_text("Ines Duarte").encode(), "award.txt": b"First aid, passed by M. Okafor"}
    rolecall.extract(rolecall.write("a.eml", message(NOTE, files).as_bytes()))
    kept = rolecall("forget", "--email", MAYA).stdout.split("may be about the same person")[1]
    assert "a.eml/award.txt" in kept and "b.txt" not in kept
