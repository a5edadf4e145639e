### What happens in a game. Each message is named for the engine's event.

## Seats

created =
    🎲 <b>{ $title }</b> · { $its-title }
    GM: { $gm }
applied = ✋ { $player } asks for a seat:
    .past = ✋ { $player } asks for a seat as { $who }.
breach-dice = ⚠️ { $cliche }: { $dice } dice, and the most is { $most }.
approved = ✅ <b>{ $who }</b> joins the game, played by { $player }.
rejected =
    { $people }, the GM turns down <b>{ $who }</b>{ $reason }
    You can send another sheet with /join.
vacated =
    { $how ->
        [kick] { $player } is removed from the game. <b>{ $who }</b> stays in the story.
        [leave] { $player } leaves the game. <b>{ $who }</b> stays in the story.
       *[replace] <b>{ $who }</b> needs a new player.
    }
gm-added = { $who } is now a co-GM.
gm-removed = { $who } is no longer a co-GM.
gm-transferred = { $who } now runs the game.
gm-left =
    🚪 The GM { $who } has left the group. { $staying ->
        [0] An admin of the group can take the game over, give it to someone with <code>/gm transfer NAME</code>, or end it.
       *[other] The game goes on with { $names }.
    }
gm-back = 👋 { $who } is back, and runs the game again.
player-left =
    🚪 { $gms ->
        [0] { "" }
       *[other] { $people },{ " " }
    }{ $player } has left the group. <b>{ $who }</b> stays in the story, and needs a new player.
admin-steps-in =
    { $who } steps in, as an admin of the group.{ $screened ->
        [1] { " " }The game's earlier secrets stay with those who had them.
       *[0] { "" }
    }
npc-renamed = A player's character is now called { $who }, so yours of that name has become “{ $name }”.
npc-kept = Saved: { $who }
npc-forgotten = Removed: { $who }.
npc-directed =
    { $who }: { $gm ->
        [1] the GM moves now
       *[0] the bot moves, { $stance ->
                [bold] boldly
                [careful] carefully
               *[steady] steadily
            }
    }.
npc-tempered = { $who }: { temper }

## Rounds

begun = 🎬 <b>{ $title }</b> begins. An ordinary message here is your post, and gets a ✍. Put table talk in (brackets).
still-applying = ✋ Still waiting for the GM's approval: { $who }.
awaiting =
    { $mode ->
        [story] 🎭 <b>{ $prefix }Round { $round }.</b> Waiting for posts
        [roll] 🎯 <b>{ $prefix }Round { $round }.</b> The posts are in. Waiting for a roll
        [orders] ⚔️ <b>{ $prefix }Round { $round }.</b> Orders
        [entry] ⚔️ <b>{ $prefix }To arms.</b> Pick a trait to enter with
       *[turn] ⚔️ <b>{ $prefix }Turn { $turn }.</b> Your move
    }: { $people } · until { $deadline }
    .past =
        { $mode ->
            [turn] Turn { $turn }
           *[other] Round { $round }
        } opens.
your-turn =
    ⚔️ <b>{ $prefix }Your move:</b> { $people } · { $hand }
    { $reach }
    Until { $deadline }
reminder = 🔔 { $prefix }Still waiting for { $people } · { $deadline }
roll-reminder = 🔔 { $prefix }Still waiting for a roll: { $people } · { $deadline }
gm-reminder = 🔔 { $prefix }{ $people }, the players have nothing to answer yet. With no post from you, this round will pass empty.
left-behind = Left behind on the ground: { $items }. To take any along, the GM can /undo this, or /give them anew, with their properties.
last-call = 🔔 { $prefix }{ $people }: you can still post, until { $deadline }
not-as-written = <b>{ $who }</b>: the move from the post cannot be made now. Pick another.
and-also = ☝️ { $people }, that is for you too.
round-over =
    ✔️ { $prefix }Round { $round } is done{ $early ->
        [1] : the posts made since the last one count for it
       *[other] { "" }
    }. { $people }: /next{ $mode ->
        [gm] { "" }
       *[deadline] , or I go on { $deadline }.
    }
passed = <b>{ $who }</b> has nothing to add.
goes-along =
    { $cause ->
        [missed] ⏰ { $player } did not post: <b>{ $who }</b> goes along.
       *[other] <b>{ $who }</b> goes along with the party.
    }
scene = 🎬 <b>{ $title }</b>
split = <b>{ $group }</b> go their own way: { $who }.
merged = The party is together again.
schedule-set = 🗓 The pace is now:
    .past = 🗓 The schedule is changed.
