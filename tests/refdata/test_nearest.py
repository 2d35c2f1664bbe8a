"""The nearest occupation: a suggestion with a score, from the lookup to the stored record."""

from cvs import Job, cv_text
from results import query

TITLES = """id,name,code
T-1,Accountant,2411
T-2,Software Developer,2512
T-3,Warehouse Worker,9333
T-4,Data Analyst,2511
T-5,Sales Manager,1221
"""
CV = cv_text(jobs=[Job("Senior Property Accountant", "Northgate Bank", "Apr 2022 - Present", "Closed the books."),
                   Job("Data Analyst", "Harbour Freight Lines", "2018 - 2021", "Built the weekly report on delays.")])


def nearest(ref, titles):
    return {each["query"]: each.get("nearest_occupation", {}).get("id") for each in ref.lookups("titles", titles)}


def stored(rolecall):
    return sorted(query(rolecall, "SELECT title, occupation_id, nearest_occupation_id FROM roles"))


def test_a_title_without_a_match_gets_one_unless_nothing_is_near(ref):
    ref.load("titles", TITLES)
    expected = {"Property Accountant": "T-1", "Backend Engineer": "T-2", "Desenvolvedora de Software": "T-2",
                "软件开发工程师": "T-2", "Magazziniere": "T-3", "Accountant": None, "Trombonist": None}
    assert nearest(ref, expected) == expected


def test_a_title_that_names_no_work_has_none(ref):
    ref.load("titles", "id,name\n1,Stage Manager\n2,Member of Parliament\n3,Summer Camp Leader\n4,Accountant\n")
    expected = {"Summer Internship": None, "Committee Member": None, "Stage": None, "Stage comptable": "4",
                "Assistant Stage Manager": "1"}
    assert nearest(ref, expected) == expected


def test_the_score_falls_as_less_of_the_title_is_explained(ref):
    ref.load("titles", TITLES)
    close, far = (each["nearest_occupation"] for each in ref.lookups("titles", ["Warehouse Operative", "Farm Worker"]))
    assert close["id"] == far["id"] == "T-3"
    assert 0 < far["score"] < 0.5 < close["score"] < 1


def test_it_reaches_the_record_and_is_never_a_link(ref, rolecall):
    ref.load("titles", TITLES)
    record, = rolecall.extract(rolecall.write("cv.txt", CV))
    suggested, linked = record["roles"]
    score = ref.lookups("titles", [suggested["title"]])[0]["nearest_occupation"]["score"]
    assert suggested["occupation"] is None
    assert suggested["nearest_occupation"] == {"id": "T-1", "name": "Accountant", "code": "2411", "score": score,
                                               "list": "own"}
    assert (linked["occupation"]["id"], linked["nearest_occupation"]) == ("T-4", None)
    assert stored(rolecall) == [("Data Analyst", "T-4", None), ("Senior Property Accountant", None, "T-1")]


def test_relinking_follows_the_list_and_the_curation(ref, rolecall):
    rolecall.extract(rolecall.write("cv.txt", CV))
    ref.load("titles", TITLES)
    assert 'nearest_occupation "Senior Property Accountant"' in rolecall("relink").stdout
    assert stored(rolecall)[1][1:] == (None, "T-1")
    rolecall("ref", "never", "titles", "T-1", "Property Accountant")
    rolecall("relink")
    assert "T-1" not in stored(rolecall)[1]
    rolecall("ref", "alias", "titles", "T-1", "Senior Property Accountant")
    rolecall("relink")
    assert stored(rolecall)[1][1:] == ("T-1", None)
