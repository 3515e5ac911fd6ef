"""From a pointer's move to pixels: the word search beside one bare ipycanvas stroke."""

import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.measure import table
from tests.browser.driver import find_chromium, jupyterlab

MOVES = 200

GAME = """
from wordgames import play
game = play("word search", size={size}, seed=1)
game
"""
BARE = """
from ipycanvas import Canvas, hold_canvas
pixels = game.board.canvas.width
bare = Canvas(width=pixels, height=pixels, layout={"width": game.board.layout.width})
bare.line_width, bare.line_cap = 50, "round"

def stroke(x, y):
    with hold_canvas():
        bare.clear()
        bare.stroke_line(100, 100, x, y)

bare.on_mouse_move(stroke)
bare
"""
# ipycanvas copies each finished frame to the visible canvas with drawImage. Reading a pixel back
# then makes the browser finish painting it.
RACE = """async moves => {
    const canvases = [...document.querySelectorAll(".jp-OutputArea canvas")], times = [[], []];
    const send = (canvas, type, x, y) => {
        const box = canvas.getBoundingClientRect();
        const place = {clientX: box.left + x * box.width, clientY: box.top + y * box.height};
        canvas.dispatchEvent(new MouseEvent(type, place));
    };
    const pause = milliseconds => new Promise(done => setTimeout(done, milliseconds));
    send(canvases[0], "mousedown", 0.1, 0.1);
    await pause(1000);
    for (let move = 0; move < moves; move++) for (const [side, canvas] of canvases.entries()) {
        const context = canvas.getContext("2d"), started = performance.now();
        await new Promise(painted => {
            context.drawImage = (...image) => {
                delete context.drawImage;
                context.drawImage(...image);
                setTimeout(painted);
            };
            send(canvas, "mousemove", 0.4 + 0.15 * (move % 4), 0.1);
        });
        context.getImageData(0, 0, 1, 1);
        times[side].push(performance.now() - started);
        await pause(60);
    }
    return times;
}"""


def main():
    if find_chromium() is None:
        print("\nThe pointer benchmark was skipped: Chromium is not on PATH.")
        return
    rows = []
    with tempfile.TemporaryDirectory() as home, jupyterlab(Path(home)) as lab:
        for size in (10, 30):
            screen = {"viewport": {"width": 1280, "height": 2000}}
            notebook = lab.run(GAME.format(size=size), BARE, screen=screen)
            notebook.board("game.board").wait_for_paint((5, 5))
            game, bare = map(statistics.median, notebook.page.evaluate(RACE, MOVES))
            rows.append([f"{size} x {size}", f"{game:.1f}", f"{bare:.1f}", f"{game / bare:.2f}"])
            lab.close_pages()
    table("From pointer to pixels", ["Grid", "Game, ms", "Bare stroke, ms", "Ratio"], rows)
    print(
        f"\nThe median of {MOVES} moves that each change the snapped cell, in JupyterLab and "
        "headless Chromium. They alternate with moves over a bare canvas of the same size, which "
        "clears itself and draws one line."
    )
