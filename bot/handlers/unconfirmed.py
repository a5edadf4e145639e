"""An /endfight whose question the GM has not answered. What happens next may answer it."""

from bot.handlers.context import Context
from engine.table import battles
from engine.table.state import Party

FRESH_SECONDS = 3 * 3600  # after which it holds only while nobody has fought on


def ending(party: Party) -> str:
    """The command that ends this very fight."""
    return f"endfight #{party.id} {battles.battle_of(party).id}"


def note(context: Context, party: Party) -> None:
    asked = {"command": ending(party), "ticket": party.ticket, "at": context.work.now, "by": context.user}
    context.work.set_memo(_key(context), asked, game_id=context.table.stored.id)


def forget(context: Context) -> None:
    context.work.drop_memo(_key(context))


async def carry_on(context: Context) -> bool:
    """Whether the GM has carried on as though the fight were over. If so it ends, or they are asked again.

    With no rules there is one way to end a fight, so a fresh question leaves nothing to ask.
    """
    party, fresh = await _waiting(context)
    if party is None:
        return False
    forget(context)
    if fresh and "policy" not in context.game.rules.has:
        context.do(battles.end_fight(party.id))
    else:
        context.ask(context.say("ask-endfight-again"), ending(party))
    return True


async def take_as_ended(context: Context) -> None:
    """For a command that only makes sense after a fight."""
    party, fresh = await _waiting(context)
    if party and fresh:
        forget(context)
        context.do(battles.end_fight(party.id))


async def after_a_players_post(context: Context, who: str) -> None:
    """Players take the GM at their word, and their farewells must not be played as a round of blows."""
    party, fresh = await _waiting(context)
    if party and fresh and context.game.seat(who).party == party.id:
        gm = (await context.work.memo(_key(context)))["by"]
        forget(context)
        if context.game.is_gm(gm):
            context.table.do(battles.end_fight(party.id), gm)


async def _waiting(context: Context) -> tuple[Party | None, bool]:
    """Whose fight it still is, and whether the question is fresh."""
    asked = await context.work.memo(_key(context))
    for party in context.game.parties:
        if asked and party.battle and ending(party) == asked["command"]:
            return party, party.ticket == asked["ticket"] or context.work.now - asked["at"] < FRESH_SECONDS
    return None, False


def _key(context: Context) -> str:
    return f"unconfirmed:{context.table.stored.id}"
