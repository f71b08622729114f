---@meta
-- The world, its boards and its entities. docs/api.md is written from these comments, in their order.
--
-- `world:actor`, `board:cell`, `board:offset`, `entity.cell` and `entity.owner` can be nil but are not marked so:
-- nearly every caller knows that they are not, and would need a check that never fails.

---`ctx.world`. Only setup, `run`, steps and event handlers may change it. Views and bots see what their seat sees.
---@class tafl.World
---@field seat integer Whose turn it is.
---@field mover? integer Who moves next: the asked seat during a decision, and nobody after the end.
---@field seat_count integer How many seats there are.
---@field turn integer How many turns have begun, of all seats together. 0 during setup.
---@field round integer How many rounds have begun. 0 during setup.
---@field over boolean Whether the match has ended.
---@field winners? integer[] The seats that have won, perhaps none. Nil until the end.
---@field reason? string Why it ended, perhaps empty. Nil until the end.
local World = {}

---Who sits in a seat.
---@param seat integer
---@return tafl.Player
function World:player(seat) end

---The entity that a seat plays, or nil if it has none.
---@param seat integer
---@return tafl.Entity
function World:actor(seat) end

---Gives a seat its actor, or with nil none. The seat may play the actions that the actor's columns refer to.
---@param seat integer
---@param entity? tafl.Entity
function World:set_actor(seat, entity) end

---Makes a board, which becomes the main one if there is none.
---@param spec tafl.BoardSpec
---@return tafl.Board
function World:add_board(spec) end

---Removes a board and the entities on it.
---@param board tafl.Board
function World:remove_board(board) end

---Makes a board the main one, which is `ctx.board`.
---@param board tafl.Board
function World:set_main_board(board) end

---The board that a cell is on.
---@param cell tafl.Cell
---@return tafl.Board
function World:board_of(cell) end

---Makes an entity, off the board if `cell` is nil. `fields` may hold `owner`, `hidden = true` and its own values.
---@param row tafl.Row
---@param cell? tafl.Cell
---@param fields? table
---@return tafl.Entity
function World:spawn(row, cell, fields) end

---Makes an empty pile, of a row of `core.piles` or its id. The screen shows piles in the order in which they are made.
---@param row tafl.Row|string
---@param owner? integer
---@return tafl.Pile
function World:add_pile(row, owner) end

---The oldest pile of a row and an owner. It is an error if there is none.
---@param row tafl.Row|string
---@param owner? integer
---@return tafl.Pile
function World:pile(row, owner) end

---The pile that a card lies in. Nil if there is none, and in a view or a bot that does not see the card.
---@param card tafl.Entity
---@return tafl.Pile?
function World:pile_of(card) end

---The entities that pass a filter, or all of them, oldest first.
---@param filter? tafl.Filter
---@return tafl.Entity[]
function World:entities(filter) end

---The oldest entity that covers a cell. `kind` narrows it to a tag, a row, or the rows of a table.
---@param cell tafl.Cell
---@param kind? string|tafl.Row|tafl.Table
---@return tafl.Entity?
function World:at(cell, kind) end

---Lets only `readers` read `variables[key]` in views and bots: `{}` is nobody, and nil is everyone again.
---@param variables table
---@param key any
---@param readers? tafl.Seats
function World:set_readers(variables, key, readers) end

---Passes the turn once nothing is pending. Without `seat` it goes to the next, and after the last a round begins.
---With `seat`, a round begins only if `new_round` is true.
---@param seat? integer
---@param new_round? boolean
function World:pass_turn(seat, new_round) end

---Leaves a step pending, with `data` as its `ctx.data`. What a script leaves pending happens after it returns, in the
---order given, and before whatever was pending already.
---@param step tafl.Step
---@param data? any
function World:later(step, data) end

---Leaves a decision pending: the match waits there until the asked seat has played one of the actions.
---@param question tafl.Question
function World:ask(question) end

---Leaves a decision pending for several seats, who answer in secret. After the last answer, each one's `run` is called
---in seat order, and then the step.
---@param poll tafl.Poll
function World:ask_all(poll) end

