### Only the messages that need plural forms.

the-king-held-out-9f302 =
    { $a ->
        [one] The king held out for { $a } round
       *[other] The king held out for { $a } rounds
    }

enemies-can-strike-it-2eb0f =
    { $a ->
        [one] One enemy can strike it there, for up to { $b }.
       *[other] { $a } enemies can strike it there, for up to { $b }.
    }

enemies-can-strike-it-202fc =
    { $a ->
        [one] One enemy can strike it there, for up to { $b }. That could kill it!
       *[other] { $a } enemies can strike it there, for up to { $b }. That could kill it!
    }
