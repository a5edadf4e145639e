# Why an automatic move was made. Each follows the label "Why: ".

# $verdict is `proven` only when the position was solved. $within is what the choice was limited to.
why-verdict = { $within ->
        [plan] , as planned
        [orders] , as the standing orders ask
       *[rules] { $verdict ->
            [proven] , and no other move is better
            [clear] , and it looks clearly the best chance
           *[none] {""}
        }
    }

## Risus

why-pump = { $count ->
        [one] one pumped die makes
       *[other] { $count } pumped dice make
    } this clash likelier to be won{ why-verdict }.
why-no-pump = not pumping keeps the dice for later rounds{ why-verdict }.
why-finish = one more lost clash puts { $target } out{ why-verdict }.
why-retreat = getting away ends the danger{ why-verdict }.
why-item = { $item } looks worth a round without attacking{ why-verdict }.

## RW

why-enter = this trait opens with { $count ->
        [one] a single die
       *[other] { $count } dice
    }{ why-verdict }.
why-knockout = this puts { $target } out of the fight{ why-verdict }.
why-wound = this wounds { $target }{ why-verdict }.
why-empties = this leaves { $target } empty-handed and costs them a trait die{ why-verdict }.
why-last-die = this leaves { $target } a single die{ why-verdict }.
why-weakens = this weakens { $target }'s hand{ why-verdict }.
why-defence = this breaks into { $target }'s Defence{ why-verdict }.
why-support = this gives { $target } one more die to fight with{ why-verdict }.
why-reroll = this trades a die for a new roll of another{ why-verdict }.
why-give-up = giving up the last die ends the turn without an attack{ why-verdict }.
why-switch = another trait brings a fresh hand{ why-verdict }.
why-switch-in-time = a switch renews a hand that is down to its last die with no Wound{ why-verdict }.
why-flee = the way out is likely to be open{ why-verdict }.
why-flee-or-wait = even a failed flee costs no die{ why-verdict }.
why-closes = this closes in on the enemy{ why-verdict }.
why-opens = this opens the distance{ why-verdict }.
why-steps = a step costs no die of the hand{ why-verdict }.
why-cover = cover gives Defence against Wounds{ why-verdict }.
why-weapon = this weapon does more at this distance{ why-verdict }.
why-heal = this gives back Health{ why-verdict }.
