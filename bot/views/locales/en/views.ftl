### Boards, sheets, menus and buttons.

# What a game system calls things. Its own `words-NAME` overrides these.
words =
    .title = { $system }
    .sheet = Ann: Fighter 3
    .npc = Orc: Brute 3
    .enemy = Orc
    .fighting = Enemies play themselves. Afterwards, /rest.
    .ability = ability
    .abilities = abilities
    .new-ability = Sailor 1
    .budget = Points
    .signs = { "." }
    .wasting = to every roll
    .flee-at = at { $flee }
    .rest = All is fresh again.
    .healing = healed
    .items = An item cannot have that in this game.

language-name = English
usual-zone = UTC
untitled = Our game
the-rest = Others
duration-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
duration-hours =
    { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }

## Short answers

done = ✓ Done.
cancelled = Cancelled. Nothing has changed.
sent-to-group = ✓ Done, and told to “{ $title }”.
usage = /{ $command } — { $about }.
example = <code>{ $example }</code>
for-example = For example: <code>{ $example }</code>
for-your-eyes = 🔒 That is for your eyes only.
open-private-chat = { $who }, I could not show you that here. It is waiting in your private chat with me.
only-for-you = Only you can see my answer. If it is not there, send /start to @{ $bot } in private.
last-shown = <i>Here is what I last showed you in the group. For what else I do: /help</i>
only-i-saw = Only I have seen that. What shall I do with it?
is-it-a-sheet = That looks like a character. Send it to the GM?
not-yet-a-post = Your posts count once the GM has approved your sheet. Tap then, and this one will too.
sheet-not-sent = The GM has not got your sheet yet. Tap to send it.
taken-for-talk = I took that for table talk, so your post is still awaited.
taken-for-talk-unasked = I took that for table talk, and not for a post.
taken-for-a-post = I counted that as your post. If it was table talk, you can take it out of the story.
tap-to-give = To move it to their sheet too, tap:
tap-to-use = To have it take effect, and use it up, tap:
tap-to-take = To have it on your sheet, or in your hands, tap:
plan-holds-no-more = That is all of your words that a plan can hold. I draw another weapon only if the target is out of reach without it.
moved-with-the-round = I will move for { $who } when the round is played. It still waits for { $names }; /next plays it now.
unopened = You have not opened this yet:
not-in-the-fight-yet = They can move in this fight once the GM taps below.
post-ends-leave = Your post has ended your absence, so you are awaited again. If you will still be away, tap:
gm-may-be-away = If you will be away, the game can wait for you:
player-may-be-away = I can play { $who } meanwhile, with no waiting and no penalty:
roll-is-no-turn = It is still your turn: a post ends it, and a roll does not.
post-is-no-roll = ✍ Your post counts. The GM is still waiting for your roll.
already-rolled = These have rolled already, so I am not asking them again:
initiative-is-a-fight = To start a fight, name the enemies after /fight, and I will keep the order of turns.
question-is-no-turn = That reads as a question, so it is still your turn. Your next post ends it.
answer-is-no-turn = That reads as an answer to a player, so it is still the enemies' turn. Your next post ends it.
call-is-no-turn = It is still the enemies' turn, so that you can tell how the rolls came out. Your next post ends it.
did-you-mean = One tap, if that is what you meant:
no-health-left = { $who } looks beaten, but keeps getting turns unless you tap:
healed-but-out = { $who } is still out of the fight.
kept-as-a-spare = “{ $item }” is only carried for now, as a spare.
gm-may-grant = That is for the GM to allow: { $command }
above-the-most = That is above the maximum. If the maximum has grown too:
npc-what-shows = <i>Once it fights, the players see its dice, their names, and its things. Keep secrets on a line “Description: …”, which only you see.</i>
more-to-excuse = Only the last miss of <b>{ $who }</b> is excused.
npc-one-of-several = I have kept one. A fight makes the copies: <code>/fight { $name } x{ $count }</code>
npc-described-openly = The description is saved, and I show it only to you. The players can read your own message, so delete it if that is a secret. My private chat is safe.
reply-is-public = Everyone can read that reply. To answer in secret, use /whisper; to take it back, reply to it with /strike and delete it.
reply-taken-out = 🔒 You replied to a secret where everyone could read it, so I took your reply out of the chat. Where shall it go?
whisper-taken-out = 🔒 That looked like a whisper, so I took it out of the chat. The group may have seen it: next time, start with /whisper. Where shall it go?
whisper-is-public = That looks like a whisper, but everyone can read it. Delete it, and send it with /whisper or in a private chat with me.
how-to-join = You are not in the game yet. Tap below, or send your sheet after /join, with a colon after the name.
before-the-game = The story starts with /begin. To let players find this later, keep it as a note.
edit-runs-nothing = An edit does not run a command again. Send it as a new message.
edit-rolls-nothing = An edit rolls no dice, and those that were rolled stand. To roll what is new:
gm-with-a-character = That was the GM's post. To post as { $who }, start with the name and a colon, or use /post.
too-short = The GM asks for { $least } words a post, and this round you have { $count }. Add more, and it counts.
rolled-with-no-bonus = Your sheet has no “{ $name }”, so I added no bonus. If you have one, tell the GM, and next time type it: <code>/roll { $name } +2</code>
heard-move =
    { $followed ->
        [1] ✍ I read that as: { $move }. Tap or say “yes” to make it now, or I will at the deadline.
       *[0] ✍ Is this your move? { $move }
    }
