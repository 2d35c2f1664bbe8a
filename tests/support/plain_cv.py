"""A fictional CV in a form so regular that a few lines can play a model that reads it rightly."""

from messages_rules import Json
from messages_server import Turn, three_turns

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
