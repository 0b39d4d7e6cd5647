"""For instructors: grading a class. A submission passes through the folders here in turn."""
