"""Lets nbgrader's own commands and Formgrader run from this folder."""

from pathlib import Path

from helpers.course.stock_nbgrader import configure

configure(get_config(), Path(__file__).resolve().parent)  # noqa: F821 (nbgrader defines it)
