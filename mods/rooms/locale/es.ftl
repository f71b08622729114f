rooms-3816a = Salas
a-real-time-dash-96f28 = Una carrera en tiempo real por salas generadas que solo se complican si tú quieres.
run-and-jump-through-a453f = Corre y salta por salas llenas de trampas y monstruos. Cada puerta roja las complica y sube tu puntuación: ¿con cuántas te atreves?
runner-1de60 = Corredor
modes-cccf2 = Modos
to-the-finish-70c51 = Hasta la meta
get-through-alive-and-46942 = Llega con vida y tu puntuación se multiplica.
endless-62f53 = Sin fin
there-is-no-finish-60fa9 = No hay meta, y una de cada { $a } salas solo tiene puertas rojas. ¿Hasta dónde llegarás?
kind-of-run-c01e3 = Tipo de carrera
best-score-a177a = Mejor puntuación
most-rooms-cleared-ae13f = Récord de salas
player-f1638 = Jugador
jump-ticks-f895f = Tics de salto
airborne-ticks-6efd6 = Tics en el aire
jump-rest-07e44 = Pausa de salto
immunity-c9a4e = Inmunidad
hovering-4455e = Flotando
has-health-jumps-cells-c6c6d =
    Tiene { $a } de vida, salta { $b } { $b ->
        [one] casilla
       *[other] casillas
    } y es inmune durante { $c } { $c ->
        [one] tic
       *[other] tics
    } tras un golpe.
