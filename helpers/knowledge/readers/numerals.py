"""A list item's number, written in the style that the document asks for."""

from functools import cache

import roman
from unicode_rbnf import RbnfEngine

# Word's name for each style, and the language and rules that spell it out.
_SPELLED = {
    "chineseCounting": ("zh", "spellout-cardinal"),
    "chineseCountingThousand": ("zh", "spellout-cardinal"),
    "chineseLegalSimplified": ("zh", "spellout-cardinal-financial"),
    "taiwaneseCounting": ("zh_Hant", "spellout-numbering"),
    "taiwaneseCountingThousand": ("zh_Hant", "spellout-numbering"),
    "ideographLegalTraditional": ("zh_Hant", "spellout-cardinal-financial"),
    "japaneseCounting": ("ja", "spellout-numbering"),  # Chinese Word's usual style for 第一条.
    "cardinalText": ("en", "spellout-numbering"),
    "ordinalText": ("en", "spellout-ordinal"),
}
# Past the last of these symbols, Word goes back to digits.
_SYMBOLS = {
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedParen": "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇",
    "decimalEnclosedFullstop": "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛",
    "ideographEnclosedCircle": "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
}
_DIGITS = {
    "decimal": "0123456789",
    "decimalHalfWidth": "0123456789",
    "decimalFullWidth": "0123456789",
    "decimalFullWidth2": "0123456789",
    "ideographDigital": "〇一二三四五六七八九",
    "taiwaneseDigital": "〇一二三四五六七八九",
}


def numeral(number: int, style: str) -> str | None:
    """None if the style is not known."""
    if style in ("none", "bullet"):
        return ""
    if style in _DIGITS:
        return str(number).translate(str.maketrans("0123456789", _DIGITS[style]))
    if style == "decimalZero":
        return f"{number:02}"
    if not 0 < number < 4000:
        return str(number)
    if style in _SYMBOLS:
        return _SYMBOLS[style][number - 1 : number] or str(number)
    if style in _SPELLED:
        language, rules = _SPELLED[style]
        return _engine(language).format_number(number, ruleset_names=[rules]).text.capitalize()
    if style == "ordinal":
        last = 0 if 10 < number % 100 < 14 else number % 10
        return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"
    repeats, letter = divmod(number - 1, 26)  # After Z come AA and BB.
    capitals = {"Letter": chr(ord("A") + letter) * (repeats + 1), "Roman": roman.toRoman(number)}
    if text := capitals.get(style.removeprefix("upper").removeprefix("lower")):
        return text.lower() if style.startswith("lower") else text
    return None


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
