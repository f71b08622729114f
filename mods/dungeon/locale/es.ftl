random-dungeon-30175 = Mazmorra al azar
a-race-to-the-bbb4b = Una carrera al corazón de un laberinto lleno de trampas ocultas.
race-through-a-new-4d010 = Corre por un laberinto nuevo hasta su cámara central. Cualquier paso puede activar una trampa.
random-dungeon-tutorial-dc615 = Tutorial de Mazmorra al azar
learn-to-walk-to-97dba = Aprende a caminar, a sobrevivir a una trampa y a usar una habilidad.
sizes-a561f = Tamaños
small-2efc5 = Pequeño
quick-best-for-f7fc9 = { $a }×{ $b }. Rápido; ideal para 2.
medium-32de9 = Mediano
balanced-any-count-55998 = { $a }×{ $b }. Equilibrado; para cualquier grupo.
large-375c0 = Grande
long-best-for-cc703 = { $a }×{ $b }. Largo; ideal para 4.
zones-0adba = Zonas
inner-zone-686d4 = Zona interior
traps-are-laid-on-7f8f7 = Hay trampas en el { $a }% de su suelo.
middle-zone-68c1d = Zona media
outer-zone-0be93 = Zona exterior
classes-2a302 = Clases
warrior-5303c = Guerrero
mage-91211 = Mago
explorer-e13b7 = Explorador
summoner-0ff1b = Invocador
traveller-dc5ac = Viajero
abilities-01eeb = Habilidades
wall-breaker-7e33f = Rompemuros
smash-one-of-the-99cba = Derriba al azar uno de los muros que tienes al lado. El borde nunca cede.
swap-74d4a = Intercambio
trade-places-with-a-8a033 = Cambia de lugar con un jugador al azar, que podrías ser tú.
instinct-8151e = Instinto
show-everyone-the-traps-4c9b4 = Muestra a todos las trampas que tienes al lado.
summon-goblin-7b235 = Invocar duende
a-goblin-clears-any-60952 = Un duende quita las trampas que tengas al lado y nunca dice qué encontró.
refreshing-breeze-5d92d = Brisa refrescante
gain-energy-82784 = Ganas { $a } de energía.
traps-067ee = Trampas
energy-drain-559e2 = Fuga de energía
lose-energy-da1fb = Pierdes { $a } de energía.
anti-mana-703d3 = Antimaná
lose-mana-70b7d = Pierdes { $a } de maná.
past-life-d47dc = Vida pasada
turn-into-another-class-fa25a = Cambias a otra clase.
trap-respawn-68bec = Trampas nuevas
all-traps-vanish-and-d5fb4 = Todas las trampas desaparecen y se ocultan otras nuevas.
teleport-99f52 = Teletransporte
land-somewhere-else-in-ee1da = Apareces en otro lugar de la misma zona.
step-4cbf8 = Paso
spend-energy-to-walk-9ac6d = Gasta energía para avanzar una casilla hacia arriba, abajo, la izquierda o la derecha.
step-with-the-arrow-0add0 = Camina con las flechas o haz clic en una casilla iluminada
end-turn-c46a8 = Fin de turno
let-the-next-player-882b8 = Cede el turno al siguiente jugador.
floor-455a1 = Suelo
any-cell-of-it-9c096 = Cualquiera de sus casillas puede ocultar una trampa.
wall-534cd = Muro
nobody-can-walk-through-fcda6 = Nadie puede atravesarlo, pero un muro interior se puede derribar.
chamber-69235 = Cámara
the-first-hero-to-e1304 = Gana el primer héroe que entre aquí.
objects-78f5e = Objetos
trap-547ca = Trampa
what-it-does-is-91d0c = Su efecto no se decide hasta que alguien la pisa.
reach-the-chamber-181aa = Llega a la cámara
each-hero-starts-in-d22b0 = Cada héroe empieza en una esquina de un laberinto nuevo. Gana el primero que entre en la cámara del centro. Tras la ronda { $a }, gana quien esté más cerca.
your-turn-21375 = Tu turno
a-turn-brings-energy-01dc3 = Cada turno da { $a } de energía y { $b } de maná, hasta un máximo de { $c } de energía y { $d } de maná. Un paso cuesta { $e } de energía. Camina y usa tu habilidad en cualquier orden, y luego termina el turno. Los héroes no se bloquean entre sí.
hidden-traps-f4bec = Trampas ocultas
traps-look-like-floor-95f7c = Las trampas parecen suelo y ocupan el { $a }% de la zona exterior, pero el { $b }% de la interior. Al pisar una, resulta ser alguna de estas. Toda deuda de energía o maná se paga en los turnos siguientes.
each-class-has-one-db889 = Cada clase tiene una habilidad, que cuesta maná y no energía. El maná se gasta aunque no surta efecto.
map-size-d47c2 = Tamaño del mapa
a-larger-maze-makes-4be9a = Un laberinto más grande alarga la carrera.
class-8e417 = Clase
each-class-has-one-f30a9 = Cada clase tiene una habilidad. Los jugadores pueden repetir clase.
pathfinder-82f37 = Rastreador
takes-a-shortest-way-4cbd7 = Va a la cámara por el camino más corto, haya trampas o no.
senses-traps-bbe91 =
    { $b ->
        [one] { $a } detecta { $b } trampa
       *[other] { $a } detecta { $b } trampas
    }
