"""A spreadsheet cell's value as Excel shows it: 0.15 as 15%, and 7 as 0007."""

import datetime
import decimal
import re

from babel.numbers import format_decimal

# Quoted text, an escaped character, a currency, padding or a colour, and then what is not text.
_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|[_*].|\[[^\]]*\]'
    r"|(?P<digits>General|[#0?.][#0?,.]*)|(?P<other>.)",
    re.IGNORECASE,
)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
_UNSUPPORTED = re.compile(r"\[[<>=]|E[+-]|\?/")  # Conditions, powers of ten and fractions.


def shown(value: object, number_format: str) -> str:
    """Dates are always year first, since 01/02 means different days to different readers."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(decimal.Decimal(f"{value:.15g}"), number_format)  # Excel keeps 15 digits.
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds").removesuffix(":00")
    if isinstance(value, datetime.datetime):
        units = "".join(part["other"] or "" for part in _PART.finditer(number_format)).lower()
        day = value.date().isoformat()[: 10 if "d" in units or "y" not in units else 7]
        return f"{day} {shown(value.time(), '')}" if "h" in units else day
    return "" if value is None else str(value)


def _number(value: decimal.Decimal, number_format: str) -> str:
    sections = _SECTION.findall(number_format) or ["General"]  # For plus, minus and zero.
    own = 1 if value < 0 else 2 if value == 0 else 0
    parts = list(_PART.finditer(sections[own if own < len(sections) else 0]))
    patterns = [part["digits"] for part in parts if part["digits"]]
    if _UNSUPPORTED.search(number_format) or len(patterns) > 1 or "@" in sections[0]:
        return f"{value:f}"
    amount = abs(value) * 100 ** sum(part["other"] == "%" for part in parts)
    text = "".join(
        _digits(amount, part["digits"]) if part["digits"] else "".join(part.groups(""))
        for part in parts
    ).strip()
    # Some formats show a minus by colour alone.
    return f"-{text}" if value < 0 and not re.search(r"[-(−]", text) else text


def _digits(amount: decimal.Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{amount:f}"
    places = pattern.rstrip(",")  # Each comma at the end stands for a thousand.
    with decimal.localcontext(rounding=decimal.ROUND_HALF_UP, prec=400):
        amount /= 1000 ** (len(pattern) - len(places))
        if not amount and "0" not in places:
            return ""
        return format_decimal(amount, "#" + places.replace("?", "#").rstrip("."), locale="en")
