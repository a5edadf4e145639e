## Words

words-risus =
    .title = Risus
    .sheet = Грольфнар: Викинг 4, Игрок 3, Поэт 2
    .npc = Орк: Громила 3d8
    .ability = клише
    .abilities = клише
    .new-ability = Моряк 3
    .signs = , d8 — их размер, ×2 — двойная накачка для магии.
    .flee-at = когда в лучшем клише останется { $flee }
    .rest =
        { $dice ->
            [0] Все потерянные кубы вернулись.
           *[other] Каждому возвращается кубов: { $dice }.
        }
    .healing =
        { $dice ->
            [0] все кубы вернулись
           *[other] возвращено кубов — { $dice }
        }
    .items = В Risus нет типов оружия, дистанций и урона. У предмета есть бонус: <code>Меч +2 для Воина</code>

## Events

breach-sides = ⚠️ { $cliche }: d{ $sides } не разрешён, только { $allowed }.
breach-points =
    ⚠️ { $spent } { $spent ->
        [one] очко
        [few] очка
       *[many] очков
    } из { $most }{ $hook ->
        [0] { " " }без зацепки (слабости героя; она даёт ещё очки)
       *[1] { "" }
    }. Куб d6 стоит 6. Мастер может принять и так.
risus-attack =
    <b>{ $who }</b> ({ $cliche }{ $pump ->
        [0] { "" }
       *[other] , накачка { $pump }
    }) ⚔ { $target }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ критический успех
        [failure] { " " }💀 критический провал
       *[none] { "" }
    }
    .brief =
        { $who } { $mutual ->
            [1] ⇄
           *[0] →
        } { $target }{ $plain ->
            [1] { "" }
           *[0] { " " }· { $how }
        }{ $pumped ->
            [1] { " " }/ { $answer }
           *[0] { "" }
        } · { $score }
risus-flee =
    <b>{ $who }</b> ({ $cliche }{ $pump ->
        [0] { "" }
       *[other] , накачка { $pump }
    }) пытается сбежать: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ критический успех
        [failure] { " " }💀 критический провал
       *[none] { "" }
    }
    .brief = { $who } бежит · { $how } · { $score }
risus-defend =
    <b>{ $who }</b> ({ $cliche }) защищается и достаёт предмет «{ $item }»: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ критический успех
        [failure] { " " }💀 критический провал
       *[none] { "" }
    }
    .brief = { $who } достаёт «{ $item }» · { $how } · { $score }
risus-stand =
    <b>{ $who }</b> ({ $cliche }) только защищается: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ критический успех
        [failure] { " " }💀 критический провал
       *[none] { "" }
    }
    .brief = { $who } защищается · { $how } · { $score }
risus-clash =
    { $higher } { $result ->
        [tie] = { $lower }: ничья.
        [harmless] &gt; { $lower }: атака отбита.
        [critical] &gt; { $lower }: сильнее на { $margin }, критическое попадание!
       *[hit] &gt; { $lower }: сильнее на { $margin }.
    }
risus-drops =
    ↘ { $who }: { $lost ->
        [0] после накачки{ " " }
       *[other] { "" }
    }{ $cliche } — теперь { $dice }.
    .brief = { $who } ↘ { $dice }
    .several = (попаданий: { $hits })
    .emptied = («{ $cliche }» на нуле)
    .named = { $who } ↘ { $cliche } { $dice }
use-too-late = <b>{ $who }</b> не успевает применить предмет «{ $item }», он не потрачен.
cliche-granted = { $who } получает на один бой клише «{ $cliche }» { $dice }.

## Help

risus-command-join =
    .example = /join Грольфнар: Викинг 4, Игрок 3, Поэт 2
risus-command-attack =
    .example = /attack Орк Викинг +1
    .more = Цель, клише, накачка.
risus-command-flee =
    .example = /flee Игрок +1
risus-command-defend =
    .example = /defend Викинг
risus-command-use =
    .example = /use Зелье Анна
risus-command-equip =
    .example = /equip Щит
risus-command-advance =
    .example = /advance Викинг 5d6
risus-command-give =
    .example = /give Анна Меч +2
    .more = Магия работает на зарядах: <code>/дать Анне жезл молнии 5/5</code>
risus-command-npc =
    .example = /npc Орк: Громила 3d8
risus-command-fight =
    .example = /fight Анна, Борис против Орк x2
    .more = После имени: <code>выгодное положение</code>. После точки с запятой: <code>клише Викинг, Маг</code> — какие подходят, <code>свободные</code> — свободные кубы, <code>суд</code> или <code>гонка</code> — если это не драка.
risus-command-takeover =
    .example = /takeover Орк
risus-command-odds =
    .example = /odds Орк x3
risus-command-check =
    .example = /check Анна Викинг 15
risus-command-contest =
    .example = /contest Анна Викинг против Орк
