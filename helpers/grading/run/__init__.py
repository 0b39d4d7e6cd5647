"""Run a rebuilt submission where it can do no harm."""

MAX_MESSAGE = 1000  # Characters that are kept of an error.
