"""Take a student's code out of their notebook, and put it into the instructor's."""