heard-move-for-later =
    ✍ I read that as: { $move }. Tap or say “yes” to have it made as soon as your turn comes, or I will at that turn's deadline.
    The highest hand moves, so a low one may wait long. Allies can raise yours with Support.
heard-move-stands = ✍ I found no new move in that, so this one stands: { $move }
to-zone = to zone { $zone }
heard-plan-stands = ✍ Your plan still stands, so I go on moving for you, and may attack.
heard-leaves-open = Without a tap, I will pick the cliché.
heard-before-entering = I will pick the trait to enter the fight with, unless you choose it under “Another move”.
heard-stays-in-the-zone = That is cover where you stand. To change zones too, write “I run forward and take cover”.
heard-no-target = I cannot tell at whom, so with no tap I pick the target.
spare-for-good = When I move for you later, I may attack this enemy, unless you tap:
heard-spared = Your orders say to spare this enemy, so I attack them only if you confirm.
heard-die =
    { $usable ->
        [1] You spend your { $die }. A plan would pick its own dice.
       *[0] That cannot be done with a { $die } right now, so I would pick the die.
    }
heard-likely = The cliché looks like { $ability }: a “yes” picks it, or else I choose.
heard-needs-a-tap = I am not sure, so without a tap I will choose for myself, and it may be an attack.
heard-holds-fire = 🕊 I will make no attack for you until you post again, or miss a turn.
heard-names-an-enemy = I am not sure, so without a tap I will choose for myself. If that is an attack, it is on this enemy.
heard-cannot = ✍ That cannot be done in this fight as it stands: { $move }.
heard-unfit = { $ability } is not among the clichés that the GM allows here.
heard-earlier-stands =
    { $planned ->
        [1] Without a tap your plan goes on, and it may attack.
       *[0] Without a tap, the order that you gave before stands.
    }
button-ahead = ✓ That was my turn
button-in-my-turn = ✓ Do that in my turn
button-just-this-move = ✓ Just this move
heard-too-early = ✍ Your post is kept. It is not your turn yet ({ $names } first), so I will still call you, unless you tap below.
heard-but-out = ✍ Your post is kept, but { $who } is out of this fight and makes no more moves in it.
waits-outside = { $who } has posted, but is not in the fight yet.
heard-but-outside = ✍ Your post is kept, but it is no move yet: { $who } is not in this fight until the GM adds them.
heard-for-then = Then I will go by this post, unless you choose a move.
heard-confirmed =
    ✓ { $move }{ $now ->
        [1] { "" }
       *[0] . I will do that in your turn if it can be done, unless you choose otherwise.
    }
