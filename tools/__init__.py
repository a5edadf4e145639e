"""Scripts that make what the project ships: the nets and the command reference."""
