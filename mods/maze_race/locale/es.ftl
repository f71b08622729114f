maze-race-48a5c = Carrera del laberinto
mythic-heroes-race-through-210e2 = Héroes míticos corren por un laberinto oscuro lleno de trampas y premios.
race-from-flag-to-79bca = Corre de bandera en bandera por un laberinto oscuro, y usa tu poder para adelantarte o hacer retroceder a tus rivales.
maze-race-tutorial-b7f0d = Tutorial de Carrera del laberinto
learn-to-move-in-94629 = Aprende a moverte a oscuras, a recoger un premio y a usar un poder.
the-maze-s-width-0b6cb = El ancho y el alto del laberinto, siempre impares.
flags-0cfdc = Banderas
how-many-each-hero-b9e15 = Cuántas debe alcanzar cada héroe, una tras otra.
the-chance-in-percent-89fb2 = La probabilidad, en porcentaje, de que una casilla oculte una trampa.
rewards-765d4 = Premios
the-chance-in-percent-4208b = La probabilidad, en porcentaje, de que una casilla sin trampa tenga un premio.
hero-1cf94 = Héroe
each-hero-has-one-28e60 = Cada héroe tiene un poder. Los jugadores no pueden repetir héroe.
whole-floor-never-hides-8cd97 = El suelo intacto nunca oculta una trampa.
cracked-floor-a2223 = Suelo agrietado
safe-to-run-across-44362 = Cruzarlo corriendo es seguro. Si te detienes aquí, hay un { $a }% de probabilidad de trampa.
it-stops-a-walk-24ee8 = Corta el paso, pero no la luz ni los poderes.
heroes-05650 = Héroes
health-b9ee1 = Vida
speed-6d8e5 = Velocidad
damage-35a48 = Daño
vision-e6be4 = Visión
athena-b0b0b = Atenea
sees-farthest-but-is-ecb01 = Ve más lejos que nadie, pero es frágil y no estorba. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
medusa-9fc7d = Medusa
steals-turns-but-only-48df2 = Roba turnos, pero solo de cerca. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
thor-c63ff = Thor
thrives-in-a-crowd-1a487 = Brilla entre la multitud; a solas no tiene trucos. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
hermes-57f05 = Hermes
slips-through-walls-but-b222c = Atraviesa muros, pero es lento y corto de vista. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
artemis-172db = Artemisa
hunts-from-behind-and-55ea6 = Caza desde atrás, y no dispara si va en cabeza. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
heracles-3cfd4 = Heracles
slow-and-tough-his-f41fb = Lento y duro. Sus atajos quedan abiertos para todos. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
once-a-turn-walk-e92e9 = Una vez por turno, da como máximo tantos pasos como tu velocidad. Solo surte efecto la casilla donde te detienes.
click-a-cell-to-50439 = Haz clic en la casilla donde detenerte, o elígela con las flechas y pulsa Enter
let-the-next-hero-adda2 = Cede el turno al siguiente héroe.
aegis-112b3 = Égida
until-your-next-turn-4a65e = Hasta tu próximo turno no te afectan trampas ni poderes, y tienes velocidad { $a }. Recarga { $b }.
gaze-88212 = Mirada
one-rival-within-range-71254 = Un rival a distancia { $a } o menos pierde su próximo turno. Recarga { $b }.
choose-a-rival-to-a47d0 = Elige a qué rival paralizar
thunder-062cc = Trueno
deal-your-damage-to-9988e = Inflige tu daño a todo rival a distancia { $a } o menos. Su próximo movimiento tiene velocidad { $b }. Recarga { $c }.
phase-fff89 = Traspaso
step-straight-through-a-9f54d = Atraviesa en línea recta un muro que tengas al lado, además de moverte. Recarga { $a }.
choose-a-free-cell-93494 = Elige una casilla libre tras un muro
arrow-196c3 = Flecha
deal-your-damage-to-af3f1 = Inflige tu daño a un rival que vaya por delante, por lejos que esté. Tu próximo movimiento tiene velocidad { $a }. Recarga { $b }.
choose-a-rival-to-e3035 = Elige a qué rival disparar
smash-621ae = Mazazo
break-a-wall-beside-9f1a9 = Derriba para siempre un muro a tu lado, o inflige tu daño a un rival a distancia { $a } o menos. Recarga { $b }.
choose-a-wall-or-e033b = Elige qué muro o rival golpear
safe-from-traps-and-48283 = A salvo de trampas y poderes. Velocidad { $a }.
paralysed-3790c = Parálisis
cannot-move-or-use-3feee = No puede moverse ni usar un poder.
murk-3ed09 = Penumbra
vision-a0e04 = Visión { $a }.
tar-53e40 = Brea
speed-19bb1 = Velocidad { $a }.
lantern-e4f6e = Farol
winged-boots-62f7e = Botas aladas
dazed-e8a51 = Aturdimiento
speed-for-one-turn-06145 = Velocidad { $a } durante un turno.
on-the-hunt-478cd = De caza
speed-for-the-next-02871 = Velocidad { $a } en el próximo movimiento.
second-wind-eb918 = Segundo aliento
finds-88317 = Hallazgos
weight-93900 = Peso
vision-for-turns-counting-74f4e =
    { $b ->
        [one] Visión { $a } durante { $b } turno, contando este.
       *[other] Visión { $a } durante { $b } turnos, contando este.
    }
