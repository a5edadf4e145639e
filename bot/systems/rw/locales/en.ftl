## Words

words-rw =
    .title = RW
    .sheet = Vera: Hunter 4, Scout 3, Medic 3
    .npc = Raider: Thug 3
    .enemy = Raider
    .ability = trait
    .abilities = traits
    .new-ability = Driver 1
    .budget = Dice
    .wasting = Health from the next fight
    .flee-at = at Health { $flee }
    .rest = Traits are fresh, and dice lost without a Wound are back. Wounds stay until the GM heals them: /heal
    .healing =
        { $dice ->
            [0] all Wounds are healed
           *[other] Wounds healed, { $dice }
        }
    .items = In RW an item neither grants traits nor suits only some. It has a type, bonuses, damage or armour: <code>Rifle type 3, +1 at 3, damage 2</code>

## Events

breach-trait-dice = ⚠️ { $spent } dice, of { $most }.
breach-health = ⚠️ Health { $health }, where the usual is { $usual }.
rw-enter =
    <b>{ $who }</b> enters as { $trait }: <code>{ $hand }</code>{ $armoured ->
        [0] { "" }
       *[other] { " " }🛡{ $defence }
    }
rw-attack = <b>{ $who }</b> attacks { $target }: a { $die } knocks out { $take }.
    .brief = <b>{ $who }</b> → { $target }: { $die } takes { $take }
rw-support = <b>{ $who }</b> supports { $target }: a { $die } becomes a { $new }.
    .brief = <b>{ $who }</b> 🤝 { $target }: a { $die } becomes a { $new }
rw-reroll = <b>{ $who }</b> gives up a { $sacrifice }, and rerolls a { $die } into a { $new }.
    .brief = <b>{ $who }</b> drops a { $sacrifice }, rerolls { $die } into { $new }
rw-give-up = <b>{ $who }</b> gives up the last die, a { $die }.
    .brief = <b>{ $who }</b> drops the last die
rw-switch =
    <b>{ $who }</b> switches to { $trait }{ $paid ->
        [1] , which costs a die
       *[0] { "" }
    }: <code>{ $hand }</code>
    .brief = <b>{ $who }</b> switches to { $trait }: <code>{ $hand }</code>
rw-flee =
    <b>{ $who }</b> tries to flee as { $trait }: { $pool } = <b>{ $total }</b> against { $target }, and { $away ->
        [1] gets away. 💨
       *[0] fails.
    }
    .brief =
        <b>{ $who }</b> runs: { $total } against { $target } · { $away ->
            [1] 💨 gets away
           *[0] fails
        }
rw-move = <b>{ $who }</b> moves to zone { $zone }.
rw-cover = <b>{ $who }</b> takes cover 🛡 and rolls { $faces }
rw-use = <b>{ $who }</b> uses { $item } on { $target }: Health { $health }.
rw-wounded =
    🩸 { $who } has an empty hand, and takes { $wounds ->
        [one] a Wound
       *[other] { $wounds } Wounds
    }: Health { $health }.
    .brief = 🩸 { $who } ❤{ $health }
rw-shielded = 🛡 { $who } has an empty hand, but Defence holds: no Wound, and { $trait } loses a die.
    .brief = 🛡 { $who }: no Wound
rw-new-hand = { $who } rolls { $trait }: <code>{ $hand }</code>
rw-tie = { $who } is tied for the lead at { $total }, and rerolls: <code>{ $hand }</code>
    .brief = { $who } <code>{ $hand }</code>
own-last-die = last die: { $outcome }
out-of-dice = (no trait has dice left)
tie-line = 🎲 A tie, rerolled: { $hands }
wounds-healed = { $who } is patched up. Wounds left: { $left }.

## Help

rw-command-join =
    .example = /join Vera: Hunter 4, Scout 3, Medic 3
rw-command-attack =
    .example = /attack Raider 5: 2 3
    .more = The target, your die, then the dice that it takes; <code>d3</code> is a Defence die.
rw-command-flee =
    .example = /flee Scout
rw-command-use =
    .example = /use Medkit Ann
rw-command-equip =
    .example = /equip Pistol
rw-command-advance =
    .example = /advance Hunter 5
rw-command-give =
    .example = /give Ann Rifle type 3, damage 2
rw-command-npc =
    .example = /npc Raider: Thug 3
rw-command-fight =
    .example = /fight Ann, Bob vs Raider x2; zones 3; cover 1 light
    .more = After a name: <code>zone 2</code>. After a semicolon: <code>zones 3</code>, <code>cover 1 heavy</code>, <code>flee 12</code>. Zones count from 0, where the party starts.
rw-command-takeover =
    .example = /takeover Raider
rw-command-odds =
    .example = /odds Raider x3
rw-command-check =
    .example = /check Ann Scout 10
