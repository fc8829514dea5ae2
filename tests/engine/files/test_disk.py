import errno
import os

import pytest

from battledeck import BadFile
from battledeck.files.disk import read_text, write_whole
from tests.engine.files.samples import write

MB = 1_000_000
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs named pipes and links")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \r\n", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("name".encode("utf-16")[:-1], "cut off"),
        (b"x" * 2 * MB, "it is 2.0 MB, and the limit is 1 MB"),
    ],
    ids=["empty", "blank", "picture", "half a letter", "large"],
)
def test_what_is_not_text_is_refused(tmp_path, content, cause):
    with pytest.raises(BadFile, match=f"a.toml: .*{cause}"):
        read_text(write(tmp_path / "a.toml", content), MB)


def test_writing_makes_folders_and_leaves_no_temporary_file(tmp_path):
    path = tmp_path / "new" / "a.json"
    for data in (b"first", b"second"):
        write_whole(path, data, MB)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"second")


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write(tmp_path / "a.json", b"old")
    monkeypatch.setattr(os, failing, full)
    with pytest.raises(BadFile, match=r"a\.json: it cannot be written: there is no space"):
        write_whole(path, b"new", MB)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_file_too_large_to_read_back_is_not_written(tmp_path):
    with pytest.raises(BadFile, match="limit is 1 MB"):
        write_whole(tmp_path / "a.json", b"x" * 2 * MB, MB)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["", "file/a.json", "x" * 300, "a\0b"], ids=range(4))
def test_an_impossible_path_is_refused_both_ways(tmp_path, name):
    write(tmp_path / "file", b"x")
    with pytest.raises(BadFile):
        write_whole(tmp_path / name, b"x", MB)
    with pytest.raises(BadFile):
        read_text(tmp_path / name, MB)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@posix_only
def test_a_pipe_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(BadFile, match="not a file"):
        read_text(pipe, MB)
    with pytest.raises(BadFile, match="not a file"):
        write_whole(pipe, b"x", MB)
    assert pipe.is_fifo()


@posix_only
def test_writing_through_a_link_keeps_the_link(tmp_path):
    real, link = write(tmp_path / "real", b"old"), tmp_path / "link"
    link.symlink_to(real)
    write_whole(link, b"new", MB)
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")


@posix_only
def test_a_replaced_file_keeps_its_permissions(tmp_path):
    (path := write(tmp_path / "a.json", b"old")).chmod(0o600)
    write_whole(path, b"new", MB)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_write_clears_what_a_crash_left_but_not_what_another_copy_is_writing(tmp_path):
    old, fresh = (write(tmp_path / f".battledeck-{n}.tmp", b"half") for n in "ab")
    os.utime(old, (1, 1))
    os.utime(theirs := write(tmp_path / "theirs.tmp", b"x"), (1, 1))
    write_whole(tmp_path / "a.json", b"new", MB)
    assert [path.exists() for path in (old, fresh, theirs)] == [False, True, True]
