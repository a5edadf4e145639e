# Почему сделан автоход. Каждая строка идёт после слова «Почему: ».

# $exact равно 1, только если позиция решена точно. $within — чем был ограничен выбор.
why-verdict = { $within ->
        [plan] лучшего хода в рамках плана
        [orders] лучшего хода в рамках указаний
        [pace] лучшего хода, который не затягивает бой,
       *[rules] лучшего хода
    } { $exact ->
        [1] нет
       *[0] не видно
    }
why-only = { $within ->
        [plan] этого требует план.
        [orders] этого требуют указания игрока.
        [pace] бой затянулся, пора действовать.
       *[rules] выбирать больше не из чего.
    }

## Risus

why-pump = усиленный бросок стоит потраченных кубов, и { why-verdict }.
why-no-pump = без накачки кубы остаются на следующие раунды, и { why-verdict }.
why-finish = ещё один проигранный бросок — и { $target } выбывает, а { why-verdict }.
why-retreat = удачное бегство уводит от опасности, и { why-verdict }.
why-item = предмет «{ $item }» стоит раунда без атаки, и { why-verdict }.
why-mixed = { $exact ->
        [1] ход выбран по жребию из лучших, чтобы противник не мог его угадать.
       *[0] ход выбран по жребию из самых сильных на вид, чтобы противник не мог его угадать.
    }
why-robust = из рассмотренных общих планов этот выглядит самым надёжным против ответов противника.

## RW

why-enter = это Свойство даёт { $count } { $count ->
        [one] куб
        [few] куба
       *[many] кубов
    } для начала, и { why-verdict }.
why-knockout = после этой Атаки { $target } выбывает из боя, и { why-verdict }.
why-wound = после этой Атаки { $target } получает Рану, и { why-verdict }.
why-empties = { $target } теряет всю руку и один куб Свойства, и { why-verdict }.
why-last-die = { $target } остаётся с одним кубом, и { why-verdict }.
why-weakens = { $target } теряет часть руки, и { why-verdict }.
why-defence = { $target } теряет кубы Защиты, и { why-verdict }.
why-support = { $target } получает ещё один куб, и { why-verdict }.
why-reroll = Смена позиции даёт перебросить куб, и { why-verdict }.
why-give-up = приходится отдать последний куб, но { why-verdict }.
why-switch = другое Свойство даёт новую руку, и { why-verdict }.
why-switch-in-time = в руке последний куб, Смена Свойства обновляет её без Раны, и { why-verdict }.
why-flee = Бегство, скорее всего, удастся, и { why-verdict }.
why-flee-or-wait = даже неудачное Бегство не отнимает кубов, и { why-verdict }.
why-closes = так противник становится ближе, и { why-verdict }.
why-opens = так дистанция до противника растёт, и { why-verdict }.
why-steps = шаг не отнимает кубов из руки, и { why-verdict }.
why-cover = укрытие даёт кубы Защиты от Ран, и { why-verdict }.
why-weapon = на этой дистанции от этого оружия больше толку, и { why-verdict }.
why-heal = лечение снимает Раны, и { why-verdict }.
