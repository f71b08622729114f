this-lesson-waits-for-cfcf8 = Esta lección espera la acción { $a }
this-lesson-waits-for-04f76 = Esta lección espera la casilla del aro
the-lessons-are-over-e56c7 = Terminaron las lecciones. Sigue jugando a tu gusto.
a-mod-has-changed-70ae4 = Un mod cambió las reglas y esta lección no se puede jugar. Sigue jugando a tu gusto.
click-the-board-or-28c86 = Haz clic en el tablero o pulsa Espacio para saltar
done-f66c6 = Listo
have-a-look-then-f694e = Echa un vistazo y pasa la pantalla
lesson-of-1743c = Lección { $a } de { $b }
core-81b10 = Núcleo
redone-352f1 = Rehecho: { $a }
the-last-move-was-fe3d5 = La última jugada fue de otra persona
the-tables-that-the-579f3 = Las tablas que lee el motor. Las tablas de cada juego las amplían.
the-world-was-edited-c318b = El mundo se editó tras la última jugada. Deshaz eso primero
things-62d68 = Cosas
games-59c4c = Juegos
pages-d9e9d = Páginas
options-777e9 = Opciones
commands-686fa = Comandos
pause-82405 = Pausa
browse-b6845 = Examinar
move-now-1b1ec = Mueve ya
thinker-easy-47acc = Pensador: fácil
thinker-hard-ba646 = Pensador: difícil
thinker-normal-ea8c9 = Pensador: normal
thinking-66dff = Pensando
whole-map-3bcc8 = Todo el mapa
zoom-in-82a8d = Acercar
zoom-out-131d6 = Alejar
panel-fba5b = Panel
undo-3e967 = Deshacer
redo-385a3 = Rehacer
inspector-c7c95 = Inspector
how-to-play-48281 = Cómo jugar
save-ed714 = Guardar
saves-and-replays-873ab = Partidas y repeticiones
restart-on-the-same-02d71 = Reiniciar con igual semilla
redo-under-the-new-54c4a = Rehacer con reglas nuevas
mods-0fefb = Mods
settings-87df8 = Ajustes
actions-48978 = Acciones
terrain-3106d = Terreno
entities-e7e9b = Entidades
statuses-8e74c = Estados
bots-25c57 = Bots
flashes-cefdb = Destellos
a-draw-29572 = Empate
a-name-cannot-hold-fd068 = Un nombre no puede tener caracteres de control
a-name-has-to-1914c =
    { $b ->
        [one] Un nombre tiene de { $a } a { $b } carácter; este tiene { $c }
       *[other] Un nombre tiene de { $a } a { $b } caracteres; este tiene { $c }
    }
