import base64
import io
import re
import shlex
import zipfile
from html import unescape
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
from click.testing import CliRunner
from ipywidgets import Dropdown
from PIL import Image

from tests.widgets import page
from wordgames import export, load_set, pack, read_lists, save_set, worksheet_form
from wordgames.cli import main
from wordgames.drawing.fonts import Fonts
from wordgames.drawing.shapes import Text

INPUTS = Path(__file__).parents[1] / "inputs"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDGAMES_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("wordgames.widgets.form.png_bytes", lambda *_: b"")  # slow
    return tmp_path / "home"


@pytest.fixture
def open_form(request):
    def opened(*words, **seed):
        form = worksheet_form(*words, **seed)
        request.addfinalizer(form.close)
        return form

    return opened


@pytest.fixture
def form(open_form):
    return open_form("cat, tiger, otter, crate", seed=1)


def upload(button, path):
    page.upload(button, path.name, path.read_bytes(), part=10**6)


def choose(form, **values):
    """Menus are set by what they show."""
    for name, value in values.items():
        field = getattr(form.choices, name)
        assert field.layout.display is None, name
        setattr(field, "label" if isinstance(field, Dropdown) else "value", value)


def made(form):
    form.make.click()
    links = re.findall(r'download="(.*?)" href=".*?base64,(.*?)"', form.download.value)
    return {name: base64.b64decode(encoded) for name, encoded in links}


def texts(pdf):
    return [sheet.extract_text() for sheet in pdfplumber.open(io.BytesIO(pdf)).pages]


def shown(form):
    return [unescape(alt) for alt in re.findall(r'alt="(.*?)"', form.preview.value)]


def news(form):
    return unescape(re.sub("<.*?>", "", form.news.value))


def previewed(form):
    return {shape.text for shape in form.still().shapes if isinstance(shape, Text)}


def test_the_pdf_follows_the_choices_and_is_withdrawn_when_they_change(form):
    form.choices.title.value = 'Week "4" <b>'
    form.choices.kind.label = "Both, taking turns"
    form.choices.copies.value = 3
    pages = texts(made(form)["week-4-b.pdf"])
    assert len(pages) == 6 and "Crack the code" in pages[1] and "<b>" not in form.preview.value
    form.shuffle.click()
    assert form.download.value == "" and "Seed 1" not in previewed(form)


def test_the_preview_has_a_sheet_of_each_kind_with_the_teachers_instructions(form):
    form.choices.kind.label = "Both, taking turns"
    form.choices.instructions.value = "Trouve les mots."
    assert re.findall(r'alt="Worksheet: (.*?)\.', form.preview.value) == ["Word search", "Codeword"]
    assert "Trouve les mots." in previewed(form)


def test_an_automatic_size_follows_the_paper(form):
    form.words.text.value += "\nhippopotamus"
    assert "14 rows and 14 columns" in form.still().alt
    form.choices.paper.value, form.choices.print_size.value = "A5", "large"
    assert "11 rows and 13 columns" in form.still().alt and not news(form)


def test_problems_are_told_in_the_forms_own_words(form):
    form.choices.size.value = 5
    form.words.text.value = "hippopotamus"
    assert "Use Grid size “12 × 12”" in news(form)
    assert form.make.disabled and not form.preview.value
    form.words.text.value = ""
    assert "some words to begin" in news(form)
    upload(form.words.upload, INPUTS / "refuse_windows_1252.txt")
    assert "Save it again as UTF-8" in news(form) and "=" not in news(form)


def test_an_upload_with_several_columns_asks_which(form):
    upload(form.words.upload, INPUTS / "refuse_which_column.csv")
    assert "More than one column" in news(form) and form.make.disabled
    form.words.column.value = "Spanish"
    assert {"gato", "perro"} <= previewed(form) and not news(form)


