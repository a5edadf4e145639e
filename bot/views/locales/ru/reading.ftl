# Почему не удалось разобрать написанное. В каждом сообщении — причина и правильный пример.

refusal-text-too-long = Слишком длинный текст. Предел, в знаках: { $limit }.
refusal-name-too-long = Название «{ $text }» слишком длинное (предел, в знаках: { $limit }). Отделите его запятой или новой строкой: <code>Одо, усталый сержант</code>
refusal-number-outside = Число { $text } не подходит: нужно от { $low } до { $high }.

## Кубы

refusal-dice-missing = Не вижу кубов. Напишите, сколько их и какие: <code>4d6+2</code>
refusal-dice-none = Для броска нужен хотя бы один куб: <code>1d6</code>
refusal-dice-sides = У куба должно быть хотя бы две грани: <code>2d6</code>
refusal-dice-too-many = В одном броске кубов может быть не больше { $dice }, а граней у куба — не больше { $sides }: <code>20d100</code>
refusal-dice-dangling = После знака «{ $sign }» нет числа. Допишите его или уберите знак: <code>4d6+2</code>
refusal-dice-unknown-part = Не знаю, что в броске значит «{ $text }», поэтому ничего не бросил. Я понимаю <code>d20+1+1d4</code>, <code>4d6kh3</code>, <code>d20+5 с преимуществом</code>, <code>3d8!</code>, <code>3d6ro1</code>, <code>7d10&gt;=7</code>, <code>4dF</code> и <code>3x 2d6</code>. После # можно писать что угодно.
refusal-dice-not-plain = Здесь нужен один бросок: кубы и числа, которые складываются, — <code>2d6+1</code>
refusal-dice-edge = Преимущество или помеха бывают у одного куба и только раз: <code>d20+5 с преимуществом</code>. Если кубов несколько, добавьте ещё один и оставьте лучшие: <code>3d6kh2</code>
refusal-dice-endless = Так перебрасывалась бы любая грань, и бросок не кончился бы. Попробуйте <code>3d6!</code> или <code>3d6rr1</code>
refusal-dice-no-face = Под «{ $text }» не подходит ни одна грань. Знак после кубов считает успехи: <code>7d10&gt;=7</code>. А сложность для суммы пишется словами: <code>2d6 против 7</code>
refusal-dice-divisor = Делить бросок можно только на число больше нуля, с округлением вниз: <code>8d6/2</code>
refusal-dice-too-long = В броске может быть до { $limit } частей, а сумма — до миллиарда: <code>(2d6+1)*2</code>
refusal-dice-too-often = В одном сообщении может быть до { $limit } бросков: <code>6x 4d6kh3</code>
refusal-dice-unjoined = Прибавить { $text } к { $dice }? Тогда напишите <code>{ $dice }+{ $text }</code>. Если это два броска, поставьте между ними запятую.
refusal-dice-dash = Это тире или минус? Минус пишется так: <code>{ $dice }-{ $text }</code>, а перед пояснением поставьте двоеточие: <code>{ $dice }: 3 стражника</code>

## Анкеты

refusal-sheet-no-name = Не вижу, где кончается имя. Оно пишется первым, а после него двоеточие: <code>Грольфнар: Викинг (4), Поэт (2)</code>
refusal-sheet-no-abilities = В анкете «{ $name }» нет ни Клише, ни Свойств. Перечислите их после имени, с кубами: <code>Грольфнар: Викинг (4), Поэт (2)</code>
refusal-sheet-twice = «{ $name }» встречается дважды. Оставьте что-то одно: <code>Викинг (4), Поэт (2)</code>
refusal-sheet-health = Здоровье — это целое число, а не «{ $text }»: <code>Здоровье: 3</code>
refusal-ability-one = Назовите одно Клише или Свойство и его кубы: <code>Викинг 4d8</code>
refusal-ability-no-dice = «{ $name }» — не указаны кубы. Они пишутся после названия: <code>Викинг (4)</code>. Всё остальное — после слов <code>Вещи:</code>, <code>Зацепка:</code> или <code>Описание:</code>
refusal-ability-no-name = К чему относятся кубы { $dice }? Поставьте перед ними название: <code>Викинг (4)</code>
refusal-ability-zero = «{ $name }» — нужен хотя бы один куб: <code>Викинг (1)</code>
refusal-ability-bonus = У Клише и Свойств бывают только кубы, а в строке «{ $text }» к ним прибавлено число. Бонусы дают вещи: <code>Вещи: Меч +2</code>
refusal-ability-run-on = «{ $text }» — это одно название или несколько? Разделите их запятыми или возьмите кубы в скобки: <code>Шнырь: вор 4, лжец 3</code> или <code>Отец 3 детей (2)</code>

