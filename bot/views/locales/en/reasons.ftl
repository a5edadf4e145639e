# Why an automatic move was made. Each follows the label "Why: ".

# $exact is 1 only when the position was solved. $within is what the other moves were limited to.
why-verdict = { $within ->
        [plan] no move within the plan
        [orders] no move within the standing orders
        [pace] no move that keeps the fight going
       *[rules] no other move
    } { $exact ->
        [1] is better
       *[0] looks better
    }
why-only = { $within ->
        [plan] this is what the plan calls for.
        [orders] this is what the standing orders call for.
        [pace] the fight has dragged, and this keeps it going.
       *[rules] there is nothing else to choose.
    }

## Risus

why-pump = the bigger roll is worth the dice that it costs, and { why-verdict }.
why-no-pump = not pumping keeps the dice for later rounds, and { why-verdict }.
why-finish = one more lost clash puts { $target } out, and { why-verdict }.
why-retreat = getting away ends the danger, and { why-verdict }.
why-item = { $item } is worth a round without attacking, and { why-verdict }.
why-mixed = { $exact ->
        [1] this order is drawn from the best mix, so that the enemy cannot guess it.
       *[0] this order is drawn from those that look best, so that the enemy cannot guess it.
    }
why-robust = of the side's orders that were weighed, these seem to hold up best against the enemy's replies.

## RW

why-enter = this trait opens with { $count ->
        [one] a single die
       *[other] { $count } dice
    }, and { why-verdict }.
why-knockout = this puts { $target } out of the fight, and { why-verdict }.
why-wound = this wounds { $target }, and { why-verdict }.
why-empties = this leaves { $target } empty-handed and costs them a trait die, and { why-verdict }.
why-last-die = this leaves { $target } a single die, and { why-verdict }.
why-weakens = this lowers the hand that { $target } holds, and { why-verdict }.
why-defence = this breaks into the Defence that shields { $target }, and { why-verdict }.
why-support = this gives { $target } one more die to fight with, and { why-verdict }.
why-reroll = this trades a die for a new roll of another, and { why-verdict }.
why-give-up = this gives up the last die, but { why-verdict }.
why-switch = another trait brings a fresh hand, and { why-verdict }.
why-switch-in-time = the hand is down to its last die, a switch renews it with no Wound, and { why-verdict }.
why-flee = the way out is likely to be open, and { why-verdict }.
why-flee-or-wait = even a failed flee costs no die, and { why-verdict }.
why-closes = this closes in on the enemy, and { why-verdict }.
why-opens = this opens the distance, and { why-verdict }.
why-steps = a step costs no die of the hand, and { why-verdict }.
why-cover = cover gives Defence against Wounds, and { why-verdict }.
why-weapon = this weapon does more at this distance, and { why-verdict }.
why-heal = this gives back Health, and { why-verdict }.
