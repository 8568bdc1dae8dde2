"""Features of dates."""

import pandas as pd


def parse_dates(cells):
    return pd.to_datetime(cells, format="ISO8601", errors="coerce", utc=True)


def in_days(cells):
    return (parse_dates(cells) - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)


def date_parts(cells):
    dates = parse_dates(cells).dt
    parts = {"month": dates.month, "weekday": dates.day_of_week, "day": dates.day, "hour": dates.hour}
    return pd.DataFrame({"days": in_days(cells), **parts}).to_numpy(float)
