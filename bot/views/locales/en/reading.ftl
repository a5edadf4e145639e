# Why something typed could not be read. Each names the cause and shows a right example.

refusal-text-too-long = That is too long: the limit is { $limit } characters.
refusal-name-too-long = The name “{ $text }” is longer than { $limit } characters. Put a comma or a new line after it: <code>Odo, a tired sergeant</code>
refusal-number-outside = { $text } is out of range: it must be from { $low } to { $high }.

## Dice

refusal-dice-missing = I see no dice. Write how many and of what size: <code>4d6+2</code>
refusal-dice-none = A roll needs at least one die: <code>1d6</code>
refusal-dice-sides = A die needs at least two sides: <code>2d6</code>
refusal-dice-too-many = One roll takes at most { $dice } dice of at most { $sides } sides: <code>20d100</code>
refusal-dice-dangling = There is no number after the “{ $sign }”. Finish the sum, or leave the sign out: <code>4d6+2</code>
refusal-dice-unknown-part = I do not know what “{ $text }” means in a roll, so I have rolled nothing. I know <code>d20+1+1d4</code>, <code>4d6kh3</code>, <code>d20+5 adv</code>, <code>3d8!</code>, <code>3d6ro1</code>, <code>7d10&gt;=7</code>, <code>4dF</code> and <code>3x 2d6</code>. Any words can follow a #.
refusal-dice-not-plain = This takes one roll of dice and numbers that are added up: <code>2d6+1</code>
refusal-dice-edge = Advantage or disadvantage goes with one die, once: <code>d20+5 adv</code>. For a pool, add a die and keep the best: <code>3d6kh2</code>
refusal-dice-endless = Every face would be rolled again, so that would never end: try <code>3d6!</code> or <code>3d6rr1</code>
refusal-dice-no-face = No face of that die fits “{ $text }”. A sign after dice counts the dice that pass it, as in <code>7d10&gt;=7</code>; a target for the total goes in words: <code>2d6 vs 7</code>
refusal-dice-divisor = A roll can be divided only by a number above 0, and is rounded down: <code>8d6/2</code>
refusal-dice-too-long = A roll can have { $limit } parts and a total of a billion at most: <code>(2d6+1)*2</code>
refusal-dice-too-often = One message can have { $limit } rolls at most: <code>6x 4d6kh3</code>
refusal-dice-unjoined = Should { $text } be added to { $dice }? If so, write <code>{ $dice }+{ $text }</code>. For two rolls, put a comma between them.
refusal-dice-dash = Is that dash a minus? For a minus write <code>{ $dice }-{ $text }</code>; before a reason, put a colon: <code>{ $dice }: 3 guards</code>

## Sheets

refusal-sheet-no-name = I cannot tell where the name ends. Put it first, with a colon: <code>Grolfnar: Viking (4), Poet (2)</code>
refusal-sheet-no-abilities = { $name } has no clichés or traits. List them after the name, with their dice: <code>Grolfnar: Viking (4), Poet (2)</code>
refusal-sheet-twice = { $name } is there twice. Name each once: <code>Viking (4), Poet (2)</code>
refusal-sheet-health = Health is a whole number, not “{ $text }”: <code>Health: 3</code>
refusal-ability-one = Name one cliché or trait, with its dice: <code>Viking 4d8</code>
refusal-ability-no-dice = No dice are given for “{ $name }”. Write them after the name: <code>Viking (4)</code>. Other things go after <code>Items:</code>, <code>Hook:</code> or <code>Description:</code>
refusal-ability-no-name = What are the dice { $dice } for? Put the name before them: <code>Viking (4)</code>
refusal-ability-zero = { $name } needs at least one die: <code>Viking (1)</code>
refusal-ability-bonus = A cliché or trait is only dice, and “{ $text }” adds a number. A bonus comes from an item: <code>Items: Sword +2</code>
refusal-ability-run-on = Is “{ $text }” one name, or several? Separate them with commas, or put the dice in brackets: <code>Tam: thief 4, liar 3</code> or <code>Father of 3 sons (2)</code>

## Items