extended =
    🗓 { $prefix }The deadline moves to { $deadline }.{ $newcomer ->
        [1] { " " }A newcomer needs time to answer.
       *[other] { "" }
    }
    .past = 🗓 The deadline is moved.
paused =
    ⏸ { $why ->
        [players-gone] { $people }, no player is here to play, so the game waits. It goes on when one comes back, or on /resume.
        [gm-gone] { $people }, two rounds have passed with no word from the GM, so the game waits. Post, and it goes on. If the GM is gone for good, an admin of the group can send <code>/gm transfer me</code>
        [unreachable] The bot lost this chat for a while, so the game is paused. { $people }, go on with /resume.
       *[gm] The game is paused. The GM goes on with /resume.
    }
resumed = ▶️ The game goes on.
outage = The bot was offline at the deadline. Nobody has missed anything, and there is a new deadline.
hearing =
    { $deaf ->
        [1] ⚠️ Privacy mode hides ordinary messages from me. Make me an admin of this group to fix it. Until then, post with /post or as a reply to me, and send secrets in private; no miss counts against anyone.
       *[0] I can see ordinary messages now, so they count as posts.
    }
language-set = The game is now in English.
title-set = The game is now called <b>{ $title }</b>.
ended = 🏁 <b>{ $title }</b> has ended. Thank you for playing! /export makes the book of it.

## Absence

automove =
    { $cause ->
        [missed] ⏰ { $turn ->
                [0] Round { $round }
               *[other] Turn { $turn }
            }. { $player } did not post, so the bot moves for <b>{ $who }</b>.
        [late] ⏰ { $turn ->
                [0] Round { $round }
               *[other] Turn { $turn }
            }. { $player } made no move, so the bot moves for <b>{ $who }</b>.
        [lagging] ⏰ The table does not wait for { $player }: the bot moves for <b>{ $who }</b>.
        [plan] 📋 <b>{ $who }</b> follows the plan.
        [wrote] ✍ The bot moves for <b>{ $who }</b>, going by the post.
        [away] 🌴 { $player } is away, so the bot moves for <b>{ $who }</b>.
       *[other] 🤖 The bot moves for <b>{ $who }</b>.
    }
why = <i>Why: { $reason }</i>
why-named = <i>Why: { $who } — { $reason }</i>
intent = If you do not move, the bot will do this for <b>{ $who }</b>: { $move }.
figures =
    <b>{ $who }</b>, { $exact ->
        [1] exact
       *[0] estimated
    } score{ $mixed ->
        [1] , drawn by lot from the best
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
        [bored] 😑 <b>{ $who }</b> is bored. { $player }, once the others are ready, the game goes on without you. { $then ->
            [wasting] Another miss brings a penalty, so post
           *[other] Post
        }, or take a break: /away.
        [wasting] 🥀 { $player }, another deadline has gone by, and <b>{ $who }</b> is wasting away: −{ $penalty } { $its-wasting }. Each post on time takes a step back.
        [benched] 🪑 { $people }, <b>{ $who }</b> is benched and no longer awaited. { $player } can come back with a post or /back.
       *[move] <b>{ $who }</b> has no penalty.
    }
mood-lifts =
    🙂 <b>{ $who }</b> { $mood ->
        [move] is in good spirits again
        [bored] is perking up, with no penalty. Another post on time ends the boredom too
       *[other] is recovering: now −{ $penalty }
    }.
away =
    🌴 { $player } is away{ $dated ->
        [1] { " " }until { $until }
       *[0] { " " }until their next post
    }{ $reason }. Meanwhile <b>{ $who }</b> { $offstage ->
        [1] stays out of new fights
       *[0] is played by the bot
    }. To return at any time: /back
back = 👋 { $player } is back. /recap tells what has happened.
auto-set =
    <b>{ $who }</b>: { $on ->
        [1] the bot now plays the fights
       *[0] the player now plays the fights
    }.
excused = <b>{ $who }</b>: the miss does not count.

## Rolls

rolled =
    🎲 { $who }{ $why }: { $critical ->
        [success] ✨ critical success ·{ " " }
        [failure] 💀 critical failure ·{ " " }
       *[none] { "" }
    }{ $pool } = <b>{ $total }</b>
    .sealed = 🔒 { $who } rolls in secret.
check-band = { $who }: { $total } — <b>{ $band }</b>
counted = ✏️ <b>{ $who }</b>: { $counter } { $old } → <b>{ $new }</b>
routine =
    🤖 <b>{ $who }:</b> { $text }{ $lines ->
        [1] { "" }
       *[other] { "" }
            <i>Why: line { $line } of the player's orders{ $condition }.</i>
    }
defends = 🤖 <b>{ $who }</b> defends. <i>To have something else done at such times: /orders</i>
    .past = 🤖 <b>{ $who }</b> defends.
