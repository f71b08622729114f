---@meta
-- Editor types for this game's scripts.

---@class maze_race.Hero: tafl.Entity
---@field health integer
---@field speed integer
---@field damage integer
---@field vision integer
---@field ability tafl.Row

---@class maze_race.AbilityContext: tafl.Context
---@field actor maze_race.Hero
---@field row tafl.Row The ability.

---@class maze_race.FindContext: tafl.Context
---@field actor tafl.Entity The trap or reward.
---@field row tafl.Row Its row.
---@field target maze_race.Hero Who stopped on it.

---What an ability's `gain` script returns. `ctx.row` is the ability, and `steps_from` the bot's guess of the way left.
---@alias maze_race.Gain fun(ctx: tafl.Context, steps_from: fun(cell: tafl.Cell): number): fun(cell: tafl.Cell): number