---Makes a change or a move, returns what `look` returns, and takes it all back. A move is `{ action, picks... }`; if it is
---refused, the result is nil and why. The dice are others than the match's, and a view or a bot gets a guess in
---place of whatever it cannot see.
---@param change any[]|fun(): ...
---@param look? fun(...): ... It gets what `change` returns. Without it, that is the result.
---@return any ...
function World:what_if(change, look) end

---Ends the match; the script runs on, but nothing that is pending happens. Only the first call counts.
---@param outcome? tafl.Outcome
function World:finish(outcome) end

---The actions on offer to whoever moves next, refused ones included.
---@return tafl.Row[]
function World:actions() end

---What follows these picks: a list of the legal next ones, true if the move is whole, or nil and why it is refused.
---A set or a number comes as a `tafl.Offer`.
---@param action tafl.Row|string
---@param ... tafl.Pick
---@return any next
---@return string? reason
function World:targets(action, ...) end

---Whether any whole move begins with these picks. Unlike `targets`, it sees through picks that lead nowhere.
---@param action tafl.Row|string
---@param ... tafl.Pick
---@return boolean
function World:can_play(action, ...) end

---What `world:player` returns: a read-only copy.
---@class tafl.Player
---@field name string As entered at setup.
---@field color string The seat's colour, such as "#ff8800".
---@field turns integer How many turns it has begun.
---@field options table<string, any> What it chose at setup for the `per_seat` options, by option id.

---What `world:entities` takes. An entity must pass every key that is given.
---@class tafl.Filter
---@field tag? string It has this tag.
---@field row? tafl.Row|tafl.Table It is of this row, or of any row of this table or one that extends it.
---@field within? tafl.Cells It covers one of these cells.
---@field board? tafl.Board It is on this board.
---@field owner? integer This seat owns it.
---@field status? tafl.Row It has this status.
---@field except? tafl.Entity It is not this one.

---What `world:ask` takes.
---@class tafl.Question
---@field seat integer Who decides.
---@field actions tafl.Row[] What it may play: at least one.
---@field actor? tafl.Entity Their `ctx.actor`. By default the seat's.
---@field prompt? string What to tell the player.
---@field data? any Their `ctx.data`.

---What `world:ask_all` takes.
---@class tafl.Poll
---@field actions tafl.Row[] What each may play: at least one.
---@field seats? tafl.Seats Who answers. By default everyone.
---@field step? tafl.Step It gets `ctx.answers`.
---@field prompt? string What to tell the players.
---@field data? any The `ctx.data` of the actions and the step.

---What `world:finish` takes. With neither `winners` nor `draw`, everyone has lost.
---@class tafl.Outcome
---@field winners? tafl.Seats Who has won.
---@field draw? boolean A draw has no winners.
---@field reason? string For the end screen.
---@field carry? any Plain data and rows for the next match of a campaign, which reads it as `ctx.options.carry`.

---What `world:add_board` takes.
---@class tafl.BoardSpec: tafl.BoardLooks
---@field terrain tafl.Row What every cell begins as.
---@field shape? tafl.Shape By default "square".
---@field width? integer In cells. Every shape but a graph needs it.
---@field height? integer In cells. Every shape but a graph needs it.
---@field nodes? { x: number, y: number, links?: integer[] }[] A graph's cells: where each one's centre is drawn, in widths of a cell with y going down, and the positions in this list that it leads to.
---@field dark? boolean Its cells begin unlit for every seat.

---How a board is shown.
---@class tafl.BoardLooks
---@field shown? boolean It is on the screen beside the main board. At most 40 are.
---@field owner? integer The seat whose name and colour stand above it.
---@field title? tafl.Words Stands above it, in place of that name.
---@field facing? integer[] For each seat, the degrees by which it sees the board turned, such as `{ 0, 180 }`.
---@field x_labels? tafl.Words[] On squares: what is written at the edge for each x, from 0.
---@field y_labels? tafl.Words[] The same for each y.

