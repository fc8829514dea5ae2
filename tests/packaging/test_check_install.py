import zipfile

import check_install
import pytest


def test_a_file_left_out_of_the_wheel_is_named(tmp_path):
    for name in ("assets/ships/scout.svg", "resources/ships/scout.toml"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    with zipfile.ZipFile(tmp_path / "x.whl", "w") as wheel:
        wheel.writestr("battledeck/_data/assets/ships/scout.svg", "")
    with pytest.raises(check_install.CheckError, match=r"lacks resources/ships/scout\.toml$"):
        check_install.check_data(tmp_path / "x.whl", tmp_path)


@pytest.mark.parametrize("content", [b"", b"<svg/>", check_install.PNG_START + b"cut short"])
def test_a_broken_picture_fails(tmp_path, content):
    (tmp_path / "x.png").write_bytes(content)
    with pytest.raises(check_install.CheckError):
        check_install.check_png(tmp_path / "x.png")
