"""The second day, the second name and the second thought count as much as the first."""

from datetime import UTC, datetime

import pytest

from bot.reading.away import read_absence
from engine.events import Invalid
from tests.stories.tables import seated

TUESDAY = int(datetime(2027, 4, 6, 9, tzinfo=UTC).timestamp())


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.mark.parametrize(
    ("text", "first", "back", "reason"),
    [
        ("в четверг и пятницу", 8, 10, ""),
        ("со среды по пятницу включительно", 7, 10, ""),
        ("завтра и послезавтра, зачёт", 7, 9, "зачёт"),
        ("чт пт", 8, 10, ""),
        ("on thursday, friday and saturday, wedding", 8, 11, "wedding"),
        ("8, 9 и 10 апреля", 8, 11, ""),
        ("8.04 и 9.04", 8, 10, ""),
        ("в пятницу и на выходных", 9, 12, ""),
        ("на выходных и в понедельник", 10, 13, ""),
        ("завтра, в субботу вернусь", 7, 10, ""),
        ("в четверг, 8 апреля", 8, 9, ""),
        ("tomorrow, we move", 7, 8, "we move"),
    ],
)
def test_every_day_of_a_list_is_in_the_absence(text, first, back, reason):
    away = read_absence(text, TUESDAY, "UTC")
    days = [datetime.fromtimestamp(at, UTC).day for at in (away.since, away.until)]
    assert (days, away.reason) == ([first, back], reason)


@pytest.mark.parametrize(
    "text",
    [
        "в четверг и субботу",
        "8 и 10 апреля",
        "april 8 and 9",
        "до четверга или пятницы",
        "эту и следующую неделю",
    ],
)
def test_a_day_that_cannot_be_fitted_in_is_not_taken_for_the_reason(text):
    with pytest.raises(Invalid, match="away-"):
        read_absence(text, TUESDAY, "UTC")


@pytest.mark.parametrize(
    "said",
    [
        "im sick, skip me for a couple days",
        "guys im at my sisters wedding friday to sunday, wont be posting",
        "(я завтра на корпоративе)",
        "болею, ходите без меня",
        "sick for a week, ugh",
    ],
)
async def test_news_of_an_absence_gets_the_offer(risus, said):
    await risus.ann.tap(await risus.ann.say(risus.group, said), "🌴")
    seat = await risus.seat(risus.ann)
    assert seat.away or seat.leave


async def test_a_promise_to_post_tomorrow_is_no_absence(risus):
    assert not await risus.ann.say(risus.group, "(I will post tomorrow)")


async def test_the_gm_who_will_be_away_is_offered_a_pause(risus):
    await risus.gm.tap(await risus.rule("(я завтра на корпоративе, отвечу в субботу)"), "🌴")
    assert (await risus.game()).hiatus


@pytest.mark.parametrize(
    "said", ["back!", "nah", "а чего у меня минус", "я вернулась!! что тут у вас", "так я ж кинул уже"]
)
async def test_chatter_does_not_answer_the_round(risus, said):
    await risus.ann.say(risus.group, said)
    assert not (await risus.party()).answered


async def test_a_change_of_mind_in_brackets_withdraws_the_move(risus):
    await risus.rule("/npc Orc: Brute 5", "/fight Orc")
    await risus.ann.say(risus.group, "Grolfnar runs for it.")
    assert not await risus.ann.say(risus.group, "(what a week)")
    assert "withdrawn" in await risus.ann.say(risus.group, "(не, передумала, не бегу, остаюсь с вами)")
    assert not (await risus.party()).battle.heard


async def test_a_move_in_brackets_is_offered_and_not_followed(risus):
    await risus.rule("/npc Orc: Brute 5", "/fight Orc")
    assert "Attack → Orc" in await risus.ann.say(risus.group, "(I hit the orc)")
    assert not (await risus.party()).battle.heard


@pytest.mark.parametrize(
    ("post", "guess"),
    [
        ("еще раз в челюсть, за гармонь!", "Attack → Orc"),
        ("Grolfnar leaves the orc alone", "Only defend"),
        ("Grolfnar shouts poetry about the orc", "Poet"),
    ],
)
async def test_a_guess_goes_by_the_whole_post(risus, post, guess):
    await risus.rule("/npc Orc: Brute 5", "/fight Orc")
    assert guess in await risus.ann.say(risus.group, post)


async def test_a_pump_that_leaves_one_die_comes_with_a_warning(risus):
    await risus.rule("/npc Orc: Brute 5", "/fight Orc")
    assert "⚠️" not in await risus.ann.say(risus.group, "/attack Orc Viking +2")
    assert "you are out" in await risus.ann.say(risus.group, "/attack Orc Viking +3")


