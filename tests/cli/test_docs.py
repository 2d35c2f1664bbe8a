"""The manual and the examples of --help speak of the program as it is."""

import re
import subprocess

import pytest

from program import BINARY, ROOT

PAGES = {str(path.relative_to(ROOT)): path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
CONFIG_PAGES = PAGES["docs/configuration.md"] + PAGES["docs/hosts.md"]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```|^ {4,}([^\n]*)", re.M | re.S)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def prose(page):
    return CODE_BLOCK.sub("", page)


def options_in(help_page):
    return set(re.findall(r"^  (?:-h,)?(--[a-z-]+)", help_page, re.M))


def command_lines(page, help_pages):
    """The words after `rolecall` in code, and those of inline code that starts with a command."""
    inline = [" ".join(code.split()) for code in re.findall(r"`([^`]+)`", prose(page))]
    blocks = [fenced + indented for language, fenced, indented in CODE_BLOCK.findall(page)
              if indented or language in ("sh", "console")]
    for code in inline + blocks:
        yield from re.findall(r"(?:(?<![\w./-])rolecall|scripts/run) ([^|;&#)\n]+)", re.sub(r"\\\n", "", code))
    yield from (code for code in inline if " " in code and (code.split()[0],) in help_pages)


def faults_in(line, help_pages):
    words, command = re.sub(r"\\?\|\S+", "", line).split(), ()
    while words and "\nCommands:" in help_pages[command] and re.fullmatch("[a-z]+", words[0]):
        command += () if words[0] == "help" else (words[0],)
        if command not in help_pages:
            return [f"no command: {line}"]
        words.pop(0)
    return [f"no {option}: {line}" for option in OPTION.findall(line) if option not in options_in(help_pages[command])]


def test_every_command_line_names_real_commands_and_options(help_pages):
    examples = ["```sh" + page.partition("Examples:")[2] + "```" for page in help_pages.values()]
    lines = [line for page in [*PAGES.values(), *examples] for line in command_lines(page, help_pages)]
    assert len(lines) > 100 and len(faults_in("trace shew", help_pages) + faults_in("parse --all", help_pages)) == 2
    assert [fault for line in lines for fault in faults_in(line, help_pages)] == []


def test_every_option_that_the_manual_names_exists(help_pages):
    named = {option for page in PAGES.values() for option in re.findall(f"`({OPTION.pattern})", prose(page))}
    of_benchmarks = set(OPTION.findall("".join(script.read_text() for script in ROOT.glob("bench/*.py"))))
    assert "--budget" in named and named - set().union(*map(options_in, help_pages.values())) - of_benchmarks == set()


def test_every_relative_link_resolves_once_installed(tmp_path):
    def anchors(page):
        return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
                for title in re.findall(r"^#+ (.*)", prose(page), re.M)]

    subprocess.run(["cmake", "--install", BINARY.parent, "--prefix", tmp_path], check=True, stdout=subprocess.DEVNULL)
    others = {name: (ROOT / name).read_text() for name in ["CHANGELOG.md", "reader/corpus/README.md"]}
    links = [(tmp_path / "share/doc/rolecall" / name, link) for name, page in (PAGES | others).items()
             for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))]
    assert len(links) > 50
    for page, link in links:
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target.read_text())), f"{page.name}: {link}"
    assert [name for name in PAGES if name != "README.md" and f"]({name})" not in PAGES["README.md"]] == []


@pytest.mark.parametrize("config", re.findall(r"```toml\n(.*?)```", CONFIG_PAGES, re.S))
def test_every_sample_config_is_taken(rolecall, config):
    rolecall.write(".rolecall/config.toml", config)
    rolecall("doctor", env={"ANTHROPIC_API_KEY": "dummy", "ANTHROPIC_BASE_URL": "http://127.0.0.1:9"})


@pytest.mark.parametrize("table", ["", "[claude]", "[enrichment]", "[models.mine]", "[hosts]", "[hosts.bedrock]",
                                   "[hosts.vertex]", "[hosts.foundry]", "[hosts.foundry.models.mine]"])
def test_every_config_key_is_documented(rolecall, table):
    rolecall.write(".rolecall/config.toml", f"{table}\nunknown = 1")
    keys = re.search(r"which takes (.*?)\. ", rolecall("doctor", status=2).stdout)[1].split(", ")
    assert [key for key in keys if not re.search(rf"`\[?{key}\b", CONFIG_PAGES)] == []
