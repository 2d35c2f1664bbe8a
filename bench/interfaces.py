#!/usr/bin/python3
"""Times every command, API operation and MCP tool on a small workspace and on a large one.

The corpus is marked-up CVs. The small workspace holds the first few, and the large one copies of them all, so that
every word is in hundreds of records. Each run works on copies of the two, and fails if a call has no row.
"""

import io
import json
import re
import shutil
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from batch_runs import Measure, argument_parser, extract_command, peak_mb, records_of, write_distinct
from interface_clients import Api, Mcp, Session, cpu_seconds, running
from twins import read_twins, write_labelled, write_word_file
from workspaces import copy_workspace, in_format_1, multiply, opened

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests/support"))
from postgres_server import PostgresServer  # noqa: E402

SMALL = 20
PDF = ROOT / "examples/okafor.pdf"
JOBS = sorted((ROOT / "bench/jobs/tuning").glob("*.txt"))[:3]
QUERIES = ["nurse", "manager", '"software engineer"', "employer:bank", ".NET", "skill:excel>=3 degree:bachelor",
           "title:engineer (python OR java) NOT place:london", "senior accou"]
FORMATS = ["jsonl", "csv", "xlsx", "json-resume"]
KINDS = ["organisations", "titles", "skills"]


@dataclass
class Bench(Session):
    """With the CVs, and a folder for the files of this workspace's calls."""

    cvs: Path = Path()
    scratch: Path = Path()

    def first(self, sql: str) -> str:
        with opened(self.workspace) as database:
            return str(database.execute(sql).fetchone()[0])

    def record(self, standing: str, column: str = "id") -> str:
        return self.first(f"SELECT {column} FROM records JOIN documents ON key = document JOIN people USING (document) "
                          f"WHERE standing = '{standing}' AND email IS NOT NULL ORDER BY key")

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name


def time_reading(bench: Bench) -> None:
    for typed in ["--version", "completion bash", "doctor"]:
        bench.command(typed)
    for typed in ["parse", "explain"]:
        bench.command(typed, PDF, case="one PDF")
    bench.command("extract", PDF, case="one PDF", once=True)
    folder = write_distinct(sorted(bench.cvs.iterdir())[:100], 100, bench.scratch / "new")
    bench.command("extract", folder, case="100 Word files", once=True)
    bench.command("extract", folder, case="the same again")
    bench.command("eval", bench.cvs.parent / "labelled", case=f"{SMALL} CVs", once=True)


def time_search(bench: Bench) -> None:
    for query in QUERIES:
        bench.command("search", query, case=query)
    for job in JOBS:
        bench.command("match --all", job, case=job.stem)


def time_review(bench: Bench) -> None:
    waiting = bench.record("needs_review")
    bench.command("review list")
    bench.command("review list --flag no_name")
    for step in ["accept", "reopen", "reject", "undo"]:
        bench.command(f"review {step}", waiting, once=True)
    bench.command("audit --new", once=True)
    bench.command("audit")
    bench.command("token add", "Ana", once=True)
    bench.command("token list")
    bench.command("token revoke", "Ana", once=True)


def time_traces(bench: Bench) -> None:
    bench.run("extract", PDF, "--force")
    for typed in ["trace show", "trace export --format otlp", "trace replay"]:
        bench.command(typed, PDF)
    bench.command("trace diff", bench.record("accepted"), bench.record("needs_review"))
    bench.command("trace list")
    bench.command("trace list --limit 20")


def time_exports(bench: Bench) -> None:
    output = bench.scratch / "export"
    bench.command("export", bench.record("accepted"), case="one record")
    bench.command("export --since", bench.first("SELECT max(at) FROM changes"), case="the last change")
    bench.command("export --subject", bench.record("accepted", "email"))
    for name in FORMATS:
        bench.command(f"export --format {name}", "--output", output)
    output.unlink()
    with PostgresServer() as server:
        for case in ["PostgreSQL", "the same again"]:
            bench.command("export --to", server.database.url, case=case, once=True)


def time_curation(bench: Bench) -> None:
    sheet = bench.scratch / "sheet.xlsx"
    bench.command("ref stats")
    bench.command("ref lookup titles", "Sr. Data Engineer")
    bench.command("ref coverage")
    bench.command("ref unmatched organisations --output", sheet)
    bench.command("ref accept organisations --matched-by typo --dry-run")
    bench.command("ref add organisations", "C-1", "Ravensworth Consulting", once=True)
    bench.command("ref alias organisations", "C-1", "Ravensworth", once=True)
    bench.command("ref never organisations", "C-1", "Ravensworth Dental", once=True)
    bench.command("ref ignore organisations", "Various clients", once=True)
    bench.command("ref export --output", sheet)
    bench.command("ref apply", sheet)
    bench.command("relink", case="after those four rules", once=True)
    with opened(bench.workspace) as database:
        names = database.execute("SELECT DISTINCT name FROM skills WHERE document < 1000 AND instr(name, '\"') = 0")
        rows = "".join(f'S-{number},"{name}"\n' for number, (name,) in enumerate(names))
    bench.command("ref import skills", bench.write("skills.csv", "id,name\n" + rows), case="all that the CVs list",
                  once=True)
    bench.command("relink", case="after that import", once=True)
    bench.command("relink", case="with nothing to do")


