### Help. A command has a description, and may have an alias, examples and more to say.

greeting =
    Hello! I keep the sheets, dice and deadlines of a play-by-post game, and when someone misses a post I make the best move for them.

    Whoever is to be the GM, pick the rules:
start-private =
    Hello! I keep the sheets, dice and deadlines of a play-by-post game, and when someone misses a post I make the best move for them.

    A game lives in a group: add me to one as an admin, and send /newgame there. This chat is for what the others should not see. More: /help
help-new =
    I run a play-by-post game in a group, and move for whoever misses a post.
    1. The GM sends /newgame.
    2. Players send /join, and the GM approves them.
    3. The GM sends /begin, and everyone posts once a round.
help-guest = A game is played here. To take part, send /join.
bot-description = I run play-by-post role-playing games in a group. I keep the sheets, dice and deadlines, and when someone misses a post I make the best move for their character, so the story goes on. Add me to a group as an admin to begin.
bot-short-description = Play-by-post role-playing that goes on when a player goes quiet.
help-player =
    Write one ordinary message a round: that is your post. Put table talk (in brackets). In a fight, see my latest message.
    If you miss a deadline I move for you; repeated misses wear your character down, so say /away first.
help-gm =
    <b>Running a game</b>
    1. Players /join, you approve them, and then /begin.
    2. Narrate in ordinary messages. When all have posted, /next opens a round; or else the deadline does.
    3. For a roll: <code>/check all 12</code>
    4. For a fight: <code>/npc { $its-npc }</code>, then <code>/fight { $its-enemy }</code>. { $its-fighting }
    5. A mistake? /undo. Prepare enemies and notes in secret in my private chat; a change to a player's sheet is always announced.
help-more = For details, tap a section, or ask as in <code>/help roll</code>
section-basics = Basics
section-fights = Fighting
section-absence = Absence
section-character = Your character
section-gm-seats = Players
section-gm-pace = Pace
section-gm-story = Story and fights
section-gm-sheets = Sheets
section-gm-rules = Rules and repairs

## Commands

command-start = how to begin
command-help = what you can do, or how one command works
    .example = /help attack
command-rules = the rules in force, with patches
command-newgame = start a game here, as its GM
    .example = /newgame risus The Salt Road
command-join = ask for a seat, with a sheet or by buttons
    .more-policy = Further lines can give <code>Hook:</code>, <code>Items:</code> and <code>Description:</code>.
command-status = the round, the deadline and the fight
    .also = who board
command-sheet = a character's sheet
    .also = char me inv inventory
    .example = /sheet Ann
    .more = <code>/sheet party</code> shows the party's things.
command-recap = what happened since your last post
    .example = /recap 20
    .more = With a number: that many of the latest entries.
command-post = a post, where the bot cannot see plain messages
    .example = /post I knock on the door.
command-roll = roll dice, a cliché or a trait
    .also = r dice
    .example = /roll 4d6+2 to pick the lock
    .more = <code>/roll Viking</code> also answers the GM's open check. A hidden roll is /secret.
command-secret = a roll that only you and the GM see
    .also = gmroll
    .example = /secret 3d6
    .more = For secret words there is /whisper.
command-export = the chronicle as a file
    .example = /export html
    .more = Also <code>bbcode</code> and <code>json</code>. A GM adds <code>secrets</code> to reveal them.
command-games = choose the game for the private chat
command-attack = attack an enemy
    .also = hit
command-flee = try to get away
    .also = run
command-defend = strike nobody this round, and only defend
    .also = guard hold
command-enter = name the trait that you enter a fight with
    .example = /enter Hunter
command-support = give dice to an ally; the turn goes on
    .example = /support Ann 2 4
command-reroll = give up one die to reroll another
    .example = /reroll 1 3
command-switch = drop your hand, and roll another trait
    .example = /switch Scout
command-move = go to the next zone
    .example = /move 1
command-cover = take cover in your zone
command-use = use a magic item or a remedy
command-equip = take something in hand, or pick it up
    .also = loot pickup
command-plan = have your next turns played at once
    .example = /plan target Raider, cover, flee 1
    .more = Also <code>best</code>, <code>support Ann</code>, <code>zone 2</code>, <code>switch Scout 1</code> and <code>clear</code>.
command-hint = your best moves and their odds, if the GM allows
command-away = be away, at no cost
    .also = afk vacation holiday absent
    .example = /away until 12.01, exams
    .more = Also <code>next week</code> or <code>12-18 April</code>. Add <code>offstage</code> to stay out of new fights. In the private chat it covers all your games. The GM can name a player first; the GM's own absence pauses the game.
command-back = come back
command-pass = nothing to add this round; in a fight, the best move
command-auto = let the bot play your fights
    .example = /auto on
command-orders = how the bot should play you
    .example-policy = /orders careful, protect Ann, flee 1
    .more-policy = Also <code>bold</code>, <code>steady</code>, <code>target Orc</code>, <code>spare Orc</code>, <code>charges on</code> and <code>clear</code>. Outside fights: <code>/orders when silent: keeps watch</code>
command-leave = give up your seat
command-advance = spend points
command-give = hand an item over; a GM gives a new one
    .more = Also <code>/give party 30 gold</code> and <code>/give ground Rope</code>.
command-perk = see the perks, or choose one
    .also = perks
    .example = /perk Steady aim
    .more = The GM edits the list: <code>/perk add Tough: health 1</code>, <code>/perk remove Tough</code>. Effects: health, defence, melee, aim, flee, cover, check.
command-whisper = write in secret to the GM, or to a player
    .also = w pm dm tell msg togm private
    .example = /whisper I pocket the key.
    .more = For a player, start with the name: <code>/whisper Ann You hear steps.</code> The GM reads every whisper. If its reader has never written to me in private, the group sees that there was one.
