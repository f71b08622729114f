### Only the messages that need plural forms.

the-king-held-out-9f302 =
    { $a ->
        [one] The king held out for { $a } round
       *[other] The king held out for { $a } rounds
    }

enemies-can-strike-there-8eb85 =
    { $a ->
        [one] One enemy can strike there, for up to { $b } damage.
       *[other] { $a } enemies can strike there, for up to { $b } damage.
    }

enemies-can-strike-there-55beb =
    { $a ->
        [one] One enemy can strike there, for up to { $b } damage. That could kill!
       *[other] { $a } enemies can strike there, for up to { $b } damage. That could kill!
    }
