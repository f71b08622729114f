star-party-e50d0 = Звёздная вечеринка
roll-around-the-board-89a7c = Бросайте кубики, выигрывайте монеты в мини-играх и гоняйтесь по полю за блуждающей звездой.
roll-around-the-board-a5554 = Бросайте кубики, выигрывайте монеты в мини-играх и гоняйтесь по полю за блуждающей звездой. Побеждает тот, у кого больше звёзд.
collect-stars-2ef0e = Собирайте звёзды
whoever-has-the-most-df994 =
    Побеждает тот, у кого после последнего раунда больше всех звёзд, а при равенстве решают монеты. С раунда { $a } на поле ждёт звезда: остановитесь на ней или пройдите мимо, имея { $b } { $b ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }, и она ваша. На рынке дороже, зато он открыт всегда.
you-begin-with-coins-1a201 =
    Вначале у вас { $a } { $a ->
        [one] монета
        [few] монеты
        [many] монет
       *[other] монеты
    }. Если хотите, загляните на рынок, затем бросьте { $b } { $b ->
        [one] кубик
        [few] кубика
        [many] кубиков
       *[other] кубика
    } и пройдите столько клеток, сколько выпало в сумме. Действует только клетка, на которой вы остановитесь.
side-paths-6e18c = Боковые тропы
where-you-stop-decides-0b307 = Куда вы пойдёте дальше, зависит от того, где вы остановились. Развилки уводят с главного кольца, а фиолетовые клетки ведут на остров и обратно. Клетки впереди вас обведены.
minigames-and-duels-ef7e6 = Мини-игры и дуэли
between-rounds-whoever-is-e4235 =
    Между раундами отстающий выбирает мини-игру для всех; первое место приносит { $a } { $a ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }. С раунда { $b } остановка на клетке соперника вместо её действия начинает дуэль, и проигравший отступает назад.
press-to-roll-and-b365d = { $a } — бросить кубики, { $b } — рынок. В «Полосе удачи» { $c } — остановиться. Наведите указатель на клетку, чтобы узнать, что она делает и далеко ли до неё. Отворачивайтесь, когда соперник выбирает втайне.
rounds-10b5e = Раунды
a-turn-each-then-298fe = Каждый делает ход, затем мини-игра.
partygoer-4de45 = Гуляка
shops-with-a-reserve-54111 = Покупает, оставляя запас на звезду, и грабит самого богатого.
pawns-52cfb = Фигурки
cat-b8a28 = Кот
came-for-the-fireworks-ea2c6 = Пришёл ради фейерверка.
dog-64f16 = Пёс
will-chase-any-star-41c68 = Погонится за любой звездой.
rabbit-8487a = Кролик
trusts-in-lucky-feet-489c5 = Верит в счастливые лапки.
bird-451c1 = Птица
loves-whatever-glitters-8d6da = Любит всё, что блестит.
props-2e507 = Реквизит
worth-74f0d = Ценность
star-ad8f3 = Звезда
walk-onto-it-or-c3946 = Чтобы купить её, остановитесь на ней или пройдите мимо.
where-everyone-begins-e1f97 = Здесь все начинают.
junction-56d14 = Развилка
a-move-that-begins-9264c = Ход, начатый отсюда, идёт по боковой тропе. Если пройти мимо, ничего не случится.
roll-98f56 = Бросок
throw-the-dice-and-242ee = Бросьте кубики и пройдите столько клеток, сколько выпало в сумме.
market-6c901 = Рынок
buy-a-bundle-of-21b9a = Купите набор звёзд перед броском.
choose-a-bundle-41fbb = Выберите набор
rob-5f56e = Ограбить
take-coins-from-this-6165d = Отнимите монеты у этого соперника.
pick-a-minigame-0f94a = Выбрать мини-игру
choose-what-everyone-plays-4cefd = Выберите, во что все сыграют на призы.
add-one-more-die-8a444 = Добавьте к своему счёту ещё один бросок, рискуя потерять всё.
stop-e53af = Стоп
keep-your-score-8dd1e = Сохраните свой счёт.
flip-6d37d = Открыть
turn-over-a-card-1c309 = Откройте карту.
throw-52bbc = Показать
choose-your-sign-nobody-2e08f = Выберите жест. Его никто не увидит, пока не выберут все.
pick-a-number-8f420 = Выбрать число
nobody-sees-it-until-f6955 = Его никто не увидит, пока не выберут все.
dig-d54a9 = Копать
take-whatever-lies-under-933be = Заберите то, что скрыто под песком.
tiles-54b24 = Клетки
nothing-happens-34849 = Ничего не происходит.
green-f9133 = Зелёный
coins-3cfe1 = Монеты: { $a }.
draw-an-event-804e3 = Тяните карту события.
purple-1e7f6 = Фиолетовый
your-next-move-sets-7e0c4 = Ваш следующий ход начнётся с другой фиолетовой клетки.
scenery-2140b = Декорации
big-top-6a447 = Шапито
big-wheel-90c5d = Колесо обозрения
star-market-b16d8 = Звёздный рынок
castle-e9d03 = Замок
grove-6f01c = Роща
balloons-d6170 = Шарики
hot-air-balloon-58de4 = Воздушный шар
moon-175cf = Луна
planet-65d57 = Планета
cloud-ce27c = Облако
fireworks-97e4a = Фейерверк
distant-stars-4791d = Далёкие звёзды
paths-e1e23 = Тропы
main-b0000 = Кольцо
a-d0d49 = A
b-74d37 = B
c-616e9 = C
d-cbcb1 = D
events-2e728 = События
vanish-and-turn-up-62c45 = Вы исчезаете и появляетесь в случайном месте поля.
steal-coins-f9f51 = Кража монет
take-to-coins-from-9c314 =
    Отнимите у любого соперника от { $a } до { $b } { $b ->
        [one] монеты
        [few] монет
        [many] монет
       *[other] монеты
    }.
