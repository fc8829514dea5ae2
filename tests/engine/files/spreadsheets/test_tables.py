from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from openpyxl import load_workbook

from battledeck.core.errors import BadFile
from battledeck.files.spreadsheets import cells, workbooks, write_table
from battledeck.files.spreadsheets.tables import read_sheets
from tests.engine.files.samples import write

TEXTS = ["=1+1", "-2", "@a", "'=1", "''+", "'Tis", "#N/A", "a\rb\0\nc", '="x"', "_x000D_"]


def read(path):
    return read_sheets(path, "name".__eq__)[0].rows


@pytest.mark.parametrize("name", ["t.csv", "t.XLSX"])
def test_text_reads_back_as_it_was(tmp_path, name):
    write_table(tmp_path / name, [["name"], *([text] for text in TEXTS)])
    assert [row[1] for row in read(tmp_path / name).values()] == ["name", *TEXTS]


def test_a_csv_file_guards_text_but_not_numbers(tmp_path):
    write_table(path := tmp_path / "t.csv", [["é", "=1+1", -2, np.float64(0.5), None, True]])
    assert path.read_bytes() == "\ufeffé,'=1+1,-2,0.5,,TRUE\r\n".encode()


def test_a_workbook_has_typed_cells_a_frozen_header_and_widths_that_fit(tmp_path):
    rows = [["a", "b", "c", "d"], ["=1+1", np.int64(-2), float("inf"), "long " * 99]]
    write_table(path := tmp_path / "t.xlsx", rows)
    sheet = load_workbook(path).active
    assert [(c.value, c.data_type) for c in sheet[2][:3]] == [
        ("=1+1", "s"),
        (-2, "n"),
        ("inf", "s"),
    ]
    assert sheet.freeze_panes == "B2"
    assert sheet.column_dimensions["B"].width < sheet.column_dimensions["D"].width < 100


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("t.ods", "", r"must end in \.csv or \.xlsx"), ("t.xlsx", "x" * 40_000, "A1 is too long")],
    ids=["suffix", "length"],
)
def test_what_cannot_be_written_whole_is_not_written(tmp_path, name, text, cause):
    with pytest.raises(BadFile, match=cause):
        write_table(tmp_path / name, [[text]])
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"old Excel \(.xls\)"),
        (b"PK\x03\x04 and no more", "damaged or cut short"),
        ('name\n\nA\n"B\nC\n', "row 4: a quotation mark"),
    ],
)
def test_an_unreadable_file_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(write(tmp_path / "t.csv", content))


@pytest.mark.parametrize(
    ("part", "size", "cause"),
    [("content.xml", 1, r"\(.ods\)"), ("a.txt", 1, "not an XLSX"), ("a.xml", 2000, "unpacks to")],
)
def test_other_zips_are_refused_before_they_are_unpacked(tmp_path, monkeypatch, part, size, cause):
    monkeypatch.setattr(workbooks, "UNPACKED_BYTES", 1000)
    with ZipFile(path := tmp_path / "t.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr(part, " " * size)
    with pytest.raises(BadFile, match=cause):
        read(path)


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_too_many_rows_are_refused(tmp_path, monkeypatch, name):
    write_table(tmp_path / name, [["name"]] * 4)
    monkeypatch.setattr(cells, "MOST_ROWS", 3)
    with pytest.raises(BadFile, match="more rows than the limit of 3"):
        read(tmp_path / name)
