"""Against the real services, and only when asked: see "The live test" in docs/claude.md. It spends money."""

import os

import pytest

from cvs import cv_text
from honest_model import HAIKU, SONNET
from results import events

pytestmark = pytest.mark.skipif(os.environ.get("ROLECALL_LIVE") != "1", reason="set ROLECALL_LIVE=1 and a key")

HOST = os.environ.get("ROLECALL_LIVE_HOST", "anthropic")
# A cloud's own tools, which a profile or a token command may run, need the user's PATH and HOME.
PASSED_ON = ("ANTHROPIC_", "AWS_", "AZURE_", "CLOUD_ML_REGION", "CLOUDSDK_", "GOOGLE_", "PDL_", "HOME", "PATH",
             "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE")


def extract(rolecall, *options):
    env = {name: value for name, value in os.environ.items() if name.startswith(PASSED_ON)}
    settings = os.environ.get("ROLECALL_LIVE_SETTINGS", "")
    rolecall.write(".rolecall/config.toml", f'[claude]\nhost = "{HOST}"\n[hosts.{HOST}]\n{settings}\n')
    [record] = rolecall.extract(rolecall.write("cv.txt", cv_text()), "--budget", 0.5, *options, env=env)
    return record


@pytest.mark.parametrize("model, options", [(HAIKU, []), (HAIKU, ["--redact"]), (SONNET, [])])
def test_claude_reads_a_fictional_cv(rolecall, model, options):
    record = extract(rolecall, "--model", model, *options)
    assert (record["status"], record["run"]["reader"], record["person"]["name"]) == ("accepted", model, "Maya Okafor")
    assert [role["employer"] for role in record["roles"]] == ["Northgate Bank", "Harbour Freight Lines"]
    assert record["run"]["cost_usd"] > 0
    assert events(rolecall, record, "response")[-1]["body"]["usage"]["cache_read_input_tokens"] > 0


def test_the_provider_takes_the_request(rolecall):
    if "PDL_API_KEY" not in os.environ:
        pytest.skip("set PDL_API_KEY")
    [lookup] = events(rolecall, extract(rolecall, "--enrich"), "enrichment")
    assert lookup["profile"] or lookup["why_none"] == "the provider has no such profile"
