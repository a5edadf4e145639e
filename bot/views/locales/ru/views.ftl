### Табло, анкеты, меню и кнопки.

words =
    .title = { $system }
    .sheet = Анна: Боец 3
    .npc = Орк: Громила 3
    .enemy = Орк
    .fighting = Враги ходят сами. После боя — /rest.
    .ability = умение
    .abilities = умения
    .new-ability = Моряк 1
    .budget = очков
    .signs = { "." }
    .wasting = ко всем броскам
    .flee-at = при { $flee }
    .rest = Силы восстановлены.
    .healing = лечение помогает
    .items = В этой игре у предмета такого не бывает.

language-name = Русский
usual-zone = Europe/Moscow
untitled = Наша игра
the-rest = Остальные
duration-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
duration-hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
duration-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }

## Короткие ответы

done = ✓ Готово.
cancelled = Хорошо, ничего не меняю.
sent-to-group = ✓ Готово, объявлено в игре «{ $title }».
usage = /{ $command } — { $about }.
example = <code>{ $example }</code>
for-example = Например: <code>{ $example }</code>
for-your-eyes = 🔒 Это только для ваших глаз.
open-private-chat = { $who }, здесь показать это только вам не получилось. Ответ ждёт в личном чате со мной.
only-for-you = Мой ответ виден только вам. Если его нет, напишите @{ $bot } в личку: /start
last-shown = <i>Вот что я показал вам в группе. Что ещё я умею: /help</i>
only-i-saw = Это видел только я. Что с этим сделать?
is-it-a-sheet = Похоже на анкету. Отправить мастеру?
not-yet-a-post = Посты засчитываются, когда мастер примет анкету. После этого нажмите кнопку, и этот тоже войдёт в историю.
sheet-not-sent = Мастер ещё не получил вашу анкету. Нажмите, чтобы отправить.
taken-for-talk = Я принял это за разговор вне игры, так что ваш пост всё ещё ждём.
taken-for-talk-unasked = Я принял это за разговор вне игры, а не за пост.
taken-for-a-post = Я засчитал это как пост. Если это разговор вне игры, его можно убрать из истории.
tap-to-give = Чтобы вещь перешла и в анкете, нажмите:
tap-to-use = Чтобы предмет подействовал и потратился, нажмите:
tap-to-take = Чтобы вещь попала в анкету или в руки, нажмите:
plan-holds-no-more = Из ваших слов в план вошло только это. Другое оружие достану, лишь если без него цель не достать.
moved-with-the-round = { $who }: схожу сам, когда раунд будет разыгран. Ещё ждём: { $names }. Разыграть сейчас — /next
unopened = Это вы ещё не открывали:
not-in-the-fight-yet = Чтобы персонаж мог ходить в этом бою, мастеру нужно нажать кнопку.
post-ends-leave = Пост закончил вашу отлучку, и вас снова ждут. Если она ещё в силе, нажмите:
gm-may-be-away = Если вас не будет, игра может подождать:
player-may-be-away = Могу пока ходить за персонажа { $who } без ожидания и штрафов:
roll-is-no-turn = Ход всё ещё ваш: его заканчивает пост, а не бросок.
post-is-no-roll = ✍ Пост засчитан. Мастер ещё ждёт от вас броска.
already-rolled = Эти броски уже сделаны, второй раз не прошу:
initiative-is-a-fight = Чтобы начать бой, назовите врагов после /fight, а очередь ходов поведу я.
question-is-no-turn = Похоже на вопрос, так что ход всё ещё ваш. Его закончит следующий пост.
answer-is-no-turn = Похоже на ответ игроку, так что ход всё ещё за врагами. Его закончит ваш следующий пост.
call-is-no-turn = Ход всё ещё за врагами, чтобы вы могли описать исход бросков. Его закончит ваш следующий пост.
did-you-mean = Если я правильно понял, нажмите:
no-health-left = { $who }: похоже, силы кончились. Чтобы убрать из очереди ходов, нажмите:
healed-but-out = { $who } всё ещё вне боя.
kept-as-a-spare = «{ $item }» пока в запасе.
gm-may-grant = Просьба к мастеру: { $command }
above-the-most = Это больше максимума. Если вырос и он, нажмите:
npc-what-shows = <i>В бою игроки увидят его кубы с названиями и вещи. Тайны пишите строкой «Описание: …», её видите только вы.</i>
more-to-excuse = <b>{ $who }</b>: прощён только последний пропуск.
npc-one-of-several = Записал одного. Копии появятся в бою: <code>/fight { $name } x{ $count }</code>
npc-described-openly = Описание сохранено, и показываю я его только вам. Но ваше сообщение видят игроки: если в нём тайна, удалите его. Тайное лучше писать мне в личку.
reply-is-public = Этот ответ видят все. Тайно ответить можно через /whisper. Чтобы убрать его из истории, ответьте на него /strike и удалите.
reply-taken-out = 🔒 Ваш ответ на тайное сообщение видели все, так что я убрал его из чата. Куда его отправить?
whisper-taken-out = 🔒 Похоже на шёпот, так что я убрал его из чата. Группа могла успеть прочесть: в следующий раз начните с /whisper. Куда его отправить?
whisper-is-public = Похоже на шёпот, но его видят все. Удалите его и отправьте через /whisper или мне в личку.
how-to-join = Вы пока не в игре. Нажмите кнопку или пришлите анкету после /join, поставив за именем двоеточие.
before-the-game = История начнётся с /begin. Чтобы игроки потом нашли этот текст, сохраните его в заметки.
edit-runs-nothing = Исправленную команду я заново не выполняю. Отправьте её новым сообщением.
edit-rolls-nothing = При правке поста кубы не бросаются, и прежние броски в силе. Бросить новое:
gm-with-a-character = Это пост мастера. Чтобы написать за персонажа, начните с имени и двоеточия («{ $who }: …») или с /post.
too-short = Мастер просит посты подлиннее. Слов нужно: { $least }, в этом раунде у вас: { $count }. Допишите, и пост будет засчитан.
rolled-with-no-bonus = В анкете нет «{ $name }», так что я бросил без бонуса. Если он есть, скажите мастеру, а в следующий раз укажите: <code>/roll { $name } +2</code>
heard-move =
    { $followed ->
        [1] ✍ Я понял так: { $move }. Нажмите кнопку или напишите «да». Иначе сделаю это сам, когда выйдет срок.
       *[0] ✍ Это ваш ход? { $move }
    }
