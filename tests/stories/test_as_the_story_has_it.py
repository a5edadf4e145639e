"""The dice keep to the story that was told, and a last word on a move is not lost."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.fixture
async def fight(risus):
    await risus.rule("/npc Troll: Brute 6", "/npc Rat: Vermin 1", "/fight Troll, Rat")
    return risus


async def deadline(table):
    return await table.stage.advance_to((await table.party()).deadline)


async def test_an_unclear_post_still_keeps_the_attack_on_its_enemy_for_one_round(fight):
    assert "not sure" in await fight.ann.say(fight.group, "Grolfnar sings a rude song about the troll.")
    told = (await deadline(fight)).text
    assert "Grolfnar → Troll" in told or "Grolfnar ⇄ Troll" in told
    assert "seems aimed at this enemy" in told
    assert not any(habit.spoken_of for habit in (await fight.party()).battle.habits.values())


async def test_the_enemy_of_a_wrong_guess_can_be_dropped(fight):
    await fight.ann.tap(await fight.ann.say(fight.group, "Grolfnar sings about the troll."), "Not that")
    assert "seems aimed at this enemy" not in await deadline(fight)


@pytest.mark.parametrize("words", ["no, Gambler", "as Gambler", "attack as Gambler"])
async def test_a_word_or_two_changes_the_cliche_of_an_order_and_is_no_post(fight, words):
    await fight.ann.say(fight.group, "/attack Troll Viking")
    assert "✓ Grolfnar: attack Troll as Gambler" in await fight.ann.say(fight.group, words)
    assert not await fight.posts()


@pytest.mark.parametrize(("hint", "ability"), [("gambling", "Gambler"), ("poetic", None)])
async def test_a_hinted_cliche_is_used_unless_it_has_one_die(fight, hint, ability):
    await fight.ann.say(fight.group, f"Grolfnar hits the troll in a {hint} mood.")
    (stated,) = (await fight.party()).battle.heard.values()
    assert stated.ability == ability


async def test_a_cliche_of_one_die_comes_with_a_warning(fight):
    assert "one die" in await fight.ann.say(fight.group, "/attack Troll Poet")
    assert "one die" in await fight.ann.say(fight.group, "I hit the rat as Poet.")


@pytest.mark.parametrize(
    "roll", ["/roll secret d20+4 stealth", "/roll d20+4 stealth, secretly", "/r тайно d20+4"]
)
async def test_a_roll_that_says_secret_is_secret(free, roll):
    await free.rule(roll)
    assert not [message for message in free.ann.sees(free.group) if "d20+4" in message.text]
    assert "1d20+4" in await free.gm.say(free.gm.private, "/log")


async def test_a_roll_to_find_a_secret_door_is_open(free):
    await free.rule("/roll d20+4 for the secret door")
    assert [message for message in free.ann.sees(free.group) if "1d20+4" in message.text]


async def test_the_gms_excuse_is_not_the_enemies_turn(free):
    await free.rule("/npc Goblin: HP 7/7", "/fight Goblin", "/automove")
    ticket = (await free.party()).ticket
    assert "table talk" in await free.rule("hang on, on the bus, will do the monster in a bit")
    assert (await free.party()).ticket == ticket


@pytest.mark.parametrize("said", ["bob where are you man", "gret take the penalty off pls", "поздравляю!"])
async def test_a_word_to_a_person_is_no_post(risus, said):
    await risus.ann.say(risus.group, said)
    assert not await risus.posts()


@pytest.mark.parametrize("said", ["(ого я даже написать не успела)", "(я ж автомат брал еще в пятницу)"])
async def test_what_is_past_is_no_absence(risus, said):
    assert not await risus.ann.say(risus.group, said)


async def test_notice_of_an_absence_spares_the_round_even_with_no_tap(risus):
    await risus.ann.say(risus.group, "guys im out tomorrow, dentist")
    await risus.story_round(risus.bob)
    assert (await risus.seat(risus.ann)).step == 0


async def test_notice_in_the_brackets_of_a_post_gets_the_offer(risus):
    post = "Grolfnar walks on through the wet grass. (also im away friday to sunday, a wedding)"
    assert "Away: Fri" in (await risus.ann.say(risus.group, post)).buttons[0].label


async def test_a_weapon_that_is_picked_up_as_a_spare_is_one_tap_from_the_hand(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera pistol", "/give ground rifle")
    await rw.ann.tap(await rw.ann.say(rw.group, "/equip rifle"), "Use it")
    assert (await rw.sheet(rw.ann)).held("weapon").name == "rifle"


async def test_a_second_line_does_not_hide_the_name_on_the_first(risus):
    await risus.stage.person("Kim").say(
        risus.group, "/join Товарищ Зуев, чекист 4, рыбак 2\nзацепка: приметы"
    )
    (applicant,) = (await risus.game()).applicants
    assert (applicant.sheet.name, applicant.sheet.hook) == ("Товарищ Зуев", "приметы")


async def test_a_name_of_two_words_is_offered_too(risus):
    kim = risus.stage.person("Kim")
    await kim.tap(await kim.say(risus.group, "/join дед пихто шаман 4, врун 3"), "дед пихто")
    assert (await risus.game()).applicants[0].sheet.name == "дед пихто"


async def test_a_setting_told_before_the_game_can_be_kept(sqlite_stage):
    table = await seated(sqlite_stage, begin=False)
    await table.gm.tap(
        await table.rule("Setting: the 1920s, and a steamer takes a sealed coffin down the Volga"), "note"
    )
    assert "coffin" in await table.ann.say(table.group, "/find coffin")


async def test_several_changes_follow_a_later_word_of_a_name(free):
    await free.rule("/set Mirel name Sister Ilse", "/set Ilse add slots 4/4", "/set ilse hp -4, slots -1")
    assert (await free.sheet(free.bob)).counter("slots").value == 3


async def test_an_enemy_described_with_a_number_is_kept_as_one(risus):
    assert "/fight Imp x2" in await risus.gm.say(risus.group, "/npc Imp x2: Pest 2")
    assert [each.sheet.name for each in (await risus.game()).npcs] == ["Imp"]


async def test_a_plea_for_peace_is_no_attack(fight):
    assert "Attack →" not in await fight.ann.say(fight.group, "Grolfnar begs the troll to stop.")


async def test_a_characters_name_hints_at_no_cliche(fight):
    await fight.rule("/set Grolfnar name Gambler")
    await fight.ann.say(fight.group, "Gambler hits the troll.")
    (stated,) = (await fight.party()).battle.heard.values()
    assert (stated.ability, stated.likely) == (None, None)


@pytest.mark.parametrize(
    "words",
    [
        "ooh that hurt, gimme a sec to check my spells",
        "а мы уже начали? лол",
        "ребят а во скока дедлайн?",
        "lol why is my name pip halfling rogue",
        "ой а я щас хожу вобще?))",
        "блин простите, болел всю неделю",
        "ребят а кто в пятницу в бар?",
        "завтра не смогу, др у тещи",
    ],
)
async def test_chatter_is_no_post(risus, words):
    await risus.ann.say(risus.group, words)
    assert not await risus.posts()


async def test_the_gm_can_excuse_one_miss_after_another(risus):
    for _ in range(3):
        await risus.story_round(risus.ann)
    step = (await risus.game()).seats[1].step
    await risus.gm.tap(await risus.gm.say(risus.group, "/excuse Mirel"), "Excuse one more")
    assert (await risus.game()).seats[1].step == step - 2


async def test_an_attack_that_names_a_trait_enters_the_fight_with_it(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/takeover Raider", "/fight Raider")
    vera = (await table.game()).seats[0]
    weakest = min(vera.sheet.abilities, key=lambda trait: trait.current).name
    await table.ann.say(table.group, f"I shoot the raider, {weakest}")
    await deadline(table)
    assert (await table.fight()).fighter(vera.id).active == weakest
