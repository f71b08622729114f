//! The screen is described, not drawn: view scripts return panels and overlays as plain data.

use crate::state::output::Size;
use mlua::{Function, Lua, Table, Value};
use tafl_content::{Color, icons};
use tafl_seat::{MarkShape, TextStyle};
use tafl_world::{Cell, EntityId, Move, RowId, Seat, Target};

use crate::host::{Access, Host};
use crate::rules::moves::ACTIONS;
use crate::sandbox::{self, Result, frozen, meter, stack};
use crate::values::arguments::{beginning, optional};
use crate::values::handle;

/// What a view is told.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewRequest {
    /// Whose screen it is.
    pub viewer: Option<Seat>,
    /// Nothing is hidden from it.
    pub sees_all: bool,
    /// The cell under the pointer or the keyboard's cursor.
    pub hover: Option<Cell>,
    pub aim: Option<Aim>,
}

/// A move that the player is putting together.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub action: RowId,
    /// A set or a number that is still being chosen counts as the last.
    pub picks: Vec<Target>,
    /// The legal next pick that is being pointed at.
    pub hovered: Option<Target>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Text {
        text: String,
        color: Option<Color>,
        style: TextStyle,
    },
    Stat {
        label: String,
        value: String,
        color: Option<Color>,
    },
    Bar {
        label: String,
        value: f64,
        max: f64,
        color: Option<Color>,
    },
    Chip {
        text: String,
        badge: Option<Badge>,
        color: Option<Color>,
    },
    Card {
        title: String,
        subtitle: String,
        badge: Option<Badge>,
        color: Option<Color>,
        active: bool,
        dim: bool,
        /// It has a playing card's shape, and no children.
        upright: bool,
        /// What a click on it begins or makes.
        play: Option<Move>,
        children: Vec<Widget>,
    },
    /// Side by side, wrapping when there is no room.
    Line(Vec<Widget>),
    /// Begins or makes a move.
    Button {
        label: String,
        badge: Option<Badge>,
        dim: bool,
        play: Move,
    },
}

/// Where a picture comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Badge {
    Row(RowId),
    Entity(EntityId),
    Icon(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Mark(CellMark),
    Pose(Pose),
}

/// Something drawn on cells, over the darkness.
#[derive(Clone, Debug, PartialEq)]
pub struct CellMark {
    pub cells: Vec<Cell>,
    pub shape: MarkShape,
    pub color: Option<Color>,
    pub badge: Option<Badge>,
    pub text: Option<String>,
    pub blink: bool,
}

/// How one entity is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub entity: EntityId,
    pub color: Option<Color>,
    /// It is shown walking these cells and standing on the last, though it has not moved.
    pub path: Vec<Cell>,
    pub dim: bool,
    /// A small bar, from 0 to 1.
    pub bar: Option<f64>,
    /// Drawn in place of its own picture.
    pub badge: Option<Badge>,
    /// Drawn small, at its corner.
    pub corner: Option<Badge>,
    pub text: Option<String>,
    /// Its picture is mirrored.
    pub flip: bool,
}

const MAX_DEPTH: usize = 16;

impl Host {
    /// What a slot's listeners return, and what `read` makes of that.
    pub fn ask_view<T>(
        &self,
        lua: &Lua,
        slot: &Function,
        request: &ViewRequest,
        read: impl FnOnce(&Value) -> Result<T>,
    ) -> Result<T> {
        let fields = lua.create_table()?;
        let seated = request.viewer.filter(|seat| !seat.is_audience());
        fields.raw_set("seat", seated.map(Seat::number))?;
        fields.raw_set(
            "actor",
            seated.and_then(|seat| self.world.borrow().player(seat).actor).map_or(Value::Nil, handle::entity),
        )?;
        fields.raw_set("hover", request.hover.map(Cell::number))?;
        if let Some(aim) = &request.aim {
            let picks = self.pick_values(lua, &aim.picks)?;
            let table = lua.create_table_from([("action", self.row_value(lua, aim.action)?)])?;
            table.raw_set("targets", picks)?;
            table.raw_set("hovered", aim.hovered.map(|target| self.target_value(lua, target)).transpose()?)?;
            fields.raw_set("aim", table)?;
        }
        self.looking(Access::View(request.viewer.filter(|_| !request.sees_all)), || {
            let answer = sandbox::call(lua, &self.engine().call_with, (slot, fields))?;
            self.view_size.take();
            read(&answer)
        })
    }

