"""The built-in reader, through the program: its accuracy, its explanations and what it holds back."""

import json
import subprocess
import sys

import pytest

from cvs import Job, cv_text
from program import ROOT, json_lines

CORPUS = ROOT / "reader/corpus"


def figures(rolecall, folder):
    return json.loads(rolecall("eval", folder, "--json").stdout)["ALL"]


def test_accuracy_on_the_test_twins_has_not_fallen(rolecall):
    """Only the totals may be looked at. The floors are a refit's usual noise below the published figures."""
    subprocess.run([sys.executable, ROOT / "bench/twins.py", CORPUS / "twins/test", rolecall.folder / "twins"],
                   check=True)
    found = figures(rolecall, "twins")
    assert found["documents"] == 100
    assert found["exact_f1"] >= 0.68 and found["close_f1"] >= 0.80
    assert found["contact"] >= 0.94 and found["education_f1"] >= 0.87 and found["skills_f1"] >= 0.75
    assert found["certificates_f1"] >= 0.62 and found["languages_f1"] >= 0.93
    assert found["accepted"] >= 0.14
    assert found["silently_wrong"] * found["accepted"] * 100 < 2.5


def test_no_file_that_was_once_misread_is_wrongly_accepted(rolecall):
    found = figures(rolecall, CORPUS / "faults")
    assert found["silently_wrong"] == 0 and found["all_right"] >= 0.75
    assert found["silently_inexact"] < 0.05


def test_explain_gives_each_choice_its_rival_and_its_features(rolecall):
    rolecall.write("cv.txt", cv_text(jobs=[Job("Buyer, Dairy", "Larch Foods Ltd", "2018 - 2021", "Bought cheese.")]))
    [role] = [entry for entry in json.loads(rolecall("explain", "cv.txt", "--json").stdout)["entries"]
              if entry["is_role"]]
    assert (role["line"], role["dates"], role["employer"]["text"]) == (5, "2018 - 2021", "Larch Foods Ltd")
    assert {role["title"]["text"], role["title"]["rival"]["text"]} == {"Buyer, Dairy", "Buyer"}
    assert role["title"]["probability"] >= role["title"]["rival"]["probability"]
    assert {feature.split(":")[0] for feature in role["employer"]["features"]} == {"tagger", "spans", "links"}
    assert 'employer "Larch Foods Ltd" on line 5' in rolecall("explain", "cv.txt").stdout

    [record] = rolecall.extract("cv.txt")
    trace_id = record["run"]["trace_id"]
    [event] = [event for event in json_lines(rolecall("trace", "show", trace_id, "--json").stdout)
               if event["type"] == "choices"]
    assert [entry["confidence"] for entry in event["entries"] if entry["is_role"]] == [record["roles"][0]["confidence"]]
    assert 'employer "Larch Foods Ltd" on line 5' in rolecall("trace", "show", trace_id).stdout


def test_explain_names_a_file_that_cannot_be_read(rolecall):
    rolecall.write("empty.pdf", b"")
    assert "empty.pdf" in rolecall("explain", "empty.pdf", status=1).stderr


def test_an_unsure_record_names_a_line_and_the_runner_up(rolecall):
    rolecall.write("cv.txt", cv_text(jobs=[Job("Zephyr", "Moonraker | Oxbow", "2018 - 2021", "Kept the books.")]))
    [record] = rolecall.extract("cv.txt")
    assert record["status"] == "needs_review" and record["confidence"] < 0.8
    assert any(flag["message"].startswith("Line 5:") and "could be \"" in flag["message"] for flag in record["flags"])


@pytest.mark.parametrize("employer, dates, rule", [
    ("Fable Books", "June 20XX - May 20XX", "placeholder_date"),
    ("Fable Books", "Mar 2015 - Dec 20018", "broken_dates"),
    ("Fable Books", "Mar 2O15 - Dec 2018", "broken_dates"),
    ("Fable Books", "2012/13 - 2016/17", "broken_dates"),
    ("Hotel Cape May 2016 - 2021", "Leeds", "month_or_name"),
])
def test_dates_that_may_be_misread_hold_a_record_at_any_confidence(rolecall, employer, dates, rule):
    rolecall.write("cv.txt", cv_text(jobs=[Job("Cashier", employer, dates, "Sold books.")]))
    [record] = rolecall.extract("cv.txt", "--min-confidence", "0")
    assert record["status"] == "needs_review" and rule in [flag.get("rule") for flag in record["flags"]]


