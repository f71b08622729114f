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
partygoer-4de45 = Fiestero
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
star-party-tutorial-ccce8 = Tutorial de Fiesta estelar
learn-to-choose-your-a879b = Aprende a elegir tu camino, a atrapar la estrella y a batirte en duelo.
most-stars-after-the-077f9 =
    Gana quien tenga más estrellas tras la última ronda, y las monedas desempatan. Desde la ronda { $a } una estrella recorre el tablero. Alcánzala o pasa por ella con { $b } { $b ->
        [one] moneda
       *[other] monedas
    } y ganas { $c } { $c ->
        [one] estrella
       *[other] estrellas
    }. En las rondas finales ({ $d }) da { $e } más y se posa delante de quien va en último lugar. El mercado convierte en estrellas las monedas que sobran, a un precio mucho mayor.
roll-dice-and-click-f7f42 =
    Tira { $a } { $a ->
        [one] dado
       *[other] dados
    } y haz clic en una casilla iluminada: puedes avanzar un solo dado o la suma. ¿Corres hacia la estrella o te paras antes en una casilla mejor? Solo surte efecto la casilla donde te detienes.
a-pink-line-shows-b9f37 = Una línea rosa marca tu camino más corto a la estrella. Puedes desviarte en cualquier cruce por el que pases, y debes hacerlo si te detuviste en él. Las casillas moradas llevan a la isla y de vuelta.
items-e4a16 = Objetos
before-you-roll-you-5923e = Antes de tirar, puedes pagar por un objeto. El de una casilla de regalo es gratis y se guarda hasta que lo necesites. ¡Reserva monedas para la estrella!
between-rounds-whoever-is-96680 =
    Entre rondas, quien va en último lugar elige para todos un minijuego de entre { $a }, y el primer puesto da { $b } { $b ->
        [one] moneda
       *[other] monedas
    }. El orden de juego se sortea.
duels-61437 = Duelos
from-round-stopping-on-51b8d =
    Desde la ronda { $a }, detenerse en la casilla de un rival inicia un duelo en vez del efecto de la casilla. Quien pierde entrega su apuesta y retrocede { $b } { $b ->
        [one] casilla
       *[other] casillas
    }. Quien va delante tiene más que perder, así que persigue al líder.
press-to-roll-for-b433e = Pulsa { $a } para tirar, { $b } para los objetos y { $c } para el mercado. Tab e Intro eligen una casilla. En Buena racha, te plantas con { $d }. Señala una casilla iluminada para ver qué pasaría si te detienes allí. No mires mientras un rival elige en secreto.
plays-as-d89c8 = Juega con
they-differ-only-in-84730 = Solo cambia su aspecto.
chases-the-star-keeps-7a93e = Persigue la estrella, guarda monedas para ella y roba al más rico.
frog-6df0c = Rana
one-hop-ahead-f8fc8 = Siempre un salto por delante.
panda-dc08b = Panda
stays-for-the-cake-d38a9 = Se queda por la tarta.
fox-b83b1 = Zorro
always-has-a-plan-ca2a5 = Siempre tiene un plan.
walk-onto-it-or-75bcd =
    Cae en ella o pasa por ella para comprarla. Cuenta como { $a } { $a ->
        [one] estrella
       *[other] estrellas
    }.
walking-past-you-may-dfcc1 = Al pasar, puedes ir por cualquiera de los dos caminos. Un movimiento que empieza aquí debe tomar el desvío.
throw-the-dice-and-2edc8 = Tira los dados y luego elige dónde detenerte.
roll-the-dice-before-923c5 = Tira los dados. Antes puedes usar un objeto o ir al mercado.
choose-a-stop-c6430 = Elegir parada
walk-one-die-or-13694 = Avanza un dado o la suma, por cualquier camino.
use-an-item-before-42f63 = Usa un objeto antes de tirar.
choose-an-item-79e3d = Elige un objeto
the-minigame-begins-once-33297 = El minijuego empieza cuando todos sus jugadores están listos.
back-to-the-board-f640e = Volver al tablero
leave-the-results-de2ae = Cierra los resultados.
take-a-treat-dddc1 = Tomar un dulce
take-what-lies-at-e9dba = Toma lo que haya en un extremo de la mesa.
place-a-bid-f09fe = Pujar
name-a-picture-f656a = Nombrar un dibujo
slide-a856c = Deslizarse
slide-to-a-floe-3c6da = Deslízate hasta un témpano y toma sus peces.
gift-f1f37 = Regalo
get-an-item-to-5dfec = Recibes un objeto para usarlo gratis cuando quieras.
star-call-387cd = Llamada estelar
the-star-flies-to-573a5 = La estrella vuela a una casilla delante de ti.
windfall-9cdb5 = Lluvia de monedas
gain-to-coins-7dc02 =
    Ganas de { $a } a { $b } { $b ->
        [one] moneda
       *[other] monedas
    }.
