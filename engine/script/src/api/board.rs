//! Boards: making them, their terrain, their geometry and their light.

use mlua::{Lua, MultiValue, Table, Value};
use smallvec::SmallVec;
use tafl_world::{Board, BoardId, Cell, Display, Node, RowId, Shape};

use super::{Area, copy_into, lines, no_member, paths, stances};
use crate::host::{Host, Object};
use crate::sandbox::stack::{Direct, Given, new_list};
use crate::sandbox::{Fault, Result, frozen, meter};
use crate::state::caches::{Boards, Family};
use crate::values::arguments::{optional, whole};

/// Cells of one board. Most answers fit without an allocation.
pub(super) type Indices = SmallVec<[u32; 128]>;

pub(super) const PROPERTIES: [&str; 2] = ["width", "height"];

impl Boards {
    pub fn forget_distances(&self) {
        self.distances.borrow_mut().clear();
    }
}

/// The methods that every board has, and the metatable that gives its properties.
pub(super) fn register(lua: &Lua, host: &Host) -> Result<(Table, Table)> {
    let this =
        |host: &Host, value: &Direct| if let Some(Object::Board(id)) = host.object(value) { Some(id) } else { None };
    let board = Area::new(lua, host, "board:")?;
    board.method("cell", this, cell)?;
    board.method("xy", this, |_, host, id, cell: Direct| look(host, id, cell, |board, index| board.shape.xy(index)))?;
    board.method("cells", this, |lua, host, id, ()| {
        rect(lua, host, id, (Direct::NIL, Direct::NIL, Direct::NIL, Direct::NIL))
    })?;
    board.method("bounds", this, |_, host, id, ()| {
        let ((left, top), (right, bottom)) = host.read()?.board(id)?.shape.bounds();
        Ok(MultiValue::from_iter([left, top, right, bottom].map(Value::Integer)))
    })?;
    board.method("grow", this, grow)?;
    board.method("rotation", this, stances::rotation)?;
    board.method("set_rotation", this, stances::set_rotation)?;
    board.method("footprint", this, stances::footprint)?;
    board.method("terrain", this, |lua, host, id, cell: Direct| match terrain(host, id, cell)? {
        dark if dark.is_unknown() => Ok(Direct::NIL),
        row => host.direct_row(lua, row),
    })?;
    board.method("is_open", this, is_open)?;
    board.method("set_terrain", this, set_terrain)?;
    board.method("find", this, find)?;
    board.method("count", this, count)?;
    board.method("slide", this, lines::slide)?;
    board.method("neighbours", this, neighbours)?;
    board.method("offset", this, offset)?;
    board.method("ray", this, ray)?;
    board.method("square", this, square)?;
    board.method("rect", this, rect)?;
    board.method("around", this, around)?;
    board.method("span", this, span)?;
    board.method("longest_line", this, lines::longest_line)?;
    board.method("flanked", this, lines::flanked)?;
    board.method("flanking", this, lines::flanking)?;
    board.method("region", this, lines::region)?;
    board.method("joins", this, lines::joins)?;
    board.method("distance", this, paths::distance)?;
    board.method("best_case_distance", this, paths::best_case)?;
    board.method("path", this, paths::path)?;
    board.method("reach", this, paths::reach)?;
    board
        .method("light", this, |_, host, id, (cells, seats): (Direct, Direct)| set_lit(host, id, cells, seats, true))?;
    board.method("darken", this, |_, host, id, (cells, seats): (Direct, Direct)| {
        set_lit(host, id, cells, seats, false)
    })?;
    board.method("is_lit", this, |_, host, id, (cell, seat): (Direct, Direct)| {
        let seat = host.seat(&seat)?;
        let is_own = host.strict_viewer().is_none_or(|viewer| viewer == seat);
        look(host, id, cell, |board, index| board.is_lit(index, seat) && (is_own || !board.is_dark()))
    })?;
    Ok((board.table, lua.create_table_from([("__index", super::function(lua, host, "", property)?)])?))
}

impl Host {
    pub fn board_id(&self, value: &impl Given) -> Result<BoardId> {
        match self.object(value) {
            Some(Object::Board(id)) => Ok(id),
            _ => Err(self.expected("a board", value)),
        }
    }

