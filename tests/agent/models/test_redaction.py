"""What --redact sends of CVs that are shaped like real ones."""

import json
import re
import subprocess
import sys

from messages_server import MessagesServer, call, say
from program import ROOT


def words_of(text):
    return set(re.findall(r"\w{3,}", (text or "").casefold()))


def test_no_twins_name_or_contact_details_are_sent_and_their_titles_are(rolecall):
    twins = ROOT / "reader/corpus/twins/train"
    subprocess.run([sys.executable, ROOT / "bench/twins.py", twins, rolecall.folder / "all"], check=True)
    titles = kept = 0
    for path in sorted((rolecall.folder / "all").glob("*.docx"))[::40]:
        label = json.loads(path.with_suffix(".docx.json").read_text())
        with MessagesServer(lambda turn: [say("Enough.") if turn.cv else call("parse_document")]) as server:
            rolecall("extract", path, "--model", "claude", "--redact", env=server.env)
        if not server.turns:
            continue
        sent = words_of(" ".join(server.turns[-1].lines.values()))
        person = label["person"]
        mailbox = (person["email"] or "").split("@")[0]
        assert sent & words_of(f"{person['name'] or ''} {mailbox} {(person['phone'] or '')[-3:]}") == set(), path.name
        titles += len(label["roles"])
        kept += sum(words_of(role["title"]) <= sent for role in label["roles"])
    assert titles >= 30 and kept >= 0.9 * titles
