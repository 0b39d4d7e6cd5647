"""A loopback server that answers real clients from recordings."""

REPLAY_KEY = "replay-needs-no-key"
SERVER_VARIABLE = "COURSE_REPLAY_SERVER"  # Set by a command that hosts the recordings itself.
URL_VARIABLE = "COURSE_REPLAY_URL"  # Set by setup(); child processes inherit it.