duel-6a9c4 = Дуэль
two-players-drawn-by-1da6b =
    Два игрока по жребию сходятся в дуэли за { $a } { $a ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }.
give-coins-4ebb5 = Раздача монет
share-to-of-your-a6717 =
    Раздайте соперникам от { $a } до { $b } { $b ->
        [one] своей монеты
        [few] своих монет
        [many] своих монет
       *[other] своей монеты
    }.
lose-a-star-0ecf8 = Потеря звезды
a-random-rival-gets-515da =
    Случайный соперник забирает у вас { $a } { $a ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звезды
    }.
swap-places-e73c9 = Обмен местами
you-and-a-random-54d98 = Вы меняетесь местами со случайным соперником.
steal-a-star-5b6a8 = Кража звезды
you-get-of-a-e2cd9 =
    Вы забираете { $a } { $a ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звезды
    } у случайного соперника.
two-stars-085c7 = Две звезды
gain-stars-b107c =
    Вы получаете { $a } { $a ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звезды
    }.
five-stars-adc97 = Пять звёзд
one-star-a7ad8 = Одна звезда
stars-for-coins-e6f55 =
    { $a } { $a ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звезды
    } за { $b } { $b ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }.
three-stars-ab841 = Три звезды
prizes-22d55 = Призы
minigames-1ef8a = Мини-игры
streak-games-e63dd = Игры на удачу
lucky-streak-b76ef = Полоса удачи
add-up-as-many-8e032 =
    Сделайте до { $a } { $a ->
        [one] броска
        [few] бросков
        [many] бросков
       *[other] броска
    }, складывая очки, и остановитесь, когда захотите. Если выпадет { $b }, очки сгорают.
sprint-games-bedc4 = Игры-забеги
secret-sprint-96580 = Тайный спринт
in-each-of-heats-a4ba8 =
    В игре { $a } { $a ->
        [one] забег
        [few] забега
        [many] забегов
       *[other] забега
    }. В каждом втайне выберите число от 1 до { $b }. Оно идёт вам в счёт, только если его не выбрал никто другой.
