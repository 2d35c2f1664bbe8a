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
    assert found["exact_f1"] >= 0.60 and found["close_f1"] >= 0.72 and found["education_f1"] >= 0.85
    assert found["accepted"] >= 0.15
    assert found["silently_wrong"] * found["accepted"] * 100 < 3.5


def test_no_file_that_was_once_misread_is_wrongly_accepted(rolecall):
    found = figures(rolecall, CORPUS / "faults")
    assert found["silently_inexact"] == 0 and found["all_right"] >= 0.75


def test_explain_gives_each_choice_its_rival_and_its_features(rolecall):
    rolecall.write("cv.txt", cv_text(jobs=[Job("Buyer, Dairy", "Larch Foods Ltd", "2018 - 2021", "Bought cheese.")]))
    [role] = [entry for entry in json.loads(rolecall("explain", "cv.txt", "--json").stdout)["entries"]
              if entry["is_role"]]
    assert (role["line"], role["dates"], role["employer"]["text"]) == (5, "2018 - 2021", "Larch Foods Ltd")
    assert {role["title"]["text"], role["title"]["rival"]["text"]} == {"Buyer, Dairy", "Buyer"}
    assert role["title"]["probability"] >= role["title"]["rival"]["probability"]
    assert {feature.split(":")[0] for feature in role["employer"]["features"]} == {"words", "spans", "links"}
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


@pytest.mark.parametrize("job, rule", [
    (Job("Cashier", "Fable Books", "June 20XX - May 20XX", "Sold books."), "placeholder_date"),
    (Job("Buyer", "Larch Ltd\nPorter, Hotel Cape May 2016 - 2021\nKelso Ltd", "2012 - 2015", "Bought."),
     "month_or_name"),
    (Job("Supply Teacher", "Secondary Schools", "2012 - 2015", "Taught maths."), "stand_in"),
    (Job("Buyer", "Larch Ltd", "2012 - 2015", "Took over as manager of the depot in the second year."),
     "job_in_sentence"),
    (Job("Buyer", "Larch Ltd", "2012 - 2015", "Also a freelance translator for Lingua Ltd."), "job_in_sentence"),
    (Job("Buyer", "Larch Ltd", "2012 - 2015", "I was offered this position but declined it for family reasons."),
     "disowned"),
    (Job("Web Developer Nanodegree", "Larch Ltd", "2012 - 2015", "Built a shop."), "course"),
])
def test_a_warning_sign_holds_a_record_at_any_confidence(rolecall, job, rule):
    rolecall.write("cv.txt", cv_text(jobs=[job]))
    [record] = rolecall.extract("cv.txt", "--min-confidence", "0")
    assert record["status"] == "needs_review" and rule in [flag.get("rule") for flag in record["flags"]]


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
