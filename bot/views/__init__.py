"""Events and state as text and buttons. Every word that a user reads is in `locales`."""
