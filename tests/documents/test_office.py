"""The formats that go through LibreOffice, which starts once and is forked for each file."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import docx as python_docx
import pytest

from libreoffice import soffice
from parsed import parse, texts
from processes import children, descendants, is_running, wait_for
from program import json_lines


@pytest.fixture(scope="module")
def saved_as(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    document = python_docx.Document()
    document.add_paragraph("Łucja Müller").add_run(" unseen").font.hidden = True
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["2019 - 2021", "Clerk"]):
        cell.text = text
    document.add_paragraph()
    document.save(folder / "cv.docx")

    def save(kind):
        soffice(folder, "--convert-to", kind, "cv.docx")
        return (folder / f"cv.{kind}").read_bytes()
    return save


def rtf(word, lines=1):
    return r"{\rtf1 " + rf"{word}\par " * lines + "}"


def slow_rtf(word):
    return rtf(word, 20_000)


def office_workers(process):
    found = []
    for pid in children(process.pid):
        with suppress(OSError):
            found += [pid] * (Path(f"/proc/{pid}/comm").read_text() == "rolecall-office\n")
    return found


def paused_conversion(process, word):
    """The office worker and its fork, stopped with the file that has this word open."""
    def find():
        for worker in office_workers(process):
            for fork in children(worker):
                with suppress(OSError):
                    opened = [file.readlink() for file in Path(f"/proc/{fork}/fd").iterdir()]
                    if any(file.name == "cv.rtf" and word in file.read_text() for file in opened):
                        return worker, fork
    worker, fork = wait_for(find)
    os.kill(fork, signal.SIGSTOP)
    return worker, fork


def remembers(pid, word):
    spellings = [word.encode(), word.encode("utf-16-le")]
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        for region in Path(f"/proc/{pid}/maps").read_text().splitlines():
            span, access = region.split()[:2]
            start, end = (int(edge, 16) for edge in span.split("-"))
            # Larger ones are a sanitizer's.
            if access.startswith("rw") and end - start < 200_000_000:
                content = os.pread(memory.fileno(), end - start, start)
                if any(spelling in content for spelling in spellings):
                    return True
    return False


def start_extracting(rolecall, contents, **options):
    files = [rolecall.write(f"{number}.doc", content) for number, content in enumerate(contents)]
    return rolecall.start("extract", "--jobs", 1, *files, stdout=subprocess.PIPE, text=True, **options)


def failures(process):
    return [record["flags"][0]["code"] if record["status"] == "failed" else None
            for record in json_lines(process.communicate()[0])]


@pytest.mark.parametrize("kind", ["doc", "rtf", "odt"])
def test_each_format_is_read_whatever_its_name(rolecall, saved_as, kind):
    result = parse(rolecall, saved_as(kind), name="cv.pdf")
    assert (result["route"], texts(result)) == (kind, ["Łucja Müller", "2019 - 2021\tClerk"])
    assert list((rolecall.workspace / "scratch").iterdir()) == []


def test_word_2003_xml_is_read_without_its_hidden_text(rolecall):
    runs = "".join(f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>" for look, text in
                   [("", "Zoë"), ("<w:vanish/>", " unseen"), ('<w:vanish w:val="off"/>', " Lim"),
                    ("<w:vanish w:val='false'/>", " Su"), ('<w:strike w:val="off"/>', " Yin")])
    result = parse(rolecall, '<?xml version="1.0"?><w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/'
                   f'2003/wordml"><w:styles/><w:body><w:p>{runs}</w:p></w:body></w:wordDocument>')
    assert (result["route"], texts(result)) == ("doc", ["Zoë Lim Su Yin"])
    assert result["struck_words"] == 1


def test_a_damaged_file_is_not_read_as_plain_text(rolecall):
    result = parse(rolecall, b"\xd0\xcf\x11\xe0" + b"Ada Lovelace " * 100 + "WordDocument".encode("utf-16-le"))
    assert (result["route"], result["fault"]) == ("doc", "damaged_file")


def test_a_bad_file_costs_only_itself(rolecall):
    process = start_extracting(rolecall, [rtf("Ada"), r"{\rtf1 {{Bea", slow_rtf("Cy"), slow_rtf("Di"), rtf("Eve")])
    workers = set()
    for word, ending in [("Cy", signal.SIGABRT), ("Di", signal.SIGXCPU)]:
        worker, fork = paused_conversion(process, word)
        workers.add(worker)
        os.kill(fork, ending)
        os.kill(fork, signal.SIGCONT)
    assert failures(process) == [None, "damaged_file", "parser_crashed", "parser_timeout", None]
    assert len(workers) == 1
    assert list((rolecall.workspace / "scratch").iterdir()) == []


def test_a_worker_that_is_killed_is_replaced(rolecall):
    process = start_extracting(rolecall, [slow_rtf("Ada"), rtf("Bea")])
    worker, fork = paused_conversion(process, "Ada")
    os.kill(worker, signal.SIGKILL)
    with suppress(ProcessLookupError):
        os.kill(fork, signal.SIGCONT)
    assert failures(process) == ["parser_crashed", None]


def test_nothing_of_one_file_is_left_for_the_next(rolecall):
    process = start_extracting(rolecall, [rtf("Quillfeather"), slow_rtf("Wrenshaw")])
    worker, fork = paused_conversion(process, "Wrenshaw")
    try:
        assert remembers(fork, "Wrenshaw")
        assert not remembers(fork, "Quillfeather") and not remembers(worker, "Quillfeather")
        [own_folder] = (rolecall.workspace / "scratch").iterdir()
        assert Path(f"/proc/{fork}/cwd").samefile(own_folder)
        assert not any(b"Quillfeather" in file.read_bytes() for file in own_folder.rglob("*") if file.is_file())
        # A fork gets no thread, and shares each file that its parent has open.
        assert len(list(Path(f"/proc/{worker}/task").iterdir())) == 1
        assert not [file.readlink() for file in Path(f"/proc/{worker}/fd").iterdir()
                    if file.is_file() and file.lstat().st_mode & 0o200]
    finally:
        os.kill(fork, signal.SIGKILL)
    assert failures(process) == [None, "parser_crashed"]


def test_workers_have_no_keys_die_with_their_parent_and_are_swept_after(rolecall):
    process = start_extracting(rolecall, [slow_rtf("Ada")], env={"ANTHROPIC_API_KEY": "dummy-key"})
    _, fork = paused_conversion(process, "Ada")
    assert b"dummy-key" not in Path(f"/proc/{fork}/environ").read_bytes()
    workers = descendants(process.pid)
    process.kill()
    process.communicate()
    wait_for(lambda: not any(map(is_running, workers)))
    assert list((rolecall.workspace / "scratch").iterdir())
    parse(rolecall, "Ada")
    assert not list((rolecall.workspace / "scratch").iterdir())


def test_libreoffice_works_in_a_workspace_of_any_name(rolecall):
    done = rolecall("--workspace", "Zoë's 100%20 #1", "parse", rolecall.write("cv.rtf", rtf("Ada")))
    assert done.stdout == "1| Ada\n"


def test_without_libreoffice_the_message_names_the_package(rolecall):
    done = rolecall("parse", rolecall.write("cv.rtf", rtf("Ada")), env={"PATH": "/nowhere"}, status=1)
    assert "libreoffice-writer" in done.stderr


def test_a_libreoffice_that_does_not_start_is_named(rolecall):
    folder = rolecall.write("office/program/soffice", "").parent
    rolecall.write("office/program/libswlo.so", "")
    done = rolecall("parse", rolecall.write("cv.rtf", rtf("Ada")), env={"PATH": str(folder)}, status=1)
    assert "LibreOffice does not start" in done.stderr


def test_a_libreoffice_that_did_not_start_is_tried_again(rolecall):
    launcher = rolecall.write("office/program/soffice", "")
    rolecall.write("office/program/libswlo.so", "")
    inbox = rolecall.write("inbox/ada.rtf", rtf("Ada")).parent
    with rolecall.start("extract", "--watch", "--jobs", 1, inbox, stdout=subprocess.PIPE, text=True,
                        env={"PATH": str(launcher.parent)}) as process:
        try:
            assert json.loads(process.stdout.readline())["flags"][0]["code"] == "missing_program"
            launcher.unlink()
            launcher.symlink_to(shutil.which("soffice"))
            rolecall.write("inbox/bea.rtf", rtf("Bea"))
            assert json.loads(process.stdout.readline())["status"] != "failed"
        finally:
            process.terminate()
