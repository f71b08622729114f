star-party-e50d0 = Fiesta estelar
roll-around-the-board-89a7c = Recorre el tablero con los dados, gana monedas en minijuegos y persigue una estrella errante.
roll-around-the-board-a5554 = Recorre el tablero con los dados, gana monedas en minijuegos y persigue una estrella errante. Gana quien tenga más estrellas.
collect-stars-2ef0e = Reúne estrellas
whoever-has-the-most-df994 =
    Gana quien tenga más estrellas tras la última ronda, y las monedas desempatan. Desde la ronda { $a } hay una estrella en el tablero: cae en ella o pasa por ella con { $b } { $b ->
        [one] moneda
       *[other] monedas
    } y es tuya. El mercado cobra más, pero siempre está abierto.
you-begin-with-coins-1a201 =
    Empiezas con { $a } { $a ->
        [one] moneda
       *[other] monedas
    }. Compra en el mercado si quieres; luego tira { $b } { $b ->
        [one] dado
       *[other] dados
    } y avanza el total. Solo surte efecto la casilla donde te detienes.
side-paths-6e18c = Desvíos
where-you-stop-decides-0b307 = El lugar donde te detienes decide por dónde sigues. Los cruces te sacan del circuito principal, y las casillas moradas llevan a la isla y de vuelta. Los contornos marcan las casillas que tienes por delante.
minigames-and-duels-ef7e6 = Minijuegos y duelos
between-rounds-whoever-is-e4235 =
    Entre rondas, quien va en último lugar elige un minijuego para todos, y el primer puesto da { $a } { $a ->
        [one] moneda
       *[other] monedas
    }. Desde la ronda { $b }, detenerse en la casilla de un rival inicia un duelo en vez del efecto de la casilla, y quien pierde retrocede.
press-to-roll-and-b365d = Pulsa { $a } para tirar y { $b } para el mercado. En Buena racha, te plantas con { $c }. Señala una casilla para ver qué hace y a qué distancia está. No mires mientras un rival elige en secreto.
rounds-10b5e = Rondas
a-turn-each-then-298fe = Un turno cada uno y luego un minijuego.
partygoer-4de45 = Fiestero
shops-with-a-reserve-54111 = Compra guardando una reserva para la estrella y roba al más rico.
pawns-52cfb = Peones
cat-b8a28 = Gato
came-for-the-fireworks-ea2c6 = Vino por los fuegos artificiales.
dog-64f16 = Perro
will-chase-any-star-41c68 = Persigue cualquier estrella.
rabbit-8487a = Conejo
trusts-in-lucky-feet-489c5 = Confía en sus patas de la suerte.
bird-451c1 = Pájaro
loves-whatever-glitters-8d6da = Adora todo lo que brilla.
props-2e507 = Accesorios
worth-74f0d = Valor
star-ad8f3 = Estrella
walk-onto-it-or-c3946 = Cae en ella o pasa por ella para comprarla.
where-everyone-begins-e1f97 = Donde empiezan todos.
junction-56d14 = Cruce
a-move-that-begins-9264c = Un movimiento que empieza aquí toma el desvío. Pasar de largo no hace nada.
roll-98f56 = Tirar
throw-the-dice-and-242ee = Tira los dados y avanza el total.
market-6c901 = Mercado
buy-a-bundle-of-21b9a = Compra un lote de estrellas antes de tirar.
choose-a-bundle-41fbb = Elige un lote
rob-5f56e = Robar
take-coins-from-this-6165d = Quítale monedas a este rival.
pick-a-minigame-0f94a = Elegir minijuego
choose-what-everyone-plays-4cefd = Elige a qué juegan todos por los premios.
add-one-more-die-8a444 = Suma otro dado a tus puntos, a riesgo de perderlos todos.
stop-e53af = Plantarse
keep-your-score-8dd1e = Conserva tus puntos.
flip-6d37d = Voltear
turn-over-a-card-1c309 = Voltea una carta.
throw-52bbc = Sacar
choose-your-sign-nobody-2e08f = Elige tu gesto. Nadie lo ve hasta que todos hayan elegido.
pick-a-number-8f420 = Elegir número
nobody-sees-it-until-f6955 = Nadie lo ve hasta que todos hayan elegido.
dig-d54a9 = Cavar
take-whatever-lies-under-933be = Llévate lo que haya bajo una casilla de arena.
tiles-54b24 = Casillas
nothing-happens-34849 = No pasa nada.
green-f9133 = Verde
coins-3cfe1 = Monedas: { $a }.
draw-an-event-804e3 = Saca un evento.
purple-1e7f6 = Morado
your-next-move-sets-7e0c4 = Tu próximo movimiento parte de la otra casilla morada.
scenery-2140b = Decorado
big-top-6a447 = Carpa de circo
big-wheel-90c5d = Rueda gigante
star-market-b16d8 = Mercado estelar
castle-e9d03 = Castillo
grove-6f01c = Arboleda
balloons-d6170 = Globos
hot-air-balloon-58de4 = Globo aerostático
moon-175cf = Luna
planet-65d57 = Planeta
cloud-ce27c = Nube
fireworks-97e4a = Fuegos artificiales
distant-stars-4791d = Estrellas lejanas
paths-e1e23 = Caminos
main-b0000 = Principal
a-d0d49 = A
b-74d37 = B
c-616e9 = C
d-cbcb1 = D
events-2e728 = Eventos
vanish-and-turn-up-62c45 = Desapareces y reapareces en cualquier lugar del tablero.
steal-coins-f9f51 = Robar monedas
take-to-coins-from-9c314 =
    { $b ->
        [one] Robas de { $a } a { $b } moneda al rival que elijas.
       *[other] Robas de { $a } a { $b } monedas al rival que elijas.
    }
