"""Controls that redraw a view."""

import itertools
import os
from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any

from langchain_core.messages import convert_to_messages

from helpers.language import translatable, translate
from helpers.providers.failures import explain_if_live
from helpers.replay import SERVER_VARIABLE
from helpers.replay.misses import miss_behind
from helpers.runtime.kernel import take_notice
from helpers.runtime.readings import reading_of, with_reading
from helpers.show.views import View, stack, transcript


class Screen:
    """Where a widget draws. Unlike an Output widget, it escapes text and suits nbval."""

    def __init__(self) -> None:
        import ipywidgets

        self.widget = ipywidgets.HTML()
        self.widget.add_class("course-view")

    def draw(self, view: Callable[[], Any], above_error: Callable[[], Any] = stack) -> bool:
        """Whether it worked. A callback's traceback would vanish into JupyterLab's log."""
        try:
            shown, worked = stack(view()), True
        except Exception as error:
            known = miss_behind(error) or explain_if_live(error)
            shown, worked = stack(above_error(), known or f"{type(error).__name__}: {error}"), False
        if notice := take_notice():
            shown = stack(shown, notice)
        self.put(shown, worked)
        return worked

    def put(self, shown: View, worked: bool = True) -> None:
        (self.widget.remove_class if worked else self.widget.add_class)("course-view-failed")
        self.widget.value = shown._repr_html_()


def steps(run: Mapping[str, Any] | Sequence[Any]) -> Any:
    """An agent's run, or its messages, with a slider that adds one step at a time."""
    messages = convert_to_messages(run["messages"] if isinstance(run, Mapping) else run)
    # The results of parallel tool calls arrive in one step.
    kinds = [*(message.type for message in messages), ""]
    ends = [n for n in range(1, len(kinds)) if kinds[n - 1 : n + 1] != ["tool", "tool"]] or [0]

    def so_far(step: int = 0) -> object:
        return transcript(messages[: ends[min(step, len(ends) - 1)]])

    return explore(so_far, **{translatable("step"): (0, max(len(ends) - 1, 1))})


def explore(view: Callable[..., Any], **controls: Any) -> Any:
    """Show `view(**values)`, and redraw it whenever a control changes.

    Controls are written as for `ipywidgets.interact`: a list is a menu, `(low, high)` or
    `(low, high, step)` a slider, a bool a tick box and a string a text box. A parameter's
    default is its first value. The view returns text, a `show` view or a matplotlib figure.
    """
    import ipywidgets

    inputs = ipywidgets.interactive(lambda: None).widgets_from_abbreviations(
        [(name, _labelled(control), _default(view, name)) for name, control in controls.items()]
    )
    widgets = dict(zip(controls, inputs, strict=True))
    screen = Screen()

    def redraw(change: object = None) -> None:
        screen.draw(lambda: view(**{name: widget.value for name, widget in widgets.items()}))

    for name, widget in widgets.items():
        label = name.replace("_", " ")
        widget.description = reading_of(label) or translate(label)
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
    return ipywidgets.VBox([*inputs, screen.widget])


def _labelled(control: Any) -> Any:
    """A menu of words shows their translations too. The value stays English."""
    if isinstance(control, list) and all(isinstance(choice, str) for choice in control):
        return [(with_reading(choice), choice) for choice in control]
    return control


def _default(view: Callable[..., Any], name: str) -> Any:
    return signature(view).parameters[name].default


def _choices(widget: Any) -> list[Any]:
    if hasattr(widget, "options"):
        return [choice[1] if isinstance(choice, tuple) else choice for choice in widget.options]
    if hasattr(widget, "max"):
        return list(dict.fromkeys([widget.value, widget.min, widget.max]))
    return [False, True] if isinstance(widget.value, bool) else [widget.value]