pair-games-b64a2 = Игры на пары
pairs-25ba2 = Пары
turn-over-two-cards-81737 =
    Откройте две карты. Пара приносит { $a } { $a ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    } и ещё одну попытку. Всего на всех { $b } { $b ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    }.
cards-84db1 = Карты
face-down-dd933 = Закрытая карта
no-card-c2b5c = Нет карты
cherries-57cc3 = Вишни
fish-8a8fc = Рыба
butterfly-25f60 = Бабочка
anchor-bf641 = Якорь
flower-436e7 = Цветок
dig-games-19683 = Игры-раскопки
treasure-dig-fc560 = Поиск клада
dig-holes-each-a-56419 =
    Каждый копает { $a } { $a ->
        [one] яму
        [few] ямы
        [many] ям
       *[other] ямы
    }. Число в яме — расстояние до находки «{ $b }», если считать по строкам и столбцам.
sand-ab1eb = Песок
not-dug-yet-8df42 = Здесь ещё не копали.
nothing-213cc = Ничего
an-empty-hole-40a24 = Пустая яма.
chest-cd11f = Сундук
worth-points-e8fdd =
    Приносит { $a } { $a ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }.
gem-0a37e = Самоцвет
coin-bbaf0 = Монета
throw-games-c1b28 = Игры с жестами
rock-paper-scissors-38c0f = Камень, ножницы, бумага
choose-a-sign-in-dd51f =
    Втайне выберите жест. Побеждает тот, кто первым наберёт { $a } { $a ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    } или будет впереди после { $b } { $b ->
        [one] кона
        [few] конов
        [many] конов
       *[other] кона
    }.
