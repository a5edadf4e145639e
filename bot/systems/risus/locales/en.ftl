## Words

words-risus =
    .title = Risus
    .sheet = Grolfnar: Viking 4, Gambler 3, Poet 2
    .npc = Orc: Brute 3d8
    .ability = cliché
    .abilities = clichés
    .new-ability = Sailor 3
    .signs = , d8 their size, and ×2 is double pump, for magic.
    .flee-at = when the best cliché is down to { $flee }
    .rest =
        { $dice ->
            [0] All lost dice are back.
            [one] One die comes back to each.
           *[other] { $dice } dice come back to each.
        }
    .healing =
        { $dice ->
            [0] all lost dice are back
           *[other] dice back, { $dice }
        }
    .items = Risus has no weapon types, distances or damage. An item has a bonus: <code>Sword +2 for Warrior</code>

## Events

breach-sides = ⚠️ { $cliche }: d{ $sides } is not allowed, only { $allowed }.
breach-points =
    ⚠️ { $spent } points, of { $most }{ $hook ->
        [0] { " " }with no hook (a flaw in words, which adds points)
       *[1] { "" }
    }. A d6 costs 6. The GM may accept it anyway.
risus-attack =
    <b>{ $who }</b> attacks { $target } as { $cliche }{ $pump ->
        [0] { "" }
       *[other] , pumping { $pump }
    }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ critical success
        [failure] { " " }💀 critical failure
       *[none] { "" }
    }
    .brief =
        { $who } { $mutual ->
            [1] ⇄
           *[0] →
        } { $target }{ $plain ->
            [1] { "" }
           *[0] { " " }· { $how }
        }{ $pumped ->
            [1] { " " }/ { $answer }
           *[0] { "" }
        } · { $score }
risus-flee =
    <b>{ $who }</b> tries to flee as { $cliche }{ $pump ->
        [0] { "" }
       *[other] , pumping { $pump }
    }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ critical success
        [failure] { " " }💀 critical failure
       *[none] { "" }
    }
    .brief = { $who } runs · { $how } · { $score }
risus-defend =
    <b>{ $who }</b> reaches for { $item }, defending as { $cliche }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ critical success
        [failure] { " " }💀 critical failure
       *[none] { "" }
    }
    .brief = { $who } reaches for { $item } · { $how } · { $score }
risus-stand =
    <b>{ $who }</b> only defends, as { $cliche }: { $pool } = <b>{ $total }</b>{ $critical ->
        [success] { " " }✨ critical success
        [failure] { " " }💀 critical failure
       *[none] { "" }
    }
    .brief = { $who } only defends · { $how } · { $score }
risus-clash =
    { $result ->
        [tie] { $higher } and { $lower } are tied.
        [harmless] { $higher } holds off { $lower }.
        [critical] { $higher } beats { $lower } by { $margin }: a critical hit!
       *[hit] { $higher } beats { $lower } by { $margin }.
    }
risus-drops =
    ↘ { $who } drops to { $cliche } { $dice }{ $lost ->
        [0] { " " }from pumping
       *[other] { "" }
    }.
    .brief = { $who } ↘ { $dice }
    .several = (from { $hits } hits)
    .emptied = ({ $cliche } at 0)
    .named = { $who } ↘ { $cliche } { $dice }
use-too-late = <b>{ $who }</b> is too late to use { $item }, and keeps it.
cliche-granted = { $who } gains { $cliche } { $dice } for one fight.

## Help

risus-command-join =
    .example = /join Grolfnar: Viking 4, Gambler 3, Poet 2
risus-command-attack =
    .example = /attack Orc Viking +1
    .more = The target, the cliché, the pump.
risus-command-flee =
    .example = /flee Gambler +1
risus-command-defend =
    .example = /defend Viking
risus-command-use =
    .example = /use Potion Ann
risus-command-equip =
    .example = /equip Shield
risus-command-advance =
    .example = /advance Viking 5d6
risus-command-give =
    .example = /give Ann Sword +2
    .more = Magic runs on charges: <code>/give Ann wand of lightning 5/5</code>
risus-command-npc =
    .example = /npc Orc: Brute 3d8
