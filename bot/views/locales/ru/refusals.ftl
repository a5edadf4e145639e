### Почему запрос ничего не меняет. Если в сообщении нет команды, к нему добавляется пример.

## Права и места

no-no-game =
    { $private ->
        [1] Вы пока не участвуете в играх. Добавьте меня в группу и отправьте там /newgame.
       *[0] Здесь нет игры. Начните новую командой /newgame или перенесите свою: /here.
    }
no-not-gm = Это может только мастер. Что можете вы: /help.
no-not-owner = Это может только главный мастер игры. Что можете вы: /help.
no-not-player = Для этого нужен персонаж в этой игре. Вступить: /join.
no-not-member = Это только для игроков и мастера этой игры. Вступить: /join.
no-still-applying = Ваша анкета ждёт решения мастера. См. /status.
no-not-allowed = Начинать игры с этим ботом можно не всем. Сообщите владельцу бота свой id: { $user }
no-not-for-you = Это не для ваших глаз.
no-foreign-button = Это чужая кнопка.
no-stale = Кнопка устарела: игра ушла вперёд. Что сейчас: /status.
no-muted = Мастер временно лишает вас голоса. Следить за игрой можно: /status.
no-groups-only = Игра идёт в группе. Добавьте меня в неё и отправьте там /newgame.
no-game-running = Здесь уже идёт игра. Завершите её командой /endgame или выберите другую тему.
no-game-ended = Эта игра окончена. Её книга: /export. Новая игра: /newgame.
no-end-first = Стереть можно только оконченную игру. Сначала /endgame.
no-talk-elsewhere = Здесь идёт игра. Отправьте /talk в той теме, где будет болталка.
no-damaged = Сохранение этой игры не читается. Попросите владельца бота запустить <code>understudy doctor</code>.
no-crashed = У меня что-то сломалось, в игре ничего не изменилось. Подробности — в журнале у владельца бота.
no-not-in-this-system = В правилах этой игры такого нет. См. /rules.

## Разбор команд

no-unknown-command =
    Не знаю команды «{ $name }». { $known ->
        [0] Список: /help.
       *[other] Может быть, { $close }?
    }
no-unknown-name =
    Не нахожу «{ $name }».{ $known ->
        [0] { "" }
       *[other] { " " }Есть: { $names }.
    }
no-ambiguous-name = Под «{ $name }» подходят: { $names }. Уточните.
no-unknown-username = Я ещё не видел сообщений от { $name }. Отправьте команду ответом на сообщение этого человека.
no-name-a-person = Кого? Ответьте на сообщение человека, упомяните его или назовите его персонажа.
no-no-character = { $who }: подходящего персонажа нет.
no-which-applicant = Кого именно? Ждут решения: { $names }.
no-which-party = Отряд разделён: { $names }. Назовите группу или её участников, например /fight { $name }: Орк
no-which-setting = В этой игре нет настройки «{ $typed }». Может быть: { $names }?
no-name-or-die = «{ $name }» — это имя или имя и куб? Поставьте после своего куба двоеточие.
no-one-of = «{ $typed }» не подходит. Варианты: { $words }.
no-number-out-of-range = Нужно число от { $low } до { $high }.
no-too-long = Слишком длинно. Предел, в знаках: { $limit }.
no-list-length = Нужен список, от 1 до { $limit } значений.
no-notice-too-long = На ответ можно дать не больше { $days } дней.
no-not-faces = Кубы называют по выпавшим граням, от 1 до 6; всего не больше { $most }.
no-cover-grade = Укрытие бывает лёгкое или тяжёлое (или «нет»), например /fight укрытие 1 лёгкое, 2 тяжёлое
no-no-modifiers = Клише и Свойства бросаются как есть. Для броска с бонусом назовите кубы: /roll 4d6+2

## Пределы

