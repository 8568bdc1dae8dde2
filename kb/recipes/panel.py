# `panel` holds the history as targets x series x periods, where a series is one combination of the categories.
known = np.unique(clock[:n])
step = max(np.median(np.diff(known)) if len(known) > 1 else 1, np.ptp(known) / 3000)
if len(known) > 1 and np.diff(known).max() < 1.5 * step:
    step = np.ptp(known) / (len(known) - 1)  # Months and quarters differ in length.
period = np.round((clock - known[0]) / step).astype(int).clip(0)
past = period[:n].max() + 1
horizon = int(np.clip(period.max() + 1 - past, 1, max(1, past // 3)))
recurring = [name for name in NUMBERS if name != TIME and train.groupby(TIME)[name].nunique().median() > 1]
keys = [name for name in [*CATEGORIES, *recurring] if rows[name][:n].nunique() * min(len(known), 20) <= n]
for name in sorted(keys, key=lambda name: -len(train[[name, TIME]].drop_duplicates()) / train[name].nunique())[::-1]:
    others = [key for key in keys if key != name]
    if not train.duplicated([*others, TIME]).any() or len(train[keys].drop_duplicates()) * min(len(known), 10) > n:
        keys = others
keys = list(dict.fromkeys([*SERIES, *keys]))
series = rows.groupby(keys, sort=False, dropna=False).ngroup().to_numpy() if keys else np.zeros(len(rows), int)
panel = np.full((Y.shape[1], series.max() + 1, past), np.nan)
history = pd.DataFrame(Y).groupby([series[:n], period[:n]]).mean()
panel[:, history.index.get_level_values(0), history.index.get_level_values(1)] = history.to_numpy().T
changes = {
    lag: np.nanmean(np.abs(panel[..., lag:] - panel[..., :-lag])) for lag in (4, 7, 12, 24, 52) if 2 * lag < past
}
season = min(changes, key=lambda lag: np.nan_to_num(changes[lag], nan=np.inf), default=1)
