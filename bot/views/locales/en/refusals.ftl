### Why a request changes nothing. The command's example is added to any that names no command itself.

## Rights and places

refusal-no-game =
    { $private ->
        [1] You are in no game yet. To join one, send /join in its group. To start one, add me to a group and send /newgame there.
       *[0] There is no game here. Start one with /newgame, or bring yours with /here.
    }
refusal-not-gm = Only the GM can do that. See /help for what you can do.
refusal-not-owner = Only the game's first GM can do that. See /help for what you can do.
refusal-not-player = That takes a character in this game. Ask for a seat with /join.
refusal-players-button = That takes a character of your own. To move for a player, use /for, or /automove to let me.
refusal-not-member = That is for this game's players and GM. Ask for a seat with /join.
refusal-still-applying = Your sheet is waiting for the GM's approval. To change it, edit your message or send /join again.
refusal-not-allowed = Only some people may start games with this bot. Give its host your id: { $user }
refusal-not-for-you = That is for someone else's eyes: the GM's, and the player's whom it concerns.
refusal-foreign-button = That button is someone else's.
refusal-stale = That button is out of date: the game has moved on. See /status.
refusal-muted = The GM has muted you for now. You can still read /status.
refusal-groups-only = A game lives in a group. Add me to one, and send /newgame there.
refusal-game-running = A game is already running here. Its GM or an admin of the group can end it with /endgame; or use another topic. To rename it: <code>/settings title NAME</code>
refusal-not-in-the-group = You are no longer in the game's group, so the game is closed to you. Come back to the group, and send /join there.
refusal-cannot-check = Telegram did not tell me whether you are in the game's group, so nothing was done. Send that again in a minute, or see /status there.
refusal-behind-the-screen = That would show the secrets of the GM before you, who is still in the group. See /log for your own.
refusal-game-too-big = This game is full: its sheets, items and patches may take { $limit } MB. Make room with /npc remove NAME or /take.
refusal-game-ended = This game has ended. Get its book with /export, or start another with /newgame.
refusal-end-first = Only an ended game can be erased. End it with /endgame.
refusal-talk-elsewhere = A game is played here. Send /talk in the topic that is to be for table talk.
refusal-damaged = This game's saved state cannot be read. Ask the bot's host to run <code>understudy doctor</code>.
refusal-crashed = Something went wrong on my side, and nothing was changed. The host's log has the details.
refusal-not-in-this-system = This game's rules have no such thing. See /rules.

## Reading

refusal-unknown-command =
    I do not know the command “{ $name }”. { $known ->
        [0] See /help.
       *[other] Did you mean { $close }?
    }
refusal-unknown-name =
    I do not know “{ $name }”.{ $known ->
        [0] { "" }
       *[other] { " " }There is: { $names }.
    }
refusal-ambiguous-name = “{ $name }” could be any of: { $names }. Which one?
refusal-unknown-username = I have not seen { $name } write yet. Reply to a message of theirs instead.
refusal-name-a-person = Whom? Reply to their message, mention them, or name their character.
refusal-reply-or-name = The reply points at one character, and the text starts with another: { $names }. Start with the name that you mean, and a colon.
refusal-one-target = A check has one target number, and a secret check needs one. For different numbers, send two checks.
refusal-not-on-sheet = { $who } has no “{ $name }”. To add it as a cliché or trait: /set { $who } add { $name } 3. For a thing, use /give.
refusal-no-character = { $who } has no character that fits here.
refusal-which-applicant = Which one? Waiting: { $names }.
refusal-which-party = The party is split: { $names }. Name the group or its members, as in /fight { $name }: Orc
refusal-which-setting = “{ $typed }” is not a setting of this game. Did you mean: { $names }?
refusal-one-of = “{ $typed }” is not one of: { $words }.
refusal-number-out-of-range = That takes a number from { $low } to { $high }.
refusal-too-long = That is too long: the limit is { $limit } characters.
refusal-secret-words = That command rolls dice in secret. To write in secret, use /whisper.
refusal-invisible-name = That name has no letters that can be seen.
refusal-list-length = That takes a list of 1 to { $limit } values.
refusal-notice-too-long = The notice can be { $days } days at most.
refusal-cover-grade = Cover is light, heavy or none, as in /fight cover 1 light, 2 heavy
refusal-no-modifiers = The GM sets any bonus. To pump, write <code>/roll Viking pump 1</code>; for plain dice, <code>/roll 4d6+2</code>

