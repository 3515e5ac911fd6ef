"""The word search: words hidden along straight lines in a grid of letters."""

from wordgames.games.kinds import GameKind
from wordgames.games.wordsearch import draw, make
from wordgames.games.wordsearch.puzzle import WordSearch, faults, in_order
from wordgames.games.wordsearch.rules import WordSearchGame
from wordgames.games.wordsearch.solve import solve_typed

KIND = GameKind(
    "word search",
    WordSearchGame,
    other_names=("search",),
    position=1,
    view="wordgames.games.wordsearch.view:WordSearchView",
    icon=draw.icon,
    sizes=({"size": 8, "pick": 6}, {"size": 11, "pick": 10}, {"size": 15, "pick": 18}),
    difficulties=({"directions": "across and down"}, {"directions": "all"}, {"hard": True}),
    levels=make.levels,
    in_order=in_order,
    puzzle=WordSearch,
    make=make.word_search,
    deal=make.deal,
    guess_request=make.guess_request,
    faults=faults,
    draw=draw.draw_word_search,
    preview=draw.ready_to_solve,
    sheet=draw.WordSearchSheet,
    web_page=draw.web_page,
    solve=solve_typed,
)
