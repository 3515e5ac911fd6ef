"""Lists as teachers keep them: with titles, clues and notes, and several to a file."""

import io
import re

import openpyxl
import pytest

from wordgames import PuzzleError, play, read_list, read_lists, read_words, split_words, word_search

PAIRS = {"el perro": "dog", "el gato": "cat"}
ROWS = [list(pair) for pair in PAIRS.items()]


@pytest.fixture
def file(tmp_path):
    def write(content, suffix=".txt"):
        """Text, or a workbook: its rows, a dict of sheets, and a function that alters it."""
        if isinstance(content, str):
            (path := tmp_path / f"list{suffix}").write_text(content, encoding="utf-8")
            return path
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in (content if isinstance(content, dict) else {"Sheet1": content}).items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        if callable(suffix):
            suffix(book)
        book.save(saved := io.BytesIO())
        (path := tmp_path / "list.xlsx").write_bytes(saved.getvalue())
        return path

    return write


@pytest.mark.parametrize(
    "title",
    [["Los animales - Semana 4"], ["Animales", "Semana 4"], ["Term", 2], ["Term 2", "Animals"],
     ["Term", "Autumn"], ["Vocabulary"], ["Animales"]],
)  # fmt: skip
@pytest.mark.parametrize("gap", [[], [[]]])
def test_the_table_under_a_title(file, title, gap):
    one = read_list(file([title, *gap, ["Palabra"], ["el perro"], ["el gato"]]))
    assert one.words == list(PAIRS) and one.title == " ".join(map(str, title))
    assert read_list(file([title, *gap, ["Palabra", "Inglés"], *ROWS])).clues == PAIRS
    languages = file([title, *gap, ["Spanish", "English"], *ROWS])
    with pytest.raises(PuzzleError, match="column='Spanish' or column='English'"):
        read_words(languages)
    for answer in {"column": "spanish"}, {"column": 1}, {"language": "es"}:
        assert read_list(languages, **answer).clues == PAIRS
    assert read_words(languages, language="en") == ["dog", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "el perro\tdog\nel gato\tcat",
        "el perro\t\tdog\r\nel gato\tcat\r\n",
        "1.\tel perro\tdog\n2.\tel gato\tcat",
        "Animals\nel perro\tdog\nel gato\tcat",
        "Spanish\tMeaning\nel perro\tdog\nel gato\tcat",
        "el perro - dog\nel gato – cat",
        "1. el perro: dog\n2. el gato : cat  # an easy one",
        "Week 4 - animals\n• el perro = dog\n• el gato—cat",
        "```text\nel perro - dog\nel gato - cat\n```",
        "el perro - dog, el gato - cat",
        "Animals\nel perro → dog\nel gato -> cat",
        "el perro ...... dog\nel gato......cat",
        "el perro      dog\nel gato       cat",
        "el perro | dog\nel gato | cat",
        "| Word | Meaning |\n|:--|---|\n| **el perro** | dog |\n| **el gato** | cat |",
        "Here are two words:\n\n1. **el perro** – dog\n2. **el gato:** cat",
        "Name: ______  Date: ______\nUnit 3 Vocabulary\nel perro - dog\nel gato - cat",
        "#separator:tab\n#html:false\n#tags column:3\nel perro\tdog\tpets\nel gato\tcat\t",
        "#separator:tab\nel perro\tdog\tpets a1\nel gato\tcat\tpets",
        "#separator:Semicolon\n#html:true\n#deck column:1\n"
        'A1;"el&nbsp;<b>p</b>erro";dog<br>\nA1;el gato [sound:gato.mp3];<div>cat</div>',
    ],
)
def test_a_word_and_its_clue(file, text):
    read = read_list(file(text))
    assert read.clues == PAIRS and list(read) == split_words(text) == list(PAIRS)


def test_one_line_of_two_columns_is_a_word_and_its_clue(file):
    assert read_list(file("el perro\tdog\n")).clues == {"el perro": "dog"}
    assert split_words("# pets\ncat\tdog\then") == ["cat", "dog", "hen"]
    assert split_words("cat\tdog\then") == split_words("cat, dog\then") == ["cat", "dog", "hen"]


