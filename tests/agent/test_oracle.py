"""Right readings of the test twins are accepted, and wrong ones held. Only totals are looked at."""

import json
import subprocess

import pytest

from program import BINARY, ROOT, SANITIZED

TWINS = ROOT / "reader/corpus/twins/test"
pytestmark = pytest.mark.skipif(SANITIZED, reason="the figures are the same in every build")


def figures(rolecall, *options):
    subprocess.run([ROOT / "bench/twins.py", TWINS, rolecall.folder / "twins"], check=True, env=rolecall.env)
    records = subprocess.run([ROOT / "bench/oracle.py", TWINS, "--rolecall", BINARY, *options], check=True,
                             env=rolecall.env, stdout=subprocess.PIPE).stdout
    report = rolecall("eval", "twins", "--baseline", rolecall.write("records.jsonl", records), "--json", status=None)
    named = sum("{name:" in path.read_text() for path in TWINS.iterdir())
    scores = json.loads(report.stdout)["BASELINE"]
    return scores | {"accepted": scores["accepted"] * scores["documents"] / named}


def test_right_readings_are_accepted_at_little_cost(rolecall):
    scores = figures(rolecall)
    assert scores["exact_f1"] >= 0.98 and scores["accepted"] >= 0.92
    assert scores["cost_usd"] / scores["documents"] < 0.004


def test_readings_with_a_slip_are_mended_or_held(rolecall):
    assert figures(rolecall, "--slips", "1")["silently_wrong"] <= 0.03
