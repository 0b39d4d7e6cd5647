"""What `setup()` does to a process, the models that a lesson gets, and a learner's progress."""
