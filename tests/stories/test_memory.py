"""Notes, the search, the recap, and acting for someone else."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("The salt must reach the coast by winter.")
    return table


async def test_a_note_is_kept_listed_added_to_and_undone(table):
    await table.ann.say(table.group, "/note The ferryman: takes <silver>")
    assert "takes <silver>" in await table.bob.tap(await table.bob.say(table.group, "/notes"), "ferryman")
    assert "someone else's" in await table.bob.say(table.group, "/note The ferryman: takes gold")
    await table.rule("/note the ferryman: takes gold")
    assert "takes <silver>\ntakes gold" in await table.bob.say(table.group, "/note ferryman")
    await table.confirm("/undo")
    assert [note.text for note in (await table.game()).notes] == ["takes <silver>"]


async def test_a_reply_keeps_a_picture(table):
    picture = (await table.gm.say(table.group, photo=b"map")).said
    await table.gm.say(table.group, "/note Map", reply_to=picture)
    assert any(message.file for message in await table.ann.say(table.group, "/note map"))


async def test_the_gms_own_note_reaches_nobody_until_it_is_revealed(table):
    kept = await table.gm.say(table.gm.private, "/note Traitor: the abbot sold the map")
    for typed in ("/notes", "/note Traitor", "/find abbot", "/recap", "/export json"):
        seen = await table.ann.say(table.group, typed)
        assert "sold the map" not in seen and not any("Traitor" in b.label for m in seen for b in m.buttons)
        assert not any(b"abbot" in message.file.content for message in seen if message.file)
    assert not any("abbot sold" in message.text for message in table.ann.sees(table.group))
    assert "sold the map" in await table.gm.say(table.gm.private, "/find abbot")
    assert "sold the map" in await table.gm.tap(kept, "Show everyone")
    assert "sold the map" in await table.ann.say(table.group, "/find abbot")
    (book,) = [message.file for message in await table.ann.say(table.group, "/export") if message.file]
    assert b"the abbot sold the map" in book.content


async def test_players_list_only_those_whom_they_have_met(table):
    await table.gm.say(table.gm.private, "/npc The abbot: a thin man with a debt")
    await table.rule("/say Ferryman: Silver, or swim.")
    met = await table.ann.say(table.group, "/npc")
    assert "Ferryman" in met and "abbot" not in met
    assert "No post" in await table.ann.say(table.group, "/find debt")


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        ("Мы заплатили Паромщику серебром.", "паромщик"),
        ("Паромщик молчит.", "паромщиками"),
        ("У ворот лежал пёс.", "псом"),
        ("Люди ушли.", "человек"),
        ("Он шёл с Грольфнаром.", "грольфнара"),
        ("Зелёный огонь.", "зеленого огня"),
        ("The ferries were running late.", "ferry run"),
    ],
)
async def test_a_word_is_found_in_any_form(stage, written, asked):
    table = await seated(stage)
    await table.rule("/scene The river", written, "Nothing else happens.")
    found = await table.ann.say(table.group, f"/find {asked}")
    assert written in found and "The river" in found and "Nothing else" not in found


async def test_a_hit_links_to_its_message_and_secrets_and_struck_posts_are_not_found(table):
    said = (await table.bob.say(table.group, "Mirel pockets the amulet.")).said
    await table.gm.say(table.gm.private, "/whisper Bob: the amulet is cursed")
    (found,) = await table.ann.say(table.group, "/find amulet")
    assert "cursed" not in found.text
    assert any(each.get("url", "").endswith(f"/{said.id}") for each in found.entities)
    await table.gm.say(table.group, "/strike", reply_to=said)
    assert "No post" in await table.ann.say(table.group, "/find amulet")


async def test_a_newcomer_gets_the_premise_the_cast_and_the_scene(table):
    for day in range(10):
        await table.rule(f"Day {day} passes.")
        await table.ann.say(table.group, f"Grolfnar walks mile {day}.")
    await table.rule("/scene The mill")
    recap = await table.stage.person("Cat").say(table.group, "/recap")
    assert all(each in recap for each in ("coast by winter", "Mirel", "The mill", "mile 9"))
    assert "mile 1" not in recap


async def test_a_recap_leads_with_the_story(table):
    await table.bob.say(table.group, "Mirel reads.")
    await table.rule("/give Grolfnar Axe +1", "The bridge falls.")
    recap = (await table.bob.say(table.group, "/recap")).text
    assert recap.index("The bridge falls.") < recap.index("Axe")


async def test_the_gm_sees_attendance(stage):
    table = await seated(stage)
    await table.story_round(table.ann)
    players = await table.rule("/players")
    assert "Posts: 1 · missed: 0" in players and "Posts: 0 · missed: 1" in players
    sheets = await table.gm.tap(players, "All the sheets")
    assert "Viking" in sheets and "Scholar" in sheets


async def test_the_gm_moves_for_a_player_in_the_open_and_it_can_be_undone(table):
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    assert "Greta acts for Grolfnar" in await table.rule("/for Grolfnar attack Orc Viking +1")
    assert (await table.fighter("Grolfnar")).order.pump == 1
    await table.confirm("/undo")
    assert (await table.fighter("Grolfnar")).order is None


async def test_only_a_named_ally_posts_for_a_character_and_sees_no_secret_of_theirs(table):
    await table.gm.say(table.gm.private, "/whisper Ann: the abbot is your father")
    assert "Only the GM" in await table.bob.say(table.group, "/for Grolfnar He keeps watch.")
    await table.ann.say(table.group, "/for me Mirel")
    assert "Bob" in await table.bob.say(table.group, "/for Grolfnar He keeps watch.")
    assert (await table.party()).answered == ((await table.seat(table.ann)).id,)
    for typed in ("/recap", "/find abbot", "/sheet Grolfnar"):
        assert "father" not in await table.bob.say(table.group, typed)
    await table.ann.say(table.group, "/for me off")
    assert "Only the GM" in await table.bob.say(table.group, "/for Grolfnar He sleeps.")


@pytest.mark.parametrize("system", ["risus", "rw", "free"])
async def test_a_player_writes_what_their_character_does_on_a_silent_day(sqlite_stage, system):
    table = await seated(sqlite_stage, system)
    await table.bob.say(table.group, "/orders outside a fight: reads by the fire")
    assert "reads by the fire" in await table.story_round(table.ann)


async def test_players_spend_and_describe_only_what_is_theirs(table):
    await table.rule("/give Grolfnar 30 gold", "/give Mirel 5 gold")
    await table.ann.say(table.group, "/take 10 gold")
    await table.ann.say(table.group, "/take Mirel 5 gold")
    await table.ann.say(table.group, "/set description a red beard")
    assert "Only the GM" in await table.ann.say(table.group, "/set Grolfnar Viking 5d10")
    ann, bob = [await table.sheet(each) for each in table.players]
    assert (ann.items[0].count, bob.items[0].count, ann.description) == (20, 5, "a red beard")


async def test_players_whisper_with_the_gm_reading(sqlite_stage):
    table = await seated(sqlite_stage, players=3)
    for person in (table.gm, *table.players):
        await person.say(person.private, "/start")
    await table.ann.tap(await table.ann.say(table.ann.private, "/whisper Mirel: Tam is lying"), "Mirel")
    heard = [
        any("Tam is lying" in m.text for m in each.sees(each.private))
        for each in (table.gm, *table.players[1:])
    ]
    assert heard == [True, True, False]
    assert "Tam is lying" not in await table.players[2].say(table.group, "/recap")


async def test_a_split_group_has_a_topic_of_its_own(sqlite_stage):
    gm = sqlite_stage.person("Greta")
    forum = await sqlite_stage.group("Guild", by=gm, forum=True)
    table = await seated(sqlite_stage, place=await forum.topic("Road"), gm=gm)
    cellar = await forum.topic("Cellar")
    await table.rule("/split Scouts: Ann")
    await gm.tap(await gm.say(cellar, "/here"), "Scouts")
    await table.ann.say(cellar, "Grolfnar lights a torch.")
    assert "Grolfnar lights a torch." in await table.posts()
    await table.rule("/next Scouts:")
    assert "Grolfnar" in table.ann.sees(cellar)[-1].text and "Round 2" in table.ann.sees(cellar)[-1].text
    await table.rule("/next")
    assert [party.round for party in (await table.game()).parties] == [2, 2]
    await table.rule("/merge")
    assert "main topic" in table.ann.sees(cellar)[-1].text


async def test_a_note_that_is_called_secret_is_taken_out_of_the_group(table):
    kept = await table.rule("/note secret Glasha: the baron's spy", "/note Secret passage: under the mill")
    assert not any("spy" in message.text for message in table.ann.sees(table.group)) and "Noted" in kept


async def test_a_players_whisper_can_go_to_several_by_their_own_names(sqlite_stage):
    table = await seated(sqlite_stage, players=3)
    asked = await table.ann.say(table.ann.private, "/whisper Bob and Tam we leave at night")
    assert "Mirel, Tam" in await table.ann.tap(asked, "Mirel, Tam")
    assert not any("Grolfnar" in message.text for message in table.group.messages[-2:])


async def test_a_silent_day_in_plain_words_is_offered(table):
    await table.bob.tap(await table.bob.say(table.group, "/orders Mirel reads by the fire"), "silent day")
    assert "Mirel: reads by the fire" in await table.story_round(table.ann)
