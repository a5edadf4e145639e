## Words

words-rw =
    .title = RW
    .sheet = Вера: Охотник 4, Разведчик 3, Медик 3
    .npc = Рейдер: Бандит 3
    .enemy = Рейдер
    .ability = Свойство
    .abilities = Свойства
    .new-ability = Водитель 1
    .budget = кубов
    .wasting = к Здоровью со следующего боя
    .flee-at = при Здоровье { $flee }
    .rest = Свойства восстановлены, кроме кубов, отнятых Ранами. Раны мастер лечит отдельно: /heal
    .healing =
        { $dice ->
            [0] все Раны залечены
           *[other] залечено Ран — { $dice }
        }
    .items = В RW предметы не дают Свойств и не привязаны к ним. Бывают тип, бонусы, урон и броня: <code>Винтовка тип 3, +1 на 3, урон 2</code>

## Events

breach-trait-dice =
    ⚠️ { $spent } { $spent ->
        [one] куб
        [few] куба
       *[many] кубов
    } из { $most }.
breach-health = ⚠️ Здоровье { $health } вместо обычного { $usual }.
rw-enter =
    <b>{ $who }</b> ({ $trait }) вступает в бой: <code>{ $hand }</code>{ $armoured ->
        [0] { "" }
       *[other] { " " }🛡{ $defence }
    }
rw-attack = <b>{ $who }</b> ⚔ { $target }: { $die } снимает { $take }.
    .brief = <b>{ $who }</b> → { $target }: { $die } снимает { $take }
rw-support = <b>{ $who }</b> даёт Поддержку → { $target }: куб { $die }, после переброса { $new }.
    .brief = <b>{ $who }</b> 🤝 { $target }: отдаёт { $die }, выпадает { $new }
rw-reroll = <b>{ $who }</b>, Смена позиции: отдаёт { $sacrifice }, перебрасывает { $die } в { $new }.
    .brief = <b>{ $who }</b> сбрасывает { $sacrifice }, меняет { $die } на { $new }
rw-give-up = <b>{ $who }</b>, Смена позиции: отдаёт последний куб, { $die }.
    .brief = <b>{ $who }</b> сбрасывает последний куб
rw-switch =
    <b>{ $who }</b>, Смена Свойства на «{ $trait }»{ $paid ->
        [1] { " " }ценой куба
       *[0] { "" }
    }: <code>{ $hand }</code>
    .brief = <b>{ $who }</b> берёт Свойство { $trait }: <code>{ $hand }</code>
rw-flee =
    <b>{ $who }</b> ({ $trait }), Бегство: { $pool } = <b>{ $total }</b> против { $target }. { $away ->
        [1] Уходит! 💨
       *[0] Не выходит.
    }
    .brief =
        <b>{ $who }</b> бежит: { $total } против { $target } · { $away ->
            [1] 💨 уходит
           *[0] не выходит
        }
rw-move = <b>{ $who }</b> переходит в зону { $zone }.
rw-cover = <b>{ $who }</b> занимает укрытие 🛡, выпадает { $faces }
rw-use = <b>{ $who }</b> применяет предмет «{ $item }» → { $target }: Здоровье { $health }.
rw-wounded =
    🩸 { $who } остаётся без кубов и получает { $wounds ->
        [1] Рану
        [one] { $wounds } Рану
        [few] { $wounds } Раны
       *[many] { $wounds } Ран
    }. Здоровье { $health }.
    .brief = 🩸 { $who } ❤{ $health }
rw-shielded = 🛡 { $who } остаётся без кубов, но Защита держит: Раны нет, Свойство «{ $trait }» теряет куб.
    .brief = 🛡 { $who }: без Раны
rw-new-hand = { $who } ({ $trait }), новая рука: <code>{ $hand }</code>
rw-tie = Равная инициатива ({ $total }), { $who } перебрасывает: <code>{ $hand }</code>
    .brief = { $who } <code>{ $hand }</code>
own-last-die = куб был последним: { $outcome }
out-of-dice = (кубы кончились во всех Свойствах)
tie-line = 🎲 Спор за ход, суммы равны. Новые руки: { $hands }
wounds-healed = { $who } лечится. Осталось Ран: { $left }.

