import json
import mailbox
import subprocess
import threading

from cvs import cv_text
from mailboxes import NOTE, message


def test_watch_reads_each_file_and_message_once_when_it_is_whole(rolecall):
    def deliver(name):
        box = mailbox.mbox(rolecall.folder / "in/inbox")
        box.add(message(NOTE, {"cv.txt": cv_text(name).encode()}))
        box.close()

    def next_two():
        records = [json.loads(run.stdout.readline()) for _ in range(2)]
        return {record["source"]["path"]: (record["person"]["name"], len(record["roles"])) for record in records}

    rolecall.write("in/a.txt", cv_text("Ada Moss"))
    rolecall.write("in/c.txt.crdownload", cv_text("Cal Dunn")[:100])
    deliver("Ines Duarte")
    with open(rolecall.folder / "in/b.txt", "w") as slow:
        print(cv_text("Ben Ray")[:200], end="", file=slow, flush=True)
        run = rolecall.start("extract", "in", "--watch", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        watchdog = threading.Timer(240, run.kill)
        watchdog.start()
        try:
            assert next_two() == {"in/a.txt": ("Ada Moss", 2), "in/inbox/000001/cv.txt": ("Ines Duarte", 2)}
            slow.write(cv_text("Ben Ray")[200:])
            slow.close()
            deliver("Tom Vale")
            assert next_two() == {"in/b.txt": ("Ben Ray", 2), "in/inbox/000002/cv.txt": ("Tom Vale", 2)}
        finally:
            watchdog.cancel()
            run.terminate()
    assert (run.communicate()[0], run.returncode) == ("", 0)


def test_watch_refuses_what_needs_the_files_beforehand(rolecall):
    assert "--sample" in rolecall("extract", ".", "--watch", "--sample", 2, status=2).stderr
