"""Reads numbers as people write them: with either decimal mark, grouped digits, signs, currencies and units."""

import math
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, partial
from typing import ClassVar, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from automind_ray.cells import Array, Cells, among, extracted, is_missing, mapped, matches, numbers, replaced, to_arrow
from automind_ray.common import listed
from automind_ray.task.dates import names_time
from automind_ray.task.habits import SPACES, SURELY_DECIMAL_COMMA, Habits, Read
from automind_ray.task.levels import yes_or_no
from automind_ray.task.spec import Kind

PLAIN = r"^(0|-?(0\.\d*[1-9]|[1-9]\d*(\.\d*[1-9])?))?$"
PROGRAMMERS = r"^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d{1,3})?$"
"""How programs write numbers, which needs none of the slower steps."""
# Other ways to write a space or a minus sign, and the Swiss and French ways to group digits.
RESPELLINGS = (
    (SPACES, " "),
    (r"^[ ']+| $", ""),
    (r"[\x{2212}\x{2013}]", "-"),
    (r"^\((.+)\)$", r"-\1"),
    (r"[.,]--?", ""),
    (r"^(.+)-$", r"-\1"),
)
# RE2 takes long to compile a class such as all letters, so words are found by what they are not.
AMOUNT = (
    r"^(?P<sign>[-+]?) ?(?P<prefix>(?:[^-\d .,_]+\.?)?)[ _]?(?P<inner_sign>-?)"
    r"(?P<digits>(?:\d{1,3}(?:[ '\x{2019}]\d{3})+|[.,]?\d)[\d.,]*)(?P<exponent>(?:[eE][-+]?\d{1,3})?)"
    r" ?(?P<suffix>(?:[^-+*?()/:;|\d ][^\d ,]*(?: [^\d ,]+)?(?:m[23])?|m[23])?)$"
)
WITH_POINT = r"^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?$"
WITH_COMMA = r"^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$"
FULL_WIDTH = r"[\x{ff01}-\x{ff5e}]"
POWERS = {"k": 3, "K": 3, "M": 6, "mn": 6, "B": 9, "bn": 9}
LARGE_ROWS = 200_000
FEW_VALUES, MANY_VALUES = 10, 20


