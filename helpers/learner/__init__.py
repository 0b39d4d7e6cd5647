"""For learners: their own copy of the lessons, JupyterLab on top of it, and the doctor."""
