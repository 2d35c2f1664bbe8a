from browser import play
from cvs import as_pdf, as_zip, cv_text, doubtful_cv
from results import alter


def test_a_reviewer_uploads_corrects_accepts_and_exports(serve, rolecall):
    server = serve()
    rolecall("ref", "import", "organisations", rolecall.write("own.csv", "id,name\nC-2,Tern Air\n"))
    rolecall.write("odd.pdf", as_pdf(doubtful_cv()))
    rolecall.write("more.zip", as_zip({"okafor.txt": cv_text(), "duarte.txt": cv_text("Ines Duarte")}))
    play(server, "browser.js", "tour")
    assert server.get("reference/organisations", q="Northgate Bank")["match"] == "C-2"


def test_a_double_press_accepts_no_record_unseen(server):
    for name in "Ada Moss", "Ben Ray", "Cal Dunn":
        server.upload(doubtful_cv(name))
    play(server, "browser.js", "double press")
    assert [record["name"] for record in server.get("records", standing="needs_review")["records"]] == ["Ben Ray"]


def test_a_retried_save_keeps_what_another_tab_saved(server, rolecall):
    def measure(stored):
        stored["confidence"], stored["roles"][0]["confidence"], stored["roles"][1]["confidence"] = 0.57, 0.996, 0.6

    server.upload(doubtful_cv(), external_id="007")
    record = server.upload(doubtful_cv(), external_id="APP-9")
    alter(rolecall, record["id"], measure)
    play(server, "browser.js", "two tabs")
    record = server.get(f"records/{record['id']}")["record"]
    assert [skill["name"] for skill in record["skills"]] == ["Python", "Go", "Rust"]
    assert record["person"]["links"] == ["b.example", "first.example"]
    assert [(course["degree"], course["institution"], course["end"]) for course in record["education"]] == [
        ("MSc Mathematics", "University of Leeds", {"value": "2015", "precision": "year"}),
        (None, "Fenwick Academy", None)]
