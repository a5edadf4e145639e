"""Storage for SQLite and Postgres. It knows no game rules: a state is opaque JSON."""
