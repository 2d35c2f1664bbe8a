"""A model that reads the CVs of cvs.py rightly."""

from cvs import cv_text
from messages_rules import Json
from messages_server import Answer, MessagesServer, Model, Turn, three_turns
from program import Rolecall

HAIKU = "claude-haiku-5-5"
SONNET = "claude-sonnet-5-6"


def roles_in(lines: dict[int, str]) -> list[Json]:
    roles = []
    for number, line in lines.items():
        if line.count(" | ") == 2:
            title, employer, dates = line.split(" | ")
            start, _, end = dates.partition(" - ")
            roles.append({"first_line": number, "last_line": number + 1, "employer": employer, "title": title,
                          "start": start, "end": end})
    return roles


def reading_of(text: str) -> Json:
    """The input of submit_record."""
    lines = dict(enumerate(filter(None, text.split("\n")), 1))
    number_of = {line: number for number, line in lines.items()}
    email, phone = lines[2].split(" | ")
    course = number_of["EDUCATION"] + 1
    degree, institution, _ = lines[course].split(", ")
    return {"is_cv": True, "person": {"name": lines[1], "email": email, "phone": phone, "links": [lines[3]]},
            "roles": roles_in(lines), "skills": lines[number_of["SKILLS"] + 1].split(", "),
            "education": [{"institution": institution, "degree": degree, "dates_line": course}]}


def submission(turn: Turn) -> Json:
    return reading_of("\n".join(turn.lines.values()))


def excerpt_reading(turn: Turn) -> Json:
    email, _, phone = turn.lines.get(2, "").partition(" | ")
    return {"person": {"name": turn.lines.get(1, ""), "email": email, "phone": phone}, "roles": roles_in(turn.lines)}


honest = three_turns(submission, excerpt_reading)


def after_the_cv(*mishaps: Answer) -> Model:
    """An honest model, but for its first answers once it has the CV."""
    waiting = list(mishaps)
    return lambda turn: waiting.pop(0) if turn.cv and waiting else honest(turn)


def read_one(rolecall: Rolecall, server: MessagesServer, *options: str, model: str = "claude",
             env: dict[str, str] | None = None) -> Json:
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text()), "--model", model, *options,
                                env=server.env | (env or {}))
    return dict(record)


def haiku_bill(server: MessagesServer) -> float:
    """In dollars, at the list price."""
    prices = {"input_tokens": 0.1, "output_tokens": 0.5, "cache_read_input_tokens": 0.01,
              "ephemeral_5m_input_tokens": 0.125, "ephemeral_1h_input_tokens": 0.2}
    counts = [message["usage"] | message["usage"]["cache_creation"] for message in server.billed]
    return float(sum(price * count.get(kind, 0) for count in counts for kind, price in prices.items()) / 1e6)
