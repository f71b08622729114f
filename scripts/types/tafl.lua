---@meta
-- The global `tafl`, contexts, hooks and views. docs/api.md is written from these comments, in their order.
--
-- Each hook has an overload of its own: with a union of names, the editor types `ctx` only for the first.

---A place on one board. Get it from `board:cell`, and its x and y from `board:xy`.
---@alias tafl.Cell integer

---One cell, or a list of them.
---@alias tafl.Cells tafl.Cell|tafl.Cell[]

---One seat, or a list of them. Seats count from 1.
---@alias tafl.Seats integer|integer[]

---What a list of targets holds. A number in it is always a cell.
---@alias tafl.Target tafl.Cell|tafl.Entity|tafl.Row|string

---What a move holds for one stage: a target, a list for a set, a number, degrees for a rotation, or a boolean for a mirror.
---@alias tafl.Pick tafl.Target|tafl.Target[]|boolean

---Text for players. A row or an entity gives its `title`, and a number has at most two decimals.
---@alias tafl.Words string|number|tafl.Row|tafl.Entity

---The name of a Phosphor icon, or the row or entity whose picture to draw.
---@alias tafl.Icon string|tafl.Row|tafl.Entity

---`"hex"` lays hexagons in a rectangle, with odd rows shifted right. `"rhombus"` shifts each row further than the last.
---@alias tafl.Shape "square"|"hex"|"rhombus"|"graph"

---The price of entering a cell; false, or nil from a function, closes it. A cell that a table leaves out costs 1 if it is open.
---@alias tafl.Cost (fun(cell: tafl.Cell, from: tafl.Cell): integer|false|nil)|table<tafl.Cell, integer|false>

---Lists the legal next picks, or describes them as an offer. Nil ends the move early. An empty list refuses it, with the second value as the reason.
---@alias tafl.Stage fun(ctx: tafl.Context): tafl.Target[]|tafl.Offer|nil, string?

---What a view returns: one item, or nested lists of items in which nil and false are nothing.
---@alias tafl.Items tafl.Text|tafl.Stat|tafl.Bar|tafl.Chip|tafl.Card|tafl.Line|tafl.Button|tafl.Mark|tafl.Pose|table|false|nil

---Digs a maze into a solid square board whose sides are odd.
---@alias tafl.MazeGenerator fun(ctx: tafl.Context, board: tafl.Board, spec: tafl.MazeSpec)

---The one global. Handlers, hooks and steps are registered while scripts load, never during a match.
---@class tafl
---@field data tafl.Data The tables, read-only: `tafl.data.MOD.TABLE.ROW.COLUMN`.
---@field vars table This mod's variables in the match. Storing a plain table copies it.
---@field settings tafl.Settings This mod's settings. Reading it is an error unless the mod's schema has a table `settings`.
---@field harness table<string, function> Not part of the API: only the library has it.
tafl = {}

---This mod's variables on one entity. They are removed with it.
---@param entity tafl.Entity
---@return table
function tafl.vars_of(entity) end

