for files, key in SIDE_TABLES:
    side = pd.concat([pd.read_csv(f"input/{file}", dtype={key: str}) for file in files], ignore_index=True)
    own = side[key].isin(rows[key][:n].astype(str))
    numeric = side.select_dtypes("number").columns[:50]
    by_key = side.groupby(key)
    summary = {"rows": by_key.size()}
    for name in numeric:
        statistics = ["mean"] if side[key].is_unique else ["mean", "sum", "min", "max", "std"]
        summary |= {f"{name} {statistic}": by_key[name].agg(statistic) for statistic in statistics}
    for name in side.columns.difference([key, *numeric], sort=False)[:10]:
        counts = side.loc[own, name].value_counts()
        common = side[side[name].isin(counts.index[counts >= 10][:150])]
        # With one numeric column beside it, that is most likely the category's amount.
        amounts = common[numeric[0]] if len(numeric) == 1 else pd.Series(1, common.index)
        table = amounts.groupby([common[key], common[name]]).sum().unstack(fill_value=0)
        summary |= {f"{name} = {value}": table[value].reindex(summary["rows"].index, fill_value=0) for value in table}
        summary[f"{name} rarest"] = side[name].map(counts).groupby(side[key]).min()
    joined = pd.DataFrame(summary).reindex(rows[key].astype(str)).add_prefix(f"{files[0]} ")
    features = pd.concat([features, joined.reset_index(drop=True)], axis=1)
