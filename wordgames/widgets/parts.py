"""Small things that many widgets need."""

from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import Button, Widget


def styled(widget: Widget, *classes: str) -> Any:
    for name in classes:
        widget.add_class(name)
    return widget


def problem_html(text: str) -> str:
    """A problem as every widget shows it, and as a screen reader announces it."""
    return f'<div class="wg-problem" role="alert">{escape(text)}</div>'


def button(label: str, action: Callable[[], object], **options: Any) -> Button:
    made = Button(description=label, **options)
    made.on_click(lambda _: action())
    return made
