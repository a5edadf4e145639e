"""RW in the chat."""
