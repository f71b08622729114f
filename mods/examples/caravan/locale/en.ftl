### Only the messages that need plural forms.

marches-miles-9f6b8 =
    { $b ->
        [one] { $a } marches { $b } mile
       *[other] { $a } marches { $b } miles
    }
marches-miles-to-an-5b9c3 =
    { $b ->
        [one] { $a } marches { $b } mile, to an oasis
       *[other] { $a } marches { $b } miles, to an oasis
    }
