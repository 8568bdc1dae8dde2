"""`--horizon` makes a forecasting task of a history."""

import numpy as np
import pandas as pd
import pytest

from automind_ray import InputError, load
from automind_ray.evaluation.folds import with_folds
from tests.local import search
from tests.tasks import read, write


def history(dates, shops=("north", "south", "east")):
    table = pd.DataFrame([(date, shop) for date in dates for shop in shops], columns=["when", "shop"])
    rng = np.random.default_rng(0)
    size = 10 * (1 + pd.factorize(table.shop)[0])
    season = np.sin(pd.factorize(table["when"])[0] * np.pi / 6)
    visitors = rng.integers(0, 500, len(table))
    sales = size * (10 + 2 * season + rng.normal(size=len(table)))
    return table.assign(country=table.shop.str[0], visitors=visitors, sales=sales.round(2))


def spelled(start, frequency, spelling):
    return pd.date_range(start, periods=42, freq=frequency).strftime(spelling)


def future_of(tmp_path, table, **choices):
    source = write(tmp_path, {"history.csv": table}) / "history.csv"
    return read(source, tmp_path / "work", **{"horizon": 2, "target": ("sales",)} | choices)


@pytest.mark.parametrize(
    ("periods", "season"),
    [
        (spelled("2020-01-01", "D", "%Y-%m-%d"), 7),
        (spelled("2020-01-01", "B", "%d/%m/%Y"), 7),
        (spelled("2020-01-05", "W", "%m/%d/%Y"), 52),
        (spelled("2020-01-01", "MS", "%Y-%m"), 12),
        (spelled("2020-01-31", "ME", "%d.%m.%Y"), 12),
        (spelled("2020-01-01", "h", "%Y-%m-%d %H:%M"), 24),
        (pd.period_range("2010Q1", periods=42, freq="Q").strftime("%Y Q%q"), 4),
    ],
    ids=["days", "working-days", "weeks", "months", "month-ends", "hours", "quarters"],
)
def test_the_future_goes_on_at_the_historys_frequency_and_in_its_spelling(tmp_path, periods, season):
    data = future_of(tmp_path, history(periods[:40]).sample(frac=1, random_state=0))
    assert sorted(data.repeated[["when", "shop"]].itertuples(index=False)) == sorted(
        history(periods[40:])[["when", "shop"]].itertuples(index=False)
    )
    assert (data.task.forecast.season, data.task.split.kind, data.task.split.folds) == (season, "time", 3)


def test_only_what_is_known_ahead_is_a_feature_and_each_origin_hides_one_horizon(tmp_path):
    data, folds = with_folds(
        future_of(
            tmp_path,
            history(spelled("2020-01-01", "MS", "%Y-%m"))
            .drop(columns="country")
            .assign(land=lambda t: t.shop == "east"),
        )
    )
    assert ([each.name for each in data.task.features], data.task.train_only) == (
        ["when", "shop", "land"],
        ("visitors",),
    )
    assert data.task.header == ("shop", "when", "sales")
    assert [data.train["when"][hides].nunique() for hides in folds.hides] == [2, 2, 2]


def test_a_year_and_a_month_in_columns_of_their_own_go_on_together(tmp_path):
    table = history(pd.date_range("2020-01-01", "2022-11-01", freq="MS"), ["north"])
    table = pd.DataFrame(
        {"year": table["when"].dt.year, "month": table["when"].dt.strftime("%b"), "sales": table.sales}
    )
    data = future_of(tmp_path, table, target=())
    assert data.repeated.to_numpy().tolist() == [["2022", "Dec"], ["2023", "Jan"]]


def test_series_that_end_at_different_times_go_on_from_their_own_ends(tmp_path):
    table = history(range(30)).rename(columns={"when": "week"})
    data = future_of(tmp_path, table[table.week < table.shop.map({"north": 20, "south": 25, "east": 30})], horizon=1)
    assert data.repeated.set_index("shop").week.to_dict() == {"north": "20", "south": "25", "east": "30"}


