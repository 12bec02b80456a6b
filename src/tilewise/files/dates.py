"""Dates as people write them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Literal

from tilewise.base.errors import InputError
from tilewise.base.messages import Mend
from tilewise.base.wording import quoted

Order = Literal["dmy", "mdy", "ymd"]

DATE_HEADINGS = "date|datum|fecha|data", "(?:print|puzzle|game) date", r"date \w+|\w+ date", "day"
"""What heads a column of dates, likeliest first."""
SAY_THE_ORDER = (
    Mend("If the day comes first, add {day_first}.", day_first=True),
    Mend("If not, add {day_first}.", day_first=False),
)

_GAP = r"[ ,./-]{0,3}"
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_DAY = r"\d\d?(?!\d)(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_TIME = r"(?:T|,?\s)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]m)?(?:\s?(?:Z|UTC|[+-]\d\d:?\d\d))?"
_NUMBERS = r"\d{1,4}(?:[/-]|\. ?)\d\d?(?:[/-]|\. ?)\d{1,4}|\d{4}[年년] ?\d\d?[月월] ?\d\d?[日일]"
# In order of trust: in `5, march, 2024-03-05` the answer is MARCH.
_SHAPES = [
    re.compile(rf"(?<!\w)(?:{_WEEKDAY}[ ,.]+)?(?P<date>{shape})(?:{_TIME})?(?!\w)", re.IGNORECASE)
    for shape in (
        rf"{_NUMBERS}|20\d{{6}}",
        rf"(?:{_DAY}{_GAP}(?:of )?{_MONTH}|{_MONTH}{_GAP}{_DAY}){_GAP}\d{{4}}",
        rf"\d{{4}}[ /-]{_MONTH}[ /-]{_DAY}|{_DAY}[ /-]?{_MONTH}[ /-]?\d\d|{_MONTH} {_DAY}, '?\d\d",
    )
]
_YEARLESS = re.compile(
    rf"\W*(?:{_WEEKDAY}\W+)?(?![1-6]/6\b)"
    rf"(?:\d\d?[/.-]\d\d?\.?|{_DAY}{_GAP}(?:of )?{_MONTH}|{_MONTH}{_GAP}{_DAY})(?![^\s,;:])",
    re.IGNORECASE,
)
_SERIAL = re.compile(r"[45]\d{4}(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)


def find_date(text: str) -> re.Match[str] | None:
    """Where the text has something shaped like a date. The group `date` leaves out any time."""
    return next((found for shape in _SHAPES if (found := shape.search(text))), None)


def lacks_its_year(text: str) -> bool:
    """Whether the text starts with a day and a month. A score such as 3/6 is none."""
    return _YEARLESS.match(text) is not None


def read_date(text: str, order: Order) -> date | None:
    """The date, or None if there is no such day. `order` matters only where the text is unclear."""
    if _SERIAL.fullmatch(text):
        # What a spreadsheet saves for a date that has lost its format.
        return _SERIAL_ZERO + timedelta(int(float(text)))
    if not (found := find_date(text)):
        return None
    text = found["date"]
    numbers = re.findall(r"\d+", text)
    if named := re.search(_MONTH, text, re.IGNORECASE):
        month = _MONTHS.index(named[0][:3].lower()) + 1
        numbers, order = [numbers[0], str(month), numbers[1]], "dmy"
    elif len(numbers) == 1:
        numbers = [text[:4], text[4:6], text[6:]]
    parts = dict(zip("ymd" if len(numbers[0]) == 4 else order, numbers, strict=True))
    year = parts["y"] if len(parts["y"]) != 2 else f"20{parts['y']}"
    try:
        return date(int(year), int(parts["m"]), int(parts["d"])) if len(year) == 4 else None
    except ValueError:
        return None


def read_dates(
    texts: Sequence[str], day_first: bool | None
) -> tuple[list[date | None], dict[int, str]]:
    """A file's dates, all in one order, and by its index why each that may be two days is None."""
    orders: list[Order] = ["dmy" if day_first else "mdy"]
    if day_first is None:
        orders = _possible_orders(texts)
    doubts = {
        at: it for at, text in enumerate(texts) if orders[1:] and (it := _both_readings(text))
    }
    days = [None if at in doubts else read_date(text, orders[0]) for at, text in enumerate(texts)]
    return days, doubts


def _possible_orders(texts: Iterable[str]) -> list[Order]:
    """The orders that read the most of these dates: two, if day and month cannot be told apart."""
    unclear = [text for text in texts if re.match(r"\d\d?\W+\d", text)]
    orders: tuple[Order, ...] = ("dmy", "mdy", "ymd")
    readings = {o: [day for text in unclear if (day := read_date(text, o))] for o in orders}
    most = max(map(len, readings.values()))
    best = [order for order in orders if len(readings[order]) == most]
    if most and "ymd" in best[1:]:
        # Most dates with a short year can be read year first, but then lie decades apart.
        spans = [max(readings[order]) - min(readings[order]) for order in best]
        best = ["ymd"] if spans[-1] < min(spans[:-1]) else best[:-1]
    return best if readings[best[0]] != readings[best[-1]] else best[:1]


def _both_readings(text: str) -> str | None:
    """A phrase with the two days that the text may mean, if there are two."""
    one, other = read_date(text, "dmy"), read_date(text, "mdy")
    if not one or not other or one == other:
        return None
    return f"{quoted(text)} may be {one.day} {one:%B} or {other.day} {other:%B}"


def typed_date(text: str, *, day_first: bool | None = None) -> date:
    """One date on its own, such as the value of an option."""
    if day_first is None and (doubt := _both_readings(text)):
        raise InputError(f"The date is ambiguous: {doubt}. Write it as in 2025-01-31.")
    orders: list[Order] = ["mdy", "dmy"] if day_first is False else ["dmy", "mdy"]
    for order in orders:
        if day := read_date(text, order):
            return day
    raise InputError(f"{quoted(text)} is not a date. Write it as in 2025-01-31.")
