import hashlib
import os
import shutil
import zipfile

import docx
import pytest

from cvs import as_zip, cv_text, write_many
from results import causes, paths, query


def test_a_folder_gives_one_line_a_file_in_path_order_and_counts_what_it_skips(rolecall):
    for name in ["cvs/b.txt", "cvs/a/z.txt", "cvs/a.txt", "cvs/.git/x.txt", "cvs/~$b.docx", "cvs/._b.txt",
                 "cvs/.DS_Store", "cvs/labels.JSON", "cvs/.~lock.b.odt#"]:
        rolecall.write(name, cv_text() + name)
    rolecall.write("cvs/state/left.txt", cv_text())
    done = rolecall("extract", "cvs", "cvs/a", "./cvs/b.txt", "cvs/~$b.docx", "--workspace", "cvs/state", "--quiet")
    assert "3 files" in done.stderr and done.stdout == ""
    assert "._ file 1, .json 1, hidden file 1, hidden folder 1, lock file 3" in done.stderr
    records = rolecall.extract("cvs", "--workspace", "cvs/state")
    assert paths(records) == ["cvs/a.txt", "cvs/a/z.txt", "cvs/b.txt"]
    assert records[0]["id"] == hashlib.sha256((rolecall.folder / "cvs/a.txt").read_bytes()).hexdigest()


