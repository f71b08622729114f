local secrets = require("secrets")

---@type tafl.Action
return {
  targets = function()
    return tafl.rows(tafl.data.party.signs)
  end,
  run = secrets.keep,
}
