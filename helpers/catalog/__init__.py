"""Which lessons and exercises there are. Everything else asks here."""