## Help

rw-command-join =
    .example = /join Вера: Охотник 4, Разведчик 3, Медик 3
rw-command-attack =
    .example = /attack Рейдер 5: 2 3
    .more = Цель, ваш куб, потом кубы, которые он снимает; <code>з3</code> — куб Защиты.
rw-command-flee =
    .example = /flee Разведчик
rw-command-use =
    .example = /use Аптечка Анна
rw-command-equip =
    .example = /equip Пистолет
rw-command-advance =
    .example = /advance Охотник 5
rw-command-give =
    .example = /give Анна Винтовка тип 3, урон 2
rw-command-npc =
    .example = /npc Рейдер: Бандит 3
rw-command-fight =
    .example = /fight Анна, Борис против Рейдер x2; зоны 3; укрытие 1 лёгкое
    .more = После имени: <code>зона 2</code>. После точки с запятой: <code>зоны 3</code>, <code>укрытие 1 тяжёлое</code>, <code>бегство 12</code>. Зоны считаются с нуля, и отряд начинает в нулевой.
rw-command-takeover =
    .example = /takeover Рейдер
rw-command-odds =
    .example = /odds Рейдер x3
rw-command-check =
    .example = /check Анна Разведчик 10
rw-command-contest =
    .example = /contest Анна Разведчик против Рейдер
rw-command-set =
    .example = /set Анна раны 1

## Reading

refusal-item-ammunition = В RW у оружия и брони нет зарядов. Запишите боеприпасы отдельно: <code>Пистолет</code> и <code>12 патронов</code>
refusal-item-reach = Оружие типа { $type } не бьёт на дистанцию { $distance }. Ближний бой — 0, тип 1 — 0–1, тип 2 — 0–2, тип 3 — 1–3: <code>Винтовка тип 3, +1 на 3</code>
refusal-item-range = «{ $text }» не подходит. Дистанцию задаёт тип оружия: ближний бой — 0, тип 1 — 0–1, тип 2 — 0–2, тип 3 — 1–3: <code>Граната тип 2, урон 2</code>

## Reasons

why-cornered = любой другой ход стал бы последним.
why-opens-with =
    { $size ->
        [more] кубов больше, чем даёт «{ $rival }».
        [same] «{ $rival }» не сильнее: кубов столько же.
       *[fewer] «{ $rival }» пригодится для Смены Свойства.
    }
why-wins = этот удар заканчивает бой.
why-knockout = этот удар выводит из боя.
why-wound = этот удар наносит Рану.
why-empties = этот удар отнимает куб Свойства.
why-disarms = иначе { $ward } рискует потерять всю руку.
why-initiative = так следующий ход получает { $ally }.
why-more-taken =
    один удар снимает сразу { $count } { $count ->
        [one] куб
        [few] куба
       *[many] кубов
    }.
why-last-die = у врага остаётся один куб.
why-fresh-hand = { $enemy } от Раны не выбудет, зато бросит новую руку: кубов станет { $count } вместо { $hand }.
why-frailer = у этого врага меньше Здоровья.
why-higher-taken = можно снять { $pips }, а не { $fewer }.
why-stronger-hand = у этого врага рука сильнее, { $total } против { $fewer }.
why-cannot-hit =
    { $reach ->
        [0] { $enemy } вне досягаемости.
       *[1] { $enemy } не по зубам: кубы слишком крупные.
    }
why-thrifty = хватает куба { $die }, а { $kept } остаётся в руке.
why-biggest = больше одним ударом не снять.
why-no-blow =
    { $reach ->
        [0] отсюда никого не достать.
       *[other] для Атаки кубы слишком мелкие.
    }
why-switch-in-time =
    потратить последний куб — значит { $shielded ->
        [1] ослабить Свойство
       *[0] получить Рану
    }.
