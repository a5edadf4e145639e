# Why an automatic move was made. Each follows the label "Why: ", under the line of the move itself.

why-rather = { $target } rather than { $other }: { $reason }
why-wished =
    { $source ->
        [plan] the plan says
       *[orders] the standing orders say
    } { $wish ->
        [flee] to run when hurt this badly
        [protect] to protect an ally
        [support] to support this ally
        [zone] to make for that zone
        [cover] to take cover
        [switch] to use this trait
       *[target] to go for this enemy
    }.
why-score =
    { $lead ->
        [clear] it leaves far better chances than
        [slight] it leaves slightly better chances than
       *[none] it is simpler, and about as good as
    } { $rival ->
        [attack] attacking { $name }
        [blow] taking other dice
        [support] supporting { $name }
        [switch] switching to { $name }
        [reroll] a reroll
        [flee] running
        [move] a step
        [cover] taking cover
       *[other] turning to an item
    }.
why-only = there is no other sensible move.
why-lost = the fight looks lost, and running beats staying.
why-cornered = any other move would be their last.
why-usual = { $ability } rather than { $rival }: it is the player's usual choice.
why-same-target = the same foe as last time.

## Risus. A chance is that of beating the enemy's best cliché, unpumped.

why-pumps = pumping lifts the chance to win the roll from { $plain }% to { $chance }%.
why-enough = no pump is needed: { $chance }% to win the roll as it is.
why-too-dear = no pump: it would help this roll ({ $pumped }%, not { $chance }%), but weaken every later one.
why-spares = { $ability } rather than { $rival }, whose last die must not be lost.
why-reserve =
    { $enough ->
        [1] { $ability } is enough here, and { $rival } keeps its dice.
       *[0] the roll may well be lost, so { $ability } is risked rather than { $rival }.
    }
why-highest = { $ability } has a { $chance }% chance to win the roll, and { $rival } { $fewer }%.
why-finish = one more hit ends them.
why-easier = { $chance }% to win the roll, against { $fewer }%.
why-together = { $ally } is on them too.
why-taken-on = { $ally } has the other.
why-dangerous = the greater danger goes first.
why-item = { $item } is worth more now than an attack.

## RW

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

## Only in logs of format 1

why-pump = pumping makes this clash likelier to be won.
why-no-pump = not pumping keeps the dice for later rounds.
why-retreat = getting away ends the danger.
why-enter = the dice that this trait opens with: { $count }.
why-weakens = this weakens { $target }'s hand.
why-defence = this breaks into { $target }'s Defence.
why-support = this gives { $target } one more die to fight with.
why-reroll = this trades a die for a new roll of another.
why-give-up = giving up the last die ends the turn without an attack.
why-switch = another trait brings a fresh hand.
why-flee = the way out is likely to be open.
why-flee-or-wait = even a failed flee costs no die.
why-steps = a step costs no die of the hand.
why-cover = cover gives Defence against Wounds.
why-heal = this gives back Health.
