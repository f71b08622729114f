---@meta
-- Editor types for lua-language-server. docs/lua.md explains the API.

---@alias tafl.Cell integer
---@alias tafl.Cells tafl.Cell|tafl.Cell[]
---@alias tafl.Seats integer|integer[]
---@alias tafl.Target tafl.Cell|tafl.Entity|tafl.Row|string
---@alias tafl.Shape "square"|"hex"|"rhombus"|"graph"
---@alias tafl.Words string|number|tafl.Row|tafl.Entity

---A row of a table. Its columns are its fields, and it is read-only.
---@class tafl.Row
---@field id string
---@field title string Its name, or else its id.
---@field [string] any

---Rows by id and by position. `ipairs` and `pairs` go through them in the order of the files.
---@class tafl.Table
---@field [string|integer] tafl.Row

---Tables by name, under each mod's id. `tafl types` adds those of a mod and its dependencies.
---@class (partial) tafl.Data
---@field [string] table<string, any>

---@class tafl
---@field data tafl.Data `tafl.data.MOD.TABLE.ROW.COLUMN`, read-only.
---@field vars table This mod's variables in the match.
---@field settings tafl.Row This mod's settings, if its schema has a table `settings`.
---@field harness table<string, function> Only the library has it.
tafl = {}

---This mod's variables on one entity.
---@param entity tafl.Entity
---@return table
function tafl.vars_of(entity) end

---@class tafl.ListenerOptions
---@field priority? integer Higher runs first; equal ones run in load order. By default 0.

---Runs `handler` when an event has happened.
---@param event string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.ListenerOptions
function tafl.on(event, handler, options) end

---Runs `handler` before an event happens. It may change the context's fields, or set `ctx.cancelled`.
---@param event string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.ListenerOptions
function tafl.before(event, handler, options) end

---Contributes to a query with `ctx:add`, `ctx:mul` or `ctx:forbid`.
---@param query string
---@param handler fun(ctx: tafl.Context)
---@param options? tafl.ListenerOptions
function tafl.modify(query, handler, options) end

---Adds to a slot of the screen.
---@param slot string
---@param handler fun(ctx: tafl.Context): table|false|nil
---@param options? tafl.ListenerOptions
function tafl.view(slot, handler, options) end

---Declares the event `MOD.name`.
---@param name string
---@param optional_fields? string[] The context's fields that may be nil.
---@return tafl.Event
function tafl.event(name, optional_fields) end

---Declares the query `MOD.name`.
---@param name string
---@param optional_fields? string[]
---@return tafl.Query
function tafl.query(name, optional_fields) end

---Declares the slot `MOD.name`.
---@param name string
---@param optional_fields? string[]
---@return tafl.Slot
function tafl.slot(name, optional_fields) end

---Names a function so that `world:later` can leave it pending.
---@param name string
---@param step fun(ctx: tafl.Context)
---@return tafl.Step
function tafl.step(name, step) end

---Whether a row, or an entity's row, is in a table or in one that extends it.
---@param thing any
---@param table tafl.Table
---@return boolean
function tafl.is(thing, table) end

---@param path string `mod.table.row`
---@return tafl.Row?
function tafl.find(path) end

---The rows of a table and of all that extend it.
---@param table tafl.Table
---@return tafl.Row[]
function tafl.rows(table) end

---A row's description with its numbers filled in.
---@param row tafl.Row
---@return string
function tafl.describe(row) end

---A sentence with each `{}` filled in. Unlike one joined with `..`, the window can translate it.
---@param pattern string
---@param ... tafl.Words
---@return string
function tafl.text(pattern, ...) end

---In data.lua: changes a row, with the operators of a patch.
---@param row tafl.Row
---@param columns table
function tafl.patch(row, columns) end

---In data.lua: adds a row.
---@param table tafl.Table
---@param id string
---@param columns table
function tafl.define(table, id, columns) end

---What a game's rules script returns.
---@class tafl.Rules
---@field setup fun(ctx: tafl.Context)
---@field evaluate? fun(ctx: tafl.Context): number For searches: the chance, from 0 to 1, that `ctx.seat` wins.
---@field redeal? fun(ctx: tafl.Context) For searches: deals anew what `ctx.seat` cannot see, which has been taken out.

