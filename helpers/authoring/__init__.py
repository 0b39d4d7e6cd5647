"""For authors: building, recording, validating and handing out the lessons."""