heard-move-for-later =
    ✍ Я понял так: { $move }. Нажмите кнопку или напишите «да» — и сделаю это, как только придёт ваш ход. Иначе сделаю, когда выйдет срок того хода.
    Ходит тот, у кого рука больше, так что со слабой можно ждать долго. Союзники могут усилить вашу Поддержкой.
heard-move-stands = ✍ Нового хода я здесь не нашёл, так что остаётся прежний: { $move }
to-zone = в зону { $zone }
heard-plan-stands = ✍ Ваш план ещё действует: я продолжу ходить за вас и могу атаковать.
heard-leaves-open = Без нажатия клише выберу сам.
heard-before-entering = Свойство для вступления в бой выберу сам. Хотите выбрать — нажмите «Другой ход».
heard-stays-in-the-zone = Это укрытие там, где вы стоите. Чтобы заодно сменить зону, напишите «бегу вперёд и прячусь».
heard-no-target = Не понял, кого именно: без нажатия цель выберу сам.
spare-for-good = Когда я буду ходить за вас, то могу напасть на этого врага. Чтобы запретить, нажмите:
heard-spared = В ваших указаниях — щадить этого врага, так что без подтверждения я его не трону.
heard-die =
    { $usable ->
        [1] Тратите куб { $die }. По плану кубы выбирал бы я.
       *[0] Кубом { $die } так сейчас не сходить, поэтому куб выберу сам.
    }
heard-likely = Клише, похоже, «{ $ability }»: «да» выберет его, иначе решу сам.
heard-needs-a-tap = Я не уверен, так что без нажатия выберу ход сам, и это может быть атака.
heard-holds-fire = 🕊 Атаковать за вас не буду — до вашего следующего поста или пропущенного хода.
heard-names-an-enemy = Я не уверен, так что без нажатия выберу ход сам. Если это будет атака, то на этого врага.
heard-cannot = ✍ Так в этом бою сейчас нельзя: { $move }.
heard-unfit = Клише «{ $ability }» нет среди тех, что мастер здесь разрешает.
heard-earlier-stands =
    { $planned ->
        [1] Без нажатия продолжу по вашему плану и могу атаковать.
       *[0] Без нажатия останется ваша прежняя заявка.
    }
