"""From an update to a command. Importing an area's module registers its commands."""
