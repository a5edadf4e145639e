"""The game systems that a table can use. A new one is added here."""

from engine.risus import rules as risus
from engine.risus.fight import RisusFight
from engine.rw import rules as rw
from engine.rw.fight import RwFight
from engine.system import System

SYSTEMS: dict[str, System] = {"risus": risus, "rw": rw}
KnownFight = RisusFight | RwFight
