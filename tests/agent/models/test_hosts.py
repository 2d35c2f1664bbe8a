"""Amazon Bedrock, Google Vertex AI and Microsoft Foundry, each against its strict loopback server."""

import hashlib
import json
from datetime import datetime, timedelta, timezone

import pytest
from botocore.credentials import Credentials

from cvs import cv_text, write_many
from honest_model import HAIKU, after_the_cv, haiku_bill, honest, read_one
from host_servers import AWS_KEYS, TOKEN, Bedrock, BedrockMantle, Foundry, Vertex
from loopback import Raw, Reset
from messages_server import KEY, MessagesServer, api_error, in_a_storm
from program import Rolecall, json_lines
from results import events, without_runs, workspace_holds

HOSTS = [Bedrock, BedrockMantle, Vertex, Foundry]
CLOUDS = [Bedrock, Vertex, Foundry]
SOON = {"retry_after_ms": "1"}
PROFILE = "".join(f"{name.lower()} = {value}\n" for name, value in AWS_KEYS.items())
PROCESS = dict(zip(["AccessKeyId", "SecretAccessKey", "SessionToken"], AWS_KEYS.values()), Version=1)


def configure(rolecall, server, more="", claude=""):
    rolecall.write(".rolecall/config.toml", server.config(more, claude))


def sign_in(rolecall, server, more="", claude=""):
    """With the host's most demanding credential, and a first-party key beside it that must stay unused."""
    configure(rolecall, server, more, claude)
    server.env["ANTHROPIC_API_KEY"] = KEY
    if isinstance(server, Vertex):
        server.env["GOOGLE_APPLICATION_CREDENTIALS"] = str(rolecall.write("key.json", json.dumps(server.key_file())))
    else:
        server.env |= AWS_KEYS if isinstance(server, Bedrock) else {"ANTHROPIC_FOUNDRY_API_KEY": TOKEN}


def extract(rolecall, server, *options, count=1, status=0):
    """Every run is searched for the credentials."""
    done = rolecall("extract", write_many(rolecall, count), "--model", "claude", *options, env=server.env,
                    status=status)
    for secret in server.secrets:
        assert secret not in done.stdout + done.stderr and not workspace_holds(rolecall, secret)
    assert not any(KEY in str(request.headers) for request in server.received)
    return done


def statuses(done):
    return [record["status"] for record in json_lines(done.stdout)]


@pytest.fixture(scope="module")
def first_party(tmp_path_factory):
    rolecall = Rolecall(tmp_path_factory.mktemp("first-party"))
    with MessagesServer(honest) as server:
        return rolecall.extract(write_many(rolecall, 4), "--model", "claude", env=server.env)


@pytest.mark.parametrize("is_stormy", [False, True], ids=["calm", "storm"])
@pytest.mark.parametrize("host", HOSTS)
def test_each_host_gives_the_first_partys_records(rolecall, first_party, host, is_stormy):
    with host(in_a_storm(honest, seed=1, stall=0.1) if is_stormy else honest) as server:
        sign_in(rolecall, server)
        records = json_lines(extract(rolecall, server, count=4).stdout)
    assert without_runs(records) == without_runs(first_party)
    assert {(record["status"], record["run"]["reader"]) for record in records} == {("accepted", HAIKU)}
    assert (len(server.turns) > 12) == is_stormy
    if not is_stormy:
        surcharge = 1 if host is Foundry else 1.1
        assert sum(record["run"]["cost_usd"] for record in records) == pytest.approx(
            surcharge * haiku_bill(server), rel=1e-4)
        sent = {hashlib.sha256(request.body).hexdigest() for request in server.received}
        assert {event["sha256"] in sent for event in events(rolecall, records[0], "request")} == {True}
        rolecall("trace", "replay", records[0]["run"]["trace_id"])


