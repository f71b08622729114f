this-lesson-waits-for-cfcf8 = Урок ждёт действия «{ $a }»
this-lesson-waits-for-04f76 = Урок ждёт клетку в кольце
the-lessons-are-over-e56c7 = Уроки окончены. Дальше играйте как хотите.
a-mod-has-changed-70ae4 = Мод изменил правила, поэтому этот урок не пройти. Дальше играйте как хотите.
click-the-board-or-28c86 = Щёлкните по полю или нажмите пробел, чтобы пропустить
done-f66c6 = Готово
have-a-look-then-f694e = Посмотрите и передайте экран дальше
lesson-of-1743c = Урок { $a } из { $b }
core-81b10 = Ядро
redone-352f1 = Повторено: { $a }
the-last-move-was-fe3d5 = Последний ход сделал другой игрок
the-tables-that-the-579f3 = Таблицы, которые читает движок. Таблицы самой игры расширяют их.
the-world-was-edited-c318b = После последнего хода мир был изменён. Сначала отмените это
things-62d68 = Элементы
games-59c4c = Игры
pages-d9e9d = Страницы
options-777e9 = Параметры
commands-686fa = Команды
pause-82405 = Пауза
browse-b6845 = Обзор
move-now-1b1ec = Ходи сейчас
thinker-easy-47acc = Мыслитель: лёгкий
thinker-hard-ba646 = Мыслитель: сильный
thinker-normal-ea8c9 = Мыслитель: обычный
thinking-66dff = Думает
whole-map-3bcc8 = Вся карта
zoom-in-82a8d = Приблизить
zoom-out-131d6 = Отдалить
panel-fba5b = Панель
undo-3e967 = Отменить
redo-385a3 = Повторить
inspector-c7c95 = Инспектор
how-to-play-48281 = Как играть
save-ed714 = Сохранить
saves-and-replays-873ab = Сохранения и записи
restart-on-the-same-02d71 = Заново с тем же сидом
redo-under-the-new-54c4a = Повторить по новым правилам
mods-0fefb = Моды
settings-87df8 = Настройки
actions-48978 = Действия
terrain-3106d = Местность
entities-e7e9b = Сущности
statuses-8e74c = Эффекты
bots-25c57 = Боты
flashes-cefdb = Вспышки
a-draw-29572 = Ничья
a-name-cannot-hold-fd068 = В имени не может быть управляющих символов
a-name-has-to-1914c =
    В имени должно быть от { $a } до { $b } { $b ->
        [one] символа
        [few] символов
        [many] символов
       *[other] символа
    }, а в этом — { $c }
