import json
import random

import openpyxl
import pytest

from browser import play
from cvs import Job, as_pdf, cv_text, doubtful_cv
from messages_server import MessagesServer, call
from program import Rolecall, json_lines

JOB = """Senior Accountant - Leeds
We want a young, female British citizen to reconcile ledgers and prepare budgets.
Requirements
- At least four years of accounting experience
- Excel and SAP
- Bachelor's degree
- Fluent German
Nice to have
- CPA certification
Benefits
- Lessons in Python
"""
CAREERS = {
    "recent": [("Accountant", 5, "Reconciled ledgers in SAP and prepared budgets."), ("Cook", 4, "Cooked lunches.")],
    "earlier": [("Cook", 4, "Cooked lunches."), ("Accountant", 5, "Reconciled ledgers in SAP and prepared budgets.")],
    "related": [("Auditor", 5, "Visited clients."), ("Cook", 4, "Cooked lunches.")],
    "other": [("Gardener", 5, "=1+1 pruned roses."), ("Cook", 4, "Cooked lunches.")],
}


def career_cv(career, name="Maya Okafor", last_year=2026, gap=0, **details):
    jobs = []
    for title, years, duty in CAREERS[career]:
        jobs.append(Job(title, "Northgate Bank", f"Jan {last_year - years + 1} - Dec {last_year}", duty))
        last_year -= years + gap
    return cv_text(name, jobs=jobs, skills="Excel, Typing", **details)


def extract(rolecall, cvs):
    rolecall.extract(*(rolecall.write(f"{name}.txt", text).name for name, text in cvs.items()), "--as-of", "2026-12-31")
    rolecall.write("job.txt", JOB)
    return rolecall


def ranking(rolecall, *options, job="job.txt", **settings):
    return json_lines(rolecall("match", job, *options, **settings).stdout)


def scores(rolecall):
    return [(match["path"], match["parts"]) for match in ranking(rolecall, "--all")]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    cvs = {career: career_cv(career) for career in CAREERS}
    return extract(Rolecall(tmp_path_factory.mktemp("match")), cvs | {"doubtful": doubtful_cv()})


def test_recent_and_related_work_count_and_each_point_has_its_reason(filled):
    done = filled("match", filled.write("job.pdf", as_pdf(JOB)))
    matches = json_lines(done.stdout)
    assert [match["path"] for match in matches] == ["recent.txt", "earlier.txt", "related.txt", "other.txt"]
    assert "Left out 1 not accepted" in done.stderr and len(ranking(filled, "--all")) == 5
    for match in matches:
        lines = filled("parse", "--plain", match["path"]).stdout.split("\n")
        assert match["score"] == pytest.approx(sum(match["parts"].values()))
        assert match["score"] == pytest.approx(sum(reason["points"] for reason in match["reasons"]))
        for reason in match["reasons"]:
            if reason["line"]:
                assert reason["text"] == lines[reason["line"] - 1]
            else:
                assert reason["finding"].startswith("Not found in the CV") and reason["points"] == 0
    assert "Closest job held: Accountant." in filled.on_terminal("match", "job.txt", "--limit", 1)


def test_requirements_are_saved_edited_and_weighed(filled):
    first = ranking(filled, "--save", "job.json")
    *named, keywords = json.loads((filled.folder / "job.json").read_text())
    assert [(each["kind"], each["value"], each["required"]) for each in named] == [
        ("title", "Senior Accountant", True), ("years", "4", True), ("skill", "Excel", True), ("skill", "SAP", True),
        ("certificate", "CPA certification", False), ("language", "German", True), ("degree", "6", True)]
    words = set(keywords["value"].split())
    assert "ledgers" in words and not words & {"young", "female", "british", "leeds", "python"}
    assert ranking(filled, job="job.json") == first
    edited = json.dumps([*named, {"kind": "skill", "value": "roses", "weight": 500}], indent=1)
    assert ranking(filled, job=filled.write("edited.json", edited.encode("utf-16")))[0]["path"] == "other.txt"


@pytest.mark.parametrize("text, title", [
    ("Tern Air\nJob title: Sous Chef (nights)", "Sous Chef"), ("Director, Marketing\nLead us.", "Director, Marketing"),
    ("We need an aviation mechanic with a love of engines.", "aviation mechanic"), ("Manager - Leeds", "Manager")])