refusal-item-no-name = The item has no name. It comes first: <code>Sword +2</code> or <code>30 gold</code>
refusal-item-unreadable = I cannot read the numbers in “{ $text }”. Each is a whole number, not a roll: <code>Sword +2</code> or <code>Potion heals 2</code>
refusal-item-count = { $text } is not a count. Use a whole number above zero: <code>30 gold</code>
refusal-item-twice = “{ $text }” contradicts what comes before it. Say each thing once: <code>Sword +2, cursed</code>
refusal-item-bare-number = Is { $number } a bonus, or how many there are? Write <code>{ $name } +{ $number }</code> or <code>{ $name } x{ $number }</code>
refusal-item-school = There is no school “{ $text }”. The schools are fire, lightning, cold, illusion, holy and dark: <code>Wand 5/5, school fire</code>
refusal-item-no-charges = Only an item with charges recharges. Say how many it has: <code>Wand 5/5, recharges on rest</code>
refusal-item-other-system = { $its-items }

## Times and dates

refusal-duration-unreadable = I cannot read “{ $text }” as a length of time. Give a number and a unit: <code>1d</code>, <code>2 hours</code> or <code>1h30m</code>
refusal-duration-outside = The time must be from one minute to { $days } days: <code>3d</code>
refusal-hour-impossible = There is no such hour as { $text }. Use 00:00 to 24:00: <code>21:00</code> or <code>9pm</code>
refusal-date-impossible = There is no such date as { $text }. The day comes first: <code>31.01</code>, <code>31 Jan</code>
refusal-date-past = { $text } has already passed. With no year, I take the next such date: <code>12 Jan</code>
refusal-date-order = Is { $text } { date-day-first } or { date-month-first }? Write <code>{ $one }</code> for the first, or <code>{ $other }</code> for the second.
date-day-first = { $first } { $second ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-month-first = { $second } { $first ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
refusal-away-unreadable = I cannot tell from “{ $text }” when you will be back. Write <code>3d</code>, <code>until 12 Jan</code> or <code>until Monday</code>, or nothing if you do not know.
refusal-away-one-stretch = The days in “{ $text }” do not follow one another, and an absence is one stretch. Send the first now, or one that covers both: <code>/away Thursday to Saturday</code>
refusal-away-starts-now = An absence starts when you declare it. Send it on your first day away, with only its end: <code>until 12 Jan</code>
refusal-away-minutes-or-months = Minutes or months? Write <code>{ $number } min</code> or <code>{ $number } mo</code>
refusal-zone-unknown = I do not know the time zone “{ $text }”. Name a large city, or an offset: <code>Europe/Berlin</code> or <code>UTC+3</code>
refusal-zone-ambiguous = { $text } names several time zones: { $zones }. Write the one you mean, or a city: <code>daily 21:00 Europe/Dublin</code>
refusal-schedule-empty = Name the days, the hour or the time zone: <code>mon-fri 21:00 Europe/Moscow</code> or <code>every 10m</code>
refusal-schedule-unreadable = I cannot read “{ $text }” as days, an hour or a time zone. Write <code>mon-fri 21:00 Europe/Moscow</code>; for a town that I do not know, use its offset: <code>UTC+3</code>
refusal-schedule-twice = “{ $text }” contradicts what comes before it. A schedule has one hour, one time zone and one country: <code>mon-fri 21:00 Europe/Moscow</code>
refusal-schedule-fixed-or-daily = Rounds of a fixed length, or a deadline at a set hour? Choose one: <code>every 2h</code> or <code>mon-fri 21:00</code>
refusal-schedule-hour-or-length = Is that the length of a round, or the hour of the deadline? Write <code>every { $hours }h</code> or <code>{ $hours }:00</code>
refusal-schedule-no-days = That leaves no day to play on. Name at least one: <code>mon, wed, fri</code>
refusal-schedule-country = Whose holidays? I need a country that I know, by name or code: <code>holidays Germany</code>, <code>holidays RU</code> or <code>holidays off</code>
refusal-schedule-days-off = I keep at most { $days } days off, none more than two years ahead: <code>off 31.12, 2.01-8.01</code>. For a longer break there is /pause.
