"""`/attack Raider 5: 2 3`, `/support Ann 2 4`, `/reroll 1 3`, and the rest of RW's moves."""

import re
from collections.abc import Sequence

from bot.handlers.typed.choices import Choices, by_name, narrowed, read_names
from bot.reading import keywords, names
from engine.dice import Faces
from engine.events import Ambiguous, Illegal, Invalid
from engine.fight import Fighter, Move
from engine.rw import legal
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Attack, Cover, Enter, Equip, Flee, Go, PickUp, Reroll, Support, Switch

_TAKES = re.compile(r"[:→]|->|\b(?:takes?|снимает|снять)\b", re.IGNORECASE)
_FACE = re.compile(r"(d|def|з|защ|🛡️?)?([0-9]{1,3})", re.IGNORECASE)
MOST_FACES = 60


def read(command: str, text: str, fight: RwFight, who: str) -> Sequence[Move] | Choices:
    fighter = fight.fighter(who)
    traits = {trait.name: trait.name for trait in fighter.sheet.abilities}
    if fighter.active is None and command not in ("enter", "switch"):
        raise Illegal("enter-first", names=[trait.name for trait in fighter.sheet.abilities if trait.current])
    if command in ("enter", "switch", "flee"):
        kind = (
            Flee if command == "flee" else Enter if fighter.active is None or command == "enter" else Switch
        )
        trait = read_names(text.partition(":")[0], traits)[0]
        return [kind(trait)] if trait else narrowed(fight, who, kind("").kind)
    if command == "attack":
        return _attack(text, fight, fighter)
    if command == "support":
        ally, faces = _name_and_faces(text, fight.allies(fighter))
        return (
            [Support(face, ally) for face in faces]
            if ally and faces
            else narrowed(fight, who, "support", target=ally)
        )
    if command == "reroll":
        return _reroll(text, fight, fighter)
    if command == "move":
        zone = keywords.last_word(text)[1]
        return (
            [Go(keywords.number(zone, 0, len(fight.terms.cover) - 1))]
            if zone
            else narrowed(fight, who, "move")
        )
    if command == "cover":
        return [Cover()]
    return _equip(text, fight, fighter) if command == "equip" else _use(text, fight, fighter)


def _attack(text: str, fight: RwFight, fighter: RwFighter) -> Sequence[Move] | Choices:
    for word in text.split()[1:]:
        spare = [
            i
            for i in fighter.sheet.items
            if i.kind == "weapon" and not i.held and names.is_called(word, i.name)
        ]
        if spare and not names.matches(word, fight.enemies(fighter), lambda enemy: enemy.name):
            raise Illegal("not-in-hand", item=spare[0].name)
    *left, right = _TAKES.split(text) if _TAKES.search(text) else (text, "")
    target, faces = _name_and_faces(
        " ".join(left), fight.enemies(fighter), most=1 if right.strip() else MOST_FACES
    )
    if target and not fighter.weapons(distance := abs(fighter.zone - fight.fighter(target).zone)):
        raise Illegal("out-of-range", target=fight.fighter(target).name, distance=distance)
    marked = [(False, face) for face in faces[1:]] + _marked_faces(right)
    if faces:
        fighter.giving_up(faces[0])
    if not (target and faces and marked):
        return narrowed(fight, fighter.id, "attack", target=target, die=faces[0] if faces else None)
    # An unmarked face comes from the hand while the hand has it, and then from the Defence.
    enemy = fight.fighter(target)
    hand = list(enemy.hand)
    take: list[int] = []
    defence: list[int] = []
    for of_defence, face in marked:
        if not of_defence and face in hand:
            hand.remove(face)
            take.append(face)
        else:
            (defence if of_defence or face in enemy.defence else take).append(face)
    return [Attack(faces[0], target, tuple(sorted(take)), tuple(sorted(defence)))]


def _reroll(text: str, fight: RwFight, fighter: RwFighter) -> Sequence[Move] | Choices:
    faces = [face for _, face in _marked_faces(_TAKES.sub(" ", text))]
    if len(faces) > 2:
        raise Invalid("usage")
    if len(faces) == 2:
        return [Reroll(faces[0], faces[1])]
    if faces:
        fighter.giving_up(faces[0])
    return narrowed(fight, fighter.id, "reroll", sacrifice=faces[0] if faces else None)


def _equip(text: str, fight: RwFight, fighter: RwFighter) -> Sequence[Move] | Choices:
    if not text:
        return narrowed(fight, fighter.id, "equip", "pick_up")
    moves: dict[str, Move] = {item.name: Equip(item.name) for item in fighter.sheet.items}
    for owner, item in legal.within_reach(fight, fighter):
        if moves.get(item.name) not in fight.legal_moves(fighter.id):
            moves[item.name] = PickUp(item.name, owner)
    return [moves[names.find(text, moves, str)]]


def _use(text: str, fight: RwFight, fighter: RwFighter) -> Choices:
    items = {item.name: item.name for item in fighter.sheet.items}
    first = [
        item for item in fighter.sheet.items if names.is_first_word(keywords.first_word(text)[0], item.name)
    ]
    if first and not any(map(legal.can_heal, first)):  # whomever it is aimed at
        raise Illegal("nothing-to-use", item=first[0].name)
    text = " ".join(fighter.name if keywords.meaning(word, "me") else word for word in text.split())
    item, target = read_names(text, items, by_name([fighter, *fight.allies(fighter)]))
    if item and not legal.can_heal(fighter.sheet.item(item)):
        raise Illegal("nothing-to-use", item=item)
    if item and not legal.patients(fight, fighter):
        raise Illegal("nobody-to-heal")
    return narrowed(fight, fighter.id, "use", item=item, target=target)


def _marked_faces(text: str) -> list[tuple[bool, int]]:
    """Each face, and whether it is marked as a Defence die: `d3`, `з3` or `🛡3`."""
    found = [_FACE.fullmatch(word) for word in re.findall(r"[^\s,+]+", text)[: MOST_FACES + 1]]
    if None in found or len(found) > MOST_FACES:
        raise Invalid("not-faces", most=MOST_FACES)
    return [(bool(face[1]), int(face[2])) for face in found if face]


def _name_and_faces(
    text: str, fighters: Sequence[Fighter], most: int = MOST_FACES
) -> tuple[str | None, Faces]:
    """A name, and up to `most` faces. The first number belongs to the name if someone's name ends in it."""
    words, options = text.replace(",", " ").split(), by_name(fighters)
    start = len(words)
    while start and keywords.is_number(words[start - 1]):
        start -= 1
    name, faces = " ".join(words[:start]), words[start:]
    namesakes = names.matches(name, options, lambda who: options[who].rpartition(" ")[0])
    numbered = {who: options[who] for who in namesakes if faces and options[who].endswith(f" {faces[0]}")}
    if (
        numbered
        and most == MOST_FACES
        and len(faces) > 1
        and names.fold(name) in map(names.fold, options.values())
    ):
        raise Ambiguous("name-or-die", name=f"{name} {faces[0]}")
    if numbered and (most == MOST_FACES or len(faces) > most):
        options, faces = numbered, faces[1:]
    if len(faces) > most:
        raise Invalid("usage")
    target = read_names(name, options)[0] or (next(iter(options)) if len(options) == 1 else None)
    return target, tuple(face for _, face in _marked_faces(" ".join(faces)))
