"""The time and sender that WhatsApp writes before a message, in any locale."""

import re

_MARKS = r"[\u200e\u200f\u202a-\u202e\ufeff]*"
_BETWEEN = rf"{_MARKS}[./ -]{{1,2}}"
# Messages that are copied, and not exported, can lack the year.
_DATE = rf"\d{{1,4}}{_BETWEEN}(?:\d\d?|[^\W\d]{{3,9}})(?:{_BETWEEN}\d{{1,4}})?"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d(?:[:.]\d\d)?"
# Around the time stand such words as "PM", "p. m.", "klo" and "오전".
_WORDS = r"[^\d\]\n]{0,20}?"
_STAMP = rf"(?:{_DATE}{_WORDS}(?<!\d){_TIME}|{_TIME}{_WORDS}(?<!\d){_DATE}){_WORDS}"
# A notice, such as "Ann added Bo", has no sender.
_SENDER = r"(?:(?P<sender>.{1,100}?)[:：](?:\s|$))?"

ANDROID = re.compile(rf"{_MARKS}(?P<stamp>{_STAMP})\s[-–]\s{_SENDER}")
IPHONE = re.compile(rf"{_MARKS}\[{_MARKS}(?P<stamp>{_STAMP})\]\s{_SENDER}")


def sent(line: str) -> re.Match[str] | None:
    """The `stamp` and `sender` with which the line starts, if it is the first of a message."""
    found = ANDROID.match(line) or IPHONE.match(line)
    return found if found and found["sender"] else None
