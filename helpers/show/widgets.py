"""Controls that redraw a view."""

import itertools
import os
from collections.abc import Callable
from inspect import signature
from typing import Any

from helpers.replay import SERVER_VARIABLE
from helpers.replay.misses import miss_behind
from helpers.show.views import stack


def explore(view: Callable[..., Any], **controls: Any) -> Any:
    """Show `view(**values)`, and redraw it whenever a control changes.

    Controls are written as for `ipywidgets.interact`: a list is a menu, `(low, high)` or
    `(low, high, step)` a slider, a bool a tick box and a string a text box. A parameter's
    default is its first value. The view returns text, a `show` view or a matplotlib figure.
    """
    import ipywidgets

    inputs = ipywidgets.interactive(lambda: None).widgets_from_abbreviations(
        [(name, control, _default(view, name)) for name, control in controls.items()]
    )
    widgets = dict(zip(controls, inputs, strict=True))
    screen = ipywidgets.HTML()
    screen.add_class("course-view")

    def redraw(change: object = None) -> None:
        try:
            shown = stack(view(**{name: widget.value for name, widget in widgets.items()}))
        except Exception as error:  # A callback's traceback would vanish into JupyterLab's log.
            shown = stack(miss_behind(error) or f"{type(error).__name__}: {error}")
            screen.add_class("course-view-failed")
        else:
            screen.remove_class("course-view-failed")
        screen.value = shown._repr_html_()

    for name, widget in widgets.items():
        widget.description = name.replace("_", " ")
        widget.style.description_width = "initial"
        widget.layout.width = "min(40em, 95%)"
        if hasattr(widget, "max"):
            widget.continuous_update = False
        widget.observe(redraw, "value")
    if os.environ.get(SERVER_VARIABLE):
        # In a build or a validation, every choice on offer must work and must be recorded.
        for values in itertools.product(*map(_choices, inputs)):
            stack(view(**dict(zip(widgets, values, strict=True))))
    redraw()
    return ipywidgets.VBox([*inputs, screen])


def _default(view: Callable[..., Any], name: str) -> Any:
    return signature(view).parameters[name].default


def _choices(widget: Any) -> list[Any]:
    if hasattr(widget, "options"):
        return list(widget.options)
    if hasattr(widget, "max"):
        return list(dict.fromkeys([widget.value, widget.min, widget.max]))
    return [False, True] if isinstance(widget.value, bool) else [widget.value]
