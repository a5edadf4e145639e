# Why an automatic move was made. Each follows the label "Why: ", under the line of the move itself.

why-rather = { $target } rather than { $other }: { $reason }
why-wished =
    { $source ->
        [plan] the plan says
       *[orders] the standing orders say
    } { $wish ->
        [flee] to run when hurt this badly
        [protect] to protect an ally
        [spare] to spare one of the enemies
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
why-usual = { $ability } rather than { $rival }: it is the player's usual choice.
why-same-target = the same foe as last time.
why-plain = it is the plainest move.
why-post = that is what the player's post says.
why-spoken-of = the player's post seems aimed at this enemy.
why-holds-fire = the player's post says not to attack.
why-no-attack-meant = the player's post does not read as an attack.
why-hinted-trait = the player's post speaks of this trait, and no other is stronger.
why-post-unaimed = the player's post says to attack, and the bot picked the target.
why-post-open = the move is from the player's post, and the bot picked the cliché.
why-post-reach = the attack in the player's post cannot reach from here.
why-not-post = the move in the post is impossible now, or would cost the last die; this is the best of the rest.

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