@pytest.mark.parametrize("between", ["\n", "\r", ", "])
def test_a_list_past_the_limit_is_refused_before_it_is_read(between):
    with pytest.raises(PuzzleError, match="past the limit of 1,000,000 entries"):
        split_words(f"???{between}" * 1_000_001)


def test_a_clue_keeps_its_punctuation(file):
    clues = {"erosion": "the wearing away - slowly - of rock", "delta": "land, at a river's mouth"}
    text = f"erosion - {clues['erosion']}\ndelta: {clues['delta']}\nT-Rex, ice cream"
    assert read_list(file(text)).clues == clues
    assert split_words(text) == [*clues, "T-Rex", "ice cream"]
    assert read_list(file([[line] for line in text.splitlines()[:2]])).clues == clues
    assert read_list(file(list(clues.items()))).clues == clues


def test_a_definition_may_follow_a_part_of_speech(file):
    read = read_list(file("delta (n.) land, at a mouth\nerode (verb) - to wear away"))
    assert read.clues == {"delta (n.)": "land, at a mouth", "erode (verb)": "to wear away"}


def test_the_column_of_clues_can_be_chosen(file):
    path = file("Word,French,German\ncat,chat,Katze\ndog,,Hund", ".csv")
    assert read_list(path).clues == {} and "'French' (a column)" in str(read_list(path))
    assert read_list(path, clue_column="french").clues == {"cat": "chat"}
    assert read_list(path, clue_column=3).clues == {"cat": "Katze", "dog": "Hund"}
    assert read_list(file("cat\tchat\ndog\tchien"), clue_column="none").clues == {}
    with pytest.raises(PuzzleError, match=r"No column is headed 'Dutch'.*clue_column='French'"):
        read_list(path, clue_column="Dutch")
    with pytest.raises(PuzzleError, match="no option 'clues'"):
        read_list(path, clues=2)


def test_a_list_brings_its_clues_to_a_puzzle_or_a_game(file):
    words = read_list(file("otter - it swims"))
    assert word_search(words, listing="clues").prompts == {"otter": "it swims (5)"}
    assert word_search(words, clues={"otter": "loutre"}).clues == {"otter": "loutre"}
    assert play("hangman", words=words).game.clue == "it swims"


@pytest.mark.parametrize(
    ("rows", "skipped"),
    [
        ([["Animals"], [], ["cat"], ["dog"]], ["Animals"]),
        ([["Week", 4], ["cat"], ["dog"]], ["Week, 4"]),
        ([["cat"], [], ["dog"]], []),
        ([["cat - in week 1"], ["dog"]], []),
        ([["Word", "Clue"], ["cat"], ["Word", "Clue"], ["dog"]], ["Word, Clue"] * 2),
        ([["Word", "Clue"], ["Week 1"], ["cat", "purrs"], ["Week 2"], ["dog", "barks"]],
         ["Word, Clue", "Week 1", "Week 2"]),
        ([["Look, Say, Cover"], ["Name:", "Date:"], ["Spellings", "Mon", "Tue"], ["cat"], ["dog"]],
         ["Look, Say, Cover", "Name:, Date:", "Spellings, Mon, Tue"]),
        ({"Read me": [["Print this"], ["By Friday"]], "Pets": [["cat"], ["dog"]]}, ["Read me"]),
    ],
)  # fmt: skip
def test_what_stands_round_a_list_is_skipped_aloud(file, rows, skipped):
    read = read_list(file(rows))
    assert read.words == ["cat", "dog"]
    assert [entry.word for entry in read.entries if entry.skipped] == skipped


@pytest.mark.parametrize(
    "text",
    [
        "Farm animals\n1. cat\n2. dog\n3. hen\n4. cow",
        "FARM\n====\ncat\ndog\nhen\ncow",
        "Week 1\ncat\ndog\n\nWeek 2 - short e\nhen\ncow",
        "Year 4\nSpring 2\ncat\ndog\nhen\ncow",
        "• cat • dog • hen • cow",
        "1. cat 2. dog 3. hen 4. cow",
        "1 - cat, 2 - dog; 3 - hen\t4 - cow",
        "• cat\t• dog\n• hen\t• cow",
        "1. cat     3. dog\n2. hen\t4. cow",
        "Year 3 Spellings\nFor the week of 14 May\n1. cat\n2. dog\nHarder:\n3. hen\n4. cow",
    ],
)
def test_a_list_copied_from_a_handout(text):
    assert split_words(text) == ["cat", "dog", "hen", "cow"]


