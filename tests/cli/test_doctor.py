import pytest


def test_what_is_missing_is_named_and_a_key_never(rolecall):
    assert "optional  ANTHROPIC_API_KEY is not set" in rolecall("doctor").stdout
    assert "sk-dummy" not in rolecall("doctor", env={"ANTHROPIC_API_KEY": "sk-dummy"}).stdout
    bare = rolecall("doctor", env={"TESSDATA_PREFIX": str(rolecall.folder), "PATH": "/nowhere"}, status=2).stdout
    assert "tesseract-ocr-deu" in bare and "tesseract-ocr-script-latn" in bare and "libreoffice-writer" in bare


def test_no_workspace_is_made_and_one_that_could_not_be_is_a_problem(rolecall):
    cv = rolecall.write("cvs/cv.txt", "")
    assert "will be made on first use" in rolecall("doctor", "--workspace", "cvs").stdout
    assert list(cv.parent.iterdir()) == [cv]
    assert "cannot be made" in rolecall("doctor", "--workspace", cv / "state", status=2).stdout


@pytest.mark.parametrize("config, said", [
    ("ofline = true", "ofline"),
    ('model = "claude"', "ANTHROPIC_API_KEY is not set, which --model needs. The config asks for that"),
    ('prompts = "gone"', "gone"),
    ('enrich_from = "gone.jsonl"', "gone.jsonl"),
])
def test_a_config_that_a_run_would_refuse_is_a_problem(rolecall, config, said):
    rolecall.write(".rolecall/config.toml", config)
    [problem] = [line for line in rolecall("doctor", status=2).stdout.splitlines() if line.startswith("problem")]
    assert said in problem
