"""The schema's history, written by Tortoise and run at start-up."""