## Limits

refusal-too-many-abilities = A sheet can have { $limit } clichés or traits at most.
refusal-too-many-items = There is room for { $limit } different items at most.
refusal-too-many-fighters = A fight can have { $limit } fighters at most. Make a crowd one group.
refusal-too-many-players = A game can have { $limit } characters, and as many applications, at most.
refusal-too-many-gms = A game can have { $limit } GMs at most.
refusal-too-many-npcs = A game can keep { $limit } non-player characters. Make room with /npc remove NAME
refusal-too-many-parties = A party can split into { $limit } groups at most.
refusal-too-many-patches = A game can have { $limit } patches at most.
refusal-too-many-perks = The list can have { $limit } perks at most.
refusal-too-often = That can be asked for { $limit } times an hour. Try again later, and meanwhile see /status.

## Seats

refusal-already-seated = That player already has a character here: { $who }. The GM changes a sheet with /set.
refusal-name-taken = The name { $name } is taken.
refusal-no-application = No such sheet is waiting for approval. See /status.
refusal-no-player = { $who } has no player. Find one with /replace.
refusal-no-players = There are no players yet. They ask with /join, and the GM answers with /approve.
refusal-not-a-seat = That is only for players' characters.
refusal-approve-first = Nobody is approved yet. Waiting: { $names }. To approve them all and begin: /begin all
refusal-not-an-npc = { $who } is a player's character, whose player sets that with /orders.
refusal-no-npcs = There is nobody to fight yet. Make an enemy with { $example }
refusal-spend-shared = You do not have that yourself. To spend from the party's things: <code>/take party { $text }</code>
refusal-plan-cannot-forbid = A plan cannot rule anything out: once its target is down, I pick another. I have filed nothing. To spare someone: <code>/orders spare Orc</code>
refusal-heal-by-counter = Here healing is a change of a counter: <code>/hp +8</code> for your own, or <code>/hp Ann +8</code> for another’s, which the GM confirms. After a rest: <code>/hp all full</code>
refusal-things-by-line = Here things are lines of a sheet: <code>/set Ann add rope</code>, <code>/set Ann remove rope</code>. To count them: <code>/set Ann add potions 2/2</code>
refusal-one-at-a-time = “{ $text }” changes no counter of { $who }, so I changed nothing. Other changes go to one character at a time.
refusal-no-counter-for-all = For everyone at once I change only a counter, and “{ $text }” is none. After a rest: <code>/set all hp full</code>
refusal-unlisted-roll = The sheet has no “{ $name }”. It has: { $names }. For anything else, give its bonus: <code>/roll insight +2</code>
refusal-no-such-score = The sheet has no “{ $name }”. It has: { $names }. For anything else: <code>/roll { $dice }</code>
refusal-zones-from-zero = There is no zone { $zone }: zones are counted from 0 to { $last }.
refusal-sheet-only-shows = /sheet only shows a sheet, so nothing has changed. The GM changes one with /set: see <code>/help set</code>
refusal-whose-roll = Whose “{ $name }”? Put the name first: { $names }.
refusal-no-such-change = I cannot “{ $name }”. Add the new and remove the old: <code>/set Ann add Sailor 3</code>, <code>/set Ann remove Viking</code>. For the character: <code>/set Ann name Tam</code>
refusal-say-needs-a-colon = I cannot tell who is speaking. Put a colon after the name.
refusal-not-later = “{ $text }” is no later than the deadline is now. To go on sooner: /next
refusal-no-named-rolls = The sheet has no “{ $name }”, nor any other roll. Give the dice or a bonus: <code>/roll insight +2</code>
refusal-score-is-no-bonus = The sheet has { $score }, but no bonus for it. Give the bonus: <code>/roll { $name } +2</code>
refusal-unknown-enemy = I do not know “{ $name }”. There is: { $names }. Make a new enemy first: <code>/npc Orc: Brute 3</code>
refusal-npc-copies = Describe just one { $name }, with no number. A fight makes the copies: <code>/fight { $name } x{ $count }</code>
refusal-already-gm = { $who } is a GM already.
refusal-not-a-gm = { $who } is not a GM of this game.
refusal-owner-stays = A game needs its first GM. Hand it over with /gm transfer NAME
refusal-not-muted = { $who } is not muted.
refusal-not-a-post = That is not a post of this game. Reply to the post with /strike.
refusal-no-points-left = There are no points left for that.
refusal-last-ability = A character needs at least one cliché or trait.
refusal-perks-off = Perks are off in this game. The GM turns them on with /patch perks on
refusal-one-perk = A perk is chosen only once, and the second comes by lot. Yours are on your /sheet.
refusal-not-an-advance = { $cliche } starts from { $dice }. Name the dice that you want it to have.
refusal-past-the-cap = Nothing grows past { $most }, or to dice that this game does not use.
refusal-too-dear = That costs { $price }, and your points are { $points }. See /advance for what they buy.

