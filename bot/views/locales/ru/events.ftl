### Что происходит в игре. Имена не склоняются, а глаголы стоят в настоящем времени: род персонажа неизвестен.

## Места за столом

created =
    🎲 <b>{ $title }</b> · { $its-title }
    Мастер: { $gm }
applied = ✋ { $player } хочет вступить в игру:
    .past = ✋ { $player } подаёт анкету «{ $who }».
breach-dice =
    ⚠️ { $cliche }: { $dice } { $dice ->
        [one] куб
        [few] куба
       *[many] кубов
    } при пределе { $most }.
approved = ✅ <b>{ $who }</b> в игре. Играет { $player }.
rejected =
    { $people }, мастер отклоняет анкету «{ $who }»{ $reason }
    Можно прислать другую: /join.
vacated =
    { $how ->
        [kick] { $player } больше не участвует в игре. <b>{ $who }</b> остаётся в истории.
        [leave] { $player } покидает игру. <b>{ $who }</b> остаётся в истории.
       *[replace] <b>{ $who }</b> ищет нового игрока.
    }
gm-added = { $who } теперь помогает вести игру.
gm-removed = { $who } больше не ведёт игру.
gm-transferred = Теперь игру ведёт { $who }.
gm-left =
    🚪 Мастер { $who } больше не в группе. { $staying ->
        [0] Администратор группы может взять игру себе, передать другому (<code>/мастер передать ИМЯ</code>) или закончить её.
       *[other] Игру ведёт { $names }.
    }
gm-back = 👋 { $who } снова в группе и ведёт игру.
player-left =
    🚪 { $player } больше не в группе. <b>{ $who }</b> остаётся в истории и ждёт нового игрока.{ $gms ->
        [0] { "" }
       *[other] { " " }Мастер: { $people }
    }
admin-steps-in =
    { $who } вмешивается как администратор группы.{ $screened ->
        [1] { " " }Прежние тайны игры остаются у тех, кто их знал.
       *[0] { "" }
    }
npc-renamed = Имя { $who } теперь носит персонаж игрока, поэтому ваш стал «{ $name }».
npc-kept = Записано: { $who }
npc-forgotten = Удалено: { $who }.
npc-directed =
    { $who }: { $gm ->
        [1] теперь ходит мастер
       *[0] ходит бот, { $stance ->
                [bold] дерзко
                [careful] осторожно
               *[steady] взвешенно
            }
    }.
npc-tempered = { $who }: { temper }

## Раунды

begun = 🎬 <b>{ $title }</b>: начинаем! Обычное сообщение здесь — ваш пост, я отмечу его знаком ✍. Разговоры вне игры пишите (в скобках).
still-applying = ✋ Ещё ждут решения мастера: { $who }.
awaiting =
    { $mode ->
        [story] 🎭 <b>{ $prefix }Раунд { $round }.</b> Ждём посты
        [roll] 🎯 <b>{ $prefix }Раунд { $round }.</b> Посты есть, ждём броска
        [orders] ⚔️ <b>{ $prefix }Раунд { $round }.</b> Ждём заявки
        [entry] ⚔️ <b>{ $prefix }К бою.</b> Выберите Свойство
       *[turn] ⚔️ <b>{ $prefix }Ход { $turn }.</b> Очередь
    }: { $people } · срок: { $deadline }
    .past =
        Начинается { $mode ->
            [turn] ход { $turn }
           *[other] раунд { $round }
        }.
your-turn =
    ⚔️ <b>{ $prefix }Ваш ход:</b> { $people } · { $hand }
    { $reach }
    Срок: { $deadline }
reminder = 🔔 { $prefix }Ещё ждём: { $people } · срок: { $deadline }
roll-reminder = 🔔 { $prefix }Ещё ждём бросок: { $people } · срок: { $deadline }
gm-reminder = 🔔 { $prefix }{ $people }, игрокам пока не на что отвечать. Без вашего поста раунд пройдёт впустую.
left-behind = На земле в прошлой сцене осталось: { $items }. Чтобы что-то забрать, мастер может отменить сцену (/undo) или выдать вещь заново, указав её свойства (/give).
last-call = 🔔 { $prefix }{ $people }: ещё можно успеть · срок: { $deadline }
not-as-written = <b>{ $who }</b>: ход из поста сейчас невозможен. Выберите другой.
and-also = ☝️ { $people }, это и вас касается.
round-over =
    ✔️ { $prefix }Раунд { $round } сыгран{ $early ->
        [1] : засчитаны посты, написанные после прошлого
       *[other] { "" }
    }. { $people }, дальше — /next{ $mode ->
        [gm] { "" }
       *[deadline] . Иначе следующий откроется сам: { $deadline }.
    }