risus-command-set =
    .example = /set Анна Викинг 3d8

## Reasons

risus-pump-leaves-one = ⚠️ После накачки в клише останется один куб: пропустите удар — выбудете.
risus-last-die = ⚠️ В этом клише один куб: пропустите удар — выбудете.
risus-two-dice = ⚠️ В клише остаётся два куба. Если ваш бросок перебьют двое, персонаж выбудет, даже если другие клише целы.
why-pumps = с накачкой шанс выиграть бросок { $chance }%, а без неё { $plain }%.
why-enough = это сильнейшее клише, шанс выиграть бросок — { $chance }%.
why-too-dear = это сильнейшее клише, шанс выиграть бросок — { $chance }%. Накачка стоила бы куба.
why-spares = в клише «{ $rival }» последний куб, им рисковать нельзя.
why-reserve =
    { $enough ->
        [1] тут хватит и этого клише, а «{ $rival }» сохранит кубы.
       *[0] бросок легко проиграть, и клише «{ $rival }» лучше поберечь.
    }
why-highest = с этим клише шанс выиграть бросок { $chance }%, а «{ $rival }» даёт { $fewer }%.
why-finish = осталось попасть один раз.
why-easier = шанс выиграть бросок { $chance }% против { $fewer }%.
why-together = туда же бьёт { $ally }.
why-taken-on = ту цель берёт на себя { $ally }.
why-dangerous = сначала тот, кто опаснее.
why-item = предмет «{ $item }» сейчас полезнее атаки.

## Refusals

refusal-cliche-size = { $cliche }: в клише от 1 до { $dice } кубов, а у куба от 2 до { $sides } граней.
refusal-target-gone = Этой цели уже нет в бою.
refusal-pump-too-high =
    «{ $cliche }»: { $most ->
        [0] накачивать нечем, остался один куб
       *[other] накачка не больше { $most }, один куб должен остаться
    }.
refusal-no-magic-cliche = Для предмета «{ $item }» нужно клише мага или учёного. Мастер отмечает его так: /set { $who } магия КЛИШЕ

## Views

system-risus = Risus: клише и быстрые бои
suggestions-risus = Воин, Вор, Маг, Следопыт, Бард, Лекарь, Учёный, Аристократ
rules-risus =
    <b>Risus, домашняя редакция</b>
    Персонаж — это несколько клише, в каждом свои кубы. Проверка успешна, если сумма не меньше сложности.
    В бою каждый делает одну заявку за раунд — словами в посте или кнопками, — и все бросают разом. У кого в паре меньше, тот теряет куб и ещё по одному за каждые 15 разницы. Накачка добавляет кубы к одному броску, а потом отнимает столько же. Клише на нуле — персонаж выбывает.
    В итогах раунда → значит атаку, ⇄ — обмен ударами, 18:11 — два броска, ✓ — попадание, ✗ — атакующий сам получил удар, ✨ и 💀 — критические броски, ↘ 2d6 — сколько осталось в клише.
    <i>Автор Risus: The Anything RPG — С. Джон Росс.</i>
terms-fitting = Подходят клише: { $cliches }
terms-free-dice = У всех по два свободных d6.
fighter-advantage = выгодное положение
fighter-ordered = заявка есть
item-risus =
    { $kind ->
        [armour] доспех
        [shield] щит
       *[weapon] оружие
    } { $bonus }
move-risus-attack =
    атака → { $target }, { $cliche }{ $pump ->
        [0] { "" }
       *[other] { " " }+{ $pump }
    }
    .short =
        { $cliche }{ $pump ->
            [0] { "" }
           *[other] { " " }+{ $pump }
        }
move-risus-flee =
    бегство, { $cliche }{ $pump ->
        [0] { "" }
       *[other] { " " }+{ $pump }
    }
    .short =
        { $cliche }{ $pump ->
            [0] { "" }
           *[other] { " " }+{ $pump }
        }
move-risus-use = { $item } → { $target }, защита: { $cliche }
    .short = { $item } · { $cliche }
move-risus-defend = только защита, { $cliche }
    .short = { $cliche }
hint-risus-attack = Выберите клише. +1 — накачка: сейчас на куб больше, потом на куб меньше.
hint-risus-flee = Вы уйдёте, если никто из атакующих не выбросит больше.
hint-risus-defend = В этом раунде вы никого не бьёте. Выберите клише, которым отбиваться, если нападут.
button-ten-dice = 🎲 Включить обычный бюджет: 10 кубов
terms-kind = Это не обычная драка ({ $kind }): оружие и доспехи помогают только тем клише, для которых сделаны. Любая попытка взять верх здесь — «Атака».
refusal-only-free-dice = «{ $cliche }» здесь не подходит, так что у вас только два свободных куба. Не называйте клише: /attack