@pytest.mark.parametrize(
    ("change", "choices", "message"),
    [
        (lambda t: pd.concat([t, t]), {}, "one row for each series and period"),
        (lambda t: t.drop(columns="when"), {}, "no column of dates"),
        (lambda t: t.head(12), {}, "has 4 periods"),
        (lambda t: t, {"target": ()}, "cannot tell which column to forecast"),
        (lambda t: t, {"horizon": None, "quantiles": (0.5,)}, "--horizon"),
    ],
)
def test_what_is_no_history_is_refused_with_the_cause(tmp_path, change, choices, message):
    with pytest.raises(InputError, match=message):
        future_of(tmp_path, change(history(spelled("2020-01-01", "D", "%Y-%m-%d"))), **choices)


def test_a_history_without_a_horizon_gets_a_hint(tmp_path):
    data = future_of(tmp_path, history(spelled("2020-01-01", "D", "%Y-%m-%d")), horizon=None)
    assert any("--horizon" in warning for warning in data.task.warnings)


def test_a_forecast_beats_the_naive_one_and_its_band_fits_each_series(tmp_path):
    whole = history(pd.date_range("2012-01-01", periods=108, freq="MS").strftime("%Y-%m"), [f"s{n}" for n in range(20)])
    source = write(tmp_path, {"history.csv": whole.head(96 * 20)}) / "history.csv"
    result = search(source, tmp_path / "run", horizon=12, target="sales", steps=1)

    submitted = pd.read_csv(result.submission)
    assert list(submitted.columns) == ["shop", "when", "sales", "sales_q0.1", "sales_q0.9"]
    both = submitted.merge(whole, on=["shop", "when"], suffixes=("", "_true"))
    inside = both.sales_true.between(both["sales_q0.1"], both["sales_q0.9"])
    small = both.shop.isin([f"s{n}" for n in range(7)])
    assert len(both) == 240
    assert all(0.68 < share < 0.92 for share in (inside[small].mean(), inside[~small].mean(), result.band_coverage))
    assert result.score < 0.9 * result.naive_score

    assert list(load(result.out).oof.columns[:4]) == ["shop", "when", "sales", "sales_predicted"]

    again = load(result.out).predict(whole.tail(1))
    np.testing.assert_allclose(again.iloc[0], submitted.iloc[-1, 2:].astype(float), rtol=1e-6)


def test_a_year_that_the_history_holds_once_is_repeated_and_nothing_is_negative(tmp_path):
    weeks = pd.date_range("2020-01-05", periods=100, freq="W").strftime("%Y-%m-%d")
    rng = np.random.default_rng(0)
    sales = np.tile(rng.integers(0, 3, (52, 4)) * 100, (2, 1))[:100] + rng.integers(0, 3, (100, 4))
    table = pd.DataFrame(sales, pd.Index(weeks, name="week"), list("abcd")).melt(ignore_index=False, var_name="shop")
    source = write(tmp_path, {"history.csv": table.reset_index()}) / "history.csv"
    result = search(source, tmp_path / "run", horizon=6, target="value", steps=2)

    assert result.best_title == "The latest season, adjusted"
    assert result.score < 0.05 * result.baseline
    assert (pd.read_csv(result.submission).filter(like="value") >= 0).all(axis=None)


def test_periods_that_are_laid_out_but_have_no_value_yet_are_the_ones_forecast(tmp_path):
    periods = spelled("2020-01-01", "D", "%Y-%m-%d")
    table = history(periods).assign(sales=lambda t: t.sales.where(t["when"] < periods[40]))
    assert set(future_of(tmp_path, table).repeated["when"]) == set(periods[40:])


@pytest.mark.parametrize(("frequency", "periods", "shops"), [("MS", 18, 30), ("h", 4000, 2)])
def test_recipes_keep_the_series_and_the_period_of_a_short_or_a_long_history(tmp_path, frequency, periods, shops):
    times = pd.date_range("2020-01-01", periods=periods, freq=frequency)
    table = history(times, [f"s{n}" for n in range(shops)]).drop(columns=["visitors", "country"]).iloc[1:]
    source = write(tmp_path, {"history.csv": table}) / "history.csv"
    result = search(source, tmp_path / "run", horizon=3 if frequency == "MS" else 24, target="sales", steps=1, folds=1)
    assert result.score < (0.45 * result.baseline if frequency == "MS" else 0.9 * result.naive_score)
