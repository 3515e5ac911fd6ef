"""Cells, directions, lines, shapes and snapping."""