a-script-failed-and-889ec = В скрипте ошибка, партия осталась как была. Исправьте файл и сохраните его
add-ons-a0d4a = Дополнения
all-games-6079e = Все игры
also-the-key-for-16bc4 = Эта клавиша занята и действием «{ $a }»
back-20aa1 = Назад
bot-f056e = Бот
bots-and-animation-37c4a = Боты и анимация
cell-94ff1 = Клетка { $a }
close-4e20e = Закрыть
confirm-d0036 = Подтвердить
confirm-or-go-back-ff241 = Подтвердите действие «{ $a }» или вернитесь
continue-the-campaign-9a392 = Продолжить кампанию
continue-dffa9 = Продолжить: { $a }
defeat-3d6fe = Поражение
dice-were-rolled-or-70930 = Брошены кубики или открылось что-то скрытое. Чтобы всё же отменить, откройте инспектор
encyclopedia-d2e85 = Энциклопедия
english-77ef7 = Русский
everyone-else-look-away-7634d = Остальные, отвернитесь.
fast-c5e1e = Быстро
history-1745d = История
hold-56a57 = Пауза
human-49feb = Человек
i-am-ready-e6c35 = Готово
in-load-order-a-eba0e = В порядке загрузки: последнее слово за тем модом, что ниже.
installed-d4a27 = Установлен мод { $a }
instant-0ceae = Сразу
interface-scale-d8114 = Масштаб интерфейса
key-for-c095d = Клавиша: { $a }
keys-1ca8a = Клавиши
keys-of-40148 = Клавиши: { $a }
language-e4156 = Язык
leave-the-match-92668 = Выйти из партии
less-0db95 = Меньше: { $a }
loads-after-d1a37 = Загружается после: { $a }.
looking-back-at-the-b24f8 = Просмотр партии
more-9af41 = Больше: { $a }
no-game-is-installed-6a9fc = Нет установленных и включённых игр. Загляните в «Моды».
no-key-351ef = Не задана
normal-638e4 = Нормально
not-loaded-the-match-30179 = Не загружено: пока это не исправлено, партия идёт по старым правилам
nothing-to-use-it-0e2ce = Не к чему применить
nothing-yet-a-match-1425a = Пока пусто. Партия сохраняется по ходу игры, а после её конца остаётся запись.
one-step-back-27364 = Шаг назад
one-step-on-c0a12 = Шаг вперёд
open-the-inspector-first-51cfa = Сначала откройте инспектор
pass-the-screen-to-cd14d = Передайте экран: { $a }
paused-c052b = Пауза
paused-while-you-are-f8394 = Пауза, пока вы в инспекторе
pick-a-game-first-1c5ab = Сначала выберите игру
pick-a-game-while-77aba = Выберите игру. Во время партии F1 открывает её таблицы, а любой сохранённый файл загружается заново.
pick-a-target-first-a2e2a = Сначала выберите цель
play-again-91b11 = Ещё раз
play-on-from-here-d50ad = Играть отсюда
play-3852b = Играть: { $a }
played-by-the-computer-6a8d3 = Играет компьютер
player-7fe93 = Игрок { $a }
players-f7ad0 = Игроки
press-a-key-0ea22 = Нажмите клавишу
random-a8b38 = Случайно
redone-4e089 = Повторено
reloaded-e1406 = Обновлено
replays-8a53f = Записи
reset-217a5 = Сбросить
restart-under-the-new-c9659 = Заново по новым правилам
results-ec0f1 = Итоги
resume-f391e = Продолжить
saved-to-61e9b = Сохранено в { $a }
saves-4ddc8 = Сохранения
search-9bb82 = Поиск
seat-f8ce7 = Место { $a }
seat-already-has-this-df898 = Это имя уже у игрока на месте { $a }
seat-47855 = Место { $a }: { $b }
see-the-board-add55 = Показать поле
seed-fbacd = Сид
set-aside-63b2f = Пропущен
slow-10a2f = Медленно
some-mods-were-set-7b1c8 = Некоторые моды пропущены
start-b0f41 = Старт
start-a-match-first-7bdb1 = Сначала начните партию
text-editor-68b3e = Текстовый редактор
that-is-not-on-aa3fd = Сейчас это недоступно
the-inspector-was-opened-059cc = В этой партии открывали инспектор
the-match-cannot-go-73b1f = Дальше назад нельзя: партия использовала строку, которой больше нет
the-match-cannot-start-db006 = Партия не начнётся, пока это не исправлено
the-seed-must-be-4ee5c = Сид должен быть целым числом не меньше 0
there-is-nothing-to-b47bb = Нечего повторять
there-is-nothing-to-e61b2 = Нечего отменять
this-build-has-no-e309b = В этой сборке нет звука
this-game-cannot-load-c819e = Эта игра не загружается. Причина указана ниже.
tutorial-2710a = Обучение
type-a-file-s-f9caf = Введите путь к файлу или перетащите файл в окно
undone-f26ad = Отменено
victory-7d349 = Победа
volume-71ef1 = Громкость
watch-2963f = Смотреть
watch-the-replay-da8f0 = Смотреть запись
you-cannot-go-there-0c197 = Туда нельзя
an-even-number-from-5baa4 = чётное число от { $a } до { $b }
an-odd-number-from-155a4 = нечётное число от { $a } до { $b }
from-to-0fa9e = от { $a } до { $b }
from-to-in-steps-d305f = от { $a } до { $b } с шагом { $c }
one-of-a32a9 = одно из значений { $a }
and-share-the-win-c7cd2 = { $a } и { $b } делят победу
days-ago-b5ff1 =
    { $a } { $a ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    } назад
hours-ago-84852 =
    { $a } { $a ->
        [one] час
        [few] часа
        [many] часов
       *[other] часа
    } назад
minutes-ago-be33c =
    { $a } { $a ->
        [one] минуту
        [few] минуты
        [many] минут
       *[other] минуты
    } назад
