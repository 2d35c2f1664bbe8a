"""The tutorial's commands, run in order from an installed tree, print what the page shows."""

import re
import subprocess
from pathlib import Path

import pytest

from browser import play
from postgres_server import PASSWORD, PostgresServer
from program import BINARY, ROOT, Rolecall, run_on_terminal
from serving import Server

STEP = re.compile(r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.M | re.S)
PROGRESS_BAR = re.compile(r"[^\n]*\r\x1b\[K")
TIME_OR_SERVER = re.compile(r"(?<=files in )[^:]+|(?<=Exported to postgresql:)\S+(?=/hr)")


def comparable(text: str) -> str:
    return TIME_OR_SERVER.sub("*", "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines()))


def shows(page: str, printed: str) -> bool:
    """A line of three dots on the page stands for any lines."""
    pattern = "(?:.*\n)*?".join(map(re.escape, re.split(r"^\.\.\.\n", comparable(page), flags=re.M)))
    return re.fullmatch(pattern, comparable(printed)) is not None


@pytest.mark.parametrize("page, is_shown", [("a\nb\nc\n", True), ("...\nb\n...\n", True), ("a\n...\n", True),
                                            ("a\nc\n", False), ("a\nb\n", False), ("c\n...\na\n", False), ("", False)])
def test_the_page_may_leave_lines_out_only_where_it_says_so(page: str, is_shown: bool) -> None:
    assert shows(page, "a\nb\nc\n") == is_shown


def test_the_tutorial_goes_as_it_is_written(tmp_path: Path, postgres: PostgresServer) -> None:
    prefix, last_folder = tmp_path / "usr", tmp_path / "last-folder"
    subprocess.run(["cmake", "--install", BINARY.parent, "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
    env = Rolecall(tmp_path).env | {
        "PATH": f"{prefix}/bin:/usr/bin:/bin", "ROLECALL_WORKSPACE": ".rolecall", "NO_COLOR": "1", "PAGER": "cat",
        "PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "postgres", "PGPASSWORD": PASSWORD}
    page = (ROOT / "docs/tutorial.md").read_text()
    steps = STEP.findall(page)
    assert len(steps) > 10 and sum(bool(shown) for _, shown in steps) == page.count("```text")
    folder = tmp_path
    for commands, shown in steps:
        if commands.startswith("sudo "):  # It sets up PostgreSQL, which the tests have.
            continue
        if commands == "rolecall serve\n":
            server = Server(Rolecall(folder))
            try:
                play(server, "tutorial.js", "correct")
            finally:
                server.stop()
            continue
        script = commands.replace("/usr/share/", f"{prefix}/share/") + f"pwd > {last_folder}"
        done = run_on_terminal(["bash", "-ec", script], 100, env=env, cwd=folder, stdin=subprocess.DEVNULL)
        printed = PROGRESS_BAR.sub("", done.stdout.replace("\r\n", "\n"))
        assert done.returncode == 0 and shows(shown, printed), f"{commands}\nprinted:\n{printed}"
        folder = Path(last_folder.read_text().strip())
    assert (folder / "shortlist.xlsx").exists()