@pytest.mark.parametrize("title, employer, right", [
    ("Welding Inspector Course", "Northern Skills Centre", []),
    ("Web Developer Nanodegree", "Larch Ltd", []),
    ("Clerk → Buyer", "Larch Ltd", [("Buyer", "Larch Ltd")]),
    ("Accountant", "Ditto", [("Accountant", "Fennick Stores Ltd")]),
])
def test_an_entry_that_only_looks_plain_is_read_right_or_held(rolecall, title, employer, right):
    rolecall.write("cv.txt", cv_text(jobs=[
        Job("Senior Buyer", "Fennick Stores Ltd", "Mar 2021 - Present", "Ran the tender for packaging."),
        Job(title, employer, "Jan 2016 - Feb 2020", "Passed every test.")]))
    [record] = rolecall.extract("cv.txt")
    read = [(role["title"], role["employer"]) for role in record["roles"]]
    assert record["status"] == "needs_review" or read[1:] == right


def test_each_role_under_a_shared_heading_gets_its_own_doubts(rolecall):
    rolecall.write("cv.txt", "Ada Quill\nada@example.com\n\nEXPERIENCE\n\nMoonraker | Oxbow - Zephyr\n"
                             "Senior Buyer, 2018 - 2021\nBuyer, 2015 - 2018\n")
    [record] = rolecall.extract("cv.txt", "--min-confidence", "1")
    assert {flag.get("role") for flag in record["flags"] if flag["rule"] == "unsure_employer"} == {0, 1}


@pytest.mark.parametrize("line, levels", [
    ("Native English, French (B1), German (A2)", ["Native", "B1", "A2"]),
    ("English (native), French, basic German", ["native", None, "basic"]),
    ("Fluent in English and French; learning German", ["Fluent", "Fluent", None]),
    ("English: non-native, French - not fluent, German", ["non-native", "not fluent", None]),
    ("Mother tongue: English. Other languages: French, German", ["Mother tongue", None, None]),
])
def test_a_language_never_takes_its_neighbours_level(rolecall, line, levels):
    [record] = rolecall.extract(rolecall.write("cv.txt", f"{cv_text()}\nLANGUAGES\n{line}\n"))
    expected = dict(zip(["English", "French", "German"], levels))
    read = {language["name"]: language["level"] for language in record["languages"]}
    assert len(read) >= 2 and read.items() <= expected.items()


def test_a_certificate_takes_only_a_date_that_is_plainly_its_own(rolecall):
    lines = ["First Aid at Work, 2019", "CISA (2018), CISM", "Forklift Licence, expires March 2027"]
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text() + "\nCERTIFICATIONS\n" + "\n".join(lines) + "\n"))
    dated = [entry["name"] for entry in record["certifications"] if entry["date"]]
    assert len(record["certifications"]) >= 3 and dated == ["First Aid at Work"]


@pytest.mark.parametrize("heading", ["CERTIFICATIONS", "COURSES", "AWARDS", "INTERESTS", "Selected Projects"])
def test_an_entry_under_another_heading_is_not_accepted_as_a_role(rolecall, heading):
    entry = f"{heading}\n\nProject Manager | Birchall Academy | Mar 2015 - Feb 2018\n• Evening classes.\n\nEDUCATION"
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text().replace("EDUCATION", entry)), "--min-confidence", 0)
    assert record["status"] == "needs_review" or len(record["roles"]) == 2


@pytest.mark.parametrize("remark", ["(offer declined)", "- offer rescinded", "(did not start)"])
def test_an_offer_that_came_to_nothing_is_not_accepted_as_a_role(rolecall, remark):
    rolecall.write("cv.txt", cv_text(jobs=[
        Job("Senior Buyer", "Fennick Stores Ltd", "Mar 2021 - Present", "Ran the tender for packaging."),
        Job("Category Manager", f"Birchall Retail Ltd {remark}", "Mar 2020 - Feb 2021", "For the dairy range."),
        Job("Buyer", "Harrow Foods Ltd", "Jan 2016 - Feb 2020", "Managed forty suppliers.")]))
    [record] = rolecall.extract("cv.txt")
    titles = [role["title"] for role in record["roles"]]
    assert record["status"] == "needs_review" or titles == ["Senior Buyer", "Buyer"]
