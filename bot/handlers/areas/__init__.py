"""The commands, a module for each area. Any module put here is loaded."""
