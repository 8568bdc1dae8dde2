"""Each kind of column is read in the many ways that people spell it."""

import pandas as pd
import pytest

from automind_ray.task.habits import habits_of
from automind_ray.task.schema import conform, learn_rule


def column(cells, later=None, name="a", **others):
    """The kind, the plain cells and the warnings of a training column, or of `later` cells read by its rule."""
    train = pd.DataFrame({name: cells, **others}, dtype="str")
    rule, warnings = learn_rule(train[name], habits_of(train)), []
    table = train if later is None else pd.DataFrame({name: later}, dtype="str")
    return rule.kind, conform(table, {name: rule}, "t.csv", warnings)[name].tolist(), " ".join(warnings)


@pytest.mark.parametrize(
    ("cells", "plain"),
    [
        ("37.9% | 5 % | -0.50%", "37.9 5 -0.5"),
        ("$1,234.50 | ($7) | \u22123 | 4- | -$2 | $-2", "1234.5 -7 -3 -4 -2 -2"),
        ("1.234,5 € | 7,25 € | 12,- €", "1234.5 7.25 12"),
        ("R$ 1.000,10 | R$ 5", "1000.1 5"),
        ("CHF 1'234.5 | CHF 2\u2019000", "1234.5 2000"),
        ("₹1,23,456.00 | ₹12", "123456 12"),
        ("Rs. 500 | Rs. 7.5", "500 7.5"),
        ("1 200 zł | 3\u00a0400,50 zł", "1200 3400.5"),
        ("1200 EUR | 15 | NA", "1200 15 "),
        ("12.5kg | 3 kg | 4 KG", "12.5 3 4"),
        ("80 m² | 75 m²", "80 75"),
        ("80 m2 | 75 m2", "80 75"),
        ("-3.5 °C | 4 °C", "-3.5 4"),
        ("30 km/h | 45 km/h", "30 45"),
        ("1 year | 12 years", "1 12"),
        ("$1.2M | $350K | $900", "1200000 350000 900"),
        ("1.5E+03 | +2 | .5 | 3.0 | 1e-05", "1500 2 0.5 3 0.00001"),
        ("1.244 | 82,05 | 1.000.000", "1244 82.05 1000000"),
        ("\uff11\uff12\uff0e\uff15 | 3", "12.5 3"),
        ("(1,234.50) | (950.00)", "-1234.5 -950"),
        ("Week 1 | Week 12", "1 12"),
    ],
)
def test_numbers_are_written_plainly(cells, plain):
    assert column(cells.split(" | ")) == ("number", plain.split(" "), "")


@pytest.mark.parametrize(
    "cells",
    [
        "007 | 012",
        "1,2 | 3,4 | 1,250",
        "1,2,3 | 4,5",
        "zone 1 | zone 2",
        "12A | 14C | 3B",
        "5 kg | 300 g",
        "1 | 2 | 3+",
        "10-20 | 20-30",
        "10/20 | 12/20",
        "12:30 | 13:45",
        "1.2.3 | 1.10.0",
        "May | June",
        "N | S",
    ],
)
def test_codes_lists_and_mixed_units_stay_as_written(cells):
    assert column(cells.split(" | ")) == ("category", cells.split(" | "), "")


def test_a_number_that_reads_both_ways_follows_its_table_or_else_the_training_rows():
    assert column(["1.244", "2.500"], size=["82,05", "7"])[1:] == (["1244", "2500"], "")
    assert column(["1.244", "2.500"], size=["82.5", "7"])[1:] == (["1.244", "2.5"], "")
    assert column(["1.244", "2.500"], pairs=["1,2", "3,4"])[1:] == (["1.244", "2.5"], "")
    _, cells, warning = column(["900", "2000"], ["1.244"])
    assert (cells, '"1.244", which is read as 1244' in warning) == (["1244"], True)


