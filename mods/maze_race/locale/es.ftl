maze-race-48a5c = Carrera del laberinto
mythic-heroes-race-through-210e2 = Héroes míticos corren por un laberinto oscuro lleno de trampas y premios.
find-your-goal-in-eb76a = Encuentra tu meta en un laberinto oscuro antes que tus rivales la suya, y usa tu poder para devolverlos al inicio.
maze-race-tutorial-b7f0d = Tutorial de Carrera del laberinto
learn-to-move-in-94629 = Aprende a moverte a oscuras, a recoger un premio y a usar un poder.
the-maze-s-width-0b6cb = El ancho y el alto del laberinto, siempre impares.
the-chance-in-percent-89fb2 = La probabilidad, en porcentaje, de que una casilla oculte una trampa.
rewards-765d4 = Premios
the-chance-in-percent-4208b = La probabilidad, en porcentaje, de que una casilla sin trampa tenga un premio.
hero-1cf94 = Héroe
each-hero-has-one-28e60 = Cada héroe tiene un poder. Los jugadores no pueden repetir héroe.
it-stops-a-walk-24ee8 = Corta el paso, pero no la luz ni los poderes.
heroes-05650 = Héroes
health-b9ee1 = Vida
speed-6d8e5 = Velocidad
damage-35a48 = Daño
vision-e6be4 = Visión
athena-b0b0b = Atenea
quick-and-often-out-c07de = Rápida y a menudo a salvo del daño. Vida { $a }, velocidad { $b }. Poder: { $c }.
medusa-9fc7d = Medusa
quick-and-steals-turns-b186d = Rápida, roba turnos a cualquier distancia. Vida { $a }, velocidad { $b }. Poder: { $c }.
thor-c63ff = Thor
strikes-everyone-who-comes-fbbd3 = Golpea a todo el que se acerca. Vida { $a }, velocidad { $b }, daño { $c }. Poder: { $d }.
hermes-57f05 = Hermes
takes-short-cuts-through-d6fe0 = Toma atajos a través de los muros. Vida { $a }, velocidad { $b }. Poder: { $c }.
artemis-172db = Artemisa
quick-and-hits-from-160cd = Rápida, acierta a cualquier distancia. Vida { $a }, velocidad { $b }, daño { $c }. Poder: { $d }.
heracles-3cfd4 = Heracles
slow-and-tough-and-73a9d = Lento, resistente y letal de cerca. Vida { $a }, velocidad { $b }, daño { $c }. Poder: { $d }.
move-4c659 = Mover
once-a-turn-walk-e92e9 = Una vez por turno, da como máximo tantos pasos como tu velocidad. Solo surte efecto la casilla donde te detienes.
click-a-cell-to-50439 = Haz clic en la casilla donde detenerte, o elígela con las flechas y pulsa Enter
let-the-next-hero-adda2 = Cede el turno al siguiente héroe.
aegis-112b3 = Égida
take-no-damage-until-e0d69 = No recibes daño hasta que empiece tu próximo turno. Recarga { $a }.
gaze-88212 = Mirada
paralyse-one-rival-however-ef152 = Paraliza a un rival, por lejos que esté. Recarga { $a }.
choose-a-rival-to-a47d0 = Elige a qué rival paralizar
thunder-062cc = Trueno
deal-your-damage-to-d7ac5 = Inflige tu daño a todos los rivales a distancia { $a } o menos, a través de los muros. Recarga { $b }.
phase-fff89 = Traspaso
step-straight-through-a-9f54d = Atraviesa en línea recta un muro que tengas al lado, además de moverte. Recarga { $a }.
choose-a-free-cell-93494 = Elige una casilla libre tras un muro
arrow-196c3 = Flecha
deal-your-damage-to-db91e = Inflige tu daño a un rival, por lejos que esté. Recarga { $a }.
choose-a-rival-to-e3035 = Elige a qué rival disparar
smash-621ae = Mazazo
deal-your-damage-to-d0ec7 = Inflige tu daño a un rival a distancia { $a } o menos. Recarga { $b }.
choose-a-rival-to-979dc = Elige a qué rival golpear
takes-no-damage-e8660 = No recibe daño.
paralysed-3790c = Parálisis
cannot-move-or-use-3feee = No puede moverse ni usar un poder.
murk-3ed09 = Penumbra
vision-a0e04 = Visión { $a }.
tar-53e40 = Brea
speed-19bb1 = Velocidad { $a }.
lantern-e4f6e = Farol
winged-boots-62f7e = Botas aladas
finds-88317 = Hallazgos
weight-93900 = Peso
vision-for-turns-a4007 =
    { $b ->
        [one] Visión { $a } durante { $b } turno.
       *[other] Visión { $a } durante { $b } turnos.
    }
darts-a2e6e = Dardos
deals-damage-dbc21 = Inflige { $a } de daño.
blast-466fa = Explosión
speed-for-turns-1bfb4 =
    { $b ->
        [one] Velocidad { $a } durante { $b } turno.
       *[other] Velocidad { $a } durante { $b } turnos.
    }
