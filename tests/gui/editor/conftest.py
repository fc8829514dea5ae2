import pytest

from tests.gui.editor.author import Author


@pytest.fixture
def author(qtbot, home):
    """Someone at a blank fleet scenario."""
    return Author(qtbot)