duel-6a9c4 = Duelo
two-players-drawn-by-1da6b =
    { $a ->
        [one] Dos jugadores elegidos al azar se baten en duelo por { $a } moneda.
       *[other] Dos jugadores elegidos al azar se baten en duelo por { $a } monedas.
    }
give-coins-4ebb5 = Dar monedas
share-to-of-your-a6717 = Repartes de { $a } a { $b } de tus monedas entre tus rivales.
lose-a-star-0ecf8 = Perder una estrella
a-random-rival-gets-515da = Un rival al azar recibe { $a } de tus estrellas.
swap-places-e73c9 = Cambiar de lugar
you-and-a-random-54d98 = Cambias de lugar con un rival al azar.
steal-a-star-5b6a8 = Robar una estrella
you-get-of-a-e2cd9 = Recibes { $a } de las estrellas de un rival al azar.
two-stars-085c7 = Dos estrellas
gain-stars-b107c =
    { $a ->
        [one] Ganas { $a } estrella.
       *[other] Ganas { $a } estrellas.
    }
five-stars-adc97 = Cinco estrellas
one-star-a7ad8 = Una estrella
stars-for-coins-e6f55 =
    { $a } { $a ->
        [one] estrella
       *[other] estrellas
    } por { $b } { $b ->
        [one] moneda
       *[other] monedas
    }.
three-stars-ab841 = Tres estrellas
prizes-22d55 = Premios
minigames-1ef8a = Minijuegos
streak-games-e63dd = Juegos de racha
lucky-streak-b76ef = Buena racha
add-up-as-many-8e032 =
    { $a ->
        [one] Suma hasta { $a } tirada y plántate cuando quieras. Si sacas un { $b }, te quedas sin puntos.
       *[other] Suma hasta { $a } tiradas y plántate cuando quieras. Si sacas un { $b }, te quedas sin puntos.
    }
sprint-games-bedc4 = Juegos de carrera
secret-sprint-96580 = Carrera secreta
in-each-of-heats-a4ba8 =
    En { $a ->
        [one] su única serie
       *[other] cada una de las { $a } series
    }, elige en secreto un número del 1 al { $b }. Solo lo sumas si nadie más lo eligió.