support-ends-no-turn = Support does not end your turn, so I will ask you for one more move.
heard-no-move = ✍ Your post counts, but I found no move in it. Pick one, or at the deadline I will, and it may be an attack. To yield or make peace, tell the GM.
heard-withdrawn = ✓ Your earlier move is withdrawn. Pick another, or at the deadline I will, and it may be an attack.
heard-no-move-yet = ✍ Your post is kept, but I found no move in it. I will call you when your turn comes.
unheard = ✓ I will not go by that post.
photo-left-out = The group of <b>{ $title }</b> did not take your picture. The words were posted, and the chronicle has both.
secret-in-the-open = The group could see that as you typed it. Next time, send it in a private chat with me.
secret-not-sent = 🔒 That was not sent, and I am taking it out of the chat.
secret-still-here = ⚠️ { $who }, everyone can read your message, and I may not delete it. Delete it yourself, and send secrets in a private chat with me.
whisper-to-whom = Not sent yet. Who is to get this whisper?
whispered =
    🔒 Passed on to { $gm ->
        [1] the GM
       *[0] { $to }
    }.
who-are-you = I cannot tell who wrote that: it came from an anonymous admin or a channel. Tap to do it in your own name.
private-chatter = Here I answer only commands, such as /status or /away. /post TEXT goes to the group, and /whisper TEXT to the GM.
repeated-post =
    { $kind ->
        [npc] 🎭
        [gm] 📖
        [edit] ✏️
       *[player] ✍️
    } <b>{ $who }:</b> { $text }
schedule-of-fights = in fights { $schedule }
menu-zones = How far is your clock from UTC? To follow summer time too, type a city: <code>/schedule Lisbon</code>
setting-least_words = Least words in a post
button-as-note = 📌 Keep as a note
button-spare = 🕊 Spare: { $name }
button-as-roll = 🎲 Everyone
button-as-secret = 🔒 Only the GM
button-excuse-every = Excuse them all
button-excuse-more = Excuse one more
button-it-is-a-post = ✍️ It is my post
button-it-is-talk = 💬 It is no post
button-not-that = ✖ Not that
button-away-today = 🌴 Away today
button-all-enemies = ⚔️ All of them
button-away-one-day = 🌴 Today
button-away-days = 3 days
button-away-week = A week
button-away-until = 🌴 Away through { $until }
button-away-on = 🌴 Away: { $days }
button-call = 🎯 Call a check: { $check }
button-answer = 🎲 Roll
button-pace-twice = Twice a week
button-pace-weekly = Weekly
button-other-zone = Another zone…
order-taken = ✓ { $who }: { $move }
order-is-public =
    An order typed here is public.{ $rivals ->
        [1] { " " }The buttons, or a private chat with me, keep it from the other side.
       *[0] { "" }
    }
order-for-the-next = The last round was played at its deadline, so this is your order for the next one. You can change it.
left-to-the-bot =
    ✓ The bot picks the best move for you.{ $defend ->
        [1] { " " }To strike nobody: /defend
       *[0] { "" }
    }
export-started = The file is on its way.
export-failed = The file could not be sent. Try /export again, or another format.
erased = The game is erased.
ids = This chat's id is <code>{ $chat }</code>, and yours is <code>{ $user }</code>.
place-lost = ⏸ I can no longer write where <b>{ $title }</b> is played, so it is paused. Nothing is lost. Bring me back and send /resume, or send /here in a new group or topic.
moved-here = <b>{ $title }</b> is now played here.
talk-set =
    { $on ->
        [1] This topic is now the table talk of <b>{ $title }</b>: commands work here, and messages are not posts.
       *[0] <b>{ $title }</b> has no topic for table talk now.
    }
games-in-private = That chooses the game for your private chat with me, so send it there.
game-chosen = This chat is now about <b>{ $title }</b>.