why-switch-away = прежнюю руку { $enemy } снимает одним ударом.
why-more-dice = вместо Атаки — новая рука, и кубов в ней { $count }, а не { $hand }.
why-rescues = иначе { $enemy } снимет союзнику всю руку одним ударом.
why-next-up = дальше ходит { $ally }, и куб нужнее там.
why-closes = отсюда никого не достать.
why-opens = лучше отойти туда, куда враг не достаёт, чем меняться ударами.
why-better-shot = оттуда { $enemy } — более лёгкая цель.
why-to-cover = в зоне { $zone } есть укрытие.
why-shelter = { $enemy } сюда достаёт, а укрытие спасает от Ран.
why-holds-on = любой другой ход отнял бы последний куб.
why-weapon = от прежнего оружия на этой дистанции меньше толку.
why-heals = лечение важнее Атаки: { $target } держится на Здоровье { $health }.

## Refusals

refusal-name-or-die = «{ $name }» — это имя или имя и куб? Поставьте после своего куба двоеточие.
refusal-not-faces = Кубы называют по выпавшим граням, от 1 до 6; всего не больше { $most }.
refusal-trait-size = { $trait }: в Свойстве от 1 до { $dice } кубов.
refusal-traits-are-d6 = { $trait }: в Свойствах бывают только обычные d6.
refusal-not-an-ally =
    Такого союзника на ногах нет.{ $known ->
        [0] { "" }
       *[other] { " " }Есть: { $names }.
    }
refusal-enter-first = Сначала выберите Свойство, с которым вступаете в бой: { $names }. Команда: /enter.
refusal-already-entered = Вы уже в бою. Сменить Свойство: /switch.
refusal-no-such-die = { $who }: куба { $die } для этого нет. В руке остаётся: { $hand }.
refusal-no-such-defence = { $who }: куба Защиты { $die } нет. Защита: { $hand }.
refusal-take-something = Назовите кубы, которые снимаете. { $target }: { $hand }.
refusal-die-too-low =
    Сила вашего куба — { $power }, а { $rule ->
        [each] старший из названных —
       *[sum] сумма названных —
    } { $needed }.
refusal-out-of-range = { $target } на дистанции { $distance }, и тем, что в руках, не достать. Помогут /move или /equip.
refusal-received-die = Куб { $die } получен как Поддержка, передать его дальше нельзя.
refusal-not-in-hand = «{ $item }» сейчас не в руках. Достать — это целый ход: <code>/equip { $item }</code>
refusal-reroll-which = Назовите и куб для переброса: { $hand }.
refusal-trait-active = Свойство «{ $trait }» и так активно.
refusal-trait-spent = В Свойстве «{ $trait }» не останется кубов.
refusal-flee-hopeless = «{ $trait }» даёт самое большее { $most }, а для Бегства нужно { $target }.
refusal-no-such-zone =
    { $most ->
        [0] В этом бою только зона 0.
       *[other] В этом бою зоны от 0 до { $most }.
    }
refusal-one-zone = Вы в зоне { $zone } и можете перейти только в соседнюю.
refusal-no-cover = В зоне { $zone } нет укрытия.
refusal-cover-used = Укрытие в зоне { $zone } вы в этом бою уже занимали.
refusal-not-needed = «{ $item }» отсюда ни до кого не достаёт или бьёт не лучше того, что в руках. По правилам оружие меняют, только когда оно нужно. Другие ходы: /status
refusal-not-within-reach = В вашей зоне нет предмета «{ $item }».
refusal-nobody-to-heal = Рядом нет никого с Ранами.

## Views

system-rw = RW: тактический размен кубов
suggestions-rw = Охотник, Разведчик, Медик, Солдат, Механик, Драчун, Болтун, Водитель
rules-rw =
    <b>RW, размен кубов</b>
    Персонаж — это несколько Свойств, в каждом свои d6. В бою вы бросаете одно из них, и эти кубы — ваша рука. Ходит тот, у кого сумма руки больше, но не дважды подряд.
    Атака: потратьте куб и снимите кубы врага{ $attack ->
        [each] , каждый из которых не больше вашего
       *[sum] , которые в сумме не больше вашего
    }. Ещё есть Поддержка, Смена Свойства, Смена позиции (отдать один куб, чтобы перебросить другой), переход в другую зону, укрытие и Бегство. Ход можно описать в посте или выбрать кнопками.
    Пустая рука стоит Раны (если не осталось кубов Защиты) и бросается заново на куб меньше. Кончилось Здоровье или кубы во всех Свойствах — персонаж выбывает.
    Тип оружия — это его дистанция в зонах: тип 1 достаёт на 0–1, тип 2 на 0–2, тип 3 на 1–3. Урон 2 — две Раны разом. Лёгкое укрытие даёт один куб Защиты, тяжёлое — два, пока вы не уйдёте из зоны.
    При равных суммах спорят за ход: перебрасывают руки. 🛡3 — куб Защиты, 6⁺ — куб от союзника, ❤ — Здоровье.