enemies-wait = ⏰ The GM did not post, so the enemies lose this turn.
turn-ended =
    .past = <b>{ $who }</b> ends the turn.
ability-rolled =
    🎲 <b>{ $who }</b>{ $ability ->
        [plain] { "" }
       *[other] , { $ability }
    }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ critical success
        [failure] { " " }💀 critical failure
       *[none] { "" }
    }
check-called =
    🎯 A check{ $abilities }{ $mode ->
        [open] { " " }against { $target }
        [secret] { " " }against a secret target
       *[none] { "" }
    }{ $why }{ $anyone ->
        [1] , for any one of
       *[0] { "" }
    }: { $people }
called-off = 🎯 No roll is needed after all: { $names }
secret-target = 🔒 The secret target is { $target }.
check-result =
    { $passed ->
        [1] ✅ { $who } succeeds
       *[0] ❌ { $who } fails
    } with { $total }.
check-offered = The check did not name { $ability }, so it is for the GM to accept.
offer-ruled =
    <b>{ $who }</b>: the GM { $accepted ->
        [1] accepts
       *[0] does not accept
    } { $ability }.
rolled-for = 🤖 The check is still open, so the bot picks the roll for <b>{ $who }</b>.
nothing-to-roll = <b>{ $who }</b> has nothing to roll.
contest-called =
    🎯 A contest{ $why }{ $free ->
        [1] , with two free dice each
       *[0] { "" }
    }: { $people }
contest-ready = <b>{ $who }</b> is ready.
contest-tied = A tie: both roll again.
contest-won = 🏆 <b>{ $who }</b> wins.

## Fights

fight-started = ⚔️ <b>A fight!</b> { $versus }
against = against
fighter-added = <b>{ $who }</b> joins the fight.
left-out = Not in the fight, and free to post meanwhile: { $who }. /split gives them rounds of their own.
fighter-removed = <b>{ $who }</b> is taken out of the fight.
terms-set = The GM changes the terms of the fight.
order-filed =
    .past = <b>{ $who }</b> gives an order.
plan-filed =
    .past =
        <b>{ $who }</b> { $filed ->
            [1] files a plan
           *[0] drops the plan
        }.
order-cancelled = <b>{ $who }</b>: the order is no longer legal, and is cancelled.
retargeted = The target is gone, so <b>{ $who }</b> turns on { $target }.
out =
    💥 <b>{ $who }</b> { $group ->
        [1] scatters
       *[0] is out
    }.
    .brief =
        💥 { $who } { $group ->
            [1] scatters
           *[0] is out
        }
yields = 🏳 <b>{ $who }</b> yields.
    .brief = 🏳 { $who } yields
fled = 💨 <b>{ $who }</b> gets away.
    .brief = 💨 { $who } gets away
meanwhile =
    Meanwhile{ $count ->
        [0] , with nobody hurt:
       *[other] : { $changes }
    }
fight-decided = ⚖️ { $people }, it looks lost for { $losers }. End the fight?
conceded =
    { $status ->
        [fled] 💨 <b>{ $who }</b> { $count ->
                [1] runs
               *[other] run
            }
       *[out] 🏳 <b>{ $who }</b> { $count ->
                [1] yields
               *[other] yield
            }
    }.
played-out = The GM has the bot play the fight out.
side-turns-offered = For the GM, a new house rule: after { $turns } turns in a row, a side must let the other move. It is off in this game.
fight-over =
    🏁 <b>The fight is over.</b> { $result ->
        [won] Victory: { $winners }. They decide the losers' fate.
        [draw] Nobody is left standing: a draw.
       *[stopped] The GM has stopped it.
    }
fight-halted =
    ✋ { $people }, { $why ->
        [stalled] no die has been lost for a long while
       *[automatic] the bot has made 100 moves in a row
    }. The fight waits for your ruling: /resume or /endfight.
fight-goes-on = The fight goes on.
loot = On the ground: { $items }. /equip picks things up.

## Risus

advantage-spent = The advantage saves <b>{ $who }</b>, and ends.
    .brief = { $who } loses the advantage
armour-worn = { $who }: { $item } wears to { $bonus }.
armour-ruined = { $who }: { $item } is ruined.
dice-healed =
    { $who } gets back { $dice } { $dice ->
        [one] die
       *[other] dice
    }.
boosted = { $who }: { $bonus } to rolls for one fight.
gm-judges = The GM says what { $item } does: { $note }

## Sheets and things

granted =
    🎁 { $place ->
        [stash] The party gets
        [ground] On the ground:
       *[character] <b>{ $holder }</b> gets
    } { $item }.