@pytest.mark.parametrize("host, env, files, config", [
    (Bedrock, {"AWS_BEARER_TOKEN_BEDROCK": TOKEN}, {}, ""),
    (Bedrock, {}, {".aws/credentials": "\ufeff[default]\r\n" + PROFILE.replace("\n", "\r\n")}, ""),
    (Bedrock, {"AWS_PROFILE": "hr", "AWS_CONFIG_FILE": "~/aws"}, {"aws": "[profile hr]\n" + PROFILE}, ""),
    (Bedrock, {"AWS_BEARER_TOKEN_BEDROCK": "outranked"},
     {".aws/config": "[profile hr]\ncredential_process = cat \"$HOME/my keys\"", "my keys": json.dumps(PROCESS)},
     'profile = "hr"'),
    (Vertex, {"CLOUDSDK_AUTH_ACCESS_TOKEN": TOKEN}, {}, ""),
    (Vertex, {}, {"token": TOKEN + "\n"}, 'token_command = "cat token"'),
    (Foundry, {"ANTHROPIC_FOUNDRY_AUTH_TOKEN": TOKEN}, {}, ""),
    (Foundry, {}, {"token": TOKEN + "\r\n"}, 'token_command = "cat token"'),
])
def test_each_kind_of_credential_is_accepted(rolecall, host, env, files, config):
    for name, text in files.items():
        rolecall.write(name, text)
    with host(honest) as server:
        configure(rolecall, server, config)
        server.env |= env
        assert statuses(extract(rolecall, server)) == ["accepted"]


@pytest.mark.parametrize("host", CLOUDS)
def test_each_hosts_errors_lead_to_the_same_decisions(rolecall, host):
    transient = [api_error(status, "any", **SOON) for status in (429, 500, 529)]
    with host(after_the_cv(*transient, api_error(400, "any", "prompt is too long"))) as server:
        sign_in(rolecall, server)
        first, second = json_lines(extract(rolecall, server, "--concurrency", 1, count=2).stdout)
    [held] = [record for record in (first, second) if record["status"] == "needs_review"]
    assert len(events(rolecall, held, "retry")) == 3 and '\\"prompt is too long\\"' in json.dumps(held["flags"])
    assert host is Vertex or events(rolecall, held, "response")[-1]["request_id"] == "id-of-the-error"
    for status, advice in [(403, "Check "), (404, "and --model")]:
        with host(after_the_cv(api_error(status, "any", "Not for you."))) as server:
            sign_in(rolecall, server)
            said = extract(rolecall, server, "--force", status=3).stderr
        assert '"Not for you."' in said and advice in said and "ANTHROPIC_API_KEY" not in said


@pytest.mark.parametrize("host", CLOUDS)
def test_a_refused_credential_stops_the_run_and_is_not_shown_though_the_host_quotes_it(rolecall, host):
    class Refusing(host):
        def is_authentic(self, request):
            return False
    with Refusing(honest) as server:
        sign_in(rolecall, server)
        assert "[key]" in extract(rolecall, server, status=3).stderr
    assert len([request for request in server.received if request.target != "/token"]) == 1 + (host is Vertex)


@pytest.mark.parametrize("host", CLOUDS)
def test_a_gateways_credentials_among_the_custom_headers_go_to_no_cloud(rolecall, host):
    with host(honest) as server:
        sign_in(rolecall, server)
        server.env["ANTHROPIC_CUSTOM_HEADERS"] = f"Authorization: Bearer {KEY}\nX-Api-Key: {KEY}\nX-Team: hr"
        assert statuses(extract(rolecall, server)) == ["accepted"]
    assert server.received[-1].headers["x-team"] == "hr"


def test_a_gateways_own_key_is_not_shown_though_an_error_quotes_it(rolecall):
    with Foundry(after_the_cv(api_error(400, "any", "No dummy-gateway-key for the-hr-team."))) as server:
        sign_in(rolecall, server)
        server.env["ANTHROPIC_CUSTOM_HEADERS"] = "X-Gateway-Auth: Bearer dummy-gateway-key\nX-Team: the-hr-team"
        server.secrets.append("dummy-gateway-key")
        assert "No [key] for the-hr-team." in extract(rolecall, server).stdout


def test_a_wrong_secret_does_not_pass_botocore(rolecall):
    with Bedrock(honest) as server:
        sign_in(rolecall, server)
        server.env["AWS_SECRET_ACCESS_KEY"] = "another-secret"
        assert "Check AWS_ACCESS_KEY_ID" in extract(rolecall, server, status=3).stderr


def test_conversations_share_a_token_and_outlast_the_token_services_failures(rolecall):
    with Vertex(honest) as server:
        sign_in(rolecall, server)
        server.token_mishaps = [Reset(), Raw(503, {"error": "temporarily_unavailable"})]
        assert statuses(extract(rolecall, server, count=4)) == ["accepted"] * 4
    assert len(server.issued) == 1