def test_the_title_is_found_however_it_is_given(filled, text, title):
    [best] = ranking(filled, "--limit", 1, job=filled.write("titled.txt", text))
    assert best["reasons"][0]["requirement"] == title


@pytest.mark.parametrize("name, content, cause", [
    ("a.json", '[{"kind": "skill", "value": "SQL"},]', "not JSON"), ("a.json", "[]", "at least one"),
    ("a.json", '[{"kind": "skill", "value": "SQL", "wieght": 2}]', "wieght"), ("a.json", "[1]", "its kind"),
    ("a.json", '[{"kind": "years", "value": "many"}]', "whole number"),
    ("a.json", '[{"kind": "skill", "value": "female"}]', "personal details"),
    ("a.txt", "word " * 30_000, "100000 bytes"), ("a.txt", "", "empty"),
], ids=range(8))
def test_a_job_that_cannot_be_used_is_refused_with_its_cause(filled, name, content, cause):
    assert cause in filled("match", filled.write(name, content), status=2).stderr


def test_the_workbook_holds_the_shortlist_and_its_reasons(filled):
    matches = ranking(filled, "--output", "top.xlsx")
    book = openpyxl.load_workbook(filled.folder / "top.xlsx")
    assert [row[1] for row in book["Shortlist"].values][1:] == [match["score"] for match in matches]
    assert [row[-1] for row in book["Reasons"].values][1:] == [
        reason["text"] for match in matches for reason in match["reasons"]]
    assert book["Requirements"]["B2"].value == "Senior Accountant"


def with_other_details(career, chance):
    """The names and addresses hold the job's own words."""
    name = chance.choice(["Mary Ledger", "Ola Sap", "Wei Zhang", "Ahmed Budget", "Tom German"])
    text = career_cv(career, name, chance.randint(1990, 2026), chance.randint(0, 6),
                     email=chance.choice(["accountant@sap.example", "budgets@example.com"]))
    details = chance.sample([
        f"Date of birth: 3 May {chance.randint(1950, 1975)}", f"Age: {chance.randint(20, 70)}", "Gender: Female",
        "Male, married", "Nationality: German", "Address: 4 Ledger Street, Leeds", "12 Budget Road, Accountant Park",
        "Father's occupation: Accountant"], 4)
    if chance.random() < 0.5:
        return text.replace("\nEXPERIENCE", "\n".join(details) + "\n\nEXPERIENCE")
    return text + "\nPERSONAL DETAILS\n\n" + "\n".join(details)


@pytest.fixture(scope="module")
def plain_scores(tmp_path_factory):
    return scores(extract(Rolecall(tmp_path_factory.mktemp("plain")), {each: career_cv(each) for each in CAREERS}))


@pytest.mark.parametrize("seed", range(6))
def test_personal_details_age_and_gaps_change_no_score(rolecall, plain_scores, seed):
    chance = random.Random(seed)
    assert scores(extract(rolecall, {each: with_other_details(each, chance) for each in CAREERS})) == plain_scores


def duty_scores(rolecall, job, duties, title="Clerk"):
    extract(rolecall, {name: cv_text(skills="Typing", jobs=[Job(title, "Tern Ltd", "2015 - 2020", duty)])
                       for name, duty in duties.items()})
    matches = ranking(rolecall, "--all", job=rolecall.write("advert.txt", job))
    return {match["path"].removesuffix(".txt"): match["score"] for match in matches}


def test_an_adverts_words_of_religion_family_sex_and_age_do_not_score(rolecall):
    job = "Clerk\nA youthful Christian lady, a young mother or divorced father with children, to file invoices."
    found = duty_scores(rolecall, job, {
        "plain": "Filed invoices.", "idle": "Swept up.",
        "personal": "Filed invoices as a young, youthful Christian lady and mother for a divorced father's children."})
    assert found["personal"] == found["plain"] > found["idle"]


def test_children_count_where_they_are_the_work(rolecall):
    found = duty_scores(rolecall, "Clerk\nEnrol children.", {"with": "Enrolled children.", "less": "Enrolled staff."})
    assert found["with"] > found["less"]


def test_ordinary_words_do_not_score_as_products(rolecall):
    found = duty_scores(rolecall, "Clerk\nYou know .NET, Teams and Windows.", {
        "plain": "Swept up.", "words": "Raised net profit, led a team, then two teams, and dressed a window.",
        "net": "Wrote in ASP.NET daily.", "teams": "Held calls in Teams.", "windows": "Set up Windows laptops."})
    assert found["words"] == found["plain"] < min(found["net"], found["teams"], found["windows"])