    /// Reads nested lists of items, in which `false` stands for nothing.
    fn flatten<T>(&self, value: &Value, depth: usize, items: &mut Vec<T>, read: &Reader<T>) -> Result<()> {
        meter::charge(200)?;
        let table = match value {
            Value::Nil | Value::Boolean(false) => return Ok(()),
            Value::Table(_) if depth > MAX_DEPTH => return Err(format!("a view may nest {MAX_DEPTH} deep").into()),
            Value::Table(table) if self.object(value).is_none() => &frozen::bare(&self.lua.upgrade(), table)?,
            _ => return Err(self.expected("a view to return tables", value)),
        };
        // A slot wraps each answer with the listener that gave it, to point at when the answer is wrong.
        if let Value::Function(author) = table.raw_get(frozen::HIDDEN)? {
            return self
                .flatten(&table.raw_get(1)?, depth, items, read)
                .map_err(|fault| self.blame(fault, &self.unwrapped(author)));
        }
        match read(self, value, table, depth)? {
            Some(item) => items.push(item),
            None => self.children(table, depth, items, read)?,
        }
        Ok(())
    }

    /// A table's numbered entries, whatever nils lie between them.
    fn children<T>(&self, table: &Table, depth: usize, items: &mut Vec<T>, read: &Reader<T>) -> Result<()> {
        let keys = stack::keys_of(&self.lua.upgrade(), table, 4)?;
        let mut positions: Vec<_> = keys.iter().filter_map(Value::as_integer).collect();
        positions.sort_unstable();
        positions.into_iter().try_for_each(|position| self.flatten(&table.raw_get(position)?, depth + 1, items, read))
    }

    /// A text of the view, counted against its limit.
    fn view_words(&self, value: &Value) -> Result<String> {
        const MAX_BYTES: usize = 2 << 20;
        let words = self.words_of(value)?;
        self.view_size.update(|size| Size { text: size.text + words.len(), ..size });
        if self.view_size.get().text > MAX_BYTES {
            return Err(format!("a view may hold at most {} MiB of text", MAX_BYTES >> 20).into());
        }
        Ok(words)
    }

    fn view_cells(&self, value: &Value) -> Result<Vec<Cell>> {
        const MAX_CELLS: usize = 4 * tafl_world::MAX_CELLS;
        let cells = self.cells(value)?;
        self.view_size.update(|size| Size { cells: size.cells + cells.len(), ..size });
        if self.view_size.get().cells > MAX_CELLS {
            return Err(format!("a view may name at most {MAX_CELLS} cells").into());
        }
        Ok(cells.into_vec())
    }

    pub fn widgets(&self, value: &Value) -> Result<Vec<Widget>> {
        let mut widgets = Vec::new();
        self.flatten(value, 0, &mut widgets, &widget).map(|()| widgets)
    }

    pub fn overlays(&self, value: &Value) -> Result<Vec<Overlay>> {
        let mut overlays = Vec::new();
        self.flatten(value, 0, &mut overlays, &overlay).map(|()| overlays)
    }

    fn badge(&self, value: &Value) -> Result<Option<Badge>> {
        given(value, |value| match value {
            Value::String(name) => {
                let name = beginning(name, 100);
                self.warn(|| icons::check(&name));
                Ok(Badge::Icon(name))
            }
            Value::Table(_) => Ok(Badge::Row(RowId(self.any_row(value)?.path))),
            _ => match self.entity(value) {
                Ok(id) if self.conceals(&self.world.borrow(), id) => Ok(Badge::Icon("question".into())),
                Ok(id) => Ok(Badge::Entity(id)),
                Err(_) => Err(self.expected("an icon's name, a row or an entity", value)),
            },
        })
    }

    fn offered_move(&self, action: &Value, targets: &Value) -> Result<Move> {
        let targets = given(targets, |list| self.read_picks(list))?;
        Ok(Move { targets: targets.into_iter().flatten().collect(), ..self.bare_move(self.row_in(ACTIONS, action)?) })
    }

    fn choice<T: Copy>(&self, value: &Value, choices: &[(&str, T)]) -> Result<Option<T>> {
        given(value, |value| {
            let name = self.string(value)?;
            let names = || choices.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>();
            let found = choices.iter().find(|(known, _)| name == *known).map(|(_, choice)| *choice);
            found.ok_or_else(|| self.expected(&format!("one of {}", names().join(", ")), value))
        })
    }
}

/// Reads one item; `None` if the table is only a list of others.
type Reader<T> = dyn Fn(&Host, &Value, &Table, usize) -> Result<Option<T>>;

/// `false` counts as nil, so that `color = hurt and RED` works.
fn given<T>(value: &Value, read: impl FnOnce(&Value) -> Result<T>) -> Result<Option<T>> {
    if *value == Value::Boolean(false) { Ok(None) } else { optional(value, read) }
}