def test_a_token_is_renewed_before_the_host_has_to_refuse_it(rolecall):
    def slow(turn):
        server.closing.wait(0.6 * (turn.number == 1))
        return honest(turn)
    with Vertex(slow) as server:
        sign_in(rolecall, server)
        server.lifetime = 1
        [record] = json_lines(extract(rolecall, server).stdout)
    tokens = [request.headers["authorization"] for request in server.received if request.target != "/token"]
    assert tokens[0] != tokens[1] and not events(rolecall, record, "retry")


def test_a_revoked_token_is_replaced_once_for_all_conversations(rolecall):
    def revoking(turn):
        if turn.number == 2:
            server.tokens.discard(server.issued[0])
        return honest(turn)
    with Vertex(revoking) as server:
        sign_in(rolecall, server)
        assert statuses(extract(rolecall, server, count=4)) == ["accepted"] * 4
    assert len(server.issued) == 2


def test_a_service_account_that_is_refused_stops_the_run(rolecall):
    with Vertex(honest) as server:
        sign_in(rolecall, server)
        server.token_mishaps = [Raw(400, {"error": "invalid_grant", "error_description": "No such account."})]
        assert "invalid_grant: No such account." in extract(rolecall, server, status=3).stderr
    assert len(server.received) == 1


@pytest.mark.parametrize("hours_left, runs", [(1, 1), (-1, 3)])
def test_a_credential_process_is_run_again_when_its_keys_expire(rolecall, hours_left, runs):
    expires = (datetime.now(timezone(timedelta(hours=-5 * hours_left))) + timedelta(hours=hours_left)).isoformat()
    rolecall.write("keys", json.dumps(PROCESS | {"SessionToken": None, "Expiration": expires}))
    rolecall.write(".aws/config", "[default]\ncredential_process = sh -c 'echo >> runs; cat keys'")
    with Bedrock(honest) as server:
        configure(rolecall, server)
        server.keys = [Credentials(PROCESS["AccessKeyId"], PROCESS["SecretAccessKey"])]
        extract(rolecall, server)
    assert (rolecall.folder / "runs").read_text() == "\n" * runs


@pytest.mark.parametrize("command, said", [("cat token; cat token >&2; exit 7", "failed with status 7"),
                                           ("echo Your token:; cat token", "something other than a credential")])
def test_a_command_that_fails_stops_the_run_without_its_output(rolecall, command, said):
    rolecall.write("token", TOKEN)
    with Foundry(honest) as server:
        configure(rolecall, server, f'token_command = "{command}"')
        assert said in extract(rolecall, server, status=3).stderr
    assert server.connections == 0


@pytest.mark.parametrize("host", CLOUDS)
def test_offline_budgets_and_redaction_hold_and_batches_are_refused(rolecall, host):
    with host(honest) as server:
        sign_in(rolecall, server)
        assert "no Message Batches" in extract(rolecall, server, "--batch-api", status=2).stderr
        assert "Raise --budget" in extract(rolecall, server, "--budget", 0.0001, status=3).stderr
        rolecall.write(".rolecall/config.toml", "offline = true\n" + server.config())
        assert json_lines(extract(rolecall, server).stdout)[0]["run"]["reader"] == "built-in"
        assert server.connections == 0
        configure(rolecall, server)
        assert read_one(rolecall, server, "--redact")["person"]["name"] == cv_text().split("\n")[0]
    assert any(b"[NAME_1]" in request.body for request in server.received)
    assert not any(b"Okafor" in request.body for request in server.received)


@pytest.mark.parametrize("host", CLOUDS)
def test_without_a_credential_no_metadata_service_is_asked(rolecall, host):
    with host(honest) as server:
        configure(rolecall, server)
        server.env |= {"ANTHROPIC_API_KEY": KEY, "GCE_METADATA_HOST": server.url.removeprefix("http://")}
        server.env |= dict.fromkeys(["AWS_EC2_METADATA_SERVICE_ENDPOINT", "AWS_CONTAINER_CREDENTIALS_FULL_URI",
                                     "IDENTITY_ENDPOINT", "http_proxy"], server.url)
        assert "--model needs a key for" in extract(rolecall, server, status=2).stderr
    assert server.connections == 0