def test_a_workbook_asks_which_sheet_and_then_which_column(form, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["hen", "fox"])
    pairs = book.create_sheet("Pairs")
    for row in ["English", "Spanish"], ["cat", "gato"]:
        pairs.append(row)
    book.save(tmp_path / "a.xlsx")
    upload(form.words.upload, tmp_path / "a.xlsx")
    assert "could each hold the words" in news(form) and form.make.disabled
    form.words.sheet.value = "Pairs"
    form.words.column.value = "Spanish"
    assert form.words.words() == ["gato"]
    form.words.sheet.value = "Sheet"
    assert form.words.words() == ["hen", "fox"] and not news(form)
    assert form.words.sheet.layout.display is None
    form.words.text.value = "owl, bat"
    assert form.words.sheet.layout.display == "none"


def test_uploaded_words_survive_being_shown_in_the_box(form, tmp_path):
    (tmp_path / "a.csv").write_text('Word\nTerm\nink\n"Paris, France"')
    upload(form.words.upload, tmp_path / "a.csv")
    assert form.words.words() == ["Term", "ink", "Paris, France"]


def test_a_missing_letter_offers_a_font_upload(form):
    assert form.font.layout.display == "none"
    form.choices.title.value = "⌖"
    assert "Upload a font" in news(form) and form.font.layout.display is None
    upload(form.font, Fonts().measure("A")[0][0].path.with_name("STIXGeneral.ttf"))
    assert "⌖" in previewed(form) and not news(form)


def test_a_word_left_out_of_a_codeword_is_named(form):
    form.words.text.value += "\nbunny"
    form.choices.kind.label = "Codeword of my words"
    assert "bunny" in news(form) and not form.make.disabled


def test_a_first_time_user_need_give_nothing_but_words(open_form):
    form = open_form()
    first, folded = form.choices.children
    asked = [field.description for field in first.children if field.layout.display is None]
    assert asked == ["Title", "Puzzle", "List shows", "Copies", "Paper", "Make"]
    assert folded.selected_index is None and form.earlier.layout.display == "none"
    form.words.text.value = "owl, bat"
    assert ["owl" in text for text in texts(made(form)["worksheets.pdf"])] == [True, True]


def test_both_kinds_are_printed_if_both_are_previewed(form):
    choose(form, kind="Both, taking turns", answers="None")
    assert len(shown(form)) == len(texts(made(form)["worksheets.pdf"])) == 2


def test_no_menu_holds_none_which_would_leave_it_blank(form):
    menus = page.parts(form, Dropdown)
    assert len(menus) > 10 and not [it for it in menus if None in dict(it.options).values()]


def test_three_levels_on_little_paper_are_previewed_as_they_are_printed(form):
    choose(form, levels=True, easy=2, medium=3, hard=1, answers="In a file of their own")
    choose(form, answers_per_page="6", hide_filler=True)
    sizes = re.findall(r"Worksheet: .*? of (\d+) rows", " ".join(shown(form)))
    assert len(sizes) == 3 and sizes == sorted(set(sizes), key=int)
    assert shown(form)[-1].count("Answer sheet") == 6
    files = made(form)
    feet = [text.splitlines()[-2:] for text in texts(files["worksheets.pdf"])]
    assert "".join(re.findall("[●▲■]", str(feet))) == "●●▲▲▲■"
    [answers] = texts(files["worksheets-answers.pdf"])
    assert "6. Word search ■ hard" in answers


def test_titled_lists_with_clues_make_a_booklet(form):
    form.words.text.value = "Pets:\ncat - purrs\ndog - barks\nFarm:\nhen - clucks\ncow - moos"
    form.words.each_list.value = True
    choose(form, booklet="Term 1", subtitle="Class 4", listing="Clues", hide_seed=True, binding=8)
    choose(form, paper="Another size", own_paper="17x24cm", answers_per_page="2")
    assert shown(form)[0] == "Cover: Term 1"
    cover, pets, farm, answers = texts(made(form)["term-1.pdf"])
    assert "Class 4" in cover and "purrs (3)" in pets and "2. Farm" in farm and "Seed" not in farm
    assert "1. Pets" in answers and answers.endswith("4")