fn widget(host: &Host, value: &Value, table: &Table, depth: usize) -> Result<Option<Widget>> {
    const KINDS: [&str; 7] = ["text", "stat", "bar", "chip", "card", "line", "button"];
    let color = |value: &Value| given(value, |value| host.color(value));
    let words = |value: &Value| given(value, |value| host.view_words(value)).map(Option::unwrap_or_default);
    let mut given_kinds = [const { Value::Nil }; KINDS.len()];
    let other_key = stack::named_in(&host.lua.upgrade(), table, &KINDS, &mut given_kinds)?;
    let Some((kind, _)) = KINDS.into_iter().zip(given_kinds).find(|(_, value)| !value.is_nil()) else {
        return if other_key.is_some() { host.named(value, KINDS).map(|_| None) } else { Ok(None) };
    };
    let mut children = Vec::new();
    Ok(Some(match kind {
        "text" => {
            let [text, tint, style] = host.named(value, ["text", "color", "style"])?;
            let style = host.choice(&style, &[("heading", TextStyle::Heading), ("faint", TextStyle::Faint)])?;
            Widget::Text { text: words(&text)?, color: color(&tint)?, style: style.unwrap_or(TextStyle::Normal) }
        }
        "stat" => {
            let [label, value, tint] = host.named(value, ["stat", "value", "color"])?;
            Widget::Stat { label: words(&label)?, value: words(&value)?, color: color(&tint)? }
        }
        "bar" => {
            let [label, value, max, tint] = host.named(value, ["bar", "value", "max", "color"])?;
            Widget::Bar {
                label: words(&label)?,
                value: host.number(&value)?,
                max: host.number(&max)?,
                color: color(&tint)?,
            }
        }
        "chip" => {
            let [text, icon, tint] = host.named(value, ["chip", "icon", "color"])?;
            Widget::Chip { text: words(&text)?, badge: host.badge(&icon)?, color: color(&tint)? }
        }
        "card" => {
            let [title, subtitle, icon, tint, active, dim, style, action, targets] = host
                .named(value, ["card", "subtitle", "icon", "color", "active", "dim", "style", "action", "targets"])?;
            host.children(table, depth, &mut children, &widget)?;
            let upright = host.choice(&style, &[("upright", ())])?.is_some();
            if upright && !children.is_empty() {
                return Err("an upright card has no room for other items".into());
            }
            Widget::Card {
                title: words(&title)?,
                subtitle: words(&subtitle)?,
                badge: host.badge(&icon)?,
                color: color(&tint)?,
                active: host.flag(&active)?,
                dim: host.flag(&dim)?,
                upright,
                play: given(&action, |action| host.offered_move(action, &targets))?,
                children,
            }
        }
        "line" => {
            let [items] = host.named(value, ["line"])?;
            host.flatten(&items, depth + 1, &mut children, &widget)?;
            Widget::Line(children)
        }
        _ => {
            let [label, action, targets, icon, dim] =
                host.named(value, ["button", "action", "targets", "icon", "dim"])?;
            let play = host.offered_move(&action, &targets)?;
            Widget::Button { label: words(&label)?, badge: host.badge(&icon)?, dim: host.flag(&dim)?, play }
        }
    }))
}

fn overlay(host: &Host, value: &Value, table: &Table, _depth: usize) -> Result<Option<Overlay>> {
    let color = |value: &Value| given(value, |value| host.color(value));
    let cells = |value: &Value| given(value, |value| host.view_cells(value)).map(Option::unwrap_or_default);
    if !table.raw_get::<Value>("entity")?.is_nil() {
        let [entity, tint, path, dim, bar, icon, corner, text, flip] =
            host.named(value, ["entity", "color", "path", "dim", "bar", "icon", "badge", "text", "flip"])?;
        return Ok(Some(Overlay::Pose(Pose {
            entity: host.entity(&entity)?,
            color: color(&tint)?,
            path: cells(&path)?,
            dim: host.flag(&dim)?,
            corner: host.badge(&corner)?,
            text: given(&text, |text| host.view_words(text))?,
            flip: host.flag(&flip)?,
            bar: given(&bar, |bar| host.number(bar))?,
            badge: host.badge(&icon)?,
        })));
    }
    let [area, shape, tint, icon, text, blink] =
        host.named(value, ["cells", "shape", "color", "icon", "text", "blink"])?;
    if area.is_nil() {
        return Ok(None);
    }
    use MarkShape::{Dot, Fill, Outline, Path, Ring};
    let shape =
        host.choice(&shape, &[("fill", Fill), ("outline", Outline), ("ring", Ring), ("dot", Dot), ("path", Path)])?;
    let (badge, text) = (host.badge(&icon)?, given(&text, |text| host.view_words(text))?);
    let shape = shape.unwrap_or(if badge.is_some() || text.is_some() { MarkShape::None } else { Fill });
    Ok(Some(Overlay::Mark(CellMark {
        cells: cells(&area)?,
        shape,
        color: color(&tint)?,
        badge,
        text,
        blink: host.flag(&blink)?,
    })))
}
