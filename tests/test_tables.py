import gzip
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.errors import InputError
from automind_ray.task.tables import read_table, write_table

CLEAN = "id,town,price\n007,Málaga,1.5\n0001_01,NA,2.25\n3,Köln,\n"
EXPECTED = {"id": ["007", "0001_01", "3"], "town": ["Málaga", "NA", "Köln"], "price": ["1.5", "2.25", ""]}
SEMICOLONS = CLEAN.replace(",", ";")
TYPED = pd.DataFrame(EXPECTED).assign(price=[1.5, 2.25, None])


def saved(method, **options):
    getattr(TYPED, method)(content := io.BytesIO(), **options)
    return content.getvalue()


FORMS = {
    "plain.csv": CLEAN.encode(),
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "latin1.csv": CLEAN.encode("latin-1"),
    "utf16.csv": CLEAN.encode("utf-16"),
    "crlf.csv": CLEAN.replace("\n", "\r\n").encode(),
    "semicolons.csv": SEMICOLONS.encode(),
    "separator-hint.csv": f"sep=;\n{SEMICOLONS}".encode(),
    "title.csv": f"Prices, by town\n\n{CLEAN}".encode(),
    "padded-title.csv": f"Prices,,\n,,\n{CLEAN}".encode(),
    "blank-rows.csv": CLEAN.replace("\n3", "\n\n,,\n  \n3").encode(),
    "trailing-commas.csv": CLEAN.replace("\n", ",\n").encode(),
    "tabs.TSV": CLEAN.replace(",", "\t").encode(),
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "typed.parquet": saved("to_parquet"),
    "typed.xlsx": saved("to_excel", index=False, startrow=2),
    "records.json": saved("to_json", orient="records"),
    "columns.json": saved("to_json"),
    "lines.jsonl": saved("to_json", orient="records", lines=True),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_table_reads_alike(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name])
    assert read_table(tmp_path / name).to_dict("list") == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "town"),
    [("cp1252", "£5 Köln"), ("cp1251", "Москва"), ("cp932", "東京と大阪の間にある町です"), ("utf-16-le", "Köln")],
)
def test_the_usual_encodings_are_read(tmp_path, encoding, town):
    (tmp_path / "t.csv").write_bytes(("id,town\n" + f"1,{town}\n" * 9).encode(encoding))
    assert read_table(tmp_path / "t.csv").town[0] == town


def test_a_space_after_each_comma_is_not_part_of_the_cells(tmp_path):
    (tmp_path / "t.csv").write_text("b, a\n1, red\n2, blue\n")
    assert read_table(tmp_path / "t.csv")["a"].tolist() == ["red", "blue"]


def test_an_accent_far_into_a_latin1_file_is_read(tmp_path):
    (tmp_path / "t.csv").write_bytes(("a,b\n" + "1,plain\n" * 50_000 + "2,café\n").encode("latin-1"))
    assert read_table(tmp_path / "t.csv")["b"].iloc[-1] == "café"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", b"", "empty"),
        ("t.csv", b"a,a\n1,2\n", 'named "a"'),
        ("t.csv", b"a,b\n1,2\n3,4\n5,6,7\n8,9\n", "5,6,7"),
        ("t.json", b"[1, 2]", "list of records"),
        ("t.json", b'[\n{"a": 1},\n{"a": 2,}\n]', "line 3"),
        ("t.jsonl", b'{"a": 1}\n{"a": 2}\n{"a": }\n', "line 3"),
        ("t.parquet", b"not parquet", "t.parquet"),
        ("t.csv.gz", gzip.compress(b"a,b\n1,2\n", mtime=0)[:-6], "t.csv.gz"),
    ],
)
def test_a_broken_table_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / name)


@given(st.lists(st.text(st.sampled_from('ab ,;"\n\té€'), max_size=8), min_size=1, max_size=20))
def test_any_text_survives_writing_and_reading(tmp_path, cells):
    frame = pd.DataFrame({"id": map(str, range(len(cells))), "text": cells, "end": "x"}, dtype="str")
    with (tmp_path / "t.csv").open("wb") as file:
        write_table([frame], list(frame.columns), file)
    assert read_table(tmp_path / "t.csv")["text"].tolist() == cells
