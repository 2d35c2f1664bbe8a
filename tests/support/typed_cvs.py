"""Small plain-text CVs, and ways to look at what a run made of them."""

import sqlite3
from contextlib import closing


def typed_cv(name="Maya Okafor", email=None, dates="Mar 2019 - Feb 2022"):
    email = email or name.lower().replace(" ", ".") + "@example.com"
    return f"""{name}
{email} | +44 7700 900123

Experience

Data Engineer, Northgate Bank
Mar 2022 - Present
- Built the nightly loads.

Data Analyst, Larkspur Dental
{dates}
- Reported on appointments.

Skills
Python, SQL
"""


def doubtful_cv(name):
    """It goes to review, as a role ends before it starts."""
    return typed_cv(name, dates="Mar 2021 - Feb 2019")


def write_many(rolecall, count):
    for number in range(count):
        rolecall.write(f"cvs/{number:04}.txt", typed_cv(email=f"person{number}@example.com"))


def query(rolecall, sql):
    with closing(sqlite3.connect(rolecall.workspace / "records.db")) as database, database:
        return database.execute(sql).fetchall()


def paths(records):
    return [record["source"]["path"] for record in records]


def causes(record):
    return [flag["code"] for flag in record["flags"] if flag["severity"] != "note"]


def without_runs(records):
    return [record | {"run": None} for record in records]