passed = <b>{ $who }</b>: добавить нечего.
goes-along =
    { $cause ->
        [missed] ⏰ { $player } молчит: <b>{ $who }</b> идёт со всеми.
       *[other] <b>{ $who }</b> идёт со всеми.
    }
scene = 🎬 <b>{ $title }</b>
split = Отделяется группа <b>«{ $group }»</b>: { $who }.
merged = Отряд снова вместе.
schedule-set = 🗓 Новое расписание:
    .past = 🗓 Меняется расписание.
extended =
    🗓 { $prefix }Новый срок: { $deadline }.{ $newcomer ->
        [1] { " " }Новичку нужно время на ответ.
       *[other] { "" }
    }
    .past = 🗓 Срок переносится.
paused =
    ⏸ { $why ->
        [players-gone] { $people }, играть сейчас некому, и игра ждёт. Она продолжится, когда кто-нибудь вернётся, или по команде /resume.
        [gm-gone] { $people }, два раунда прошли без мастера, и игра ждёт. Напишите пост, и она продолжится. Если мастер не вернётся, администратор группы может взять игру себе: <code>/gm передать мне</code>
        [unreachable] Бот на время потерял этот чат, и игра встала на паузу. { $people }, продолжить: /resume.
       *[gm] Игра на паузе. Мастер продолжит её командой /resume.
    }
resumed = ▶️ Игра продолжается.
outage = В момент срока бот не работал. Пропусков ни у кого нет, срок назначен заново.
hearing =
    { $deaf ->
        [1] ⚠️ Режим приватности скрывает от меня обычные сообщения. Чтобы это исправить, назначьте меня администратором группы. А пока пишите посты через /post или ответом мне; пропуски никому не засчитываются. Команды по-русски я тоже не вижу, так что секреты пишите в личку.
       *[0] Теперь я вижу обычные сообщения, и они считаются постами.
    }
language-set = Теперь игра идёт на русском.
title-set = Теперь игра называется <b>{ $title }</b>.
ended = 🏁 Игра <b>«{ $title }»</b> окончена. Спасибо всем! Книга вашей истории: /export.

## Отсутствие

automove =
    { $cause ->
        [missed] ⏰ { $turn ->
                [0] Раунд { $round }
               *[other] Ход { $turn }
            }. { $player } не пишет, поэтому <b>{ $who }</b> действует самостоятельно.
        [late] ⏰ { $turn ->
                [0] Раунд { $round }
               *[other] Ход { $turn }
            }. { $player }: ход не выбран, поэтому <b>{ $who }</b> действует самостоятельно.
        [lagging] ⏰ { $player } давно не пишет, и стол не ждёт: <b>{ $who }</b> действует самостоятельно.
        [plan] 📋 <b>{ $who }</b> действует по плану.
        [wrote] ✍ Ход по посту: <b>{ $who }</b>.
        [away] 🌴 { $player } в отлучке, <b>{ $who }</b> действует самостоятельно.
       *[other] 🤖 Автоход: <b>{ $who }</b>.
    }
why = <i>Почему: { $reason }</i>
why-named = <i>Почему ({ $who }): { $reason }</i>
intent = Если не сделаете ход, <b>{ $who }</b> сделает так: { $move }.
figures =
    <b>{ $who }</b>, { $exact ->
        [1] точный расчёт
       *[0] оценка
    }{ $mixed ->
        [1] , жребий среди лучших
       *[0] { "" }
    }:
figure =
    { $chosen ->
        [1] ▶
       *[0] ·
    } { $exact ->
        [1] { "" }
       *[0] ≈
    }{ $percent }% { $move }
