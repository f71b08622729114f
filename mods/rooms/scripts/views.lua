---What the screen shows: a module for each slot.
tafl.view("panel", require("views.panel"))
tafl.view("notice", require("views.notice"))
tafl.view("overlay", require("views.overlay"))
tafl.view("hover", require("views.hover"))
tafl.view("summary", require("views.summary"))
