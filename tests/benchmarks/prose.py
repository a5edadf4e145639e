"""How often a move in a post is understood, and how often one is followed wrongly.

python -m tests.benchmarks.prose [SET…]
"""

import json
import sys
from collections import Counter
from pathlib import Path

from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import read_deed

DATA = Path(__file__).parents[1] / "data" / "prose"
REMEDIES = (
    "potion medkit kit stim salve draught tonic bandage elixir зелье аптечка отвар вода медгель стимулятор"
)


def scene_of(scene, author):
    """The sets do not say what an item is for, so that is taken from the scene's labelled moves."""
    hero = next(hero for hero in scene["heroes"] if hero["name"] == author)
    used = {post["move"]["item"] for post in scene["posts"] if post["move"] and post["move"]["kind"] == "use"}
    usable = [item for item in hero["items"] if item in used or set(item.split()) & set(REMEDIES.split())]
    allies = {each["name"]: each["name"] for each in scene["heroes"] if each is not hero}
    weapons = [item for item in hero["items"] if item not in usable]
    moves = ("attack", "flee", "use", *(("support", "cover") if scene["system"] == "rw" else ()))
    enemies = {name: name for name in scene["enemies"]}
    return Scene(author, allies, enemies, hero["abilities"], weapons, usable, moves=moves)


def verdict(heard, move, author):
    """Right has the kind and the target.

    Partly leaves the target to the bot. Wrong says what the post did not.
    """
    if heard is None:
        return "missed" if move else "none"
    if move is None or heard.kind != move["kind"]:
        return "wrong"
    target = heard.target or (author if heard.kind == "use" else None)
    said = {"target": target, "ability": heard.ability, "pump": heard.pump or None, "item": heard.item}
    if any(value not in (None, move[key]) for key, value in said.items()):
        return "wrong"
    return "right" if target == move["target"] else "partly"


def counted(name):
    """Each verdict, for what would be followed and for what is only offered."""
    counts = Counter()
    for scene in json.loads((DATA / f"{name}.json").read_text("utf-8")):
        for post in scene["posts"]:
            deed = read_deed(post["text"], scene_of(scene, post["by"]))
            found = verdict(deed and deed.intent, post["move"], post["by"])
            counts.update(["posts", f"{found} {'followed' if deed and deed.sure else 'offered'}"])
            counts["moves"] += bool(post["move"])
    return counts


if __name__ == "__main__":
    columns = ("posts", "moves", "right followed", "right offered", "wrong followed", "wrong offered")
    print("| Set |", " | ".join(columns), "|")
    for name in sys.argv[1:] or sorted(path.stem for path in DATA.glob("*.json")):
        counts = counted(name)
        print(f"| {name} |", " | ".join(str(counts[column]) for column in columns), "|")
