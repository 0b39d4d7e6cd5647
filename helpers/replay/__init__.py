"""A loopback server that answers real clients from recordings."""

REAL = ".real"  # After a lesson's address: where measurements go, which use no authored reply.
REPLAY_KEY = "replay-needs-no-key"
SERVER_VARIABLE = "COURSE_REPLAY_SERVER"  # Set by a command that hosts the recordings itself.
URL_VARIABLE = "COURSE_REPLAY_URL"  # Set by setup(); child processes inherit it.