no-too-many-abilities = В анкете может быть не больше { $limit } клише или Свойств.
no-too-many-items = Разных предметов может быть не больше { $limit }.
no-too-many-fighters = В бою может быть не больше { $limit } участников. Сделайте из толпы группировку.
no-too-many-players = В игре может быть не больше { $limit } персонажей и столько же заявок.
no-too-many-gms = В игре может быть не больше { $limit } мастеров.
no-too-many-npcs = В игре хранится не больше { $limit } персонажей мастера. Освободить место: /npc убрать ИМЯ
no-too-many-parties = Отряд делится не больше чем на { $limit } групп.
no-too-many-patches = В игре может быть не больше { $limit } патчей.
no-too-many-perks = В списке может быть не больше { $limit } трейтов.
no-cliche-size = { $cliche }: в клише от 1 до { $dice } кубов, а у куба от 2 до { $sides } граней.
no-trait-size = { $trait }: в Свойстве от 1 до { $dice } кубов.
no-traits-are-d6 = { $trait }: в Свойствах бывают только обычные d6.

## Места за столом

no-already-seated = У этого игрока уже есть персонаж: { $who }. См. /sheet.
no-name-taken = Имя «{ $name }» уже занято.
no-no-application = Такой заявки нет. См. /status.
no-no-player = { $who }: игрока нет. Найти нового: /replace.
no-no-players = Игроков пока нет. Они подают заявку через /join, а мастер принимает её через /approve.
no-not-a-seat = Это только для персонажей игроков.
no-not-an-npc = { $who } — персонаж игрока. Это настраивает сам игрок: /orders.
no-no-npcs = Сражаться пока не с кем. Создайте врага: /npc Орк: Громила 3
no-already-gm = { $who } уже ведёт эту игру.
no-not-a-gm = { $who } не ведёт эту игру.
no-owner-stays = Игре нужен главный мастер. Передать её: /gm передать ИМЯ
no-not-muted = { $who } и так может играть.
no-not-a-post = Это не пост из этой игры. Отправьте /strike ответом на пост.
no-no-points-left = На это не хватает очков.
no-last-ability = Персонажу нужно хотя бы одно клише или Свойство.
no-perks-off = В этой игре трейты выключены. Мастер включает их так: /patch perks вкл
no-one-perk = Трейт выбирают один и только раз; второй выпадает по жребию.
no-not-an-advance = «{ $cliche }» начинается с { $dice }. Назовите кубы, которые хотите получить.
no-past-the-cap = Расти можно не выше { $most } и только до кубов, принятых в этой игре.
no-too-dear = Нужно очков: { $price }, у вас: { $points }. На что хватает: /advance.

## Темп

no-not-begun = Игра ещё не началась. Мастер начинает её командой /begin.
no-already-begun = Игра уже идёт. См. /status.
no-paused = Игра на паузе. Мастер продолжает её командой /resume.
no-not-paused = Игра не на паузе. См. /status.
no-nobody-awaited = Сейчас таких не ждём. См. /status.
no-not-awaited = От вас сейчас ничего не ждут. См. /status.
no-not-away = Вы и так в игре. См. /status.
no-roll-first = Мастер ждёт от вас броска. Сначала /roll.
no-nothing-to-excuse = { $who }: пропусков нет.
no-nothing-to-undo = Отменять нечего. См. /log.
no-not-split = Отряд не разделён. См. /status.
no-two-fights = Сражаются сразу две группы. Сначала закончите один бой: /endfight.
no-setting-unchanged = <code>{ $setting }</code> и так <code>{ $value }</code>. См. /settings.
no-hints-off = В этой игре подсказки выключены. Мастер включает их так: /patch hints вкл
no-no-call = Сейчас от вас не ждут броска.
no-earlier-call = Сначала ответьте на предыдущую проверку.
no-cannot-roll = «{ $ability }»: сейчас нет кубов для броска.

## Бои