def test_a_product_in_the_title_is_not_another_trades_word(rolecall):
    assert duty_scores(rolecall, "Windows Administrator", {"cleaner": "Swept up."}, "Window Cleaner") == {"cleaner": 0}


def test_a_name_in_a_footer_is_not_scored(rolecall):
    extract(rolecall, {name: career_cv("other", name) + f"{name.upper()} - Curriculum Vitae\n"
                       for name in ("Mary Ledger", "Mary Smith")})
    first, second = scores(rolecall)
    assert first[1] == second[1]


def test_a_title_scores_the_same_for_either_sex(rolecall):
    pairs = [("Waiter", "Waitress"), ("Salesman", "Saleswoman"), ("Buchhalter", "Buchhalterin"),
             ("Enfermero", "Enfermera"), ("Vendeur", "Vendeuse")]
    extract(rolecall, {title: cv_text(jobs=[Job(title, "Tern Ltd", "2015 - 2020", "Opened up.")])
                       for pair in pairs for title in pair})
    for pair in pairs:
        for title in pair:
            matches = ranking(rolecall, "--all", job=rolecall.write("titled.txt", title))
            assert {match["path"] for match in matches if match["score"] == 100} == {f"{each}.txt" for each in pair}


def test_a_title_that_is_no_known_occupation_favours_no_longer_career(rolecall):
    """Those with the title decide which keywords count, and which records of a large workspace are scored."""
    cook = Job("Cook", "Tern Ltd", "2018 - 2020", "Baked pies.")
    gardener = Job("Gardener", "Skua Ltd", "2015 - 2017", "Dug beds.")
    cvs = {f"a{number}": cv_text(email=f"{number}@example.com", jobs=[cook, gardener]) for number in range(12)}
    extract(rolecall, cvs | {"rare": cv_text(jobs=[cook._replace(duty="Baked buns.")])})
    keywords = {"kind": "keywords", "value": "pies buns"}

    def scores_with(kind):
        job = rolecall.write("job.json", json.dumps([keywords, {"kind": kind, "value": "Zorbler", "weight": 100}]))
        return [match["score"] for match in ranking(rolecall, "--all", job=job)]

    assert scores_with("title") == scores_with("skill")


@pytest.mark.parametrize("seed", range(3))
def test_repeating_a_keyword_gains_nothing(rolecall, plain_scores, seed):
    chance = random.Random(seed)

    def stuffed(career):
        words = ["Excel", *(["SAP", "ledgers", "budgets", "Accountant"] if career in ("recent", "earlier") else [])]
        repeats = ", ".join(chance.choices(words, k=30))
        return career_cv(career).replace("Cooked lunches.", f"Cooked lunches. {repeats}.") + repeats

    assert scores(extract(rolecall, {each: stuffed(each) for each in CAREERS})) == plain_scores


def test_a_model_reads_the_job_alone_and_invents_nothing(filled):
    title = {"kind": "title", "value": "Accountant", "required": True, "line": 1}
    invented = {"kind": "skill", "value": "Juggling", "required": True, "line": 5}

    def model(turn):
        return [call("submit_requirements", requirements=[title, invented][:4 - turn.number]) if turn.cv
                else call("parse_document")]

    with MessagesServer(model) as server:
        ranking(filled, env=server.env)
        assert server.turns == []
        [best] = ranking(filled, "--model", "claude", "--limit", 1, env=server.env)
    assert [reason["part"] for reason in best["reasons"]] == ["title", "keywords"] and best["path"] == "recent.txt"
    assert "Juggling" in server.turns[-1].results[-1][1] and "Northgate" not in json.dumps(server.turns[-1].body)
    with MessagesServer(lambda turn: [call("submit_requirements", requirements=[invented])]) as server:
        assert "failed_checks" in filled("match", "job.txt", "--model", "claude", env=server.env, status=2).stderr


def test_the_pages_search_and_rank(server, rolecall):
    for career, name in ("recent", "Ada Moss"), ("other", "Ben Ray"):
        server.upload(career_cv(career, name))
    rolecall.write("job.txt", JOB)
    play(server, "matching.js", "shortlist")
    assert openpyxl.load_workbook(rolecall.folder / "shortlist.xlsx")["Shortlist"]["C2"].value == "Ben Ray"
