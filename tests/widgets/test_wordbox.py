import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.widgets.page import text_of, upload
from wordgames import PuzzleError
from wordgames.widgets.base import discard
from wordgames.widgets.fields import Upload
from wordgames.widgets.wordbox import WordBox
from wordgames.widgets.wordtable import as_text
from wordgames.words.entries import ListEntry
from wordgames.words.wordlists import list_in


@pytest.fixture
def box():
    yield (box := WordBox(["owl", "bat"], table=True))
    discard(box)


def read(box, *options):
    return {it.title: {w: it.clues.get(w, "") for w in it} for it in box.lists(*options)}


def reopened(box):
    other = WordBox(table=True)
    other.set_text(box.text.value, box.each_list.value)
    return read(other)


def test_one_bad_entry_is_mended_in_the_table_and_the_rest_are_kept(box):
    animals = [f"{word},a {word}" for word in ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"]]
    upload(box.upload, "a.csv", "\n".join(["Week 4", "Word,Clue", *animals, "y,and"]).encode())
    with pytest.raises(PuzzleError, match="Line 10: 'y' cannot be a word"):
        box.words()
    gnu, bad = box.table.rows[:2]  # it has turned to their page
    assert bad.word.value == "y" and "at least two letters" in text_of(bad)
    bad.word.value, gnu.clue.value = "yak", "a wildebeest"
    box.table.earlier.click()
    box.table.rows[0].delete.click()
    [(title, clues)] = read(box).items()
    assert (title, list(clues)) == ("Week 4", ["bee", "cat", "dog", "eel", "fox", "gnu", "yak"])
    assert (clues["gnu"], clues["yak"]) == ("a wildebeest", "and")
    assert reopened(box) == read(box)


def test_a_doubt_is_settled_by_keeping_the_entry(box):
    box.text.value = "cat\ncolour/color"
    assert "offers a choice" in text_of(box.table.rows[1])
    box.table.rows[1].clue.value = "a hue"
    with pytest.raises(PuzzleError, match="offers a choice"):
        box.words()
    box.table.rows[1].keep.click()
    assert read(box) == reopened(box) == {"": {"cat": "", "colour/color": "a hue"}}


def test_the_account_follows_the_language_and_shows_text_as_text(box):
    box.text.value = "# <b>hoy\nel papá - dad\nla papa - potato"
    assert box.words("es") == ["el papá", "la papa"] and "2 words and 2 clues" in text_of(box)
    assert "&lt;b&gt;hoy" in box.account.value
    assert read(box, "es", True) == {"": {"(el) papá": "dad"}}
    assert "Line 3: skipped '(la) papa' (the same letters in a grid as '(el) papá')" in text_of(box)


def test_columns_are_asked_for_and_can_be_changed(box):
    box.text.value = "Spanish\tEnglish\tFrench\ngato\tcat\tchat\nperro\tdog\tchien"
    assert "Choose from the menu" in text_of(box)
    box.column.label = "Spanish"
    assert box.clue_column.label == "No clues" and "'French' (a column)" in text_of(box)
    box.clue_column.label = "French"
    assert read(box) == reopened(box) == {"": {"gato": "chat", "perro": "chien"}}
    box.column.label = "French"
    assert read(box) == {"": {"chat": "", "chien": ""}}


def test_the_language_picks_its_column_until_one_is_chosen(box):
    upload(box.upload, "a.csv", b"Spanish,English\ngato,cat\nperro,dog")
    assert (box.words("es"), box.words("en")) == (["gato", "perro"], ["cat", "dog"])
    box.column.label = "Spanish"
    assert box.words("en-GB") == ["gato", "perro"]


def test_sheets_or_columns_can_each_be_a_list(box):
    expected = {"Pets": {"cat": "", "dog": ""}, "Farm": {"hen": "", "dog": ""}}
    book = openpyxl.Workbook()
    for title, words in expected.items():
        sheet = book.create_sheet(title)
        for word in words:
            sheet.append([word])
    book.save(saved := io.BytesIO())
    assert box.each_list.layout.display == "none"
    for name, content in ("a.xlsx", saved.getvalue()), ("a.csv", b"Pets,Farm\ncat,hen\ndog,dog"):
        upload(box.upload, name, content)
        assert "Choose from the menu" in text_of(box) and box.each_list.layout.display is None
        box.each_list.value = True
        assert read(box) == reopened(box) == expected and "4 words, in 2 lists" in text_of(box)


@pytest.mark.parametrize(
    ("content", "size", "complaint"),
    [
        (b"", 20_500_000, "a.txt is 20.5 MB, which is past the limit of 20 MB"),
        (b"word\n" * 50_000, None, "limit of 200,000 characters"),
        (b"", None, "no words in a.txt"),
    ],
    ids=["huge", "long", "empty"],
)
def test_after_a_failed_upload_the_old_words_do_not_pass_for_it(box, content, size, complaint):
    upload(box.upload, "a.txt", content, size, part=100_000)
    assert complaint in text_of(box) and box.text.value == "owl\nbat"
    with pytest.raises(PuzzleError, match=complaint):
        box.words("en")
    box.text.value += "\nhen"
    assert box.words() == ["owl", "bat", "hen"]


def test_an_upload_arrives_whole_even_after_one_that_broke_off():
    arrived = []
    button = Upload("Upload", ".ttf", lambda *file: arrived.append(file), arrived.append)
    upload(button, "first.ttf", b"x" * 3000, size=5000)
    upload(button, "second.ttf", content := bytes(range(256)) * 10)
    assert arrived == [(content, "second.ttf")]


_AWKWARD = [
    *("cat", "Term", "Word", "English", "Total", "Week 4", "7 Up", "E. coli", "1. e4", "AC/DC"),
    *("colour/color", "Paris, France", "Alien: Covenant", "to - do", "New York City", "C# #x"),
    *("(la) mer", "chat (m, pl)", "- ing", "rock 'n' roll", "Note:", "a;b"),
    *("Ocean Animals", "ANIMALS", "a long remark about the words", "rojo, roja", "a | b", "Topic"),
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(_AWKWARD),
        st.sampled_from(["", "", *_AWKWARD, 'say "hi"', "big, large, huge", "in week 2"]),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from(["", "Pets", "Week 4: pets", "Words"]),
)
def test_the_boxs_text_is_read_back_as_the_same_list(clues, title):
    text = as_text([ListEntry(1, word, clue, title) for word, clue in clues.items()])
    words = list_in(text.encode(), "a.txt")
    assert ({it: words.clues.get(it, "") for it in words}, words.title) == (clues, title)