## Questions

which-game = For which game?
which-system = Which rules will you play by?
whose-sheet = Whose sheet?
ask-kick = Remove { $player } from the game? <b>{ $who }</b> stays, and can be given to someone else.
ask-leave = Give up your seat? <b>{ $who }</b> stays in the story. For a break, /away is better.
ask-endgame = End <b>{ $title }</b>? There will be no more rounds. The chronicle stays.
ask-endfight =
    End the fight? { $weighs ->
        [1] Tap, or it ends at the next player's post
       *[0] Tap, or it ends as the story goes on
    }. Losses stay as they are. Still standing: { $names }.
ask-endfight-again = The fight is still on: /endfight is waiting for a tap. End it now?
ask-erase = Erase <b>{ $title }</b> for good, with every post, sheet and roll? This cannot be undone, so /export it first.
ask-reveal = Everyone here will be able to read every whisper and secret roll. Go ahead?
ask-fight = Start this fight?
ask-undo =
    Take this back? Nothing changes until you tap.
    { $what }
ask-announce =
    The whole group will see this on <b>{ $who }</b>'s sheet: { $what }
    A secret is better kept as a /note here, or sent by /whisper. Announce it?
ask-open-check = The whole group will see this check for <b>{ $who }</b>, and its words: { $what }
    To keep it quiet, roll it yourself with /secret. Announce it?
ask-open-contest = A contest cannot be hidden: the whole group will see who is in it, and your words. For a hidden one, roll for each side with /secret. Announce it?
ask-secret-roll = Who should see this roll?
undo-unseen = Something done behind the GM's screen. /log shows it.
undo-rewinds = The game goes back to round { $round }.
ask-name = { $player }, what is your character's name?
ask-sheet =
    { $player }, send your character: the name first, and then the sheet.
    <code>{ $its-sheet }</code>
routines-hint = Each player can write, with /orders, what their character does on a day when they are silent.
routines-card =
    { $count ->
        [0] With no word from you, <b>{ $who }</b> goes along with the party, and in a fight defends. To change that, write a line for each case. The first that applies is used:
            <code>/orders if HP &lt; 5: falls back
            in a fight: attacks the nearest enemy [[1d20+5]]
            keeps watch</code>
       *[other] With no word from you, <b>{ $who }</b> does the first of these that applies, and the group reads that line:
            { $written }
    }
ask-ability =
    { $player }, name the { $its-ability } in your own words.
ask-hook = { $player }, what is your character's flaw? A hook gives extra points.

## Setting up

setup-help =
    Deadlines: { $schedule }. “Schedule” changes the hour and the time zone.

    Players, tap “Join”, or send a sheet:
    <code>/join { $its-sheet }</code>
builder-points =
    { $its-budget } left: <b>{ $left }</b> of { $most }.
    { $picked ->
        [0] Pick { $its-abilities }, and tap “Name” to name the character.
       *[other] − and ＋ set the dice{ $its-signs }
    }
first-perk-health = Hard to kill
first-perk-defence = Sixth sense
first-perk-melee = Heavy hand
first-perk-aim = Steady aim
first-perk-flee = Quick heels
first-perk-cover = Keeps low
first-perk-check = Old hand

## The schedule and the settings

days-weekdays = Monday to Friday
days-all = every day
schedule-every = { $duration } a round
schedule-days-a-round = { $days } days a round
schedule-holidays = but for holidays in { $country }
holidays-unknown = ⚠️ I know of no holidays in { $country } in { $year }. Name them as in <code>/schedule off 31.12</code>
holidays-moved = ⚠️ I know the days off that the government moves only up to { $year }. Add later ones as in <code>/schedule off 31.12</code>
holidays-national = ⚠️ Those are the national holidays only. A region is named as in <code>/schedule holidays { $region }</code>
schedule-days-off = days off: { $days }
zone-name =
    { $zone ->
        [New_York] New York
        [Los_Angeles] Los Angeles
       *[other] { $zone }
    }