command-approve = approve a sheet, or a new cliché or trait
    .example = /approve Grolfnar
command-reject = turn an application down
    .example = /reject Grolfnar too broad
command-kick = remove a player; the character stays
    .example = /kick Ann
command-replace = find a character a new player
    .example = /replace Ann
    .more = As a reply, it gives the character to that message's author.
command-gm = add or remove a co-GM, or hand the game over
    .example = /gm add Ann
    .more = Also <code>remove</code> and <code>transfer</code>. An admin of the group can do this too, as in <code>/gm transfer me</code>.
command-excuse = forgive a miss, and take back its penalty
    .example = /excuse Ann
command-warn = warn a player
    .example = /warn Ann no godmodding
command-mute = stop counting a player's posts and commands
    .example = /mute Ann 2d
command-unmute = let a muted player play again
    .example = /unmute Ann
command-strike = take back your post; the GM can strike any
    .also = withdraw
    .example = /strike Ann
    .more = Send it as a reply to the post. With a name, it is that player's last.
command-begin = open the first round
command-next = close this round, and open the next
    .example = /next The door creaks open.
    .more = For one group: <code>/next Scouts: TEXT</code>
command-schedule = set the deadlines
    .example = /schedule mon-fri 21:00 Europe/Moscow
    .more = Also <code>every 10m</code>, <code>holidays RU</code> and <code>off 31.12</code>.
command-extend = move the deadline
    .example = /extend 1d
command-nudge = remind those awaited
command-automove = move for those awaited now, with no penalty
    .also = skip
    .example = /automove Ann
command-split = give some characters a round of their own
    .example = /split Scouts: Ann, Bob
    .more = In a forum, /here gives a group a topic of its own.
command-merge = bring the party together again
command-pause = stop the clock
    .example = /pause until 12.04
command-resume = go on, with a new deadline
command-endgame = end the game
command-scene = start a scene: a chapter of the chronicle
    .example = /scene The Drowned Mill
command-say = speak as a non-player character
    .example = /say Innkeeper: We are closed.
command-npc = make a non-player character, or list them
    .more-policy = It is a sheet as in /join, of any size, with <code>Items:</code> or <code>Health:</code> on further lines. Add <code>dull</code>, <code>cunning</code> or <code>fearless</code> to say how it fights. <code>/npc remove Orc</code> drops one.
command-fight = start a fight, or change it
    .more = With one side named, the other is the whole party. During a fight: <code>/fight add Wolf</code>, <code>/fight remove Wolf</code>, /endfight.
    .more-policy = In the private chat it shows the odds first.
command-endfight = end the fight now
command-takeover = move an enemy yourself
    .more = Add <code>off</code> to give it back to the bot.
command-odds = the odds of a running or proposed fight
command-check = call for a roll
    .more = <code>all</code> is everyone. Add <code>secret</code>, in the private chat, to hide the target; everyone still sees the check and its words. A signed number after it is a bonus or a penalty: <code>/check Ann 15 -2</code>. To call it off: <code>/check cancel Ann</code>
command-contest = settle a conflict with one roll each
command-take = spend your own things; the GM takes anyone's
    .also = spend pay
    .example = /take party 5 gold
command-set = change a sheet, or put a condition on it
    .also = hp damage dmg hurt wound name rename describe condition
    .more = A condition: <code>/set Ann poisoned -1 for 3 rounds</code>, and <code>/set Ann no longer poisoned</code>. A player can set their own <code>name</code> and <code>description</code>.
    .more-policy = After the name: <code>name</code>, <code>hook</code>, <code>description</code>, <code>points</code>, <code>health</code>, <code>wounds</code>, <code>step</code>, <code>stance bold</code>, <code>wits cunning</code>, <code>fearless</code>, <code>lost Viking 1</code>, <code>add Sailor 3</code>, <code>remove Viking</code>, <code>tools Viking half</code>, <code>magic Scholar</code>, <code>used Scout off</code>, <code>charges Wand 5</code>, <code>wear Mail 0</code>, <code>perk NAME</code>. In a fight: <code>advantage</code>, <code>zone 2</code>, <code>hand 6 3</code>, <code>defence 4</code>.
command-rest = rest: lost dice and charges come back
    .example = /rest Ann
    .more = With no name it is everyone. In Risus a number limits the dice.
command-heal = heal Wounds, or lost dice
    .example = /heal Ann 1
command-award = give points
    .example = /award Ann 6
command-milestone = roll points for everyone
    .example = /milestone d8
command-settings = the house-rule settings, by buttons
    .more = To rename the game: <code>/settings title The Salt Road</code>
command-patch = change a setting, or publish a rule in words
    .example = /patch min_notice 6h
    .more = Any other text is a rule that the GM applies.
command-undo = take back the last action
    .also = oops
command-log = the latest actions, with every die
    .example = /log 20
command-language = the game's language
    .example = /language ru
command-talk = make this topic your game's table talk
command-here = move your game to this chat or topic
command-erase = erase an ended game for good
command-note = keep lore, a quest, a place or a map
    .also = quest lore
    .example = /note The ferryman: takes silver, never gold
    .more = As a reply, it keeps that message or picture. The same title again adds to the note. One made in the private chat is for you and the GM alone. <code>/note remove TITLE</code> drops one.
command-notes = the notes, and whom the party has met
command-find = search the posts, notes and your whispers
    .also = search
    .example = /find ferryman
command-for = move or post for another character
    .example = /for Ann She keeps watch at the door.
    .more = Or a move: <code>/for Ann attack Orc</code>. The GM always may. A player allows an ally with <code>/for me NAME</code>.
command-players = attendance, last posts and all the sheets
    .also = stats attendance
