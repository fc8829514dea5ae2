"""Runs the command line in this process. An exception that would be a traceback fails the test."""

import json

from click.testing import CliRunner

from battledeck.cli.main import battledeck
from tests.engine.files.samples import FIXTURES

SHIP, SCENARIO, SAVE = (FIXTURES / name for name in ("ship.toml", "scenario.toml", "save.json"))


def run(*arguments):
    return CliRunner().invoke(battledeck, list(map(str, arguments)), catch_exceptions=False)


def text(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def data(*arguments):
    return json.loads(text(*arguments, "--json"))


def refusal(*arguments):
    result = run(*arguments)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    return result.stderr