mood =
    { $mood ->
        [bored] 😑 <b>{ $who }</b> скучает. { $player }, если остальные готовы, игра идёт дальше без вас. { $then ->
            [wasting] За следующий пропуск будет штраф: напишите
           *[other] Напишите
        } пост или возьмите перерыв: /away.
        [wasting] 🥀 Снова пропущен срок, и <b>{ $who }</b> хиреет: −{ $penalty } { $its-wasting }. { $player }, каждый пост вовремя уменьшает штраф.
        [benched] 🪑 <b>{ $who }</b> уходит в запас, постов больше не ждём. { $player } может вернуться постом или командой /back. { $people }, имейте в виду.
       *[move] <b>{ $who }</b>: штрафов нет.
    }
mood-lifts =
    🙂 <b>{ $who }</b> { $mood ->
        [move] снова в духе
        [bored] оживает, штрафа нет. Ещё один пост вовремя — пройдёт и скука
       *[other] приходит в себя: штраф уже −{ $penalty }
    }.
away =
    🌴 { $player } в отлучке{ $reason }. { $dated ->
        [1] Вернётся: { $until }.{ " " }
       *[0] Без срока, до первого поста.{ " " }
    }<b>{ $who }</b> { $offstage ->
        [1] остаётся за кадром и в новые бои не вступает
       *[0] пока на автоходе
    }. Вернуться раньше — /back
back = 👋 { $player } снова с нами. Что было: /recap.
auto-set =
    <b>{ $who }</b>: { $on ->
        [1] бои теперь ведёт бот
       *[0] бои снова ведёт игрок
    }.
excused = <b>{ $who }</b>: пропуск не засчитан.

## Броски

rolled =
    🎲 { $who }{ $why }: { $critical ->
        [success] ✨ критический успех ·{ " " }
        [failure] 💀 критический провал ·{ " " }
       *[none] { "" }
    }{ $pool } = <b>{ $total }</b>
    .sealed = 🔒 { $who } бросает тайно.
check-band = { $who }: { $total } — <b>{ $band }</b>
counted = ✏️ <b>{ $who }</b>: { $counter } { $old } → <b>{ $new }</b>
routine =
    🤖 <b>{ $who }:</b> { $text }{ $lines ->
        [1] { "" }
       *[other] { "" }
            <i>Почему: строка { $line } в указаниях игрока{ $condition }.</i>
    }
defends = 🤖 <b>{ $who }</b> держит оборону. <i>Задать свой автоход: /orders</i>
    .past = 🤖 <b>{ $who }</b> держит оборону.
enemies-wait = ⏰ Мастер не пишет, и противники пропускают ход.
turn-ended =
    .past = <b>{ $who }</b> заканчивает ход.
ability-rolled =
    🎲 <b>{ $who }</b>{ $ability ->
        [plain] { "" }
       *[other] , { $ability }
    }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ критический успех
        [failure] { " " }💀 критический провал
       *[none] { "" }
    }
check-called =
    🎯 Проверка{ $abilities }{ $why }{ $mode ->
        [open] , сложность { $target }
        [secret] , сложность скрыта
       *[none] { "" }
    }{ $anyone ->
        [1] . Бросает кто-то один
       *[0] { "" }
    }: { $people }
called-off = 🎯 Бросать больше не нужно: { $names }
secret-target = 🔒 Скрытая сложность: { $target }.
check-result =
    { $passed ->
        [1] ✅ { $who }: { $total }, успех
       *[0] ❌ { $who }: { $total }, провал
    }.
check-offered = Проверка была не на «{ $ability }»: решает мастер.
offer-ruled =
    <b>{ $who }</b>: мастер { $accepted ->
        [1] засчитывает
       *[0] не засчитывает
    } бросок «{ $ability }».
rolled-for = 🤖 <b>{ $who }</b>: броска не было, так что выбираю и бросаю сам.
nothing-to-roll = <b>{ $who }</b>: бросать нечего.
contest-called =
    🎯 Состязание{ $why }{ $free ->
        [1] , у каждого два свободных куба
       *[0] { "" }
    }: { $people }
contest-ready = <b>{ $who }</b> ждёт соперника.
contest-tied = Ничья, бросают снова.
contest-won = 🏆 Побеждает <b>{ $who }</b>.

## Бои

