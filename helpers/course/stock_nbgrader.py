"""Every graded folder imports this from its `nbgrader_config.py`, so the name never changes."""

from helpers.grading.stock_nbgrader import configure

__all__ = ["configure"]