signs-e6e31 = Жесты
rock-324a1 = Камень
blunts-scissors-2b12e = Тупит ножницы.
paper-aecaa = Бумага
wraps-rock-f1660 = Накрывает камень.
scissors-b3cf4 = Ножницы
cut-paper-219b1 = Режут бумагу.
the-market-sells-you-d78dc = В этом ходу рынок вам больше ничего не продаст
you-cannot-afford-any-e6326 = Вам не хватает монет ни на один набор
buys-at-the-market-58cdc = { $a } покупает на рынке набор «{ $b }»
picks-68da3 = { $a } выбирает игру «{ $b }»
robs-aa42d = { $a } грабит соперника: { $b }
rolls-b7076 = { $a } выбрасывает { $b }
is-over-6d5a7 = Игра «{ $a }» окончена
scores-points-7203b =
    { $a } набирает { $b } { $b ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
draws-b520b = { $a } тянет карту «{ $b }»: { $c }
the-event-deck-is-9ffdb = Колода событий перетасована
nothing-between-them-a-37974 = Силы равны: решает монетка
wins-the-duel-549d6 = { $a } выигрывает дуэль
wins-the-duel-against-2f6ee = { $a } выигрывает дуэль, { $b } проигрывает
duels-67364 = Дуэль: { $a } и { $b }
choose-a-rival-to-af0c9 = Выберите, кого ограбить
no-rival-has-a-f7416 = Ни у одного соперника нет звёзд
and-change-places-01c79 = { $a } и { $b } меняются местами
turns-up-on-fb767 = { $a } появляется на клетке «{ $b }»
is-pushed-back-to-9644c = { $a } отступает на клетку «{ $b }»
lands-on-d855e = { $a } попадает на клетку «{ $b }» ({ $c }). { $d }
lands-on-which-is-a2cd3 = { $a } попадает на занятую клетку «{ $b }»
of-rolls-used-roll-2fdb6 = Сделано бросков: { $a } из { $b }. Бросить ещё или остановиться?
rolls-a-and-goes-34b2b = { $a } выбрасывает { $b }, и очки сгорают
bust-ac8d6 = Сгорело!
rolls-a-which-makes-a8d98 = { $a } выбрасывает { $b }, всего { $c }
stops-at-454a8 = { $a } останавливается со счётом { $b }
finds-a-pair-23b85 = { $a } находит пару: { $b }
turns-over-and-e4fe9 = { $a } открывает карты «{ $b }» и «{ $c }»
turn-over-a-card-b545a = Откройте карту
turn-over-a-second-a0a67 = Откройте вторую карту
tries-left-db9d5 = Осталось попыток
throw-of-choose-a-7d987 = Кон { $a } из { $b }: втайне выберите жест
heat-of-pick-a-433af = Забег { $a } из { $b }: втайне выберите число
digs-up-at-distance-ee164 = { $a } выкапывает: { $b } (+{ $c }), расстояние { $d }
dig-of-choose-a-d7c8e = Яма { $a } из { $b }: выберите, где копать
worth-33bd5 =
    { $a } × { $b }, по { $c } { $c ->
        [one] очку
        [few] очка
        [many] очков
       *[other] очка
    }
warps-to-b220b = { $a } переносится на клетку «{ $b }»
coins-975f2 =
    { $a } { $a ->
        [one] монета
        [few] монеты
        [many] монет
       *[other] монеты
    }
gains-coins-15fed =
    { $a } получает { $b } { $b ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }
is-down-coins-0cd2a =
    { $a } теряет { $b } { $b ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }
gives-no-coins-328f3 = { $a } не отдаёт ни одной монеты
stars-b18d3 =
    { $a } { $a ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звезды
    }
gains-stars-1314a =
    { $a } получает { $b } { $b ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звезды
    }
is-down-stars-35a17 =
    { $a } теряет { $b } { $b ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звезды
    }
gives-no-stars-9448f = { $a } не отдаёт ни одной звезды
and-eacf0 = { $a } и { $b }
wins-the-minigame-38f0c = { $a } выигрывает мини-игру
a-tie-for-first-2bd96 = Первое место поделено
you-are-trailing-so-c0b3c = Вы отстаёте, поэтому мини-игру выбираете вы
last-round-853e6 = Последний раунд!
has-chosen-0ac43 = { $a }: выбор сделан
chose-363f2 = { $a } выбирает: { $b }
the-star-settles-on-d9ba9 = Звезда опускается на клетку «{ $a }»
reaches-the-star-but-7a23b =
    { $a } доходит до звезды, но не может заплатить за неё { $b } { $b ->
        [one] монету
        [few] монеты
        [many] монет
       *[other] монеты
    }
too-few-coins-542bf = Мало монет
buys-the-star-893a1 = { $a } покупает звезду!
buys-the-star-aa556 = { $a } покупает звезду
a-move-from-here-f19b7 = Ход отсюда сворачивает на клетку «{ $a }»
steps-for-6963f = Шагов ({ $a })
points-9305b =
    { $a } { $a ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
chose-c5970 = Выбор: { $a }
the-star-appears-in-7961b = Звезда появится в раунде { $a }
the-star-is-on-a7153 =
    Звезда на клетке «{ $a }» до конца раунда { $b }, цена — { $c } { $c ->
        [one] монета
        [few] монеты
        [many] монет
       *[other] монеты
    }
now-playing-5108d = Идёт игра
last-minigame-cd9c5 = Прошлая мини-игра
going-backwards-61b15 = { $a }, идёт назад
last-event-drawn-by-538a0 = Последнее событие ({ $a })
minigames-won-ceb9f = Побед в играх
duels-won-6deb1 = Побед в дуэлях
stars-caught-a561f = Поймано звёзд
contestant-93a59 = Участник
spade-039db = Лопата
roll-the-dice-to-32d83 = Бросьте кубики, чтобы сделать ход. До броска открыт рынок.
podium-ec2e9 = Пьедестал
speech-bubble-d2832 = Облачко с репликой
night-sky-1ff40 = Ночное небо
nobody-finds-the-treasure-89ab3 = Клад никто не нашёл
round-of-ae92d = Раунд { $a } из { $b }
for-65452 = { $a } за { $b }
