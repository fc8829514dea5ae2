import pytest


@pytest.fixture(params=["tmx", "tmj"])
def path(request, tmp_path):
    """Where to write a map. Each test runs in both formats."""
    return tmp_path / f"map.{request.param}"