pair-games-b64a2 = Juegos de parejas
pairs-25ba2 = Parejas
turn-over-two-cards-81737 =
    Voltea dos cartas. Una pareja suma { $a } y da otro intento. Hay { $b } { $b ->
        [one] intento
       *[other] intentos
    } en total para toda la mesa.
cards-84db1 = Cartas
face-down-dd933 = Boca abajo
no-card-c2b5c = Sin carta
cherries-57cc3 = Cerezas
fish-8a8fc = Pez
butterfly-25f60 = Mariposa
anchor-bf641 = Ancla
flower-436e7 = Flor
dig-games-19683 = Juegos de cavar
treasure-dig-fc560 = Tesoro enterrado
dig-holes-each-a-56419 =
    Cada uno cava { $a } { $a ->
        [one] hoyo
       *[other] hoyos
    }. El número de un hoyo indica a qué distancia está el { $b }, contando por filas y columnas.
sand-ab1eb = Arena
not-dug-yet-8df42 = Aún sin cavar.
nothing-213cc = Nada
an-empty-hole-40a24 = Un hoyo vacío.
chest-cd11f = Cofre
worth-points-e8fdd =
    { $a ->
        [one] Vale { $a } punto.
       *[other] Vale { $a } puntos.
    }
gem-0a37e = Gema
coin-bbaf0 = Moneda
throw-games-c1b28 = Juegos de gestos
rock-paper-scissors-38c0f = Piedra, papel o tijera
choose-a-sign-in-dd51f =
    Elige un gesto en secreto. Gana quien llegue antes a { $a } { $a ->
        [one] punto
       *[other] puntos
    }, o quien vaya delante tras { $b } { $b ->
        [one] jugada
       *[other] jugadas
    }.
signs-e6e31 = Gestos
rock-324a1 = Piedra
blunts-scissors-2b12e = Rompe la tijera.
paper-aecaa = Papel
wraps-rock-f1660 = Envuelve la piedra.
scissors-b3cf4 = Tijera
cut-paper-219b1 = Corta el papel.
the-market-sells-you-d78dc = El mercado no te vende más en este turno
you-cannot-afford-any-e6326 = No te alcanza para ningún lote
buys-at-the-market-58cdc = { $a } compra { $b } en el mercado
picks-68da3 = { $a } elige { $b }
robs-aa42d = { $a } le roba a { $b }
rolls-b7076 = { $a } saca { $b }
is-over-6d5a7 = Fin de { $a }
scores-points-7203b =
    { $b ->
        [one] { $a } consigue { $b } punto
       *[other] { $a } consigue { $b } puntos
    }
draws-b520b = { $a } saca el evento { $b }: { $c }
the-event-deck-is-9ffdb = Se baraja el mazo de eventos
nothing-between-them-a-37974 = Empate: se decide con una moneda
wins-the-duel-549d6 = { $a } gana el duelo
wins-the-duel-against-2f6ee = { $a } gana el duelo contra { $b }
duels-67364 = { $a } se bate con { $b }
choose-a-rival-to-af0c9 = Elige a qué rival robar
no-rival-has-a-f7416 = Ningún rival tiene estrellas
and-change-places-01c79 = { $a } y { $b } cambian de lugar
turns-up-on-fb767 = { $a } aparece en { $b }
is-pushed-back-to-9644c = { $a } retrocede hasta { $b }
lands-on-d855e = { $a } cae en { $b } ({ $c }): { $d }
lands-on-which-is-a2cd3 = { $a } cae en { $b }, una casilla ocupada
of-rolls-used-roll-2fdb6 =
    { $b ->
        [one] Llevas { $a } de { $b } tirada: ¿tiras o te plantas?
       *[other] Llevas { $a } de { $b } tiradas: ¿tiras o te plantas?
    }
