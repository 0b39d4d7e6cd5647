"""Run a rebuilt submission where it can do no harm."""
