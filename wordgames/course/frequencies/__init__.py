"""Lesson 3: pictures of counts, bags and the boards dealt from them."""

from wordgames.course.frequencies.dealer import compare_boards, dealer
from wordgames.course.frequencies.figures import counting_steps, draw_tickets, pair_map, share_chart

__all__ = ["compare_boards", "counting_steps", "dealer", "draw_tickets", "pair_map", "share_chart"]
