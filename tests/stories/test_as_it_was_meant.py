"""A slip of form, or a habit from another game, changes nothing of what was meant."""

import pytest

from bot.reading.rolls import read_rolls
from bot.reading.sheets import read_sheet
from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage, "risus")


def test_a_label_needs_no_colon_unless_a_cliche_could_start_so():
    sheet = read_sheet("шуруп: механик 4\nHook hand 3\nвещи обрез, фонарик\nзацепка боится темноты", "rw")
    assert [item.name for item in sheet.items] == ["обрез", "фонарик"]
    assert (sheet.hook, sheet.abilities[1].name) == ("боится темноты", "Hook hand")


def test_creating_an_advantage_is_the_reason_for_a_roll():
    assert read_rolls("4dF+3 to create an advantage")[0].why == "to create an advantage"


@pytest.mark.parametrize("way", ["typed", "tapped", "missed"])
async def test_a_small_score_with_no_sign_is_the_bonus_for_a_check(free, way):
    await free.rule("/set Thorin add sneaky 2", "/check Thorin Sneaky 10")
    if way == "missed":
        told = await free.stage.to_next_deadline()
    else:
        told = await (
            free.ann.say(free.group, "/roll sneaky") if way == "typed" else free.ann.tap(free.group, "Thorin")
        )
    assert "sneaky: 1d20+2" in told and not (await free.game()).calls


async def test_a_change_to_a_counter_that_is_not_there_says_that_it_is_a_new_line(free):
    assert "a new line" in await free.rule("/set Thorin fate -1")


async def test_the_premise_is_kept_for_the_players_to_read(sqlite_stage):
    table = await seated(sqlite_stage, begin=False)
    told = await table.rule("You are the crew of a rusty tug, three weeks out of Ceres and deep in debt.")
    await table.gm.tap(told, "note")
    assert [note.secret for note in (await table.game()).notes] == [False]


async def test_next_after_the_first_words_of_a_round_that_opened_by_itself_only_calls_the_players(risus):
    await risus.story_round(*risus.players)
    await risus.stage.advance(hours=12)
    called = await risus.rule("Morning comes, and the gate is shut.", "/next")
    assert "Round 2. Waiting" in called and "goes along" not in called
    assert "Round 3. Waiting" in await risus.rule("/next")


async def test_a_yes_to_no_move_brings_the_moves(risus):
    await risus.rule("/npc Orc: Brute 3", "/fight Orc")
    await risus.ann.say(risus.group, "Grolfnar stares at the sky.")
    assert "💨 Flee" in (await risus.ann.say(risus.group, "yes")).labels


async def test_an_enemy_is_known_by_a_case_of_a_cliche_that_is_another_word_too(risus):
    await risus.rule("/npc Кирюша: Качок 4", "/npc Аркадий: Бухгалтер 3", "/fight Аркадий, Кирюша")
    assert "Attack → Кирюша" in await risus.ann.say(risus.group, "бью качка с ноги")


async def test_tending_an_ally_is_not_offered_as_an_attack(risus):
    await risus.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "Only defend" in await risus.ann.say(
        risus.group, "Grolfnar bandages Mirel. I heal her as a Viking."
    )


async def test_the_gm_can_say_that_an_enemy_runs(risus):
    await risus.rule("/npc Orc: Brute 3", "/npc Wolf: Beast 3", "/fight Orc, Wolf", "/fight Wolf flees")
    assert "Wolf" not in [each.name for each in (await risus.fight()).fighters]


