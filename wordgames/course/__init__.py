"""What the lessons call: their own program, exercises, questions, steppers, charts and tables."""

from wordgames.course.bars import progress_bar
from wordgames.course.charts import chart
from wordgames.course.checks import check, hint, solution, yours_or_ours
from wordgames.course.figures import draw_grid, side_by_side
from wordgames.course.listings import add_to
from wordgames.course.notes import table
from wordgames.course.own_puzzles import as_word_search
from wordgames.course.program.notebook import my_program, open_mygames
from wordgames.course.questions import predict
from wordgames.course.steppers import stepper

__all__ = [
    "add_to",
    "as_word_search",
    "chart",
    "check",
    "draw_grid",
    "hint",
    "my_program",
    "open_mygames",
    "predict",
    "progress_bar",
    "side_by_side",
    "solution",
    "stepper",
    "table",
    "yours_or_ours",
]
