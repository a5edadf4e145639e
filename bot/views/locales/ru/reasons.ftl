# Почему сделан автоход. Каждая строка идёт после слова «Почему: ».

# $verdict равно `proven`, только если позиция решена точно. $within — чем был ограничен выбор.
why-verdict = { $within ->
        [plan] , и это отвечает плану
        [orders] , и это отвечает указаниям игрока
       *[rules] { $verdict ->
            [proven] , а лучшего хода нет
            [clear] , и это, похоже, заметно лучше остального
           *[none] {""}
        }
    }

## Risus

why-pump = накачка на { $count } { $count ->
        [one] куб
        [few] куба
       *[many] кубов
    } повышает шанс выиграть этот бросок{ why-verdict }.
why-no-pump = без накачки кубы остаются на следующие раунды{ why-verdict }.
why-finish = ещё один проигранный бросок — и { $target } выбывает{ why-verdict }.
why-retreat = удачное бегство уводит от опасности{ why-verdict }.
why-item = предмет «{ $item }», похоже, стоит раунда без атаки{ why-verdict }.

## RW

why-enter = это Свойство даёт { $count } { $count ->
        [one] куб
        [few] куба
       *[many] кубов
    } для начала{ why-verdict }.
why-knockout = после этой Атаки { $target } выбывает из боя{ why-verdict }.
why-wound = после этой Атаки { $target } получает Рану{ why-verdict }.
why-empties = { $target } теряет всю руку и один куб Свойства{ why-verdict }.
why-last-die = { $target } остаётся с одним кубом{ why-verdict }.
why-weakens = { $target } теряет часть руки{ why-verdict }.
why-defence = { $target } теряет кубы Защиты{ why-verdict }.
why-support = { $target } получает ещё один куб{ why-verdict }.
why-reroll = Смена позиции даёт перебросить куб{ why-verdict }.
why-give-up = отказ от последнего куба завершает ход без Атаки{ why-verdict }.
why-switch = другое Свойство даёт новую руку{ why-verdict }.
why-switch-in-time = в руке последний куб, и Смена Свойства обновляет её без Раны{ why-verdict }.
why-flee = Бегство, скорее всего, удастся{ why-verdict }.
why-flee-or-wait = даже неудачное Бегство не отнимает кубов{ why-verdict }.
why-closes = так противник становится ближе{ why-verdict }.
why-opens = так дистанция до противника растёт{ why-verdict }.
why-steps = шаг не отнимает кубов из руки{ why-verdict }.
why-cover = укрытие даёт кубы Защиты от Ран{ why-verdict }.
why-weapon = на этой дистанции от этого оружия больше толку{ why-verdict }.
why-heal = лечение снимает Раны{ why-verdict }.
