"""House rules: numbered patches, and the game's list of perks."""

from dataclasses import replace

from engine import limits, names, told
from engine.events import Illegal
from engine.settings import TABLE_SETTINGS, Settings
from engine.sheet import Perk
from engine.table import battles
from engine.table.command import Act, action
from engine.table.state import Game, Patch


def setting_names(game: Game) -> tuple[str, ...]:
    weighs = "policy" in game.rules.has
    return (*game.rules.SETTINGS, *(name for name in TABLE_SETTINGS if weighs or name != "hints"))


def _published(game: Game, act: Act, setting: str | None, text: str) -> Game:
    if len(game.patches) >= limits.PATCHES:
        raise Illegal("too-many-patches", limit=limits.PATCHES)
    patch = Patch(len(game.patches) + 1, act.now, setting, text)
    if setting:
        act.tell(told.patch_setting(number=patch.number, setting=setting, text=text))
    else:
        act.tell(told.patch_words(number=patch.number, text=text))
    return replace(game, patches=(*game.patches, patch))


@action("patch_setting")
def patch_setting(game: Game, act: Act, name: str, settings: Settings, shown: str) -> Game:
    """`settings` differ from the game's in the setting named. They hold from now on, in fights too."""
    if settings == game.settings:
        raise Illegal("setting-unchanged", setting=name, value=shown)
    game = _published(replace(game, settings=settings), act, name, shown)
    for party in game.parties:
        if party.battle:
            game = battles.amended(game, act, party, game.rules.under(party.battle.fight, settings))
    return game


@action("patch_words")
def patch_words(game: Game, act: Act, text: str) -> Game:
    return _published(game, act, None, text)


def perk_named(game: Game, name: str) -> Perk:
    return names.find(name, game.perks, lambda perk: perk.name)


def second_perk(game: Game, act: Act, who: str) -> Game:
    """Whoever chooses a perk gets another, different one at random."""
    sheet = game.sheet(who)
    others = [perk for perk in game.perks if perk.name not in {own.name for own in sheet.perks}]
    if not others:
        return game
    (face,) = act.dice.roll(1, len(others))
    act.tell(told.perk_drawn(who=sheet.name, perk=others[face - 1].name))
    return game.with_sheet(who, replace(sheet, perks=(*sheet.perks, others[face - 1])))


@action("choose_perk")
def choose_perk(game: Game, act: Act, who: str, name: str) -> Game:
    sheet = game.sheet(who)
    if not game.settings.perks:
        raise Illegal("perks-off")
    if sheet.perks:
        raise Illegal("one-perk")
    if game.fighting(who):
        raise Illegal("not-in-a-fight")
    perk = perk_named(game, name)
    act.tell(told.perk_chosen(who=sheet.name, perk=perk.name))
    return second_perk(game.with_sheet(who, replace(sheet, perks=(perk,))), act, who)


@action("list_perk")
def list_perk(game: Game, act: Act, perk: Perk) -> Game:
    """Add a perk to the list, or redefine it. Characters keep theirs as they were when they got them."""
    others = tuple(known for known in game.perks if names.fold(known.name) != names.fold(perk.name))
    if len(others) >= limits.PERKS:
        raise Illegal("too-many-perks", limit=limits.PERKS)
    act.tell(told.perk_listed(perk=perk.name, effect=perk.effect, amount=perk.amount))
    return replace(game, perks=(*others, perk))


@action("unlist_perk")
def unlist_perk(game: Game, act: Act, name: str) -> Game:
    perk = perk_named(game, name)
    act.tell(told.perk_unlisted(perk=perk.name))
    return replace(game, perks=tuple(known for known in game.perks if known != perk))