setting-line = { $title }: <b>{ $value }</b>
points-in-dice = That buys { $dice }d6, at 6 points a die.
setting-value =
    { $value ->
        [on] on
        [off] off
        [deadline] at the deadline
        [gm] on the GM's word
        [at_once] at once
        [sum] their sum
        [each] each of them
        [move] no penalty
       *[other] { $value }
    }
setting-next_round = Next round opens
setting-min_notice = Least time to answer
setting-absence_ladder = Absence ladder
setting-hints = Hints
setting-points = Points at creation
setting-hook_points = Points for a hook
setting-max_dice = Most dice in a cliché
setting-die_sizes = Die sizes
setting-trait_dice = Dice at creation
setting-max_trait = Most in a new trait
setting-trait_cap = Most in a trait, ever
setting-health = Health
setting-perks = Perks
setting-attack = An attack must match
setting-planned_turns = Planned turns a day
setting-side_turns = Turns in a row for a side
rules-pace = Deadlines: { $schedule }

## The board

board-setup = Getting ready. Deadlines: { $schedule }
board-ended = 🏁 The game has ended.
board-paused =
    ⏸ Paused{ $why ->
        [players-gone] { " " }until a player is back
        [gm-gone] { " " }until the GM is back
       *[other] { "" }
    }.
board-round =
    <b>{ $prefix }Round { $round }{ $turn ->
        [0] { "" }
       *[other] , turn { $turn }
    }</b>{ $state ->
        [open] { " " }· until { $deadline }
        [closed] { " " }is done · next on { $deadline }
        [gm] { " " }is done · waiting for the GM
        [halted] { " " }· waiting for the GM's ruling
       *[paused] { "" }
    }
board-awaited = ⏳ Waiting for { $names }
board-stated = ✍ Posted, and moved at the deadline or on /next unless they confirm: { $names }
board-call =
    🎯 To roll: { $names }{ $target ->
        [0] { "" }
       *[other] { " " }(against { $target })
    }
board-applicants = ✋ Waiting for the GM's approval: { $names }
board-cut = This is only the start: /status shows all of it.
seat-vacant = no player
seat-away =
    🌴 away{ $dated ->
        [1] { " " }until { $until }
       *[0] { "" }
    }
seat-mood =
    { $mood ->
        [wasting] 🥀 wasting away, −{ $penalty }
        [benched] 🪑 benched
       *[bored] 😑 bored
    }
seat-auto = 🤖 auto
seat-out = out of this fight
seat-muted = 🔇 muted
seat-warnings = warnings: { $count }
fighter-gone =
    { $status ->
        [fled] 💨 { $who } fled
       *[out] 💥 { $who } is out
    }
temper =
    { $wits ->
        [dull] Dull: the nearest target, the biggest blow
        [cunning] Cunning: looks for the very best move
       *[plain] Plain: fights sensibly and directly
    }{ $fearless ->
        [1] , and never yields
       *[0] { "" }
    }.
wits-dull = Dull
wits-plain = Plain
wits-cunning = Cunning

## Sheets

sheet-group = a group
sheet-health = ❤ Health { $left }/{ $health }
sheet-hook = Hook: { $hook }
sheet-boost = { $bonus } to rolls for one fight
sheet-points = ⭐ Points to spend: { $points }
sheet-player = Played by { $player }
ability-of = of { $dice }
ability-used = used
ability-tools =
    no tools: { $tools ->
        [two_thirds] ⅔ of the dice
        [half] half the dice
       *[unusable] unusable
    }
ability-magic = works magic
ability-lent = by an item
perk-line =
    { $perk }: { $effect ->
        [health] { $amount } Health
        [defence] { $amount } Defence on entering
        [melee] { $amount } to attacks at distance 0
        [aim] { $amount } to attacks from afar
        [flee] { $amount } to flee
        [cover] { $amount } Defence from cover
        [check] { $amount } to checks
       *[words] as the GM says
    }
