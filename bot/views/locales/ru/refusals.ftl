### Почему запрос ничего не меняет. Если в сообщении нет команды, к нему добавляется пример.

## Права и места

refusal-no-game =
    { $private ->
        [1] Вы пока не участвуете в играх. Чтобы вступить, отправьте /join в группе игры. Чтобы начать свою, добавьте меня в группу и отправьте там /newgame.
       *[0] Здесь нет игры. Начните новую командой /newgame или перенесите свою: /here.
    }
refusal-not-gm = Это может только мастер. Что можете вы: /help.
refusal-not-owner = Это может только главный мастер игры. Что можете вы: /help.
refusal-not-player = Для этого нужен персонаж в этой игре. Вступить: /join.
refusal-players-button = Для этого нужен свой персонаж. Сходить за игрока: /for, а поручить это мне: /automove.
refusal-not-member = Это только для игроков и мастера этой игры. Вступить: /join.
refusal-still-applying = Ваша анкета ждёт решения мастера. Чтобы её изменить, исправьте своё сообщение или пришлите /join заново.
refusal-not-allowed = Начинать игры с этим ботом можно не всем. Сообщите владельцу бота свой id: { $user }
refusal-not-for-you = Это видят только мастер и тот игрок, которого это касается.
refusal-foreign-button = Это чужая кнопка.
refusal-stale = Кнопка устарела: игра ушла вперёд. Что сейчас: /status.
refusal-muted = Мастер временно лишает вас голоса. Следить за игрой можно: /status.
refusal-groups-only = Игра идёт в группе. Добавьте меня в неё и отправьте там /newgame.
refusal-game-running = Здесь уже идёт игра. Закончить её может мастер или администратор группы: /endgame. Или займите другую тему. Переименовать её: <code>/настройки название ИМЯ</code>
refusal-not-in-the-group = Вас больше нет в группе этой игры, поэтому она для вас закрыта. Вернитесь в группу и отправьте там /join.
refusal-cannot-check = Telegram не ответил, состоите ли вы в группе игры, поэтому ничего не сделано. Повторите через минуту или загляните в /status в группе.
refusal-behind-the-screen = Так открылись бы тайны прежнего мастера, а он всё ещё в группе. Ваши собственные — в /log.
refusal-game-too-big = Игра переполнена: анкеты, вещи и патчи могут занимать до { $limit } МБ. Освободите место: /npc убрать ИМЯ или /take.
refusal-game-ended = Эта игра окончена. Её книга: /export. Новая игра: /newgame.
refusal-end-first = Стереть можно только оконченную игру. Сначала /endgame.
refusal-talk-elsewhere = Здесь идёт игра. Отправьте /talk в той теме, где будет болталка.
refusal-damaged = Сохранение этой игры не читается. Попросите владельца бота запустить <code>understudy doctor</code>.
refusal-crashed = У меня что-то сломалось, в игре ничего не изменилось. Подробности — в журнале у владельца бота.
refusal-not-in-this-system = В правилах этой игры такого нет. См. /rules.

## Разбор команд

refusal-unknown-command =
    Не знаю команды «{ $name }». { $known ->
        [0] Список: /help.
       *[other] Может быть, { $close }?
    }
refusal-unknown-name =
    Не нахожу «{ $name }».{ $known ->
        [0] { "" }
       *[other] { " " }Есть: { $names }.
    }
refusal-ambiguous-name = Под «{ $name }» подходят: { $names }. Уточните.
refusal-unknown-username = Я ещё не видел сообщений от { $name }. Отправьте команду ответом на сообщение этого человека.
refusal-name-a-person = Кого? Ответьте на сообщение человека, упомяните его или назовите его персонажа.
refusal-reply-or-name = Ответ указывает на одного персонажа, а текст начинается с другого: { $names }. Начните с нужного имени и двоеточия.
refusal-one-target = У проверки одно число сложности. Разным игрокам с разной сложностью назначьте две. Тайной проверке число нужно обязательно.
refusal-not-on-sheet = { $who }: в анкете нет «{ $name }». Добавить как клише или Свойство: /set { $who } добавить { $name } 3. Для предметов есть /give.
refusal-no-character = { $who }: подходящего персонажа нет.
refusal-which-applicant = Кого именно? Ждут решения: { $names }.
refusal-which-party = Отряд разделён: { $names }. Назовите группу или её участников, например /fight { $name }: Орк
refusal-which-setting = В этой игре нет настройки «{ $typed }». Может быть: { $names }?
refusal-one-of = «{ $typed }» не подходит. Варианты: { $words }.
refusal-number-out-of-range = Нужно число от { $low } до { $high }.
refusal-too-long = Слишком длинно. Предел, в знаках: { $limit }.
refusal-secret-words = Эта команда тайно бросает кубы. Чтобы тайно написать, есть /whisper.
refusal-invisible-name = В этом названии нет ни одного видимого знака.
refusal-list-length = Нужен список, от 1 до { $limit } значений.
refusal-notice-too-long = На ответ можно дать не больше { $days } дней.
refusal-cover-grade = Укрытие бывает лёгкое или тяжёлое (или «нет»), например /fight укрытие 1 лёгкое, 2 тяжёлое
refusal-no-modifiers = Бонус к броску назначает мастер. Накачка пишется так: <code>/бросок Викинг накачка 1</code>, а просто кубы — так: <code>/бросок 4d6+2</code>

