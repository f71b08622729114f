### Only the messages that need plural forms.

has-health-jumps-cells-c6c6d =
    Has { $a } health, jumps { $b } { $b ->
        [one] cell
       *[other] cells
    }, and is immune for { $c } { $c ->
        [one] tick
       *[other] ticks
    } after a hit.
they-rise-when-your-d4af7 =
    { $b ->
        [one] They rise when your distance is { $a } or less, and sink { $b } tick after you leave.
       *[other] They rise when your distance is { $a } or less, and sink { $b } ticks after you leave.
    }
cross-each-room-to-427c3 =
    Cross each room to an exit on the right. Take { $a } { $a ->
        [one] exit
       *[other] exits
    } and you win. You start with { $b } health, and lose if it runs out. The world moves whether you do or not.
the-plain-green-arrow-9d435 =
    The plain green arrow keeps the danger as it is. The striped red one raises the level for the rest of the run, but a medkit worth { $a } health lies just inside. Leaving a room earns { $b } { $b ->
        [one] point
       *[other] points
    }, and as much again for each of its levels.
step-with-the-arrow-0773a =
    Step with the arrow keys, or with { $a }, { $b }, { $c } and { $d }. Press { $e } to jump { $f } { $f ->
        [one] cell
       *[other] cells
    } the way you face. A jump clears spikes but not guards, and you need a moment on the ground before the next.
cleared-points-6c41b =
    { $b ->
        [one] { $a } cleared: +{ $b } point
       *[other] { $a } cleared: +{ $b } points
    }
rests-glows-for-ticks-8176a =
    Rests, glows for { $a } { $a ->
        [one] tick
       *[other] ticks
    } and burns for { $b }, over and over. The flames are too high to jump.
its-fuse-lights-when-aef24 =
    Its fuse lights when you come next to it. The blast reaches { $a } { $a ->
        [one] cell
       *[other] cells
    } each way, even through walls.
sees-cells-along-its-bdc96 =
    Sees { $a } { $a ->
        [one] cell
       *[other] cells
    } along its row and column. It marks its lane in red, charges to the end of it, and is dazed for { $b } { $b ->
        [one] tick
       *[other] ticks
    }.
scores-points-and-as-5efdc =
    Scores { $a } { $a ->
        [one] point
       *[other] points
    }, and as much again for each level of its room.
a-room-is-worth-8df5b =
    A room is worth { $a } { $a ->
        [one] point
       *[other] points
    }, and up to { $b } more for speed. Each red door makes the rest of the run harder, but raises the multiplier of all your points and has a medkit just inside. The finish multiplies your whole score by { $c }, so dare only as much as you can survive. On the daily seed, the same doors lead everyone to the same rooms.
step-with-the-arrow-16ba9 =
    Step with the arrow keys, or with { $a }, { $b }, { $c } and { $d }. Press { $e } to jump { $f } { $f ->
        [one] cell
       *[other] cells
    } the way you face, which the blue dot shows. A blue frame shows when a jump would clear a gap or spikes, and where you would land.
