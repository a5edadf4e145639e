"""Between Telegram and the store: the inbox, the outbox and the pinned boards."""
