for name in VECTORS:
    items = pd.DataFrame([json.loads(cell or "[]") for cell in rows[name]], dtype=float)
    lengths = items.notna().sum(axis=1)
    summary = {statistic: getattr(items, statistic)(axis=1) for statistic in ("mean", "std", "min", "max", "sum")}
    places = items.reindex(columns=range(min(int(lengths[:n].quantile(0.9)), 2048)))
    features = pd.concat([features, places.assign(length=lengths, **summary).add_prefix(f"{name} ")], axis=1)
