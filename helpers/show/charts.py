"""A matplotlib figure as an image, with its words in the learner's language."""

import base64
import copy
import io
import re
import sys
import warnings
from typing import Any

from helpers.language import is_translated
from helpers.runtime.readings import reading_of

_PHRASE = re.compile(r"[A-Za-z_]+(?:[ '-][A-Za-z_]+)*")


def image_of(figure: Any) -> str:
    """Its data URL. The figure itself is left as the lesson's code made it."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):  # Else it would draw the figure again.
        pyplot.close(figure)
    image = io.BytesIO()
    if is_translated():
        _save_translated(copy.deepcopy(figure), image)
    else:
        figure.savefig(image, format="png", bbox_inches="tight")
    kind = "svg+xml" if is_translated() else "png"
    return f"data:image/{kind};base64,{base64.b64encode(image.getvalue()).decode()}"


def _save_translated(figure: Any, image: io.BytesIO) -> None:
    """As SVG, with text left as text: the browser has fonts that matplotlib may lack."""
    from matplotlib import rc_context
    from matplotlib.text import Text

    with warnings.catch_warnings(), rc_context({"svg.fonttype": "none", "svg.hashsalt": "course"}):
        # The box that stands in for a missing glyph is only measured, and is as wide as it.
        warnings.filterwarnings("ignore", r"Glyph \d+ .*missing from|Matplotlib currently does not")
        for axes in figure.axes:
            for axis in (axes.xaxis, axes.yaxis):
                _translate_ticks(axis)
        for text in figure.findobj(Text):
            text.set_text(_translated(text.get_text()))
        figure.savefig(image, format="svg", bbox_inches="tight", metadata={"Date": None})


def _translate_ticks(axis: Any) -> None:
    """Their text is written afresh at each drawing, by the axis's formatter."""
    places = list(axis.get_majorticklocs())
    english = axis.get_major_formatter().format_ticks(places)
    if (labels := list(map(_translated, english))) != english:
        by_place = dict(zip(places, labels, strict=True))
        axis.set_major_formatter(lambda place, _: by_place.get(place, ""))


def _translated(text: str) -> str:
    """A title such as `3 right, 1 needless` is put together from phrases."""
    return reading_of(text) or _PHRASE.sub(lambda each: reading_of(each[0]) or each[0], text)