item-at = { $bonus } at { $distance }
item-damage = damage { $damage }
item-worn = wear { $wear }
item-ruined = ruined
item-school =
    { $school ->
        [fire] fire
        [lightning] lightning
        [cold] cold
        [illusion] illusion and light
        [holy] holy
       *[dark] dark
    }
item-grants = grants { $cliche }
item-adds = dice { $dice }
item-suits = for { $cliches }
item-heals = heals { $amount }
item-recharges = recharges on rest
item-cursed = cursed
item-carried = carried
pile-stash = <b>The party's things</b>
pile-ground = <b>On the ground</b>

## Moves

kind-attack = ⚔️ Attack
kind-flee = 💨 Flee
kind-defend = 🛡 Only defend
kind-use = ✨ Use
kind-enter = 🎲 Enter the fight
kind-support = 🤝 Support
kind-reroll = 🎲 Reroll
kind-switch = 🔄 Switch
kind-move = 👣 Move
kind-cover = 🛡 Cover
kind-equip = 🎒 Equip
kind-pick_up = ✋ Pick up

## Orders and plans

stance-bold = Bold
    .meaning = only winning counts, and there is no fleeing
stance-steady = Steady
    .meaning = winning comes first, then staying on your feet
stance-careful = Careful
    .meaning = staying on your feet comes first
orders-card =
    <b>{ $who }</b>: when the bot moves for you
    { $stance }: { $meaning }
    🎯 Target: { $target }
    🛡 Protect: { $protect }
    💨 Flee: { $flee ->
        [0] when the stance says so
       *[other] { $its-flee-at }
    }
    ✨ Charges and potions: { $charges ->
        [1] may be spent
       *[0] are kept
    }
plan-none = <b>{ $who }</b> has no plan.
orders-spare = 🕊 Spare: { $name }
plan-spent = 📋 Today's planned turns are used up. The plan goes on tomorrow, unless you move first.
plan-card =
    📋 <b>{ $who }</b>: { $aims }. Up to { $turns } { $turns ->
        [one] turn
       *[other] turns
    } a day are played at once.
plan-best = do what is best
plan-then-best = and otherwise the best move, which may be an attack
plan-then-no-attack = and no attack until you post again
plan-then-others = and once they are out, any other enemy
plan-target = target { $who }
plan-support = support { $who }
plan-zone = go to zone { $zone }
plan-cover = take cover
plan-switch = switch to { $trait } with { $dice } left in hand
plan-flee = flee at Health { $health }

## The past and the odds

recap-nothing = Nothing has happened since your last post.
recap-heading =
    <b>What has happened</b>{ $played ->
        [0] { "" }
        [one] { "" }
            The bot acted for you once.
       *[other] { "" }
            The bot acted for you { $played } times.
    }{ $hidden ->
        [0] { "" }
       *[other] { "" }
            Earlier entries left out: { $hidden }. All of it is in /export.
    }
recap-post = ✍️ <b>{ $who }:</b> { $text }
log-row =
    <b>#{ $version }</b> { $at } · { $by }{ $undone ->
        [1] { " " }(undone)
       *[0] { "" }
    }
odds-heading = <b>The odds</b>, if everyone plays well
odds-side = { $mark } Chance to win: <b>{ $chance }</b>
odds-risk = · { $who }: risk of being out { $risk }
odds-length =
    ⏳ About { $days } { $days ->
        [one] day
       *[other] days
    }{ $unplanned ->
        [0] { "" }
       *[other] { " " }with plans, and { $unplanned } without
    }.

## Menus