confiscated =
    { $place ->
        [stash] The party loses
        [ground] Gone from the ground:
       *[character] <b>{ $holder }</b> loses
    } { $item }.
handed-over =
    <b>{ $who }</b> { $place ->
        [stash] adds { $item } to the party's things
        [ground] drops { $item }
       *[character] gives { $item } to { $holder }
    }.
picked-up = <b>{ $who }</b> picks up { $item }.
equipped = <b>{ $who }</b> takes up { $item }.
used = ✨ <b>{ $who }</b> uses { $item } ({ $left } left).
corrected = ✏️ The GM updates <b>{ $who }</b>: { $what }
corrected-name = name
corrected-new-line = a new line on the sheet, “{ $line }”
corrected-out = out
rested = 🏕 Rest: { $who }. { $its-rest }
healed = 💚 { $who }: { $its-healing }.
awarded =
    ⭐ { $who }: +{ $points } { $points ->
        [one] point
       *[other] points
    }. Spend them with /advance.
milestone =
    ⭐ A milestone! { $pool } gives everyone { $points } { $points ->
        [one] point
       *[other] points
    }. Spend them with /advance.
advanced = ⭐ <b>{ $who }</b> now has { $ability } { $dice }. Points spent: { $price }, left: { $left }.
wished = <b>{ $who }</b> asks the GM for { $ability } { $dice }, at { $price } points.
wish-refused = <b>{ $who }</b>: the GM turns down { $ability }. The points are kept.
perk-chosen = <b>{ $who }</b> chooses the perk { $perk }.
perk-drawn = 🎲 <b>{ $who }</b> draws a second perk: { $perk }.
perk-listed = On the list of perks: { perk-line }
perk-unlisted = Off the list of perks: { $perk }.

## The GM's word

patch-setting = 📜 <b>Patch { $number }.</b> { $change }
patch-words = 📜 <b>Patch { $number }</b>, applied by the GM, not the bot: { $text }
whisper-to-gm = 🔒 <b>{ $who }</b> to the GM: { $text }
    .sealed = 🔒 <b>{ $who }</b> whispers to the GM.
whisper-from-gm = 🔒 The GM to <b>{ $who }</b>: { $text }
    .sealed = 🔒 The GM whispers to <b>{ $who }</b>.
warned = ⚠️ { $player }, warning { $count } from the GM{ $reason }
muted =
    🔇 { $player } is muted{ $dated ->
        [1] { " " }until { $until }
       *[0] { "" }
    }. Their posts do not count, and the bot plays <b>{ $who }</b>.
unmuted = 🔈 { $player } can play again.
struck = A post by { $who } is struck from the story: “{ $words }”
kept-as-words = <i>Kept as description, since I could not place it:</i> { $words }
away-ahead =
    🌴 { $player } will be away from { $since }{ $dated ->
        [1] { " " }until { $until }
       *[0] { " " }until their next post
    }{ $reason }. To call it off: /back
away-called-off = { $player } will not be away after all.
hiatus =
    ⏸ { $ahead ->
        [1] The game will pause from { $since }
       *[0] The game is paused
    }{ $dated ->
        [1] { " " }until { $until }
       *[0] { "" }
    }{ $reason }. The GM can end that with /resume.
hiatus-called-off = The pause is called off.
undone = ↩️ The GM takes back the last action. Posts stay, and the deadline is renewed.
spent = 💰 <b>{ $who }</b> spends { $item }{ $bought }.
remark = <i>— { $words }</i>
stands-in = ✋ { $by } acts for <b>{ $who }</b>.
deputy-named =
    { $named ->
        [1] { $deputy } may now move and post for <b>{ $who }</b>, with /for.
       *[0] Only the GM may now move for <b>{ $who }</b>.
    }
whisper-between = 🔒 <b>{ $who }</b> to <b>{ $to }</b>: { $text }
    .sealed = 🔒 <b>{ $who }</b> has a secret message.
noted =
    📌 { $how ->
        [dropped] A note is removed
        [changed] Added to the note
        [secret] A secret note
       *[new] Noted for everyone
    }: <b>{ $title }</b>
note-revealed =
    📌 <b>{ $title }</b>
    { $text }
introduced = 👤 The party meets <b>{ $who }</b>.
topic-set = <b>{ $group }</b> now play in this topic.
condition =
    <b>{ $who }</b>: { condition-line }
condition-ends = <b>{ $who }</b> is no longer { $condition }.
described =
    ✏️ <b>{ $who }</b>{ $renamed ->
        [1] { " " }is now called <b>{ $name }</b>.
       *[0] , newly described: { $description }
    }
noted-on-sheet = ✏️ <b>{ $who }</b>: { $change }