## Пределы

refusal-too-many-abilities = В анкете может быть не больше { $limit } клише или Свойств.
refusal-too-many-items = Разных предметов может быть не больше { $limit }.
refusal-too-many-fighters = В бою может быть не больше { $limit } участников. Сделайте из толпы группировку.
refusal-too-many-players = В игре может быть не больше { $limit } персонажей и столько же заявок.
refusal-too-many-gms = В игре может быть не больше { $limit } мастеров.
refusal-too-many-npcs = В игре хранится не больше { $limit } персонажей мастера. Освободить место: /npc убрать ИМЯ
refusal-too-many-parties = Отряд делится не больше чем на { $limit } групп.
refusal-too-many-patches = В игре может быть не больше { $limit } патчей.
refusal-too-many-perks = В списке может быть не больше { $limit } трейтов.
refusal-too-often = Это можно запрашивать не больше { $limit } раз в час. Попробуйте позже, а пока есть /status.

## Места за столом

refusal-already-seated = У этого игрока уже есть персонаж: { $who }. Анкету правит мастер через /set.
refusal-name-taken = Имя «{ $name }» уже занято.
refusal-no-application = Такой заявки нет. См. /status.
refusal-no-player = { $who }: игрока нет. Найти нового: /replace.
refusal-no-players = Игроков пока нет. Они подают заявку через /join, а мастер принимает её через /approve.
refusal-not-a-seat = Это только для персонажей игроков.
refusal-approve-first = Пока никто не принят. Ждут: { $names }. Принять всех и начать: /begin все
refusal-not-an-npc = { $who } — персонаж игрока. Это настраивает сам игрок: /orders.
refusal-no-npcs = Сражаться пока не с кем. Создайте врага: { $example }
refusal-spend-shared = У вас самих этого нет. Потратить из общих вещей: <code>/take отряд { $text }</code>
refusal-plan-cannot-forbid = В плане нельзя ничего запретить: когда цель выбудет, я выберу другую. План не записан. Чтобы кого-то не трогать: <code>/указания щадить Орка</code>
refusal-heal-by-counter = Здесь лечение — это правка счётчика: своего — <code>/хп +8</code>, чужого — <code>/хп Анна +8</code>, и мастер подтвердит. После отдыха: <code>/хп все полные</code>
refusal-things-by-line = Здесь вещи — это строки анкеты: <code>/set Анна добавить верёвка</code>, <code>/set Анна убрать верёвка</code>. Чтобы вести счёт: <code>/set Анна добавить зелья 2/2</code>
refusal-one-at-a-time = { $who }: «{ $text }» не меняет ни одного счётчика, поэтому я ничего не сделал. Прочие правки вносятся по одному персонажу.
refusal-no-counter-for-all = Всем сразу я меняю только счётчики, а «{ $text }» — не счётчик. После отдыха: <code>/set все хп полные</code>
refusal-unlisted-roll = В анкете нет «{ $name }». Есть: { $names }. Для всего остального укажите бонус: <code>/roll проницательность +2</code>
refusal-no-such-score = В анкете нет «{ $name }». Есть: { $names }. Для всего остального: <code>/roll { $dice }</code>
refusal-zones-from-zero = Зоны { $zone } нет: зоны считаются от 0 до { $last }.
refusal-sheet-only-shows = /sheet только показывает анкету, так что ничего не изменилось. Правит её мастер через /set: см. <code>/help set</code>
refusal-whose-roll = Чей бросок «{ $name }»? Поставьте впереди имя: { $names }.
refusal-no-such-change = «{ $name }» я не умею. Добавьте новое и уберите старое: <code>/set Анна добавить Моряк 3</code>, <code>/set Анна убрать Викинг</code>. Имя персонажа: <code>/set Анна имя Тэм</code>
refusal-say-needs-a-colon = Не вижу, кто это говорит. Поставьте после имени двоеточие.
refusal-not-later = «{ $text }» — это не позже нынешнего срока. Пойти дальше раньше: /next
refusal-no-named-rolls = В анкете нет ни «{ $name }», ни других бросков. Укажите кубы или бонус: <code>/roll ловкость +2</code>
refusal-score-is-no-bonus = В анкете есть { $score }, но нет бонуса. Укажите его: <code>/roll { $name } +2</code>
refusal-unknown-enemy = Не нахожу «{ $name }». Есть: { $names }. Нового врага сначала создайте: <code>/npc Орк: Громила 3</code>
refusal-npc-copies = Опишите одного такого врага, без числа. Копии появятся в бою: <code>/fight { $name } x{ $count }</code>
refusal-already-gm = { $who } уже ведёт эту игру.
refusal-not-a-gm = { $who } не ведёт эту игру.
refusal-owner-stays = Игре нужен главный мастер. Передать её: /gm передать ИМЯ
refusal-not-muted = { $who } и так может играть.
refusal-not-a-post = Это не пост из этой игры. Отправьте /strike ответом на пост.
refusal-no-points-left = На это не хватает очков.
refusal-last-ability = Персонажу нужно хотя бы одно клише или Свойство.
refusal-perks-off = В этой игре трейты выключены. Мастер включает их так: <code>/патч трейты вкл</code>
refusal-one-perk = Трейт выбирают только раз, а второй выпадает по жребию. Ваши — в анкете: /sheet.
refusal-not-an-advance = «{ $cliche }» начинается с { $dice }. Назовите кубы, которые хотите получить.
refusal-past-the-cap = Расти можно не выше { $most } и только до кубов, принятых в этой игре.
refusal-too-dear = Нужно очков: { $price }, у вас: { $points }. На что хватает: /advance.

