"""Real models and web services: the settings that choose them, their clients and their failures."""

EMBEDDING_BATCH = 10  # The most texts that DashScope embeds in one call.
