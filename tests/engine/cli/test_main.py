import os
import subprocess
import sys

import pytest

from tests.engine.cli.running import SCENARIO, SHIP, refusal
from tests.engine.files.samples import sample, write

ENTRY = "from battledeck_qt.launch import main"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("check", "ship.toml"),
        ("check", "module.toml"),
        ("check", "tuning.toml"),
        ("check", "scenario.toml"),
        ("check", "save.json"),
        ("show", "ship.toml"),
        ("cost", "ship.toml"),
        ("play", "scenario.toml"),
        ("play", "save.json"),
        ("sim", "scenario.toml"),
    ],
)
def test_a_bad_file_gets_its_name_and_the_cause(tmp_path, command, name):
    path, whole = tmp_path / name, sample(name)
    assert f"{path}: there is no such file" in refusal(command, path)
    for content, cause in (
        ("", "the file is empty"),
        (whole[: whole.rindex("[") + 1], "cut short"),
        (whole.replace("kind", "kidn").replace("cursor", "cursro"), "known"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ):
        message = refusal(command, write(path, content))
        assert message.startswith(f"Error: {path}: ")
        assert cause in message


def test_no_command_of_the_engine_loads_qt():
    commands = [
        ["list", "ships"],
        ["show", str(SHIP)],
        ["check", str(SHIP)],
        ["cost", str(SHIP)],
        ["play", str(SCENARIO), "--rounds", "1"],
        ["sim", str(SCENARIO), "--battles", "1"],
    ]
    code = f"""{ENTRY}
import sys
for sys.argv[1:] in {commands!a}:
    try:
        main()
    except SystemExit as stop:
        assert not stop.code
print([name for name in sys.modules if name.startswith(("PySide", "shiboken", "pyqtgraph"))])
"""
    assert subprocess.check_output([sys.executable, "-c", code]).splitlines()[-1] == b"[]"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_name_that_the_console_cannot_show_is_no_crash(tmp_path, encoding):
    text = sample("ship.toml", "Éclair", "雷").replace("Ice plating", "氷 plating")
    output = subprocess.check_output(
        [sys.executable, "-c", f"{ENTRY}; main()", "cost", write(tmp_path / "a.toml", text)],
        env={**os.environ, "PYTHONIOENCODING": encoding},
    )
    assert b"? plating" in output