button-ahead = ✓ Это и был мой ход
button-in-my-turn = ✓ Так и сделать в мой ход
button-just-this-move = ✓ Только этот ход
heard-too-early = ✍ Пост сохранён. Ваш ход ещё впереди (сейчас: { $names }), так что я вас позову — или нажмите кнопку.
heard-but-out = ✍ Пост сохранён, но { $who } вне боя и в этом бою больше не ходит.
waits-outside = { $who } уже пишет, но в бою пока не участвует.
heard-but-outside = ✍ Пост сохранён, но это ещё не ход: { $who } не участвует в бою, пока не введёт мастер.
heard-for-then = Тогда я учту этот пост, если вы не выберете ход сами.
heard-confirmed =
    ✓ { $move }{ $now ->
        [1] { "" }
       *[0] . Так и сделаю в ваш ход, если это будет возможно и вы не выберете другое.
    }
support-ends-no-turn = Поддержка хода не заканчивает, так что после неё я попрошу ещё одно действие.
heard-no-move = ✍ Пост засчитан, но хода я в нём не нашёл. Выберите его сами, иначе в срок выберу я, и это может быть атака. О сдаче или мире договоритесь с мастером.
heard-withdrawn = ✓ Прежний ход отменён. Выберите другой, иначе в срок выберу я, и это может быть атака.
heard-no-move-yet = ✍ Пост сохранён, но хода я в нём не нашёл. Позову, когда дойдёт ваша очередь.
unheard = ✓ Хорошо, по этому посту ходить не буду.
photo-left-out = Группа игры <b>{ $title }</b> не приняла картинку. Текст опубликован, а в хронике будет и то и другое.
secret-in-the-open = Группа могла успеть это прочесть. В следующий раз пишите мне в личку.
secret-not-sent = 🔒 Не отправлено. Убираю сообщение из чата.
secret-still-here = ⚠️ { $who }, ваше сообщение видят все, а удалить его я не могу. Удалите его сами, а секреты пишите мне в личку.
whisper-to-whom = Пока не отправлено. Кому передать этот шёпот?
whispered =
    🔒 Передано{ $gm ->
        [1] { " " }мастеру
       *[0] { " " }→ { $to }
    }.
who-are-you = Не вижу, кто это пишет: сообщение от анонимного администратора или канала. Нажмите, чтобы действовать от своего имени.
private-chatter = Здесь я понимаю только команды, например /status или /away. /post ТЕКСТ уйдёт в группу, а /whisper ТЕКСТ — мастеру.
repeated-post =
    { $kind ->
        [npc] 🎭
        [gm] 📖
        [edit] ✏️
       *[player] ✍️
    } <b>{ $who }:</b> { $text }
schedule-of-fights = в бою — { $schedule }
menu-zones = На сколько часов ваше время отличается от UTC? Чтобы учитывалось летнее время, назовите город: <code>/schedule Лиссабон</code>
setting-least_words = Минимум слов в посте
button-as-note = 📌 В заметки
button-spare = 🕊 Щадить: { $name }
button-as-roll = 🎲 Все
button-as-secret = 🔒 Только мастер
button-excuse-every = Простить все
button-excuse-more = Простить ещё один
button-it-is-a-post = ✍️ Это мой пост
button-it-is-talk = 💬 Это не пост
button-not-that = ✖ Не то
button-away-today = 🌴 Сегодня без меня
button-all-enemies = ⚔️ Со всеми сразу
button-away-one-day = 🌴 Сегодня
button-away-days = 3 дня
button-away-week = Неделю
button-away-until = 🌴 В отлучке по { $until }
button-away-on = 🌴 В отлучке: { $days }
button-call = 🎯 Назначить проверку: { $check }
button-answer = 🎲 Бросить
button-pace-twice = Дважды в неделю
button-pace-weekly = Раз в неделю
button-other-zone = Другой пояс…
order-taken = ✓ { $who }: { $move }
order-is-public =
    Заявку, набранную здесь, видят все.{ $rivals ->
        [1] { " " }Скрыть её от противника можно кнопками или в личном чате со мной.
       *[0] { "" }
    }
order-for-the-next = Прошлый раунд уже сыгран по сроку, так что это заявка на следующий. Её можно изменить.
left-to-the-bot =
    ✓ Бот выберет за вас лучший ход.{ $defend ->
        [1] { " " }Чтобы никого не бить: /defend
       *[0] { "" }
    }
export-started = Файл готовится.
export-failed = Файл отправить не удалось. Попробуйте /export ещё раз или другой формат.
erased = Игра стёрта.
ids = Id этого чата — <code>{ $chat }</code>, ваш — <code>{ $user }</code>.
place-lost = ⏸ Я больше не могу писать туда, где идёт игра <b>«{ $title }»</b>, и она на паузе. Всё сохранено. Верните меня и отправьте /resume или отправьте /here в новой группе или теме.
moved-here = Игра <b>«{ $title }»</b> теперь идёт здесь.
talk-set =
    { $on ->
        [1] Теперь это болталка игры <b>«{ $title }»</b>: команды здесь работают, а сообщения постами не считаются.
       *[0] У игры <b>«{ $title }»</b> больше нет болталки.
    }