no-no-fight = Сейчас боя нет. Его начинает мастер: /fight.
no-already-fighting = Бой уже идёт. Добавить участника: /fight добавить ИМЯ. Для второго боя разделите отряд: /split.
no-two-sides = Для боя нужны хотя бы две стороны.
no-different-parties = Они в разных группах. Соберите их вместе: /merge или /split.
no-cast-twice = { $who } уже участвует.
no-unfit-to-fight = { $who } не может сражаться: сначала нужен /rest или /heal.
no-nothing-fits = { $who }: ничего подходящего нет. В Risus можно дать всем свободные кубы: допишите «; свободные» к /fight или «ничего» вместо клише в /contest.
no-fight-halted = Бой ждёт решения мастера: /resume или /endfight.
no-not-fighting = { $who } сейчас не сражается. См. /status.
no-not-in-a-fight = Во время боя так нельзя.
no-nobody-to-move = Вам не за кого ходить. Взять врага под управление: /takeover ИМЯ
no-not-your-turn = Сейчас не ваш ход, очередь: { $names }. Пока можно оставить /plan.
no-round-not-open = Следующий раунд ещё не открыт. Его открывает мастер: /next.
no-turn-is-over = Ход закончится раньше, чем всё это будет сделано.
no-no-such-move = Такого хода сейчас нет. Можно: { $moves }
no-no-plans = Здесь заявки делаются одновременно, и планов нет. См. /orders.
no-not-an-enemy = Такого врага на ногах нет. Есть: { $names }.
no-not-an-ally =
    Такого союзника на ногах нет.{ $known ->
        [0] { "" }
       *[other] { " " }Есть: { $names }.
    }
no-target-gone = Этой цели уже нет в бою.
no-cliche-unfit = «{ $cliche }» здесь не подходит. Подходят: { $names }.
no-pump-too-high = «{ $cliche }»: накачка не больше { $most }, один куб должен остаться.
no-enter-first = Сначала выберите Свойство, с которым вступаете в бой: { $names }. Команда: /enter.
no-already-entered = Вы уже в бою. Сменить Свойство: /switch.
no-no-such-die = { $who }: куба { $die } для этого нет. В руке остаётся: { $hand }.
no-no-such-defence = { $who }: куба Защиты { $die } нет. Защита: { $hand }.
no-take-something = Назовите кубы, которые снимаете. { $target }: { $hand }.
no-die-too-low =
    Сила вашего куба — { $power }, а { $rule ->
        [each] старший из названных —
       *[sum] сумма названных —
    } { $needed }.
no-out-of-range = { $target } на дистанции { $distance }, и тем, что в руках, не достать. Помогут /move или /equip.
no-received-die = Куб { $die } получен как Поддержка, передать его дальше нельзя.
no-reroll-which = Назовите и куб для переброса: { $hand }.
no-trait-active = Свойство «{ $trait }» и так активно.
no-trait-spent = В Свойстве «{ $trait }» не останется кубов.
no-flee-hopeless = «{ $trait }» даёт самое большее { $most }, а для Бегства нужно { $target }.
no-no-such-zone =
    { $most ->
        [0] В этом бою только зона 0.
       *[other] В этом бою зоны от 0 до { $most }.
    }
no-one-zone = Вы в зоне { $zone } и можете перейти только в соседнюю.
no-no-cover = В зоне { $zone } нет укрытия.
no-cover-used = Укрытие в зоне { $zone } вы в этом бою уже занимали.

## Предметы

no-not-needed = Предмет «{ $item }» сейчас ничем не лучше того, что в руках, а пропускать ход обменом нельзя.
no-not-within-reach = В вашей зоне нет предмета «{ $item }».
no-no-charges = У предмета «{ $item }» кончились заряды.
no-no-magic-cliche = Для предмета «{ $item }» нужно клише мага или учёного. Мастер отмечает его так: /set { $who } магия КЛИШЕ
no-nothing-to-use = Здесь бот не может разыграть предмет «{ $item }». Опишите действие в посте.
no-nothing-usable = Вам нечего применить. См. /sheet.
no-nothing-to-equip = Взять нечего. См. /sheet.
no-cannot-equip = «{ $item }» — не оружие, не доспех и не щит.
no-nobody-to-heal = Рядом нет никого с Ранами.
no-not-enough = { $item }: есть только { $count }.
no-to-oneself = Это и так у вас.
no-cursed = На предмете «{ $item }» проклятие: избавить от него может только мастер.