rw-command-contest =
    .example = /contest Ann Scout vs Raider
rw-command-set =
    .example = /set Ann wounds 1

## Reading

refusal-item-ammunition = Weapons and armour have no charges in RW. Make ammunition an item of its own: <code>Pistol</code> and <code>12 bullets</code>
refusal-item-reach = A weapon of type { $type } does not reach distance { $distance }. Melee reaches 0, type 1 reaches 0–1, type 2 reaches 0–2 and type 3 reaches 1–3: <code>Rifle type 3, +1 at 3</code>
refusal-item-range = “{ $text }” does not fit. A weapon's range comes from its type: melee 0, type 1 reaches 0–1, type 2 reaches 0–2 and type 3 reaches 1–3: <code>Grenade type 2, damage 2</code>

## Reasons

why-cornered = any other move would be their last.
why-opens-with =
    { $size ->
        [more] more dice than { $rival }.
        [same] as many dice as { $rival }.
       *[fewer] { $rival } is kept fresh for a switch.
    }
why-wins = this blow ends the fight.
why-knockout = this blow is a knockout.
why-wound = this blow wounds.
why-empties = this blow costs them a trait die.
why-disarms = that die could have emptied { $ward }'s hand.
why-initiative = now { $ally } moves next instead.
why-more-taken = { $count } dice go at one blow.
why-last-die = it leaves them one die.
why-fresh-hand = a Wound would not finish { $enemy }, who would roll { $count } fresh dice in place of { $hand }.
why-frailer = less Health, so sooner out.
why-higher-taken = it takes off { $pips }, against { $fewer }.
why-stronger-hand = theirs is the stronger hand, { $total } to { $fewer }.
why-cannot-hit =
    { $reach ->
        [0] { $enemy } is out of reach.
       *[1] { $enemy }'s dice are too high to take.
    }
why-thrifty = the { $die } is enough, and the { $kept } is kept.
why-biggest = no other blow takes more.
why-no-blow =
    { $reach ->
        [0] nobody is in reach to attack.
       *[other] no die is high enough to attack.
    }
why-switch-in-time =
    spending the last die would cost { $shielded ->
        [1] a trait die
       *[0] a Wound
    }.
why-switch-away = { $enemy } could empty the old hand at a blow.
why-more-dice = { $count } fresh dice, instead of a blow with one of { $hand }.
why-rescues = { $enemy } could empty { $ally }'s hand at a blow.
why-next-up = { $ally } moves next, and can use the die.
why-closes = nobody is in reach from here.
why-opens = a step out of the enemy's reach beats trading blows.
why-better-shot = { $enemy } is easier to hit from there.
why-to-cover = there is cover in zone { $zone }.
why-shelter = { $enemy } can reach this far, and cover stops Wounds.
why-holds-on = anything else would spend the last die.
why-weapon = the weapon in hand does less at this distance.
why-heals = healing before blows: { $target } is down to Health { $health }.

## Refusals

refusal-name-or-die = Is “{ $name }” a name, or a name and a die? Put a colon after your die.
refusal-not-faces = Dice are named by their faces, 1 to 6, and there can be { $most } at most.
refusal-trait-size = { $trait }: a trait has 1 to { $dice } dice.
refusal-traits-are-d6 = { $trait }: traits are plain d6 only.
refusal-not-an-ally =
    That is not an ally who is standing.{ $known ->
        [0] { "" }
       *[other] { " " }There is: { $names }.
    }
refusal-enter-first = First name the trait that you enter with: { $names }. Use /enter for that.
refusal-already-entered = You have entered already. To change your trait, use /switch.
refusal-no-such-die = { $who } has no { $die } for that. Left in the hand: { $hand }.
refusal-no-such-defence = { $who } has no Defence die of { $die }. Defence: { $hand }.
refusal-take-something = Name the dice to take. { $target } holds { $hand }.
refusal-die-too-low =
    Your die is worth { $power }, and { $rule ->
        [each] the highest of those is
       *[sum] those add up to
    } { $needed }.
refusal-out-of-range = { $target } is at distance { $distance }, and nothing in your hands reaches that. Try /move or /equip.
refusal-received-die = That { $die } came as support, and cannot be passed on.
refusal-not-in-hand = { $item } is not in your hands. Drawing it takes a turn: <code>/equip { $item }</code>
refusal-reroll-which = Name the die to reroll too: { $hand }.
refusal-trait-active = { $trait } is active already.
refusal-trait-spent = { $trait } would have no dice left.
refusal-flee-hopeless = { $trait } can roll { $most } at most, and fleeing takes { $target }.
refusal-no-such-zone =
    { $most ->
        [0] This fight has only zone 0.
       *[other] This fight's zones are 0 to { $most }.
    }