risus-command-fight =
    .example = /fight Ann, Bob vs Orc x2
    .more = After a name: <code>advantage</code>. After a semicolon: <code>fit Viking, Mage</code> for the clichés that fit, and <code>free</code> for free dice. Or a kind, such as <code>trial</code> or <code>race</code>, if it is no brawl.
risus-command-takeover =
    .example = /takeover Orc
risus-command-odds =
    .example = /odds Orc x3
risus-command-check =
    .example = /check Ann Viking 15
risus-command-contest =
    .example = /contest Ann Viking vs Orc
risus-command-set =
    .example = /set Ann Viking 3d8

## Reasons

risus-pump-leaves-one = ⚠️ The pump leaves this cliché one die: take a hit, and you are out.
risus-last-die = ⚠️ This cliché has one die: take a hit, and you are out.
risus-two-dice = ⚠️ That leaves the cliché two dice. If two enemies beat your roll, you are out, however whole the others are.
why-pumps = pumping lifts the chance to win the roll from { $plain }% to { $chance }%.
why-enough = the strongest cliché, with { $chance }% to win the roll.
why-too-dear = the strongest cliché, with { $chance }% to win the roll. A pump would cost a die.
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

## Refusals

refusal-cliche-size = { $cliche }: a cliché has 1 to { $dice } dice, of 2 to { $sides } sides.
refusal-target-gone = That target is no longer in the fight.
refusal-pump-too-high = { $cliche } can be pumped by { $most } at most: one die must stay.
refusal-no-magic-cliche = { $item } takes a mage's or a scholar's cliché. The GM marks one with /set { $who } magic CLICHÉ

## Views

system-risus = Risus: clichés and quick, comic fights
suggestions-risus = Warrior, Thief, Mage, Ranger, Bard, Healer, Scholar, Noble
rules-risus =
    <b>Risus, house edition</b>
    A character is a few clichés, each some dice. A check succeeds if the sum reaches the target.
    In a fight everyone gives one order a round, in a post or by the buttons, and all roll at once. Whoever is lower in a pair loses a die, and one more for every 15 of the margin. Pumping adds dice to one roll, and then costs as many. A cliché at 0 puts you out.
    In a round's lines, → is an attack and ⇄ an exchange of them; 18:11 are the two rolls, ✓ is a hit and ✗ one that the attacker took, ✨ and 💀 are criticals, and ↘ 2d6 is what the cliché has left.
    <i>Risus: The Anything RPG is by S. John Ross.</i>
terms-fitting = Clichés that fit: { $cliches }
terms-free-dice = Everyone has two free d6.
fighter-advantage = advantage
fighter-ordered = order given
item-risus =
    { $kind ->
        [armour] armour
        [shield] shield
       *[weapon] weapon
    } { $bonus }
move-risus-attack =
    attack { $target } as { $cliche }{ $pump ->
        [0] { "" }
       *[other] { " " }+{ $pump }
    }
    .short =
        { $cliche }{ $pump ->
            [0] { "" }
           *[other] { " " }+{ $pump }
        }
move-risus-flee =
    flee as { $cliche }{ $pump ->
        [0] { "" }
       *[other] { " " }+{ $pump }
    }
    .short =
        { $cliche }{ $pump ->
            [0] { "" }
           *[other] { " " }+{ $pump }
        }
move-risus-use = use { $item } on { $target }, defend as { $cliche }
    .short = { $item } · { $cliche }
move-risus-defend = only defend, as { $cliche }
    .short = { $cliche }
hint-risus-attack = Pick a cliché. +1 is a pump: a die more now, a die fewer afterwards.
hint-risus-flee = You get away unless an attacker rolls higher.
hint-risus-defend = You strike nobody this round. Pick the cliché to roll if you are attacked.
button-ten-dice = 🎲 Use the standard budget: 10 dice
terms-kind = This is no brawl ({ $kind }), so weapons and armour count only for the clichés that they name. Any bid to get the upper hand is an “Attack” here.
refusal-only-free-dice = { $cliche } does not fit this fight, so you have only the two free dice. Name no cliché: /attack
