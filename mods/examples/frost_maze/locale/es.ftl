frost-maze-b0824 = Laberinto helado
adds-skadi-to-maze-68bb2 = Añade a Skadi a Carrera del laberinto: su poder toma dos objetivos y deja una zona de escarcha entre ellos.
skadi-5132c = Skadi
freezes-the-way-ahead-ab36b = Congela el camino de sus rivales. Vida { $a }, velocidad { $b }, visión { $c }.{"\u000A"}{ $d }: { $e }
frost-field-9e197 = Campo de escarcha
cover-the-floor-between-2e9bb = Cubre de escarcha el suelo entre dos esquinas, y enfría a los rivales que se detengan en ella. Recarga { $a }.
choose-one-corner-of-0494e = Elige una esquina del campo
choose-the-opposite-corner-64774 = Elige la esquina opuesta
chilled-65974 = Frío
thawing-04c66 = Deshielo
the-frost-melts-after-fd8d2 =
    { $a ->
        [one] La escarcha se derrite tras { $a } turno.
       *[other] La escarcha se derrite tras { $a } turnos.
    }
frost-a2632 = Escarcha
a-rival-who-stops-68b1a =
    { $b ->
        [one] El rival que se detenga aquí sufre { $a }. Dura { $b } turno.
       *[other] El rival que se detenga aquí sufre { $a }. Dura { $b } turnos.
    }
stops-on-and-is-fe150 = { $a } se detiene en { $b } y sufre { $c }