rocket-0b92a = Cohete
add-dice-to-your-cd590 =
    Añade { $a } { $a ->
        [one] dado
       *[other] dados
    } a tu próxima tirada.
magnet-03819 = Imán
pull-the-star-steps-714b0 =
    Atrae la estrella { $a } { $a ->
        [one] paso
       *[other] pasos
    } hacia ti.
gust-e428a = Ráfaga
blow-the-star-away-2f96d = Manda la estrella a otra casilla de un soplo.
trapeze-9a517 = Trapecio
change-places-with-the-84e86 = Cambia de lugar con el rival más cercano a la estrella.
stakes-6a2db = Apuestas
the-leader-s-stake-774ea = La apuesta del líder
in-a-duel-on-b00f3 = En un duelo en una casilla, quien tiene más estrellas arriesga { $a } de ellas.
the-underdog-s-stake-65bc6 = La apuesta del aspirante
in-a-duel-on-5827d =
    En un duelo en una casilla, quien no tiene más estrellas arriesga { $a } { $a ->
        [one] moneda
       *[other] monedas
    }.
most-stars-152dc = Más estrellas
dig-holes-each-all-5747b =
    Todos cavan a la vez, { $a } { $a ->
        [one] hoyo
       *[other] hoyos
    } cada uno. El número de un hoyo indica a qué distancia está el { $b }, contando por filas y columnas.
auction-games-1a45c = Juegos de subasta
grand-auction-d9174 = Gran subasta
bid-in-secret-with-95fc0 =
    Puja en secreto, con { $a } { $a ->
        [one] vale
       *[other] vales
    } para todos los lotes. La puja más alta se lleva el lote, aunque empate, pero todas se gastan. Lo que te quede es tu puja por el último lote.
lots-b1f2c = Lotes
kite-9652d = Cometa
drum-4f24a = Tambor
crown-5338f = Corona
treat-games-ea338 = Juegos de dulces
cake-table-30707 = Mesa de dulces
take-turns-to-take-80257 = Por turnos, cada uno toma un dulce de un extremo de la mesa, hasta tener { $a }. Cuidado con lo que dejas al siguiente.
treats-ec866 = Dulces
empty-plate-c965d = Plato vacío
tablecloth-fafd6 = Mantel
cake-d6b26 = Tarta
doughnut-c8029 = Rosquilla
biscuit-8f588 = Galleta
chilli-566a0 = Guindilla
ice-games-0369d = Juegos de hielo
thin-ice-69d6e = Hielo fino
slide-times-along-a-b324c =
    Deslízate { $a } { $a ->
        [one] vez
       *[other] veces
    } por una fila o una columna y suma los peces donde te detengas. El témpano que dejas se hunde. El agua y los rivales cierran el paso.
floes-7c564 = Témpanos
open-water-8e851 = Agua abierta
nobody-can-cross-it-a3cc2 = Nadie puede cruzarla.
bare-ice-2dcac = Hielo vacío
it-sinks-when-its-a9230 = Se hunde cuando su jugador se va.
one-fish-4a7b2 = Un pez
two-fish-86945 = Dos peces
three-fish-d258b = Tres peces
glimpse-games-9798c = Juegos de vistazo
quick-look-23557 = Un vistazo
the-cards-turn-over-fa9dc = Las cartas se destapan un momento. Luego nombra el dibujo que más viste: sumas un punto por cada carta que lo muestre.
you-rolled-walk-one-e0f65 = Sacaste { $a }. Avanza un dado o la suma: haz clic en una casilla iluminada
you-may-use-no-1355f = No puedes usar más objetos en este turno
you-cannot-afford-any-a398b = No te alcanza para ningún objeto que sirva
the-star-has-not-df1c1 = La estrella aún no ha aparecido
the-finale-the-star-2fb4b =
    ¡La recta final! La estrella ahora da { $a } { $a ->
        [one] estrella
       *[other] estrellas
    }
unwraps-a-gift-f9d0a = { $a } abre un regalo: { $b }
uses-an-item-a212e = { $a } usa un objeto: { $b }
no-way-leads-to-2ea62 = Ningún camino lleva a la estrella
no-rival-is-on-0ad83 = Ningún rival va camino de la estrella
treat-of-click-either-0173d = Dulce { $a } de { $b }: haz clic en un extremo de la mesa
takes-a-treat-efcb3 = { $a } toma un dulce: { $b } ({ $c })
bids-tickets-cee8a =
    { $a } puja { $b } { $b ->
        [one] vale
       *[other] vales
    }
