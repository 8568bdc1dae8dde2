def row_files(kind):
    """Each row's file, training rows first."""
    column, train_pattern, test_pattern = FILES[kind]
    for at, key in enumerate(rows[column]):
        path = Path("input", (train_pattern if at < n else test_pattern).replace("{}", str(key)))
        yield path if path.is_file() else next(path.parent.glob(f"{path.stem}.*"), path)


def describe_files(kind, describe):
    """A table of `describe(path)`, with an empty row for a file that cannot be read."""
    described = []
    for path in row_files(kind):
        try:
            described.append(describe(path))
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            print("skipped", path, error)
            described.append(None)
    blank = np.full_like(next(row for row in described if row is not None), np.nan)
    return pd.DataFrame([blank if row is None else row for row in described]).add_prefix(f"{kind} ")