rolls-a-and-goes-34b2b = { $a } saca un { $b } y lo pierde todo
bust-ac8d6 = ¡A cero!
rolls-a-which-makes-a8d98 = { $a } saca un { $b } y ya suma { $c }
stops-at-454a8 = { $a } se planta con { $b }
finds-a-pair-23b85 = { $a } encuentra una pareja: { $b }
turns-over-and-e4fe9 = { $a } voltea { $b } y { $c }
turn-over-a-card-b545a = Voltea una carta
turn-over-a-second-a0a67 = Voltea otra carta
tries-left-db9d5 = Intentos restantes
throw-of-choose-a-7d987 = Jugada { $a } de { $b }: elige un gesto en secreto
heat-of-pick-a-433af = Serie { $a } de { $b }: elige un número en secreto
digs-up-at-distance-ee164 = { $a } desentierra: { $b } (+{ $c }), a distancia { $d }
dig-of-choose-a-d7c8e = Hoyo { $a } de { $b }: elige una casilla de arena
worth-33bd5 = { $a } × { $b }, valor { $c }
warps-to-b220b = { $a } se teletransporta a { $b }
coins-975f2 =
    { $a ->
        [one] { $a } moneda
       *[other] { $a } monedas
    }
gains-coins-15fed =
    { $b ->
        [one] { $a } gana { $b } moneda
       *[other] { $a } gana { $b } monedas
    }
is-down-coins-0cd2a =
    { $b ->
        [one] { $a } pierde { $b } moneda
       *[other] { $a } pierde { $b } monedas
    }
gives-no-coins-328f3 = { $a } no da ninguna moneda
stars-b18d3 =
    { $a ->
        [one] { $a } estrella
       *[other] { $a } estrellas
    }
gains-stars-1314a =
    { $b ->
        [one] { $a } gana { $b } estrella
       *[other] { $a } gana { $b } estrellas
    }
is-down-stars-35a17 =
    { $b ->
        [one] { $a } pierde { $b } estrella
       *[other] { $a } pierde { $b } estrellas
    }
gives-no-stars-9448f = { $a } no da ninguna estrella
and-eacf0 = { $a } y { $b }
wins-the-minigame-38f0c = { $a } gana el minijuego
a-tie-for-first-2bd96 = Empate en el primer puesto
you-are-trailing-so-c0b3c = Vas en último lugar, así que eliges el minijuego
last-round-853e6 = ¡Última ronda!
has-chosen-0ac43 = { $a } ya eligió
chose-363f2 = { $a } eligió { $b }
the-star-settles-on-d9ba9 = La estrella se posa en { $a }
reaches-the-star-but-7a23b =
    { $b ->
        [one] { $a } llega a la estrella, pero no tiene la moneda que cuesta
       *[other] { $a } llega a la estrella, pero no tiene las { $b } monedas que cuesta
    }
too-few-coins-542bf = Faltan monedas
buys-the-star-893a1 = ¡{ $a } compra la estrella!
buys-the-star-aa556 = { $a } compra la estrella
a-move-from-here-f19b7 = Al salir de aquí, te desvías a { $a }
steps-for-6963f = Pasos para { $a }
points-9305b =
    { $a ->
        [one] { $a } punto
       *[other] { $a } puntos
    }
chose-c5970 = Eligió { $a }
the-star-appears-in-7961b = La estrella aparece en la ronda { $a }
the-star-is-on-a7153 =
    { $c ->
        [one] La estrella está en { $a } hasta el final de la ronda { $b }, por { $c } moneda
       *[other] La estrella está en { $a } hasta el final de la ronda { $b }, por { $c } monedas
    }
now-playing-5108d = En juego
last-minigame-cd9c5 = Último minijuego
going-backwards-61b15 = { $a }, marcha atrás
last-event-drawn-by-538a0 = Último evento: lo sacó { $a }
minigames-won-ceb9f = Juegos ganados
duels-won-6deb1 = Duelos ganados
stars-caught-a561f = Estrellas al paso
contestant-93a59 = Concursante
spade-039db = Pala
roll-the-dice-to-32d83 = Tira los dados para avanzar. El mercado está abierto hasta que tires.
podium-ec2e9 = Podio
speech-bubble-d2832 = Bocadillo
night-sky-1ff40 = Cielo nocturno
nobody-finds-the-treasure-89ab3 = Nadie encuentra el tesoro
round-of-ae92d = Ronda { $a } de { $b }
for-65452 = { $a } por { $b }
