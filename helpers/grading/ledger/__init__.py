"""What is kept between runs: every attempt, its marks, and the marks by hand."""