a-goblin-scurries-around-e6901 = Un duende corretea alrededor de { $a } y se va sin decir nada
and-trade-places-43e16 = { $a } y { $b } cambian de lugar
the-spell-fizzles-and-239a3 = El hechizo falla y nadie se mueve
there-is-no-wall-5f67a = No hay ningún muro que derribar
a-wall-crumbles-db5c0 = Un muro se derrumba
the-wall-holds-93438 = El muro resiste
there-are-walls-on-d43c4 = Hay muros por todos lados
wins-a644e = ¡Gana { $a }!
first-into-the-chamber-96872 = Llegó antes que nadie a la cámara
nearest-the-chamber-when-ab933 = Más cerca de la cámara al agotarse el tiempo
needs-energy-you-are-63c48 =
    { $b ->
        [one] Requiere { $a } de energía: te falta { $b }
       *[other] Requiere { $a } de energía: te faltan { $b }
    }
needs-mana-you-are-7594e =
    { $b ->
        [one] Requiere { $a } de maná: te falta { $b }
       *[other] Requiere { $a } de maná: te faltan { $b }
    }
energy-5f5b3 = { $a } de energía
mana-6ddd2 = { $a } de maná
uses-7aee2 = { $a } usa { $b }
springs-a-trap-2b884 = ¡{ $a } activa una trampa! { $b }: { $c }
changes-class-to-and-16701 = { $a } cambia a la clase { $b } y ahora tiene { $c }
there-is-nowhere-else-713c1 = No hay otro lugar donde aparecer
you-are-the-racing-517ed = Eres el { $a } y corres hacia la cámara del centro. Entra en el aro con una flecha o un clic.
a-turn-brings-energy-94910 = Cada turno da { $a } de energía y un paso cuesta { $b }. Sigue el aro.
your-energy-is-spent-339cc = Te quedaste sin energía. Termina tu turno y observa a tu rival.
the-used-and-found-1e52a = El { $a } usó { $b } y encontró una trampa. Las demás trampas parecen suelo. Sigue adelante.
a-trap-has-left-46e17 = ¡Una trampa! { $a } te dejó en deuda. Pero las habilidades cuestan maná, no energía: usa { $b }.
a-short-cut-end-8e986 = ¡Un atajo! Termina tu turno. La energía del próximo paga primero tu deuda.
the-first-hero-into-5a464 = Gana el primer héroe que llegue a la cámara. ¡Entra!
seat-0ae8c = { $a }, puesto { $b }
energy-be150 = Energía
mana-39c83 = Maná
cells-walked-f775c = Pasos dados
mana-c155a = { $a } ({ $b } de maná)
steps-to-the-chamber-fa295 = Pasos hasta la cámara
no-way-1fe17 = Sin ruta
traps-sprung-23e80 = Trampas activadas
rounds-played-7e294 = Rondas jugadas
traps-never-sprung-d7057 = Trampas sin activar
no-energy-left-to-3db88 = No te queda energía para andar. Termina el turno cuando quieras
smash-a-wall-of-dda4b = Derriba el muro que elijas a tu lado. Deja suelo agrietado.
choose-a-wall-to-8b48d = Elige el muro que derribar
trade-places-with-a-a45f4 =
    Cambia de lugar con un rival que te lleve hasta { $a } { $a ->
        [one] paso
       *[other] pasos
    } de ventaja. El rival gana { $b } de maná.
choose-a-rival-to-5489e = Elige con qué rival cambiar de lugar
reveal-all-traps-within-3d4e8 =
    Revela todas las trampas a { $a } { $a ->
        [one] paso
       *[other] pasos
    } o menos. Pisa una trampa revelada para desarmarla y ganar { $b } de energía.
send-a-goblin-up-3c39e =
    Envía un duende hasta { $a } { $a ->
        [one] paso
       *[other] pasos
    } a barrer las trampas. Ganas { $b } de energía por cada casilla agrietada que barra.