games-in-private = Эта команда выбирает игру для личного чата со мной — отправьте её там.
game-chosen = Теперь этот чат — про игру <b>«{ $title }»</b>.

## Вопросы

which-game = Для какой игры?
which-system = По каким правилам играем?
whose-sheet = Чью анкету показать?
ask-kick = { $player } покинет игру, а <b>{ $who }</b> останется, и персонажа можно будет передать другому. Исключить?
ask-leave = Покинуть игру? <b>{ $who }</b> останется в истории. Если нужен просто перерыв, есть /away.
ask-endgame = Завершить игру <b>«{ $title }»</b>? Раундов больше не будет, хроника останется.
ask-endfight =
    Закончить бой? { $weighs ->
        [1] Нажмите кнопку, иначе он закончится со следующим постом игрока
       *[0] Нажмите кнопку, иначе он закончится, когда рассказ пойдёт дальше
    }. Потери сохранятся. На ногах: { $names }.
ask-endfight-again = Бой всё ещё идёт: /endfight ждёт подтверждения. Закончить?
ask-erase = Стереть игру <b>«{ $title }»</b> навсегда, со всеми постами, анкетами и бросками? Вернуть её будет нельзя, так что сначала сделайте /export.
ask-reveal = Все в этом чате смогут прочесть каждый шёпот и тайный бросок. Продолжить?
ask-fight = Начать этот бой?
ask-undo =
    Отменить это? Пока не нажмёте кнопку, всё остаётся как есть.
    { $what }
ask-announce =
    Это увидит вся группа. <b>{ $who }</b>: { $what }
    Тайное лучше записать здесь через /note или передать через /whisper. Объявить?
ask-open-check = Эту проверку увидит вся группа. <b>{ $who }</b>: { $what }
    Чтобы сохранить тайну, бросьте за игрока через /secret. Объявить?
ask-open-contest = Состязание не скрыть: вся группа увидит участников и ваши слова. Чтобы решить спор тайно, бросьте за каждую сторону через /secret. Объявить?
ask-secret-roll = Кто увидит этот бросок?
undo-unseen = Что-то, сделанное за ширмой мастера. Подробности: /log.
undo-rewinds = Игра вернётся к раунду { $round }.
ask-name = { $player }, как зовут вашего персонажа?
ask-sheet =
    { $player }, пришлите персонажа: сначала имя, потом анкету.
    <code>{ $its-sheet }</code>
routines-hint = Каждый игрок может заранее написать, что делает его персонаж, если поста нет: /orders
routines-card =
    { $count ->
        [0] Если вы молчите, <b>{ $who }</b> идёт с отрядом, а в бою обороняется. Чтобы это изменить, напишите по строке на каждый случай. Сработает первая подходящая:
            <code>/orders если ХП &lt; 5: отступает
            в бою: бьёт ближайшего врага [[1d20+5]]
            стоит на страже</code>
       *[other] Если вы молчите, <b>{ $who }</b> делает первое, что подходит, и эту строку прочтут все:
            { $written }
    }
ask-ability =
    { $player }, назовите { $its-ability } своими словами.
ask-hook = { $player }, в чём слабость вашего персонажа? Зацепка даёт лишние очки.

## Подготовка

setup-help =
    Сроки: { $schedule }. Час и пояс меняются в «Расписании».

    Игроки, нажмите «Вступить» или пришлите анкету:
    <code>/join { $its-sheet }</code>
builder-points =
    Осталось { $its-budget }: <b>{ $left }</b> из { $most }.
    { $picked ->
        [0] Выберите { $its-abilities }, а кнопкой «Имя» назовите персонажа.
       *[other] − и ＋ меняют число кубов{ $its-signs }
    }
first-perk-health = Живучесть
first-perk-defence = Шестое чувство
first-perk-melee = Тяжёлая рука
first-perk-aim = Верный глаз
first-perk-flee = Быстрые ноги
first-perk-cover = Ниже травы
first-perk-check = Бывалость

## Расписание и настройки