## Pace

refusal-not-begun = The game has not begun. The GM starts it with /begin.
refusal-already-begun = The game has already begun. See /status.
refusal-paused = The game is paused. The GM goes on with /resume.
refusal-not-paused = The game is not paused. See /status.
refusal-nobody-awaited = There is nobody to wait for here. /status shows whose turn it is.
refusal-not-awaited = Nothing is asked of you now. See /status.
refusal-not-away = You are not away. See /status.
refusal-roll-first = The GM has called for a roll. Answer it with /roll first.
refusal-nothing-to-excuse = { $who } has no miss to excuse.
refusal-nothing-to-undo = There is nothing to undo. See /log.
refusal-not-split = The party is not split. See /status.
refusal-two-fights = Two groups are fighting. End a fight first, with /endfight.
refusal-setting-unchanged = That is the rule already. { $setting }. See /settings.
refusal-hints-off = Hints are off in this game. The GM turns them on with /patch hints on
refusal-no-call = No roll is asked of you now.
refusal-nothing-to-call-off = No roll is awaited from them.
refusal-earlier-call = Answer the GM's earlier call first.
refusal-cannot-roll = { $ability } has no dice to roll now.

## Fights

refusal-no-fight = There is no fight now. The GM starts one with /fight.
refusal-tide-turned = The fight is open again, so nobody yields. /endfight stops it with no winner.
refusal-order-is-filed = You have given your order, so the bot will not move for you.
refusal-already-fighting = There is a fight already. Bring someone in with /fight add NAME, or /split the party for another.
refusal-two-sides = A fight needs at least two sides.
refusal-different-parties = They are in different groups. Bring them together with /merge or /split.
refusal-cast-twice = { $who } is in it already.
refusal-unfit-to-fight = { $who } is in no state to fight: /heal mends wounds, and /rest brings back spent dice.
refusal-nothing-fits = { $who } has nothing that fits. In Risus, give everyone free dice: add “; free” to /fight, or name the cliché as “none” in /contest.
refusal-fight-halted = The fight waits for the GM's ruling: /resume or /endfight.
refusal-not-fighting = { $who } is not in a fight now. See /status.
refusal-not-in-a-fight = That cannot be done during a fight. The GM can end one with /endfight.
refusal-nobody-to-move = You have nobody to move. Take an enemy over with /takeover NAME
refusal-not-your-turn = It is not your turn: waiting for { $names }. You can file a /plan meanwhile.
refusal-round-not-open = The next round is not open yet. The GM opens it with /next.
refusal-turn-is-over = The turn would be over before all of that was done.
refusal-no-such-move = You have no such move now. You can: { $moves }
refusal-cannot-hit = No such attack now: the enemy is out of reach, or your dice are too low to take any of theirs. You can: { $moves }
refusal-no-plans = Here all orders are given at once, so there are no plans. See /orders.
refusal-not-an-enemy = That is not an enemy who is standing. There is: { $names }.
refusal-cliche-unfit = { $cliche } cannot be used here. These can: { $names }.

