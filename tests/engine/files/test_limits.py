import os
import tracemalloc

import pytest

from battledeck import BadFile
from tests.engine.files.oversized import CASES, MB, made, read

_POSIX = ("a pipe", "a device", "TOML of 100 GB", "save of 100 GB")


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if not case.heavy])
def test_what_is_within_a_limit_loads_and_what_is_over_is_refused_by_name(tmp_path, name):
    if name in _POSIX and os.name != "posix":
        pytest.skip("needs pipes, devices and sparse files")
    path = made(case := CASES[name], tmp_path)
    if case.cause:
        with pytest.raises(BadFile, match=rf"{path.name}.*{case.cause}"):
            read(path)
    else:
        read(path)
    path.unlink()


def test_a_zip_is_never_unpacked_past_the_size_that_it_declares(tmp_path):
    path = made(CASES["pack that hides 11 MB"], tmp_path)
    tracemalloc.start()
    with pytest.raises(BadFile):
        read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * MB