days-weekdays = с понедельника по пятницу
days-all = каждый день
schedule-every = { $duration } на раунд
schedule-days-a-round =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } на раунд
schedule-holidays = кроме праздников ({ $country })
holidays-unknown = ⚠️ Праздников { $country } на { $year } год я не знаю. Задайте их сами: <code>/schedule выходной 31.12</code>
holidays-moved = ⚠️ Переносы выходных я знаю только по { $year } год. Более поздние задайте сами: <code>/schedule выходной 31.12</code>
holidays-national = ⚠️ Это только общенациональные праздники. Регион задаётся так: <code>/schedule праздники { $region }</code>
schedule-days-off = выходные: { $days }
zone-name =
    { $zone ->
        [Moscow] Москва
        [Kyiv] Киев
        [Yekaterinburg] Екатеринбург
        [Novosibirsk] Новосибирск
        [Berlin] Берлин
        [London] Лондон
        [New_York] Нью-Йорк
        [Los_Angeles] Лос-Анджелес
       *[other] { $zone }
    }
setting-line = { $title }: <b>{ $value }</b>
points-in-dice = Это { $dice }d6: один куб стоит 6 очков.
setting-value =
    { $value ->
        [on] вкл
        [off] выкл
        [deadline] в срок
        [gm] по слову мастера
        [at_once] сразу
        [sum] по сумме
        [each] по каждому кубу
        [move] автоход
        [bored] скучает
        [wasting] хиреет
        [benched] запас
       *[other] { $value }
    }
setting-next_round = Начало раунда
setting-min_notice = Минимум на ответ
setting-absence_ladder = Лестница пропусков
setting-hints = Подсказки
setting-points = Очки при создании
setting-hook_points = Очки за зацепку
setting-max_dice = Предел кубов в клише
setting-die_sizes = Размеры кубов
setting-trait_dice = Кубы при создании
setting-max_trait = Предел при создании
setting-trait_cap = Предел Свойства
setting-health = Здоровье
setting-perks = Трейты
setting-attack = Правило Атаки
setting-planned_turns = Ходов по плану в день
setting-side_turns = Ходов стороны подряд
rules-pace = Сроки: { $schedule }

## Табло

board-setup = Идёт подготовка. Сроки: { $schedule }
board-ended = 🏁 Игра окончена.
board-paused =
    ⏸ Пауза{ $why ->
        [players-gone] : ждём игроков
        [gm-gone] : ждём мастера
       *[other] { "" }
    }.
board-round =
    <b>{ $prefix }Раунд { $round }{ $turn ->
        [0] { "" }
       *[other] , ход { $turn }
    }</b>{ $state ->
        [open] { " " }· срок: { $deadline }
        [closed] { " " }сыгран · следующий: { $deadline }
        [gm] { " " }сыгран · ждём мастера
        [halted] { " " }· ждём решения мастера
       *[paused] { "" }
    }
board-awaited = ⏳ Ждём: { $names }
board-stated = ✍ Ход в посте, без подтверждения сыграю в срок или по /next: { $names }
board-call =
    🎯 Ждём броска: { $names }{ $target ->
        [0] { "" }
       *[other] { " " }(сложность { $target })
    }
board-applicants = ✋ Ждут решения мастера: { $names }
board-cut = Здесь только начало, целиком — в /status.
seat-vacant = без игрока
seat-away =
    🌴 в отлучке{ $dated ->
        [1] , вернётся: { $until }
       *[0] { "" }
    }
seat-mood =
    { $mood ->
        [wasting] 🥀 хиреет, −{ $penalty }
        [benched] 🪑 в запасе
       *[bored] 😑 скучает
    }
seat-auto = 🤖 автоход
seat-out = вне боя
seat-muted = 🔇 без голоса
seat-warnings = предупреждений: { $count }
fighter-gone =
    { $status ->
        [fled] 💨 { $who }: в бегах
       *[out] 💥 { $who }: вне боя
    }
temper =
    { $wits ->
        [dull] Тупой враг: бьёт ближайшего и посильнее
        [cunning] Хитрый враг: ищет самый сильный ход
       *[plain] Обычный враг: дерётся разумно, без уловок
    }{ $fearless ->
        [1] , не сдаётся
       *[0] { "" }
    }.
wits-dull = Тупой
wits-plain = Обычный
wits-cunning = Хитрый

## Анкеты

sheet-group = группировка
sheet-health = ❤ Здоровье { $left }/{ $health }
sheet-hook = Зацепка: { $hook }
sheet-boost = { $bonus } к броскам на один бой
sheet-points = ⭐ Свободных очков: { $points }
sheet-player = Играет { $player }
ability-of = из { $dice }
ability-used = использовано
ability-tools =
    нет инструментов: { $tools ->
        [two_thirds] ⅔ кубов
        [half] половина кубов
       *[unusable] нельзя применять
    }