choose-where-the-goblin-c482b = Elige adónde corre el duende
gain-energy-for-each-17bbe = Ganas 1 de energía por cada casilla del pasillo recto en el que estás, hasta { $a }.
turn-into-another-class-d7930 = Cambias a otra clase y ganas { $a } de maná para probarla.
the-ground-shakes-lose-61961 = El suelo tiembla: pierdes { $a } de energía. Todas las trampas desaparecen y se ocultan otras nuevas.
land-somewhere-else-about-5f517 = Apareces en otro lugar, más o menos a los mismos pasos de la cámara.
trapdoor-87242 = Trampilla
cracked-ground-8d7c6 = Suelo agrietado
each-cell-of-it-c8c2f = Cada casilla oculta una trampa el { $a }% de las veces.
a-turn-brings-energy-22b1e = Cada turno da { $a } de energía y { $b } de maná, hasta un máximo de { $c } de energía y { $d } de maná. Un paso cuesta { $e } de energía. Camina y usa tu habilidad en cualquier orden. El turno acaba cuando no queda nada que hacer; para ahorrar maná, termínalo tú. Quienes juegan después salen con ventaja, y los héroes no se bloquean entre sí.
short-cuts-f0a9e = Atajos
the-maze-is-the-a842e = El laberinto es igual desde cada esquina. Un camino largo va por suelo liso, y otros más cortos por suelo agrietado, donde el { $a }% de las casillas oculta una trampa. Cuenta lo que ahorra un atajo antes de arriesgarte. Un punto verde marca las casillas que se sabe que no ocultan ninguna.
most-traps-hide-in-69754 = Casi todas las trampas están en el suelo agrietado, pero también ocupan el { $a }% del suelo exterior y el { $b }% del interior. Al pisar una, resulta ser alguna de estas. Toda deuda de energía o maná se paga en los turnos siguientes.
each-class-has-one-2e2ca = Cada clase tiene una habilidad, que cuesta maná y no energía. Solo podrás pagarla unas pocas veces por carrera, así que elige el momento.
step-with-the-arrow-dfe00 = Camina con las flechas o haz clic en cualquier casilla iluminada para ir hasta ella. { $a } usa tu habilidad y { $b } termina tu turno. Acerca y aleja con la rueda, o con { $c } y { $d }.
fewest-rounds-to-win-dc17e = Victoria en menos rondas
weighs-each-short-cut-f6c73 = Sopesa cada atajo y sus trampas, y guarda su habilidad para el momento justo.
no-wall-beside-you-96d64 = No puedes derribar ningún muro a tu lado
a-goblin-sweeps-the-6db8e = Un duende barre el camino de { $a } y se va sin decir nada
no-rival-is-to-bb119 = Ningún rival te lleva de 1 a { $a } pasos de ventaja
disarms-a-trap-34d96 = { $a } desarma una trampa
here-it-gives-energy-20f2a = Aquí da { $a } de energía
cracked-cells-in-reach-83cf2 = Casillas agrietadas al alcance: { $a }
steps-behind-the-leader-a23ba = Pasos por detrás del líder: { $a }
traps-a7ea3 = { $a }% de trampas
a-turn-brings-energy-4a78a = Cada turno da { $a } de energía para caminar, y acaba cuando no queda nada que hacer. Haz clic en el marco para ir allí de una vez.
the-way-over-plain-9f9c6 = El camino por suelo liso es largo. El suelo agrietado es un atajo, pero suele ocultar trampas. Arriésgate.
a-trap-has-left-19439 = Una trampa te ha dejado un solo paso. A tu rival le fue mejor: el { $a } usó { $b } para encontrar una trampa y desarmarla.
each-turn-brings-mana-f3185 = Cada turno da también maná. Guárdalo para el momento justo, como un muro que valga la pena derribar. Camina hasta el marco.
with-no-energy-left-bfc62 = Sin energía podrías terminar el turno, pero una habilidad solo cuesta maná. Usa { $a } en el muro del aro.
gets-energy-for-moving-0c509 = { $a } recibe { $b } de energía por jugar después
gets-mana-for-moving-2f6bf = { $a } recibe { $b } de maná por jugar después
is-still-out-of-52a6d = { $a } sigue sin aliento
in-the-lead-0b4a6 = { $a }, en cabeza
no-trap-is-hidden-71db3 = Aquí no hay ninguna trampa oculta.
treasure-hunter-94ed7 = Cazatesoros
land-nearby-up-to-40da9 =
    Caes cerca, hasta { $a } { $a ->
        [one] paso
       *[other] pasos
    } más lejos de la cámara.
floor-to-traps-1688c = Suelo: { $a }–{ $b }% de trampas
no-598a6 = { $a } n.º { $b }
place-of-88647 = { $a }, puesto { $b } de { $c }
joint-first-4eb7d = { $a }, empate en cabeza