---Cells with terrain. x and y count from 0 at the top left until it grows, and a graph is one row. A cell of another board is an error.
---@class tafl.Board
---@field width integer In cells.
---@field height integer In cells.
local Board = {}

---The cell at x and y, or nil off the board.
---@param x integer
---@param y integer
---@return tafl.Cell
function Board:cell(x, y) end

---A cell's x and y.
---@param cell tafl.Cell
---@return integer x
---@return integer y
function Board:xy(cell) end

---Every cell, in reading order.
---@return tafl.Cell[]
function Board:cells() end

---The least and the greatest x and y.
---@return integer left
---@return integer top
---@return integer right
---@return integer bottom
function Board:bounds() end

---Adds rows and columns of `terrain` until `margin` of them lie on every side of these cells. Every cell keeps its number
---and its x and y, so those may be negative.
---@param cells tafl.Cells
---@param margin integer
---@param terrain tafl.Row
function Board:grow(cells, margin, terrain) end

---The cells that a piece would cover from this one, or nil if any lies past the edge. An entity keeps its own rotation
---and mirror unless they are given.
---@param piece tafl.Entity|tafl.Row
---@param cell tafl.Cell
---@param rotation? integer
---@param mirrored? boolean
---@return tafl.Cell[]?
function Board:footprint(piece, cell, rotation, mirrored) end

---How a cell's terrain lies.
---@param cell tafl.Cell
---@return integer degrees
---@return boolean mirrored
function Board:rotation(cell) end

---Mirrors the terrain of cells from left to right, if asked, and turns it clockwise.
---@param cells tafl.Cells
---@param degrees integer
---@param mirrored? boolean
function Board:set_rotation(cells, degrees, mirrored) end

---What a cell is made of.
---@param cell tafl.Cell
---@return tafl.Row
function Board:terrain(cell) end

---Whether a cell's terrain is not `solid`; entities do not count. False for nil.
---@param cell tafl.Cell?
---@return boolean
function Board:is_open(cell) end

---Changes the terrain of cells. Unlike `effects.set_terrain`, it emits no event.
---@param cells tafl.Cells
---@param terrain tafl.Row
function Board:set_terrain(cells, terrain) end

---The cells with this terrain, in reading order; with sides, only those in that `rect`.
---@param terrain tafl.Row
---@param left? integer
---@param top? integer
---@param right? integer
---@param bottom? integer
---@return tafl.Cell[]
function Board:find(terrain, left, top, right, bottom) end

---How many cells have this terrain.
---@param terrain tafl.Row
---@return integer
function Board:count(terrain) end

---The cells one step away: up to four on squares, up to six on hexagons, and a node's links on a graph.
---@param cell tafl.Cell
---@param only_open? boolean
---@return tafl.Cell[]
function Board:neighbours(cell, only_open) end

---The cell `dx` and `dy` away, or nil off the board. On hexagons, `dy` runs down and to the right.
---@param cell tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Cell
function Board:offset(cell, dx, dy) end

---The cells at each repeat of an `offset`, up to the edge and through walls, without `cell` itself.
---@param cell tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Cell[]
function Board:ray(cell, dx, dy) end

---The last cell along a `ray` before the terrain differs from that of `cell`. It may be `cell` itself.
---@param cell tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Cell
function Board:slide(cell, dx, dy) end

---The cells whose x and y each differ from this one's by at most `radius`, itself included.
---@param cell tafl.Cell
---@param radius integer
---@return tafl.Cell[]
function Board:square(cell, radius) end

---The cells of a rectangle that lie on the board, its sides included. A side that is nil lies at the board's edge.
---@param left? integer
---@param top? integer
---@param right? integer
---@param bottom? integer
---@return tafl.Cell[]
function Board:rect(left, top, right, bottom) end

---The cells whose `span` from this one is from `min` to `max`.
---@param cell tafl.Cell
---@param min integer
---@param max integer
---@return tafl.Cell[]
function Board:around(cell, min, max) end

