words-snow =
    .title = Snowballs
system-snow = Snowballs
rules-snow = Throw in turn. A roll of 7 or more takes a die.
move-snow-attack = Throw at { $target }
snow-throw =
    { $who } { $hit ->
        [1] hits
       *[0] misses
    } { $target } with a snowball.
