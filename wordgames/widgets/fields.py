"""Inputs that do what ipywidgets' own cannot, helped in the page by fields.js and upload.js."""

import json
from base64 import b64decode
from collections.abc import Callable
from html import escape

from ipywidgets import HTML, Box, Button, Password, Text, VBox

from wordgames.files import MAX_FILE_BYTES
from wordgames.widgets.base import styled


class Tape(VBox):
    """A box that is typed in only at its end. `on_edit(old, new)` hears of each change once.

    ipywidgets holds letters back while the kernel is busy, and a button pressed after them would
    get there first. So the page sends a copy of the text ahead of any click.
    """

    def __init__(
        self, label: str, on_edit: Callable[[str, str], object], on_enter: Callable[[], object]
    ) -> None:
        self.field = styled(Text(description=label), "wg-field")
        copy = styled(Text(), "wg-hidden", "wg-copy")
        super().__init__([self.field, copy])
        self.add_class("wg-tape")
        self._on_edit, self._heard = on_edit, ""
        self._awaited: str | None = None  # text whose copy has overtaken it
        self.field.observe(lambda change: self._edited(change["new"]), "value")
        self.field.on_msg(lambda _, message, __: message.get("event") == "submit" and on_enter())
        copy.observe(lambda change: self._copied(change["new"].partition(" ")[2]), "value")

    def clear(self) -> None:
        self._heard = self.field.value = ""

    def _copied(self, text: str) -> None:
        if text != self.field.value:
            self._awaited = text
            self._hear(text)

    def _edited(self, text: str) -> None:
        if text == self._awaited:
            self._awaited = None
            self.field.value = self._heard  # the button may have cleared it
        elif text != self._heard:
            self._awaited = None
            self._hear(text)

    def _hear(self, text: str) -> None:
        old, self._heard = self._heard, text
        self._on_edit(old, text)


class SecretPrompt(VBox):
    """A masked box, whose text goes to `on_enter` only on Enter, and is then wiped from the page.

    The page shows it the moment that `opener` is pressed, so that no letter is typed elsewhere.
    Escape presses `cancel`.
    """

    def __init__(
        self,
        label: str,
        advice: str,
        on_enter: Callable[[str], object],
        *,
        opener: Button,
        cancel: Button,
    ) -> None:
        self.field = Password(description=label, continuous_update=False)
        styled(self.field, "wg-field", "wg-on-enter")
        styled(opener, "wg-opens-prompt")
        row = Box([self.field, styled(cancel, "wg-on-escape")])
        super().__init__([row, HTML(f'<span class="wg-note">{escape(advice)}</span>')])
        styled(self, "wg-prompt", "wg-hidden")
        self._on_enter = on_enter
        self.field.observe(self._entered, "value")

    @property
    def asking(self) -> bool:
        return "wg-hidden" not in self._dom_classes

    @asking.setter
    def asking(self, asking: bool) -> None:
        if asking:
            self.remove_class("wg-hidden")
        else:
            self.add_class("wg-hidden")

    def _entered(self, change: dict[str, str]) -> None:
        if change["new"]:
            self.field.value = ""
            self._on_enter(change["new"])


class Upload(Box):
    """A button that uploads a file to `on_file(content, name)`, or calls `on_problem(sentence)`.

    ipywidgets' FileUpload sends a file as one message, and Jupyter's server drops one of over
    10 MiB without a word. This sends it in parts, up to our own limit.
    """

    def __init__(
        self,
        label: str,
        accept: str,
        on_file: Callable[[bytes, str], object],
        on_problem: Callable[[str], object],
    ) -> None:
        self._on_file, self._on_problem, self._content = on_file, on_problem, bytearray()
        chooser = HTML(
            f'<button class="jupyter-button" onclick="this.nextSibling.click()">{label}</button>'
            f'<input type="file" hidden accept="{accept}" data-limit="{MAX_FILE_BYTES}" '
            'onchange="wordgamesUpload(this)">'
        )
        self.field = styled(Text(), "wg-hidden")
        self.field.observe(self._take_part, "value")
        super().__init__([chooser, self.field])
        styled(self, "wg-upload")

    def _take_part(self, _: object) -> None:
        if not self.field.value:
            return
        part, self.field.value = json.loads(self.field.value), ""
        name, size = part["name"], part["size"]
        if "error" in part:
            self._on_problem(f"Cannot read {name}: {part['error']}")
        elif size > MAX_FILE_BYTES:
            limit = f"the limit of {MAX_FILE_BYTES // 10**6} MB"
            self._on_problem(f"{name} is {size / 10**6:,.1f} MB, which is past {limit}.")
        else:
            self._content[part["start"] :] = b64decode(part["data"])
            if len(self._content) == size:
                content, self._content = bytes(self._content), bytearray()
                self._on_file(content, name)
