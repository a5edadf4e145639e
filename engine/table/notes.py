"""What a campaign remembers: notes, and the people whom its players have met."""

from dataclasses import replace

from engine import limits, told
from engine.events import Illegal
from engine.table.command import Act, action, aside
from engine.table.state import Game, Note


def _own(game: Game, user: int, note_id: str) -> Note | None:
    note = next((each for each in game.notes if each.id == note_id), None)
    if note and note.by != user and not game.is_gm(user):
        raise Illegal("not-your-note", title=note.title)
    return note


def _tell(act: Act, note: Note, how: str) -> None:
    act.tell(replace(told.noted(title=note.title, how=how), secret_to=(note.by,) if note.secret else None))


@action("keep_note")
def keep_note(game: Game, act: Act, user: int, note: Note) -> Game:
    """A new one has no id yet. Any other takes the place of the one with its id."""
    if _own(game, user, note.id):
        _tell(act, note, "changed")
        return replace(game, notes=tuple(note if each.id == note.id else each for each in game.notes))
    if len(game.notes) >= limits.NOTES:
        raise Illegal("too-many-notes", limit=limits.NOTES)
    game, number = game.numbered()
    _tell(act, note, "new")
    return replace(game, notes=(*game.notes, replace(note, id=f"m{number}")))


@action("drop_note")
def drop_note(game: Game, act: Act, user: int, note_id: str) -> Game:
    if note := _own(game, user, note_id):
        _tell(act, note, "dropped")
    return replace(game, notes=tuple(each for each in game.notes if each.id != note_id))


@action("introduce")
def introduce(game: Game, act: Act, who: str) -> Game:
    act.tell(told.introduced(who=game.sheet(who).name))
    return game.having_met([game.sheet(who).name])


@aside("meet")
def meet(game: Game, act: Act, name: str) -> Game:
    """Whoever has spoken to the players is known to them."""
    return game.having_met([name])