must-be-f3543 = { $a }: допустимо { $b }
of-42624 = { $a } из { $b }
or-players-2c025 =
    { $a } или { $b } { $b ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
players-86dcf =
    { $a } { $a ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
to-move-2cc3e = Ход: { $a }
to-players-bfe43 =
    { $a }–{ $b } { $b ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
wins-e6c25 = Победа: { $a }
round-2dddb = { $a }, раунд { $b }
seed-dcd71 = { $a }, сид { $b }
choose-a-target-05dde = { $a }: выберите цель
seat-already-has-this-d48bf = { $a }: этот вариант уже у игрока на месте { $b }
there-are-only-to-214eb =
    { $a }: на всех есть лишь { $b } { $b ->
        [one] вариант
        [few] варианта
        [many] вариантов
       *[other] варианта
    }
a-script-failed-here-6364e = Здесь скрипт завершился с ошибкой
delete-6ccf6 = Удалить
delete-for-good-a4ea3 = Удалить навсегда
full-screen-69486 = Во весь экран
part-of-the-screen-5065f = Часть экрана не показана, пока это не исправлено
pick-one-of-the-18fb5 = Выберите одну из подсвеченных клеток
quit-c5e63 = Выйти
new-add-on-6db5c = Новое дополнение
new-game-ccee7 = Создать игру
show-more-left-35c7b = Показать ещё (осталось { $a })
piles-b7eb3 = Стопки
refill-leaves-dcebb = Остаётся при пополнении
copies-26d20 = Копии
cost-39c26 = Цена
dice-a0e31 = Кубики
sides-31ed4 = Грани
less-b329a = Меньше
mirror-495f7 = Отразить
more-907ca = Больше
number-bf60f = Число
pick-at-least-1fed5 = Выберите не меньше { $a }
pick-at-most-e379c = Выберите не больше { $a }
rotate-1a09c = Повернуть
that-cannot-be-picked-b5ca3 = Сейчас это выбрать нельзя
and-more-d357f = и ещё { $a }
choose-a-number-b0f89 = { $a }: выберите число
choose-from-to-ee5ec = { $a }: выберите от { $b } до { $c }
choose-3d80f = { $a }: выберите { $b }
choose-an-action-910e4 = Выберите действие
confirm-45107 = Подтвердить ({ $a })
only-for-5807e = Только для: { $a }
debug-a9fbe = Отладить
records-0544e = Рекорды
daily-seed-6eba1 = Сид дня
everyone-gets-the-same-2a8cc = Сегодня у всех одна и та же партия. День сменяется в полночь по UTC.
forget-for-good-446ba = Забыть навсегда
forget-these-records-c4a88 = Забыть эти рекорды
keep-them-db7a8 = Оставить их
new-record-7d3ae = Новый рекорд! { $a }
rule-set-3e74f = Версия правил
daily-seed-94243 = { $a }, сид дня: { $b }
classic-3c69f = Классическая
the-numbers-and-the-95369 = Числа и содержимое первого выпуска.
standard-c42a1 = Обычная

## Guests

agree-c4eb4 = Согласиться
copy-link-56bd0 = Копировать ссылку
friend-e2c29 = Друг
friends-95ba6 = Друзья
give-the-seat-to-8ca4b = Отдать место боту
has-arrived-a09a1 = На месте
listen-for-friends-on-aed2a = Ждать друзей по адресу
never-mind-4b2b1 = Передумать
new-link-b3896 = Новая ссылка
next-note-6f051 = Следующая заметка
not-here-e2874 = Не в игре
only-behind-a-tunnel-495cd = Только за туннелем
plays-in-a-browser-0d1da = Играет в браузере, по ссылке. Tafl при этом принимает подключения из вашей сети.
qr-code-bd282 = QR-код
refuse-3f8fd = Отказать
settings-has-the-address-1a7f3 = Адрес, к которому подключаются друзья, указан в настройках
spectators-83eb7 = Зрители
take-the-seat-from-7ede7 = Забрать место у бота
the-designer-will-find-fc5a5 = Автор игры найдёт вашу заметку на этом ходу
the-host-could-not-db9e5 = Хозяин не смог сохранить ход, поэтому он отменён
the-host-is-looking-b355a = Хозяин заглядывает за кулисы
the-rules-have-changed-ad7e5 = Правила изменились
their-links-begin-with-93d91 = Начало их ссылок
this-match-can-hold-f2c45 = В этой партии больше нет места для заметок
waiting-for-the-others-030f4 = Ждём согласия остальных
watching-d30b9 = Смотрят: { $a }
asks-for-the-next-977bd = { $a } предлагает следующую партию
asks-to-take-back-c027c = { $a } просит отменить ход
has-left-a-note-23acb = { $a } оставляет заметку в Timeline: { $b }
says-no-7858a = { $a } против
a-script-has-failed-16470 = В скрипте ошибка. Хозяин об этом знает
animation-235dc = Анимация
copied-498a8 = Скопировано
finished-6f4d4 = Завершена
flag-479fd = Отметить
flag-this-moment-9340f = Отметить этот момент
keep-this-page-s-e7aa6 = Ссылку на эту страницу оставьте себе. Каждому другу дайте ссылку на его место.
matches-4dc64 = Партии
menu-6c179 = Меню
new-match-593d1 = Новая партия
paused-move-to-go-d62f4 = Пауза. Двигайтесь, чтобы продолжить
replay-e3e9d = Запись
send-353cd = Отправить
the-connection-is-lost-e89cd = Связь потеряна. Пробуем снова
the-host-cannot-load-0e9ca = Хозяин не может загрузить эту партию. Пробуем снова
the-host-has-been-c4bcd = Программа хозяина обновилась. Перезагрузите страницу
the-host-has-deleted-17f55 = Хозяин удалил эту партию
the-host-has-left-5b638 = Хозяин вышел. Игра продолжится, когда он вернётся
the-host-has-replaced-d21f0 = Хозяин заменил эту ссылку. Попросите новую
the-host-is-looking-d78cf = Хозяин пересматривает партию
the-host-will-begin-f45fc = Партию начнёт хозяин
there-is-no-room-3c9fa = Сейчас нет мест. Пробуем снова
this-link-leads-nowhere-2ce52 = Эта ссылка сейчас никуда не ведёт. Спросите хозяина
this-seat-is-open-9f0c5 = Это место открыто в другом окне. Перезагрузите страницу, чтобы играть здесь
was-something-confusing-unfair-22ed2 = Что-то было непонятно, нечестно или здорово? Автор игры увидит вашу заметку на этом ходу.
who-plays-seat-36feb = Кто играет на месте { $a }
your-name-a2f29 = Ваше имя
your-note-ac81b = Ваша заметка
not-here-3a0c2 = { $a } (не в игре)
a-game-513c1 = Игра
added-it-has-mods-35ee7 = Добавлено. Модов в нём: { $a }. Они на вкладке «Найти ещё».
an-index-is-a-5f27e = Каталог — это сайт со списком модов. Tafl ищет моды и обновления только в этих каталогах.
cancel-862a5 = Отмена
comes-with-tafl-126af = Входит в Tafl
edited-so-not-updated-9ee0d = Изменён вами, поэтому не обновляется до { $a }
fetching-cb859 = Загрузка
find-more-c469f = Найти ещё
forget-this-index-56411 = Убрать этот каталог
get-what-it-needs-74d53 = Загрузить недостающее
go-ahead-ee43b = Выполнить
indexes-4a7d8 = Каталоги
install-61f72 = Установить
installed-ad908 = Установленные
look-for-updates-7c078 = Проверить обновления
make-these-changes-318bf = Внести эти изменения?
needs-another-version-of-e33ae = Нужна другая версия Tafl
needs-0f6c2 = Требует: { $a }
no-mod-on-offer-bb6b5 = Нет модов, в которых есть все эти слова.
nothing-was-changed-196fd = Ничего не изменено
remove-d9308 = Удалить мод
removed-eabe0 = Удалён мод { $a }
search-for-a-name-b8223 = Поиск по названию, игре или автору
take-back-06c10 = Откатить
take-back-the-last-be4d8 = Откатить последнее изменение?
the-old-zip-is-3d2dc = Прежний архив сохранён как { $a }
there-is-nothing-to-194c1 = Менять нечего
these-come-with-tafl-5f8ef = Эти моды входят в Tafl. Чтобы найти чужие, добавьте адрес на вкладке «Каталоги».
this-save-needs-more-d9d91 = Этому сохранению нужны другие моды
to-add-an-index-5e7a6 = Чтобы добавить каталог, вставьте его адрес и нажмите Enter
to-install-a-mod-fc2c2 = Чтобы установить мод, перетащите zip-архив в окно или введите путь или адрес
update-all-6a68b = Обновить все ({ $a })
update-from-5025b = Обновить с { $a }
update-to-3246a = Обновить до { $a }
you-have-5dafc = У вас { $a }
your-mods-have-been-e621a = Ваши моды изменены
will-be-removed-e1609 = будет удалён
will-be-switched-off-6b773 = будет выключен
will-be-switched-on-39241 = будет включён
mb-58080 = { $a } МБ
kb-04b83 = { $a } КБ
mods-8ea89 = Модов: { $a }
to-download-a377b = Нужно загрузить { $a }
will-be-installed-5117b = будет установлена версия { $a }
ask-whoever-made-the-6ff1f = Попросите у автора сохранения архивы модов или адрес каталога и добавьте их в разделе «Моды».