ability-magic = владеет магией
ability-lent = от предмета
perk-line =
    { $perk }: { $effect ->
        [health] { $amount } к Здоровью
        [defence] { $amount } к кубам Защиты в начале боя
        [melee] { $amount } к Атаке вплотную
        [aim] { $amount } к Атаке издали
        [flee] { $amount } к Бегству
        [cover] { $amount } к кубам Защиты от укрытия
        [check] { $amount } к проверкам
       *[words] по решению мастера
    }
item-at = { $bonus } на дистанции { $distance }
item-damage = урон { $damage }
item-worn = износ { $wear }
item-ruined = полный износ
item-school =
    { $school ->
        [fire] огонь
        [lightning] молния
        [cold] холод
        [illusion] иллюзии и свет
        [holy] святая магия
       *[dark] тёмная магия
    }
item-grants = даёт клише { $cliche }
item-adds = кубы { $dice }
item-suits = для клише: { $cliches }
item-heals = лечит { $amount }
item-recharges = заряжается на отдыхе
item-cursed = проклятие
item-carried = в запасе
pile-stash = <b>Общие вещи</b>
pile-ground = <b>На земле</b>

## Ходы

kind-attack = ⚔️ Атака
kind-flee = 💨 Бегство
kind-defend = 🛡 Только защита
kind-use = ✨ Применить
kind-enter = 🎲 Вступить в бой
kind-support = 🤝 Поддержка
kind-reroll = 🎲 Смена позиции
kind-switch = 🔄 Смена Свойства
kind-move = 👣 Перейти
kind-cover = 🛡 Укрытие
kind-equip = 🎒 Предметы
kind-pick_up = ✋ Подобрать

## Указания и планы

stance-bold = Дерзко
    .meaning = важна только победа, никакого бегства
stance-steady = Взвешенно
    .meaning = главное — победа, потом — остаться на ногах
stance-careful = Осторожно
    .meaning = главное — остаться на ногах
orders-card =
    <b>{ $who }</b>: указания для автохода
    { $stance }: { $meaning }
    🎯 Цель: { $target }
    🛡 Защищать: { $protect }
    💨 Бегство: { $flee ->
        [0] по обстановке
       *[other] { $its-flee-at }
    }
    ✨ Заряды и зелья: { $charges ->
        [1] можно тратить
       *[0] не тратить
    }
plan-none = <b>{ $who }</b>: плана нет.
orders-spare = 🕊 Щадить: { $name }
plan-spent = 📋 Ходы по плану на сегодня кончились. Завтра план продолжится, если не сделаете ход раньше.
plan-card = 📋 <b>{ $who }</b>: { $aims }. Ходов по плану в день — до { $turns }.
plan-best = лучший ход по обстановке
plan-then-best = а в остальном лучший ход, в том числе атака
plan-then-no-attack = и не атаковать до вашего следующего поста
plan-then-others = а после неё — любой другой враг
plan-target = цель — { $who }
plan-support = Поддержка → { $who }
plan-zone = идти в зону { $zone }
plan-cover = занять укрытие
plan-switch = Смена Свойства ({ $trait }), когда в руке останется { $dice }
plan-flee = бежать при Здоровье { $health }

## Прошлое и шансы

recap-nothing = После вашего последнего поста ничего не произошло.
recap-heading =
    <b>Что произошло</b>{ $played ->
        [0] { "" }
       *[other] { "" }
            Автоходов за вас: { $played }.
    }{ $hidden ->
        [0] { "" }
       *[other] { "" }
            Более ранних записей пропущено: { $hidden }. Всё целиком — в /export.
    }
recap-post = ✍️ <b>{ $who }:</b> { $text }
log-row =
    <b>#{ $version }</b> { $at } · { $by }{ $undone ->
        [1] { " " }(отменено)
       *[0] { "" }
    }
odds-heading = <b>Шансы</b> при хорошей игре всех сторон
odds-side = { $mark } Шанс победить: <b>{ $chance }</b>
odds-risk = · { $who }: риск выбыть { $risk }
odds-length =
    ⏳ Примерно { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }{ $unplanned ->
        [0] { "" }
       *[other] { " " }с планами и { $unplanned } без них
    }.

## Меню