def test_odd_names_links_and_pipes_neither_hang_nor_vanish(rolecall):
    for name in ["new\nline.txt", "-rf.txt", os.fsdecode(b"caf\xe9.txt"), os.fsdecode(b"caf\xe8.txt"), "real/cv.txt"]:
        rolecall.write(f"cvs/{name}", cv_text() + ascii(name))
    folder = rolecall.folder / "cvs"
    (folder / "loop").symlink_to(folder)
    (folder / "alias").symlink_to("real")
    (folder / "self.pdf").symlink_to("self.pdf")
    (folder / "dangling.pdf").symlink_to("nowhere")
    os.mkfifo(folder / "pipe.zip")
    with open(folder / "huge.pdf", "wb") as huge:
        huge.truncate(10 ** 10)
    records = rolecall.extract("cvs", status=1)
    assert [(record["source"]["path"][4:], causes(record)) for record in records] == [
        ("-rf.txt", []), ("caf\ufffd.txt", []), ("caf\ufffd.txt", []), ("dangling.pdf", ["unreadable_file"]),
        ("huge.pdf", ["too_large"]), ("new\nline.txt", []), ("pipe.zip", ["unreadable_file"]), ("real/cv.txt", []),
        ("self.pdf", ["unreadable_file"])]
    assert len({record["id"] for record in records}) == len(records)


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_an_archive_is_read_like_a_folder_and_never_unpacked(rolecall):
    with zipfile.ZipFile(rolecall.folder / "spring.ZIP", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, name in enumerate(["cvs/", "cvs/Zoë.txt", "twice.txt", "twice.txt", "../up.txt", "list.csv",
                                       "__MACOSX/cvs/._Zoë.txt", ".trash/old.txt"]):
            archive.writestr(name, cv_text(email=f"{number}@example.com"))
        archive.writestr("bomb.txt", b" " * 50_000_001)
    records = rolecall.extract("spring.ZIP", status=1)
    assert [(record["source"]["path"], record["person"]["email"] or causes(record)) for record in records] == [
        ("spring.ZIP/../up.txt", "4@example.com"), ("spring.ZIP/bomb.txt", ["too_large"]),
        ("spring.ZIP/cvs/Zoë.txt", "1@example.com"), ("spring.ZIP/twice.txt", "2@example.com"),
        ("spring.ZIP/twice.txt", "3@example.com")]
    assert sorted(os.listdir(rolecall.folder)) == [".rolecall", "spring.ZIP"]


@pytest.mark.parametrize("page, name", [
    ("cp850", "Müller, Jörg"), ("cp850", "João Conceição"), ("cp866", "Иванов"), ("cp866", "Резюме Петрова CV"),
    ("cp932", "職務経歴表"), ("cp932", "山田さくら"), ("gbk", "张伟简历"), ("cp949", "김민수 이력서"), ("cp950", "許功蓋履歷"),
])
def test_names_in_a_windows_code_page_are_decoded(rolecall, page, name):
    written = name.encode(page)
    stand_in = "x" * len(written)
    rolecall.write("cvs.zip", as_zip({f"{stand_in}.txt": cv_text()}).replace(stand_in.encode(), written))
    assert paths(rolecall.extract("cvs.zip")) == [f"cvs.zip/{name}.txt"]


def test_a_broken_archive_is_reported_and_a_word_file_named_zip_is_read(rolecall):
    with zipfile.ZipFile(rolecall.folder / "flipped.zip", "w") as archive:
        archive.writestr("a.txt", cv_text("Ann Lee"))
        archive.writestr("b.txt", cv_text("Bob Ray"))
    whole = (rolecall.folder / "flipped.zip").read_bytes()
    rolecall.write("flipped.zip", whole.replace(b"Ann Lee", b"Ann Lea"))
    rolecall.write("cut.zip", whole[:300])
    word = docx.Document()
    for line in cv_text().split("\n"):
        word.add_paragraph(line)
    word.save(rolecall.folder / "word.zip")
    assert [(record["source"]["path"], causes(record)) for record in rolecall.extract(".", status=1)] == [
        ("./cut.zip", ["damaged_file"]), ("./flipped.zip/a.txt", ["damaged_file"]), ("./flipped.zip/b.txt", []),
        ("./word.zip", [])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_missing_file_in_a_list_fails_alone(rolecall, encoding):
    rolecall.write("Zoë b.txt", cv_text())
    rolecall.write("list.txt", '"Zoë b.txt"\r\n\r\ngone.pdf\r\n'.encode(encoding))
    records = rolecall.extract("--files-from", "list.txt", status=1)
    assert [causes(record) for record in records] == [[], ["unreadable_file"]]
    assert paths(rolecall.extract("--files-from", "-", stdin="Zoë b.txt\n")) == ["Zoë b.txt"]


@pytest.mark.parametrize("arguments, cause", [
    ([], "name the CVs"), (["typo"], '"typo"'), ([".", "--shard", "0/2"], "K from 1"),
    ([".", "--as-of", "31/12/2026"], "--as-of"), ([".", "--jobs", "0"], "--jobs"),
    ([".", "--as-of", "2026-03"], "--as-of"), ([".", "--workspace", "."], "is the workspace"),
    (["--files-from", "typo"], "typo")])
def test_bad_usage_names_its_cause(rolecall, arguments, cause):
    assert cause in rolecall("extract", *arguments, status=2).stderr


def test_shards_split_the_files_alike_wherever_the_folder_lies(rolecall):
    write_many(rolecall, 12)
    shutil.copytree(rolecall.folder / "cvs", rolecall.folder / "mount")
    shards = [rolecall.extract(folder, "--shard", f"{number}/2") for number, folder in [(1, "cvs"), (2, "mount")]]
    assert all(shards)
    assert sorted(os.path.basename(path) for path in paths(shards[0] + shards[1])) == sorted(
        os.listdir(rolecall.folder / "cvs"))


def test_a_sample_is_not_read_again_and_a_dry_run_reads_nothing(rolecall):
    write_many(rolecall, 6)
    assert len(rolecall.extract("cvs", "--sample", 2)) == 2
    assert "Would read 4 files and keep 2" in rolecall("extract", "cvs", "--dry-run").stdout
    assert query(rolecall, "SELECT count(*) FROM documents") == [(2,)]
    rolecall.extract("cvs")
    assert query(rolecall, "SELECT count(*) FROM runs") == [(6,)]
