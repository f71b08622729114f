//! What keys and clicks mean, and the cursor that they move.

use std::collections::HashSet;

use tafl_content::Row;
use tafl_script::{PickKind, Stage};
use tafl_world::{Cell, EntityId, RowId, Shape, Target};

use super::aiming::{Aiming, Intent};
use super::controls::targets_with_buttons;
use super::draft::Draft;
use super::eyes::Eyes;

pub(super) const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const ARROWS: [(&str, [f32; 2]); 4] =
    [("Up", [0.0, -1.0]), ("Down", [0.0, 1.0]), ("Left", [-1.0, 0.0]), ("Right", [1.0, 0.0])];

#[derive(Default)]
pub(super) struct Input {
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Cell>,
    pub is_placed: bool,
    /// The cells that the last view marked in any way, and those that it filled.
    pub marked: HashSet<u32>,
    pub filled: HashSet<u32>,
}

/// The keys in a row's `keys` column.
pub(super) fn keys_of(row: &Row) -> impl Iterator<Item = &str> {
    row.get("keys").items().iter().filter_map(|name| name.text())
}

pub(super) fn has_sticky_cursor(eyes: Eyes) -> bool {
    eyes.vm.game_row().is_some_and(|game| game.get("cursor").text() == Some("sticky"))
}

/// Several actions may share a key: it plays the first that is not refused.
pub(super) fn action_for(eyes: Eyes, aiming: &Aiming, key: &str) -> Option<RowId> {
    let has_key = |action: RowId| eyes.row(action).is_some_and(|row| keys_of(row).any(|own| own == key));
    let offers = aiming.offers.iter().filter(|(action, _)| has_key(*action));
    offers.min_by_key(|(_, stage)| matches!(stage, Stage::Refused(_))).map(|(action, _)| *action)
}

/// The keys that change the draft's rotation and mirror, where there is a choice.
pub(super) fn turning_keys(aiming: &Aiming) -> impl Iterator<Item = (&'static str, PickKind)> {
    let has_choice =
        |kind| aiming.current.as_ref().and_then(|draft| draft.turning(kind)).is_some_and(|turn| turn.options.len() > 1);
    [("R", PickKind::Rotation), ("F", PickKind::Mirror)].into_iter().filter(move |(_, kind)| has_choice(*kind))
}

/// Digits type a number and arrows step it. Tells whether the key was one of those.
fn turn_dial(draft: &mut Draft, key: &str) -> bool {
    let Some(numbers) = draft.numbers() else { return false };
    let (now, typed) = (numbers.nearest(draft.number), if draft.is_typed { draft.number } else { 0 });
    (draft.number, draft.is_typed) = match (key, key.parse::<i64>()) {
        (_, Ok(digit @ 0..=9)) if typed * 10 + digit <= numbers.max => (typed * 10 + digit, true),
        (_, Ok(digit @ 0..=9)) => (digit, true),
        ("Backspace", _) if draft.is_typed => (typed / 10, typed >= 10),
        ("Up" | "Right", _) => (numbers.nearest(now + numbers.step), false),
        ("Down" | "Left", _) => (numbers.nearest(now - numbers.step), false),
        _ => return false,
    };
    true
}

/// Every key that `press` may act on.
pub(super) fn keys_in_use(eyes: Eyes, aiming: &Aiming) -> Vec<String> {
    let mut keys: Vec<_> = aiming.offers.iter().filter_map(|(action, _)| eyes.row(*action)).flat_map(keys_of).collect();
    keys.extend(ARROWS.map(|(key, _)| key).into_iter().chain(["Enter", "Space", "Tab"]));
    keys.extend(DIGITS.iter().take(numbered_targets(eyes, aiming).len()));
    keys.extend(turning_keys(aiming).map(|(key, _)| key));
    if aiming.wants_number() {
        keys.extend(DIGITS.into_iter().chain(["0", "Backspace"]));
    }
    if aiming.is_under_way() {
        keys.extend(["Escape", "Backspace"]);
    }
    keys.sort_unstable();
    keys.dedup();
    keys.into_iter().map(String::from).collect()
}

