"""A fictional CV in a form so regular that a few lines can play a model that reads it rightly."""

from messages_rules import Json
from messages_server import Answer, MessagesServer, Model, Turn, three_turns
from program import Rolecall, json_lines

HAIKU = "claude-haiku-5-5"
SONNET = "claude-sonnet-5-6"

TEXT = """Maya Okafor
maya.okafor@example.com | +44 113 496 0123 | linkedin.com/in/maya-okafor

EXPERIENCE

Senior Data Engineer | Northgate Bank | Apr 2022 - Present
• Moved {number} nightly jobs to one scheduler.

Data Analyst | Harbour Freight Lines | 2018 - 2021
• Built the weekly report on late containers.

EDUCATION

BSc Mathematics, University of Leeds, 2014 - 2017

SKILLS

Python, SQL
"""


def text(number: int = 0) -> str:
    return TEXT.format(number=number + 2)


def submission(turn: Turn) -> Json:
    email, phone, link = turn.lines[2].split(" | ")
    roles = []
    for number, line in turn.lines.items():
        if number > 2 and line.count(" | ") == 2:
            title, employer, dates = line.split(" | ")
            start, end = dates.split(" - ")
            roles.append({"first_line": number, "last_line": number + 1, "employer": employer, "title": title,
                          "start": start, "end": end})
    return {"is_cv": True, "person": {"name": turn.lines[1], "email": email, "phone": phone, "links": [link]},
            "roles": roles, "skills": ["Python", "SQL"],
            "education": [{"institution": "University of Leeds", "degree": "BSc Mathematics",
                           "dates_line": turn.line_of("BSc")}]}


honest = three_turns(submission)


def after_the_cv(*mishaps: Answer) -> Model:
    """An honest model, but for its first answers once it has the CV."""
    waiting = list(mishaps)
    return lambda turn: waiting.pop(0) if turn.cv and waiting else honest(turn)


def write_many(rolecall: Rolecall, count: int) -> str:
    for number in range(count):
        rolecall.write(f"cvs/{number:04}.txt", text(number))
    return "cvs"


def read_one(rolecall: Rolecall, server: MessagesServer, *options: str, model: str = "claude",
             env: dict[str, str] | None = None) -> Json:
    [record] = rolecall.extract(rolecall.write("cv.txt", text()), "--model", model, *options,
                                env=server.env | (env or {}))
    return dict(record)


def events(rolecall: Rolecall, record: Json, kind: str) -> list[Json]:
    [trace] = rolecall.workspace.glob(f"traces/*/{record['run']['trace_id']}.*")
    return [event for event in json_lines(trace.read_text()) if event["type"] == kind]


def workspace_holds(rolecall: Rolecall, words: str) -> bool:
    return any(words.encode() in path.read_bytes() for path in rolecall.workspace.rglob("*") if path.is_file())


def haiku_bill(server: MessagesServer) -> float:
    """In dollars, at the list price."""
    prices = {"input_tokens": 0.1, "output_tokens": 0.5, "cache_read_input_tokens": 0.01,
              "ephemeral_5m_input_tokens": 0.125, "ephemeral_1h_input_tokens": 0.2}
    counts = [message["usage"] | message["usage"]["cache_creation"] for message in server.billed]
    return float(sum(price * count.get(kind, 0) for count in counts for kind, price in prices.items()) / 1e6)