def test_stray_words_among_numbers_are_counted_and_named():
    kind, cells, warning = column([*map(str, range(40)), "unknown", "about 3", "NA"])
    assert (kind, cells[-4:]) == ("number", ["39", "", "", ""])
    assert '2 of 43 cells that are no number, and count as missing: "unknown" and "about 3"' in warning


def test_a_rare_word_among_a_few_numbers_is_no_level():
    assert column(["1", "2", "3"] * 20 + ["unknown"])[0] == "number"


def test_a_pair_in_brackets_is_no_negative_amount():
    assert column(["(3,4)", "(10,2)"])[:2] == ("vector", ["[3, 4]", "[10, 2]"])


def test_other_units_than_the_training_rows_have_are_converted_or_named():
    assert column(["37.9%", "60%"], ["0.379"])[1] == ["37.9"]
    assert column(["0.379", "0.6"], ["37.9%"])[1] == ["0.379"]
    assert '"lb", but the training rows are in "kg"' in column(["3 kg", "4 kg"], ["7 lbs"])[2]


@pytest.mark.parametrize(
    ("cell", "plain"),
    [
        ("1/31/2023", "2023-01-31"),
        ("31.01.23", "2023-01-31"),
        ("2023/1/31", "2023-01-31"),
        ("20230131", "2023-01-31"),
        ("31-Jan-23", "2023-01-31"),
        ("31JAN2023", "2023-01-31"),
        ("Tuesday, January 31st, 2023", "2023-01-31"),
        ("31. März 2023", "2023-03-31"),
        ("31 de enero de 2023", "2023-01-31"),
        ("2023年1月31日", "2023-01-31"),
        ("1/31/2023 12:05:00 AM", "2023-01-31 00:05:00"),
        ("31-01-2023 1:05 pm", "2023-01-31 13:05:00"),
        ("Jan 31, 2023 at 3 PM", "2023-01-31 15:00:00"),
        ("2023-01-31 13:05:00 UTC", "2023-01-31 13:05:00"),
        ("2023-01-31 13:05:00 EST", "2023-01-31 13:05:00"),
        ("2023-01-31T13:05:00.250Z", "2023-01-31 13:05:00.250000"),
        ("2023-01-31T00:30:00+01:00", "2023-01-30 23:30:00"),
        ("Tue, 31 Jan 2023 13:05:00 -0200", "2023-01-31 15:05:00"),
        ("Tue Jan 31 13:05:00 +0000 2023", "2023-01-31 13:05:00"),
        ("31/Jan/2023:13:05:00 +0000", "2023-01-31 13:05:00"),
        ("1675123200000", "2023-01-31"),
        ("2-2018", "2018-02-01"),
        ("2018-02", "2018-02-01"),
        ("2018M02", "2018-02-01"),
        ("Feb-18", "2018-02-01"),
        ("février 2018", "2018-02-01"),
        ("2018 Q2", "2018-04-01"),
        ("Q2/18", "2018-04-01"),
        ("2Q2018", "2018-04-01"),
        ("2018-W05", "2018-01-29"),
        ("Week 5, 2018", "2018-01-29"),
        ("2018-01-29/2018-02-04", "2018-01-29"),
    ],
)
def test_dates_are_written_as_iso(cell, plain):
    assert column([cell]) == ("date", [plain], "")


def test_numbered_weeks_and_months_are_dates_where_the_name_says_so():
    assert column(["201801", "201812"], name="month")[1] == ["2018-01-01", "2018-12-01"]
    assert column(["201801", "201852"], name="week")[1] == ["2018-01-01", "2018-12-24"]
    assert column(["2018-01", "2018-52"], name="week")[1] == ["2018-01-01", "2018-12-24"]
    assert column(["201801", "201812"], name="price")[0] == "number"


