local contest = require("contest")
local secrets = require("secrets")

---As strings, because a target that is a number means a cell.
---@return string[]
local function numbers()
  local list = {}
  for number = 1, contest.latest().game.highest do
    list[number] = tostring(number)
  end
  return list
end

---@type tafl.Action
return {
  targets = numbers,
  run = secrets.keep,
  hint = function(ctx)
    return ctx.dice:pick(numbers(), tonumber)
  end,
}
