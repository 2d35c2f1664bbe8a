import json
import re
import signal
import subprocess

import pytest

from cvs import THREE_JOBS, cv_text, doubtful_cv
from program import BINARY, ROOT, json_lines


def test_every_command_has_help_that_fits_the_screen_and_has_examples(rolecall, help_pages):
    assert [name for name, page in help_pages.items() if not re.search(r"^Examples:\n.*rolecall ", page, re.M)] == []
    assert rolecall("help", "trace", "show").stdout == help_pages["trace", "show"]
    assert "One of jsonl, csv, xlsx or json-resume" in " ".join(help_pages["export",].split())
    narrow = rolecall.on_terminal("extract", "--help", columns=72).partition("Examples:")[0]
    assert max(map(len, narrow.splitlines())) < 72
    assert re.fullmatch(r"rolecall \d+\.\d+\.\d+\n", rolecall("--version").stdout)
    assert "Commands:" in rolecall(status=2).stderr


@pytest.mark.parametrize("line, said", [
    ("extarct cvs", 'there is no command "extarct". Did you mean extract?\nSee `rolecall --help`.'),
    ("ref imprt titles", 'there is no command "ref imprt". Did you mean import?\nSee `rolecall ref --help`.'),
    ("cv.pdf", 'there is no command "cv.pdf".\n'),
    ("extract . --modle claude", "no option --modle here. Did you mean --model?\nSee `rolecall extract --help`."),
    ("export --too=postgresql://a:SECRET@b", "there is no option --too here. Did you mean --to?"),
    ("parse --plian", "Did you mean --plain?"),
    ("parse", "FILE is required."),
    ("parse --plain --json cv.pdf", "--plain does not go with --json"),
    ("ref lookup organisations Deutsche Bahn", '"Bahn" is one argument too many. Put quotes'),
    ("ref lookup organizations", 'titles or skills, not "organizations". Did you mean organisations?'),
    ("export --format CSV", "Did you mean csv?"),
    ("extract . --jobs", "--jobs needs a value."),
    ("extract . --jobs none", '--jobs takes a whole number from 1 to 256, not "none".'),
    ("extract . --jobs 257", "from 1 to 256"),
    ("extract . --concurrency 10001", "from 1 to 10000"),
    ("extract . --workspace --dry-run", "--workspace needs a value before --dry-run."),
    ("extract . --force=false", "--force takes no value."),
    ("forget --email a@example.com --email b@example.com", "--email can be given only once."),
    ("trace list --min-cost much", "--min-cost takes an amount"),
    ("trace replay --afresh --all 3f9c", "ID does not go with --all"),
])
def test_a_mistake_is_named_with_its_remedy_and_nothing_is_done(rolecall, line, said):
    done = rolecall(*line.split(), status=2)
    assert done.stderr.startswith("rolecall: ") and said in done.stderr
    assert done.stdout == "" and list(rolecall.folder.iterdir()) == []


def test_arguments_are_taken_as_typed(rolecall):
    names = ["-cv.txt", "[a,b]", "export"]
    for name in names:
        rolecall.write(name, cv_text())
    assert [record["source"]["path"] for record in rolecall.extract(names[1], names[2], "--", names[0])] == names
    assert json.loads(rolecall("ref", "lookup", "titles", "import").stdout)["query"] == "import"


def test_a_mistyped_workspace_neither_empties_an_export_nor_denies_holding_a_person(rolecall):
    last = rolecall.write("cvs/roles.csv", "the last export")
    for line in ("export --output cvs/roles.csv", "forget --email maya@example.com --workspace cvs"):
        assert "there is no workspace" in rolecall(*line.split(), status=2).stderr
    assert last.read_text() == "the last export" and list(last.parent.iterdir()) == [last]


def test_an_export_is_never_in_another_format_than_was_meant(rolecall):
    assert "add --format jsonl, csv, xlsx or" in rolecall("export", "--output", "roles.xls", status=2).stderr
    assert "--format csv" in rolecall("export", "--verbatim", status=2).stderr
    rolecall("export", "--output", "roles.ndjson")
    rolecall("export", "--output", "roles.txt", "--format", "csv")


def test_every_list_is_json_lines_in_a_pipe_and_takes_any_of_several_flags(rolecall):
    rolecall.extract(rolecall.write("cv.txt", doubtful_cv()))
    flags = ["--flag", "start_after_end", "--flag", "not_a_cv"]
    for command in (["review", "list", *flags], ["trace", "list", *flags], ["ref", "unmatched"]):
        assert len(json_lines(rolecall(*command).stdout)) > 0
        assert not rolecall.on_terminal(*command).startswith("{")


def test_a_sample_says_of_how_many_and_a_suggested_command_can_be_pasted(rolecall):
    for name in "abc":
        rolecall.write(f"cvs/{name}.txt", cv_text(number=ord(name)))
    said = rolecall("extract", "cvs", "--sample", 2, "--workspace", "Sam's $HOME").stderr
    assert "This was a sample: 2 of 3 files." in said
    [suggested] = re.findall(r"rolecall (export .*)", said)
    subprocess.run(f"'{BINARY}' {suggested}", shell=True, check=True, env=rolecall.env, cwd=rolecall.folder)
    assert "Maya Okafor" in (rolecall.folder / "roles.csv").read_text()


def test_a_narrow_or_dumb_terminal_gets_a_table_that_it_can_show(rolecall):
    cv = rolecall.write("cv.txt", THREE_JOBS).name
    shown = rolecall.on_terminal("extract", cv, columns=64, env={"TERM": "dumb"})
    assert "\x1b" not in shown and re.search(r"present +Senior Accountant +Larch Foods Ltd", shown)
    assert max(map(len, shown.partition("Route")[0].partition("1 file")[0].splitlines())) <= 64


@pytest.mark.parametrize("line", ["--version", "parse cv.txt", "export --format csv", "ref stats",
                                  "ref lookup titles nurse", "relink", "trace show cv.txt"])
def test_a_closed_pipe_is_met_quietly_and_a_full_disk_is_not(rolecall, line):
    rolecall.extract(rolecall.write("cv.txt", THREE_JOBS))
    # Python ignores SIGPIPE, as systemd does.
    piped = rolecall.start(*line.split(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, restore_signals=False)
    piped.stdout.close()
    assert piped.stderr.read() == b"" and piped.wait() in (-signal.SIGPIPE, 0)
    with open("/dev/full", "w") as full:
        stopped = rolecall.start(*line.split(), stdout=full, stderr=subprocess.PIPE)
    assert b"cannot write the output" in stopped.stderr.read() and stopped.wait() == 3


def test_an_installed_tree_works_wherever_it_is_moved(rolecall, tmp_path):
    subprocess.run(["cmake", "--install", BINARY.parent, "--prefix", tmp_path / "here"], check=True)
    (tmp_path / "here").rename(tmp_path / "there")
    done = subprocess.run([tmp_path / "there/bin/rolecall", "extract", ROOT / "examples/okafor.pdf"], env=rolecall.env,
                          cwd=tmp_path, capture_output=True, text=True, check=True)
    assert '"status":"accepted"' in done.stdout
