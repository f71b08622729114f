return require("tafl.turns").pass
