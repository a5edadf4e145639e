"""What people do next, when they have not tapped or have done their bit for the day."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage, "risus")


@pytest.mark.parametrize("system", ["risus", "rw", "free"])
async def test_a_players_post_ends_a_fight_that_the_gm_has_called_off(sqlite_stage, system):
    table = await seated(sqlite_stage, system)
    await table.rule("/npc Orc: Brute 3", "/fight Orc", "/endfight")
    await sqlite_stage.advance(hours=5)
    assert "The fight is over" in await table.ann.say(table.group, "We bow to the orc, and leave.")
    assert not await table.fight()


async def test_a_fight_goes_on_once_the_gm_has_thought_better_of_ending_it(risus):
    await risus.gm.tap(await risus.rule("/npc Orc: Brute 3", "/fight Orc", "/endfight"), "Cancel")
    await risus.ann.say(risus.group, "Grolfnar hits the orc.")
    assert await risus.fight()


async def test_a_second_turn_due_at_the_same_deadline_is_no_miss(free):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    await free.ann.say(free.group, "Thorin swings his axe.")
    await free.rule("The goblin ducks and bites.")
    await free.bob.say(free.group, "Mirel casts a spark.")
    assert "Ann made no move" in await free.stage.to_next_deadline()
    assert (await free.seat(free.ann)).step == 0
    await free.rule("The goblin bites again.")
    await free.bob.say(free.group, "Mirel casts another spark.")
    await free.stage.to_next_deadline()
    assert (await free.seat(free.ann)).step == 1


async def test_yesterdays_turn_does_not_excuse_today(free):
    await free.stage.advance(hours=3)  # too late for this evening's deadline
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    await free.ann.say(free.group, "Thorin swings his axe.")
    await free.rule("The goblin ducks and bites.")
    await free.bob.say(free.group, "Mirel casts a spark.")
    assert "Ann did not post" in await free.stage.to_next_deadline()


async def test_a_check_finds_a_cliche_that_the_sheet_misspells(risus):
    await risus.rule("/set Grolfnar add карманик 2", "/check Grolfnar карманник 10")
    assert "Grolfnar, карманик: 2d6" in await risus.stage.to_next_deadline()


async def test_a_button_for_loot_that_was_left_behind_is_stale(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give ground Rifle", "/give all 30 gold")
    offered = await table.ann.say(table.group, "Vera picks up the rifle.")
    await table.rule("/scene The bridge")
    assert "out of date" in await table.ann.tap(offered, "Rifle")


async def test_a_thing_on_the_sheet_is_not_said_to_be_unknown(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Rifle", "/give all 30 gold")
    assert "You have that already" in await table.ann.say(table.group, "/equip rifle")


@pytest.mark.parametrize("call", ["/check Grolfnar 10", "/contest Grolfnar vs Mirel"])
async def test_a_forgotten_roll_is_made_with_the_cliche_that_the_post_names(risus, call):
    await risus.rule(call)
    await risus.ann.say(risus.group, "Grolfnar bluffs, like the gambler that he is.")
    assert "Grolfnar, Gambler: 2d6" in await risus.stage.to_next_deadline()


async def test_an_enemy_who_is_waved_away_is_not_guessed_to_be_the_target(risus):
    await risus.rule("/npc Контролёр: Brute 3", "/npc Бельё: Brute 3", "/fight Контролёр, Бельё")
    post = "да ну его этого контролера. Grolfnar хватает простыни и пихает в топку"
    assert "Контролёр" not in await risus.ann.say(risus.group, post)


async def test_a_post_between_rounds_is_no_miss_in_the_round_that_the_gm_then_opens(risus):
    await risus.rule("The road goes on.")
    for player in risus.players:
        await player.say(risus.group, "We walk.")
    await risus.rule("You make camp.")
    await risus.ann.say(risus.group, "Grolfnar lights the fire.")
    await risus.rule("/next")
    await risus.stage.to_next_deadline()
    assert [(await risus.seat(each)).step for each in risus.players] == [0, 1]


async def test_a_bullet_in_the_scenery_is_not_the_authors_shot(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 5 3 3", fight="/fight Raider; zones 3")
    post = "Пуля сносит зеркало над головой. Vera, пригнувшись, перебегает вперёд к бетонным колоннам."
    assert "zone" in await table.ann.say(table.group, post)
    assert not (await table.party()).battle.heard


async def test_a_blow_stated_before_entering_says_who_picks_the_trait(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/fight Raider")
    assert "pick the trait" in await table.ann.say(table.group, "Vera punches the Raider.")


async def test_the_gms_news_of_a_player_is_not_taken_for_their_own(risus):
    assert "Grolfnar" in await risus.rule("(Ann на даче походу без связи. я Пашу позвала)")


@pytest.mark.parametrize("words", ["ok give me 10 min", "дайте 5 минут", "ща, пару минут"])
async def test_a_plea_for_time_is_no_sheet(free, words):
    leah = free.stage.person("Leah")
    await leah.say(free.group, "/join")
    await leah.say(free.group, words)
    assert not (await free.game()).applicants
    await leah.say(free.group, "Nerissa: wizard, HP 17")
    assert [each.sheet.name for each in (await free.game()).applicants] == ["Nerissa"]


async def test_a_weekend_away_is_offered_as_leave(risus):
    await risus.ann.tap(await risus.ann.say(risus.group, "im away this weekend btw, wedding"), "🌴")
    assert not await risus.posts()


async def test_an_enemys_roll_is_found_with_more_words_after_it(free):
    await free.rule("/npc Bailiff: HP 22/22, Boathook 1d20+4, Boathook damage 1d8+2", "/fight Bailiff")
    assert "Bailiff, Boathook: 2d20kl1" in await free.rule("He swipes at Thorin. [[Boathook dis]]")


@pytest.mark.parametrize("post", ["грызу салавья", "бью кащея"])
async def test_a_name_spelt_as_it_sounds_is_the_target(risus, post):
    await risus.rule("/npc Соловей: Brute 3", "/npc Кощей: Brute 3", "/fight Соловей, Кощей")
    assert ("Кощей" if "кащ" in post else "Соловей") in await risus.ann.say(risus.group, post)
    assert (await risus.party()).battle.heard[(await risus.seat(risus.ann)).id].target


async def test_rolling_under_goes_with_the_percentile_dice(free):
    await free.rule("/patch base_roll 1d100", "/patch base_roll 1d20")
    assert not (await free.game()).settings.roll_under


async def test_a_verb_with_a_stray_soft_sign_is_still_a_blow(risus):
    await risus.rule("/npc Орк: Brute 3", "/npc Волк: Brute 3", "/fight Орк, Волк")
    await risus.ann.say(risus.group, "Grolfnar кидаеться на орка")
    assert [each.kind for each in (await risus.party()).battle.heard.values()] == ["attack"]


async def test_a_bribe_does_not_point_the_stand_in_at_its_taker(risus):
    await risus.rule("/npc Ревизор: Brute 3", "/npc Волк: Brute 3", "/fight Ревизор, Волк")
    await risus.ann.say(risus.group, "Grolfnar сует ревизору сто баксов, командир давай договоримся")
    assert not any(habit.spoken_of for habit in (await risus.party()).battle.habits.values())


async def test_spell_slots_of_two_levels_are_two_counters(free):
    await free.rule("/set Mirel add 1st level slots 4/4, 2nd level slots 2/2")
    assert "2nd level slots 2 → 1/2" in await free.bob.say(free.group, "/set 2nd level slots -1")
    assert "1st level slots 4 → 3/4" in await free.bob.say(free.group, "/set 1st level slots -1")


async def test_asking_for_initiative_points_to_a_fight(free):
    assert "/fight" in await free.rule("/initiative")


@pytest.mark.parametrize(
    "words",
    [
        "omg so sorry everyone, family stuff. catching up now",
        "NAT 20",
        "sorry forgot yesterday lol",
        "anyone up for pub tonight",
        "Ребята, я вернулась! Простите, связи не было. Сейчас всё прочитаю",
        "а во сколько завтра дедлайн",
        "я вобще то приказчика бил а не жилина",
        "hannah ur up",
        "fails what??",
        "16 dmg!!!",
        "nooo",
        "great game Marta, thanks!",
        "эй что за секреты))",
        "i already went?? i killed the monk",
        "э я же за ящиком сидел",
    ],
)
async def test_chatter_about_the_game_stays_out_of_the_story(free, words):
    await free.ann.say(free.group, words)
    assert not await free.posts()


async def test_speech_after_a_colon_is_story_though_it_is_about_a_holiday(risus):
    post = "Grolfnar смотрит инспектору в глаза и гипнотизирует: ты хочешь спать, ты хочешь в отпуск."
    await risus.ann.say(risus.group, post)
    assert await risus.posts() == [post]


async def test_hiding_that_is_spelt_by_ear_is_heard(risus):
    await risus.rule("/npc Орк: Brute 3", "/fight Орк")
    await risus.ann.say(risus.group, "Grolfnar прячеца за ящик")
    assert "Grolfnar only defends" in await risus.stage.to_next_deadline()


async def test_a_refusal_to_fight_holds_while_an_ally_deals_with_the_enemy(risus):
    await risus.rule("/npc Жилин: Brute 3", "/npc Приказчик: Brute 3", "/fight Жилин, Приказчик")
    post = "Grolfnar не хочет драться. Он возится с замком, пока Mirel держит приказчика."
    await risus.ann.say(risus.group, post)
    await risus.bob.say(risus.group, "бью прикащика ломом")
    played = await risus.stage.to_next_deadline()
    assert "Grolfnar only defends" in played
    assert "Mirel → Приказчик" in played.text.replace("⇄", "→")


@pytest.mark.parametrize("skill", ["wisdom", "wis", "wis save", "WIS"])
async def test_a_check_is_answered_by_its_own_skill_and_by_no_other(free, skill):
    await free.rule("/check Mirel wisdom save 13")
    other = await free.bob.say(free.group, "/roll acrobatics +5")
    assert "acrobatics: 1d20+5" in other
    await free.gm.tap(other, "Refuse")
    assert f"Mirel, {skill}: 1d20+2" in await free.bob.say(free.group, f"/roll {skill} +2")
    assert not (await free.game()).calls


@pytest.mark.parametrize("opening", ["/next Dawn comes.", "/fight Orc"])
async def test_a_second_round_due_the_same_evening_costs_no_miss(risus, opening):
    await risus.story_round(*risus.players)
    await risus.rule("/npc Orc: Brute 3", "Night falls.")
    await risus.stage.advance(hours=11)
    await risus.ann.say(risus.group, "Grolfnar wakes.")
    deadline = (await risus.party()).deadline
    await risus.rule(opening)
    assert (await risus.party()).deadline == deadline
    await risus.stage.to_next_deadline()
    assert [(await risus.seat(each)).step for each in risus.players] == [0, 1]


async def test_kind_words_to_another_player_are_no_post(free):
    await free.ann.say(free.group, "oh Bob, so glad they're ok ❤️")
    posts = ["Greta, I open the door.", "Thorin runs, catching up with the wagon."]
    for post in posts:
        await free.ann.say(free.group, post)
    assert await free.posts() == posts


async def test_a_roll_of_the_sheets_is_made_from_single_brackets_too(free):
    rolled = await free.ann.say(free.group, "Thorin jumps on it [axe] and roars [loudly]")
    assert "Axe: 1d20+5" in rolled
    assert "loudly" not in rolled


async def test_a_blow_is_heard_after_speech_that_no_dash_closes(risus):
    await risus.rule("/npc Рошфор: Brute 3", "/npc Волк: Brute 3", "/fight Рошфор, Волк")
    post = "— Шулер? Я?! Граф, вы ответите! Grolfnar вскакивает на стол и делает выпад в Рошфора."
    assert "Attack → Рошфор" in await risus.ann.say(risus.group, post)


async def test_a_frown_inside_brackets_does_not_open_them(risus):
    await risus.ann.say(risus.group, "(я же достала винчестер ещё когда подъехали((( ладно)")
    assert not await risus.posts()


async def test_a_weapon_drawn_in_a_post_before_the_fight_is_one_tap_from_the_hand(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera револьвер", "/give Vera винчестер")
    await table.ann.tap(await table.ann.say(table.group, "Vera достаёт винчестер из чехла."), "винчестер")
    assert (await table.sheet(table.ann)).held("weapon").name == "винчестер"


async def test_a_blow_stated_before_entering_waits_for_one_deadline_only(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=1)
    await table.rule("/set Vera add Giant 6", "/npc Raider: Thug 1\nHealth: 5", "/fight Raider")
    await table.ann.say(table.group, "Vera punches the Raider.")
    assert "Vera → Raider" in await sqlite_stage.to_next_deadline()


async def test_two_dice_against_two_enemies_get_a_warning(risus):
    await risus.rule("/npc Orc: Brute 3", "/npc Wolf: Brute 3", "/fight Orc, Wolf")
    assert "two dice" in await risus.ann.say(risus.group, "/attack Orc Gambler")
    assert "two dice" not in await risus.ann.say(risus.group, "/attack Orc Viking")


async def test_a_short_deed_with_an_aside_about_life_is_a_post(risus):
    await risus.ann.say(risus.group, "Grolfnar молча перебирает бинты (я с работы, вечером напишу больше)")
    assert await risus.posts()


async def test_whoever_cannot_attack_is_told_that_their_dice_are_too_low(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 5 3 3", "Raider hand 6")
    assert "higher than any of yours" in await table.ann.say(table.group, "Vera punches the Raider.")
    assert "No attack" in await table.rule("/pause", "/resume")


async def test_a_plan_to_support_one_ally_gives_nothing_to_another(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=3)
    await table.rw_turn("Raider hand 6", "Gleb hand 1", "Nika hand 4 4", "Vera hand 5 5 5 5 5")
    played = await table.ann.say(table.group, "/plan support Gleb")
    assert "🤝 Gleb" in played
    assert "🤝 Nika" not in played


async def test_one_misspelt_word_of_a_cliche_is_enough_to_roll_it(risus):
    await risus.rule("/set Grolfnar add двоечник пиромант 4")
    assert "двоечник пиромант: 4d6" in await risus.ann.say(risus.group, "/roll пиромнат")


async def test_whoever_posts_with_their_sheet_unsent_is_told_and_loses_nothing(risus):
    boris = risus.stage.person("Boris")
    await boris.tap(await boris.say(risus.group, "/join"), "Thief")
    told = await boris.say(risus.group, "сенька лезет в окно")
    assert "has not got your sheet" in told
    await boris.tap(told, "Send to the GM")
    await risus.rule("/approve all")
    await boris.tap(told, "It is my post")
    assert await risus.posts() == ["сенька лезет в окно"]


async def test_adding_a_roll_that_the_sheet_has_replaces_it(free):
    await free.ann.say(free.group, "/set add athletics +8")
    assert "1d20+8" in await free.ann.say(free.group, "/roll athletics")
    assert (await free.sheet(free.ann)).as_it_stands.lower().count("athletics") == 1


async def test_a_blow_confirmed_before_entering_is_said_to_wait_for_its_turn(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/fight Raider")
    await table.ann.say(table.group, "Vera punches the Raider.")
    assert "your turn" in await table.ann.say(table.group, "yes")


async def test_a_counters_name_may_end_in_a_digit(free):
    await free.bob.say(free.group, "/set add Slots1 4/4, Slots2 2/2, dagger +5")
    assert "Slots2 2 → 1/2" in await free.bob.say(free.group, "/set Slots2 -1")
    assert "dagger: 1d20+5" in await free.bob.say(free.group, "/roll dager")


async def test_a_pump_said_in_passing_is_heard(risus):
    await risus.rule("/npc Фрол: Brute 3", "/fight Фрол")
    await risus.ann.say(risus.group, "Grolfnar делает сальто и, накачав Viking на 1, снова бьёт Фрола")
    assert [each.pump for each in (await risus.party()).battle.heard.values()] == [1]


async def test_arrows_are_counted_with_their_number_first(free):
    await free.bob.say(free.group, "/set add 20 arrows")
    assert "arrows 20 → 19" in await free.bob.say(free.group, "/set arrows -1")


@pytest.mark.parametrize(
    "post", ["Grolfnar отступает за бочки и прикрывается зонтиком.", "Grolfnar прячется за бочки с зонтиком."]
)
async def test_hiding_with_a_thing_that_names_a_cliche_is_not_taken_for_an_attack(risus, post):
    await risus.rule("/set Grolfnar add Вдова с зонтиком 4", "/npc Орк: Brute 3", "/fight Орк")
    asked = await risus.ann.say(risus.group, post)
    assert "Only defend" in asked
    assert "Attack →" not in asked


async def test_a_move_posted_after_a_fight_holds_once_an_undo_brings_the_fight_back(risus):
    await risus.rule("/npc Orc: Brute 6", "/fight Orc")
    await risus.confirm("/endfight")
    await risus.ann.say(risus.group, "Grolfnar runs away.")
    await risus.confirm("/undo")
    assert [intent.kind for intent in (await risus.party()).battle.heard.values()] == ["flee"]


@pytest.mark.parametrize(("kind", "defends"), [("", True), ("; trial", False)])
async def test_making_peace_is_offered_as_defence_only_in_a_physical_fight(risus, kind, defends):
    await risus.rule("/npc Orc: Brute 3", f"/fight Orc{kind}")
    assert ("Only defend" in await risus.ann.say(risus.group, "Grolfnar calls for a truce.")) == defends