## Items

refusal-no-charges = { $item } has no charges left.
refusal-nothing-to-use = I cannot play { $item } here. Say what you do with it, and the GM rules on the result.
refusal-nothing-usable = You have nothing to use. See /sheet.
refusal-nothing-to-equip = There is nothing to take up. New things come from the GM, by /give.
refusal-nothing-carried = There are no things there. New ones come from the GM, by /give.
refusal-cannot-equip = { $item } is not a weapon, armour or a shield.
refusal-not-enough =
    { $item }: there { $count ->
        [one] is
       *[other] are
    } only { $count }.
refusal-to-oneself = You have that already.
refusal-cursed = { $item } is cursed: only the GM can rid you of it.
refusal-no-gm = The game has no GM now, so nobody would read that. See /status.
refusal-whispered-picture = A whisper cannot carry a picture. Send /whisper with the words alone.
refusal-unknown-word = I could not tell who or what is meant. Start with one of: { $names }. See /help.
refusal-which-counter = Your counters are: { $names }. Change one as in <code>/set HP -4</code>, or write a new line as in <code>/set add rope</code>.
refusal-routine-condition = I cannot follow “{ $text }”. A line is a condition, a colon and a deed, as in <code>if HP &lt; 5: falls back</code> or <code>in a fight: attacks [[1d20+5]]</code>. A condition is about one counter, or about being in a fight.
refusal-routine-unreachable = “{ $text }” has no condition, so the lines after it would never be used. Put it last, or give it a condition such as <code>in a fight:</code>
refusal-move-by-post = In this game a move is a post. Describe it, with any dice in double brackets: <code>I swing at the orc [[1d20+5]]</code>
refusal-gms-sheet = Only the GM sees that sheet. What is known of the fight: /status.
refusal-spare-words = /{ $command } takes no more words, so I cannot tell what “{ $text }” should change. Send it alone, or put your post on the next line.
refusal-left-over = I cannot tell what “{ $text }” should change, so I have done nothing.
refusal-too-many-commands = One message can have { $limit } commands at most.
refusal-too-many-calls = There are { $limit } open checks already. Have them rolled first: /automove.
refusal-other-gms = The game has another GM, so it goes on without you. To stop it all the same: <code>/pause until 12.01</code>
refusal-roll-with-the-move = In a fight the dice are rolled with your move. Tap one under my last message, or send <code>/attack { $ability }</code>
refusal-no-guarding = These rules have no move that only defends. There is /cover, and /support gives an ally dice.
refusal-no-helping = These rules have no such move. To help an ally, /attack their enemy. To strike nobody, /defend.
refusal-how-many = { $item }: you have { $count }. Say how many.
refusal-which-dice = Say what loses the dice: { $names }.
refusal-no-dice = { $who } has no dice to fight with. Give some: <code>/set { $who } add Brawler 3</code>
refusal-not-a-deputy = Only the GM can act for { $who }, or an ally whom the player has named with <code>/for me NAME</code>
refusal-not-your-note = “{ $title }” is someone else's note. Give yours another title, or ask the GM. See /notes.
refusal-too-many-notes = A game can keep { $limit } notes. Make room with /note remove TITLE
refusal-too-many-conditions = A character can have { $limit } conditions at most.
refusal-note-is-full = The note “{ $title }” has no room: one holds { $limit } characters and one picture. Give this another title. See /notes.
refusal-bonus-in-dice = Nothing has changed: a bonus or a penalty is a number added to the total, and not dice. Write it as <code>-2</code> or <code>+3</code>. A die is worth about 3.
