from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames import Bag, PuzzleError, commonest, count_groups


def test_groups_overlap_but_never_span_two_words():
    assert count_groups(["AAA", "AB"], 2) == {"AA": 2, "AB": 1}
    assert count_groups(["BANANA", "AN"], 3) == {"ANA": 2, "BAN": 1, "NAN": 1}


@given(st.lists(st.text("ABC", max_size=6)), st.integers(1, 3))
def test_counts_agree_with_searching_each_position(words, size):
    counts = count_groups(words, size)
    assert counts.total() == sum(max(len(word) - size + 1, 0) for word in words)
    for group, count in counts.items():
        assert count == sum(word.startswith(group, i) for word in words for i in range(len(word)))


def test_ties_go_by_spelling_and_not_by_order_of_counting():
    assert list(commonest({"Z": 2, "B": 2, "E": 5, "A": 1}, 3).items()) == [
        ("E", 5),
        ("B", 2),
        ("Z", 2),
    ]


def test_a_bag_draws_in_proportion_and_repeats_with_its_seed():
    bag = Bag({"E": 6, "T": 3, "Q": 0, "ING": 1})
    drawn = Counter(bag.draw(20_000, Random(1)))
    shares = {tile: count / 20_000 for tile, count in drawn.items()}
    assert shares == pytest.approx({"E": 0.6, "T": 0.3, "ING": 0.1}, abs=0.015)
    assert bag.draw(30, Random(2)) == bag.draw(30, Random(2)) != bag.draw(30, Random(3))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Bag({}), "weight above 0"),
        (lambda: Bag({"A": 0}), "weight above 0"),
        (lambda: Bag({"A": 2, "B": -1}), "none below 0"),
        (lambda: Bag({"A": 1}).draw(-1, Random(1)), "how_many"),
        (lambda: count_groups(["CAT"], 0), "size"),
        (lambda: count_groups("BANANA", 2), "must be a list"),
        (lambda: commonest({"A": 1}, -1), "keep"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(PuzzleError, match=message):
        mistake()