---The steps between two cells if nothing were in the way. On a graph it ignores the links: use `distance`.
---@param from tafl.Cell
---@param to tafl.Cell
---@return integer
function Board:span(from, to) end

---The longest straight run of one terrain through a cell, diagonals included, from end to end.
---@param cell tafl.Cell
---@return tafl.Cell[]
function Board:longest_line(cell) end

---The cells of terrain `between` that lie in an unbroken straight line from `cell` to one of terrain `last`, in any
---direction, diagonals included. In Othello, they are the discs that turn.
---@param cell tafl.Cell
---@param between tafl.Row
---@param last tafl.Row
---@return tafl.Cell[]
function Board:flanked(cell, between, last) end

---The cells of `terrain` for which `flanked` is not empty.
---@param terrain tafl.Row
---@param between tafl.Row
---@param last tafl.Row
---@return tafl.Cell[]
function Board:flanking(terrain, between, last) end

---A flood fill: a cell and all that are joined to it by neighbours of its terrain, nearest first.
---@param cell tafl.Cell
---@return tafl.Cell[]
function Board:region(cell) end

---Whether a cell's region touches each of some places, such as two edges of the board.
---@param cell tafl.Cell
---@param ... tafl.Cell|tafl.Cell[]
---@return boolean
function Board:joins(cell, ...) end

---The steps over open terrain to the nearest of `to`, or nil if there is no way. Asking again for the same `to` is fast.
---@param from tafl.Cell
---@param to tafl.Cells|tafl.Row Cells, or a terrain for all that have it.
---@return integer?
function Board:distance(from, to) end

---Like `distance`, if every cell that strict sight keeps from a view or a bot were open. A bot explores by it.
---@param from tafl.Cell
---@param to tafl.Cells|tafl.Row
---@return integer?
function Board:best_case_distance(from, to) end

---A cheapest path to the nearest of `to`, without `from`, and its cost; nil if there is no way. By default an open cell costs 1.
---@param from tafl.Cell
---@param to tafl.Cells|tafl.Row Cells, or a terrain for all that have it.
---@param cost? tafl.Cost
---@return tafl.Cell[]? path
---@return integer? total
function Board:path(from, to, cost) end

---The cells that cost at most `limit` to walk to, `from` first and then the nearest, and each one's cost.
---@param from tafl.Cell
---@param limit? integer
---@param cost? tafl.Cost
---@return tafl.Cell[] cells
---@return table<tafl.Cell, integer> totals
function Board:reach(from, limit, cost) end

---On a dark board, lights cells for some seats, or for all. They stay lit.
---@param cells tafl.Cells
---@param seats? tafl.Seats
function Board:light(cells, seats) end

---On a dark board, makes cells unlit again for some seats, or for all.
---@param cells tafl.Cells
---@param seats? tafl.Seats
function Board:darken(cells, seats) end

---Whether a cell is lit for a seat. Always true on a board that is not dark.
---@param cell tafl.Cell
---@param seat integer
---@return boolean
function Board:is_lit(cell, seat) end

---A piece, a trap or a card. Once it is removed, anything but `id` and `exists` is an error.
---@class tafl.Entity
---@field id integer Unique in the match.
---@field exists boolean False once it is removed.
---@field row tafl.Row Its row. Assigning another turns it into that.
---@field cell tafl.Cell Where it is: the top left if it is large, or the pivot of its `footprint`. Nil off the board or in a pile, and in a view or a bot that does not see it.
---@field cells tafl.Cell[] All that it covers. Empty when `cell` is nil.
---@field owner integer The seat that owns it, or nil. It can be assigned.
---@field title string What players call it: its own `name`, else its player's if it is an actor, else its row's.
---@field rotation integer Degrees clockwise: a multiple of 90, or on hexagons of 60. It can be assigned. A column or state of this name hides it.
---@field mirrored boolean From left to right, before it is turned. Otherwise like `rotation`.
---@field hp integer Current health, which is its `health` until it is assigned. Nil if its table has no such column.
---@field [string] any Its table's columns and state: its own value or else its row's, with boosts and statuses. Assigning nil drops its own value.
local Entity = {}