    pub fn board_value(&self, lua: &Lua, id: BoardId) -> Result<Table> {
        if let Some((face, _)) = self.boards.faces.borrow().get(&id) {
            return Ok(face.clone());
        }
        let (engine, inner) = (self.engine(), lua.create_table()?);
        copy_into(&engine.board_methods, &inner)?;
        inner.set_metatable(Some(engine.board_properties.clone()))?;
        let face = engine.frozen.freeze(lua, "a board", &inner)?;
        self.register(&inner, Object::Board(id));
        self.register(&face, Object::Board(id));
        self.boards.faces.borrow_mut().insert(id, (face.clone(), inner));
        Ok(face)
    }

    /// A match may make and remove boards for ever. Call it only between entries into Lua.
    #[inline]
    pub fn forget_removed_boards(&self) {
        const MOST_KEPT: usize = 2_000;
        let mut faces = self.boards.faces.borrow_mut();
        if faces.len() > MOST_KEPT {
            let (world, mut objects) = (self.world.borrow(), self.objects.borrow_mut());
            let is_needed = |id: BoardId| world.board(id).is_ok() || self.boards.shown.get() == Some(id);
            faces.retain(|id, _| is_needed(*id));
            objects.retain(|_, known| !matches!(known.object, Object::Board(id) if !is_needed(id)));
        }
    }

    /// Whether terrain can be walked on.
    #[inline]
    pub fn is_open(&self, terrain: RowId) -> bool {
        let known = self.rows.facts.borrow().get(&terrain).map(|facts| !facts.is_solid);
        known.unwrap_or_else(|| !terrain.is_unknown() && self.facts(terrain).is_ok_and(|facts| !facts.is_solid))
    }

    /// Keeps `ctx.board` the world's main board.
    #[inline]
    pub fn show_main_board(&self, lua: &Lua) -> Result<()> {
        let main = self.world.borrow().main_board();
        if self.boards.shown.get() != main {
            self.engine().context.raw_set("board", main.map(|id| self.board_value(lua, id)).transpose()?)?;
            self.boards.shown.set(main);
        }
        Ok(())
    }
}

fn property(_: &Lua, host: &Host, (inner, name): (Direct, Direct)) -> Result<Direct> {
    let (width, height) = host.read()?.board(host.board_id(&inner)?)?.shape.size();
    match name.bytes().ok_or_else(|| host.expected("a name", &name))? {
        b"width" => Ok(width.into()),
        b"height" => Ok(height.into()),
        other => Err(no_member("a board", other, frozen::names(&host.engine().board_methods), &PROPERTIES)),
    }
}

pub(super) fn add(lua: &Lua, host: &Host, (): (), spec: Direct) -> Result<Table> {
    let keys = [
        "shape", "width", "height", "nodes", "terrain", "dark", "shown", "owner", "title", "facing", "x_labels",
        "y_labels",
    ];
    let [shape, width, height, nodes, terrain, dark, looks @ ..] = host.named_directly(lua, spec, keys)?;
    let side = |name: &str, value: &Direct| -> Result<u32> {
        let cells = host.int(value).map_err(|fault| fault.within(&format!("`{name}`")))?;
        let side = u32::try_from(cells).ok().filter(|side| (1..=tafl_world::MAX_CELLS as u32).contains(side));
        side.ok_or_else(|| format!("`{name}` must be from 1 to {}, not {cells}", tafl_world::MAX_CELLS).into())
    };
    let shape = match optional(&shape, |shape| host.name(shape))?.as_deref() {
        None | Some("square") => Shape::Square { width: side("width", &width)?, height: side("height", &height)? },
        Some("hex") => Shape::Hex { width: side("width", &width)?, height: side("height", &height)? },
        Some("rhombus") => Shape::Rhombus { width: side("width", &width)?, height: side("height", &height)? },
        Some("graph") => graph(host, &nodes.value(&host.lua))?,
        Some(_) => return Err(host.expected("the shape \"square\", \"hex\", \"rhombus\" or \"graph\"", &shape)),
    };
    let mut board = Board::new(shape, host.row_of(Family::Terrain, &terrain)?, host.flag(&dark)?)?;
    if looks.iter().any(|value| !value.is_nil()) {
        board.display = Some(display(host, &board.shape, looks)?.into());
    }
    meter::charge(500 + board.terrain().len())?;
    let id = host.write()?.add_board(board)?;
    host.show_main_board(lua)?;
    host.board_value(lua, id)
}

