### Only the messages that need plural forms.

vision-for-turns-counting-74f4e =
    { $b ->
        [one] Vision { $a } for { $b } turn, counting this one.
       *[other] Vision { $a } for { $b } turns, counting this one.
    }
speed-for-turns-counting-7f303 =
    { $b ->
        [one] Speed { $a } for { $b } turn, counting this one.
       *[other] Speed { $a } for { $b } turns, counting this one.
    }
a-power-must-cool-b81be =
    A power must cool down at the start and after each use. Its range is a square that ignores walls: { $a } reaches { $b } { $b ->
        [one] cell
       *[other] cells
    }. A hero with no health left goes back to the start.
ready-in-turns-86fcf =
    { $a ->
        [one] Ready in { $a } turn
       *[other] Ready in { $a } turns
    }
you-are-racing-to-a906f =
    { $b ->
        [one] You are { $a }, racing to the flag. You walk up to { $b } step. Move to the ring.
       *[other] You are { $a }, racing to the flag. You walk up to { $b } steps. Move to the ring.
    }
speed-you-up-for-81937 =
    { $b ->
        [one] { $a } speed you up for { $b } turn. End this one.
       *[other] { $a } speed you up for { $b } turns. End this one.
    }
strikes-within-cells-through-ef54f =
    { $b ->
        [one] { $a } strikes within { $b } cell, through walls. Aim it, then confirm.
       *[other] { $a } strikes within { $b } cells, through walls. Aim it, then confirm.
    }
you-are-race-to-18ca9 =
    { $b ->
        [one] You are { $a }. Race to your blinking flag, up to { $b } step in a turn. Click the ring.
       *[other] You are { $a }. Race to your blinking flag, up to { $b } steps in a turn. Click the ring.
    }
