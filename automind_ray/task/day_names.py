"""Reads the text that names one day, week, month or quarter."""

import re
from datetime import date, datetime, timedelta
from functools import cache

from dateutil import parser

from automind_ray.common import words

LANGUAGES = "en de fr es pt it nl sv da nb pl cs hu ro tr ru uk id"
THREE_NUMBERS = r"(\d{1,4})[-/. ] ?(\d\d?)[-/. ] ?(\d{1,4})"
PERIOD = r"(?P<period>q|qtr|quarter|h|w|wk|week|kw|cw|m)"
PERIODS = (
    rf"(?:fy ?)?(?P<year>(?:19|20)\d\d|\d\d(?=\W*[qw]))\W*{PERIOD}\W*(?P<count>\d\d?)",
    rf"{PERIOD}\W*(?P<count>\d\d?)\W+(?:fy ?)?(?P<year>\d{{4}}|\d\d)",
    r"(?P<period>q)(?P<count>\d)(?:fy)?(?P<year>\d{4}|\d\d)",
    r"(?P<count>\d)(?:st|nd|rd|th|\.)? ?(?P<period>q)[a-z]*\W*(?P<year>\d{4}|\d\d)",
    r"(?P<year>(?:1[6-9]|2[01])\d\d)(?P<period>[-/._ ]?)(?P<count>\d\d?)",
    r"(?P<count>\d\d?)(?P<period>[-/._ ])(?P<year>(?:1[6-9]|2[01])\d\d|\d\d)",
)


def iso_day(text: str, order: str, pivot: int) -> str:
    """The first day of the day, week, month or quarter that the text names, or "" if it names none.

    `order` is that of three numbers, such as `dmy`. Two digits for a year, from `pivot` up, are in the 1900s.
    """
    try:
        return _parse_day(re.sub(r"\s*[年月년월]\s*", "-", text.lower()).strip("-.日일 "), order, pivot).isoformat()
    except (ValueError, OverflowError):
        return ""


def _parse_day(text: str, order: str, pivot: int) -> date:
    def year_of(digits: str) -> int:
        if len(digits) not in (2, 4):
            raise ValueError(digits)
        return int(digits) if len(digits) == 4 else int(digits) + (1900 if int(digits) >= pivot else 2000)

    if found := re.fullmatch(rf"(?:[a-z]+day,? |[a-z]{{3}},? )?{THREE_NUMBERS}|(\d{{4}})(\d\d)(\d\d)", text):
        fields = [group for group in found.groups() if group]
        named = dict(zip("ymd" if len(fields[0]) == 4 else order, fields, strict=True))
        return date(year_of(named["y"]), int(named["m"]), int(named["d"]))
    for pattern in PERIODS:
        if found := re.fullmatch(pattern, text):
            year, count, period = year_of(found["year"]), int(found["count"]), found["period"][:1]
            if period in ("w", "k") and count <= 53:
                return date.fromisocalendar(year, 1, 1) + timedelta(weeks=count - 1)
            return date(year, {"q": 3, "h": 6}.get(period, 1) * (count - 1) + 1, 1)
    if re.fullmatch(r"\d{4}", text):
        return date(int(text), 1, 1)
    if re.fullmatch(r"\d{5}", text):  # As a spreadsheet counts days.
        return date(1899, 12, 30) + timedelta(days=int(text))
    # dateutil gets the year in four digits, since its own guess at the century changes with today's date.
    digits = re.findall(r"\d+", text)
    if not any(_month_names().month(word) for word in words(text)) or not 0 < len(digits) <= 2:
        raise ValueError(text)
    year_digits = max(reversed(digits), key=len)
    before, _, after = text.rpartition(year_digits)
    whole = re.sub(r"[-/_'.]", " ", f"{before} {year_of(year_digits)} {after}")
    return parser.parse(whole, _month_names(), default=datetime(1, 1, 1), ignoretz=True).date()


@cache
def _month_names() -> parser.parserinfo:
    """Teaches dateutil the months of other languages."""
    from babel.dates import get_month_names

    names: list[set[str]] = [set(english) for english in parser.parserinfo.MONTHS]
    for language in LANGUAGES.split():
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for month, name in get_month_names(width, context, language).items():
                    names[month - 1] |= {name.lower().rstrip(".")}
    names[2].add("mrz")  # Excel's German for March.
    vocabulary = {"MONTHS": [tuple(month) for month in names], "JUMP": [*parser.parserinfo.JUMP, "de", "er", "\u0433"]}
    info: parser.parserinfo = type("Months", (parser.parserinfo,), vocabulary)()
    return info
