"""intake.js and narrow.js have the steps, and the assertions on the pages."""

import json
import threading

import pytest

from browser import play
from cvs import as_pdf, as_zip, cv_text, doubtful_cv
from honest_model import HAIKU, honest
from messages_server import MessagesServer

PROFILE = {"linkedin_url": "linkedin.com/in/maya-okafor", "full_name": "maya okafor",
           "experience": [{"company": {"name": "quillon"}, "start_date": "2015", "end_date": "2016"}]}
# The second is near an employer of the CVs, and no match.
OWN_LIST = "id,name\nC-1,Northgate Bank\nC-2,Harbour Freight Lines and Container Terminals\n"
SPRING = {"okafor.txt": cv_text(), "the-copy.txt": cv_text(), "torn.pdf": b"%PDF-1.4\n1 0 obj", "<b>notes.json": "{}"}


@pytest.fixture
def enriching_server(serve, rolecall):
    """A model reads its uploads, but never answers for Sam Stalled. One CV was read before, offline and by a model."""
    story_has_ended = threading.Event()

    def stalls_on_one_name(turn):
        if "Sam Stalled" in turn.cv:
            story_has_ended.wait(600)
        return honest(turn)

    with MessagesServer(stalls_on_one_name) as model:
        cv = rolecall.write("cvs/applications-of-the-spring/data-engineering/lindqvist.txt", doubtful_cv())
        rolecall.extract(cv)
        rolecall("ref", "import", "organisations", rolecall.write("own.csv", OWN_LIST))
        rolecall.extract(cv, "--model", HAIKU, env=model.env)
        server = serve("--model", HAIKU, "--enrich-from", rolecall.write("profiles.json", json.dumps(PROFILE)),
                       "--max-upload", 1, env=model.env)
        yield server
        server.stop()
        story_has_ended.set()


def test_uploads_downloads_filters_links_and_traces(enriching_server, rolecall):
    rolecall.write("spring.zip", as_zip(SPRING))
    rolecall.write("huge.pdf", b"x" * 1_000_001)
    rolecall.write("stalled.zip", as_zip({f"{n}.txt": cv_text("Sam Stalled", number=n) for n in range(9)}))
    for name in "Ada Moss", "Ben Ray", "Cal Dunn", "Ines Duarte":
        rolecall.write(f"{name.split()[1].lower()}.txt", cv_text(name))
    play(enriching_server, "intake.js", "intake")


def test_no_control_overflows_on_a_narrow_screen(enriching_server):
    enriching_server.post("uploads", as_zip(SPRING), name="applications_of_the_spring_in_one_archive.zip", wait=120)
    enriching_server.upload(as_pdf(doubtful_cv("Priya Raman")), "raman.pdf")
    play(enriching_server, "narrow.js", "narrow")