menu-move = <b>{ $who }</b> { $kind }{ $target }
menu-whom = Кого? ({ $about })
menu-on-whom = { $item }: на кого?
menu-roll = Что бросаем?
menu-roll-pumps = +1 — накачка: сейчас на куб больше, потом до отдыха на куб меньше.
score-is-no-bonus = В анкете есть { $score }, но нет бонуса. Пришлите свой, например <code>/roll +2</code>, или нажмите, чтобы бросить без него.
check-still-waits = Таких кубов нет в вашей анкете, так что проверка ещё ждёт. Что бросаем?
secret-answers-no-check = Тайный бросок не отвечает на проверку мастера: она ещё ждёт.
menu-use = Что применить?
menu-equip = Что взять?
menu-whose-ground = Отряд разделён. Рядом с какой группой это лежит?
menu-extend = На сколько продлить?
menu-fight = С кем сражается отряд? Другие варианты: /help fight
menu-title = Это новое название игры? Чтобы переименовать персонажа, начните с его прежнего имени.
menu-which-fight = Какой бой?
menu-language = Язык игры:
menu-schedule =
    Сроки: <b>{ $schedule }</b>
    Поменяйте кнопками или напишите свои:
    <code>/schedule пн, ср, пт 20:30 Самара</code>
menu-settings = Нажмите, чтобы изменить. Новое правило действует с этой минуты и прошлого не меняет.
menu-value = Выберите значение или напишите своё по образцу: <code>{ $example }</code>
menu-auto =
    Вести ли боту ваши бои? Сейчас: { $on ->
        [1] да
       *[0] нет
    }.
menu-plan = С планом ваши ходы делаются сразу: бот выбирает лучший в его рамках.
menu-perks =
    <b>Трейты</b>: { $on ->
        [1] один выбираете вы, второй выпадает по жребию.
       *[0] в этой игре выключены.
    }
menu-advance =
    ⭐ Свободных очков: { $points }.{ $offers ->
        [0] { " " }На улучшения пока не хватает.
       *[other] { "" }
    }
    Попросить у мастера новое: <code>/advance { $its-new-ability }</code>
one-more-die-costs = Ещё один куб стоит: { $prices }.
most-health = предел Здоровья { $health }

## Кнопки

button-yes = Да
button-cancel = Нет
button-back = ‹ Назад
button-show = Показать
button-open = 🔒 Открыть
button-as-post = ✍️ Опубликовать
button-as-whisper = 🔒 Шепнуть мастеру
button-is-out = 💥 { $who } вне боя
button-i-am-back = 👋 Я снова в игре
button-whisper-to = 🔒 Шепнуть → { $who }
button-my-words = Показать мой текст
button-run-it = 🎲 Я буду мастером
button-end-game = 🏁 Закончить игру
button-it-is-me = Это я
button-private-chat = Открыть личный чат
button-add-to-group = Добавить в группу
button-join = ✋ Вступить
button-schedule = 🗓 Расписание
button-settings = ⚙️ Настройки (мастер)
button-language = 🌐 English
button-begin = 🎬 Начать
button-approve = ✅ Принять
button-reject = ❌ Отклонить
button-approve-all = 🎬 Принять всех и начать
button-approve-rest = ✅ Принять всех
button-take-seat = ✋ Сыграю за этого персонажа
button-play-as = ✋ Взять персонажа: { $who }
button-own-ability = ✏️ Своё
button-name = ✏️ Имя
button-hook = ✏️ Зацепка
button-send-to-gm = ✅ Отправить мастеру
button-pace-weekdays = По будням
button-pace-daily = Каждый день
button-pace-live = 10 минут
button-name-is = Имя — { $name }
button-pass = Нечего добавить
button-next = ▶️ Следующий раунд
button-resume = ▶️ Продолжить
button-go-on = ▶️ Продолжить бой
button-end-fight = Закончить бой
button-fight = ⚔️ В бой: { $who }
button-rest = 🏕 Отдых (мастер)
button-into-the-fight = ⚔️ Ввести в бой (мастер)
button-accept = засчитать
button-grant = ✅ Разрешить (мастер)
button-wield = 🖐 Сменить на это
button-refuse = ❌ Не засчитывать
button-best = 🤖 Лучший ход за меня
button-routine = 🤖 Ход по моим указаниям
button-turn-done = ▶️ Ход сделан
button-plan = 📋 План
button-plan-best = 🤖 Лучшие ходы за меня
button-drop-plan = Отменить план
button-do-it = Сделать этот ход
button-figures = 📊 Расчёт
button-rolls = 🎲 Кубы
button-intent = 🔮 Что сделает бот?
button-other-moves = Другой ход…
button-fearless = Бесстрашный
button-play-out = 🤖 Пусть доиграет бот
button-concede =
    { $status ->
        [fled] 💨 { $who } { $count ->
                [1] бежит
               *[other] и остальные бегут
            }
       *[out] 🏳 { $who } { $count ->
                [1] сдаётся
               *[other] и остальные сдаются
            }
    }
