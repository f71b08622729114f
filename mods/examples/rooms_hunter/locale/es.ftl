hunters-7ec6d = Cazadores
adds-to-rooms-an-d2878 = Añade a Salas un enemigo que te persigue, y un parámetro de generación que dice cuántos hay.
hunter-count-4f1ac = N.º de cazadores
hunters-in-a-room-ebd87 = Cazadores por sala: { $a } al principio, { $b } como máximo.
hunter-d7c37 = Cazador
lies-in-wait-and-39cc8 =
    Acecha y te persigue a { $a } { $a ->
        [one] casilla
       *[other] casillas
    } por segundo mientras estés a { $b } { $b ->
        [one] paso
       *[other] pasos
    } o menos.
outrun-it-or-put-620d1 = Corre más, o pon un foso de por medio.
