"""What a campaign remembers: notes, and the people whom its players have met."""

from dataclasses import replace

from engine import limits, told
from engine.events import Illegal
from engine.names import fold
from engine.table.command import Act, action, aside
from engine.table.state import Game, Note


def _own(game: Game, user: int, note_id: str) -> Note | None:
    note = next((each for each in game.notes if each.id == note_id), None)
    if note and note.by != user and not game.is_gm(user):
        raise Illegal("not-your-note", title=note.title)
    return note


def _tell(act: Act, note: Note, how: str) -> None:
    act.tell(replace(told.noted(title=note.title, how=how), secret_to=(note.by,) if note.secret else None))


def _namesake(game: Game, note: Note) -> Note | None:
    """A secret one is nobody's namesake but its author's."""
    alike = (each for each in game.notes if fold(each.title) == fold(note.title) and each.id != note.id)
    return next((n for n in alike if n.secret == note.secret and (n.by == note.by or not n.secret)), None)


def _added_to(game: Game, old: Note, more: Note) -> Game:
    text = "\n".join(filter(None, (old.text, more.text)))
    if len(text) > limits.NOTE_TEXT or (old.photo and more.photo):
        raise Illegal("note-is-full", title=old.title, limit=limits.NOTE_TEXT)
    whole = replace(old, text=text, photo=old.photo or more.photo)
    return replace(game, notes=tuple(whole if n.id == old.id else n for n in game.notes if n.id != more.id))


@action("keep_note")
def keep_note(game: Game, act: Act, user: int, note: Note) -> Game:
    """Under a title that is in use it is added to that note, so that nothing is written over."""
    if (old := _namesake(game, note)) and _own(game, user, old.id):
        _tell(act, note, "changed")
        return _added_to(game, old, note)
    if len(game.notes) >= limits.NOTES:
        raise Illegal("too-many-notes", limit=limits.NOTES)
    game, number = game.numbered()
    _tell(act, note, "new")
    return replace(game, notes=(*game.notes, replace(note, id=f"m{number}")))


@action("reveal_note")
def reveal_note(game: Game, act: Act, user: int, note_id: str) -> Game:
    note = _own(game, user, note_id)
    if note is None or not note.secret:
        raise Illegal("stale")
    note = replace(note, secret=False)
    act.tell(told.note_revealed(title=note.title, text=note.text))
    if old := _namesake(game, note):
        return _added_to(game, old, note)
    return replace(game, notes=tuple(note if each.id == note.id else each for each in game.notes))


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