@dataclass(frozen=True)
class Number:
    """The fields are what the training rows show."""

    kind: ClassVar[Kind] = "number"
    unit: str = ""
    decimal_comma: bool = False
    low: float = math.nan
    high: float = math.nan
    binary: bool = False

    @classmethod
    def learn(cls, cells: Cells, habits: Habits) -> Self:
        """The rule for these training cells, whether or not they are numbers."""
        rule = cls(decimal_comma=habits.decimal_comma)
        is_plain = cells.name in habits.point_columns and matches(cells, f"{PROGRAMMERS}|^$").all()
        values = numbers(cells if is_plain else rule.read(cells, habits).cells)
        values = values[np.isfinite(values)]
        if not len(values):
            return rule
        worded = cells.head(0) if is_plain else cells[matches(cells, r"\d ?[^\d.,eE]")].head(1000)
        unit = _commonest(_parts(worded)["unit"]) if len(worded) else ""
        return replace(rule, unit=unit, low=values.min(), high=values.max(), binary=bool(np.isin(values, (0, 1)).all()))

    @classmethod
    def fits(cls, cells: Cells, habits: Habits) -> bool:
        """Whether these cells, of which none is missing, are numbers but for a few stray words."""
        if matches(cells, PROGRAMMERS).all():
            return True
        if matches(cells, r"^\s*0\d+\s*$").any() or matches(cells, r"\d").mean() < 0.2:  # `007` is a code.
            return False
        plain = cls().read(cells, habits).cells
        strays, distinct = cells[plain == ""], plain.nunique()
        if len(strays):
            share = len(strays) / len(cells)
            if distinct <= FEW_VALUES:  # A common word among few numbers, such as `many`, is a level like them.
                return share <= 0.03 and distinct > 2
            return share <= 0.1 or (strays.nunique() <= 5 and distinct > MANY_VALUES)
        if habits.decimal_comma or not may_be_lists(cells):
            return True
        return distinct > MANY_VALUES and not habits.point_columns

    def read(self, cells: Cells, habits: Habits) -> Read:
        if self.binary:
            cells = mapped(cells, lambda cell: yes_or_no(cell) or cell)
        has_point = cells.name in habits.point_columns or str(cells.name).casefold() in habits.origin.typed
        if has_point and (len(cells) > LARGE_ROWS or habits.is_wide):
            with suppress(pa.ArrowInvalid):  # To spare time, a large table's fractions keep any zeros at their ends.
                if (pc.cast(to_arrow(cells.head(1000)), pa.float64()).to_numpy() % 1).any():
                    pc.cast(to_arrow(cells), pa.float64())
                    return Read(cells)
        # Without a sure decimal point, even a plain `1.244` may be something else.
        odd = ~matches(cells, PLAIN if has_point else r"^(0|-?[1-9]\d*)?$")
        if not odd.any():
            return self._in_training_units(Read(cells), "")
        if has_point and odd.sum() < LARGE_ROWS and matches(cells[odd], f"{PROGRAMMERS}|^(NA|NaN|nan)$").all():
            tidied = mapped(cells[odd], lambda cell: "" if cell.isalpha() else _scale(cell, 0))
            return self._in_training_units(Read(cells.mask(odd, tidied)), "")
        parts = _parts(cells[odd])
        comma, doubts = (False, ()) if has_point else self._decimal_mark(cells, parts["digits"], habits)
        plain = cells.copy()
        plain[odd] = _plain(parts, comma=comma)
        if len(currencies := parts["currency"][parts["currency"] != ""].unique()) > 1:
            doubts += (f"mixes the currencies {listed(currencies)}, which are not converted.",)
        return self._in_training_units(Read(plain, doubts), _commonest(parts["unit"]))

    def _decimal_mark(self, cells: Cells, digits: Cells, habits: Habits) -> tuple[bool, tuple[str, ...]]:
        """Whether the decimal mark is a comma, and a doubt if that is a guess."""
        point, comma = matches(digits, WITH_POINT), matches(digits, WITH_COMMA)
        only_point, only_comma = (point & ~comma).sum(), (comma & ~point).sum()
        if only_comma > only_point and not habits.decimal_comma and may_be_lists(cells):
            return True, ("is read as numbers with a decimal comma. For lists or codes, train with --type.",)
        either = digits[point & comma & matches(digits, "[.,]")]
        if only_point or only_comma or either.empty:
            return only_comma > only_point, ()
        if habits.decimal_comma or habits.point_columns:
            return habits.decimal_comma, ()
        example = either.iloc[0]
        has_comma = "," in example
        thousands = self._are_thousands(cells, either, habits)
        if not (thousands or has_comma or habits.origin.delimiter == ";"):
            return False, ()
        meaning = example.replace("," if has_comma else ".", "" if thousands else ".")
        doubt = f'has "{example}", which is read as {meaning}. If that is wrong, save it without grouping.'
        return has_comma != thousands, (doubt,)

    def _are_thousands(self, cells: Cells, either: Cells, habits: Habits) -> bool:
        """Guesses whether the mark in cells such as `1.244` groups thousands, when no other cell shows it."""
        as_fraction = np.median(numbers(replaced(either, ",", ".")))
        fraction_fits = self.low <= as_fraction <= self.high
        thousands_fit = self.low <= 1000 * as_fraction <= self.high
        if fraction_fits != thousands_fit:
            return bool(thousands_fit)
        if len(either) >= FEW_VALUES and matches(cells, r"^\D*[1-9]\d\d\D*$").any():  # `828` beside `1.244`.
            return True
        semicolons = habits.origin.delimiter == ";"
        if "," in either.iloc[0]:
            return not semicolons
        continental_money = matches(cells, r"€|EUR|R\$|kr|Rp").any()
        return bool(continental_money or (semicolons and self.decimal_comma))

    def _in_training_units(self, read: Read, unit: str) -> Read:
        """Turns shares into percentages or back, as a spreadsheet does on saving. Other units are only compared."""
        if unit == self.unit or math.isnan(self.low):
            return read
        if unit and self.unit:
            return Read(read.cells, (*read.doubts, f'is in "{unit}", but the training rows are in "{self.unit}".'))
        largest, trained = np.nanmax(np.abs(numbers(read.cells)), initial=0), max(self.high, -self.low)
        if self.unit == "%" and 0 < largest < trained / 50:
            return Read(_scaled(read.cells, 2), (*read.doubts, "holds shares, which are read as percentages."))
        if unit == "%" and trained <= 2:
            return Read(_scaled(read.cells, -2), (*read.doubts, "holds percentages, which are read as shares."))
        return read