a-script-failed-and-889ec = Falló un script y la partida quedó como estaba. Corrige el archivo y guárdalo
add-ons-a0d4a = Extensiones
all-games-6079e = Todos los juegos
also-the-key-for-16bc4 = También es la tecla de { $a }
back-20aa1 = Atrás
bot-f056e = Bot
bots-and-animation-37c4a = Bots y animación
cell-94ff1 = Casilla { $a }
close-4e20e = Cerrar
confirm-d0036 = Confirmar
confirm-or-go-back-ff241 = { $a }: confirma o vuelve atrás
continue-the-campaign-9a392 = Continuar la campaña
continue-dffa9 = Continuar { $a }
defeat-3d6fe = Derrota
dice-were-rolled-or-70930 = Se tiraron dados o se reveló algo. Para deshacer de todos modos, abre el inspector
encyclopedia-d2e85 = Enciclopedia
english-77ef7 = Español
everyone-else-look-away-7634d = Los demás, que no miren.
fast-c5e1e = Rápido
history-1745d = Historial
hold-56a57 = Detener
human-49feb = Humano
i-am-ready-e6c35 = Adelante
in-load-order-a-eba0e = En orden de carga: el último mod tiene la última palabra.
installed-d4a27 = Se instaló { $a }
instant-0ceae = Al instante
interface-scale-d8114 = Escala de interfaz
key-for-c095d = Tecla de { $a }
keys-1ca8a = Teclas
keys-of-40148 = Teclas de { $a }
language-e4156 = Idioma
leave-the-match-92668 = Salir de la partida
less-0db95 = Menos: { $a }
loads-after-d1a37 = Se carga después de { $a }.
looking-back-at-the-b24f8 = Repasando la partida
more-9af41 = Más: { $a }
no-game-is-installed-6a9fc = No hay ningún juego instalado o activado. Mira en Mods.
no-key-351ef = Sin tecla
normal-638e4 = Normal
not-loaded-the-match-30179 = No se cargó: la partida mantiene sus reglas anteriores hasta que esto se corrija
nothing-to-use-it-0e2ce = No hay en qué usarlo
nothing-yet-a-match-1425a = Aún no hay nada. La partida se guarda mientras juegas y deja una repetición al terminar.
one-step-back-27364 = Un paso atrás
one-step-on-c0a12 = Un paso adelante
open-the-inspector-first-51cfa = Primero abre el inspector
pass-the-screen-to-cd14d = Pasa la pantalla a { $a }
paused-c052b = En pausa
paused-while-you-are-f8394 = En pausa mientras usas el inspector
pick-a-game-first-1c5ab = Primero elige un juego
pick-a-game-while-77aba = Elige un juego. Mientras juegas, F1 abre sus tablas y se recarga cada archivo que guardes.
pick-a-target-first-a2e2a = Primero elige un objetivo
play-again-91b11 = Jugar de nuevo
play-on-from-here-d50ad = Seguir desde aquí
play-3852b = Jugar a { $a }
played-by-the-computer-6a8d3 = Lo controla la máquina
player-7fe93 = Jugador { $a }
players-f7ad0 = Jugadores
press-a-key-0ea22 = Pulsa una tecla
random-a8b38 = Al azar
redone-4e089 = Rehecho
reloaded-e1406 = Recargado
replays-8a53f = Repeticiones
reset-217a5 = Restablecer
restart-under-the-new-c9659 = Reiniciar con reglas nuevas
results-ec0f1 = Resultados
resume-f391e = Reanudar
saved-to-61e9b = Guardado en { $a }
saves-4ddc8 = Partidas
search-9bb82 = Búsqueda
seat-f8ce7 = Puesto { $a }
seat-already-has-this-df898 = El puesto { $a } ya tiene este nombre
seat-47855 = Puesto { $a }: { $b }
see-the-board-add55 = Ver el tablero
seed-fbacd = Semilla
set-aside-63b2f = Omitido
slow-10a2f = Lento
some-mods-were-set-7b1c8 = Se omitieron algunos mods
start-b0f41 = Inicio
start-a-match-first-7bdb1 = Primero inicia una partida
text-editor-68b3e = Editor de texto
that-is-not-on-aa3fd = Eso no está disponible ahora
the-inspector-was-opened-059cc = Se abrió el inspector en esta partida
the-match-cannot-go-73b1f = La partida no puede retroceder más: usaba una fila que ya no existe
the-match-cannot-start-db006 = La partida no puede empezar hasta que esto se corrija
the-seed-must-be-4ee5c = La semilla debe ser un número entero de 0 en adelante
there-is-nothing-to-b47bb = No hay nada que rehacer
there-is-nothing-to-e61b2 = No hay nada que deshacer
this-build-has-no-e309b = Esta versión no tiene sonido
this-game-cannot-load-c819e = Este juego no se puede cargar. El motivo está abajo.
to-install-a-mod-40db1 = Para instalar un mod, suelta su zip en la ventana o escribe su ruta
tutorial-2710a = Tutorial
type-a-file-s-f9caf = Escribe la ruta de un archivo o suéltalo en la ventana
undone-f26ad = Deshecho
victory-7d349 = Victoria
volume-71ef1 = Volumen
watch-2963f = Ver
watch-the-replay-da8f0 = Ver la repetición
you-cannot-go-there-0c197 = No puedes ir ahí
an-even-number-from-5baa4 = un número par de { $a } a { $b }
an-odd-number-from-155a4 = un número impar de { $a } a { $b }
from-to-0fa9e = un número de { $a } a { $b }
from-to-in-steps-d305f = un número de { $a } a { $b }, de { $c } en { $c }
one-of-a32a9 = uno de estos: { $a }
and-share-the-win-c7cd2 = { $a } y { $b } comparten la victoria
days-ago-b5ff1 =
    { $a ->
        [one] hace { $a } día
       *[other] hace { $a } días
    }
