"""Plays a story in headless Chromium. The scripts are in tests/web, and driver.js is what they share."""

import shutil
import subprocess

from program import ROOT
from serving import Server


def play(server: Server, script: str, story: str) -> None:
    """The script has the steps, and the assertions on the pages."""
    chromium, node, rolecall = shutil.which("chromium"), shutil.which("node"), server.rolecall
    assert chromium and node, "chromium or node is not on PATH: scripts/test installs them"
    done = subprocess.run([node, ROOT / "tests/web" / script, chromium, server.url, rolecall.folder, story],
                          env=rolecall.env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
