storm-dungeon-7f464 = Mazmorra de la tormenta
a-variant-of-random-428c4 = Una variante de Mazmorra al azar que toma prestado el trueno de Thor.
random-dungeon-with-a-a9c39 = Mazmorra al azar con un Tempestario, cuyo trueno devuelve a los rivales a sus esquinas.
stormcaller-be00e = Tempestario
deal-damage-to-every-a476b = { $a }: inflige { $b } de daño a cada rival a distancia { $c } o menos.
strike-every-rival-within-02d71 = Golpea a cada rival a distancia { $a } o menos, a través de los muros.
is-struck-down-and-4366a = { $a } cae y despierta de nuevo en la salida
