import os
import select
import signal
import sqlite3
import subprocess
import threading
import time
from pathlib import Path

from cvs import write_many
from honest_model import honest
from messages_server import MessagesServer
from program import json_lines
from results import causes


def held_back(rolecall):
    """A run that waits on its small pipe, and its one worker."""
    write_many(rolecall, 30)
    run = rolecall.start("extract", "cvs", "--jobs", 1, "--concurrency", 1, stdout=subprocess.PIPE, bufsize=0,
                         pipesize=4096)
    first = run.stdout.readline()
    [worker] = [int(child) for path in Path(f"/proc/{run.pid}/task").glob("*/children")
                for child in path.read_text().split()]
    return run, first, worker


def test_a_worker_that_dies_costs_at_most_the_file_at_hand_until_the_next_run(rolecall):
    run, first, worker = held_back(rolecall)
    os.kill(worker, signal.SIGKILL)
    records = json_lines((first + run.communicate()[0]).decode())
    assert len(records) == 30
    assert [cause for record in records for cause in causes(record)] in ([], ["parser_crashed"])
    assert {record["status"] for record in rolecall.extract("cvs")} == {"accepted"}


def test_no_worker_outlives_a_killed_run(rolecall):
    run, _, worker = held_back(rolecall)
    with open(os.pidfd_open(worker)) as ending:
        run.kill()
        run.communicate()
        assert select.select([ending], [], [], 60)[0]


def test_a_crash_of_the_program_itself_blames_the_cv_at_hand_and_blocks_no_other(rolecall):
    """The crash comes while one CV waits for the model, and the other for the database, which is locked."""
    write_many(rolecall, 2)
    innocent_waits, locked, crashed = (threading.Event() for _ in range(3))
    database = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)

    def model(turn):
        if "Moved 2 " in turn.cv:
            innocent_waits.set()
            crashed.wait(120)
        elif turn.number == 3 and not crashed.is_set():
            innocent_waits.wait(120)
            database.execute("ATTACH ? AS workspace", [str(rolecall.workspace / "records.db")])
            database.execute("BEGIN IMMEDIATE")
            locked.set()
        return honest(turn)

    with MessagesServer(model) as server:
        run = rolecall.start("extract", "cvs", "--model", "claude", env=server.env, stderr=subprocess.PIPE)
        assert locked.wait(120)
        while run.poll() is None and not any(b'{"type":"record"' in path.read_bytes()
                                             for path in rolecall.workspace.glob("traces/*/*")):
            time.sleep(0.05)
        run.send_signal(signal.SIGABRT)
        said = run.communicate()[1]
        database.close()
        crashed.set()
        assert b"crashed while reading cvs/0001.txt" in said and run.returncode == -signal.SIGABRT
        for status in 1, 0:
            records = rolecall.extract("cvs", "--model", "claude", env=server.env, status=status)
            assert [causes(record) for record in records] == [[], ["parser_crashed"]]

    crashes = rolecall.workspace / "crashes"
    crashes.write_text(crashes.read_text().split()[0] + " an-older-program\n")
    assert [causes(record) for record in rolecall.extract("cvs")] == [[], []]
