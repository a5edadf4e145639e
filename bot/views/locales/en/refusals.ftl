### Why a request changes nothing. The command's example is added to any that names no command itself.

## Rights and places

no-no-game =
    { $private ->
        [1] You are in no game yet. Add me to a group, and send /newgame there.
       *[0] There is no game here. Start one with /newgame, or bring yours with /here.
    }
no-not-gm = Only the GM can do that. See /help for what you can do.
no-not-owner = Only the game's first GM can do that. See /help for what you can do.
no-not-player = That takes a character in this game. Ask for a seat with /join.
no-not-member = That is for this game's players and GM. Ask for a seat with /join.
no-still-applying = Your sheet is waiting for the GM's approval. See /status.
no-not-allowed = Only some people may start games with this bot. Give its host your id: { $user }
no-not-for-you = That is for someone else's eyes.
no-foreign-button = That button is someone else's.
no-stale = That button is out of date: the game has moved on. See /status.
no-muted = The GM has muted you for now. You can still read /status.
no-groups-only = A game lives in a group. Add me to one, and send /newgame there.
no-game-running = A game is already running here. End it with /endgame, or use another topic.
no-game-ended = This game has ended. Get its book with /export, or start another with /newgame.
no-end-first = Only an ended game can be erased. End it with /endgame.
no-talk-elsewhere = A game is played here. Send /talk in the topic that is to be for table talk.
no-damaged = This game's saved state cannot be read. Ask the bot's host to run <code>understudy doctor</code>.
no-crashed = Something went wrong on my side, and nothing was changed. The host's log has the details.
no-not-in-this-system = This game's rules have no such thing. See /rules.

## Reading

no-unknown-command =
    I do not know the command “{ $name }”. { $known ->
        [0] See /help.
       *[other] Did you mean { $close }?
    }
no-unknown-name =
    I do not know “{ $name }”.{ $known ->
        [0] { "" }
       *[other] { " " }There is: { $names }.
    }
no-ambiguous-name = “{ $name }” could be any of: { $names }. Which one?
no-unknown-username = I have not seen { $name } write yet. Reply to a message of theirs instead.
no-name-a-person = Whom? Reply to their message, mention them, or name their character.
no-no-character = { $who } has no character that fits here.
no-which-applicant = Which one? Waiting: { $names }.
no-which-party = The party is split: { $names }. Name the group or its members, as in /fight { $name }: Orc
no-which-setting = “{ $typed }” is not a setting of this game. Did you mean: { $names }?
no-name-or-die = Is “{ $name }” a name, or a name and a die? Put a colon after your die.
no-one-of = “{ $typed }” is not one of: { $words }.
no-number-out-of-range = That takes a number from { $low } to { $high }.
no-too-long = That is too long: the limit is { $limit } characters.
no-list-length = That takes a list of 1 to { $limit } values.
no-notice-too-long = The notice can be { $days } days at most.
no-not-faces = Dice are named by their faces, 1 to 6, and there can be { $most } at most.
no-cover-grade = Cover is light, heavy or none, as in /fight cover 1 light, 2 heavy
no-no-modifiers = A cliché or trait is rolled as it stands. For a bonus, name the dice, as in /roll 4d6+2

## Limits

no-too-many-abilities = A sheet can have { $limit } clichés or traits at most.
no-too-many-items = There is room for { $limit } different items at most.
no-too-many-fighters = A fight can have { $limit } fighters at most. Make a crowd one group.
no-too-many-players = A game can have { $limit } characters, and as many applications, at most.
no-too-many-gms = A game can have { $limit } GMs at most.
no-too-many-npcs = A game can keep { $limit } non-player characters. Make room with /npc remove NAME
no-too-many-parties = A party can split into { $limit } groups at most.
no-too-many-patches = A game can have { $limit } patches at most.
no-too-many-perks = The list can have { $limit } perks at most.
no-too-often = That can be asked for { $limit } times an hour. Try again later, and meanwhile see /status.
no-cliche-size = { $cliche }: a cliché has 1 to { $dice } dice, of 2 to { $sides } sides.
no-trait-size = { $trait }: a trait has 1 to { $dice } dice.
no-traits-are-d6 = { $trait }: traits are plain d6 only.

## Seats

no-already-seated = That player already has a character here: { $who }. See /sheet.
no-name-taken = The name { $name } is taken.
no-no-application = Nothing of the kind is waiting for approval. See /status.
no-no-player = { $who } has no player. Find one with /replace.
no-no-players = There are no players yet. They ask with /join, and the GM answers with /approve.
no-not-a-seat = That is only for players' characters.
no-approve-first = Nobody is approved yet. Waiting: { $names }. To approve them all and begin: /begin all
no-not-an-npc = { $who } is a player's character, whose player sets that with /orders.
no-no-npcs = There is nobody to fight yet. Make an enemy with /npc Orc: Brute 3
no-already-gm = { $who } is a GM already.
no-not-a-gm = { $who } is not a GM of this game.
no-owner-stays = A game needs its first GM. Hand it over with /gm transfer NAME
no-not-muted = { $who } is not muted.
no-not-a-post = That is not a post of this game. Reply to the post with /strike.
no-no-points-left = There are no points left for that.
no-last-ability = A character needs at least one cliché or trait.
no-perks-off = Perks are off in this game. The GM turns them on with /patch perks on
no-one-perk = A character chooses one perk, once; the second comes by lot.
no-not-an-advance = { $cliche } starts from { $dice }. Name the dice that you want it to have.
no-past-the-cap = Nothing grows past { $most }, or to dice that this game does not use.
no-too-dear = That costs { $price }, and your points are { $points }. See /advance for what they buy.