menu-move = <b>{ $who }</b> { $kind }{ $target }
menu-whom = Whom? ({ $about })
menu-on-whom = { $item }: on whom?
menu-roll = What do you roll?
menu-roll-pumps = +1 adds a die to this roll, and then takes one away until you rest.
score-is-no-bonus = Your sheet has { $score }, but no bonus for it. Send yours, as in <code>/roll +2</code>, or tap to roll with none.
check-still-waits = Those are not the dice of anything on your sheet, so the check is still waiting. What do you roll?
secret-answers-no-check = A secret roll does not answer the GM's check, which is still waiting.
menu-use = What do you use?
menu-equip = What do you take up?
menu-whose-ground = The party is split. Where does it lie?
menu-extend = By how much?
menu-fight = Whom does the party fight? For more, see /help fight
menu-title = Is that the game's new title? To rename a character, put the old name first.
menu-which-fight = Which fight?
menu-language = The game's language:
menu-schedule =
    Deadlines: <b>{ $schedule }</b>
    Tap to change them, or type any other:
    <code>/schedule mon, wed, fri 20:30 Berlin</code>
menu-settings = Tap one to change it. Each change is a numbered patch, from now on.
menu-value = Tap a value, or type your own as in <code>{ $example }</code>
menu-auto =
    Should the bot play your fights? Now: { $on ->
        [1] on
       *[0] off
    }.
menu-plan = With a plan, your turns are played at once, as the best move within it.
menu-perks =
    <b>Perks</b>: { $on ->
        [1] choose one, and a second comes by lot.
       *[0] they are off in this game.
    }
menu-advance =
    ⭐ Points to spend: { $points }.{ $offers ->
        [0] { " " }They improve nothing yet.
       *[other] { "" }
    }
    To ask the GM for something new: <code>/advance { $its-new-ability }</code>
one-more-die-costs = One more die costs: { $prices }.
most-health = Health at most { $health }

## Buttons

button-yes = Yes
button-cancel = Cancel
button-back = ‹ Back
button-show = Show me
button-open = 🔒 Open
button-as-post = ✍️ Post it
button-as-whisper = 🔒 Whisper it to the GM
button-is-out = 💥 { $who } is out
button-i-am-back = 👋 I am back
button-whisper-to = 🔒 Whisper to { $who }
button-my-words = Show me what I wrote
button-run-it = 🎲 I'll be the GM
button-end-game = 🏁 End the game
button-it-is-me = It's me
button-private-chat = Open the private chat
button-add-to-group = Add me to a group
button-join = ✋ Join
button-schedule = 🗓 Schedule
button-settings = ⚙️ House rules (GM)
button-language = 🌐 Русский
button-begin = 🎬 Begin
button-approve = ✅ Approve
button-reject = ❌ Reject
button-approve-all = 🎬 Approve all and begin
button-approve-rest = ✅ Approve all
button-take-seat = ✋ I'll play this character
button-play-as = ✋ Play { $who }
button-own-ability = ✏️ My own
button-name = ✏️ Name
button-hook = ✏️ Hook
button-send-to-gm = ✅ Send to the GM
button-pace-weekdays = Weekdays
button-pace-daily = Every day
button-pace-live = 10 minutes
button-name-is = The name is { $name }
button-pass = Nothing to add
button-next = ▶️ Next round
button-resume = ▶️ Resume
button-go-on = ▶️ Fight on
button-end-fight = End the fight
button-fight = ⚔️ Fight: { $who }
button-rest = 🏕 Rest (GM)
button-into-the-fight = ⚔️ Into the fight (GM)
button-accept = accept
button-grant = ✅ Allow it (GM)
button-wield = 🖐 Use it instead
button-refuse = ❌ Refuse
button-best = 🤖 Best move for me
button-routine = 🤖 Move as my orders say
button-turn-done = ▶️ The turn is done
button-plan = 📋 Plan
button-plan-best = 🤖 Do what is best
button-drop-plan = Drop the plan
button-do-it = Make this move
button-figures = 📊 The figures
button-rolls = 🎲 The dice
button-intent = 🔮 What will the bot do?
button-other-moves = Another move…
button-fearless = Fearless
button-play-out = 🤖 The bot plays it out
button-concede =
    { $status ->
        [fled] 💨 { $who } { $count ->
                [1] runs
               *[other] and the rest run
            }
       *[out] 🏳 { $who } { $count ->
                [1] yields
               *[other] and the rest yield
            }
    }