fight-started = ⚔️ <b>Бой!</b> { $versus }
against = 🆚
fighter-added = Теперь в бою: <b>{ $who }</b>.
left-out = Вне боя, пишут когда хотят: { $who }. Свои раунды им даст /split.
fighter-removed = <b>{ $who }</b> больше не участвует в бою.
terms-set = Мастер меняет условия боя.
order-filed =
    .past = <b>{ $who }</b> делает заявку.
plan-filed =
    .past =
        <b>{ $who }</b> { $filed ->
            [1] оставляет план
           *[0] отменяет план
        }.
order-cancelled = <b>{ $who }</b>: заявка теперь не по правилам и отменена.
retargeted = Прежней цели уже нет. <b>{ $who }</b> выбирает новую: { $target }.
out =
    💥 <b>{ $who }</b> { $group ->
        [1] — врассыпную
       *[0] вне боя
    }.
    .brief =
        💥 { $who } { $group ->
            [1] — врассыпную
           *[0] вне боя
        }
yields = 🏳 <b>{ $who }</b> сдаётся.
    .brief = 🏳 { $who } сдаётся
fled = 💨 <b>{ $who }</b> уходит из боя.
    .brief = 💨 { $who } уходит
meanwhile =
    Тем временем{ $count ->
        [0] , без потерь:
       *[other] : { $changes }
    }
fight-decided = ⚖️ { $people }, бой почти решён. В проигрыше: { $losers }. Закончить?
conceded =
    { $status ->
        [fled] 💨 <b>{ $who }</b> { $count ->
                [1] бежит
               *[other] бегут
            }
       *[out] 🏳 <b>{ $who }</b> { $count ->
                [1] сдаётся
               *[other] сдаются
            }
    }.
played-out = По слову мастера бой доигрывает бот.
side-turns-offered = Мастеру: есть новое правило — сторона не ходит подряд больше { $turns } раз. В этой игре оно выключено.
fight-over =
    🏁 <b>Бой окончен.</b> { $result ->
        [won] Победа: { $winners }. Судьбу побеждённых решают победители.
        [draw] На ногах никого: ничья.
       *[stopped] Так решает мастер.
    }
fight-halted =
    ✋ { $people }, { $why ->
        [stalled] давно никто не теряет кубов
       *[automatic] бот сделал 100 ходов подряд
    }. Бой ждёт вашего решения: /resume или /endfight.
fight-goes-on = Бой продолжается.
loot = На земле: { $items }. Подобрать: /equip.

## Risus

advantage-spent = <b>{ $who }</b> теряет выгодное положение вместо кубов.
    .brief = { $who } теряет выгодное положение
armour-worn = { $who }: износ, { $item } теперь { $bonus }.
armour-ruined = { $who }: предмет «{ $item }» приходит в негодность.
dice-healed =
    { $who } восстанавливает { $dice } { $dice ->
        [one] куб
        [few] куба
       *[many] кубов
    }.
boosted = { $who }: { $bonus } к броскам на один бой.
gm-judges = Действие предмета «{ $item }» описывает мастер: { $note }

## Анкеты и предметы

granted =
    🎁 { $place ->
        [stash] К общим вещам
        [ground] На земле
       *[character] <b>{ $holder }</b> получает
    }: { $item }.
confiscated =
    { $place ->
        [stash] Из общих вещей убрано
        [ground] С земли убрано
       *[character] <b>{ $holder }</b> теряет
    }: { $item }.
handed-over =
    <b>{ $who }</b> { $place ->
        [stash] кладёт к общим вещам
        [ground] оставляет на земле
       *[character] отдаёт
    }: { $item }.{ $place ->
        [character] { " " }Получает <b>{ $holder }</b>.
       *[other] { "" }
    }
picked-up = <b>{ $who }</b> подбирает: { $item }.
equipped = <b>{ $who }</b> меняет снаряжение: { $item }.
used = ✨ <b>{ $who }</b> применяет предмет «{ $item }» (осталось: { $left }).
corrected = ✏️ Правка мастера, <b>{ $who }</b>: { $what }
corrected-name = имя
corrected-new-line = новая строка в анкете, «{ $line }»
corrected-out = вне боя
rested = 🏕 Отдых: { $who }. { $its-rest }
healed = 💚 { $who }: { $its-healing }.
awarded =
    ⭐ { $who }: +{ $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }. Потратить: /advance.