refusal-one-zone = You are in zone { $zone }, and can move only to the next one.
refusal-no-cover = Zone { $zone } has no cover.
refusal-cover-used = You have had the cover of zone { $zone } in this fight.
refusal-not-needed = From here, { $item } reaches nobody, or does no better than what you hold. The rules allow a swap only when it is needed. Other moves: /status
refusal-not-within-reach = { $item } is not in your zone.
refusal-nobody-to-heal = Nobody within reach has a Wound to heal.

## Views

system-rw = RW: tactical dice trading
suggestions-rw = Hunter, Scout, Medic, Soldier, Mechanic, Brawler, Talker, Driver
rules-rw =
    <b>RW, dice trading</b>
    A character is a few traits, each some d6. In a fight you roll one, and those dice are your hand. The highest hand moves, but nobody twice running.
    Attack: spend a die to take enemy dice{ $attack ->
        [each] , each of them no higher than it
       *[sum] { " " }that add up to no more than it
    }. You can also support an ally, switch trait, reroll (give up one die to reroll another), move, take cover or flee. Write your move in a post, or use the buttons.
    An emptied hand costs a Wound, unless a Defence die is left, and is rolled again a die smaller. With no Health left, or no dice in any trait, you are out.
    A weapon's type is its range in zones: type 1 reaches 0–1, type 2 0–2 and type 3 1–3. Damage 2 deals two Wounds at once. Light cover gives one Defence die and heavy cover two, until you leave the zone.
    Fighters who tie for the highest hand reroll it. 🛡3 is a Defence die, 6⁺ a die from an ally, and ❤ is Health.
terms-flee = Fleeing takes { $target }.
zone-heading =
    <i>Zone { $zone }{ $cover ->
        [0] { "" }
        [1] , light cover
       *[other] , heavy cover
    }</i>
zone-ground = On the ground: { $items }
fighter-entering = entering
fighter-reach =
    ↳ { $weapon } ({ $reach }) reaches{ $count ->
        [0] { " " }nobody
       *[other] : { $targets }
    }
bare-hands = A fist
fighter-too-near = bare hands only: { $targets }
mover-hand =
    { $dice } ❤{ $health }{ $zones ->
        [1] { "" }
       *[other] , zone { $zone }
    }
mover-reach = 🎯 { $enemies }
mover-alone = Out of reach: { $enemy } is in zone { $zone }.
mover-too-low = No attack: each of their dice is higher than any of yours.
rw-too-far = ⚠️ There is no such attack just now: your weapon does not reach the target.
rw-dice-too-low = ⚠️ There is no such attack just now: each of the target's dice is higher than any of yours.
mover-last-die = ⚠️ spend this last die, and you take a Wound
mover-at-the-end = ⚠️ spend this last die, and you are out
rw-last-die = ⚠️ You have one die left. Spending it costs a Wound, unless Defence holds.
rw-could-draw = To draw another ({ $spare }) takes a turn: /equip
rw-attacks-with = Weapon: { $weapon }.
item-rw =
    { $kind ->
        [weapon] { $type ->
                [1] type 1, distance 0–1
                [2] type 2, distance 0–2
                [3] type 3, distance 1–3
               *[0] melee
            }{ $dice ->
                [0] { "" }
               *[other] , { $bonus }
            }
       *[other] armour, Defence { $dice }
    }
move-rw-enter = enter as { $trait }
    .short = { $trait }
move-rw-attack = attack { $target }, { $die } takes { $taken }
    .short = { $die } ✕ { $taken }
move-rw-support = give a { $die } to { $target }
    .short = give a { $die }
move-rw-reroll =
    give up { $sacrifice }{ $die ->
        [0] { "" }
       *[other] , reroll { $die }
    }
move-rw-switch = switch to { $trait }
    .short = { $trait }
move-rw-flee = flee as { $trait }
    .short = { $trait }
move-rw-move = move to zone { $zone }
move-rw-cover = take cover
move-rw-equip = take up { $item }
move-rw-pick_up = pick up { $item }
move-rw-use = use { $item } on { $target }
hint-rw-enter = Pick the trait to roll as your hand.
hint-rw-attack = “5 ✕ 2 3” spends your 5 to knock out their 2 and 3. Spending your last costs a Wound.
hint-rw-support = The die is rerolled for your ally, and your turn goes on.
hint-rw-reroll = Give up one die to reroll another. Giving up your last rerolls nothing, and costs a Wound.
hint-rw-switch = You drop your hand, and roll this trait. One already used loses a die.
rw-enemies-unarmed = The enemies have no weapons, so they fight only hand to hand. The GM can arm them with /give.
rw-health-stays = The Health that the penalty took comes back with the next fight.
rw-nobody-armed = Nobody has a weapon, and fists reach only their own zone. The GM can hand some out: <code>/give Ann rifle</code>
