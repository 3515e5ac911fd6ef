"""What is on paper, read back out of the PDFs."""

import gc
import io
import itertools
import xml.etree.ElementTree as ElementTree

import pdfplumber
import pytest
from PIL import Image

from tests.benchmarks.measure import word_list
from wordgames import PuzzleError, codeword, export, pack, word_search, worksheet, zearch
from wordgames.drawing.fonts import Fonts
from wordgames.drawing.pdf import pdf_bytes
from wordgames.drawing.shapes import Stroke, Text
from wordgames.printing.style import PAPERS, PRINT_SIZES

MM = 72 / 25.4
WORDS = ["cat", "ice cream", "café", "T-Rex", "tiger", "otter", "crate", "react"]
SEARCH = word_search(WORDS, size=9, seed=1, title="Week 4")
CODEWORD = codeword(["cat", "tiger", "otter", "crate", "react", "goat"], size=9, seed=1)
SETTINGS = [
    {"paper": paper, "orientation": orientation, "print_size": print_size}
    for paper in PAPERS
    for orientation in ("portrait", "landscape")
    for print_size in PRINT_SIZES
]


def printed(tmp_path, puzzles, **options):
    export(puzzles, tmp_path / "out.pdf", **options)
    return opened((tmp_path / "out.pdf").read_bytes())


def opened(content):
    return pdfplumber.open(io.BytesIO(content)).pages


def flat(page):
    return "".join(character["text"] for character in page.chars)


def grid_on(page, size):
    """The last characters drawn in black, put in rows by where they are."""
    rows, columns = size
    last = [character for character in page.chars if character["non_stroking_color"] == (0,)]
    cells = sorted(last[-rows * columns :], key=lambda character: round(character["bottom"] / 4))
    lines = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return tuple(tuple(c["text"] for c in sorted(line, key=lambda c: c["x0"])) for line in lines)


def assert_tidy(page, margin=15):
    """Nothing is outside the margins, and no character is on top of another."""
    low = margin * MM - 0.01
    for thing in page.chars + page.rects + page.lines + page.curves:
        assert low <= thing["x0"] <= thing["x1"] <= page.width - low, thing
        assert low <= thing["top"] <= thing["bottom"] <= page.height - low, thing
    # From the baseline to the top of a capital: a character's own box includes the line's spacing.
    inks = sorted(
        (c["matrix"][5], c["matrix"][5] + 0.76 * c["size"], c["x0"], c["x1"], c["text"])
        for c in page.chars
    )
    for index, (_, top, left, right, text) in enumerate(inks):
        for other in itertools.takewhile(lambda ink, top=top: ink[0] < top, inks[index + 1 :]):
            assert min(right, other[3]) - max(left, other[2]) < 0.3, (text, other)


@pytest.fixture(scope="module")
def every_setting():
    """Each setting's four sheets, read from one PDF, because embedding fonts is the slow part."""
    sheets = [
        [worksheet(puzzle, answers=True, **setting) for puzzle in (SEARCH, CODEWORD)]
        for setting in SETTINGS
    ]
    pictures = (page for both in sheets for pages in both for page in pages)
    pages = iter(opened(pdf_bytes(pictures, Fonts())))
    return [[[next(pages) for _ in own] for own in both] for both in sheets]


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: "-".join(setting.values()))
def test_letters_read_back_on_every_paper(setting, every_setting):
    search, code = every_setting[SETTINGS.index(setting)]
    size = sorted(PAPERS[setting["paper"]], reverse=setting["orientation"] == "landscape")
    for page in search + code:
        assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.01)
        assert_tidy(page)

    answers = next(index for index, page in enumerate(search) if "Answers" in flat(page))
    assert grid_on(search[0], SEARCH.size) == grid_on(search[answers], SEARCH.size) == SEARCH.rows
    sheet = "".join(map(flat, search[:answers]))
    assert all(text in sheet for text in ["Name", "Date", "Week 4", "Find the 8", *WORDS])

    answers = next(index for index, page in enumerate(code) if "Answers" in flat(page))
    numbers = [number for row in CODEWORD.numbers for number in row if number]
    for page, known in (code[0], CODEWORD.given), (code[answers], CODEWORD.key):
        letters = "".join(known.get(number, "") for number in numbers)
        assert "".join(map(str, numbers)) + letters in flat(page)
    sheet, solved = "".join(map(flat, code[:answers])), "".join(map(flat, code[answers:]))
    assert "ABCDEFGHIJKLMNOPQRSTUVWXYZ" in sheet and "tiger" not in sheet
    assert "".join(CODEWORD.key[number] for number in range(1, 27)) in solved