impl Input {
    pub fn press(
        &mut self,
        eyes: Eyes,
        aiming: &mut Aiming,
        key: &str,
        is_shifted: bool,
        is_repeat: bool,
    ) -> Option<Intent> {
        if let Some((_, kind)) = turning_keys(aiming).find(|(own, _)| *own == key) {
            return Some(Intent::Turn(kind, !is_shifted));
        }
        if aiming.current.as_mut().is_some_and(|draft| turn_dial(draft, key)) {
            return None;
        }
        if let Some(action) = action_for(eyes, aiming, key) {
            return (!is_repeat).then_some(Intent::Choose(action));
        }
        if let Some((_, direction)) = ARROWS.iter().find(|(name, _)| *name == key) {
            return self.arrow(eyes, aiming, *direction);
        }
        match key {
            _ if is_repeat => None,
            "Escape" | "Backspace" => Some(Intent::Back),
            "Enter" | "Space" if aiming.is_whole() => Some(Intent::Confirm),
            "Enter" if aiming.awaits_confirming() => Some(Intent::Confirm),
            "Enter" | "Space" => {
                aiming.pointed.map(|target| picking(eyes, target)).or(self.cursor.map(|cell| Intent::Click(cell, None)))
            }
            "Tab" => {
                self.tab(eyes, aiming, is_shifted);
                None
            }
            _ => {
                let index = DIGITS.iter().position(|digit| *digit == key)?;
                numbered_targets(eyes, aiming).get(index).map(|target| picking(eyes, *target))
            }
        }
    }

    /// A sticky cursor takes one click to move, and another to pick.
    pub fn click(&mut self, eyes: Eyes, aiming: &Aiming, cell: Cell, entity: Option<EntityId>) -> Option<Intent> {
        if !has_sticky_cursor(eyes) {
            (self.cursor, self.is_placed) = (Some(cell), false);
        } else if !self.may_enter(eyes, aiming, cell) {
            return None;
        } else if self.cursor != Some(cell) {
            self.place(Some(cell));
            return None;
        }
        Some(Intent::Click(cell, entity))
    }

    fn place(&mut self, cell: Option<Cell>) {
        if cell.is_some() {
            (self.cursor, self.is_placed) = (cell, true);
        }
    }

    fn may_enter(&self, eyes: Eyes, aiming: &Aiming, cell: Cell) -> bool {
        let is_confined = has_sticky_cursor(eyes) && aiming.is_under_way();
        !is_confined || eyes.on_screen(cell).is_some_and(|cell| self.filled.contains(&cell))
    }

    fn tab(&mut self, eyes: Eyes, aiming: &mut Aiming, is_backwards: bool) {
        if !point_off_the_boards(eyes, aiming, is_backwards) {
            let cells = aiming.targets().iter().filter_map(|target| eyes.place_of(*target)).collect();
            self.place(next_in_turn(cells, self.cursor, is_backwards));
        }
    }

    /// An arrow key steps the actor if an action asks for that, and otherwise moves the cursor.
    fn arrow(&mut self, eyes: Eyes, aiming: &mut Aiming, direction: [f32; 2]) -> Option<Intent> {
        let stepper = aiming.offers.iter().map(|offer| offer.0).find(|action| eyes.flag(*action, "arrows"));
        let stepper = stepper.filter(|_| !aiming.is_under_way());
        if stepper.is_none() && point_off_the_boards(eyes, aiming, direction.contains(&-1.0)) {
            return None;
        }
        let actor = eyes.actor().and_then(|id| eyes.place_of(Target::Entity(id)));
        if let (Some(action), Some(from)) = (stepper, actor) {
            let to = self.next_cell(eyes, from, direction, |_| true).unwrap_or(from);
            return Some(Intent::Begin(action, vec![Target::Cell(to)]));
        }
        let placed = self.cursor.filter(|cell| self.is_placed && eyes.on_screen(*cell).is_some());
        self.place(match placed.or(actor) {
            Some(from) => self.next_cell(eyes, from, direction, |cell| self.may_enter(eyes, aiming, cell)),
            None => aiming.targets().iter().find_map(|target| eyes.place_of(*target)).or(eyes.cell(0)),
        });
        None
    }