difficulty-9db7a = Dificultad
trap-count-f47bd = N.º de trampas
spikes-in-a-room-2b665 = Pinchos por sala: { $a } al principio, { $b } como máximo.
jet-count-ad492 = N.º de llamaradas
flame-jets-in-a-e3e61 = Llamaradas por sala: { $a } al principio, { $b } como máximo.
bomb-count-08de9 = N.º de bombas
bombs-in-a-room-e2faa = Bombas por sala: { $a } al principio, { $b } como máximo.
trap-damage-d3543 = Daño de trampas
damage-from-a-trap-62dec = Daño de una trampa: { $a } al principio, { $b } como máximo.
fall-damage-4b3c7 = Daño por caída
damage-from-landing-in-9c142 = Daño por caer en un foso: { $a } al principio, { $b } como máximo.
jet-rest-d48ed = Pausa de llamarada
ticks-between-two-flames-a9eb6 = Tics entre dos llamas: { $a } al principio, { $b } como mínimo.
bomb-fuse-03637 = Mecha de bomba
ticks-from-lighting-a-e6d2e = Tics desde que se enciende una bomba hasta que estalla: { $a } al principio, { $b } como mínimo.
enemy-count-fc224 = N.º de enemigos
guards-in-a-room-cc4bf = Guardias por sala: { $a } al principio, { $b } como máximo.
boar-count-409b5 = N.º de jabalíes
boars-in-a-room-3dc38 = Jabalíes por sala: { $a } al principio, { $b } como máximo.
ghost-count-4f78c = N.º de fantasmas
ghosts-in-a-room-fe1fd = Fantasmas por sala: { $a } al principio, { $b } como máximo.
enemy-damage-93955 = Daño enemigo
damage-from-an-enemy-c34cb = Daño de un enemigo: { $a } al principio, { $b } como máximo.
enemy-speed-0ae4d = Velocidad enemiga
cells-a-second-at-0d5b2 = Casillas por segundo: { $a } al principio, { $b } como máximo.
boar-speed-9e8d2 = Velocidad del jabalí
boar-warning-efdc9 = Aviso del jabalí
ticks-before-a-boar-5d6d5 = Tics antes de que un jabalí embista: { $a } al principio, { $b } como mínimo.
ghost-speed-fa94b = Velocidad del fantasma
buff-count-c2d74 = N.º de mejoras
shield-orbs-in-a-7d5e3 = Orbes de escudo por sala: { $a } al principio, { $b } como mínimo.
feather-count-fafd9 = N.º de plumas
feathers-in-a-room-2c367 = Plumas por sala: { $a } al principio, { $b } como mínimo.
snowflake-count-ba7a5 = N.º de copos
snowflakes-in-a-room-d2a95 = Copos de nieve por sala: { $a } al principio, { $b } como mínimo.
gem-count-ac0f5 = N.º de gemas
gems-in-a-room-b033c = Gemas por sala: { $a } al principio, { $b } como máximo.
invulnerability-0051c = Invulnerabilidad
ticks-that-a-shield-d76ff = Tics que dura un orbe de escudo: { $a } al principio, { $b } como mínimo.
feather-time-7469d = Duración de la pluma
ticks-that-a-feather-e3fc6 = Tics que dura una pluma: { $a } al principio, { $b } como mínimo.
snowflake-time-312bd = Duración del copo
ticks-that-a-snowflake-d3c6b = Tics que dura un copo de nieve: { $a } al principio, { $b } como mínimo.
templates-92fd9 = Plantillas
nothing-but-a-gap-894e8 = Solo un foso para practicar, donde caer no hace daño.
hall-fe058 = Salón
a-broad-room-by-668e8 = Una sala amplia, de { $a } por { $b }.
gallery-e78be = Galería
a-long-narrow-room-f3e7d = Una sala larga y estrecha, de { $a } por { $b }.
court-70031 = Patio
an-open-yard-by-6d7dd = Un patio abierto, de { $a } por { $b }.
finish-326ef = Meta
reach-it-to-win-9b2f8 = Alcánzala para ganar.
ditches-f7018 = Zanjas
two-ditches-from-wall-e67b5 = Dos zanjas de pared a pared. No queda otra que saltar.
switchback-d1ee6 = Zigzag
the-way-winds-up-13ec5 = El camino sube y baja, salvo que saltes por la brecha del muro central.
furnace-0145a = Horno
three-narrow-flues-full-13eb6 = Tres conductos estrechos, llenos de llamaradas.
bridges-fd2d4 = Puentes
a-chasm-too-wide-1e8bd = Un abismo demasiado ancho para saltarlo, con dos puentes y una isla entre ellos.
pasture-58da0 = Pastizal
open-ground-for-boars-c338e = Campo abierto para los jabalíes, y unos postes tras los que esconderse.
barracks-7a34f = Cuartel
three-guarded-wards-with-6734a = Tres estancias vigiladas, con los pasos en extremos opuestos.
fork-8440e = Bifurcación
a-wall-parts-the-374a4 = Un muro separa las dos salidas, así que elige pronto. Las gemas están de camino a la roja.
minefield-f7309 = Campo de minas
bombs-all-over-and-a553c = Bombas por todas partes, y zanjas que te tientan a pararte junto a ellas.
islands-9976f = Islas
hop-from-one-to-74e1c = Salta de una a otra, y mira quién hay antes de aterrizar.
vault-c3bab = Cámara del tesoro
the-way-round-is-034e8 = Rodearla es fácil. Las gemas están dentro, tras un foso.
crypt-ae604 = Cripta
the-tombs-are-in-84bac = Las tumbas te estorban a ti, pero no a los fantasmas.
hairpin-0f1fa = Horquilla
east-back-west-and-3ea6b = Al este, de vuelta al oeste y otra vez al este, con un fantasma que toma el atajo.
gauntlet-4fe39 = Pasillo del peligro
long-and-narrow-with-c7d72 = Una sala larga y estrecha, con un poco de todo.
open-ground-e4ec8 = Terreno despejado.
gap-05f6a = Foso
a-step-stops-at-42c2d = Un paso se detiene en su borde, y un salto lo cruza. Si caes dentro, sales trepando y con heridas.
stops-a-step-and-5fc6c = Detiene tanto un paso como un salto.
finish-line-407d7 = Línea de meta
the-floor-of-the-b5a8c = El suelo de la última sala. Si llegas, ganas.
doors-f50e2 = Puertas
normal-exit-2fca4 = Salida normal
leads-to-a-room-e0149 = Lleva a una sala tan difícil como esta.
difficult-exit-a9460 = Salida difícil
leads-to-a-harder-f4464 = Lleva a una sala más difícil, con un botiquín y más puntos.
safe-distance-dec6c = Distancia a la entrada
reach-0574b = Alcance
rise-ticks-3a3f8 = Tics de subida
sink-ticks-149a8 = Tics de bajada
spikes-05a8a = Pinchos
they-rise-when-your-d4af7 =
    { $b ->
        [one] Suben cuando estás a distancia { $a } o menos, y bajan { $b } tic después de que te alejas.
       *[other] Suben cuando estás a distancia { $a } o menos, y bajan { $b } tics después de que te alejas.
    }
go-round-or-jump-ef8b0 = Rodéalos o salta desde el borde.
jets-6b8ae = Llamaradas
burn-ticks-fa1b7 = Tics de fuego
rest-ticks-da9dc = Tics de descanso
warning-ticks-d9654 = Tics de aviso
flame-jet-64922 = Llamarada
rests-glows-for-ticks-8176a =
    Descansa, brilla durante { $a } { $a ->
        [one] tic
       *[other] tics
    } y arde durante { $b }, una y otra vez. Las llamas son demasiado altas para saltarlas.
cross-while-it-is-4e588 = Cruza mientras esté apagada.
mines-4815c = Minas
blast-radius-d4320 = Radio de la explosión
bomb-0c314 = Bomba
its-fuse-lights-when-aef24 =
    Su mecha se enciende cuando llegas a su lado. La explosión alcanza { $a } { $a ->
        [one] casilla
       *[other] casillas
    } en cada dirección, incluso a través de los muros.
