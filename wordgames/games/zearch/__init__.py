"""Word Zearch: spell the longest word on a board of tiles, round after round."""

from wordgames.games.kinds import GameKind
from wordgames.games.zearch import draw, make, solve
from wordgames.games.zearch.puzzle import Zearch
from wordgames.games.zearch.rules import begin

KIND = GameKind(
    "zearch",
    begin,
    title="Word Zearch",
    position=2,
    view="wordgames.games.zearch.view:ZearchView",
    icon=draw.icon,
    sizes=({"size": 5}, {"size": 7}, {"size": 8}),
    difficulties=({"dictionary": "easy"}, {"dictionary": "familiar"}, {"dictionary": "common"}),
    challenge=("Clear the board", {"clearable": True}),
    levels=lambda options: [{"size": side, "min_length": side - 2} for side in (5, 6, 7)],
    puzzle=Zearch,
    make=make.zearch,
    guess_request=make.guess_request,
    faults=solve.faults,
    draw=draw.draw_zearch,
    sheet=draw.ZearchSheet,
    solve=solve.solve_typed,
)
