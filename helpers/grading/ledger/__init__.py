"""What is kept between runs: each submission's result, and nbgrader's gradebook."""