darts-a2e6e = Dardos
deals-damage-dbc21 = Inflige { $a } de daño.
blast-466fa = Explosión
speed-for-turns-counting-7f303 =
    { $b ->
        [one] Velocidad { $a } durante { $b } turno, contando este.
       *[other] Velocidad { $a } durante { $b } turnos, contando este.
    }
banishment-253e5 = Destierro
healing-13c06 = Curación
heart-aa0ea = Corazón
adds-health-even-above-f41ba = Suma { $a } de vida, incluso por encima de tu base.
elixir-79b55 = Elixir
gives-back-all-lost-d988d = Devuelve toda la vida perdida y cura { $a }.
marks-60d51 = Marcas
where-a-hero-returns-ce7ff = Adonde vuelve un héroe tras caer: su última bandera, o donde empezó.
goal-4122a = Meta
stop-on-your-own-1db81 = Detente en la tuya para ganar. Un cuadro con número es la de un rival, y no hace nada.
flag-479fd = Bandera
stop-on-yours-to-f00da = Detente en la tuya para tomarla. Desde entonces, una caída solo te devuelve hasta aquí.
in-range-c4fcd = Al alcance
target-b01d2 = Objetivo
above-base-bbb71 = Sobre la base
ready-310af = Disponible
charging-b711e = Recargando
warnings-41602 = Avisos
danger-5bf8c = Peligro
a-red-frame-marks-58690 = Un marco rojo señala una parada desde la que un rival podría hacerte retroceder antes de tu próximo turno.
below-base-a4ad9 = Bajo la base
run-for-your-flags-f55e3 = Corre a tus banderas
each-hero-has-flags-328f0 = Cada héroe tiene sus propias banderas, y debe detenerse en ellas una tras otra. Gana el primero que se detenga en la última. Todos recorren lo mismo, salvo una pequeña ventaja que compensa mover más tarde. El laberinto está a oscuras: allí donde te detienes, lo iluminas solo para ti. Tras la ronda { $a }, gana quien esté más cerca del final.
move-once-and-use-33e55 = Muévete una vez y usa tu poder una vez, en cualquier orden. Das como máximo tantos pasos como tu velocidad, y puedes pasar por donde hay otros héroes, pero no detenerte ahí. Solo surte efecto la casilla donde te detienes. El turno termina solo cuando ya no queda nada que hacer; termínalo tú para guardar un poder.
traps-and-rewards-95dfe = Trampas y premios
every-trap-lies-under-cc1a9 = Toda trampa está bajo suelo agrietado, y el { $a }% de las grietas oculta una. Cruzarlas corriendo es seguro, así que tú eliges: detenerte antes o arriesgarte. Los premios se ven en las casillas iluminadas. Cada trampa y cada premio funciona una sola vez.
powers-867b2 = Poderes
a-power-must-cool-042ee = Un poder debe recargarse al principio y después de cada uso. Su alcance es un cuadrado que ignora los muros. Un aro verde marca a cada rival al que llegaría desde la casilla que señalas. El panel muestra quién va por delante: por banderas tomadas, y luego por el camino a la siguiente como si no hubiera muros.
falling-9c4c4 = Caer
a-hero-with-no-fcade = Un héroe que se queda sin vida vuelve a su última bandera, curado y protegido por un momento. Caer cuesta poco justo después de una bandera, y mucho justo antes de la siguiente. Ese es el momento de golpear, y de tener cuidado.
click-a-blue-cell-f80fd = Haz clic en una casilla azul para moverte, o elígela con las flechas y pulsa Enter. { $a } apunta tu poder, que no cuesta nada hasta que lo confirmas. { $b } termina tu turno, { $c } muestra todo el mapa y { $d } oculta el panel.
scout-8ea69 = Ojeador
explores-by-what-it-19e92 = Explora según lo que ha iluminado, vigila las grietas, recoge premios y se coloca para usar su poder.
racer-32c5d = Velocista
heads-for-its-goal-61194 = Busca su meta según lo que ha iluminado y usa su poder contra el líder.
fewest-turns-to-beat-78b5e = Menos turnos para ganar a rivales
fewest-turns-alone-7b4bd = Menos turnos en solitario
find-your-goal-in-eb76a = Encuentra tu meta en un laberinto oscuro antes que tus rivales la suya, y usa tu poder para devolverlos al inicio.
quick-and-often-out-cf17e = Rápida y a menudo a salvo del daño. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
quick-and-steals-turns-7f7ba = Rápida, roba turnos a cualquier distancia. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
strikes-everyone-who-comes-592c2 = Golpea a todo el que se acerca. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
takes-short-cuts-through-ca31e = Toma atajos a través de los muros. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
quick-and-hits-from-6fbb1 = Rápida, acierta a cualquier distancia. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
slow-and-tough-and-d25a0 = Lento, resistente y letal de cerca. Vida { $a }, velocidad { $b }, visión { $c }, daño { $d }.{"\u000A"}{ $e }: { $f }
take-no-damage-until-e0d69 = No recibes daño hasta que empiece tu próximo turno. Recarga { $a }.
paralyse-one-rival-however-ef152 = Paraliza a un rival, por lejos que esté. Recarga { $a }.
deal-your-damage-to-d7ac5 = Inflige tu daño a todos los rivales a distancia { $a } o menos, a través de los muros. Recarga { $b }.
deal-your-damage-to-db91e = Inflige tu daño a un rival, por lejos que esté. Recarga { $a }.
deal-your-damage-to-d0ec7 = Inflige tu daño a un rival a distancia { $a } o menos. Recarga { $b }.
choose-a-rival-to-979dc = Elige a qué rival golpear
takes-no-damage-e8660 = No recibe daño.
where-a-hero-begins-acb8e = Donde un héroe empieza y adonde vuelve tras caer.
find-your-goal-3e8f6 = Encuentra tu meta
each-hero-has-a-9654c = Cada héroe tiene su propia bandera, tan lejos como las de los demás. Gana el primero que se detenga en la suya. El laberinto está a oscuras: allí donde te detienes, lo iluminas solo para ti. Tras la ronda { $a }, gana quien esté más cerca.
move-once-and-use-63b4b = Muévete una vez y usa tu poder una vez, en cualquier orden, y luego termina el turno. Das como máximo tantos pasos como tu velocidad, y puedes pasar por donde hay otros héroes, pero no detenerte ahí. Solo surte efecto la casilla donde te detienes.
rewards-show-on-lit-442a7 = Los premios se ven en las casillas iluminadas, y las trampas siguen ocultas hasta que alguien se detiene en ellas. Todos funcionan una sola vez. Cada casilla tiene un { $a }% de probabilidad de ocultar una trampa, salvo que elijas otro valor al preparar la partida.
a-power-must-cool-b81be =
    Un poder debe recargarse al principio y después de cada uso. Su alcance es un cuadrado que ignora los muros: { $a } llega a { $b } { $b ->
        [one] casilla
       *[other] casillas
    }. Un héroe que se queda sin vida vuelve al inicio.
