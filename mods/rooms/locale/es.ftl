rooms-3816a = Salas
a-real-time-dash-96f28 = Una carrera en tiempo real por salas generadas que solo se complican si tú quieres.
dash-past-spikes-and-33218 = Corre entre pinchos y guardias. En cada bifurcación, deja el peligro como está o toma la puerta difícil a cambio de un botiquín y más puntos.
runner-1de60 = Corredor
player-f1638 = Jugador
jump-ticks-f895f = Tics de salto
airborne-ticks-6efd6 = Tics en el aire
jump-rest-07e44 = Pausa de salto
immunity-c9a4e = Inmunidad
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
trap-damage-d3543 = Daño de trampas
damage-from-spikes-at-30aff = Daño de los pinchos: { $a } al principio, { $b } como máximo.
enemy-count-fc224 = N.º de enemigos
guards-in-a-room-cc4bf = Guardias por sala: { $a } al principio, { $b } como máximo.
enemy-damage-93955 = Daño enemigo
damage-from-an-enemy-c34cb = Daño de un enemigo: { $a } al principio, { $b } como máximo.
enemy-speed-0ae4d = Velocidad enemiga
cells-a-second-at-0d5b2 = Casillas por segundo: { $a } al principio, { $b } como máximo.
buff-count-c2d74 = N.º de mejoras
shield-orbs-in-a-7d5e3 = Orbes de escudo por sala: { $a } al principio, { $b } como mínimo.
invulnerability-0051c = Invulnerabilidad
ticks-that-a-shield-d76ff = Tics que dura un orbe de escudo: { $a } al principio, { $b } como mínimo.
templates-92fd9 = Plantillas
empty-and-safe-406be = Una sala vacía y segura.
hall-fe058 = Salón
a-broad-room-by-668e8 = Una sala amplia, de { $a } por { $b }.
gallery-e78be = Galería
a-long-narrow-room-f3e7d = Una sala larga y estrecha, de { $a } por { $b }.
court-70031 = Patio
an-open-yard-by-6d7dd = Un patio abierto, de { $a } por { $b }.
finish-326ef = Meta
reach-it-to-win-9b2f8 = Alcánzala para ganar.
open-ground-e4ec8 = Terreno despejado.
stops-a-step-and-5fc6c = Detiene tanto un paso como un salto.
finish-line-407d7 = Línea de meta
the-floor-of-the-b5a8c = El suelo de la última sala. Si llegas, ganas.
doors-f50e2 = Puertas
normal-exit-2fca4 = Salida normal
leads-to-a-room-e0149 = Lleva a una sala tan difícil como esta.
difficult-exit-a9460 = Salida difícil
leads-to-a-harder-f4464 = Lleva a una sala más difícil, con un botiquín y más puntos.
reach-0574b = Alcance
rise-ticks-3a3f8 = Tics de subida
sink-ticks-149a8 = Tics de bajada
spikes-05a8a = Pinchos
they-rise-when-your-d4af7 =
    { $b ->
        [one] Suben cuando estás a distancia { $a } o menos, y bajan { $b } tic después de que te alejas.
       *[other] Suben cuando estás a distancia { $a } o menos, y bajan { $b } tics después de que te alejas.
    }
enemies-469f1 = Enemigos
guard-0ba04 = Guardia
walks-back-and-forth-03e25 = Va y viene entre dos puntos. No puedes pasarlo de un salto.
pickups-e1f14 = Recogibles
duration-0d30f = Duración
shield-orb-44e1f = Orbe de escudo
makes-you-invulnerable-for-5b1ba = Te hace invulnerable por un tiempo, incluso en la sala siguiente.
medkit-dc54d = Botiquín
restores-health-95422 = Restaura { $a } de vida.
looks-ceff8 = Aspectos
run-for-the-finish-b98ac = Corre a la meta
cross-each-room-to-427c3 =
    Cruza cada sala hasta una salida a la derecha. Toma { $a } { $a ->
        [one] salida
       *[other] salidas
    } y ganas. Empiezas con { $b } de vida y pierdes si se agota. El mundo se mueve aunque tú no lo hagas.
spikes-and-guards-d9fd6 = Pinchos y guardias
spikes-rise-out-of-adb28 = Los pinchos salen de su placa cuando te acercas. Los guardias van y vienen, así que obsérvalos antes de cruzarte en su camino. Tras un golpe estás a salvo un momento, y un orbe de escudo te protege más tiempo.
choose-your-door-19956 = Elige tu puerta
the-plain-green-arrow-9d435 =
    La flecha verde lisa deja el peligro como está. La roja a rayas sube el nivel para el resto de la partida, pero justo al entrar hay un botiquín que da { $a } de vida. Salir de una sala da { $b } { $b ->
        [one] punto
       *[other] puntos
    }, y otro tanto por cada uno de sus niveles.
step-and-jump-9fd81 = Camina y salta
step-with-the-arrow-0773a =
    Camina con las flechas o con { $a }, { $b }, { $c } y { $d }. Pulsa { $e } para saltar { $f } { $f ->
        [one] casilla
       *[other] casillas
    } hacia donde miras. Un salto evita los pinchos, pero no a los guardias, y necesitas un momento en el suelo antes del siguiente.
invulnerable-811a6 = Invulnerable
recovering-76ebd = Recuperándose
was-just-hit-and-abe45 = Acaba de recibir un golpe y aún no puede recibir otro.
jump-7018b = Saltar
leap-the-way-you-a9f50 = Salta hacia donde miras, por encima de pinchos, recogibles y salidas, pero no de enemigos.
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
skirts-traps-lets-enemies-6cbfb = Rodea las trampas, deja pasar a los enemigos y busca un botiquín con { $a } de vida o menos.
picks-up-ba99f = { $a } recoge: { $b }
loses-health-5dd02 = { $a } pierde { $b } de vida: { $c }
level-points-8f36a =
    { $c ->
        [one] { $a }, nivel { $b }: +{ $c } punto
       *[other] { $a }, nivel { $b }: +{ $c } puntos
    }
reached-the-finish-40a02 = Meta alcanzada
out-of-health-ae087 = Se agotó la vida
out-of-time-cc781 = Se agotó el tiempo
in-s-0d541 = En { $a } s
s-81d09 = { $a } { $b } s
rooms-left-f6134 = Salas restantes
level-7cee3 = Nivel
score-fb0a0 = Puntos
time-5ca6d = Tiempo
run-to-an-exit-f0e4f = Corre a una salida a la derecha
result-259d5 = Resultado
won-24930 = Victoria
lost-19d40 = Derrota
rooms-cleared-00443 = Salas superadas
damage-taken-5ceb8 = Daño recibido
step-with-the-arrow-404f9 = Muévete con las flechas y salta los pinchos
difficulty-at-level-443bc = Dificultad del nivel { $a }
