from playwright.sync_api import expect

from tests.browser.driver import Canvas


def test_the_game_that_lesson_7_writes_can_be_won(lab):
    notebook = lab.open("07_building_the_game.ipynb")
    index = next(i for i, source in enumerate(notebook.sources()) if "clock_task = " in source)
    notebook.run_cell(index)
    clocks = "[task.get_name() for task in asyncio.all_tasks()].count('word search clock')"
    assert notebook.value(clocks) == 1

    cell = notebook.cell(index)
    canvas = Canvas(notebook.page, cell.locator("canvas"), width=6, height=6, margin=0)
    canvas.wait_for_paint((0, 0))
    for path in notebook.value("[next(legal_paths(game.grid, word)) for word in WORDS]"):
        canvas.drag(path[0], path[-1])
    expect(cell.locator(".widget-label").first).to_contain_text("Well done")
    assert notebook.errors == []


def test_a_newcomer_plays_their_own_words_in_the_first_notebook(lab):
    notebook = lab.open("00_play_first.ipynb", run=False)
    expect(notebook.page.get_by_alt_text("A word search of").first).to_be_visible()
    sources = notebook.sources()
    first = next(i for i, source in enumerate(sources) if source.endswith("check_setup()"))
    second = next(i for i, source in enumerate(sources) if source.startswith("my_words"))
    notebook.run_cell(first)
    expect(notebook.cell(first)).to_contain_text("Everything is ready")
    source = sources[second].splitlines()
    notebook.run_cell(second, f'my_words = "ёжик, sea lion"\ngame = {source[-1]}\ngame')
    board = notebook.board("game.board")
    for path in notebook.value("[word.cells for word in game.game.puzzle.placements]"):
        board.drag(path[0], path[-1])
    expect(notebook.page.locator(".wg-words s")).to_have_text(["ёжик", "sea lion"])
