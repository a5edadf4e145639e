"""Sizes past which input is refused at once. Each is well above real use."""

DICE = 200  # in one roll
SIDES = 1000
BONUS = 1000  # any flat number: a bonus, a target, Health, charges
COUNT = 1_000_000_000  # of one item, such as gold

ABILITIES = 20  # on one sheet
CLICHE_DICE = 50
CLICHE_SIDES = 100
TRAIT_DICE = 20
DEFENCE_DICE = 10
ITEMS = 60  # on one sheet, or on the ground

NAME = 64  # characters, in the name of anything
NOTE = 1000  # characters in a hook, a description, a reason or a rule in words

FIGHTERS = 24
PLAYERS = 20
NPCS = 100
GMS = 10
PARTIES = 8
PATCHES = 500
PERKS = 30
CONDITIONS = 10  # on one sheet
NOTES = 200
NOTE_TEXT = 3500  # characters in one of them

GAME_BYTES = 2_000_000  # all that a game holds, apart from its posts and its log. A usual one has 10,000
