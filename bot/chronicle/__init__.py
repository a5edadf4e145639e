"""The chronicle: a game's posts and log as a book to read, as BBCode for a forum, or as JSON."""