## Pace

no-not-begun = The game has not begun. The GM starts it with /begin.
no-already-begun = The game has already begun. See /status.
no-paused = The game is paused. The GM goes on with /resume.
no-not-paused = The game is not paused. See /status.
no-nobody-awaited = Nobody of the kind is awaited now. See /status.
no-not-awaited = Nothing is asked of you now. See /status.
no-not-away = You are not away. See /status.
no-roll-first = The GM has called for a roll. Answer it with /roll first.
no-nothing-to-excuse = { $who } has no miss to excuse.
no-nothing-to-undo = There is nothing to undo. See /log.
no-not-split = The party is not split. See /status.
no-two-fights = Two groups are fighting. End a fight first, with /endfight.
no-setting-unchanged = <code>{ $setting }</code> is <code>{ $value }</code> already. See /settings.
no-hints-off = Hints are off in this game. The GM turns them on with /patch hints on
no-no-call = No roll is asked of you now.
no-earlier-call = Answer the GM's earlier call first.
no-cannot-roll = { $ability } has no dice to roll now.

## Fights

no-no-fight = There is no fight now. The GM starts one with /fight.
no-already-fighting = There is a fight already. Bring someone in with /fight add NAME, or /split the party for another.
no-two-sides = A fight needs at least two sides.
no-different-parties = They are in different groups. Bring them together with /merge or /split.
no-cast-twice = { $who } is in it already.
no-unfit-to-fight = { $who } is in no state to fight, and needs /rest or /heal first.
no-nothing-fits = { $who } has nothing that fits. In Risus, give everyone free dice: add “; free” to /fight, or name the cliché as “none” in /contest.
no-fight-halted = The fight waits for the GM's ruling: /resume or /endfight.
no-not-fighting = { $who } is not in a fight now. See /status.
no-not-in-a-fight = That cannot be done during a fight.
no-nobody-to-move = You have nobody to move. Take an enemy over with /takeover NAME
no-not-your-turn = It is not your turn: waiting for { $names }. You can file a /plan meanwhile.
no-round-not-open = The next round is not open yet. The GM opens it with /next.
no-turn-is-over = The turn would be over before all of that was done.
no-no-such-move = You have no such move now. You can: { $moves }
no-no-plans = Here all orders are given at once, so there are no plans. See /orders.
no-not-an-enemy = That is not an enemy who is standing. There is: { $names }.
no-not-an-ally =
    That is not an ally who is standing.{ $known ->
        [0] { "" }
       *[other] { " " }There is: { $names }.
    }
no-target-gone = That target is no longer in the fight.
no-cliche-unfit = { $cliche } cannot be used here. These can: { $names }.
no-pump-too-high = { $cliche } can be pumped by { $most } at most: one die must stay.
no-enter-first = First name the trait that you enter with: { $names }. Use /enter for that.
no-already-entered = You have entered already. To change your trait, use /switch.
no-no-such-die = { $who } has no { $die } for that. Left in the hand: { $hand }.
no-no-such-defence = { $who } has no Defence die of { $die }. Defence: { $hand }.
no-take-something = Name the dice to take. { $target } holds { $hand }.
no-die-too-low =
    Your die is worth { $power }, and { $rule ->
        [each] the highest of those is
       *[sum] those add up to
    } { $needed }.
no-out-of-range = { $target } is at distance { $distance }, and nothing in your hands reaches that. Try /move or /equip.
no-received-die = That { $die } came as support, and cannot be passed on.
no-reroll-which = Name the die to reroll too: { $hand }.
no-trait-active = { $trait } is active already.
no-trait-spent = { $trait } would have no dice left.
no-flee-hopeless = { $trait } can roll { $most } at most, and fleeing takes { $target }.
no-no-such-zone =
    { $most ->
        [0] This fight has only zone 0.
       *[other] This fight's zones are 0 to { $most }.
    }
no-one-zone = You are in zone { $zone }, and can move only to the next one.
no-no-cover = Zone { $zone } has no cover.
no-cover-used = You have had the cover of zone { $zone } in this fight.

## Items

no-not-needed = { $item } would do nothing now that what you hold does not, and swapping is not a way to pass.
no-not-within-reach = { $item } is not in your zone.
no-no-charges = { $item } has no charges left.
no-no-magic-cliche = { $item } takes a mage's or a scholar's cliché. The GM marks one with /set { $who } magic CLICHÉ
no-nothing-to-use = { $item } has no use that the bot can play here. Describe it in your post.
no-nothing-usable = You have nothing to use. See /sheet.
no-nothing-to-equip = There is nothing to take up. See /sheet.
no-cannot-equip = { $item } is not a weapon, armour or a shield.
no-nobody-to-heal = Nobody within reach has a Wound to heal.
no-not-enough =
    { $item }: there { $count ->
        [one] is
       *[other] are
    } only { $count }.
no-to-oneself = You have that already.
no-cursed = { $item } is cursed: only the GM can rid you of it.