async def test_a_later_word_of_a_name_names_its_owner(risus):
    await risus.rule("/set Grolfnar name Боцман Евсей", "/set Mirel name тётя Зина")
    await risus.rule("/check Евсей Зина 10 выбить люк")
    (call,) = (await risus.game()).calls
    assert (len(call.entries), call.why) == (2, "выбить люк")
    assert "Passed on to тётя Зина" in await risus.gm.say(risus.gm.private, "/whisper зине ключ у него")


async def test_whoever_answered_the_gms_words_is_not_asked_to_roll_again(risus):
    offer = await risus.rule("The bridge sways. Everyone roll balance, DC 12")
    await risus.ann.say(risus.group, "/roll Viking")
    assert "rolled already" in await risus.gm.tap(offer, "Call a check")
    (call,) = (await risus.game()).calls
    assert [entry.who for entry in call.entries] == [(await risus.seat(risus.bob)).id]


async def test_a_call_for_a_roll_does_not_end_the_enemies_turn(free):
    await free.rule("/npc Goblin: HP 7/7", "/fight Goblin", "/automove")
    ticket = (await free.party()).ticket
    assert "still the enemies' turn" in await free.rule("The bell tolls. Everyone give me a wis save")
    assert (await free.party()).ticket == ticket


async def test_damage_and_out_go_in_one_command(free):
    await free.rule("/npc Goblin: HP 7/7", "/fight Goblin x2", "/set goblin b hp -7 out")
    assert not (await free.fighter("Goblin B")).standing


async def test_a_player_writes_their_own_loot_down(free):
    for line in ("/set gold +30", "/set add Fenn's logbook", "/set gold -5"):
        assert "Thorin" in await free.ann.say(free.group, line)
    sheet = await free.sheet(free.ann)
    assert sheet.counter("gold").value == 25
    assert "Fenn's logbook" in sheet.description


async def test_the_healing_of_an_ally_waits_for_the_gms_tap(free):
    await free.rule("/set Mirel HP -9")
    asked = await free.ann.say(free.group, "/hp Mirel +5")
    await free.ann.tap(asked, "Allow it")
    assert (await free.sheet(free.bob)).counter("HP").value == 5
    await free.gm.tap(asked, "Allow it")
    assert (await free.sheet(free.bob)).counter("HP").value == 10


async def test_a_healed_fighter_is_one_tap_from_the_fight(risus):
    await risus.rule("/npc Orc: Brute 5", "/fight Orc", "/set Grolfnar Poet 0/1")
    await risus.gm.tap(await risus.rule("/heal Grolfnar"), "fight")
    assert (await risus.fighter("Grolfnar")).standing


async def test_a_character_may_be_introduced_in_a_sentence(free):
    await free.stage.person("Tom").say(free.group, "/join im a halfling rogue called Pip, HP 9/9")
    (applicant,) = (await free.game()).applicants
    assert (applicant.sheet.name, applicant.sheet.description) == ("Pip", "halfling rogue, HP 9/9")


async def test_a_roll_is_found_by_its_root(risus):
    await risus.rule("/set Grolfnar add Разведчик 3")
    assert "Разведчик: 3d6" in await risus.ann.say(risus.group, "/roll разведка")


async def test_the_recap_has_each_roll_after_its_post(risus):
    await risus.bob.say(risus.group, "Mirel waits.")
    await risus.ann.say(risus.group, "Grolfnar kicks the door [[Viking]]")
    await risus.rule("/give Grolfnar Splinter", "The door holds.")
    text = (await risus.bob.say(risus.group, "/recap")).text
    places = [text.index(each) for each in ("kicks the door 🎲Viking", "4d8", "The door holds", "Splinter")]
    assert places == sorted(places)


async def test_a_late_joiner_who_has_posted_once_still_gets_the_story_so_far(risus):
    await risus.rule("The salt has been stolen.")
    cat = risus.stage.person("Cat")
    await cat.say(risus.group, "/join Tam: Thief 4")
    await risus.rule("/approve all")
    await cat.say(risus.group, "Tam waves.")
    assert "The salt has been stolen" in await cat.say(risus.group, "/recap")


async def test_the_game_can_be_renamed(risus):
    await risus.rule("/настройки название Соляной тракт")
    assert (await risus.game()).title == "Соляной тракт"


async def test_points_go_by_their_released_title_and_are_shown_as_dice(risus):
    assert "That buys 8d6" in await risus.rule("/patch Points at creation 48")


async def test_help_finds_a_word_of_the_rules(risus):
    assert "pump" in (await risus.ann.say(risus.group, "/help pumping")).text.lower()
    assert "I do not know" in await risus.ann.say(risus.group, "/help zebra")


async def test_unarmed_enemies_are_pointed_out_and_armed_together(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera Pistol type 1", "/npc Егерь: Стрелок 3")
    assert "enemies have no weapons" in await rw.rule("/fight Егерь x2; zones 3")
    await rw.rule("/give егерям винтовка")
    assert [(await rw.fighter(f"Егерь {each}")).sheet.held("weapon").name for each in "АБ"] == [
        "винтовка"
    ] * 2
