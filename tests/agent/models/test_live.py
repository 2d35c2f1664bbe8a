"""Against the real services, and only when asked: see "The live test" in docs/claude.md. It spends money."""

import os

import pytest

from cvs import cv_text
from honest_model import HAIKU, SONNET
from results import events

pytestmark = pytest.mark.skipif(os.environ.get("ROLECALL_LIVE") != "1", reason="set ROLECALL_LIVE=1 and a key")

PASSED_ON = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS",
             "PDL_API_KEY", "PDL_BASE_URL", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE"]


def extract(rolecall, *options):
    env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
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
