### Only the messages that need plural forms.

senses-traps-bbe91 =
    { $b ->
        [one] { $a } senses { $b } trap
       *[other] { $a } senses { $b } traps
    }
