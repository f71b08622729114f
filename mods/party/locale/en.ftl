### Only the messages that need plural forms.

whoever-has-the-most-df994 =
    Whoever has the most stars after the last round wins, and coins break a tie. From round { $a } a star waits on the board: walk onto it or past it with { $b } { $b ->
        [one] coin
       *[other] coins
    } and it is yours. The market charges more, but is always open.
you-begin-with-coins-1a201 =
    You begin with { $a } { $a ->
        [one] coin
       *[other] coins
    }. Shop at the market if you like, then roll { $b } { $b ->
        [one] die
       *[other] dice
    } and walk their sum. Only the tile where you stop takes effect.
between-rounds-whoever-is-e4235 =
    Between rounds, whoever is last picks a minigame for everyone, and first place pays { $a } { $a ->
        [one] coin
       *[other] coins
    }. From round { $b }, stopping on a rival's tile starts a duel instead of the tile's effect, and the loser steps back.
take-to-coins-from-9c314 =
    { $b ->
        [one] Take { $a } to { $b } coin from a rival of your choice.
       *[other] Take { $a } to { $b } coins from a rival of your choice.
    }
two-players-drawn-by-1da6b =
    { $a ->
        [one] Two players, drawn by lot, duel for { $a } coin.
       *[other] Two players, drawn by lot, duel for { $a } coins.
    }
gain-stars-b107c =
    { $a ->
        [one] Gain { $a } star.
       *[other] Gain { $a } stars.
    }
stars-for-coins-e6f55 =
    { $a } { $a ->
        [one] star
       *[other] stars
    } for { $b } { $b ->
        [one] coin
       *[other] coins
    }.
add-up-as-many-8e032 =
    { $a ->
        [one] Add up as many as { $a } roll, and stop when you like. Roll a { $b } and you score nothing.
       *[other] Add up as many as { $a } rolls, and stop when you like. Roll a { $b } and you score nothing.
    }
in-each-of-heats-a4ba8 =
    In { $a ->
        [one] a single heat
       *[other] each of { $a } heats
    }, pick from 1 to { $b } in secret. You score your number only if it is yours alone.
turn-over-two-cards-81737 =
    Turn over two cards. A pair scores { $a } and earns another try. The table has { $b } { $b ->
        [one] try
       *[other] tries
    } in all.
dig-holes-each-a-56419 =
    Dig { $a } { $a ->
        [one] hole
       *[other] holes
    } each. A hole's number is how far the { $b } lies, counting along rows and columns.
worth-points-e8fdd =
    { $a ->
        [one] Worth { $a } point.
       *[other] Worth { $a } points.
    }
choose-a-sign-in-dd51f =
    Choose a sign in secret. The first to { $a } { $a ->
        [one] point
       *[other] points
    } wins, or whoever leads after { $b } { $b ->
        [one] throw
       *[other] throws
    }.
scores-points-7203b =
    { $b ->
        [one] { $a } scores { $b } point
       *[other] { $a } scores { $b } points
    }
of-rolls-used-roll-2fdb6 =
    { $b ->
        [one] { $a } of { $b } roll used: roll, or stop?
       *[other] { $a } of { $b } rolls used: roll, or stop?
    }
coins-975f2 =
    { $a ->
        [one] { $a } coin
       *[other] { $a } coins
    }
gains-coins-15fed =
    { $b ->
        [one] { $a } gains { $b } coin
       *[other] { $a } gains { $b } coins
    }
is-down-coins-0cd2a =
    { $b ->
        [one] { $a } is down { $b } coin
       *[other] { $a } is down { $b } coins
    }
stars-b18d3 =
    { $a ->
        [one] { $a } star
       *[other] { $a } stars
    }
gains-stars-1314a =
    { $b ->
        [one] { $a } gains { $b } star
       *[other] { $a } gains { $b } stars
    }
is-down-stars-35a17 =
    { $b ->
        [one] { $a } is down { $b } star
       *[other] { $a } is down { $b } stars
    }
reaches-the-star-but-7a23b =
    { $b ->
        [one] { $a } reaches the star, but lacks the { $b } coin for it
       *[other] { $a } reaches the star, but lacks the { $b } coins for it
    }
points-9305b =
    { $a ->
        [one] { $a } point
       *[other] { $a } points
    }
the-star-is-on-a7153 =
    { $c ->
        [one] The star is on { $a } until round { $b } ends, for { $c } coin
       *[other] The star is on { $a } until round { $b } ends, for { $c } coins
    }