async def test_cover_can_be_taken_once_without_filing_a_plan(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/npc Raider: Thug 3", "/fight Raider; cover 0 light")
    await rw.ann.tap(await rw.ann.say(rw.group, "Vera takes cover."), "this move")
    assert not (await rw.party()).battle.plans


async def test_an_unconfirmed_guess_of_flight_is_never_played_as_an_attack_and_lasts_one_round(risus):
    await risus.rule("/npc Бикара: Brute 5", "/fight Бикара")
    assert "no attack for you" in await risus.ann.say(risus.group, "я бегу наверх за рыжим")
    assert "does not read as an attack" in await risus.stage.to_next_deadline()
    assert not any(habit.holds_fire for habit in (await risus.party()).battle.habits.values())


@pytest.mark.parametrize(
    ("post", "move"),
    [
        ("— Сдавайтесь, Бикара! — Grolfnar делает финт и колет его в руку.", "Attack → Бикара"),
        ("Grolfnar уходит в глухую защиту, прикрывая аббата.", "Only defend"),
    ],
)
async def test_the_deed_outweighs_one_word_in_it(risus, post, move):
    await risus.rule("/npc Бикара: Brute 3", "/fight Бикара")
    assert move in await risus.ann.say(risus.group, post)


@pytest.mark.parametrize(
    ("post", "move"),
    [
        ("Grolfnar несётся на кузнеца с копьём наперевес.", "Attack → Вакула"),
        ("Grolfnar бьёт гусей лопатой.", "Attack → Гуси"),
        ("Grolfnar отползает под телегу и прикрывается гроссбухом.", "Only defend"),
        ("Grolfnar обнимает кузнеца и говорит давай по хорошему", "Only defend"),
    ],
)
async def test_a_cliche_names_its_enemy_where_it_is_a_person(risus, post, move):
    await risus.rule("/npc Вакула: Кузнец с лопатой 4", "/npc Гуси: Стая 3", "/fight Вакула, Гуси")
    assert move in await risus.ann.say(risus.group, post)


async def test_a_post_that_ends_a_booked_absence_offers_the_rest_of_it_back(risus):
    await risus.ann.say(risus.group, "/away until Thursday")
    await risus.ann.tap(await risus.ann.say(risus.group, "Grolfnar takes the lantern."), "🌴")
    await risus.stage.advance(days=1)
    assert (await risus.seat(risus.ann)).away


async def test_whoever_may_still_miss_the_last_round_is_told_when(risus):
    for _ in range(2):
        await risus.story_round(risus.bob)
    await risus.stage.advance(hours=14)
    await risus.rule("The gate opens.")
    await risus.bob.say(risus.group, "Mirel walks in.")
    assert "Grolfnar: you can still post, until Wed" in await risus.rule("/next")


async def test_a_counter_changes_by_a_roll(free):
    told = await free.rule("/set Thorin HP -2d6+20")
    assert "2d6+20" in told and -4 <= (await free.sheet(free.ann)).counter("HP").value <= 6


async def test_a_check_to_roll_under_names_the_score(free):
    await free.rule("/patch base_roll 1d100", "/set Thorin add Listen 60", "/check Thorin Listen hard")
    assert "Listen hard (60)" in await free.ann.tap(free.group, "Thorin")


@pytest.mark.parametrize(
    ("post", "target"), [("стреляю по раненому", "Б"), ("стреляю в ближнего бандита", "А")]
)
async def test_an_enemy_is_known_by_their_wounds_or_their_nearness(sqlite_stage, post, target):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera РПК", "/npc Бандит: Гопник 3", "/fight Бандит x2 зона 2")
    await rw.rule("/set Бандит А зона 1", "/set Бандит Б потеряно Гопник 1")
    told = await rw.ann.say(rw.group, post)
    assert f"Attack → Бандит {target}." in told and "РПК" in told


async def test_a_bare_hp_shows_the_sheet(free):
    assert "HP 28/28" in await free.ann.say(free.group, "/hp")


async def test_a_loss_to_two_hits_says_so(risus):
    await risus.rule(
        "/set Grolfnar Viking 20d2", "/set Mirel Scholar 19d2", "/npc Orc: Brute 15d2", "/fight Orc"
    )
    await risus.ann.say(risus.group, "/attack Orc Viking")
    assert "(from 2 hits)" in await risus.bob.say(risus.group, "/attack Orc Scholar")


async def test_a_terse_blow_is_a_turn_with_no_system(free):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "Your move: Goblin" in await free.ann.say(free.group, "ugh ok sorry guys, hit it again lol")


async def test_a_bare_sheet_gets_hit_points_and_the_base_roll(free):
    lin = free.stage.person("Lin")
    await lin.say(free.group, "/join Yara: a runaway")
    await free.rule("/approve all")
    await lin.say(free.group, "/hp 10")
    assert (await free.sheet(lin)).counter("HP").value == 10
    assert "1d20" in await lin.say(free.group, "/roll")


async def test_rename_with_no_character_in_it_offers_a_title_with_no_system_too(free):
    await free.gm.tap(await free.rule("/rename The White Anvil"), "White Anvil")
    assert (await free.game()).title == "The White Anvil"


async def test_a_blow_at_a_friend_takes_back_the_one_at_the_enemy(risus):
    await risus.rule("/rename Mirel Вика", "/npc Гендир: Гольф 3", "/fight Гендир")
    await risus.ann.say(risus.group, "бью гендира сковородкой")
    assert "is withdrawn" in await risus.ann.say(risus.group, "хотя не. кусаю вику")


async def test_an_enemy_is_known_by_the_feminine_and_a_cliche_by_any_case(risus):
    await risus.rule("/set Grolfnar add качок 3", "/npc Зомби-бухгалтер: Отчёт 3", "/npc Стажёры: Толпа 4")
    await risus.rule("/fight Зомби-бухгалтер, Стажёры")
    assert "Attack → Зомби-бухгалтер, качок" in await risus.ann.say(risus.group, "бью бухгалтершу качком")


async def test_a_terse_message_that_starts_with_the_hero_and_names_an_enemy_is_a_post(risus):
    await risus.rule("/rename Grolfnar гоша", "/npc Кусачие учебники: Стая 2", "/fight учебники")
    assert "Attack → Кусачие учебники" in await risus.ann.say(risus.group, "гоша жжот учебники давно мечтал")


async def test_a_yes_after_a_grenade_is_no_yes_to_the_cover_before_it(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera динамит", "/npc Бандит: Гопник 3", "/fight Бандит зона 2; укрытие 0 лёгкое")
    assert "where you stand" in await rw.ann.say(rw.group, "перебегаю на платформу и прячусь за ящики")
    assert "cannot play" in await rw.ann.say(rw.group, "поджигаю динамит и кидаю в бандита")
    assert "✓" not in await rw.ann.say(rw.group, "да")
    assert not (await rw.game()).parties[0].battle.heard


async def test_a_gm_who_tells_of_their_own_character_is_reminded_how_to_post_for_them(risus):
    await risus.rule("/join Liza: Seer 4", "/approve all", "/next", "A bell rings.")
    assert "To post as Liza" in await risus.rule("Liza peers into her crystal ball.")


async def test_a_move_from_a_post_is_not_marked_as_the_bots(risus):
    await risus.rule("/npc Orc: Brute 9", "/fight Orc")
    await risus.ann.say(risus.group, "I attack the orc.")
    told = await risus.stage.to_next_deadline()
    assert "✍ Grolfnar" in told and "🤖 Mirel" in told


async def test_an_unsure_refusal_to_fight_is_never_played_as_an_attack(risus):
    await risus.rule("/npc Orc: Brute 3", "/fight Orc")
    await risus.ann.say(risus.group, "Grolfnar bandages Mirel.")
    assert "Grolfnar only defends" in await risus.stage.to_next_deadline()


@pytest.mark.parametrize(
    "post", ["Vera опускает пистолет.\n— Не убивай его!", "стреляю по колесам чтоб не уехал"]
)
async def test_a_lowered_gun_or_a_shot_at_the_tyres_attacks_nobody(sqlite_stage, post):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera пистолет", "/npc Фомич: Шофёр 3", "/fight Фомич")
    assert "🕊" in await rw.ann.say(rw.group, post)


async def test_an_enemys_partner_is_not_that_enemy(risus):
    await risus.rule("/npc Фомич: Шофёр 3", "/npc Бандит: Стрелок 3", "/fight Фомич, Бандит")
    assert "→ Фомич" not in await risus.ann.say(risus.group, "Бью напарника Фомича.")


async def test_someone_who_has_written_their_move_is_told_how_to_make_it(risus):
    await risus.rule("/npc Orc: Brute 9", "/fight Orc")
    await risus.ann.say(risus.group, "I attack the orc.")
    assert "say “yes”" in await risus.ann.say(risus.group, "wait i already posted lol")


async def test_a_gm_who_narrates_on_hears_of_the_newcomer_outside_the_fight(risus):
    await risus.rule("/npc Orc: Brute 9", "/fight Orc")
    lin = risus.stage.person("Lin")
    await lin.say(risus.group, "/join Yara: Archer 4")
    await risus.rule("/approve all")
    await lin.say(risus.group, "Yara shoots the orc.")
    assert "Yara" in await risus.gm.tap(await risus.rule("The orc roars and turns round."), "Into the fight")


async def test_a_thing_handed_over_in_a_post_changes_sheets_with_a_tap(risus):
    await risus.rule("/give Grolfnar golden egg")
    await risus.ann.tap(await risus.ann.say(risus.group, "Grolfnar hands Mirel the egg, and sighs."), "egg")
    assert [item.name for item in (await risus.sheet(risus.bob)).items] == ["golden egg"]
    assert not (await risus.sheet(risus.ann)).items


async def test_skipping_one_fighter_says_whom_the_round_still_waits_for(risus):
    await risus.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "It still waits for Mirel" in await risus.rule("/skip Grolfnar")


async def test_a_plan_says_that_it_outlives_its_target(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/npc Raider: Thug 3", "/npc Boss: Chief 3", "/fight Raider, Boss")
    assert "any other enemy" in await rw.ann.say(rw.group, "/plan target Raider")


async def test_what_may_be_chatter_does_not_end_a_round(risus):
    await risus.bob.say(risus.group, "Mirel opens the old gate and listens.")
    told = await risus.ann.say(risus.group, "пацаны кто футбол смотрит сегодня")
    assert "still awaited" in told and "is done" not in told


@pytest.mark.parametrize("order", ["sides", "order Thorin, Mirel, Goblin"])
async def test_a_condition_runs_down_for_whoever_posts_first_on_their_side(free, order):
    await free.rule(f"/fight Goblin; {order}", "/set Thorin limping -1 for 2 rounds")
    for left in ([1], []):
        await free.ann.say(free.group, "Thorin swings his axe at the goblin.")
        await free.bob.say(free.group, "Mirel looses an arrow at the goblin.")
        assert [each.rounds for each in (await free.sheet(free.ann)).conditions] == left
        await free.rule("The goblin ducks, and stabs back at them both.")


async def test_a_second_post_is_heard_though_the_first_had_no_move(risus):
    await risus.rule("/rename Grolfnar Зинаида", "/npc Мрак: Гений 4", "/fight Мрак")
    await risus.ann.say(risus.group, "Зинаида поправляет очки.")
    post = "Зинаида выходит вперёд. — Здравствуй, Аркаша. Алименты принёс? И бьёт Мрака молнией, с размаху."
    assert "Attack → Мрак" in await risus.ann.say(risus.group, post)


async def test_second_thoughts_may_only_hint_at_the_other_cliche(risus):
    await risus.rule("/set Grolfnar add самогонщик 3", "/npc Мрак: Гений 4", "/fight Мрак")
    await risus.ann.say(risus.group, "бью мрака")
    assert "самогонщик" in (await risus.ann.say(risus.group, "ой стоп не, лучше самогоном его напою")).text


async def test_each_gift_in_a_post_has_its_own_taker(risus):
    await risus.rule("/give Grolfnar ключ-карта")
    assert not (await risus.ann.say(risus.group, "Протягиваю Mirel мазь. Отдаю ключ-карту сторожу.")).labels
    assert (await risus.ann.say(risus.group, "Потом всё же отдаю ключ-карту Mirel.")).labels


async def test_skipping_a_fighter_whose_turn_it_is_gives_no_advice_to_go_on(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/npc Raider: Thug 3", "/fight Raider")
    told = await rw.rule("/skip Vera")
    assert "🤖 Vera" in told and "/next" not in told


async def test_the_log_calls_a_secret_note_secret(risus):
    await risus.gm.say(risus.gm.private, "/note Traitor: it is the radioman")
    assert "A secret note: Traitor" in await risus.rule("/log")


async def test_a_laugh_at_a_player_by_their_own_name_is_no_post(risus):
    assert "still awaited" in await risus.ann.say(risus.group, "ахах bob ты нас же и подорвешь")


async def test_a_kit_used_in_a_post_out_of_a_fight_heals_with_a_tap(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    ally = (await rw.sheet(rw.bob)).name
    await rw.rule("/give Vera Аптечка", f"/set {ally} wounds 1")
    await rw.ann.tap(await rw.ann.say(rw.group, f"Добегаю до {ally} и перевязываю его аптечкой."), "Аптечка")
    assert (await rw.sheet(rw.bob)).wounds == 0


@pytest.mark.parametrize("words", ["ouch rip mirel", "wow snitch"])
async def test_an_exclamation_does_not_end_a_turn(free, words):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    told = await free.ann.say(free.group, words)
    assert "table talk" in told and "Your move" not in told


async def test_a_word_about_the_enemy_is_no_hint_at_a_cliche(risus):
    await risus.rule("/set Grolfnar add Знаток драконов 3", "/npc Скупер: Древний дракон 6", "/fight Скупер")
    assert "Знаток" not in (await risus.ann.say(risus.group, "Стреляю из лука по драконьим очкам.")).text


async def test_a_deadline_that_moves_for_a_newcomer_says_why(risus):
    await risus.rule("/npc Orc: Brute 9", "/fight Orc")
    await risus.stage.advance(hours=26)
    await risus.stage.person("Lin").say(risus.group, "/join Yara: Archer 4")
    assert "A newcomer needs time" in await risus.gm.tap(await risus.rule("/approve all"), "Into the fight")


@pytest.mark.parametrize(
    ("post", "move"),
    [
        ("Боцман рвёт короля когтями.", "Attack → Король"),
        ("Боцман отступает на банкетку и пока не нападает.", "Only defend"),
        ("Боцман, едва стоя на лапах, прячется за вазу.", "Only defend"),
    ],
)
async def test_a_word_of_flight_may_mean_another_thing(risus, post, move):
    await risus.rule(
        "/rename Grolfnar Боцман", "/npc Король: Крыса 4", "/npc Гвардия: Стая 3", "/fight Король, Гвардия"
    )
    assert move in (await risus.ann.say(risus.group, post)).text


async def test_once_more_is_at_the_last_target(risus):
    await risus.rule(
        "/set Grolfnar Viking 20d2",
        "/npc Король: Крыса 20d2",
        "/npc Гвардия: Стая 20d2",
        "/fight Король, Гвардия",
    )
    await risus.ann.say(risus.group, "/attack Король Viking")
    await risus.rule("/next", "/next")
    assert "Attack → Король" in await risus.ann.say(risus.group, "еще раз его")


async def test_an_absence_on_a_later_day_is_offered_for_that_day(risus):
    told = await risus.ann.say(risus.group, "(I'm at a conference Thursday, might not post)")
    assert [label for label in told.labels if "Thu" in label] == told.labels != []


def test_a_charge_of_tnt_is_no_sabre():
    sheet = read_sheet("Дед: Подрывник 4\nВещи: толовые шашки, шашка", "rw")
    assert [item.kind for item in sheet.items] == ["gear", "weapon"]
