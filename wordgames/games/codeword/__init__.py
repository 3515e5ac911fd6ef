"""The codeword: a crossword with a number in place of each letter."""

from wordgames.games.codeword import draw, make
from wordgames.games.codeword.closest import solve_typed
from wordgames.games.codeword.puzzle import Codeword, faults
from wordgames.games.codeword.rules import CodewordGame
from wordgames.games.kinds import GameKind

KIND = GameKind(
    "codeword",
    CodewordGame,
    other_names=("codewords",),
    position=3,
    view="wordgames.games.codeword.view:CodewordView",
    icon=draw.icon,
    sizes=({"size": 9}, {"size": 11}, {"size": 13}),
    difficulties=({"given": 5}, {"given": 3}, {"given": 2}),
    # A newspaper grid can be made to order, unlike one from a list.
    graded=({"grade": "easy"}, {"grade": "medium"}, {"grade": "hard"}),
    levels=make.levels,
    puzzle=Codeword,
    make=make.codeword,
    deal=make.deal,
    guess_request=make.guess_request,
    faults=faults,
    draw=draw.draw_codeword,
    sheet=draw.CodewordSheet,
    own_words="Newspaper codeword",
    solve=solve_typed,
)