def test_large_print_is_large(every_setting):
    search, _ = every_setting[
        SETTINGS.index({"paper": "A5", "orientation": "portrait", "print_size": "large"})
    ]
    assert min(c["size"] for c in search[0].chars if c["non_stroking_color"] == (0,)) >= 16


def test_a_long_list_flows_on_with_every_word_once(tmp_path):
    words = word_list("elements")
    pages = printed(tmp_path, word_search(words, size=36, seed=1), margin=12)
    assert len(pages) == 2 and "Page 2 of 2" in flat(pages[1])
    found = [word["text"] for page in pages for word in page.extract_words(use_text_flow=True)]
    assert [word for word in found if word in words] == words
    for page in pages:
        assert_tidy(page, margin=12)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_long_titles_seeds_and_phrases_wrap(tmp_path, orientation):
    phrase = "Wow " + "w-" * 60 + "!"
    puzzle = word_search(["cat", "wow" + "-" * 150], seed="s" * 300, title=f"{{nb}} {phrase}")
    pages = printed(
        tmp_path, puzzle, paper="A5", orientation=orientation, labels=["x" * 99, "Class", "Date"]
    )
    assert "{nb}" in flat(pages[0])
    for page in pages:
        assert_tidy(page)


def test_a_shape_with_extras_in_lower_case(tmp_path):
    puzzle = word_search(WORDS, shape="heart", bonus=["moose"], message="Well done", seed=1)
    sheet, answers = printed(tmp_path, puzzle, answers=True, lower_case=True)
    assert "".join(map("".join, puzzle.rows)).lower() in flat(sheet)
    for secret in ("Bonus words: moose", "Well done"):
        assert secret in flat(answers) and secret not in flat(sheet)


def test_each_answer_is_looped_in_black_and_the_sheet_has_no_loops():
    def loops(page):
        return [s.points for s in page.shapes if isinstance(s, Stroke) and len(s.points) > 20]

    sheet, answers = worksheet(SEARCH, answers=True)
    letters = [s for s in answers.layers[0] if isinstance(s, Text)][-81:]
    assert not loops(sheet)
    for placement, loop in zip(SEARCH.placements, loops(answers), strict=True):
        ends = [
            letters[9 * row + column] for row, column in (placement.cells[0], placement.cells[-1])
        ]
        xs, ys = zip(*loop, strict=True)
        assert (min(xs) + max(xs), min(ys) + max(ys)) == pytest.approx(
            (ends[0].x + ends[1].x, ends[0].y + ends[1].y), abs=0.1
        )


@pytest.mark.parametrize(
    ("language", "words"),
    [("ru", "кошка ёжик"), ("el", "γάτα σκύλος"), ("tr", "kır iğne"), ("he", "חתול שלום")],
)
def test_other_alphabets_read_back(tmp_path, language, words):
    puzzle = word_search(words.split(), seed=1, language=language)
    [page] = printed(tmp_path, puzzle)
    assert grid_on(page, puzzle.size) == puzzle.rows
    across = flat(page)[:: -1 if language == "he" else 1]
    assert all(word in across for word in words.split())


def test_arabic_is_joined_even_with_vowel_marks(tmp_path):
    def first_letter_widths(title):
        [page] = printed(tmp_path, word_search(["cat"], seed=1, title=title, language="ar"))
        return {
            round(c["width"], 1) for c in page.chars if "ب" in c["text"] and "Bold" in c["fontname"]
        }

    [alone], [joined], [marked] = map(first_letter_widths, ["ب", "بيت", "بَيْت"])
    assert joined == marked < alone / 2


def test_a_missing_glyph_is_named_and_another_font_can_supply_it(tmp_path):
    puzzle = word_search(["cat"], seed=1, title="Week 4 ⌖")
    with pytest.raises(PuzzleError, match=r"'⌖' \(U\+2316 POSITION INDICATOR\).*font="):
        printed(tmp_path, puzzle)
    assert not list(tmp_path.iterdir())
    font = Fonts().measure("A")[0][0].path.with_name("STIXGeneral.ttf")
    [page] = printed(tmp_path, puzzle, font=font)
    assert "Week 4 ⌖" in flat(page)


