"""RW, the dice-trading system."""
