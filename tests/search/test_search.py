import pytest

from cvs import Job, cv_text
from program import Rolecall, json_lines
from results import workspace_holds

CVS = {
    "shop": cv_text("Jörg Brückner", skills="Excel, R", jobs=[
        Job("Store Manager", "Hennes & Mauritz", "2020 - Present", "Ran the stockroom and its rota."),
        Job("Cashier", "Tesco", "2015 - 2019", "Counted the tills in Excel every night.")]),
    "data": cv_text("Hana Mills", skills="Python, Ruby, C++", jobs=[
        Job("Data Engineer", "Tern Cargo", "2016 - Present", "Built pipelines in Python for R&D."),
        Job("Store Manager", "Harbour Market", "2012 - 2015", "Opened a second shop.")]).replace("BSc", "MSc"),
    "nurse": cv_text("Ines Duarte", skills="Python, C#", jobs=[
        Job("Registered Nurse", "Avonside General Hospital", "2019 - Present", "Trained a data engineer in triage.")]),
}


def found(rolecall, *query):
    return [hit["path"].removesuffix(".txt") for hit in json_lines(rolecall("search", *query).stdout)]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    rolecall = Rolecall(tmp_path_factory.mktemp("search"))
    rolecall("ref", "import", "organisations", rolecall.write(
        "own.csv", "id,name,aliases,parent\nC-1,H&M,Hennes & Mauritz,\nC-2,Tern Group,,\n"
        "C-3,Skua Air,,Tern Group\nC-4,Tern Cargo,,C-3\n"))
    rolecall.extract(*(rolecall.write(f"{name}.txt", text).name for name, text in CVS.items()), "--as-of", "2026-12-31")
    return rolecall


@pytest.mark.parametrize("query, expected", [
    ("H&M", ["shop"]), ("employer:H & M", ["shop"]), ('employer:"Tern Group"', ["data"]), ("skill:R", ["shop"]),
    ("Brueckner", ["shop"]), ("bruckner", ["shop"]), ("stockroom", ["shop"]), ("pipeline", ["data"]),
    ("c++", ["data"]), ("c#", ["nurse"]), ("stockr", ["shop"]), ("title:cash*", ["shop"]), ("title:cash", []),
    ("“data engineer”", ["data", "nurse"]), ('"engineer data"', []), ('title:"store manager"', ["shop", "data"]),
    ('past_title:"store manager"', ["data"]), ("current:tesco", []), ("past:tesco", ["shop"]),
    ("skill:python>=5", ["data"]), ("skill:python>=10", ["data"]), ("skill:python>=12", []),
    ("skill:python >= 5 years", ["data"]), ("python NOT skill:python>=3", ["nurse"]),
    ("rota OR https://example.com/a?b=1 OR 10:30", ["shop"]), ('"company:tesco"', []), ("rota or triage", []),
    ("not python", []), ("skill:ruby>", ["data"]),
    ("degree:master", ["data"]), ("python AND NOT triage", ["data"]), ("NOT python", ["shop"]),
    ("(rota OR triage) -tesco", ["nurse"]), ("title:(cashier OR pilot", ["shop"]), (') " * OR NEAR(', []),
])
def test_a_query_finds_those_that_fit_best_first(filled, query, expected):
    assert found(filled, query) == expected


def test_a_hit_shows_the_line_that_matched(filled):
    [hit] = json_lines(filled("search", "employer:H&M", "text:its rota").stdout)
    lines = filled("parse", "--plain", "shop.txt").stdout.split("\n")
    assert [lines[line["line"] - 1] for line in hit["lines"]] == [line["text"] for line in hit["lines"]] == [
        "Store Manager | Hennes & Mauritz | 2020 - Present", "• Ran the stockroom and its rota."]
    assert "Ran the stockroom" in filled.on_terminal("search", "rota")


@pytest.mark.parametrize("query, cause", [("a " * 33, "32 words"), ("(" * 20, "brackets"), ("a" * 1001, "1000 bytes"),
                                          ("degree:law", "education:"), ("title:cook>=2", "only a skill"),
                                          ("skill:python<3", "not <"), ("skill:python>6", "not >"),
                                          ("python <= 3", "not <="), ("skill:python=3", "not ="),
                                          ("skill:python>=2.5", "whole number"), ("skill:r>=100", "up to 40"),
                                          ("skill:(r OR c)>=3", "only a skill"), ("company:tesco", "employer, title")])
def test_a_query_that_cannot_be_run_is_refused_with_its_cause(filled, query, cause):
    assert cause in filled("search", query, status=2).stderr


def test_a_product_is_not_found_by_an_ordinary_word(rolecall):
    duties = {"plain": "Raised net profit on the network; see behance.net/ann.", "coder": "Wrote VB.NET services."}
    for name, duty in duties.items():
        text = cv_text(skills="Team building", jobs=[Job("Clerk", "Tern Ltd", "2015 - 2020", duty)])
        rolecall.extract(rolecall.write(f"{name}.txt", text).name)
        assert found(rolecall, ".NET") == found(rolecall, "text:.net") == ([] if name == "plain" else ["coder"])
    assert len(found(rolecall, "net")) == 2 and found(rolecall, "skill:Teams") == []


def test_the_index_follows_corrections_undo_relinking_and_erasure(server, rolecall):
    record = server.upload(CVS["shop"], "shop.txt")
    server.upload(CVS["data"], "data.txt")
    server.review(record, person={"location": "Quedlinburg"})
    assert found(rolecall, "place:quedlinburg") == ["shop"]
    server.reverse(record, "undo")
    assert found(rolecall, "place:quedlinburg") == []
    server.review(record, decision="reject")
    assert (found(rolecall, "stockroom"), found(rolecall, "stockroom", "--all")) == ([], ["shop"])

    rolecall("ref", "import", "organisations", rolecall.write("own.csv", "id,name,aliases\nC-9,Skua,Tern Cargo\n"))
    rolecall("relink")
    assert [hit["path"] for hit in server.get("search", q="employer:skua")["hits"]] == ["data.txt"]
    assert "degree:" in server.get("records", 400, q="degree:law")["error"]["message"]

    server.stop()
    assert workspace_holds(rolecall, "brueckner")
    rolecall("forget", record["id"])
    assert [word for word in ("stockroom", "brueckner", "bruckner", "tills") if workspace_holds(rolecall, word)] == []
    assert found(rolecall, "NOT nothing", "--all") == ["data"]