---@class tafl.Step

---@class tafl.Event
---@field allows fun(self: tafl.Event, fields?: table): boolean Runs the `before` handlers; false if one cancelled.
---@field emit fun(self: tafl.Event, fields?: table) Runs the `on` handlers.

---@class tafl.Part
---@field add? number
---@field mul? number
---@field forbid? string
---@field label? string

---@class tafl.Query
---@field ask fun(self: tafl.Query, base: number, fields?: table): number, tafl.Part[]
---@field refusal fun(self: tafl.Query, fields?: table): string?
---@field is_heard fun(self: tafl.Query): boolean

---@class tafl.Slot
---@field fill fun(self: tafl.Slot, fields?: table): table

---What every script is given. An event's or a query's own fields are in it too.
---@class tafl.Context
---@field world tafl.World
---@field board tafl.Board The main board.
---@field dice tafl.Dice
---@field show tafl.Show
---@field game tafl.Row The game's row.
---@field record fun(name: string, amount?: number, where?: { cell?: tafl.Cell, at?: integer }) Adds to a metric.
---@field options table<string, any> What setup chose for the match.
---@field seat integer
---@field actor tafl.Entity
---@field row tafl.Row The action, or whichever row the script runs for.
---@field target any The first pick.
---@field targets any[] All picks so far.
---@field data any What `world:ask` or `world:later` was given.
---@field entity tafl.Entity Whom an event or a query is about.
---@field from? tafl.Cell The cell that an entity has left.
---@field how? string What `entity:place` was told, such as "walk".
---@field path? tafl.Cell[] The way of a move that the library makes.
---@field source? tafl.Entity Who deals the damage.
---@field cause? tafl.Row The row behind one of the library's events.
---@field cancelled? boolean Set it in a `before` handler to stop the event.
---@field aim? { action: tafl.Row, targets: any[], hovered: any } In a view: the move being put together.
---@field hover? tafl.Cell In a view: the cell being pointed at.
---@field with fun(self: tafl.Context, fields: table): tafl.Context A copy with some fields changed.
---@field add fun(self: tafl.Context, amount: number, label?: string)
---@field mul fun(self: tafl.Context, factor: number, label?: string)
---@field forbid fun(self: tafl.Context, reason: string)
---@field [string] any

---@alias tafl.Stage fun(ctx: tafl.Context): tafl.Target[]?, string?

---What an action's `effect` returns, if not simply its `run`.
---@class tafl.Action
---@field run fun(ctx: tafl.Context)
---@field targets? tafl.Stage|tafl.Stage[]
---@field refuse? fun(ctx: tafl.Context): string|false|nil
---@field preview? fun(ctx: tafl.Context): tafl.Cells?
---@field hint? fun(ctx: tafl.Context): ...

---@class tafl.MazeSpec
---@field floor tafl.Row
---@field start? tafl.Cell By default (1,1).
---@field loop_chance? number In percent.

---Digs a maze into a solid board whose sides are odd.
---@alias tafl.MazeGenerator fun(ctx: tafl.Context, board: tafl.Board, spec: tafl.MazeSpec)

---@class tafl.Dice
---@field roll fun(self: tafl.Dice, sides: integer): integer
---@field between fun(self: tafl.Dice, low: integer, high: integer): integer
---@field chance fun(self: tafl.Dice, percent: number): boolean
---@field pick fun(self: tafl.Dice, list: any[], weight?: string|fun(item: any): number): any
---@field shuffled fun(self: tafl.Dice, list: any[]): any[]

---@class tafl.Show
---@field text fun(pattern: tafl.Words, ...: tafl.Words)
---@field banner fun(pattern: tafl.Words, ...: tafl.Words)
---@field flash fun(cells: tafl.Cells, look: string|tafl.Row)
---@field walk fun(entity: tafl.Entity, path: tafl.Cell[])
---@field float fun(cell: tafl.Cell, words: tafl.Words, color?: string)
---@field dice fun(...: integer)
---@field pause fun(seconds: number)
---@field sound fun(sound: string|tafl.Row)
---@field to fun(seats: tafl.Seats): tafl.Show
