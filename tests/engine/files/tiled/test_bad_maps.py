import os
import tracemalloc

import pytest

from battledeck.core.errors import BadFile
from battledeck.core.limits import DATA_FILE_BYTES
from battledeck.files.tiled.survey import survey_map
from tests.engine.files.tiled.hostile import EXCESSES, bombs, try_mutant, write_excess
from tests.engine.files.tiled.maps import a_map, blank, layer, objects, packed, write


def refusal(path):
    with pytest.raises(BadFile) as caught:
        survey_map(path)
    assert caught.value.file == str(path)
    return caught.value.cause


@pytest.mark.parametrize("name", EXCESSES)
def test_each_limit_is_refused_by_name(tmp_path, name):
    make, words = EXCESSES[name]
    assert words in refusal(write_excess(tmp_path, make()))


@pytest.mark.parametrize("name", bombs(0))
def test_a_bomb_is_never_unpacked(tmp_path, name):
    make, words = bombs(20)[name]
    path = write_excess(tmp_path, make())
    tracemalloc.start()
    try:
        assert words in refusal(path)
        assert tracemalloc.get_traced_memory()[1] < DATA_FILE_BYTES + 1_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            {"encoding": "csv", "data": [1, 2, 3]},
            "its size calls for 4 tiles, but it holds 3 tiles",
        ),
        ({"encoding": "csv", "data": "1,2,x,4"}, '"x" is not the number of a tile'),
        ({"data": "not*base64"}, "its base64 data is damaged"),
        ({"data": packed([1] * 4, "")}, "its zlib data is damaged"),
        ({"data": packed([1] * 4, "zlib")[:-4]}, "its zlib data is cut short"),
        ({"compression": "lzma"}, 'the compression "lzma" is unknown. Use gzip, zlib or zstd.'),
        ({"encoding": "hex"}, 'the encoding "hex" is unknown. Use csv or base64.'),
    ],
)
def test_bad_data_is_refused_with_its_layer(path, keys, cause):
    table = a_map(layer("....", "zlib") | keys)
    assert refusal(write(path, table)) == f'the layer "Tiles": {cause}'


def test_a_bad_value_is_refused_with_its_place(path):
    table = a_map(blank(), objects({"x": "left", "y": 0}))
    assert refusal(write(path, table)) == "layers[1].objects[0].x: expected a number"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda _: None, "there is no such file"),
        (os.mkdir, "this is a folder, not a file"),
        (getattr(os, "mkfifo", None), "this is not a file"),
        (lambda path: write(path, a_map(blank())), "this is a Tiled map, not a tileset"),
    ],
)
def test_a_tileset_that_is_no_tileset(path, make, cause):
    if make is None:
        pytest.skip("this system has no named pipes")
    make(path.parent / "things.tsx")
    write(path, a_map(blank(), tilesets=[{"firstgid": 1, "source": "things.tsx"}]))
    assert refusal(path) == f'the tileset "things.tsx": {cause}'


@pytest.mark.skipif(os.name != "posix", reason="it names a device")
def test_a_device_is_never_read(path):
    write(path, a_map(blank(), objects({"template": "/dev/zero"})))
    assert refusal(path) == 'the template "/dev/zero": this is not a file'


def test_a_mutated_map_is_imported_or_clearly_refused(tmp_path):
    imported = [try_mutant(tmp_path, seed) for seed in range(80)]
    assert 10 < sum(imported) < 70
