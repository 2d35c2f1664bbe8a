from cvs import cv_text, doubtful_cv


def test_a_terminal_gets_a_table_a_bar_and_what_to_do_next(rolecall):
    rolecall.write("cvs/a\x1b[2J.txt", cv_text())
    rolecall.write("cvs/b.txt", doubtful_cv("Ann Lee"))
    rolecall.write("cvs/c.pdf", "")
    shown = rolecall.on_terminal("extract", "cvs")
    assert "\x1b[32maccepted" in shown and "\x1b[2J" not in shown and "0/3" in shown

    shown = rolecall.on_terminal("extract", "cvs", "--workspace", "my state", env={"NO_COLOR": "1"})
    assert "\x1b" not in shown.replace("\r\x1b[K", "")
    rows = [" ".join(line.split("\x1b[K")[-1].split()) for line in shown.split("\n")]
    assert "2022-04 present Senior Data Engineer Northgate Bank -" in rows
    assert "empty_file 1 cvs/c.pdf" in rows and "text, built-in 1 1 0" in rows
    assert "1 accepted, 1 to review, 1 failed" in shown and "rolecall serve --workspace 'my state'" in shown

    assert '{"schema_version"' in rolecall.on_terminal("extract", "cvs", "--json")