@pytest.mark.parametrize(("bold", "title"), [("1", "Pets"), ("13", ""), ("123", ""), ("", "")])
def test_a_first_row_that_alone_is_bold_is_a_title(file, bold, title):
    def embolden(book):
        for line in bold:
            book.active[f"A{line}"].font = openpyxl.styles.Font(bold=True)

    read = read_list(file([["Pets"], ["Cat"], ["Dog"]], embolden))
    assert (read.title, len(read)) == (title, 2 if title else 3)


def test_a_pasted_heading_that_looks_like_its_words_is_asked_about():
    with pytest.raises(PuzzleError, match="'Palabra' on line 1 could be a heading or a word"):
        split_words("Palabra\nPerro\nGato")
    assert split_words("Palabra\nPerro\nGato", column="Palabra") == ["Perro", "Gato"]


@pytest.mark.parametrize(
    "text",
    [
        "Monday\ncat\nWord\ndog",
        "1. Word\n2. Excel\n3. Paint",
        "French\nGerman\nArt",
        "word\nterm\nink",
    ],
)
def test_a_usual_heading_that_is_like_the_rest_of_a_typed_list_is_a_word(text):
    assert split_words(text) == [line.split()[-1] for line in text.splitlines()]


def test_a_heading_that_is_there_twice_is_chosen_by_position(file):
    path = file("Word,Clue,Word,Clue\ncat,purrs,hen,clucks", ".csv")
    with pytest.raises(PuzzleError, match=r"column='Word'.*column=3"):
        read_list(path)
    read = read_list(path, column=3)
    assert read.clues == {"hen": "clucks"} and "'Word' (a column)" in str(read)


def test_a_label_before_a_list_is_no_word():
    assert split_words("Words: cat, dog\nWeek 2: hen, fox") == ["cat", "dog", "hen", "fox"]
    with pytest.raises(PuzzleError, match="'Pets' could be a title"):
        split_words("Pets: cat, dog, hen")


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize(
    ("text", "question", "answer", "words"),
    [
        ("Term,Holiday,School\nBook,Pen,Desk", "heading or a word", "all", 6),
        ("Term\nsemester\nholiday", "heading or a word", "all", 3),
        ("Term\nsemester\nholiday", "heading or a word", "Term", 2),
        ("Animals\nPalabra\nPerro", "heading or a word", "Palabra", 1),
        ("Week 4\nSpanish\nPerro\nGato", "heading or a word", "Spanish", 2),
        ("Clue\nperro\ngato", "heading or a word", "all", 3),
        ("Spanish\nperro\ngato", "heading or a word", "Spanish", 2),
        ("English\tInglés\nFrench\tFrancés", "More than one column", 1, 2),
        ("cat\tdog\then\nfox\tcow\tpig", "More than one column", "all", 6),
        ("perro;dog\ngato;cat\npez;fish", "More than one column", 1, 3),
        ("perro,dog\ngato,cat\npez,fish", "More than one column", "all", 6),
        ("Country\tCapital\nFrance\tParis", "More than one column", "Capital", 1),
        ("Noun\tNaming\nWord\tSaid\nVerb\tDoing", "heading or a word", 1, 3),
    ],
)
def test_what_the_rules_cannot_tell_is_asked(file, suffix, text, question, answer, words):
    with pytest.raises(PuzzleError, match=f"{question}.*column={answer!r}"):
        read_words(file(text, suffix))
    assert len(read_words(file(text, suffix), column=answer)) == words


