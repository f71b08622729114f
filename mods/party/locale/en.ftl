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
most-stars-after-the-077f9 =
    Most stars after the last round wins, and coins break a tie. From round { $a } a star wanders the board. Reach it or pass it with { $b } { $b ->
        [one] coin
       *[other] coins
    }, and you gain { $c } { $c ->
        [one] star
       *[other] stars
    }. In the last { $d } { $d ->
        [one] round
       *[other] rounds
    } it gives { $e } more, and settles ahead of whoever is last. The market turns spare coins into stars, at a far higher price.
roll-dice-and-click-f7f42 =
    Roll { $a } { $a ->
        [one] die
       *[other] dice
    }, and click one of the lit tiles: you may walk one die or their sum. Hurry to the star, or stop short on a better tile? Only the tile where you stop takes effect.
between-rounds-whoever-is-96680 =
    Between rounds, whoever is last picks one of { $a } minigames for everyone, and first place pays { $b } { $b ->
        [one] coin
       *[other] coins
    }. The order of play is drawn by lot.
from-round-stopping-on-51b8d =
    From round { $a }, stopping on a rival's tile starts a duel instead of the tile's effect. The loser hands over a stake and goes back { $b } { $b ->
        [one] tile
       *[other] tiles
    }. Whoever is ahead has more to lose, so hunt the leader.
walk-onto-it-or-75bcd =
    Walk onto it, or past it, to buy it. It counts as { $a } { $a ->
        [one] star
       *[other] stars
    }.
gain-to-coins-7dc02 =
    Gain { $a } to { $b } { $b ->
        [one] coin
       *[other] coins
    }.
add-dice-to-your-cd590 =
    Add { $a } { $a ->
        [one] die
       *[other] dice
    } to your next roll.
pull-the-star-steps-714b0 =
    Pull the star { $a } { $a ->
        [one] step
       *[other] steps
    } towards you.
in-a-duel-on-5827d =
    In a duel on a tile, whoever does not have more stars risks { $a } { $a ->
        [one] coin
       *[other] coins
    }.
dig-holes-each-all-5747b =
    Dig { $a } { $a ->
        [one] hole
       *[other] holes
    } each, all at the same time. A hole's number is how far the { $b } lies, counting along rows and columns.
bid-in-secret-with-95fc0 =
    Bid in secret, with { $a } { $a ->
        [one] ticket
       *[other] tickets
    } for all the lots. The highest bid scores the lot, even if tied, but every bid is spent. What you have left is your bid for the last lot.
slide-times-along-a-b324c =
    Slide { $a } { $a ->
        [one] time
       *[other] times
    } along a row or a column, and score the fish where you stop. The floe that you leave sinks. Water and rivals bar the way.
the-finale-the-star-2fb4b =
    The finale! The star now gives { $a } { $a ->
        [one] star
       *[other] stars
    }
bids-tickets-cee8a =
    { $a } bids { $b } { $b ->
        [one] ticket
       *[other] tickets
    }
tickets-d7c21 =
    { $a } { $a ->
        [one] ticket
       *[other] tickets
    }
turn-off-at-the-b9ed6 =
    Turn off at the junction, and stop past the star. You buy it for { $a } { $a ->
        [one] coin
       *[other] coins
    }.
place-coins-35d85 =
    Place { $a }: { $b } { $b ->
        [one] coin
       *[other] coins
    }
is-coins-short-52555 =
    { $a } is { $b } { $b ->
        [one] coin
       *[other] coins
    } short
steps-from-the-star-399bd =
    { $a } { $a ->
        [one] step
       *[other] steps
    } from the star
and-steps-c8768 =
    { $a } and { $b } { $b ->
        [one] step
       *[other] steps
    }
the-star-is-then-0b911 =
    The star is then { $a } { $a ->
        [one] step
       *[other] steps
    } away
walk-steps-80c9a =
    Walk { $a } { $a ->
        [one] step
       *[other] steps
    }
is-then-steps-from-c94b5 =
    { $a } is then { $b } { $b ->
        [one] step
       *[other] steps
    } from it
