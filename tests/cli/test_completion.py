"""Each shell's script, run by that shell."""

import subprocess

import pytest

from program import BINARY

ASKING = {
    "bash": ["bash", "-c", 'source <(rolecall completion bash); COMP_LINE=$LINE COMP_POINT=${#LINE}; _rolecall; '
                           'echo "${COMPREPLY[@]}"'],
    # zsh completes only under its line editor, so its part is played here.
    "zsh": ["zsh", "-fc", 'source <(rolecall completion zsh); compadd() { shift; print -- $@ }; '
                          'words=("${(@s: :)LINE}"); CURRENT=$#words; PREFIX=$words[-1]; $_comps[rolecall]'],
    "fish": ["fish", "--no-config", "-c", "rolecall completion fish | source; complete -C $LINE"],
}


@pytest.mark.parametrize("shell", ASKING)
def test_commands_options_and_choices_are_completed(rolecall, shell):
    def completed(line):
        env = rolecall.env | {"PATH": f"{BINARY.parent}:/usr/bin:/bin", "LINE": line}
        done = subprocess.run(ASKING[shell], env=env, cwd=rolecall.folder, capture_output=True, text=True)
        return done.stdout.split()

    rolecall.write("example.pdf", "")
    assert completed("rolecall ex") == ["explain", "export", "extract"]
    assert completed("rolecall --v") == ["--version"]
    assert completed("rolecall --workspace trace trace re") == ["replay"]
    assert completed("rolecall review ") == ["accept", "list", "reject", "reopen", "undo"]
    assert completed("rolecall extract cvs --sh") == ["--shard"]
    assert completed("rolecall export --format x") == ["xlsx"]
    assert completed("rolecall ref lookup t") == ["titles"]
    assert completed("rolecall extract e") == (["example.pdf"] if shell == "fish" else [])