## Темп

refusal-not-begun = Игра ещё не началась. Мастер начинает её командой /begin.
refusal-already-begun = Игра уже идёт. См. /status.
refusal-paused = Игра на паузе. Мастер продолжает её командой /resume.
refusal-not-paused = Игра не на паузе. См. /status.
refusal-nobody-awaited = Тут ждать некого. Чей сейчас ход, покажет /status.
refusal-not-awaited = От вас сейчас ничего не ждут. См. /status.
refusal-not-away = Вы и так в игре. См. /status.
refusal-roll-first = Мастер ждёт от вас броска. Сначала /roll.
refusal-nothing-to-excuse = { $who }: за прошлые пропуски штрафа нет, снимать нечего.
refusal-nothing-to-undo = Отменять нечего. См. /log.
refusal-not-split = Отряд не разделён. См. /status.
refusal-two-fights = Сражаются сразу две группы. Сначала закончите один бой: /endfight.
refusal-setting-unchanged = Это правило уже действует. { $setting }. См. /settings.
refusal-hints-off = В этой игре подсказки выключены. Мастер включает их так: <code>/патч подсказки вкл</code>
refusal-no-call = Сейчас от вас не ждут броска.
refusal-nothing-to-call-off = Броска от них и так не ждут.
refusal-earlier-call = Сначала ответьте на предыдущую проверку.
refusal-cannot-roll = «{ $ability }»: сейчас нет кубов для броска.

## Бои

refusal-no-fight = Сейчас боя нет. Его начинает мастер: /fight.
refusal-tide-turned = Исход боя снова неясен, и сдаваться некому. Остановить бой без победителя: /endfight.
refusal-order-is-filed = Ваша заявка уже принята, бот за вас ходить не будет.
refusal-already-fighting = Бой уже идёт. Добавить участника: /fight добавить ИМЯ. Для второго боя разделите отряд: /split.
refusal-two-sides = Для боя нужны хотя бы две стороны.
refusal-different-parties = Они в разных группах. Соберите их вместе: /merge или /split.
refusal-cast-twice = { $who } уже участвует.
refusal-unfit-to-fight = { $who } не может сражаться: раны лечит /heal, а растраченные кубы возвращает /rest.
refusal-nothing-fits = { $who }: ничего подходящего нет. В Risus можно дать всем свободные кубы: допишите «; свободные» к /fight или «ничего» вместо клише в /contest.
refusal-fight-halted = Бой ждёт решения мастера: /resume или /endfight.
refusal-not-fighting = { $who } сейчас не сражается. См. /status.
refusal-not-in-a-fight = Во время боя так нельзя. Закончить бой может мастер: /endfight.
refusal-nobody-to-move = Вам не за кого ходить. Взять врага под управление: /takeover ИМЯ
refusal-not-your-turn = Сейчас не ваш ход, очередь: { $names }. Пока можно оставить /plan.
refusal-round-not-open = Следующий раунд ещё не открыт. Его открывает мастер: /next.
refusal-turn-is-over = Ход закончится раньше, чем всё это будет сделано.
refusal-no-such-move = Такого хода сейчас нет. Можно: { $moves }
refusal-cannot-hit = Такой атаки сейчас нет: до врага не достать или ваши кубы мельче его кубов. Можно: { $moves }
refusal-no-plans = Здесь заявки делаются одновременно, и планов нет. См. /orders.
refusal-not-an-enemy = Такого врага на ногах нет. Есть: { $names }.
refusal-cliche-unfit = «{ $cliche }» здесь не подходит. Подходят: { $names }.

