"""Grade a class: collect, rebuild, execute, score and report. No lesson imports this."""