def time_erasure(bench: Bench) -> None:
    email = bench.record("accepted", "email")
    bench.command("forget --dry-run --email", email)
    bench.command("forget", bench.record("accepted"), case="one record", once=True)


def time_migration(bench: Bench) -> None:
    older = in_format_1(bench.workspace, bench.scratch / "format-1")
    bench.command("token list", "--workspace", older, case="as the first command on format 1", once=True)
    shutil.rmtree(older)


def text_files(api: Api, count: int) -> bytes:
    """A zip of CVs that are read so fast that the store is written to all the time."""
    texts = ["\n".join(line["text"] for line in api.send("GET", f"/api/records/{row['id']}/text")["lines"])
             for row in api.send("GET", f"/api/records?order=oldest&limit={SMALL}")["records"]]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}.txt", f"{texts[number % len(texts)]}\n\nCopy {number}")
    return packed.getvalue()


def time_api_lists(api: Api) -> None:
    for path in ["caller", "openapi.json", "overview", "queue", "runs", "records", "uploads", "uploads/files"]:
        api.call(f"GET /api/{path}")
    api.call("GET /api/records", "standing=needs_review&flag=no_phone&count_flags=true")
    api.call("GET /api/records", "q=manager&order=best&count_flags=true")
    for query in QUERIES:
        api.call("GET /api/search", f"q={query}")
    requirements = api.call("POST /api/requirements", body=JOBS[0].read_bytes())
    api.call("POST /api/match", "all=true", requirements)
    api.call("GET /api/exports/{format}", case="as CSV", format="csv")


def time_api_record(api: Api, record: str, other_trace: str) -> None:
    view = api.call("GET /api/records/{id}", id=record)
    for part in ["text", "words", "original", "pages/{page}"]:
        api.call("GET /api/records/{id}/" + part, id=record, page=1)
    trace = view["record"]["run"]["trace_id"]
    api.call("GET /api/traces/{trace}", trace=trace)
    api.call("GET /api/traces/{trace}/against/{other}", trace=trace, other=other_trace)
    for step in ["review", "reopen", "undo"]:
        body = {"revision": view["revision"]} | ({"decision": "reject"} if step == "review" else {})
        view = api.call("POST /api/records/{id}/" + step, body=body, once=True, id=record)
    api.call("POST /api/audit", body={"sample": 400, "seed": 1, "new": True}, once=True)
    sampled = api.call("GET /api/audit")["audit"]["waiting"][0]["id"]
    api.call("POST /api/records/{id}/check", body={"verdict": "right"}, id=sampled)


def time_api_curation(api: Api) -> None:
    for kind in KINDS:
        api.call("GET /api/unmatched", f"kind={kind}&limit=25")
    api.call("GET /api/linked", "q=o&limit=25")
    api.call("GET /api/curation")
    entry = api.call("GET /api/reference/{kind}", "q=no", kind="organisations")["candidates"][0]["id"]
    name = api.send("GET", "/api/unmatched?limit=1")["employers"][0]["name"]
    api.call("POST /api/unmatched", body={"links": [{"name": name, "id": entry}]}, case="the commonest employer",
             once=True)


def time_api(bench: Bench) -> None:
    began = time.perf_counter()
    with running(bench, "serve", "--port", "0") as process:
        api = Api(bench, process)
        api.send("GET", "/api/records")
        started = Measure(time.perf_counter() - began, cpu_seconds(process.pid), 0)
        for kind in KINDS:  # Waits for the counts that the server makes as it starts.
            api.send("GET", f"/api/unmatched?kind={kind}&limit=1")
        time_api_lists(api)
        upload = api.call("POST /api/uploads", "name=cv.pdf&wait=30", PDF.read_bytes() + b"\n%", once=True)
        time_api_record(api, upload["files"][0]["id"], bench.record("accepted", "trace_id"))
        time_api_curation(api)
        api.send("POST", "/api/uploads?name=more.zip", text_files(api, 400))
        api.call("GET /api/records", case="while an upload is extracted")
        progress = api.send("GET", "/api/uploads")
        if progress["done"] == progress["total"]:
            raise SystemExit("The upload was extracted before the list was timed.")
        bench.rows["`serve` to its first list"] = Measure(started.wall, started.cpu, peak_mb(process.pid))


