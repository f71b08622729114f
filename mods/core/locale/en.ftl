### Only the messages that need plural forms.

a-name-has-to-1914c =
    { $b ->
        [one] A name has { $a } to { $b } character; this one has { $c }
       *[other] A name has { $a } to { $b } characters; this one has { $c }
    }
days-ago-b5ff1 =
    { $a ->
        [one] { $a } day ago
       *[other] { $a } days ago
    }
hours-ago-84852 =
    { $a ->
        [one] { $a } hour ago
       *[other] { $a } hours ago
    }
minutes-ago-be33c =
    { $a ->
        [one] { $a } minute ago
       *[other] { $a } minutes ago
    }
players-86dcf =
    { $a ->
        [one] { $a } player
       *[other] { $a } players
    }
mods-8ea89 =
    { $a ->
        [one] { $a } mod
       *[other] { $a } mods
    }
added-it-has-mods-35ee7 =
    { $a ->
        [one] Added. It has { $a } mod, which is under Find more.
       *[other] Added. It has { $a } mods, which are under Find more.
    }