def test_a_date_that_reads_both_ways_is_settled_by_the_other_dates_and_named():
    assert column(["01/02/2020", "13/02/2020"])[1:] == (["2020-02-01", "2020-02-13"], "")
    _, cells, warning = column([f"01/{month:02}/{year}" for year in (2020, 2021) for month in range(1, 13)])
    assert (cells[1], "day first or month first" in warning) == ("2020-02-01", True)
    march = [f"2020-03-{day:02}" for day in range(1, 32)]
    assert column(march, ["01/04/2020", "02/04/2020", "03/04/2020"])[1][0] == "2020-04-01"
    assert column(march, ["43922"])[1] == ["2020-04-01"]


def test_an_offset_that_the_training_rows_lack_does_not_move_the_day():
    _, cells, warning = column(["2020-01-15"], ["2020-02-01T00:00:00+01:00"])
    assert (cells, "time zones" in warning) == (["2020-02-01"], True)


def test_two_digit_years_keep_their_dates_together():
    assert column(["31/01/55", "31/01/75", "31/01/01"])[1] == ["1955-01-31", "1975-01-31", "2001-01-31"]


@pytest.mark.parametrize("never", ["9999-12-31", "0000-00-00", "0001-01-01", "1900-01-01", "12/31/2999", "never"])
def test_a_placeholder_for_never_is_missing_and_named(never):
    kind, cells, warning = column(["2020-01-15", "2020-02-15", never, never])
    assert (kind, cells[1:3], never in warning) == ("date", ["2020-02-15", ""], True)


def test_every_spelling_of_yes_and_no_is_1_or_0():
    assert column(["Yes", "n", "TRUE", " false", "ja", ""])[:2] == ("boolean", ["1", "0", "1", "0", "1", ""])
    assert column(["True", "False"], ["1.0", "0", "Y"])[1] == ["1", "0", "1"]
    assert column(["1", "0"], ["TRUE", "no"])[1] == ["1", "0"]
    assert column(["yes", "no", "unknown"], ["TRUE", "0", "Unknown"])[1] == ["yes", "no", "unknown"]


def test_levels_that_differ_in_spacing_case_or_form_are_one():
    slips = ["Köln ", "KÖLN", "Ko\u0308ln", "new  york", "NewYork"]
    assert set(column(["Köln", "New York", "Oslo"] * 9 + slips)[1]) == {"Köln", "New York", "Oslo"}
    assert len(set(column(["north", "North", "NORTH", "south", "South"] * 9)[1])) == 2
    assert column(["007", "012", "NA"], ["7", "12.0", "", "x"])[1] == ["007", "012", "NA", "x"]


@pytest.mark.parametrize("levels", [["a", "A", "b", "B"], ["mW", "MW", "kW"], ["Polish", "polish", "wax", "soap"]])
def test_levels_that_are_each_common_stay_apart(levels):
    assert column(levels * 9)[1] == levels * 9


@pytest.mark.parametrize("cell", ["[1.0, -2, 0.5, 4]", "[1.  -2.  .5\n 4.]", "(1,-2,0.5,4)", "1;-2;0.5;4", "1 -2 .5 4"])
def test_lists_of_numbers_are_written_as_json(cell):
    assert column([cell, ""]) == ("vector", ["[1, -2, 0.5, 4]", ""], "")


@pytest.mark.parametrize(
    ("spell", "kind"),
    [
        (lambda n: f"Brand{n} big hammer", "text"),
        (lambda n: f"{'abcdefghij'[n % 10]}ish {'klmnopqrst'[n // 10]}er", "text"),
        (lambda n: f"สินค้าดีมาก{n}", "text"),
        (lambda n: f"{n:020b}".translate(str.maketrans("01", "GT")), "text"),
        (lambda n: f"Ann{n} Smith{n}", "category"),
        (lambda n: f"New South Wales {n % 4}", "category"),
    ],
)
def test_text_may_be_short_or_have_no_spaces(spell, kind):
    cells = [spell(n) for n in range(100)]
    assert column(cells)[:2] == (kind, cells)
