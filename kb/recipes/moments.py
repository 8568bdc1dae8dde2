def moments(name):
    text, form = rows[name].str.strip(), DATES[name]
    if form == "quarter":  # Only the runs of release 0.1.0 have dates that are not ISO 8601.
        months = pd.to_numeric(text.str[-1]) * 3 - 2
        text, form = text.str[:4] + "-" + months.astype(str), "%Y-%m"
    return pd.to_datetime(text, format=form, errors="coerce", utc=True)


def in_days(stamps):
    return (stamps - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)


if TIME:
    clock = (in_days(moments(TIME)) if TIME in DATES else pd.to_numeric(rows[TIME], errors="coerce")).to_numpy(float)
    clock = np.nan_to_num(clock, nan=np.nanmin(clock[:n]))
    if SERIES:  # Series end at different times, so periods are counted from the end of each.
        steps = pd.Series(clock).rank(method="dense")
        ends = steps.where(rows.index < n).groupby([rows[name] for name in SERIES], dropna=False).transform("max")
        clock = (steps - ends.fillna(steps[:n].max())).to_numpy()
    aside = clock[:n].argsort().argsort() >= 0.85 * n
