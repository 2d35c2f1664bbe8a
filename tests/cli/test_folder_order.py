import subprocess

import pytest

from program import ROOT


@pytest.mark.parametrize("header, is_allowed", [("low/a.hpp", True), ("middle/part/a.hpp", True), ("high/a.hpp", False),
                                                ("low/../high/a.hpp", False), ("tests/a.hpp", False)])
def test_a_folder_may_include_only_those_before_it(tmp_path, header, is_allowed):
    (tmp_path / "CMakeLists.txt").write_text("foreach(folder low middle\n high)\nendforeach()\n")
    (tmp_path / "middle/part").mkdir(parents=True)
    (tmp_path / "middle/part/b.cpp").write_text(f'#include <vector>\n#include "{header}"\n')
    done = subprocess.run([ROOT / "scripts/folder_order.py", tmp_path], capture_output=True, text=True)
    assert (done.returncode == 0) == is_allowed
    assert (f"middle/part/b.cpp includes {header}" in done.stderr) != is_allowed