def test_ids_features_and_prices_are_the_configs_to_change(rolecall):
    with Foundry(honest) as server:
        sign_in(rolecall, server, f'lacks = ["strict_tools"]\nmodels.{HAIKU}.id = "claude-of-hr"')
        [record] = json_lines(extract(rolecall, server).stdout)
    assert {(turn.model, "strict" in turn.body["tools"][0]) for turn in server.turns} == {("claude-of-hr", False)}
    assert record["run"]["reader"] == HAIKU and record["run"]["cost_usd"] > 0


@pytest.mark.parametrize("host, settings, env, said", [
    ("anthropic", "", {}, f"the Anthropic API at api.anthropic.com, and ask for {HAIKU}."),
    ("bedrock", "", {"AWS_REGION": "eu-west-2"},
     f"Amazon Bedrock at bedrock-runtime.eu-west-2.amazonaws.com/anthropic, and ask for eu.anthropic.{HAIKU}."),
    ("bedrock", 'region = "ca-central-1"\ninference_profile = "global"', {}, f"ask for global.anthropic.{HAIKU}."),
    ("bedrock-mantle", 'region = "us-east-1"', {"AWS_BEARER_TOKEN_BEDROCK": TOKEN}, "mantle.us-east-1.api.aws/"),
    ("vertex", 'region = "global"\nproject = "p"', {}, " aiplatform.googleapis.com/v1/projects/p/locations/global,"),
    ("vertex", 'project = "p"', {"CLOUD_ML_REGION": "eu"}, " aiplatform.eu.rep.googleapis.com/v1/"),
    ("vertex", 'region = "us-east5"\nproject = "p"\ntoken_command = "touch ran"', {}, " us-east5-aiplatform."),
    ("foundry", 'resource = "hr"', {}, "Microsoft Foundry at hr.services.ai.azure.com/anthropic,"),
])
def test_doctor_says_which_host_would_be_used(rolecall, host, settings, env, said):
    rolecall.write(".rolecall/config.toml", f'[claude]\nhost = "{host}"\n[hosts.{host}]\n{settings}')
    report = rolecall("doctor", env=env).stdout
    assert said in report and TOKEN not in report and not (rolecall.folder / "ran").exists()


@pytest.mark.parametrize("config, file, said", [
    ('claude.host = "aws"', "", 'host must be one of "anthropic", "bedrock"'),
    ('hosts.bedrock.region = "eu-west-1"', "", 'chosen with host = "bedrock"'),
    ("[hosts.bedrock]", "", 'chosen with host = "bedrock"'),
    (f'hosts.foundry.models.{HAIKU}.id = "cv-reader"', "", 'chosen with host = "foundry"'),
    ('claude.host = "bedrock"', "", "needs its region"),
    ('claude.host = "bedrock"', "[default]\nregion = Europe (Frankfurt)", "needs its region as an id"),
    ('claude.host = "bedrock"', "[default]\nregion = ca-central-1", "needs its inference_profile"),
    ('claude.host = "bedrock"\nhosts.bedrock.profile = "hr"', "[default]\n" + PROFILE, '"hr" is in neither'),
    ('claude.host = "bedrock"', "[default]\nregion = eu-west-1\nrole_arn = a\n" + PROFILE, "export-credentials"),
    ('claude.host = "vertex"', '{"type": "authorized_user"}', "print-access-token"),
    ('claude.host = "vertex"', '{"type": "service_account", "token_uri": "http://127.0.0.1:9", "client_email": "a", '
     f'"private_key": "{TOKEN}"}}', "a whole RSA private_key"),
])
def test_a_faulty_set_up_is_named(rolecall, config, file, said):
    rolecall.write(".rolecall/config.toml", config)
    env = dict.fromkeys(["AWS_CONFIG_FILE", "GOOGLE_APPLICATION_CREDENTIALS"], str(rolecall.write("file", file)))
    report = rolecall("doctor", env=env, status=2).stdout
    assert said in report and not any(secret in report for secret in [TOKEN, *AWS_KEYS.values()])


@pytest.mark.parametrize("url", ["http://127.0.0.1.example", "https://10.0.0.1.example/v1", "http://127.0.0.999",
                                 "https://gateway.example:443v1"])
def test_an_address_that_would_be_taken_for_another_is_refused(rolecall, url):
    rolecall.write(".rolecall/config.toml", 'claude.host = "foundry"')
    report = rolecall("doctor", env={"ANTHROPIC_FOUNDRY_BASE_URL": url}, status=2).stdout
    assert "ANTHROPIC_FOUNDRY_BASE_URL must be an" in report