def may_be_lists(cells: Cells) -> bool:
    """Whether the commas of cells such as `1,2` could as well part the items of a list."""
    return bool(matches(cells, r"^\d+,(\d\d?|\d{4,})$").any() and not matches(cells, SURELY_DECIMAL_COMMA).any())


def _parts(cells: Cells) -> dict[str, Cells]:
    """The parts of `AMOUNT`, and the `unit`, `currency` and `power` of ten that its words stand for."""
    cells = cells.mask(is_missing(cells), "")
    if matches(cells, FULL_WIDTH).any():
        cells = mapped(cells, partial(unicodedata.normalize, "NFKC"))
    for pattern, replacement in RESPELLINGS:
        cells = replaced(cells, pattern, replacement)
    parts = extracted(cells, AMOUNT)
    prefix, suffix = parts["prefix"], parts["suffix"]
    before, after = (mapped(words, lambda word: word if _is_currency(word) else "") for words in (prefix, suffix))
    # A lone `K` may be kelvins. Beside a currency, or beside `M` or bare numbers, it is a thousand.
    scales = (before != "").any() or suffix[parts["digits"] != ""].nunique() > 1
    power = mapped(suffix, lambda word: str(POWERS.get(word, "")) if scales else "")
    unit = mapped(suffix.mask((after != "") | (power != ""), ""), lambda word: word.lower().rstrip("s.") or word)
    # Of other words before the digits, only those that count periods are passed over: `Week 12`, but not `Zone 12`.
    period = _commonest(prefix)
    counts_periods = (period.isalpha() and names_time(f"{period} {cells.name}")) & (prefix == period)
    unreadable = ((prefix != before) & ~counts_periods) | ~among(unit, pd.Series(["", _commonest(unit)]))
    digits = replaced(parts["digits"], r"[ '\x{2019}]", "").mask(unreadable, "")
    return parts | {"digits": digits, "unit": unit, "currency": before + after, "power": power}


def _plain(parts: dict[str, Cells], *, comma: bool) -> Cells:
    """A cell that reads only one way is read that way. The others have a decimal comma if `comma` says so."""
    digits = parts["digits"]
    with_point, with_comma = matches(digits, WITH_POINT), matches(digits, WITH_COMMA)
    use_comma: Array = with_comma & (comma | ~with_point)
    plain = replaced(digits, ",", "").mask(use_comma, replaced(replaced(digits, r"\.", ""), ",", "."))
    unreadable = ~(with_point | with_comma) | (digits == "")
    scaled = (parts["exponent"] + parts["power"] != "") & ~unreadable
    if scaled.any():
        exponents = parts["exponent"].mask(parts["power"] != "", "e" + parts["power"])
        plain[scaled] = _scaled((plain + exponents)[scaled], 0)
    for pattern, replacement in ((r"(\.\d*[1-9])0+$|\.0*$", r"\1"), (r"^0+(\d)", r"\1"), (r"^(\.|$)", r"0\1")):
        plain = replaced(plain, pattern, replacement)
    negative = matches(parts["sign"] + parts["inner_sign"], "-") & (plain != "0")
    return plain.mask(negative, "-" + plain).mask(unreadable, "")


def _scaled(cells: Cells, power: int) -> Cells:
    return mapped(cells, lambda cell: cell and _scale(cell, power))


def _scale(number: str, power: int) -> str:
    """The number times a power of ten, in decimal arithmetic, which adds no rounding error."""
    value = Decimal(number).scaleb(power).normalize() or Decimal(0)
    return f"{value:f}" if abs(value.adjusted()) < 20 else f"{value:e}"


def _commonest(words: Cells) -> str:
    counts = words[words != ""].value_counts()
    return str(counts.index[0]) if len(counts) else ""


def _is_currency(word: str) -> bool:
    if not word or word == "%":
        return False
    return (len(word) <= 4 and unicodedata.category(word[-1]) == "Sc") or word.rstrip(".") in _currencies()


@cache
def _currencies() -> frozenset[str]:
    """The ISO codes, and the signs made of letters, such as `kr` and `zł`."""
    from babel import Locale
    from babel.numbers import list_currencies

    places = ("sv_SE", "pl_PL", "cs_CZ", "hu_HU", "id_ID", "ms_MY", "en_PK", "ro_RO", "bg_BG")
    signs = {sign.rstrip(".") for place in places for sign in Locale.parse(place).currency_symbols.values()}
    return frozenset({*list_currencies(), *(sign for sign in signs if len(sign) > 1), "円", "元", "원"})