hours-ago-84852 =
    { $a ->
        [one] hace { $a } hora
       *[other] hace { $a } horas
    }
minutes-ago-be33c =
    { $a ->
        [one] hace { $a } minuto
       *[other] hace { $a } minutos
    }
must-be-f3543 = { $a } debe ser { $b }
of-42624 = { $a } de { $b }
or-players-2c025 =
    { $b ->
        [8] { $a } u { $b } jugadores
       *[other] { $a } o { $b } jugadores
    }
players-86dcf =
    { $a ->
        [one] { $a } jugador
       *[other] { $a } jugadores
    }
to-move-2cc3e = Turno de { $a }
to-players-bfe43 = { $a } a { $b } jugadores
wins-e6c25 = Victoria de { $a }
round-2dddb = { $a }, ronda { $b }
seed-dcd71 = { $a }, semilla { $b }
choose-a-target-05dde = { $a }: elige un objetivo
seat-already-has-this-d48bf = { $a }: el puesto { $b } ya eligió lo mismo
there-are-only-to-214eb = { $a }: solo hay { $b } para repartir
a-script-failed-here-6364e = Aquí ha fallado un script
delete-6ccf6 = Eliminar
delete-for-good-a4ea3 = Eliminar para siempre
full-screen-69486 = Pantalla completa
part-of-the-screen-5065f = Falta una parte de la pantalla hasta que se corrija esto
pick-one-of-the-18fb5 = Elige una de las casillas iluminadas
quit-c5e63 = Salir
new-add-on-6db5c = Nuevo complemento
new-game-ccee7 = Crear un juego
show-more-left-35c7b = Mostrar más (quedan { $a })
piles-b7eb3 = Montones
refill-leaves-dcebb = Cartas que quedan al rellenar
copies-26d20 = Copias
cost-39c26 = Coste
dice-a0e31 = Dados
sides-31ed4 = Caras
less-b329a = Menos
mirror-495f7 = Reflejar
more-907ca = Más
number-bf60f = Número
pick-at-least-1fed5 = Elige al menos { $a }
pick-at-most-e379c = Elige como mucho { $a }
rotate-1a09c = Girar
that-cannot-be-picked-b5ca3 = Eso no se puede elegir ahora
and-more-d357f = y { $a } más
choose-a-number-b0f89 = { $a }: elige un número
choose-from-to-ee5ec = { $a }: elige de { $b } a { $c }
choose-3d80f = { $a }: elige { $b }
choose-an-action-910e4 = Elige una acción
confirm-45107 = Confirmar ({ $a })
only-for-5807e = Solo para { $a }
debug-a9fbe = Depurar
records-0544e = Récords
daily-seed-6eba1 = Semilla del día
everyone-gets-the-same-2a8cc = Hoy todos reciben la misma partida. El día cambia a medianoche UTC.
forget-for-good-446ba = Olvidar para siempre
forget-these-records-c4a88 = Olvidar estos récords
keep-them-db7a8 = Conservarlos
new-record-7d3ae = ¡Nuevo récord! { $a }
rule-set-3e74f = Versión
daily-seed-94243 = { $a }, semilla del día: { $b }
classic-3c69f = Clásica
the-numbers-and-the-95369 = Los números y el contenido de la primera versión.
standard-c42a1 = Estándar
