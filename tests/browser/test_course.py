"""The lessons, as a learner meets them in JupyterLab."""

from playwright.sync_api import expect

from wordgames.course import solution
from wordgames.course.progress import report


def index_of(notebook, text):
    return next(i for i, source in enumerate(notebook.sources()) if text in source)


def type_in(notebook, index, code):
    """Replace a code cell's text from the keyboard, and run it."""
    notebook.cell(index).locator(".cm-content").click()
    notebook.page.keyboard.press("ControlOrMeta+a")
    notebook.page.keyboard.insert_text(code)
    notebook.page.keyboard.press("Shift+Enter")
    return notebook.cell(index).locator(".jp-OutputArea")


def test_checks_hints_a_stepper_and_clicks_in_lesson_1(lab, tmp_path):
    notebook = lab.open("01_grids.ipynb")
    exercise = index_of(notebook, "check(letter_in)")
    template = "def letter_in(grid, cell):\n    {}\ncheck(letter_in)"

    output = type_in(notebook, exercise, template.format("return grid[cell[1]][cell[0]]"))
    expect(output).to_contain_text("letter_in: wrong")
    expect(output).to_contain_text("letter_in(grid=[['A', 'B'], ['C', 'D']], cell=(0, 1))")
    expect(output.get_by_alt_text("with B marked. Got: The grid, with C marked")).to_be_visible()
    type_in(notebook, exercise, template.format("while True: pass"))
    expect(output).to_contain_text("a loop that never ends")
    type_in(notebook, exercise, "hint(letter_in)")
    expect(output).to_contain_text("Hint 1 of 2")
    type_in(notebook, exercise, template.format("return grid[cell[0]][cell[1]]"))
    expect(output).to_contain_text("letter_in: correct")

    stepper = notebook.cell(index_of(notebook, "stepper(walk"))
    stepper.get_by_role("button", name="Next").click()
    expect(stepper).to_contain_text("O goes in (3, 4)")
    stepper.get_by_role("button", name="Back").click()
    expect(stepper).to_contain_text("Step 1 of 32")
    stepper.get_by_role("button", name="Play").click()
    expect(stepper.get_by_alt_text("TOAD written in the direction right")).to_be_visible()
    stepper.get_by_role("button", name="Pause").click()
    expect(stepper.get_by_role("button", name="Play")).to_be_visible()
    stepper.get_by_role("slider").press("End")
    expect(stepper).to_contain_text("Step 32 of 32")

    clicking = index_of(notebook, "on_click=toggle)")
    notebook.run_cell(clicking, "shown = clickable(grid, colours, on_click=toggle)\nshown")
    canvas = notebook.board("shown", 1)
    before = canvas.pixels()
    canvas.click((2, 3))
    notebook.page.wait_for_function(
        "([canvas, before]) => canvas.toDataURL() != before",
        arg=[canvas.locator.element_handle(), before],
    )
    assert notebook.value("list(colours)") == [[0, 1], [2, 3]]

    notebook.command("docmanager:save")
    saved = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    (tmp_path / saved).write_bytes((lab.folder / saved).read_bytes())
    assert "01_grids: 1/5 solved" in report([tmp_path])
    assert not notebook.errors


def test_lesson_5_reads_unexecuted_and_then_a_learners_snap_drives_the_game(lab):
    notebook = lab.open("05_snapping.ipynb", run=False, dark=True)
    page = notebook.page
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    expect(page.get_by_alt_text("Success falls as wobble grows")).to_be_visible()
    images = page.locator(".jp-OutputArea img")
    assert images.count() >= 10
    assert images.evaluate_all("all => all.every(image => image.alt && image.naturalWidth)")
    page.get_by_text("Hardly ever").click()
    expect(page.get_by_text("a corner has no width")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)

    notebook.run_all()
    exercise, game = index_of(notebook, "check(my_snap)"), index_of(notebook, "play(POND, snap=my")

    def drag_with(code, *pointers):
        output = type_in(notebook, exercise, f"{code}\ncheck(my_snap)")
        expect(output).not_to_contain_text("not tried yet")
        notebook.wait_until_idle()
        notebook.run_cell(game, "view = play(POND, snap=my_snap)\nview")
        notebook.board("view.board", 3).drag(*pointers)
        return notebook.cell(game)

    # The package's snap would take this short drag to the right, and find nothing.
    always_heron = "def my_snap(start, pointer, size):\n    return 5, 5"
    expect(drag_with(always_heron, (1, 1), (1, 3))).to_contain_text("Found HERON")
    shown = drag_with("def my_snap(start, pointer, size):\n    return 1 / 0", (0, 3), (0.6, 6))
    expect(shown).to_contain_text("ZeroDivisionError")
    expect(shown).to_contain_text("Found TOAD")
    shown = drag_with(solution("my_snap").text, (1, 1), (2, 4), (5.6, 4.6))
    expect(shown).to_contain_text("Found HERON")
    expect(shown).not_to_contain_text("The game goes on")
    expect(notebook.cell(exercise)).to_contain_text("my_snap: correct")

    both = index_of(notebook, "Yours (blue)")
    notebook.run_cell(both, "both = drag_board({'Package': snap, 'Yours': my_snap})\nboth")
    notebook.board("both", 4).drag((2, 0), (3, 0.7), (5.1, 0.6))
    for _ in range(100):
        if (alt := notebook.value("both.picture.alt")).count("selects REED") == 2:
            break
    assert alt.endswith("Package: (5, 0) selects REED. Yours: (5, 0) selects REED")
    assert not notebook.errors