@pytest.mark.parametrize(
    ("before", "item", "question"),
    [
        ("cat\n", "colour/color", "offers a choice"),
        ("cat\n", "COLOUR / COLOR", "offers a choice"),
        ("cat\n", "rojo/a", "offers a choice"),
        ("cat\n", "el/la estudiante", "offers a choice"),
        ("cat\n", "<i>dog", "from a web page"),
        ("", "cat bat rat hen", "several words"),
        ("Spellings:\n", "cat bat rat hen", "several words"),
        ("cat\ndog\n", "Total", "is it a word"),
        ("cat\n", "perro:dog", "more than a word"),
        ("cat\n", "delta- land at a mouth", "more than a word"),
        ("cat\n", "chat [m]", "more than a word"),
        ("cat\ndog\n", "poule | hen", "more than a word"),
        ("cat\n", "The ___ barks", "more than a word"),
        ("delta\n", "Land at the mouth of a river.", "a title or a remark"),
        ("1. cat\n2. dog\n", "Test on Friday!", "a title or a remark"),
        ("cat - purrs\ndog - barks\n", "at the postman", "a title or a remark"),
    ],
)
def test_a_doubtful_entry_is_asked_about_unless_it_is_quoted(before, item, question):
    with pytest.raises(PuzzleError, match=rf"Line \d: '{re.escape(item)}'.*{question}"):
        split_words(before + item)
    assert split_words(f'{before}"{item}"')[-1] == item


@pytest.mark.parametrize(
    ("content", "question"),
    [
        ("cat bat rat\nhen pen ten", "Line 1.*several words"),
        ("Ocean Animals\nwhale\nshark\nsquid", "Line 1.*a title or a remark"),
        ("Word - Meaning\ndelta - a mouth", "Line 1.*a title or a remark"),
        ("French: English\nchat: cat", "Line 1.*a title or a remark"),
        ("Topic: Rivers\ndelta - a mouth", "Line 1.*a title or a remark"),
        ("It swims well - otter\nIt builds dams - beaver", "the word goes first"),
        ("der Hund, -e\tdog\ndie Katze, -n\tcat", "'der Hund, -e' holds more than a word"),
        ("rojo, roja - red\nazul - blue", "'rojo, roja' holds more than a word"),
        ([["Week", "Words"], [1, "Cat, Bat, Rat"]], "Line 2.*more than a word"),
        ([["Word", "Clue"], ["cat\ndog", "pets"]], "Line 2.*several lines"),
        ([["Word", "Clue"], ["ANIMALS"], ["cat", "purrs"], ["dog", "barks"]], "Line 2.*a title"),
    ],
)
def test_an_entry_that_is_unlike_a_word_is_asked_about(file, content, question):
    with pytest.raises(PuzzleError, match=question):
        read_words(file(content))


@pytest.mark.parametrize(
    "words",
    [
        ["Frozen", "Harry Potter and the Goblet of Fire", "Up", "Mamma Mia!"],
        ["however", "on the other hand", "at the end of the day", "therefore"],
        ["a piece of cake", "once in a blue moon", "don't judge a book by its cover"],
        ["Good morning", "How are you?", "Nice to meet you!"],
        ["Monday", "because", "friend", "people"],
        ["E=mc2", "M*A*S*H", "Martin Luther King Jr.", "rock 'n' roll", "salt & pepper"],
    ],
)
def test_names_and_phrases_are_not_doubted(words):
    assert split_words("\n".join(words)) == words


def test_a_wide_gap_on_only_a_few_lines_is_asked_about():
    with pytest.raises(PuzzleError, match="Line 2: 'chien dog' has a wide gap"):
        split_words("chat\nchien      dog\npoule")


def test_a_numbered_phrase_is_an_entry_and_a_line_above_it_is_not():
    numbered = "1. New York\n2. café\n3. subway\n4. taxi"
    assert split_words(numbered) == split_words(f"Word\n{numbered}")
    assert split_words(numbered) == ["New York", "café", "subway", "taxi"]


def test_a_word_may_lack_a_clue_or_have_a_stray_gap(file):
    assert split_words("Paris\nRome\nLima - Peru\nOslo - Norway")[:2] == ["Paris", "Rome"]
    assert split_words("cat\nice    cream\ndog") == ["cat", "ice cream", "dog"]
    assert split_words("“Washington, D.C.”, Boston") == ["Washington, D.C.", "Boston"]
    assert read_list(file("theme: the main idea\nplot: the events")).words == ["theme", "plot"]


def test_under_headings_the_first_row_is_never_taken_for_more_of_them(file):
    assert read_words(file("Word,Clue\nTheme,Main Idea\nPlot,Events", ".csv")) == ["Theme", "Plot"]


