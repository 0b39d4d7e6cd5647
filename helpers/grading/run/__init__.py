"""Run a rebuilt submission where it can do no harm."""

MAX_MESSAGE = 1000  # Characters that are kept of an error, and of each line below it.
MAX_LINES = 40  # Of a failed check's explanation, and of its values.
MAX_PRINTED = 5000  # Characters that are kept of one cell's printing.
