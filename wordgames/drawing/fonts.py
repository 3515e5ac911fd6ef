"""The fonts that printed pages use: which one has a letter, and how wide text is in it."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import regex

from wordgames.errors import PuzzleError, Setting
from wordgames.files import FileName

# Letters that stand side by side unchanged. All others need shaping, which is far slower.
_PLAIN = regex.compile(r"[[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]--[\p{M}\p{C}]]*", regex.V1)


def needs_shaping(text: str) -> bool:
    return len(text) > 1 and _PLAIN.fullmatch(text) is None


class Face:
    """One font file."""

    def __init__(self, path: Path) -> None:
        import uharfbuzz

        try:
            face = uharfbuzz.Face(path.read_bytes())
        except OSError as error:
            raise PuzzleError(f"Cannot read the font {path}: {error.strerror}.") from None
        self.path = path
        self.characters = frozenset(map(chr, face.unicodes))
        if not self.characters:
            raise PuzzleError(f"{path} is not a font: give a .ttf or .otf file.")
        self._font, self._em = uharfbuzz.Font(face), face.upem

    def width(self, text: str) -> float:
        """As a multiple of the text's size."""
        import uharfbuzz

        if not needs_shaping(text):
            glyphs = (self._font.get_nominal_glyph(ord(character)) or 0 for character in text)
            return float(sum(map(self._font.get_glyph_h_advance, glyphs)) / self._em)
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions) / self._em)


class Fonts:
    """DejaVu Sans, which comes with matplotlib, behind the user's own font if there is one."""

    def __init__(self, own: FileName | None = None) -> None:
        self._own = () if own is None else (Face(Path(own)),)
        self.measure = cache(self._measure)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.measure(text, bold)[1] * size

    def _measure(self, text: str, bold: bool = False) -> tuple[tuple[Face, ...], float]:
        """The faces that `text` needs, best first, and its width as a multiple of its size."""
        faces = (*self._own, _dejavu(bold), _dejavu(False))
        for face in faces:
            if face.characters.issuperset(text):
                return (face,), face.width(text)
        by_face = groupby(text, lambda character: _face_for(character, text, faces))
        runs = [(face, "".join(run)) for face, run in by_face]
        used = sorted({face for face, _ in runs}, key=faces.index)
        return tuple(used), sum(face.width(run) for face, run in runs)


class MissingGlyph(PuzzleError):
    """No font has a character. A form can offer to take another font."""

    def __init__(self, problem: str) -> None:
        remedy = "Give a .ttf or .otf file that has it, with ", Setting("font", "FILE"), "."
        super().__init__(problem, remedy=remedy)


def _face_for(character: str, text: str, faces: tuple[Face, ...]) -> Face:
    for face in faces:
        if character in face.characters:
            return face
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    where = "" if text == character else f", which {text!r} needs"
    raise MissingGlyph(f"The font has no {character!r} ({name}){where}.")


@cache
def _dejavu(bold: bool) -> Face:
    matplotlib = find_spec("matplotlib")  # finding it is quick, and importing it is not
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return Face(folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"))
