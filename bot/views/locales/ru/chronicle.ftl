# Хроника игры и сообщение, с которым она приходит.

chronicle-caption = 📖 <b>{ $title }</b>: хроника
chronicle-has-secrets = Секреты раскрыты.
chronicle-lacks-pictures = Telegram не отдал { $count } { $count ->
    [one] картинку
    [few] картинки
   *[other] картинок
}. Можно повторить /export позже.

chronicle-title = Хроника
chronicle-part = Часть { $part }
chronicle-continued = Продолжение в части { $part }
chronicle-led-by = { $its-title } · { $count ->
    [1] Мастер
   *[other] Мастера
}: { $gms }
chronicle-posts = { $count } { $count ->
    [one] пост
    [few] поста
   *[other] постов
}
chronicle-contents = Содержание
chronicle-characters = Персонажи
chronicle-player = Играет { $player }
chronicle-round = Раунд { $round }
chronicle-gm = мастер
chronicle-edited = изменено
chronicle-picture = картинка
chronicle-picture-missing = Здесь была картинка, но её не удалось загрузить.
chronicle-rolls = Броски
chronicle-automatic = Автоход
chronicle-secret = Секрет
chronicle-chart = Примерные шансы на победу, ход за ходом

## События, которые в чате подсказывают команду или опираются на бросок, свёрнутый в хронике.

chronicle-event-check-result = { $passed ->
    [1] ✅ <b>{ $who }</b>: успех.
   *[0] ❌ <b>{ $who }</b>: провал.
}
chronicle-event-mood = { $mood ->
    [bored] <b>{ $who }</b> скучает.
    [wasting] <b>{ $who }</b> хиреет.
    [benched] <b>{ $who }</b> уходит в тень.
   *[move] <b>{ $who }</b> держится.
}
chronicle-event-loot = На земле: { $items }.
chronicle-event-awarded = ⭐ Очки в награду — { $who }: +{ $points }.
chronicle-event-milestone = ⭐ Веха. Очки каждому: +{ $points }.
chronicle-event-ended = Конец.
chronicle-notes = Заметки