terms-flee = Для Бегства нужно { $target }.
zone-heading =
    <i>Зона { $zone }{ $cover ->
        [0] { "" }
        [1] , лёгкое укрытие
       *[other] , тяжёлое укрытие
    }</i>
zone-ground = На земле: { $items }
fighter-entering = выбирает Свойство
fighter-reach =
    ↳ { $weapon } ({ $reach }) { $count ->
        [0] никого не достаёт
       *[other] достаёт: { $targets }
    }
bare-hands = Кулак
fighter-too-near = только врукопашную: { $targets }
mover-hand =
    { $dice } ❤{ $health }{ $zones ->
        [1] { "" }
       *[other] , зона { $zone }
    }
mover-reach = 🎯 { $enemies }
mover-alone = Никого не достать: { $enemy } в зоне { $zone }.
mover-too-low = Атаковать нечем: любой их куб крупнее любого вашего.
rw-too-far = ⚠️ Прямо сейчас такой атаки нет: ваше оружие до цели не достаёт.
rw-dice-too-low = ⚠️ Прямо сейчас такой атаки нет: любой куб цели крупнее любого вашего.
mover-last-die = ⚠️ потратите последний куб — получите Рану
mover-at-the-end = ⚠️ потратите последний куб — выбудете
rw-last-die = ⚠️ У вас последний куб. Потратите его — получите Рану, если не выручит Защита.
rw-could-draw = Достать другое ({ $spare }) — целый ход: /equip
rw-attacks-with = Оружие: { $weapon }.
item-rw =
    { $kind ->
        [weapon] { $type ->
                [1] тип 1, дистанция 0–1
                [2] тип 2, дистанция 0–2
                [3] тип 3, дистанция 1–3
               *[0] ближний бой
            }{ $dice ->
                [0] { "" }
               *[other] , { $bonus }
            }
       *[other] броня, кубов Защиты: { $dice }
    }
move-rw-enter = вступить: { $trait }
    .short = { $trait }
move-rw-attack = Атака → { $target }, { $die } снимает { $taken }
    .short = { $die } ✕ { $taken }
move-rw-support = Поддержка → { $target }, куб { $die }
    .short = отдать { $die }
move-rw-reroll =
    отдать { $sacrifice }{ $die ->
        [0] { "" }
       *[other] , перебросить { $die }
    }
move-rw-switch = Смена Свойства: { $trait }
    .short = { $trait }
move-rw-flee = Бегство: { $trait }
    .short = { $trait }
move-rw-move = в зону { $zone }
move-rw-cover = занять укрытие
move-rw-equip = взять: { $item }
move-rw-pick_up = подобрать: { $item }
move-rw-use = { $item } → { $target }
hint-rw-enter = Выберите Свойство: его кубы станут вашей рукой.
hint-rw-attack = «5 ✕ 2 3» — тратите свою 5 и снимаете чужие 2 и 3. Если потратите последний, получите Рану.
hint-rw-support = Куб перебрасывается и достаётся союзнику, а ваш ход продолжается.
hint-rw-reroll = Отдайте один куб, чтобы перебросить другой. Если отдадите последний, получите Рану.
hint-rw-switch = Вы сбрасываете руку и бросаете это Свойство. Уже использованное теряет куб.
rw-enemies-unarmed = Враги без оружия и бьют только врукопашную. Мастер может выдать его: /дать
rw-health-stays = Здоровье, которое отнял штраф, вернётся со следующего боя.
rw-nobody-armed = Оружия ни у кого нет, а кулаки достают только в своей зоне. Мастер может выдать: <code>/дать Анна винтовка</code>