no-rival-is-in-cd7ef = No hay rivales al alcance
no-unprotected-rival-is-904e9 = No hay rivales desprotegidos por delante de ti
every-rival-in-range-f3b12 = Todos los rivales al alcance están protegidos
the-floor-holds-218cd = El suelo aguanta
takes-damage-7c9ca = { $a } recibe { $b } de daño
falls-and-is-sent-8ff7b = { $a } cae y vuelve a la bandera { $b }
falls-and-is-sent-6a591 = { $a } cae y vuelve al inicio
sends-you-back-99600 = { $a } te hace retroceder
springs-but-is-protected-329c6 = { $a } activa { $b }, pero tiene la protección de { $c }
springs-efef0 = { $a } activa { $b }. { $c }
takes-9fccd = { $a } recoge { $b }. { $c }
you-are-race-to-18ca9 = Eres { $a }. Corre a tu bandera, que parpadea. Pasos por turno: hasta { $b }. Haz clic en el aro.
each-stop-lights-more-949c5 = Cada parada ilumina más el laberinto. Solo cuenta la casilla donde te detienes: cruza las grietas hasta el premio.
stopped-on-a-crack-94062 = { $a } se detuvo en una grieta, que ocultaba { $b }. Las grietas son una apuesta. Ahora detente en tu primera bandera.
is-about-to-win-0c4b0 = { $a } está a punto de ganar, pero { $b } ya se ha recargado y golpea a través de los muros. Apunta y luego confirma.
a-hero-with-no-db8ad = Un héroe sin vida vuelve a su última bandera, o al inicio. Aún puedes moverte: ¡gana!
takes-flag-of-752e8 = { $a } toma la bandera { $b } de { $c }
is-on-the-last-7bf58 = { $a } está en el último tramo
is-now-3da33 = { $a } ahora sufre { $b }
every-cell-in-reach-67720 = Todas las casillas a tu alcance están ocupadas
loses-a-turn-49078 = { $a } pierde un turno
you-lose-this-turn-d88ea = Pierdes este turno
no-wall-beside-you-7ca2c = Ningún muro a tu lado tiene una casilla libre detrás
reached-the-goal-47b8b = { $a } llegó a la meta
nearest-to-the-goal-5a936 = Más cerca de la meta tras la ronda { $a }
no-rival-or-inner-ea657 = No tienes al lado ningún rival ni muro interior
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
could-send-you-back-ca8a5 = { $a } podría hacerte retroceder desde aquí
a-fall-sends-back-0a7b1 = Una caída devuelve aquí a { $a }
is-heading-here-5888b = { $a } se dirige aquí
already-sprung-and-harmless-19bc5 = Ya se activó y es inofensiva.
your-flag-of-for-65efc = Tu bandera { $a } de { $b }, para más tarde
click-to-aim-08507 = Haz clic para apuntar { $a }
right-14b68 = { $a } der.
left-25a3e = { $a } izq.
down-e9c32 = { $a } abajo
up-6ebf7 = { $a } arriba
reached-b085e = Alcanzada
beware-5585d = Cuidado con { $a }
flag-of-away-cf1c6 = { $a } · bandera { $b }/{ $c } · a { $d }
away-18560 = { $a } · a { $b }
ready-48f80 = { $a }: ya
in-d15a1 = { $a } en { $b }
steps-from-the-goal-5a4a6 = Pasos hasta la meta
traps-506b1 = Trampas: { $a }
rewards-0e18c = Premios: { $a }
falls-7e28a = Caídas: { $a }
chance-that-you-fall-d40d4 = { $a }% de probabilidad de caer
steps-to-go-34e89 = { $a } · pasos restantes: { $b }