button-side-turns = Turn the rule on
button-flee-at = 💨 Flee at { $left }
button-charges = ✨ Spend charges
button-sheet = 👤 Sheet
button-stash = 🎒 The party's things
button-recap = 📖 Recap
button-export = 📕 The chronicle

## What a menu of moves means

hint-group = First the target or what to spend, and then the details.
hint-target = Pick a target.
routines-no-dice = <i>No dice are rolled. To have some, name them in double brackets:</i> <code>[[1d20+5]]</code>
button-as-plan = 📋 Make it my plan: { $aim }
condition-line =
    🌀 { $condition }{ $ends ->
        [fight] , until the fight ends
        [day] , until { $until }
       *[rounds]
            { $rounds ->
                [0] { "" }
                [1] , last round
               *[other] , { $rounds } rounds
            }
    }
note-readers = <i>Only you and the GM can read it.</i>
is-it-a-silent-day = Is that what your character does when you do not post? In a fight I cannot follow orders in your own words, only those under the second button: for anything else, such as sparing an enemy, tell the GM.
topic-closed = The party is together again. Post in the game's main topic: I no longer count what is written here.
menu-magic = It takes a mage's or a scholar's cliché to use { $item }. Which one is it?
menu-charges = { $item } has no charges, so it does nothing yet. How many has it?
menu-tools-back = Does { $item } give a cliché its tools back?
button-orders = ⚔️ Orders for fights
ability-equipped = has its tools again
people-met =
    { $count ->
        [0] The party has met nobody yet.
       *[other] 👤 Met so far: { $names }. For more: <code>/find NAME</code>
    }
notes-heading =
    { $count ->
        [0] There are no notes yet.
       *[other] <b>Notes</b>.
    } To add one: <code>/note Title: text</code>, or reply to a message with /note.
found-more = There are older ones too. Add a word to narrow it down.
note-is-secret = “{ $title }” is a secret note, so I have not shown it.
found-nothing = No post or note has “{ $text }”.
players-record =
    Posts: { $posts } · missed: { $missed } · penalty step: { $step }{ $posts ->
        [0] { "" }
       *[other] { "" }
            Last post: { $last }
    }
recap-earlier = Earlier (tap to unfold):
recap-books = <i>Bookkeeping:</i>
recap-cast = <i>Who is in it:</i>
recap-scene = <i>The scene now:</i> <b>{ $title }</b>
orders-at-ease = 💤 On a silent day: { $text }
ask-post-for = { $player }, what does { $who } do?
ask-silent-day = { $player }, what does your character do outside a fight, on a day when you do not post?
topic-hint = To give a group a topic of its own, send /here in that topic.
menu-topic = Who plays in this topic?
menu-deputy = Who may move and post for you, besides the GM?
menu-tools = If a cliché depended on { $item }, tap how many of its dice are left: two thirds, half, or none. If not, there is nothing to do.
menu-ticks = What kind of fight is it, and which clichés fit? One without a tick cannot be used in it. I keep the choice for the next fight of that kind.
kind-of-brawl = brawl
kind-of-trial = trial
kind-of-race = race
first-flaw-aim = Shaky hands
first-flaw-flee = Bad leg
first-flaw-check = Unlucky
button-ticks = ☑ What fits (GM)
button-how-fights-go = 📖 How a fight goes
button-introduce = 👤 Introduce
button-nobody = Nobody
button-deputy = ✋ Who stands in
button-silent-day = 💤 On a silent day
button-to-ally = { $who }, with the GM reading
button-to-gm-only = The GM alone
button-reveal = 📢 Show everyone
button-drop-note = 🗑 Remove
button-notes = 📌 Notes
button-earlier = ⬆️ Earlier
button-for = ✋ For { $who }
button-all-sheets = 👥 All the sheets