---Runs `handler` when an event has happened: one of `tafl.Events`, or a mod's `MOD.name`.
---@param event string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.HandlerOptions
---@overload fun(event: "match_start", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "match_end", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "round_start", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "round_end", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "turn_start", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "turn_end", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "action_start", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "action_end", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "status_turn", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "status_end", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "enter", handler: fun(ctx: tafl.EnterContext), options?: tafl.HandlerOptions)
---@overload fun(event: "enter_pile", handler: fun(ctx: tafl.PileContext), options?: tafl.HandlerOptions)
---@overload fun(event: "move", handler: fun(ctx: tafl.MoveContext), options?: tafl.HandlerOptions)
---@overload fun(event: "damage", handler: fun(ctx: tafl.HealthContext), options?: tafl.HandlerOptions)
---@overload fun(event: "heal", handler: fun(ctx: tafl.HealthContext), options?: tafl.HandlerOptions)
---@overload fun(event: "defeat", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(event: "stat_change", handler: fun(ctx: tafl.StatContext), options?: tafl.HandlerOptions)
---@overload fun(event: "terrain_change", handler: fun(ctx: tafl.TerrainContext), options?: tafl.HandlerOptions)
function tafl.on(event, handler, options) end

---Runs `handler` before an event that can be cancelled. It may change the context's fields, or set `ctx.cancelled`.
---@param event string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.HandlerOptions
---@overload fun(event: "move", handler: fun(ctx: tafl.MoveContext), options?: tafl.HandlerOptions)
---@overload fun(event: "damage", handler: fun(ctx: tafl.HealthContext), options?: tafl.HandlerOptions)
---@overload fun(event: "heal", handler: fun(ctx: tafl.HealthContext), options?: tafl.HandlerOptions)
---@overload fun(event: "stat_change", handler: fun(ctx: tafl.StatContext), options?: tafl.HandlerOptions)
---@overload fun(event: "terrain_change", handler: fun(ctx: tafl.TerrainContext), options?: tafl.HandlerOptions)
function tafl.before(event, handler, options) end

---Contributes to one of `tafl.Queries`, or a mod's, with `ctx:add`, `ctx:mul` or `ctx:forbid`. The handler may only read.
---@param query string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.HandlerOptions
---@overload fun(query: "allowed", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(query: "allowed_target", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
---@overload fun(query: "damage_amount", handler: fun(ctx: tafl.Context), options?: tafl.HandlerOptions)
function tafl.modify(query, handler, options) end

---Adds items to one of `tafl.Slots`, or a mod's. The handler may only read, and sees what the viewing seat sees.
---@param slot string
---@param handler fun(ctx: tafl.Context): tafl.Items
---@param options? tafl.HandlerOptions
---@overload fun(slot: "panel", handler: (fun(ctx: tafl.Context): tafl.Items), options?: tafl.HandlerOptions)
---@overload fun(slot: "hover", handler: (fun(ctx: tafl.Context): tafl.Items), options?: tafl.HandlerOptions)
---@overload fun(slot: "notice", handler: (fun(ctx: tafl.Context): tafl.Items), options?: tafl.HandlerOptions)
---@overload fun(slot: "summary", handler: (fun(ctx: tafl.Context): tafl.Items), options?: tafl.HandlerOptions)
---@overload fun(slot: "overlay", handler: (fun(ctx: tafl.Context): tafl.Items), options?: tafl.HandlerOptions)
function tafl.view(slot, handler, options) end

---Declares the event `MOD.name`.
---@param name string
---@param options? tafl.HookOptions
---@return tafl.Event
function tafl.event(name, options) end

---Declares the query `MOD.name`.
---@param name string
---@param options? tafl.HookOptions
---@return tafl.Query
function tafl.query(name, options) end

---Declares the slot `MOD.name`.
---@param name string
---@param options? tafl.HookOptions
---@return tafl.Slot
function tafl.slot(name, options) end

---Names a function so that `world:later` can leave it pending. Saves refer to it by that name.
---@param name string
---@param run fun(ctx: tafl.Context)
---@param options? { public?: boolean } With `public`, a search may know the data that it waits with.
---@return tafl.Step
function tafl.step(name, run, options) end

---Whether a row, or an entity's row, is in a table or in one that extends it. False for any other value.
---@param thing any
---@param table tafl.Table
---@return boolean
function tafl.is(thing, table) end

---The row at the path `MOD.TABLE.ROW`, or nil if there is none.
---@param path string
---@return tafl.Row?
function tafl.find(path) end

---The rows of a table and of all that extend it.
---@param table tafl.Table
---@return tafl.Row[]
function tafl.rows(table) end

---A row's `description` with each `{column}` filled in.
---@param row tafl.Row
---@return string
function tafl.describe(row) end

---A sentence with each `{}` filled in. Unlike one joined with `..`, the window can translate it.
---@param pattern tafl.Words
---@param ... tafl.Words
---@return string
function tafl.text(pattern, ...) end

---Only in `data.lua`: changes a row, with the operators of a patch.
---@param row tafl.Row
---@param columns table
function tafl.patch(row, columns) end

---Only in `data.lua`: adds a row.
---@param table tafl.Table
---@param id string
---@param columns table
function tafl.define(table, id, columns) end

---@class tafl.HookOptions
---@field optional? string[] The context's fields that may be nil. Reading any other nil field is an error.
---@field cancellable? boolean For an event: its owner asks `allows` first, so it takes `tafl.before` handlers.

---The last argument of `tafl.on`, `tafl.before`, `tafl.modify` and `tafl.view`.
---@class tafl.HandlerOptions
---@field priority? integer Higher runs first; equal ones run in load order. By default 0.

---`tafl.data`. In an editor, `tafl types` adds the tables of a mod and its dependencies.
---@class (partial) tafl.Data
---@field [string] table<string, any> A mod's tables by name, under its id. Nil for a mod that is not loaded.

---The row of a mod's table `settings`. `tafl types` adds its columns.
---@class (partial) tafl.Settings: tafl.Row

---A table of rows, read-only. `#` counts them; `ipairs` and `pairs` go in the order of the files.
---@class tafl.Table
---@field [string|integer] tafl.Row By id or by position. An unknown id is an error.

---A row of a table, read-only.
---@class tafl.Row
---@field id string Its key in the table.
---@field title string Its `name`, or else its id.
---@field [string] any Its columns. A reference is the row, and a script is what the script returns.

---What a game's `rules` script returns.
---@class tafl.Rules
---@field setup fun(ctx: tafl.Context) Makes the boards and entities. Seat 1 begins, unless it passes the turn to another.
---@field evaluate? fun(ctx: tafl.Context): number For searches: the chance, from 0 to 1, that `ctx.seat` wins.
---@field redeal? fun(ctx: tafl.Context) For searches: deals anew what `ctx.seat` cannot see, which has been taken out.

---What an action's `effect` script returns, if not simply its `run`. Only `run` may change the match.
---@class tafl.Action
---@field run fun(ctx: tafl.Context) Makes the move. The turn lasts until a script passes it.
---@field targets? tafl.Stage|tafl.Stage[] One function for each pick. Each sees the earlier picks in `ctx.targets`.
---@field refuse? fun(ctx: tafl.Context): string|false|nil Why it cannot be played now. Asked before the first pick.
---@field preview? fun(ctx: tafl.Context): tafl.Cells? The cells to highlight for the picks so far.
---@field hint? fun(ctx: tafl.Context): ... For `bots.consider`: false not to play it, true to play it, or the targets to pick.
---@field shortcut? fun(ctx: tafl.Context): any[][]? With `api = "1.1"`: the moves, each `{ action, picks... }`, that a click on a cell stands for if it is no legal pick. The cell is the last of `ctx.targets`. It sees what the mover sees.

---What a stage returns in place of a list. One that leaves nothing to pick refuses, as an empty list does.
---@class tafl.Offer
---@field pick "one"|"set"|"number"|"rotation"|"mirror" The kind.
---@field of? any[] For "one" and "set", the targets; a set has at most 250. For "rotation" the degrees, by default all, and for "mirror" the booleans, by default both.
---@field min? integer The fewest members of a set, or the lowest number. By default 0.
---@field max? integer The most members of a set, by default all; or the highest number.
---@field step? integer Between numbers. By default 1.
---@field prompt? string In place of the action's `prompts` for this stage.
---@field piece? tafl.Entity|tafl.Row From this stage on, it is shown as a ghost on the cell that is pointed at or picked.

---One seat's move in a `world:ask_all`.
---@class tafl.Answer
---@field action tafl.Row What it has played.
---@field target any Its first pick.
---@field targets any[] All its picks.

---What every script is given, as `ctx`. A field that does not apply is nil; reading an unknown one is an error.
---@class tafl.Context
---@field world tafl.World The match.
---@field board tafl.Board The main board. Nil while there is none.
---@field dice tafl.Dice The match's dice, or in a bot its own.
---@field show tafl.Show Cues for the screen.
---@field game tafl.Row The game's row.
---@field options table<string, any> What was chosen at setup, by option id. `carry` is what a campaign's last match left, and `records` has the best results so far by row id, if there are any.
---@field seat integer Who moves, or whose turn it is in a step, or who is looking in a view.
---@field actor tafl.Entity That seat's actor, or the one that `world:ask` was given.
---@field row tafl.Row The action, the bot, or whichever row the script runs for.
---@field target any The first pick.
---@field targets any[] All picks so far. Never nil.
---@field data any What `world:ask` or `world:later` was given.
---@field answers table<integer, tafl.Answer> By seat, in the `run` and the step of a `world:ask_all`.
---@field entity tafl.Entity Whom an event or a query is about.
---@field from? tafl.Cell In `enter` and `move`: the cell that the entity has left.
---@field how? string In `enter` and `move`: the kind of move, such as "walk".
---@field path? tafl.Cell[] In `move`: the cells that it is seen to walk along.
---@field source? tafl.Entity In the library's events: who hurts or heals, which is the caller's `ctx.actor`.
---@field cause? tafl.Row In the library's events: the row behind it, which is the caller's `ctx.row`.
---@field cancelled? boolean Set it in a `before` handler to stop the event and the later handlers.
---@field hover? tafl.Cell In a view: the cell being pointed at.
---@field aim? tafl.Aim In a view: the move being put together.
---@field record fun(name: string, amount?: number, where?: { cell?: tafl.Cell, at?: integer, seat?: integer }) Adds `amount`, or 1, to a metric of `tafl sim`. `cell` puts it on a heat map, and `at` along a curve. `seat` says whose it is, if not that of the seat whose turn it is.
---@field [string] any The fields that an event, a query or a slot was given.
local Context = {}

---A copy with some fields changed, to call another row's script with.
---@param fields table
---@return tafl.Context
function Context:with(fields) end

---In a `tafl.modify` handler: adds to the query's base. `label` names the part in a breakdown.
---@param amount number
---@param label? string
function Context:add(amount, label) end

---In a `tafl.modify` handler: multiplies the result, after all additions.
---@param factor number
---@param label? string
function Context:mul(factor, label) end

---In a `tafl.modify` handler: refuses what the query asks about.
---@param reason string
function Context:forbid(reason) end

---The events for `tafl.on`, each with its context. The engine emits those up to `enter_pile`, and `tafl.effects` the rest.
---Only those that say so have `seat` and `actor`.
---@class tafl.Events
---@field match_start tafl.Context After `setup`, before the first round.
---@field match_end tafl.Context After the move that called `world:finish`.
---@field round_start tafl.Context Before a round's first turn.
---@field round_end tafl.Context After a round's last turn.
---@field turn_start tafl.Context With `seat` and `actor`, after statuses have counted the turn.
---@field turn_end tafl.Context With `seat` and `actor`, before statuses count the turn.
---@field action_start tafl.Context Before an action's `run`, with all that it gets.
---@field action_end tafl.Context After `run` and before the steps that it left pending, with all that it got.
---@field status_turn tafl.Context A turn is about to be counted for the timed status `row` on `entity`, the last included.
---@field status_end tafl.Context The status `row` has run out on `entity`. Removing a status does not emit it.
---@field enter tafl.EnterContext `entity:place` has put an entity on a cell. Spawning does not emit it.
---@field enter_pile tafl.PileContext `put`, `draw` or `deal` has brought a card into a pile. Refilling does not emit it.
---@field move tafl.MoveContext An entity is moved. It follows `enter`, and has a `before`.
---@field damage tafl.HealthContext An entity loses `hp`. It has a `before`.
---@field defeat tafl.Context Damage has taken the `hp` of `entity` from above 0 to 0 or less. With `source` and `cause`.
---@field heal tafl.HealthContext An entity regains `hp`. It has a `before`.
---@field stat_change tafl.StatContext An entity spends or gains something. It has a `before`.
---@field terrain_change tafl.TerrainContext A cell's terrain is replaced. It has a `before`.

---The context of `enter`.
---@class tafl.EnterContext: tafl.Context
---@field entity tafl.Entity Who has arrived.
---@field cell tafl.Cell Where.
---@field from? tafl.Cell The cell that it has left, if it was on one.
---@field how? string What `entity:place` was told, such as "walk".

---The context of `enter_pile`.
---@class tafl.PileContext: tafl.Context
---@field entity tafl.Entity The card.
---@field pile tafl.Pile Where it is now.
---@field from any The pile that it has left, if it was in one.

---The context of `move`, with `cause`.
---@class tafl.MoveContext: tafl.Context
---@field entity tafl.Entity Who moves.
---@field cell tafl.Cell Where to. A `before` handler may change it.
---@field from? tafl.Cell The cell that it leaves, if it is on one.
---@field how string "walk", "teleport", "swap", or a game's own word.
---@field path? tafl.Cell[] The cells that it is seen to walk along.

---The context of `damage` and `heal`, with `source` and `cause`.
---@class tafl.HealthContext: tafl.Context
---@field entity tafl.Entity Who is hurt or healed.
---@field amount integer By how much. A `before` handler may change it.

---The context of `stat_change`, with `cause`.
---@class tafl.StatContext: tafl.Context
---@field entity tafl.Entity Whose number changes.
---@field stat string The field's name.
---@field amount number Negative for a loss. A `before` handler may change it.

---The context of `terrain_change`, with `cause`.
---@class tafl.TerrainContext: tafl.Context
---@field cell tafl.Cell Where.
---@field terrain tafl.Row The new terrain. A `before` handler may change it.
---@field previous tafl.Row The terrain that it replaces.

---The queries for `tafl.modify`, each with its context.
---@class tafl.Queries
---@field allowed tafl.Context Before an action's first pick, with `seat`, `actor`, `row` and `data`. `ctx:forbid` refuses the action.
---@field allowed_target tafl.Context For each possible pick, which is the last of `ctx.targets`; otherwise as `allowed`. `ctx:forbid` refuses the pick.
---@field damage_amount tafl.Context What `effects.damage` deals, with `entity`, `source` and `cause`. `ctx:add` and `ctx:mul` change it.

---The slots for `tafl.view`. Each context has the viewing `seat` and its `actor`, `hover` and `aim`; any may be nil.
---@class tafl.Slots
---@field panel tafl.Context Beside the board.
---@field hover tafl.Context The tip for the cell `ctx.hover`.
---@field notice tafl.Context Above the boards and piles, or in their place in a game without any.
---@field summary tafl.Context On the end screen.
---@field overlay tafl.Context On the board. It takes only `tafl.Mark` and `tafl.Pose`, and no other slot takes those.

---What `tafl.event` returns. The table `fields` becomes the handlers' context, so their changes can be read from it.
---@class tafl.Event
local Event = {}

---Runs the `tafl.before` handlers. False if one cancelled.
---@param fields? table
---@return boolean
function Event:allows(fields) end

---Runs the `tafl.on` handlers, at once.
---@param fields? table
function Event:emit(fields) end

---Whether it has any handler, so that a hot loop can skip building `fields`.
---@return boolean
function Event:is_heard() end

---What `tafl.query` returns. The table `fields` becomes the handlers' context.
---@class tafl.Query
local Query = {}

---(`base` + additions) × factors, whatever the load order, and the parts that the handlers contributed.
---@param base number
---@param fields? table
---@return number total
---@return tafl.Part[] parts
function Query:ask(base, fields) end

---The first reason that a handler gives to `ctx:forbid`, or nil.
---@param fields? table
---@return string?
function Query:refusal(fields) end

---Whether it has any handler, so that a hot loop can skip building `fields`.
---@return boolean
function Query:is_heard() end

---One contribution to a query. It has one of `add`, `mul` and `forbid`.
---@class tafl.Part
---@field add? number From `ctx:add`.
---@field mul? number From `ctx:mul`.
---@field forbid? string From `ctx:forbid`.
---@field label? string What the handler called it.

---What `tafl.slot` returns.
---@class tafl.Slot
local Slot = {}

---The items of its handlers, to put among a view's own. The table `fields` becomes their context.
---@param fields? table
---@return table
function Slot:fill(fields) end

---What `tafl.step` returns, to give to `world:later`.
---@class tafl.Step

---`ctx.dice`, which `math.random` rolls too. Only setup, `run`, steps, event handlers and bots may roll.
---@class tafl.Dice
local Dice = {}

---A whole number from 1 to `sides`.
---@param sides integer
---@return integer
function Dice:roll(sides) end

---A whole number from `low` to `high`, both included.
---@param low integer
---@param high integer
---@return integer
function Dice:between(low, high) end

---True `percent` times in a hundred.
---@param percent number
---@return boolean
function Dice:chance(percent) end

---One item, or nil if there is none or all weigh 0. `weight` is a column's name or a function of the item.
---@param list any[]
---@param weight? string|fun(item: any): number
---@return any
function Dice:pick(list, weight) end

---A new list of the same items in a random order.
---@param list any[]
---@return any[]
function Dice:shuffled(list) end

---`ctx.show`, called with a dot. Nothing reads a cue back, and a mistake in one is reported without failing the move.
---@class tafl.Show
local Show = {}

---A line for the log, with each `{}` filled in.
---@param pattern tafl.Words
---@param ... tafl.Words
function Show.text(pattern, ...) end

---Large words across the board, with each `{}` filled in.
---@param pattern tafl.Words
---@param ... tafl.Words
function Show.banner(pattern, ...) end

---Flashes cells with the colour, icon and sound of `look`: any row, or the id of one in `core.flashes`.
---@param cells tafl.Cells
---@param look tafl.Row|string
function Show.flash(cells, look) end

---Shows an entity walking along `path`. It does not move it.
---@param entity tafl.Entity
---@param path tafl.Cell[]
function Show.walk(entity, path) end

---Words that rise from a cell, in a colour such as "#ff8800".
---@param cell tafl.Cell
---@param words tafl.Words
---@param color? string
function Show.float(cell, words, color) end

---Shows dice with these faces. It does not roll them.
---@param ... integer
function Show.dice(...) end

---Holds the board and the panel as they are at this point of the move, for at most 5 seconds.
---@param seconds number
function Show.pause(seconds) end

---Plays a row of `core.sounds`, given as itself or by its id.
---@param sound tafl.Row|string
function Show.sound(sound) end

---The same cues for these seats only: `ctx.show.to(seat).text("…")`. What it returns has no `to`.
---@param seats tafl.Seats
---@return tafl.Show
function Show.to(seats) end

---`ctx.aim` in a view: the move that the player is putting together.
---@class tafl.Aim
---@field action tafl.Row The chosen action.
---@field targets any[] The picks so far. A set or a number that is still being chosen is the last.
---@field hovered any The legal next pick that is being pointed at, or nil.

---An item: a paragraph. In every item, a colour is written as "#ff8800", and an optional key may be false.
---@class tafl.Text
---@field text tafl.Words What it says.
---@field style? "heading"|"faint"|false By default, normal text.
---@field color? string|false The text's.

---An item: a label and its value.
---@class tafl.Stat
---@field stat tafl.Words The label.
---@field value tafl.Words Shown beside it.
---@field color? string|false The value's.

---An item: a labelled bar.
---@class tafl.Bar
---@field bar tafl.Words The label.
---@field value number How much is filled.
---@field max number The value that fills it.
---@field color? string|false The filling's.

---An item: a word or two in a small frame.
---@class tafl.Chip
---@field chip tafl.Words What it says.
---@field icon? tafl.Icon|false Drawn before the words.
---@field color? string|false The chip's.

---An item: a titled frame around other items.
---@class tafl.Card
---@field card tafl.Words The title.
---@field subtitle? tafl.Words|false Shown with the title.
---@field icon? tafl.Icon|false Drawn before the title.
---@field color? string|false Its accent.
---@field active? boolean Highlights it.
---@field dim? boolean It looks unavailable.
---@field style? "upright"|false A playing card's shape and a fixed size. It then holds no items.
---@field action? tafl.Row|false A click on it begins or makes this move, or says why it cannot.
---@field targets? tafl.Pick[]|false The picks that the click makes.
---@field [integer] tafl.Items What it holds.

---An item: others side by side, wrapping when there is no room.
---@class tafl.Line
---@field line tafl.Items What it holds.

---An item: a button that begins or makes a move.
---@class tafl.Button
---@field button tafl.Words The label.
---@field icon? tafl.Icon|false Drawn before the label.
---@field dim? boolean It looks unavailable. A click still says why.
---@field action tafl.Row The action that it plays.
---@field targets? tafl.Pick[]|false The picks that it makes; the player makes the rest.

---An overlay item: something drawn on cells, over the darkness.
---@class tafl.Mark
---@field cells tafl.Cells Where.
---@field shape? "fill"|"outline"|"ring"|"dot"|"path"|false By default "fill", or none with an icon or a text. A path joins the cells in order.
---@field color? string|false The mark's.
---@field icon? tafl.Icon|false Drawn on each cell.
---@field text? tafl.Words|false Written on each cell.
---@field blink? boolean It blinks, and while it is out of view an arrow points to it.

---An overlay item: how one entity is drawn, on a board or in a pile.
---@class tafl.Pose
---@field entity tafl.Entity Which.
---@field color? string|false In place of its own; for a figure, the colour of its base.
---@field icon? tafl.Icon|false In place of its own picture.
---@field badge? tafl.Icon|false Drawn small, at its corner.
---@field text? tafl.Words|false Written on it.
---@field bar? number|false A small bar, filled from 0 to 1.
---@field path? tafl.Cell[]|false It is shown walking these cells and standing on the last, though it has not moved.
---@field dim? boolean Draws it faint.
---@field flip? boolean Mirrors its picture.

---What a table's `curve` script returns for a row.
---@class tafl.Curve
---@field values number[] From 2 to 1,000.
---@field first? integer Where on the axis the first lies; by default at 1. The others follow in steps of 1.
---@field axis? string What the curve runs along, such as "Level".
---@field unlimited? number[] What the values would be without a limit.