banishment-253e5 = Destierro
healing-13c06 = Curación
heart-aa0ea = Corazón
adds-health-even-above-f41ba = Suma { $a } de vida, incluso por encima de tu base.
elixir-79b55 = Elixir
gives-back-all-lost-d988d = Devuelve toda la vida perdida y cura { $a }.
marks-60d51 = Marcas
where-a-hero-begins-acb8e = Donde un héroe empieza y adonde vuelve tras caer.
goal-4122a = Meta
stop-on-your-own-1db81 = Detente en la tuya para ganar. Un cuadro con número es la de un rival, y no hace nada.
in-range-c4fcd = Al alcance
target-b01d2 = Objetivo
above-base-bbb71 = Sobre la base
ready-310af = Disponible
charging-b711e = Recargando
find-your-goal-3e8f6 = Encuentra tu meta
each-hero-has-a-9654c = Cada héroe tiene su propia bandera, tan lejos como las de los demás. Gana el primero que se detenga en la suya. El laberinto está a oscuras: allí donde te detienes, lo iluminas solo para ti. Tras la ronda { $a }, gana quien esté más cerca.
move-once-and-use-63b4b = Muévete una vez y usa tu poder una vez, en cualquier orden, y luego termina el turno. Das como máximo tantos pasos como tu velocidad, y puedes pasar por donde hay otros héroes, pero no detenerte ahí. Solo surte efecto la casilla donde te detienes.
traps-and-rewards-95dfe = Trampas y premios
rewards-show-on-lit-442a7 = Los premios se ven en las casillas iluminadas, y las trampas siguen ocultas hasta que alguien se detiene en ellas. Todos funcionan una sola vez. Cada casilla tiene un { $a }% de probabilidad de ocultar una trampa, salvo que elijas otro valor al preparar la partida.
powers-867b2 = Poderes
a-power-must-cool-b81be =
    Un poder debe recargarse al principio y después de cada uso. Su alcance es un cuadrado que ignora los muros: { $a } llega a { $b } { $b ->
        [one] casilla
       *[other] casillas
    }. Un héroe que se queda sin vida vuelve al inicio.
click-a-blue-cell-f80fd = Haz clic en una casilla azul para moverte, o elígela con las flechas y pulsa Enter. { $a } apunta tu poder, que no cuesta nada hasta que lo confirmas. { $b } termina tu turno, { $c } muestra todo el mapa y { $d } oculta el panel.
racer-32c5d = Velocista
heads-for-its-goal-61194 = Busca su meta según lo que ha iluminado y usa su poder contra el líder.
no-rival-is-in-cd7ef = No hay rivales al alcance
takes-damage-7c9ca = { $a } recibe { $b } de daño
falls-and-is-sent-6a591 = { $a } cae y vuelve al inicio
springs-efef0 = { $a } activa { $b }. { $c }
takes-9fccd = { $a } recoge { $b }. { $c }
is-now-3da33 = { $a } ahora sufre { $b }
every-cell-in-reach-67720 = Todas las casillas a tu alcance están ocupadas
no-wall-beside-you-7ca2c = Ningún muro a tu lado tiene una casilla libre detrás
reached-the-goal-47b8b = { $a } llegó a la meta
nearest-to-the-goal-5a936 = Más cerca de la meta tras la ronda { $a }
is-2278b = { $a } sufre { $b }
you-have-already-moved-fc219 = Ya te moviste en este turno
ready-next-turn-049ee = Disponible el próximo turno
ready-in-turns-86fcf =
    { $a ->
        [one] Disponible en { $a } turno
       *[other] Disponible en { $a } turnos
    }
is-ready-d90ad = { $a } disponible
the-effect-of-on-206eb = Termina el efecto de { $a } sobre { $b }
you-are-racing-to-a906f =
    { $b ->
        [one] Eres { $a } y corres hacia la bandera. Puedes dar hasta { $b } paso. Muévete al aro.
       *[other] Eres { $a } y corres hacia la bandera. Puedes dar hasta { $b } pasos. Muévete al aro.
    }
each-stop-lights-more-35a99 = Cada parada ilumina más el laberinto. Solo te mueves una vez por turno, así que termínalo.
rewards-lie-in-plain-2f637 = Los premios están a la vista. Detente en este para recogerlo.
speed-you-up-for-81937 =
    { $b ->
        [one] Con { $a } vas más rápido durante { $b } turno. Termina este.
       *[other] Con { $a } vas más rápido durante { $b } turnos. Termina este.
    }
sprang-a-hidden-trap-210da = { $a } activó { $b }, una trampa oculta. Solo cuenta la casilla donde te detienes. Corre al aro.
your-power-has-been-43063 = Tu poder, { $a }, se está recargando y estará disponible el próximo turno. Termina este.
strikes-within-cells-through-ef54f =
    { $b ->
        [one] { $a } golpea hasta a { $b } casilla, a través de los muros. Apunta y luego confirma.
       *[other] { $a } golpea hasta a { $b } casillas, a través de los muros. Apunta y luego confirma.
    }
a-hero-with-no-acb59 = Un héroe que se queda sin vida vuelve a empezar. Aún puedes moverte: ¡gana!
the-start-of-6ac55 = El inicio de { $a }
the-goal-of-119f1 = La meta de { $a }
already-sprung-and-harmless-19bc5 = Ya se activó y es inofensiva.
base-acd6a = { $a } (base { $b })
cooldown-f540d = Recarga de { $a }
ready-10cf9 = { $a } (disponible)
none-715ea = Ninguno
right-14b68 = { $a } der.
left-25a3e = { $a } izq.
down-e9c32 = { $a } abajo
up-6ebf7 = { $a } arriba
reached-b085e = Alcanzada
moves-left-4a924 = Movimientos restantes
steps-from-the-goal-5a4a6 = Pasos hasta la meta
traps-506b1 = Trampas: { $a }
rewards-0e18c = Premios: { $a }
falls-7e28a = Caídas: { $a }