    /// The nearest allowed cell that lies roughly in a direction.
    fn next_cell(&self, eyes: Eyes, from: Cell, [dx, dy]: [f32; 2], is_allowed: impl Fn(Cell) -> bool) -> Option<Cell> {
        let world = eyes.vm.world();
        let shape = &world.board(from.board).ok()?.shape;
        let placing = eyes.placing(from.board)?;
        let (origin, scenery) = (placing.position(from.index), unlinked_nodes(shape));
        let detour = |index: u32| {
            let [x, y] = placing.position(index);
            let (x, y) = (x - origin[0], y - origin[1]);
            let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
            let (cell, is_on_track) =
                (Cell { index, ..from }, !scenery.contains(&index) || self.marked.contains(&placing.on_screen(index)));
            (ahead > 0.1 && aside <= ahead * 1.2 && is_on_track && is_allowed(cell))
                .then(|| (ahead.hypot(aside) + aside, cell))
        };
        (0..shape.cell_count() as u32).filter_map(detour).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}

fn unlinked_nodes(shape: &Shape) -> HashSet<u32> {
    let Shape::Graph(nodes) = shape else { return HashSet::new() };
    let reached: HashSet<_> = nodes.iter().flat_map(|node| &node.links).collect();
    (0..nodes.len() as u32)
        .filter(|index| nodes[*index as usize].links.is_empty() && !reached.contains(index))
        .collect()
}

/// What a key can pick off the boards: the targets with buttons, and then piles and cards in the order of the screen.
fn numbered_targets(eyes: Eyes, aiming: &Aiming) -> Vec<Target> {
    let world = eyes.vm.world();
    let piled = world.piles().flat_map(|(id, pile)| [id].into_iter().chain(pile.cards()));
    let on_table =
        piled.filter(|id| aiming.wants(eyes, *id)).map(Target::Entity).filter(|target| eyes.is_on_table(*target));
    targets_with_buttons(eyes, aiming).into_iter().chain(on_table).collect()
}

/// The targets that a digit picks now. A number that is being typed and an action's own key come first.
pub(super) fn digits(eyes: Eyes, aiming: &Aiming) -> Vec<(u8, Target)> {
    let is_free = |digit: u8| !aiming.wants_number() && action_for(eyes, aiming, &digit.to_string()).is_none();
    (1..=9).zip(numbered_targets(eyes, aiming)).filter(|(digit, _)| is_free(*digit)).collect()
}

fn picking(eyes: Eyes, target: Target) -> Intent {
    match target {
        Target::Entity(id) if eyes.is_on_table(target) => Intent::Touch(id),
        _ => Intent::Pick(target),
    }
}

/// Where no target is on a board, goes to the next one and returns true.
fn point_off_the_boards(eyes: Eyes, aiming: &mut Aiming, is_backwards: bool) -> bool {
    let targets = numbered_targets(eyes, aiming);
    let are_all = !targets.is_empty() && aiming.targets().iter().all(|target| eyes.place_of(*target).is_none());
    if are_all {
        aiming.pointed = next_in_turn(targets, aiming.pointed, is_backwards);
    }
    are_all
}

/// The one after `current`, going round.
fn next_in_turn<T: Copy + PartialEq>(mut all: Vec<T>, current: Option<T>, is_backwards: bool) -> Option<T> {
    if is_backwards {
        all.reverse();
    }
    let after = all.iter().rposition(|item| Some(*item) == current).map_or(0, |index| index + 1);
    all.get(after).or(all.first()).copied()
}