def test_a_picture_or_a_page_to_play_and_a_zip_of_several(form):
    choose(form, output="A picture to paste (PNG)", crop="The grid alone", answers="None")
    width, height = Image.open(io.BytesIO(made(form)["worksheets.png"])).size
    assert width == height and form.make.description == "Make the picture"
    choose(form, output="A page to play at home (HTML)", title="<b>Pets")
    assert "<iframe" in form.preview.value and "<b>" not in form.preview.value
    assert b"<script>" in made(form)["b-pets.html"]
    choose(form, copies=2)
    names = zipfile.ZipFile(io.BytesIO(made(form)["b-pets.zip"])).namelist()
    assert names == ["b-pets-1.html", "b-pets-2.html"]
    choose(form, kind="Codeword of my words")
    assert "plays a word search" in news(form) and form.make.disabled


PETS = "Pets:\ncat - purrs\ntiger - roars\notter - swims\ngoat - bleats\nparrot - talks\n"
FORWARDS = {"directions": "forwards"}  # the form's usual choice


@pytest.mark.parametrize(
    ("name", "choices", "command", "making", "style", "proof"),
    [
        (
            "pets.pdf",
            {
                "levels": True,
                "easy": 2,
                "per_page": "2",
                "answers_per_page": "6",
                "hide_filler": True,
            },
            "search --levels easy=2,middle,hard --per-page 2 --answers-per-page 6 --hide-filler",
            {"levels": {"easy": 2, "medium": 1, "hard": 1}},
            {"per_page": 2, "answers_per_page": 6, "hide_filler": True},
            "4. Pets ■ hard",
        ),
        (
            "term.pdf",
            {
                "booklet": "Term",
                "paper": "6 × 9 inches",
                "binding": 8,
                "listing": "Clues",
                "hide_seed": True,
            },
            "search --booklet Term --paper 6x9in --binding 8 --listing clues --hide-seed",
            FORWARDS | {"listing": "clues"},
            {"booklet": "Term", "paper": "6x9in", "binding": 8, "hide_seed": True},
            "hen – clucks",
        ),
        (
            "pets.pdf",
            {
                "kind": "Both, taking turns",
                "word_bank": True,
                "instructions": "Cherche.",
                "language": "French",
                "paper": "Letter",
                "print_size": "Large",
            },
            "pack --copies 2 --word-bank --instructions Cherche. --language fr --paper Letter "
            "--print-size large",
            FORWARDS
            | {"kinds": ["search", "codeword"], "copies": 2, "word_bank": True, "language": "fr"},
            {"instructions": "Cherche.", "paper": "Letter", "print_size": "large"},
            "Graine 1-2",
        ),
        (
            "pets.svg",
            {
                "output": "A picture to paste (SVG)",
                "message": "Well done",
                "listing": "First letters",
            },
            "search --crop list --message 'Well done' --listing 'first letters'",
            FORWARDS | {"message": "Well done", "listing": "first letters"},
            {"crop": "list"},
            ">Message<",
        ),
        (
            "pets.html",
            {"output": "A page to play at home (HTML)", "listing": "Clues", "blocked": "tat, too"},
            "search --listing clues --blocked tat,too",
            FORWARDS | {"listing": "clues", "blocked": ["tat", "too"]},
            {},
            "bleats (4)",
        ),
    ],
    ids=["levels", "booklet", "mixed", "picture", "page"],
)
def test_the_form_the_command_line_and_python_make_the_same(
    open_form, tmp_path, monkeypatch, name, choices, command, making, style, proof
):
    def read(content):
        return "\n".join(texts(content)) if name.endswith(".pdf") else content.decode()

    monkeypatch.chdir(tmp_path)
    typed = PETS + "Farm:\nhen - clucks\nsheep - baas" * ("booklet" in style)
    Path("words.txt").write_text(typed)
    form = open_form(typed, seed=1)
    form.words.each_list.value = "booklet" in style
    choose(form, **choices)
    from_form = read(made(form)[name])
    assert proof in from_form

    command += " --directions forwards" * ("directions" in making)
    CliRunner().invoke(main, shlex.split(f"{command} words.txt --seed 1 --answers -o {name}"))
    assert read(Path(name).read_bytes()) == from_form

    puzzles = pack(read_lists("words.txt"), seed=1, fit=style, **making)
    path, *_ = export(puzzles, f"python-{name}", answers=True, **style)
    assert read(path.read_bytes()) == from_form