## Вещи

refusal-item-no-name = У предмета нет названия. Оно пишется первым: <code>Меч +2</code> или <code>30 золотых</code>
refusal-item-unreadable = Не могу разобрать числа в «{ $text }». Нужны целые числа, без бросков: <code>Меч +2</code> или <code>Зелье лечит 2</code>
refusal-item-count = { $text } — не количество. Нужно целое число больше нуля: <code>30 золотых</code>
refusal-item-twice = «{ $text }» противоречит написанному раньше. Укажите что-то одно: <code>Меч +2, проклят</code>
refusal-item-bare-number = { $number } — это бонус или количество? Напишите <code>{ $name } +{ $number }</code> или <code>{ $name } x{ $number }</code>
refusal-item-school = Школы «{ $text }» нет. Есть огонь, молния, холод, иллюзии, святая и тёмная: <code>Жезл 5/5, школа огня</code>
refusal-item-no-charges = Перезаряжается только предмет с зарядами. Укажите, сколько их: <code>Жезл 5/5, заряжается на отдыхе</code>
refusal-item-other-system = { $its-items }

## Время и даты

refusal-duration-unreadable = Не понимаю, сколько это — «{ $text }». Нужны число и единица: <code>1д</code>, <code>2 часа</code> или <code>1ч30м</code>
refusal-duration-outside = Срок должен быть не меньше минуты и не больше { $days } дней: <code>3 дня</code>
refusal-hour-impossible = Времени { $text } не бывает. Нужно от 00:00 до 24:00: <code>21:00</code> или <code>9 вечера</code>
refusal-date-impossible = Даты { $text } не бывает. Сначала число, потом месяц: <code>31.01</code> или <code>31 января</code>
refusal-date-past = Дата { $text } уже прошла. Без года я возьму ближайшую: <code>12 января</code>
refusal-date-order = { $text } — это { date-day-first } или { date-month-first }? В первом случае напишите <code>{ $one }</code>, во втором — <code>{ $other }</code>.
date-day-first = { $first } { $second ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
date-month-first = { $second } { $first ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
refusal-away-unreadable = Из «{ $text }» непонятно, когда вы вернётесь. Напишите <code>3 дня</code>, <code>до 12.01</code> или <code>до понедельника</code>, а если не знаете — не указывайте срок.
refusal-away-one-stretch = Дни в «{ $text }» идут не подряд, а отлучка — это один отрезок. Укажите пока первый или один на всё: <code>/отлучка с четверга по субботу</code>
refusal-away-starts-now = Отсутствие начинается сразу. Объявите его в день отъезда и укажите только конец: <code>до 12.01</code>
refusal-away-minutes-or-months = Минуты или месяцы? Напишите <code>{ $number } мин</code> или <code>{ $number } мес</code>
refusal-zone-unknown = Не знаю часового пояса «{ $text }». Назовите крупный город или смещение: <code>Москва</code> или <code>UTC+3</code>
refusal-zone-ambiguous = { $text } — это несколько часовых поясов: { $zones }. Укажите нужный или назовите город: <code>будни 21:00 Москва</code>
refusal-schedule-empty = Укажите дни, время или часовой пояс: <code>пн-пт 21:00 Москва</code> или <code>каждые 10 минут</code>
refusal-schedule-unreadable = «{ $text }» не похоже ни на дни, ни на время, ни на часовой пояс. Пример: <code>пн-пт 21:00 Москва</code>. Если я не знаю вашего города, укажите смещение: <code>UTC+5</code> или <code>мск+2</code>
refusal-schedule-twice = «{ $text }» противоречит написанному раньше. В расписании одно время, один часовой пояс и одна страна: <code>пн-пт 21:00 Москва</code>
refusal-schedule-fixed-or-daily = Раунды равной длины или срок в назначенный час? Выберите одно: <code>каждые 2 часа</code> или <code>пн-пт 21:00</code>
refusal-schedule-hour-or-length = Это длина раунда или время, когда он кончается? Напишите <code>каждые { $hours } ч</code> или <code>{ $hours }:00</code>
refusal-schedule-no-days = Так не остаётся ни одного игрового дня. Назовите хотя бы один: <code>пн, ср, пт</code>
refusal-schedule-country = Праздники какой страны? Нужно её название или код: <code>праздники Россия</code>, <code>праздники KZ</code> или <code>без праздников</code>
refusal-schedule-days-off = Выходных можно назначить не больше { $days } и не дальше чем на два года вперёд: <code>выходные 31.12, 2.01-8.01</code>. Для долгого перерыва есть /pause.