fn display(
    host: &Host,
    shape: &Shape,
    [shown, owner, title, facing, x_labels, y_labels]: [Direct; 6],
) -> Result<Display> {
    let step = if shape.has_hexagons() { 180 } else { 90 };
    let turn = |value: &Direct| {
        let degrees = host.degrees(value).ok().filter(|degrees| degrees % step == 0);
        degrees.ok_or_else(|| host.expected(&format!("`facing` to hold multiples of {step}"), value))
    };
    let facing = optional(&facing, |list| host.list_of_leaves(list, "`facing` to be a list", turn))?;
    let words = |value: &Direct| host.kept(&host.brief_words(&value.value(&host.lua))?);
    let labels = |list| {
        optional(list, |list| host.list_of_leaves(list, "a list of labels", words))
            .map(|all| all.unwrap_or_default().into_vec())
    };
    Ok(Display {
        is_shown: host.flag(&shown)?,
        owner: optional(&owner, |seat| host.seat(seat))?,
        title: optional(&title, words)?.unwrap_or_default(),
        labels: [labels(&x_labels)?, labels(&y_labels)?],
        facing: facing.into_iter().flatten().take(tafl_world::MAX_SEATS).collect(),
    })
}

/// Adds cells until all exist that are at most `margin` columns and rows from these.
fn grow(_: &Lua, host: &Host, id: BoardId, (cells, margin, terrain): (Direct, Direct, Direct)) -> Result<()> {
    let (indices, terrain) = (indices_on(host, id, &cells)?, host.row_of(Family::Terrain, &terrain)?);
    let margin = host.int(&margin)?.clamp(0, tafl_world::MAX_CELLS as i64);
    let mut world = host.write()?;
    let (shape, before) = world.board(id).map(|board| (&board.shape, board.terrain().len()))?;
    let (from, to) = indices.iter().map(|index| shape.xy(*index)).fold(shape.bounds(), |(from, to), (x, y)| {
        ((from.0.min(x - margin), from.1.min(y - margin)), (to.0.max(x + margin), to.1.max(y + margin)))
    });
    world.grow(id, from, to, terrain)?;
    let after = world.board(id)?.terrain().len();
    meter::charge(if after > before { 4 * after + world.entities().size_hint().0 } else { 0 })
}

/// Each node is `{ x = …, y = …, links = { node numbers } }`.
fn graph(host: &Host, nodes: &Value) -> Result<Shape> {
    let mut count = 0;
    let specs = host.list(nodes, "`nodes` to be a list", |node| {
        count += 1;
        if count > tafl_world::MAX_CELLS {
            return Err(tafl_world::Error::BoardSize(count).into());
        }
        host.named(node, ["x", "y", "links"])
    })?;
    let link = |value: &Value| {
        let number = host.int(value).ok().filter(|number| (1..=specs.len() as i64).contains(number));
        number
            .map(|number| number as u32 - 1)
            .ok_or_else(|| host.expected(&format!("a link to a node from 1 to {}", specs.len()), value))
    };
    let nodes = specs.iter().map(|[x, y, links]| {
        let links = optional(links, |links| host.list(links, "a list of links", link))?.unwrap_or_default().to_vec();
        Ok(Node { position: [host.number(x)?, host.number(y)?].map(|at| at.clamp(-1e6, 1e6) as f32), links })
    });
    Ok(Shape::Graph(nodes.collect::<Result<_>>()?))
}

pub(super) fn remove(lua: &Lua, host: &Host, (): (), board: Value) -> Result<()> {
    let id = host.board_id(&board)?;
    meter::charge(host.read()?.entities().size_hint().0)?;
    host.write()?.remove_board(id)?;
    host.show_main_board(lua)
}

pub(super) fn set_main(lua: &Lua, host: &Host, (): (), board: Value) -> Result<()> {
    let id = host.board_id(&board)?;
    host.write()?.set_main_board(id)?;
    host.show_main_board(lua)
}

/// The index of a cell, which must be on this board.
#[inline(always)]
pub(super) fn index_on(host: &Host, id: BoardId, cell: &Direct) -> Result<u32> {
    look(host, id, *cell, |_, index| index)
}

