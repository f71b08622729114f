### Only the messages that need plural forms.

the-king-held-out-9f302 =
    { $a ->
        [one] The king held out for { $a } round
       *[other] The king held out for { $a } rounds
    }