---Puts it on a cell and emits `enter`, or with nil takes it off the board. Unlike `effects.move`, nothing can cancel it.
---@param cell tafl.Cell?
---@param how? string
function Entity:place(cell, how) end

---Takes it out of the match for good.
function Entity:remove() end

---Drops its own values, boosts and statuses. It keeps its cell, owner, tags and variables.
function Entity:reset() end

---Adds to one of its numbers for good. Unlike an assignment, this lets later edits of its row reach it.
---@param stat string
---@param amount number
function Entity:boost(stat, amount) end

---Whether its row or `add_tag` has given it a tag.
---@param tag string
---@return boolean
function Entity:has_tag(tag) end

---Gives it a tag of its own.
---@param tag string
function Entity:add_tag(tag) end

---Takes away a tag of its own. Its row's tags stay.
---@param tag string
function Entity:remove_tag(tag) end

---Whether it has a status, and the turns that are left if the status is timed.
---@param status tafl.Row
---@return boolean has
---@return integer? turns
function Entity:has_status(status) end

---Gives it a status for `turns`, by default the row's `duration`. The turns of `seats` count: by default its owner's,
---or everyone's if it has none.
---@param status tafl.Row
---@param turns? integer
---@param seats? tafl.Seats
function Entity:add_status(status, turns, seats) end

---Takes away a status, if it has it.
---@param status tafl.Row
function Entity:remove_status(status) end

---Its statuses, oldest first.
---@return tafl.Row[]
function Entity:statuses() end

---Stops hiding it, and if it is a pile its cards, from some seats or from all.
---@param seats? tafl.Seats
function Entity:reveal(seats) end

---Hides it from the screens, views and bots of some seats, or of all.
---@param seats? tafl.Seats
function Entity:hide(seats) end

---Whether a seat sees it: it is not hidden from that seat, and it is on a lit cell, off the board, or `glows`.
---@param seat integer
---@return boolean
function Entity:is_seen_by(seat) end

---An entity that holds others in an order. `#pile` is its size, which every seat knows. Its row says who sees its cards.
---A card leaves it through `put` on another pile, `card:place` or `card:remove`. It holds at most 10,000.
---@class tafl.Pile: tafl.Entity
---@operator len: integer
local Pile = {}

---From the bottom up. A view or a bot gets only those that it sees.
---@return tafl.Entity[]
function Pile:cards() end

---The top card. Nil if there is none, and in a view or a bot that does not see it.
---@return tafl.Entity
function Pile:top() end

---Makes new cards on top: `copies` of each row of a table or a list.
---@param rows tafl.Table|tafl.Row[]
function Pile:fill(rows) end

---Makes `count` new cards of one row on top, by default one.
---@param row tafl.Row
---@param count? integer
---@return tafl.Entity[]
function Pile:add(row, count) end

---Shuffles it with the match's dice. A seat that `card:reveal` has shown a card loses sight of it.
function Pile:shuffle() end

---Takes the top `count` cards of another pile, by default one, or as many as it has. Returns them.
---@param from tafl.Pile
---@param count? integer
---@return tafl.Entity[]
function Pile:draw(from, count) end

---Gives each of some piles `count` of its top cards, by default one, going round.
---@param piles tafl.Pile|tafl.Pile[]
---@param count? integer
function Pile:deal(piles, count) end

---Moves cards here from wherever they are: on top, or to a `position` that counts from 1 at the bottom.
---@param cards tafl.Entity|tafl.Entity[]
---@param position? integer
function Pile:put(cards, position) end

---Rolls each of its entities of `core.dice`, and returns the sum of their `face`. A single die has it too.
---@return integer
function Pile:roll() end

---What a `tafl.MazeGenerator` takes.
---@class tafl.MazeSpec
---@field floor tafl.Row The terrain of the corridors.
---@field start? tafl.Cell Where digging begins. By default the cell at 1, 1.
---@field loop_chance? number For `depth_first`: the percentage of steps that also try to open a loop. By default 0.