#[cold]
fn not_on_board(host: &Host, cell: Direct) -> Fault {
    host.cell(&cell).map_or_else(|fault| fault, |cell| format!("the cell {} is on another board", cell.number()).into())
}

/// One cell, or a list of them.
#[inline]
pub(super) fn indices_on(host: &Host, id: BoardId, cells: &Direct) -> Result<SmallVec<[u32; 8]>> {
    if whole(cells).is_some() {
        return Ok(smallvec::smallvec![index_on(host, id, cells)?]);
    }
    host.list_of_leaves(cells, "a cell or a list of cells", |cell| index_on(host, id, cell))
}

#[inline(always)]
fn look<T>(host: &Host, id: BoardId, cell: Direct, read: impl FnOnce(&Board, u32) -> T) -> Result<T> {
    let (world, index) = (host.read()?, whole(&cell).map(|cell| cell.wrapping_sub(number(id, 0)) as u64));
    match (world.board(id), index) {
        (Ok(board), Some(index)) if index < board.terrain().len() as u64 => Ok(read(board, index as u32)),
        _ => Err(not_on_board(host, cell)),
    }
}

/// Like `look`, for reading the terrain round a cell.
#[inline(always)]
pub(super) fn survey_from<T>(host: &Host, id: BoardId, cell: Direct, read: impl FnOnce(&Board, u32) -> T) -> Result<T> {
    let index = index_on(host, id, &cell)?;
    host.survey(id, None, |board| read(board, index))
}

#[inline(always)]
pub(super) fn number(board: BoardId, index: u32) -> i64 {
    Cell { board, index }.number()
}

#[inline]
pub(super) fn cells(lua: &Lua, id: BoardId, indices: impl IntoIterator<Item = u32>) -> Result<Direct> {
    let mut all = Indices::new();
    indices.into_iter().for_each(|index| all.push(index));
    listed(lua, id, &all)
}

#[inline]
pub(super) fn listed(lua: &Lua, id: BoardId, indices: &[u32]) -> Result<Direct> {
    meter::charge(2 * indices.len())?;
    new_list(lua, indices, |index| number(id, *index).into())
}

#[inline]
fn cell(_: &Lua, host: &Host, id: BoardId, (x, y): (Direct, Direct)) -> Result<Option<i64>> {
    Ok(host.read()?.board(id)?.shape.index(host.int(&x)?, host.int(&y)?).map(|index| number(id, index)))
}

#[inline(always)]
fn terrain(host: &Host, id: BoardId, cell: Direct) -> Result<RowId> {
    match look(host, id, cell, |board, index| (board.is_dark(), index, board.terrain()[index as usize]))? {
        (false, _, terrain) => Ok(terrain),
        (true, index, _) => host.survey(id, Some(index), |board| board.terrain()[index as usize]),
    }
}

/// Nil, as `offset` gives for a step off the board, is not open.
fn is_open(_: &Lua, host: &Host, id: BoardId, cell: Direct) -> Result<bool> {
    Ok(!cell.is_nil() && host.is_open(terrain(host, id, cell)?))
}

fn set_terrain(_: &Lua, host: &Host, id: BoardId, (cells, terrain): (Direct, Direct)) -> Result<()> {
    let (indices, terrain) = (indices_on(host, id, &cells)?, host.row_of(Family::Terrain, &terrain)?);
    let mut world = host.write()?;
    Ok(indices.into_iter().try_for_each(|index| world.set_terrain(Cell { board: id, index }, terrain))?)
}

/// The cells with this terrain, in a rectangle if one is given.
fn find(lua: &Lua, host: &Host, id: BoardId, (terrain, corners): (Direct, Corners)) -> Result<Direct> {
    let (wanted, (from, to)) = (host.row_of(Family::Terrain, &terrain)?, rectangle(host, corners)?);
    host.survey(id, None, |board| {
        let looked_at: usize = board.shape.lines(from, to).map(|line| line.len()).sum();
        meter::charge(looked_at / 4)?;
        if !board.shape.is_in_reading_order() {
            return cells(
                lua,
                id,
                board.shape.rect(from, to).filter(|index| board.terrain()[*index as usize] == wanted),
            );
        }
        let (mut room, mut count) = (Indices::from_elem(0, looked_at), 0);
        let found = &mut room[..];
        for line in board.shape.lines(from, to) {
            // Without a branch, since no processor can foresee which cells match.
            for (index, terrain) in line.clone().zip(&board.terrain()[line.start as usize..line.end as usize]) {
                found[count] = index;
                count += usize::from(*terrain == wanted);
            }
        }
        listed(lua, id, &found[..count])
    })?
}

