"""Building, validating and handing out the lessons. No lesson imports this."""