milestone =
    ⭐ Веха! Бросок { $pool } даёт каждому { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }. Потратить: /advance.
advanced = ⭐ <b>{ $who }</b>: теперь { $ability } { $dice }. Потрачено очков: { $price }, осталось: { $left }.
wished =
    <b>{ $who }</b> просит у мастера: { $ability } { $dice } за { $price } { $price ->
        [one] очко
        [few] очка
       *[many] очков
    }.
wish-refused = <b>{ $who }</b>: мастер отклоняет «{ $ability }». Очки остаются.
perk-chosen = <b>{ $who }</b> выбирает трейт «{ $perk }».
perk-drawn = 🎲 <b>{ $who }</b> получает второй трейт по жребию: «{ $perk }».
perk-listed = В списке трейтов: { perk-line }
perk-unlisted = Из списка трейтов убрано: «{ $perk }».

## Слово мастера

patch-setting = 📜 <b>Патч { $number }.</b> { $change }
patch-words = 📜 <b>Патч { $number }</b>, его применяет мастер, а не бот: { $text }
whisper-to-gm = 🔒 <b>{ $who }</b> → мастер: { $text }
    .sealed = 🔒 <b>{ $who }</b> шепчет мастеру.
whisper-from-gm = 🔒 Мастер → <b>{ $who }</b>: { $text }
    .sealed = 🔒 <b>{ $who }</b> получает тайное сообщение от мастера.
warned = ⚠️ { $player }, предупреждение №{ $count } от мастера{ $reason }
muted =
    🔇 { $player } пока без права голоса: посты не считаются, <b>{ $who }</b> на автоходе.{ $dated ->
        [1] { " " }Срок: { $until }.
       *[0] { "" }
    }
unmuted = 🔈 { $player } снова может играть.
struck = Вычеркнуто из истории: { $who }, «{ $words }»
kept-as-words = <i>Это я не разобрал и оставил в описании:</i> { $words }
away-ahead =
    🌴 { $player } будет в отлучке{ $reason }. Начало: { $since }.{ $dated ->
        [1] { " " }Вернётся: { $until }.
       *[0] { " " }Без срока, до первого поста.
    } Отменить — /back
away-called-off = { $player } остаётся: отлучка отменена.
hiatus =
    ⏸ { $ahead ->
        [1] В игре будет перерыв{ $reason }. Начало: { $since }.
       *[0] Игра на паузе{ $reason }.
    }{ $dated ->
        [1] { " " }Продолжим: { $until }.
       *[0] { "" }
    } Отменить — /resume
hiatus-called-off = Перерыв отменён.
undone = ↩️ Мастер отменяет последнее действие. Посты остаются, срок назначен заново.
spent = 💰 <b>{ $who }</b> тратит: { $item }{ $bought }.
remark = <i>— { $words }</i>
stands-in = ✋ <b>{ $who }</b>: этот ход делает { $by }.
deputy-named =
    { $named ->
        [1] <b>{ $who }</b>: ходить и писать за персонажа теперь может и { $deputy }, командой /for.
       *[0] <b>{ $who }</b>: ходить за персонажа теперь может только мастер.
    }
whisper-between = 🔒 <b>{ $who }</b> → <b>{ $to }</b>: { $text }
    .sealed = 🔒 <b>{ $who }</b> получает тайное сообщение.
noted =
    📌 { $how ->
        [dropped] Заметка удалена
        [changed] Заметка дополнена
        [secret] Тайная заметка
       *[new] Заметка для всех
    }: <b>{ $title }</b>
note-revealed =
    📌 <b>{ $title }</b>
    { $text }
introduced = 👤 Новое знакомство: <b>{ $who }</b>.
topic-set = Группа <b>«{ $group }»</b> теперь играет в этой теме.
condition = <b>{ $who }</b>: { condition-line }
condition-ends = <b>{ $who }</b>: состояние «{ $condition }» проходит.
described =
    ✏️ <b>{ $who }</b>, { $renamed ->
        [1] новое имя: <b>{ $name }</b>.
       *[0] новое описание: { $description }
    }
noted-on-sheet = ✏️ <b>{ $who }</b>: { $change }
