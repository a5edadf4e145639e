"""A constructor for each kind of event, so that a wrong kind or fact is a type error."""

# ruff: noqa: F403
from engine.told.absence import *
from engine.told.facts import *
from engine.told.fights import *
from engine.told.rolls import *
from engine.told.rounds import *
from engine.told.seats import *
from engine.told.sheets import *