fn count(_: &Lua, host: &Host, id: BoardId, terrain: Direct) -> Result<usize> {
    let wanted = host.row_of(Family::Terrain, &terrain)?;
    host.survey(id, None, |board| {
        meter::charge(board.terrain().len() / 8)?;
        Ok(board.terrain().iter().filter(|row| **row == wanted).count())
    })?
}

/// Left, top, right and bottom.
type Corners = (Direct, Direct, Direct, Direct);

/// A side that is left out lies at the board's edge.
#[inline(always)]
fn rectangle(host: &Host, (left, top, right, bottom): Corners) -> Result<((i64, i64), (i64, i64))> {
    let side = |value: Direct, edge| if value.is_nil() { Ok(edge) } else { host.int(&value) };
    Ok(((side(left, i64::MIN)?, side(top, i64::MIN)?), (side(right, i64::MAX)?, side(bottom, i64::MAX)?)))
}

fn neighbours(lua: &Lua, host: &Host, id: BoardId, (cell, only_open): (Direct, Direct)) -> Result<Direct> {
    let room = &mut [0; 6];
    if !host.flag(&only_open)? {
        return look(host, id, cell, |board, index| listed(lua, id, board.shape.neighbours(index, room)))?;
    }
    survey_from(host, id, cell, |board, index| {
        let all = board.shape.neighbours(index, room).iter().copied();
        cells(lua, id, all.filter(|next| host.is_open(board.terrain()[*next as usize])))
    })?
}

#[inline]
fn offset(_: &Lua, host: &Host, id: BoardId, (cell, dx, dy): (Direct, Direct, Direct)) -> Result<Option<i64>> {
    let (dx, dy) = (host.int(&dx)?, host.int(&dy)?);
    look(host, id, cell, |board, index| board.shape.offset(index, dx, dy).map(|index| number(id, index)))
}

fn ray(lua: &Lua, host: &Host, id: BoardId, (cell, dx, dy): (Direct, Direct, Direct)) -> Result<Direct> {
    let (dx, dy) = (host.int(&dx)?, host.int(&dy)?);
    look(host, id, cell, |board, index| cells(lua, id, board.shape.ray(index, dx, dy)))?
}

fn square(lua: &Lua, host: &Host, id: BoardId, (cell, radius): (Direct, Direct)) -> Result<Direct> {
    let radius = host.int(&radius)?;
    look(host, id, cell, |board, index| cells(lua, id, board.shape.square(index, radius)))?
}

fn rect(lua: &Lua, host: &Host, id: BoardId, corners: Corners) -> Result<Direct> {
    let (from, to) = rectangle(host, corners)?;
    cells(lua, id, host.read()?.board(id)?.shape.rect(from, to))
}

/// The cells whose span from this one is from `min` to `max`.
fn around(lua: &Lua, host: &Host, id: BoardId, (cell, min, max): (Direct, Direct, Direct)) -> Result<Direct> {
    let spans = host.int(&min)?..=host.int(&max)?;
    look(host, id, cell, |board, index| {
        let square: Vec<u32> = board.shape.square(index, *spans.end()).collect();
        meter::charge(square.len())?;
        cells(lua, id, square.into_iter().filter(|other| spans.contains(&board.shape.span(index, *other))))
    })?
}

fn span(_: &Lua, host: &Host, id: BoardId, (a, b): (Direct, Direct)) -> Result<i64> {
    let b = index_on(host, id, &b)?;
    look(host, id, a, |board, a| board.shape.span(a, b))
}

fn set_lit(host: &Host, id: BoardId, cells: Direct, seats: Direct, lit: bool) -> Result<()> {
    let seats = optional(&seats, |seats| host.seats(seats))?.unwrap_or(tafl_world::Seats::ALL);
    let indices = indices_on(host, id, &cells)?;
    let mut world = host.write()?;
    Ok(indices.into_iter().try_for_each(|index| world.set_lit(Cell { board: id, index }, seats, lit))?)
}
