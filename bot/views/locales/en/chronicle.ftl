# The exported chronicle, and the message that it comes with.

chronicle-caption = 📖 <b>{ $title }</b>: the chronicle
chronicle-has-secrets = With the secrets revealed.
chronicle-lacks-pictures = { $count ->
    [one] Telegram did not give me one picture.
   *[other] Telegram did not give me { $count } pictures.
} You can try /export again later.

chronicle-title = A chronicle
chronicle-part = Part { $part }
chronicle-continued = Continued in part { $part }
chronicle-led-by = { $its-title } · { $count ->
    [one] GM
   *[other] GMs
}: { $gms }
chronicle-posts = { $count ->
    [one] { $count } post
   *[other] { $count } posts
}
chronicle-contents = Contents
chronicle-characters = The characters
chronicle-player = Played by { $player }
chronicle-round = Round { $round }
chronicle-gm = GM
chronicle-edited = edited
chronicle-picture = picture
chronicle-picture-missing = A picture here could not be fetched.
chronicle-rolls = Dice
chronicle-automatic = Automatic move
chronicle-secret = Secret
chronicle-chart = Estimated chance of winning, turn by turn

## Events that the chat words with a command to use, or that lean on a roll which is folded away here.

chronicle-event-check-result = { $passed ->
    [1] ✅ <b>{ $who }</b> succeeds.
   *[0] ❌ <b>{ $who }</b> fails.
}
chronicle-event-mood = { $mood ->
    [bored] <b>{ $who }</b> is bored.
    [wasting] <b>{ $who }</b> is wasting away.
    [benched] <b>{ $who }</b> drops out of the story.
   *[move] <b>{ $who }</b> carries on.
}
chronicle-event-loot = On the ground: { $items }.
chronicle-event-awarded = ⭐ Points for { $who }: +{ $points }.
chronicle-event-milestone = ⭐ A milestone. Points for everyone: +{ $points }.
chronicle-event-ended = The end.
chronicle-notes = Notes
