"""Results as people read them: a mark sheet, a page for each pupil and a summary."""

import io
import re
from collections.abc import Callable, Iterable
from html import escape

from wordgames.course.cells import exercises
from wordgames.course.feedback import Feedback, Verdict
from wordgames.course.marking.supervisor import Mark, PupilResult
from wordgames.course.notes import paragraph, table
from wordgames.course.progress import Lessons, lessons_for, out_of
from wordgames.files import csv_bytes, data_url

SheetRows = list[list[str | int]]

_PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{name}: feedback</title><style>
body {{font:16px/1.5 system-ui,sans-serif; max-width:790px; margin:24px auto; padding:0 16px;
 overflow-wrap:anywhere}}
h2 {{font-size:1.15em; margin:28px 0 8px; border-bottom:1px solid #ccc}}
article {{margin:12px 0; break-inside:avoid}} img {{max-width:100%}}
</style></head><body><h1>{name}</h1>
{body}
</body></html>
"""


def mark_sheet(lessons: Lessons, results: list[PupilResult]) -> SheetRows:
    every = _every(lessons)
    totals = [f"{lesson} (of {len(names)})" for lesson, names in lessons.items()]
    rows: SheetRows = [["Pupil", *every, *totals, "Total", "Out of", "Notes"]]
    for result in results:
        verdicts = [str(result.verdict(name)) for name in every]
        counted = out_of(lessons, result.marks, present_course=result.builds_mygames)
        scores = [_score(result, names) for names in (*lessons.values(), counted)]
        rows.append([result.pupil, *verdicts, *scores, len(counted), " ".join(result.notes)])
    return rows


def summary(lessons: Lessons, results: list[PupilResult]) -> str:
    rows = [
        [it.pupil, *([it.verdict(name) for name in _every(lessons)].count(v) for v in _SHOWN)]
        for it in results
    ]
    notes = [f"{result.pupil}: {note}" for result in results for note in result.notes]
    lines = [*table(rows, ["Pupil", *(it.capitalize() for it in _SHOWN)]).text.split("\n"), ""]
    return "\n".join(map(_printable, lines + notes))


def feedback_pages(results: list[PupilResult]) -> dict[str, bytes]:
    """By a file name that suits any system, even one that does not tell capitals apart."""
    pages: dict[str, tuple[str, bytes]] = {}
    for result in results:
        stem = re.sub(r'[<>:"/\\|?*]', "_", _printable(result.pupil))[:60].strip(" .") or "_"
        stem = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)\b", r"\1_", stem)
        while stem.casefold() in pages:
            stem += "_"
        pages[stem.casefold()] = f"{stem}.html", _page(result).encode(errors="replace")
    return dict(pages.values())


def _page(result: PupilResult) -> str:
    lessons = lessons_for(result.marks, present_course=result.builds_mygames)
    begun = {
        lesson: names
        for lesson, names in lessons.items()
        if any(result.verdict(name) is not Verdict.NOT_TRIED for name in names)
    }
    score, total = _score(result, _every(lessons)), len(_every(begun))
    opening = f"You have {score} correct, of the {total} exercises in the lessons that you began."
    parts = [paragraph(opening if begun else "No answers were found in what you handed in.")]
    parts += map(paragraph, result.notes)
    for lesson, names in begun.items():
        title = lesson.lstrip("0").replace("_", " ")
        title = re.sub(r"^(\d+) (.)", lambda it: f"{it[1]}. {it[2].upper()}", title)
        parts.append(f"<h2>{title}: {_score(result, names)} of {len(names)}</h2>")
        for verdict in (Verdict.CORRECT, Verdict.NOT_TRIED):
            if these := [f"`{name}`" for name in names if result.verdict(name) is verdict]:
                parts.append(paragraph(f"{verdict.capitalize()}: {', '.join(these)}."))
        failed = (it for it in names if result.verdict(it) in (Verdict.WRONG, Verdict.CRASHED))
        parts += (f"<article>{_failure(result.marks[name])}</article>" for name in failed)
    return _PAGE.format(name=escape(result.pupil), body="\n".join(parts))


def _failure(mark: Mark) -> str:
    source = data_url(mark.svg.encode(errors="replace"), "image/svg+xml")
    picture = f'<img alt="{escape(mark.alt)}" src="{source}">' if mark.svg else ""
    name, hints = mark.exercise, exercises()[mark.exercise].hints
    feedback = Feedback(name, Verdict(mark.verdict), mark.message, mark.facts, hints=hints)
    return feedback.html(picture)


def _every(lessons: Lessons) -> list[str]:
    return [name for names in lessons.values() for name in names]


def _score(result: PupilResult, names: Iterable[str]) -> int:
    return sum(result.verdict(name) is Verdict.CORRECT for name in names)


def _printable(text: str) -> str:
    """Pupils' text cannot steer a terminal, or spoil a spreadsheet."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)


def _cleaned(rows: SheetRows) -> SheetRows:
    return [[_printable(it) if isinstance(it, str) else it for it in row] for row in rows]


def _workbook(rows: SheetRows) -> bytes:
    from openpyxl import Workbook  # slow to import

    book, file = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in _cleaned(rows):
        sheet.append(row)
    for cell in (cell for cells in sheet.iter_rows() for cell in cells):
        cell.data_type = "s" if isinstance(cell.value, str) else "n"  # never a formula
    sheet.freeze_panes, sheet.column_dimensions["A"].width = "B2", 28
    book.save(file)
    return file.getvalue()


_SHOWN = Verdict.CORRECT, Verdict.WRONG, Verdict.CRASHED, Verdict.NOT_TRIED
WRITERS: dict[str, Callable[[SheetRows], bytes]] = {
    ".csv": lambda rows: csv_bytes(_cleaned(rows)),
    ".xlsx": _workbook,
}