def test_languages_letter_groups_and_articles(form):
    form.words.text.value = "la fenêtre, le chat"
    choose(form, language="French", cells="ch", articles=True, labels="none")
    assert {"CH", "(la) fenêtre", "Graine 1"} <= previewed(form) and "Nom" not in previewed(form)
    choose(form, sheet_language="English", labels="Name, Class")
    assert {"Seed 1", "Class"} <= previewed(form)


def test_more_words_can_be_kept_out(form, tmp_path):
    def pairs():
        (tmp_path / "a.json").write_bytes(made(form)["worksheets.json"])
        [puzzle] = load_set(tmp_path / "a.json").puzzles
        return {
            word for word in ["ttt", "eee", "aaa"] if word.upper() in str(puzzle).replace(" ", "")
        }

    choose(form, size="30 × 30")
    assert pairs()
    choose(form, blocked="ttt, eee, aaa")
    assert not pairs()


def test_next_week_it_opens_at_the_last_set_and_prints_it_without_making_it(
    form, open_form, monkeypatch
):
    choose(form, title="Week 4", kind="Both, taking turns", copies=3, paper="Letter")
    before = texts(made(form)["week-4.pdf"])
    with monkeypatch.context() as later_release:
        later_release.delattr("wordgames.widgets.form.make_pack")
        again = open_form(seed="another")
        assert again.choices.values() == form.choices.values() and "made before" in news(again)
        assert again.words.words() == ["cat", "tiger", "otter", "crate"]
        assert texts(made(again)["week-4.pdf"]) == before and len(again.earlier.files()) == 1
        choose(again, answers_per_page="4")
        assert texts(made(again)["week-4.pdf"])[:-1] == before[:3]
    again.words.text.value = "hen, fox, newt, owl"
    assert "hen" in previewed(again) and "made before" not in news(again)
    assert again.earlier.menu.label == "A new set"


def test_any_earlier_set_can_be_chosen_or_forgotten(form):
    made(form)
    form.words.text.value = "owl, bat"
    made(form)
    labels = [label for label, _ in form.earlier.menu.options]
    form.earlier.menu.label = next(label for label in labels if "Cat" in label)
    assert "tiger" in previewed(form)
    page.press(form, "Forget it")
    assert len(form.earlier.files()) == 2
    page.press(form, "Really forget it?")
    assert [file.name.split(".")[0] for file in form.earlier.files()] == ["owl-bat"]


def test_a_set_from_elsewhere_keeps_options_that_the_form_has_no_field_for(form, tmp_path):
    puzzles = pack(["hen", "newt", "then", "went"], copies=2, kinds=["search", "codeword"], seed=2)
    own = {"codeword": "Crack it."}
    save_set(puzzles, tmp_path / "a.json", paper="170x240mm", instructions=own, margin=7.5)
    upload(form.opener, tmp_path / "a.json")
    assert form.choices.own_paper.value == "170x240mm" and "hen" in form.words.words()
    first, second = texts(made(form)["worksheets.pdf"])
    assert "newt" in first and "Crack it." in second


def test_the_first_version_of_a_set_comes_back_whole(form):
    upload(form.opener, INPUTS.parent / "saved" / "sets" / "set-v1.json")
    assert form.words.lists()[0].clues["chat"] == "cat" and form.choices.hard.value == 1
    assert form.choices.kind.label == "Both, taking turns" and "made before" in news(form)
    assert len(texts(made(form)["semaine-4.pdf"])) == 5


def test_a_damaged_set_is_named_and_left_alone(form, open_form):
    made(form)
    [file] = form.earlier.files()
    file.write_bytes(cut := file.read_bytes()[:-9])
    again = open_form()
    assert "cut short" in news(again) and "Mars" in previewed(again) and file.read_bytes() == cut


def test_the_pdf_is_still_offered_if_the_set_cannot_be_kept(form, home):
    home.write_text("in the way")
    assert "worksheets.pdf" in made(form) and "could not keep this set" in news(form)