it-lights-as-you-05a77 = Se enciende a tu paso. No pares.
enemies-469f1 = Enemigos
patrol-range-2de4a = Alcance de la ronda
guard-0ba04 = Guardia
walks-back-and-forth-03e25 = Va y viene entre dos puntos. No puedes pasarlo de un salto.
keeps-to-its-line-62e78 = Sigue su línea. Cruza por detrás.
ghost-546df = Fantasma
drifts-straight-at-you-bfebb = Flota directo hacia ti, a través de muros y sobre fosos. Es lento, pero nunca se detiene.
comes-through-walls-do-d0805 = Atraviesa muros. No te entretengas.
chargers-d5a28 = Embestidores
sight-f69f4 = Vista
boar-ca586 = Jabalí
sees-cells-along-its-bdc96 =
    Ve { $a } { $a ->
        [one] casilla
       *[other] casillas
    } a lo largo de su fila y su columna. Marca su carril en rojo, embiste hasta el final y queda aturdido { $b } { $b ->
        [one] tic
       *[other] tics
    }.
step-out-of-the-71877 = Sal del carril rojo.
pickups-e1f14 = Recogibles
duration-0d30f = Duración
points-f1d3d = Puntos
shield-orb-44e1f = Orbe de escudo
makes-you-invulnerable-for-5b1ba = Te hace invulnerable por un tiempo, incluso en la sala siguiente.
nothing-hurts-you-for-9a8f9 = Nada te daña por un tiempo.
feather-07daf = Pluma
for-a-while-you-49d7f = Durante un tiempo flotas sobre fosos y pinchos. Vuelve a suelo firme cuando el anillo parpadee.
walk-over-gaps-and-d7d6a = Flota un rato sobre fosos y pinchos.
snowflake-a3d0f = Copo de nieve
for-a-while-every-b2569 = Durante un tiempo todos los enemigos quedan congelados, incluso en la sala siguiente. Tocarlos sigue haciendo daño.
freezes-every-enemy-for-790fd = Congela un rato a los enemigos.
scores-points-and-as-5efdc =
    Da { $a } { $a ->
        [one] punto
       *[other] puntos
    }, y otro tanto por cada nivel de su sala.
points-if-you-dare-fc996 = Puntos, si te atreves a desviarte.
medkit-dc54d = Botiquín
restores-health-95422 = Restaura { $a } de vida.
looks-ceff8 = Aspectos
run-for-the-finish-b98ac = Corre a la meta
cross-each-room-to-427c3 =
    Cruza cada sala hasta una salida a la derecha. Toma { $a } { $a ->
        [one] salida
       *[other] salidas
    } y ganas. Empiezas con { $b } de vida y pierdes si se agota. El mundo se mueve aunque tú no lo hagas.
three-traps-030f6 = Tres trampas
jump-the-spikes-wait-a4395 = Salta los pinchos, espera a que se apaguen las llamas y pasa de largo junto a las bombas. Tras un golpe estás a salvo un momento. Ninguna trampa alcanza la entrada, así que estudia cada sala desde allí. El tiempo va en tics: { $a } por segundo.
three-enemies-0ed0a = Tres enemigos
you-cannot-hurt-them-b524c = No puedes dañarlos ni saltarlos, pero cada uno muestra adónde va: el guardia con su línea, el jabalí con su carril rojo y el fantasma con sus puntos.
worth-a-detour-198a4 = Merecen un desvío
step-on-a-thing-8ca43 = Pisa un objeto para recogerlo. Un anillo alrededor del corredor indica que hay un poder activo, y parpadea antes de que acabe.
choose-your-door-19956 = Elige tu puerta
a-room-is-worth-8df5b =
    Una sala vale { $a } { $a ->
        [one] punto
       *[other] puntos
    }, y hasta { $b } más por rapidez. Cada puerta roja complica el resto de la partida, pero sube el multiplicador de todos tus puntos y tiene un botiquín justo al entrar. La meta multiplica toda tu puntuación por { $c }, así que arriesga solo lo que puedas sobrevivir. Con la semilla del día, las mismas puertas llevan a todos a las mismas salas.
step-and-jump-9fd81 = Camina y salta
step-with-the-arrow-16ba9 =
    Camina con las flechas o con { $a }, { $b }, { $c } y { $d }. Pulsa { $e } para saltar { $f } { $f ->
        [one] casilla
       *[other] casillas
    } hacia donde miras, como indica el punto azul. Un marco azul indica cuándo un salto salvaría un foso o unos pinchos, y dónde caerías.
