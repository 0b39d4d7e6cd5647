"""Only the name by which graded folders and `nbgrader_config.py` find nbgrader's settings."""