def test_a_grid_too_large_is_refused_with_what_would_fit(tmp_path):
    style = {"paper": "A5", "print_size": "large"}
    with pytest.raises(PuzzleError, match=r"at most 15 rows and 13 columns.*on A4 in large print"):
        worksheet(word_search(WORDS, size=18, seed=1), **style)
    assert worksheet(word_search(WORDS, size=(15, 13), seed=1), **style)
    for size in (16, 13), (15, 14):
        with pytest.raises(PuzzleError, match="too large"):
            worksheet(word_search(WORDS, size=size, seed=1), **style)


def test_a_mixed_pack_is_numbered_with_matching_answers_at_the_back(tmp_path):
    puzzles = pack(WORDS, copies=3, kinds=["word search", "codeword"], seed=1)
    steps = []
    pages = printed(tmp_path, puzzles, answers=True, progress=lambda *step: steps.append(step))
    assert steps == [(done, 6) for done in range(1, 7)]
    for number in (1, 2, 3):
        assert f"Puzzle {number}" in flat(pages[number - 1])
        assert f"Answers to puzzle {number}" in flat(pages[number + 2])
    assert grid_on(pages[5], puzzles[2].size) == puzzles[2].rows
    assert "Codeword" in flat(pages[1]) and not any(page.images for page in pages)
    assert b"FontFile2" in (tmp_path / "out.pdf").read_bytes()


def test_a_pdf_leaves_no_garbage_by_the_page_and_the_collector_is_left_on(tmp_path):
    found = []
    export(
        [SEARCH, CODEWORD] * 3, tmp_path / "a.pdf", progress=lambda *_: found.append(gc.collect())
    )
    assert found[2:] == [0] * 4  # loading the fonts leaves some
    with pytest.raises(PuzzleError, match="The font has no"):
        export(word_search(["cat"], title="⌖"), tmp_path / "a.pdf")
    assert gc.isenabled()


def test_a_zearch_board_prints_with_its_words_as_answers():
    board = zearch(size=4, seed=1, dictionary="easy")
    texts = [
        {s.text for s in page.shapes if isinstance(s, Text)}
        for page in worksheet(board, answers=True)
    ]
    assert set(board.rows[0]) <= texts[0] and set(board.words) <= set().union(*texts[1:])


def test_images_have_their_answers_in_a_second_file(tmp_path):
    puzzle = word_search(WORDS, seed=1, title="<b>Tom & Jerry</b>")
    sheet, answers = export(puzzle, tmp_path / "a.svg", answers=True)
    assert answers.name == "a-answers.svg"
    assert puzzle.title in [element.text for element in ElementTree.parse(sheet).iter()]
    sheet, answers = map(Image.open, export(puzzle, tmp_path / "a.PNG", answers=True, paper="A5"))
    assert sheet.size == pytest.approx((148 / 25.4 * 200, 210 / 25.4 * 200), abs=1)
    assert answers.histogram()[0xE8] > 10 * sheet.histogram()[0xE8] > 0  # the tint under words


@pytest.mark.parametrize(
    ("puzzles", "name", "options", "complaint"),
    [
        (SEARCH, "a.docx", {}, "the formats are .pdf"),
        ([SEARCH] * 2, "a.png", {}, "one puzzle, not 2"),
        ([SEARCH] * 1001, "a.pdf", {}, "1 to 1,000"),
        (["cat"], "a.pdf", {}, "Give a puzzle"),
        (SEARCH, "a.pdf", {"paper": "B5"}, "paper must be a size such as.*or one of"),
        (SEARCH, "a.pdf", {"margin": float("nan")}, "margin must be from 0 to 52"),
        (SEARCH, "a.pdf", {"font": __file__}, "not a font"),
        (SEARCH, "a.pdf", {"font": "absent.ttf"}, "Cannot read the font"),
        (SEARCH, "nowhere/a.txt", {}, "Cannot write"),
    ],
)
def test_refusals_write_nothing(tmp_path, puzzles, name, options, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        export(puzzles, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