## Предметы

refusal-no-charges = У предмета «{ $item }» кончились заряды.
refusal-nothing-to-use = Предмет «{ $item }» я разыграть не могу. Скажите мастеру, что вы с ним делаете: итог определит он.
refusal-nothing-usable = Вам нечего применить. См. /sheet.
refusal-nothing-to-equip = Взять нечего. Новые вещи выдаёт мастер: /дать.
refusal-nothing-carried = Таких вещей пока не записано. Новые выдаёт мастер: /дать.
refusal-cannot-equip = «{ $item }» — не оружие, не доспех и не щит.
refusal-not-enough = { $item }: есть только { $count }.
refusal-to-oneself = Это и так у вас.
refusal-cursed = На предмете «{ $item }» проклятие: избавить от него может только мастер.
refusal-no-gm = У игры сейчас нет мастера, и прочесть это некому. Что происходит: /status.
refusal-whispered-picture = Картинку шёпотом не передать. Отправьте /whisper с одним текстом.
refusal-unknown-word = Не понял, о ком или о чём речь. Начните с одного из: { $names }. Подробнее: /help.
refusal-which-counter = Ваши счётчики: { $names }. Изменить: <code>/set ХП -4</code>. Дописать строку: <code>/set добавить верёвка</code>.
refusal-routine-condition = Не понял строку «{ $text }». Нужны условие, двоеточие и действие: <code>если ХП &lt; 5: отступает</code> или <code>в бою: атакует [[1d20+5]]</code>. Условие бывает про один счётчик или про бой.
refusal-routine-unreachable = У строки «{ $text }» нет условия, так что до следующих дело не дойдёт. Поставьте её последней или добавьте условие: <code>в бою:</code>
refusal-move-by-post = В этой игре ход — это пост. Опишите его, а кубы поставьте в двойные скобки: <code>Бью орка [[1d20+5]]</code>
refusal-gms-sheet = Эту анкету видит только мастер. Что известно о бое: /status.
refusal-spare-words = У команды /{ $command } нет продолжения, и я не понял, что меняет «{ $text }». Отправьте её одну, а пост напишите с новой строки.
refusal-left-over = Не понял, к чему здесь «{ $text }», поэтому ничего не сделал.
refusal-too-many-commands = В одном сообщении может быть не больше { $limit } команд.
refusal-too-many-calls = Открытых проверок уже { $limit }. Сначала пусть их бросят: /automove.
refusal-other-gms = У игры есть другой мастер, и она продолжится без вас. Остановить её всё равно: <code>/пауза до 12.01</code>
refusal-roll-with-the-move = В бою кубы бросаются вместе с ходом. Выберите ход под моим последним сообщением или напишите <code>/атака { $ability }</code>
refusal-no-guarding = Хода «только защищаться» в этих правилах нет. Можно занять укрытие (/cover) или отдать кубы союзнику (/support).
refusal-no-helping = Такого хода в этих правилах нет. Чтобы помочь союзнику, бейте его врага: /attack. Чтобы никого не бить, защищайтесь: /defend.
refusal-how-many = { $item }: у вас { $count }. Напишите, сколько именно.
refusal-which-dice = Уточните, что теряет кубы: { $names }.
refusal-no-dice = { $who }: для боя нужны кубы. Добавить: <code>/set { $who } добавить Драчун 3</code>
refusal-not-a-deputy = { $who }: ходить за персонажа может мастер или тот, кого назвал игрок командой <code>/за меня ИМЯ</code>
refusal-not-your-note = «{ $title }» — чужая заметка. Дайте своей другое название или попросите мастера. См. /notes.
refusal-too-many-notes = В игре хранится не больше { $limit } заметок. Освободить место: /note убрать НАЗВАНИЕ
refusal-too-many-conditions = У персонажа может быть не больше { $limit } состояний.
refusal-note-is-full = В заметке «{ $title }» нет места: в ней помещается { $limit } знаков и одна картинка. Дайте новой другое название. См. /notes.
refusal-bonus-in-dice = Ничего не изменилось: бонус и штраф — это число, а не кубы. Напишите <code>-2</code> или <code>+3</code>. Один куб — это примерно 3.