def test_what_only_looks_doubtful_is_kept():
    words = ["AC/DC", "km/h", "and/or", "élève (m/f)", "chat (m, pl)", "New York City", "total"]
    assert split_words("\n".join(words)) == split_words(", ".join(words)) == words
    assert split_words("ice cream") == ["ice cream"]
    assert split_words('"Star Wars: A New Hope"\nJaws') == ["Star Wars: A New Hope", "Jaws"]


def test_a_merge_is_accounted_for(file):
    read = read_list(file("# Lundi\npêche\npéché\nchat"), language="fr")
    assert str(read).splitlines() == [
        "Read 2 words: pêche, chat",
        "Line 1: skipped '# Lundi' (a comment).",
        "Line 3: skipped 'péché' (the same letters in a grid as 'pêche').",
    ]


def test_a_workbook_is_read_as_it_is_seen(file):
    def hide(book):
        book["Old"].sheet_state = "hidden"
        book["New"].row_dimensions[3].hidden = True
        book["New"].column_dimensions["B"].hidden = True

    rows = [["cat_x000D_\ndog", "x"], [True, "secret"], ["filtered"], ["hen"], ["Total", None, 4]]
    path = file({"Old": [["owl"], ["bat"]], "New": rows}, hide)
    read = read_list(path)
    assert read.words == ["cat", "dog", "TRUE", "hen"] and read.clues == {}
    assert [it.skipped for it in read.entries if it.skipped] == ["a sheet", "hidden", "a total"]
    assert read_words(path, sheet="Old") == ["owl", "bat"]
    with pytest.raises(PuzzleError, match="'Total' is in the last row"):
        read_words(file([["Cat"], ["Dog"], ["Total"]]))
    assert read_words(file([["cat", True], ["dog", False]])) == ["cat", "dog"]


def test_numbers_are_words_in_a_search_for_numbers(file):
    dates = {"1066": "Hastings", "1215": "Magna Carta"}
    for text in "1066 - Hastings\n1215: Magna Carta", "1\t1066\tHastings\n2\t1215\tMagna Carta":
        assert read_list(file(text), language="numbers").clues == dates


def test_articles_become_notes_on_request(file):
    path = file("la fenêtre\nl’école\nles\nLe Mans\nde rien\nlapin")
    expected = ["(la) fenêtre", "(l’)école", "les", "(Le) Mans", "de rien", "lapin"]
    assert read_list(path, bracket_articles=True, language="fr").words == expected
    assert read_words(path)[0] == "la fenêtre"


LISTS = {"Pets": {"cat": "purrs", "dog": ""}, "Farm": {"hen": "clucks", "dog": "herds"}}


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        ("Pets:\ncat - purrs\ndog\n\nFarm:\nhen - clucks\ndog - herds", ".txt"),
        ("Title,Word,Clue\nPets,cat,purrs\nFarm,hen,clucks\nPets,dog\nFarm,dog,herds", ".csv"),
        ("Topic;Word;Clue\nPets;cat;purrs\n;dog;\nFarm;hen;clucks\n;dog;herds", ".csv"),
        ("Pets,Clue,Farm,Clue\ncat,purrs,hen,clucks\ndog,,dog,herds", ".csv"),
        ({name: [["Word", "Clue"], *clues.items()] for name, clues in LISTS.items()}, ""),
    ],
)
def test_many_lists_from_one_file(file, content, suffix):
    lists = read_lists(file(content, suffix))
    assert {title: {w: it.clues.get(w, "") for w in it} for title, it in lists.items()} == LISTS
    assert [it.title for it in lists.values()] == list(LISTS)


@pytest.mark.parametrize("title", [[], [["Spellings for term 1"]]])
def test_a_list_for_each_column(file, title):
    assert read_lists(file("el perro\tdog\nel gato\tcat"))[""].clues == PAIRS
    lists = read_lists(file([*title, ["Week 1", "Week 2"], ["cat", "hen"], ["dog"], ["fox"]]))
    expected = {"Week 1": ["cat", "dog", "fox"], "Week 2": ["hen"]}
    assert {title: it.words for title, it in lists.items()} == expected