sold-to-for-f2e04 = { $a } se lleva por { $b }: { $c }
on-sale-worth-how-c6d38 = En venta: { $a }, valor { $b }. ¿Cuántos vales pujas?
on-sale-worth-77615 = En venta: { $a }, valor { $b }
later-worth-99206 = Después: { $a }, valor { $b }
tickets-d7c21 =
    { $a } { $a ->
        [one] vale
       *[other] vales
    }
done-rolling-d1964 = Ya no tira
still-rolling-5fa2e = Sigue tirando
look-of-which-picture-42716 = Vistazo { $a } de { $b }: ¿qué dibujo viste más veces?
watch-the-cards-c8919 = Mira las cartas
is-stranded-b1201 = { $a } no tiene adónde ir
slide-of-click-a-f0b0d = Deslizamiento { $a } de { $b }: haz clic en un témpano marcado
catches-fish-5a943 =
    { $a } pesca { $b } { $b ->
        [one] pez
       *[other] peces
    }
read-the-rules-above-f3b3c = Lee las reglas de arriba y avisa cuando quieras empezar
the-results-are-in-b8807 = Ya están los resultados
whoever-ends-the-party-7553b = Gana quien acabe la fiesta con más estrellas. Pulsa Tirar para lanzar los dados.
you-may-walk-one-e8f41 = Puedes avanzar un dado o la suma. Señala las casillas iluminadas para compararlas y haz clic en el regalo.
after-each-round-comes-24880 = Tras cada ronda hay un minijuego por monedas. Vas en último lugar, así que elígelo.
every-minigame-shows-its-19487 = Cada minijuego muestra primero sus reglas y sus premios.
take-the-better-end-79740 = Toma el mejor extremo, salvo que destape algo aún mejor.
coins-pay-for-the-38776 = Las monedas pagan la estrella y los objetos. El mercado convierte en estrellas las que sobran.
the-star-is-here-01319 = ¡Llegó la estrella! La línea rosa lleva a ella, pero está lejos. Pulsa Objetos y usa tu regalo: { $a }.
the-panel-shows-how-9d95e = El panel muestra cuánto ha crecido tu probabilidad. ¡Tira!
turn-off-at-the-b9ed6 =
    Desvíate en el cruce y detente después de la estrella. La compras por { $a } { $a ->
        [one] moneda
       *[other] monedas
    }.
your-rival-stopped-on-67ac3 = Tu rival se detuvo en tu casilla: ¡duelo! Vas delante, así que te juegas estrellas.
items-and-market-206aa = Objetos y mercado
place-coins-35d85 =
    Puesto { $a }: { $b } { $b ->
        [one] moneda
       *[other] monedas
    }
duel-51a03 = Duelo: { $a }
results-75ab3 = Resultados: { $a }
leaves-too-few-coins-7ecba = No te quedará para la estrella
chance-of-the-star-e566e = Probabilidad de estrella: { $a }% → { $b }%
your-gift-free-0f5a2 = Tu regalo: gratis
is-coins-short-52555 =
    { $a } necesita { $b } { $b ->
        [one] moneda
       *[other] monedas
    } más
chance-to-reach-it-e04b2 = Alcanzarla en una tirada
last-chance-to-spend-e8024 = Gasta ya tus monedas
the-star-leaves-after-2f019 = La estrella se va tras la ronda { $a }
the-star-gives-for-24e31 = Da { $a } por { $b }
steps-from-the-star-399bd =
    A { $a } { $a ->
        [one] paso
       *[other] pasos
    } de la estrella
cut-off-stop-on-bfd6d = Sin salida: cae en una morada
and-steps-c8768 =
    { $a } y { $b } { $b ->
        [one] paso
       *[other] pasos
    }
to-win-43fb1 = Si gana: { $a }
to-lose-c81de = Si pierde: { $a }
you-catch-the-star-146a0 = Atrapas la estrella: { $a } por { $b }
you-reach-the-star-1dd8a = Llegas a la estrella sin monedas suficientes
the-star-is-then-0b911 =
    La estrella queda a { $a } { $a ->
        [one] paso
       *[other] pasos
    }
walk-steps-80c9a =
    Avanzar { $a } { $a ->
        [one] paso
       *[other] pasos
    }
you-duel-and-the-03265 = Te bates con { $a }, y la casilla no hace nada
a-turn-each-minigames-176f8 = Un turno cada uno. Solo hay minijuegos entre rondas.
free-c0840 = Gratis
too-short-a-match-8336b = Partida demasiado corta para la estrella. Las monedas desempatan.
at-the-start-1c29e = En la salida
on-tile-a4c98 = En la casilla { $a }
is-then-steps-from-c94b5 =
    { $a } la tendrá a { $b } { $b ->
        [one] paso
       *[other] pasos
    }
the-star-stays-out-0d1ea = La estrella sigue fuera de alcance
this-roll-reaches-it-c9954 = Esta tirada la alcanza
this-roll-does-not-7da8d = Esta tirada no la alcanza
