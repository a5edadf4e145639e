"""The sandbox in the browser: one page that looks like Telegram, over a stage."""