def time_mcp(bench: Bench) -> None:
    began = time.perf_counter()
    with running(bench, "mcp", "--records") as process:
        mcp = Mcp(bench, process)
        mcp.ask("server/discover")
        started = Measure(time.perf_counter() - began, cpu_seconds(process.pid), 0)
        mcp.call("lookup_organisation", names=["Northgate Bank"])
        mcp.call("lookup_title", titles=["Sr. Data Engineer"])
        mcp.call("lookup_skill", names=["Postgres"])
        mcp.call("search", query="title:engineer skill:python")
        mcp.call("match", job=JOBS[0].read_text())
        for tool in ["get_record", "get_trace"]:
            mcp.call(tool, id=bench.record("accepted"))
        bench.rows["`mcp` to its first answer"] = Measure(started.wall, started.cpu, peak_mb(process.pid))


# Those that leave the records' links stale come after those that would have to relink them.
PARTS: dict[str, Callable[[Bench], None]] = {
    "reading": time_reading, "search": time_search, "review": time_review, "traces": time_traces,
    "exports": time_exports, "mcp": time_mcp, "api": time_api, "curation": time_curation, "erasure": time_erasure,
    "migration": time_migration}


def commands_in(bench: Bench, group: str = "") -> list[str]:
    """Those without subcommands, as the help lists them."""
    listed = re.search(r"^Commands:\n((?:  .*\n)+)", bench.output(*group.split(), "--help"), re.MULTILINE)
    names = re.findall(r"^  (\S+)", listed[1], re.MULTILINE) if listed else []
    return [command for name in names for command in commands_in(bench, f"{group} {name}".strip())] or [group]


def untimed_calls(bench: Bench) -> list[str]:
    paths = json.loads((ROOT / "web/pages/openapi.json").read_text())["paths"]
    calls = [f"{method.upper()} {path}" for path in paths for method in paths[path] if method != "parameters"]
    with running(bench, "mcp", "--records") as process:
        calls += [f"MCP {tool['name']}" for tool in Mcp(bench, process).ask("tools/list")["tools"]]
    return [call for call in calls + commands_in(bench)
            if not any(re.match(f"`{re.escape(call)}[` ?]", label) for label in bench.rows)]


def build_workspaces(rolecall: Path, corpus: Path, folder: Path, records: int) -> None:
    twins = read_twins(corpus)
    write_labelled(twins[:SMALL], folder / "labelled")
    (folder / "cvs").mkdir()
    files = [write_word_file(twin, folder / "cvs") for twin in twins]
    records_of(extract_command(rolecall, files[:SMALL], folder / "small"))
    records_of(extract_command(rolecall, files[:records], folder / "unfinished"))
    multiply(folder / "unfinished", records)
    (folder / "unfinished").rename(folder / "large")


def timed_rows(rolecall: Path, kept: Path, size: str, parts: list[str]) -> dict[str, Measure]:
    # The copies' own names have no links yet, and another build may match names otherwise.
    Session(rolecall, kept / size).run("relink")
    with tempfile.TemporaryDirectory(dir=kept) as name:
        scratch = Path(name)
        bench = Bench(rolecall, copy_workspace(kept / size, scratch / "workspace"), {}, kept / "cvs", scratch)
        for part in filter(parts.__contains__, PARTS):
            print(f"{size}: {part}", file=sys.stderr)
            PARTS[part](bench)
        if set(parts) == set(PARTS) and (missing := untimed_calls(bench)):
            raise SystemExit(f"Nothing times {', '.join(missing)}.")
        return bench.rows


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms"


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000, help="in the large workspace, when it is built")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="builds the workspaces there, or takes them again")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        kept = (options.keep or Path(temporary)).resolve()
        if not (kept / "large").exists():
            # A command's peak memory is never told as less than that of the process which started it.
            with ProcessPoolExecutor(1) as apart:
                apart.submit(build_workspaces, options.rolecall, options.corpus, kept, options.records).result()
        with opened(kept / "large") as database:
            (records,) = database.execute("SELECT count(*) FROM records").fetchone()
        small, large = (timed_rows(options.rolecall, kept, size, options.only) for size in ("small", "large"))
    print(f"| Call | {SMALL} records | {records:,} records | Its CPU | Peak memory |\n|---|--:|--:|--:|--:|")
    for label, run in large.items():
        print(f"| {label} | {duration(small[label].wall)} | {duration(run.wall)} | {duration(run.cpu)} |",
              f"{run.peak_mb:.0f} MB |" if run.peak_mb else "|")


if __name__ == "__main__":
    main()
