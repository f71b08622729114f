### Only the messages that need plural forms.

discs-to-3d36d =
    { $a ->
        [one] { $a } disc to { $b }
       *[other] { $a } discs to { $b }
    }