button-side-turns = Включить правило
button-flee-at = 💨 Бежать при { $left }
button-charges = ✨ Тратить заряды
button-sheet = 👤 Анкета
button-stash = 🎒 Общие вещи
button-recap = 📖 Что было
button-export = 📕 Хроника

## Пояснения к меню ходов

hint-group = Сначала цель или что потратить, потом подробности.
hint-target = Выберите цель.
routines-no-dice = <i>Кубов здесь нет. Чтобы я их бросал, допишите их в двойных скобках:</i> <code>[[1d20+5]]</code>
button-as-plan = 📋 План: { $aim }
condition-line =
    🌀 { $condition }{ $ends ->
        [fight] , до конца боя
        [day] , срок: { $until }
       *[rounds]
            { $rounds ->
                [0] { "" }
                [1] , последний раунд
                [one] , { $rounds } раунд
                [few] , { $rounds } раунда
               *[many] , { $rounds } раундов
            }
    }
note-readers = <i>Её видите только вы и мастер.</i>
is-it-a-silent-day = Этим персонаж занят, когда вы не пишете? В бою указаний своими словами я не понимаю, только те, что под второй кнопкой. Об остальном (например, кого не трогать) скажите мастеру.
topic-closed = Отряд снова вместе. Пишите в основной теме игры: здесь посты больше не засчитываются.
menu-magic = Чтобы применять «{ $item }», нужно клише мага или учёного. Какое подойдёт?
menu-charges = Без зарядов «{ $item }» ничего не делает. Сколько их?
menu-tools-back = «{ $item }» — те самые инструменты? Отметьте клише, которому они нужны.
button-orders = ⚔️ Указания для боя
ability-equipped = инструменты снова есть
people-met =
    { $count ->
        [0] Отряд пока ни с кем не знаком.
       *[other] 👤 Знакомые: { $names }. Подробнее: <code>/найти ИМЯ</code>
    }
notes-heading =
    { $count ->
        [0] Заметок пока нет.
       *[other] <b>Заметки</b>.
    } Добавить: <code>/заметка Название: текст</code> или ответом на сообщение.
found-more = Есть и более ранние. Добавьте слово, чтобы сузить поиск.
note-is-secret = Заметка «{ $title }» тайная, поэтому я её не показал.
found-nothing = Ни в постах, ни в заметках нет «{ $text }».
players-record =
    Постов: { $posts } · пропусков: { $missed } · ступень штрафа: { $step }{ $posts ->
        [0] { "" }
       *[other] { "" }
            Последний пост: { $last }
    }
recap-earlier = Сначала было (нажмите, чтобы развернуть):
recap-books = <i>Вещи, анкеты и прочее:</i>
recap-cast = <i>Кто в игре:</i>
recap-scene = <i>Сейчас идёт сцена:</i> <b>{ $title }</b>
orders-at-ease = 💤 Если поста нет: { $text }
ask-post-for = { $player }, что делает { $who }?
ask-silent-day = { $player }, чем ваш персонаж занят вне боя, когда вы не пишете?
topic-hint = Чтобы группа играла в своей теме, отправьте там /here.
menu-topic = Кто играет в этой теме?
menu-deputy = Кто, кроме мастера, может ходить и писать за вас?
menu-tools = Если «{ $item }» — инструмент какого-то клише, выберите, сколько кубов у него останется: две трети, половина или ни одного. Если нет, ничего нажимать не надо.
menu-ticks = Что это за бой и какие клише подходят? Клише без галочки использовать нельзя. Выбор я запомню для следующего такого же боя.
kind-of-brawl = драка
kind-of-trial = суд
kind-of-race = гонка
first-flaw-aim = Дрожащие руки
first-flaw-flee = Хромота
first-flaw-check = Невезение
button-ticks = ☑ Какие клише подходят (мастер)
button-how-fights-go = 📖 Как идёт бой
button-introduce = 👤 Представить
button-nobody = Никто
button-deputy = ✋ Кто ходит за меня
button-silent-day = 💤 Если поста нет
button-to-ally = { $who } (мастер тоже прочтёт)
button-to-gm-only = Только мастеру
button-reveal = 📢 Показать всем
button-drop-note = 🗑 Удалить
button-notes = 📌 Заметки
button-earlier = ⬆️ Что было раньше
button-for = ✋ { $who }: сходить
button-all-sheets = 👥 Все анкеты
