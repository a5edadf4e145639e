"""The game systems that a table can use."""

from engine.free.fight import FreeFight
from engine.free.rules import Free
from engine.risus.fight import RisusFight
from engine.risus.rules import Risus
from engine.rw.fight import RwFight
from engine.rw.rules import Rw
from engine.system import System

SYSTEMS: dict[str, System] = {system.name: system for system in (Risus(), Rw(), Free())}
KnownFight = RisusFight | RwFight | FreeFight  # a name that release 1.0 had