invulnerable-811a6 = Invulnerable
walks-over-gaps-and-f459f = Camina sobre fosos y pinchos.
enemies-frozen-410c2 = Enemigos helados
no-enemy-moves-6cc55 = Ningún enemigo se mueve.
looking-round-26b93 = Observando
has-just-come-through-3d068 = Acaba de cruzar una puerta y se detiene un momento.
recovering-76ebd = Recuperándose
was-just-hit-and-abe45 = Acaba de recibir un golpe y aún no puede recibir otro.
jump-7018b = Saltar
leap-the-way-you-39722 = Salta hacia donde miras, por encima de fosos, pinchos, recogibles y salidas, pero no de enemigos ni llamas.
step-with-the-arrow-cfdd9 = Muévete con las flechas y salta los fosos y los pinchos
wait-05093 = Esperar
stand-still-5a366 = Quédate donde estás.
steps-e823c = Pasos
up-cd422 = Arriba
step-north-dc5f6 = Da un paso al norte.
down-ef876 = Abajo
step-south-9bb15 = Da un paso al sur.
left-b36c4 = Izquierda
step-west-44d2b = Da un paso al oeste.
right-caafd = Derecha
step-east-51ce8 = Da un paso al este.
careful-aadde = Prudente
stops-at-level-unless-0759f = Se queda en el nivel { $a }, salvo que baje a { $b } de vida y necesite un botiquín. Solo recoge lo que está cerca de su camino.
daring-bebd8 = Audaz
takes-red-doors-up-ee13c = Toma puertas rojas hasta el nivel { $a } y se desvía mucho por las gemas.
dash-past-spikes-and-33218 = Corre entre pinchos y guardias. En cada bifurcación, deja el peligro como está o toma la puerta difícil a cambio de un botiquín y más puntos.
empty-and-safe-406be = Una sala vacía y segura.
spikes-and-guards-d9fd6 = Pinchos y guardias
spikes-rise-out-of-adb28 = Los pinchos salen de su placa cuando te acercas. Los guardias van y vienen, así que obsérvalos antes de cruzarte en su camino. Tras un golpe estás a salvo un momento, y un orbe de escudo te protege más tiempo.
the-plain-green-arrow-9d435 =
    La flecha verde lisa deja el peligro como está. La roja a rayas sube el nivel para el resto de la partida, pero justo al entrar hay un botiquín que da { $a } de vida. Salir de una sala da { $b } { $b ->
        [one] punto
       *[other] puntos
    }, y otro tanto por cada uno de sus niveles.
step-with-the-arrow-0773a =
    Camina con las flechas o con { $a }, { $b }, { $c } y { $d }. Pulsa { $e } para saltar { $f } { $f ->
        [one] casilla
       *[other] casillas
    } hacia donde miras. Un salto evita los pinchos, pero no a los guardias, y necesitas un momento en el suelo antes del siguiente.
leap-the-way-you-a9f50 = Salta hacia donde miras, por encima de pinchos, recogibles y salidas, pero no de enemigos.
step-with-the-arrow-404f9 = Muévete con las flechas y salta los pinchos
skirts-traps-lets-enemies-6cbfb = Rodea las trampas, deja pasar a los enemigos y busca un botiquín con { $a } de vida o menos.
picks-up-ba99f = { $a } recoge: { $b }
loses-health-5dd02 = { $a } pierde { $b } de vida: { $c }
level-7cee3 = Nivel
too-early-jump-from-1f594 = Muy pronto: salta desde el borde
cleared-points-6c41b =
    { $b ->
        [one] Sala superada ({ $a }): +{ $b } punto
       *[other] Sala superada ({ $a }): +{ $b } puntos
    }
reached-the-finish-40a02 = Meta alcanzada
out-of-health-ae087 = Se agotó la vida
you-have-passed-your-461fb = Has superado tu mejor puntuación
out-of-time-cc781 = Se agotó el tiempo
your-whole-score-b00f2 = Toda tu puntuación ×{ $a }
harder-points-a4121 = Más difícil, puntos ×{ $a }
no-harder-points-f5991 = Igual de difícil, puntos ×{ $a }
run-to-the-edge-356fd = Corre hasta el borde, salta el foso y elige una salida
run-to-an-exit-f0e4f = Corre a una salida a la derecha
s-81d09 = { $a } { $b } s
rooms-cleared-00443 = Salas superadas
rooms-left-f6134 = Salas restantes
your-best-so-far-e19de = ¡Tu mejor marca!
your-best-is-d6579 = Tu récord es { $a }
no-best-score-yet-a4dcb = Aún no hay récord
score-multiplier-329f6 = Multiplicador de puntos
speed-bonus-670de = Bono de rapidez
result-259d5 = Resultado
won-24930 = Victoria
lost-19d40 = Derrota
score-fb0a0 = Puntos
finish-bonus-included-2e04b = Bono de meta, incluido
time-5ca6d = Tiempo
damage-taken-5ceb8 = Daño recibido
