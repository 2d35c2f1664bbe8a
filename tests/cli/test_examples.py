from cvs import THREE_JOBS
from program import ROOT
from results import roles_of


def test_the_examples_are_read_offline_even_with_a_key_at_hand(rolecall):
    key = {"ANTHROPIC_API_KEY": "dummy", "ANTHROPIC_BASE_URL": "http://127.0.0.1:9"}
    records = rolecall.extract(ROOT / "examples", env=key)
    assert [(record["person"]["name"], record["source"]["route"], roles_of(record)) for record in records] == [
        ("Jonas Brückner", "docx", [("Projektleiter", "Siemens AG", "2021-08", None),
                                    ("Elektroingenieur", "Saalfeld Anlagenbau GmbH", "2016-03", "2020-08")]),
        ("Tove Lindqvist", "pdf-text", [("Ward Manager", "Avonside General Hospital", "2023-03", None),
                                        ("Senior Staff Nurse", "Avonside General Hospital", "2019-10", "2023-02"),
                                        ("Registered Nurse", "Elmfield Care Home", "2016-09", "2019-09")]),
        ("Maya Okafor", "pdf-text", [("Senior Data Engineer", "Northgate Bank", "2022-04", None),
                                     ("Data Engineer", "Tesco", "2018-09", "2022-03"),
                                     ("Data Analyst", "Harrow & Finch Ltd", "2016-07", "2018-08")]),
        ("Rafael Quintero", "pdf-ocr", [("Head Chef", "Juniper Street Kitchen", "2020-05", None),
                                        ("Sous Chef", "Marriott International", "2015-06", "2020-04"),
                                        ("Line Cook", "Blue Heron Diner", "2012", "2015")]),
    ]
    assert {record["run"]["reader"] for record in records} == {"built-in"}
    assert [record["status"] for record in records[2:]] == ["accepted"] * 2
    assert records[2]["roles"][0]["employer_via"] == "Ravensworth Consulting"
    for record in records[:3]:
        text = " ".join(rolecall("parse", "--plain", record["source"]["path"]).stdout.split())
        assert all(" ".join(role["raw"].split()) in text for role in record["roles"])


def test_a_name_in_full_wins_over_its_initial_in_a_page_header(rolecall):
    [record] = rolecall.extract(rolecall.write("cv.txt", "N. Ferris\tUpdated October 2024\n\n" + THREE_JOBS))
    assert record["person"]["name"] == "Nadia Ferris"
