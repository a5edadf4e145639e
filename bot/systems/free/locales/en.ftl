words-free =
    .title = no system
    .sheet = Thorin: dwarf fighter, HP 28/28, Axe 1d20+5, Athletics +3
    .npc = Goblin: HP 7/7, Blade 1d20+4
    .enemy = Goblin
    .fighting = A post ends a turn. Keep count with <code>/set Goblin HP -4</code> and <code>/set Goblin out</code>.
system-free = Any other: D&amp;D, Fate, or no rules at all
free-welcome =
    You are the rules here. I keep deadlines, dice, counters such as HP, and the order of turns, but I judge no hit and no spell.
    { $settings }
rules-free =
    <b>No system</b>
    The GM is the rules. A sheet is any text: <code>HP 12/20</code> in it is a counter, <code>Sword 1d20+5</code> a named roll, and <code>Athletics +3</code> a bonus to the base roll. Roll one with /roll, or as <code>[[Athletics]]</code> in a post.
    A fight is an order of turns, and a post ends yours. When you are silent, your character does what you have written in /orders.
setting-base_roll = Base roll
setting-bands = Bands
setting-roll_under = Roll under
free-usual-bands = 6- miss, 7-9 mixed, 10+ hit

free-counters = <i>Counters, for /set:</i> { $counters }
free-rolls = <i>Rolls, for /roll:</i> { $rolls }
free-wasting = −{ $penalty } to every roll
free-round = round { $round } of the fight
free-order =
    { $how ->
        [rolled] Initiative: { $order }
        [sides] The sides take turns.
       *[given] The order: { $order }
    }
free-post-ends-it =
    { $gm ->
        [1] The GM's post ends this turn.
       *[0] Your post ends your turn.
    }
free-initiative = <b>{ $who }</b>, initiative: { $pool } = <b>{ $total }</b>
free-waits = <b>{ $who }</b> first moves in the fight's next round.

refusal-free-name = Start with the character's name, and put a colon or a new line after it.
refusal-free-not-written = The sheet does not have “{ $name }”. See /sheet.
refusal-free-bands = I cannot place the band “{ $text }”. Each is a range and a name, and none may overlap: <code>/patch bands 6- miss, 7-9 mixed, 10+ hit</code>

free-command-join =
    .example = /join Thorin: dwarf fighter, HP 28/28, Axe 1d20+5, Athletics +3
    .more = With no system, the sheet is any text after the name.
free-command-roll =
    .more = With no system: <code>/roll Axe adv</code>, or <code>[[Athletics]]</code> in a post.
free-command-orders =
    .example = /orders in a fight: attacks the nearest enemy [[1d20+5]]
    .more = With no system, write a line for each case, such as <code>if HP &lt; 5: falls back</code>. The first that applies is used.
free-command-npc =
    .example = /npc Goblin: HP 7/7, Blade 1d20+4
free-command-fight =
    .example = /fight Goblin x3; initiative
    .more = After a semicolon: <code>initiative</code>, <code>sides</code> or <code>order Ann, Goblin, Bob</code>. An enemy needs no sheet.
free-command-check =
    .example = /check Ann Athletics 15
free-command-contest =
    .example = /contest Ann Athletics vs Goblin
free-command-set =
    .example = /set Ann HP -4
    .more = With no system, players change their own counters: <code>/set HP -4</code>. The GM can also add or replace any line, and send <code>remove Axe</code>, <code>sheet TEXT</code>, or in a fight <code>out</code>.
refusal-free-what-change = I cannot tell what “{ $text }” should change. The counters are: { $counters }. To put it on the sheet as it is, start with <code>add</code>.
refusal-free-would-lose = That would also erase these from the sheet: { $names }. Nothing was changed. To replace the whole sheet, write <code>sheet</code> before the new text.
