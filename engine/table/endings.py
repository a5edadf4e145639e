"""A quick end to a fight that is as good as decided."""

from dataclasses import replace

from engine import told
from engine.fight import SomeFight, Status
from engine.table import battles, pace, rounds
from engine.table.command import Act, action, sequel
from engine.table.state import Battle, Game


def ripe(battle: Battle, winner: str) -> bool:
    """Whether the table too can see who is losing: they are down to half their dice."""
    losers = [fighter for fighter in battle.fight.fighters if fighter.side != winner]
    left = sum(ability.current for f in losers if f.standing for ability in f.sheet.abilities)
    whole = sum(ability.dice for f in losers for ability in f.sheet.abilities)
    return 2 * left <= whole and not battle.halted and not battle.played_out


@sequel("offer_ending")
def offer_ending(game: Game, act: Act, party_id: str, winner: str) -> Game:
    party = game.party(party_id)
    battle = battles.battle_of(party)
    act.tell(
        told.fight_decided(
            party=party_id,
            battle=battle.id,
            winner=winner,
            losers=[fighter.name for fighter in battle.fight.standing() if fighter.side != winner],
            users=[gm.user for gm in game.gms],
            names=[gm.name for gm in game.gms],
        )
    )
    return game.with_battle(party, replace(battle, decided=True))


@action("concede")
def concede(game: Game, act: Act, party_id: str, winner: str, status: Status) -> Game:
    """Everyone of the other sides yields, and is out, or has fled."""
    fight: SomeFight = battles.battle_of(game.party(party_id)).fight
    losers = [fighter for fighter in fight.standing() if fighter.side != winner]
    for loser in losers:
        fight = fight.with_fighter(replace(loser, status=status))
    act.tell(told.conceded(who=[loser.name for loser in losers], count=len(losers), status=status))
    return rounds.seen_gm(battles.moved_on(game, act, party_id, fight), act)


@action("play_out")
def play_out(game: Game, act: Act, party_id: str) -> Game:
    """The bot makes every move from here on. Nobody is awaited, and nobody misses."""
    pace.check_playing(game)
    party = game.party(party_id)
    battle = battles.battle_of(party)
    fight = replace(battle.fight, quiet=0)
    party = replace(party, battle=replace(battle, fight=fight, played_out=True, halted=False, streak=0))
    act.tell(told.played_out())
    return rounds.seen_gm(game.with_party(party) if party.open else rounds.open_round(game, act, party), act)
