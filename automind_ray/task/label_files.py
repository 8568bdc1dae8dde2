"""Tells a row's inputs from its labels, among files: an input is what test rows have too."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import PurePosixPath

from automind_ray.task.files import media_kind
from automind_ray.task.giveaways import rare_in_test, sounds_like_label, spell_labels
from automind_ray.task.row_files import RowFile

Twins = dict[str, str | None]
"""For each folder of training files, where they go once their row is hidden. None if test rows have no such folder."""


def twin_name(name: str) -> str:
    """What a training file or folder would be called for the test rows."""
    return re.sub(r"(?i)train(ing)?", lambda match: "Test" if match[0].istitle() else "test", name)


def without_class_folders(files: Sequence[RowFile], label_of: dict[str, str]) -> list[RowFile]:
    """Gathers the rows' main files in train/ and test/, where the folder that they lie in may tell the label."""
    train, test = _by_side(files)
    test_folders = {file.folder for file in test}
    main = {"train": _main_folders(train, test_folders), "test": _main_folders(test, test_folders)}
    folders = set(main["train"].values())
    unlike_test = len(folders) > 1 and any(_named_twin(folder, test_folders) is None for folder in folders)
    spelt = spell_labels(list(main["train"].values()), [label_of[key] for key in main["train"]])
    if not (unlike_test or spelt):
        return list(files)
    return [
        file._replace(folder=f"{file.side}/") if main[file.side].get(file.key) == file.folder else file
        for file in files
    ]


def twin_folders(files: Sequence[RowFile]) -> Twins:
    train, test = _by_side(files)
    test_folders = {file.folder for file in test}
    main = set(_main_folders(train, test_folders).values())
    folders = sorted({file.folder for file in train})
    if not test:
        return {folder: folder if folder in main else None for folder in folders}
    twins = {folder: _named_twin(folder, test_folders) for folder in folders}
    unclaimed = test_folders.difference(twins.values())
    if len(main) == len(unclaimed) == 1:
        folder = main.pop()
        twins[folder] = twins[folder] or unclaimed.pop()
    return twins


def with_labels_marked(files: Sequence[RowFile], twins: Twins) -> list[RowFile]:
    train, test = _by_side(files)
    candidates = [file for file in train if twins[file.folder] is not None]
    inputs = _like_test_files(candidates, test, twins) if test else _likeliest_inputs(candidates)

    # A row's only picture or sound is its input, in whatever format it was saved.
    served = {(file.folder, file.key) for file in inputs}
    media = {media_kind(file.key + file.tail) for file in test or inputs} - {"other"}
    for file in sorted(candidates, key=lambda file: file.tail):
        plainly_named = "/" not in file.tail
        if (file.folder, file.key) not in served and plainly_named and media_kind(file.key + file.tail) in media:
            inputs.add(file)
            served.add((file.folder, file.key))
    return [*(file._replace(is_label=file not in inputs) for file in train), *test]


def _by_side(files: Sequence[RowFile]) -> tuple[list[RowFile], list[RowFile]]:
    return [file for file in files if file.side == "train"], [file for file in files if file.side == "test"]


def _named_twin(folder: str, test_folders: set[str]) -> str | None:
    return next((name for name in (folder, twin_name(folder)) if name in test_folders), None)


def _main_folders(files: Sequence[RowFile], test_folders: set[str]) -> dict[str, str]:
    """For each row, the folder that most likely holds its input."""
    test_tops = {folder.partition("/")[0] for folder in test_folders}
    sizes = Counter(file.folder.partition("/")[0] for file in files)

    @cache
    def doubts(folder: str, tail: str) -> tuple[bool, bool, bool, bool, int, int, str]:
        top = folder.partition("/")[0]
        return (
            _named_twin(folder, test_folders) is None,
            sounds_like_label(folder),
            twin_name(top) not in test_tops,
            tail != "" and media_kind(f"file{tail}") == "other",
            -sizes[top],
            len(top),
            folder,
        )

    main: dict[str, str] = {}
    for file in sorted(files, key=lambda file: doubts(file.folder, file.tail)):
        main.setdefault(file.key, file.folder)
    # A class may be called "mask", but then the other rows' folders do not sound like labels.
    if all(sounds_like_label(folder) and not _named_twin(folder, test_folders) for folder in set(main.values())):
        return {}
    return main


def _like_test_files(train: Sequence[RowFile], test: Sequence[RowFile], twins: Twins) -> set[RowFile]:
    """The training files whose like the test rows have. An empty file is like no other."""
    filled = [file for file in test if file.source.stat().st_size]
    train_rows = len({file.key for file in train})
    test_rows = len({file.key for file in test})
    in_train = _rows_by_form(train)
    in_test = _rows_by_form(filled)

    @cache
    def has_like(folder: str, tail: str) -> bool:
        exact, numbered, any_name = _forms(tail)
        if in_train[folder, exact] >= train_rows / 2:
            form = exact
        elif in_train[folder, numbered] > 1:
            form = numbered
        else:
            form = any_name
        return not rare_in_test(in_test[twins[folder] or "", form] / test_rows, in_train[folder, form] / train_rows)

    return {file for file in train if has_like(file.folder, file.tail)}


def _likeliest_inputs(train: Sequence[RowFile]) -> set[RowFile]:
    """With no test files to go by, one kind of file that nearly every row has is the input, and the rest are labels."""
    rows = len({file.key for file in train})
    counts = _rows_by_form(train)

    def kind_of(file: RowFile) -> tuple[str, str]:
        _, numbered, any_name = _forms(file.tail)
        return file.folder, numbered if counts[file.folder, numbered] > 1 else any_name

    kinds = {file: kind_of(file) for file in train}
    sizes: Counter[tuple[str, str]] = Counter()
    for file, kind in kinds.items():
        sizes[kind] += file.source.stat().st_size

    def doubts(kind: tuple[str, str]) -> tuple[bool, bool, bool, int, str]:
        """Masks are saved without loss, and still take less room than their pictures."""
        form = kind[1]
        is_photograph = form.lower().endswith((".jpg", ".jpeg"))
        return form != "", media_kind(f"file{form}") == "other", not is_photograph, -sizes[kind], form

    def could_be_input(kind: tuple[str, str]) -> bool:
        form = kind[1]
        if "/" not in form and media_kind(f"file{form}") != "other":  # Formats may be mixed.
            return True
        return counts[kind] >= 0.9 * rows and not sounds_like_label(form)

    chosen = min(filter(could_be_input, sizes), key=doubts, default=None)
    return {file for file in train if kinds[file] == chosen}


def _rows_by_form(files: Iterable[RowFile]) -> Counter[tuple[str, str]]:
    rows: dict[tuple[str, str], set[str]] = defaultdict(set)
    for file in files:
        for form in _forms(file.tail):
            rows[file.folder, form].add(file.key)
    return Counter({form: len(keys) for form, keys in rows.items()})


def _forms(tail: str) -> tuple[str, str, str]:
    """A tail, ever more loosely: `/scan/slice7.png`, `/scan/slice#.png` and `/scan/*.png`."""
    if "/" not in tail:
        return tail, tail, tail
    suffix = PurePosixPath(tail).suffix
    numbered = re.sub(r"[\da-f]{8,}|\d+", "#", tail.removesuffix(suffix))
    return tail, numbered + suffix, f"{numbered.rpartition('/')[0]}/*{suffix}"
