"""A game with no system: the GM is the rules, and the bot keeps the pace, the dice and the numbers."""
