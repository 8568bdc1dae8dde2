"""Gives each level of a category one spelling, and reads the many ways to say yes and no."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import ClassVar, Self

from automind_ray.cells import MISSING, Cells, mapped
from automind_ray.common import listed
from automind_ray.task.habits import Habits, Read
from automind_ray.task.spec import Kind

YES = "1 true t yes y on ja j oui si sí sì sim tak да 是 はい wahr vrai verdadero verdadeiro vero waar ✓ ✔"
NO = "0 false f no n off nein nee nej non não nao nie нет 否 いいえ falsch faux falso onwaar ✗ ✘"
ANSWERS = dict.fromkeys(YES.split(), "1") | dict.fromkeys(NO.split(), "0")
INVISIBLE = re.compile("[\u200b\ufeff]")
RARE_SHARE = 0.2
"""A spelling is a slip if it is this much rarer than its usual form."""


def yes_or_no(cell: str) -> str:
    """`1`, `0`, or empty if the cell says neither."""
    return ANSWERS.get(re.sub(r"(?<=\d)[.,]0+$", "", tidy(cell).casefold()), "")


def tidy(cell: str) -> str:
    """The cell with single spaces, none at its ends, and its accents composed."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


@dataclass(frozen=True)
class Boolean:
    kind: ClassVar[Kind] = "boolean"

    @staticmethod
    def fits(cells: Cells) -> bool:
        distinct = cells.unique()
        return len(distinct) < 30 and {yes_or_no(cell) for cell in distinct} == {"0", "1"}

    def read(self, cells: Cells, habits: Habits) -> Read:
        return Read(mapped(cells, yes_or_no))


@dataclass(frozen=True)
class Category:
    kind: ClassVar[Kind] = "category"
    usual: dict[str, str] = field(default_factory=dict)
    """The level of each tidy spelling in the training rows, the commonest first."""
    answers: bool = False
    """The levels are yes, no and a few others, such as `unknown`."""

    @classmethod
    def learn(cls, cells: Cells) -> Self:
        """Decided without the labels, so that no view depends on a hidden one."""
        counts: Counter[str] = Counter()
        for cell, count in cells.value_counts().items():
            counts[tidy(str(cell))] += count
        others = [level for level in counts if not yes_or_no(level) and level not in MISSING]
        says_both = {"0", "1"} <= {yes_or_no(level) for level in counts if not level.isdigit()}
        answers = says_both and len(others) <= 3 and all(len(level) > 1 for level in others)
        families = defaultdict(list)
        for level in sorted(counts, key=lambda level: (-counts[level], level)):
            families[(answers and yes_or_no(level)) or _folded(level)].append(level)
        # If most levels come in several cases, case was typed at will. Otherwise two common forms are two things.
        careless = answers or sum(len(family) > 1 for family in families.values()) > max(1, len(families) / 2)
        usual = {}
        for first, *variants in families.values():
            usual[first] = first
            for variant in variants:
                rare = counts[variant] <= RARE_SHARE * counts[first] or counts[variant] == 1 < counts[first]
                spacing_only = variant.replace(" ", "") == first.replace(" ", "")
                same = rare or spacing_only or answers or (careless and len(first) > 2)
                usual[variant] = first if same else variant
        return cls(usual, answers)

    def read(self, cells: Cells, habits: Habits) -> Read:
        nearest = {self._loosely(spelling): level for spelling, level in reversed(self.usual.items())}
        taken = {}

        def level_of(cell: str) -> str:
            spelling = tidy(cell)
            level = self.usual.get(spelling, nearest.get(self._loosely(spelling), spelling))
            if level != spelling and spelling not in MISSING:
                taken[spelling] = level
            return level

        levels = mapped(cells, level_of)
        return Read(levels, (f"has {listed(taken, 4)}, taken for {listed(taken.values(), 4)}.",) if taken else ())

    def _loosely(self, spelling: str) -> str:
        """What a spelling that the training rows lack is matched by. A spreadsheet turns `007` into `7`."""
        if spelling in MISSING:
            return ""
        return (self.answers and yes_or_no(spelling)) or re.sub(r"^0*(\d+)(\.0+)?$", r"\1", _folded(spelling))


def _folded(level: str) -> str:
    """Without case, compatibility forms, or spaces other than those between digits."""
    return re.sub(r"(?<!\d) | (?!\d)", "", unicodedata.normalize("NFKC", level).casefold())
