//! The boards and the panels, as far as one seat sees them.

use std::collections::HashMap;

use tafl_script::{Badge, CellMark, Overlay, ViewRequest};
use tafl_seat::{Board, Card, Color, Ground, Item, Look, Mark, MarkShape, Orientation, Outcome, Scene, Text};
use tafl_world::{self as world, Cell, RowId, Seat};

use super::builder::Builder;
use super::layout::{self, Placing};
use super::looks::{self, color_in};
use super::pieces::Poses;
use crate::Match;

impl Builder<'_> {
    pub fn scene(&mut self, live: &Match, request: &ViewRequest) -> Scene {
        let vm = self.eyes.vm;
        let (mut poses, mut marks) = (Poses::new(), Vec::new());
        let overlays =
            vm.overlays(request).map_err(|fault| self.faults.extend((!self.eyes.seat.is_audience()).then_some(fault)));
        for overlay in overlays.unwrap_or_default() {
            match overlay {
                Overlay::Pose(pose) => poses.entry(pose.entity).or_default().push(pose),
                Overlay::Mark(mark) => marks.push(self.mark(mark)),
            }
        }
        let panel = Some(self.items(vm.panel(request))).filter(|items| !items.is_empty());
        let (notice, outcome) = (self.items(vm.notice(request)), self.outcome(live, request));

        let world = vm.world();
        let (pieces, piles) = (self.pieces(&poses), self.piles(&poses));
        // A rival that glows in the dark would take the camera to where there is nothing else to see.
        let is_in_the_light =
            |id: &_| world.entity(*id).is_ok_and(|actor| actor.cell.is_none_or(|cell| self.eyes.sees_cell(cell)));
        let active = world.player(world.turn().seat).actor.filter(|id| self.eyes.sees(*id));
        let followed = match active {
            Some(id) if !is_in_the_light(&id) => self.eyes.own_actor().filter(|id| self.eyes.sees(*id)),
            active => active,
        };
        Scene {
            round: world.turn().round,
            mover: world.seat_to_move().map(number),
            backdrop: color_in(&live.game().row, "backdrop"),
            boards: self.boards(),
            piles,
            pieces,
            marks,
            followed: followed.and_then(|id| self.keys.known_piece(id)),
            panel: panel.unwrap_or_else(|| world.seats().map(|seat| self.seat_card(live, seat)).collect()),
            notice,
            outcome,
        }
    }

    fn boards(&mut self) -> Vec<Board> {
        let world = self.eyes.vm.world();
        let placings: Vec<_> = Placing::all(&world, self.eyes.seat).collect();
        let shifts = layout::arrange(&placings, world.main_board().is_some());
        placings.iter().zip(shifts).filter_map(|(placing, shift)| self.board(placing, shift)).collect()
    }

    fn board(&mut self, placing: &Placing, shift: [f32; 2]) -> Option<Board> {
        let (eyes, world) = (self.eyes, self.eyes.vm.world());
        let (board, key) =
            world.board(placing.id).ok().map(|board| (board, self.keys.board(placing.id, board.is_dark())))?;
        // Pictures that never turn stay upright on a board that does.
        let facing = if board.has_turned_terrain() && !board.is_dark() { placing.facing } else { 0 };
        let (mut grounds, mut positions) = (Vec::new(), HashMap::new());
        let mut position_of = |cell: Cell| {
            let (row, stance) = (board.terrain()[cell.index as usize], board.stance(cell.index).turned_by(facing));
            *positions.entry((row, stance.rotation, stance.is_mirrored)).or_insert_with(|| {
                grounds.push(self.ground(row, stance)?);
                Some(grounds.len() as u32 - 1)
            })
        };
        let cells = (placing.first..).take(board.terrain().len()).map(|cell| placing.in_world(cell));
        let terrain =
            cells.map(|cell| position_of(cell.filter(|cell| !board.is_dark() || eyes.sees_cell(*cell))?)).collect();
        let (owner, title) = board.display.as_ref().map_or((None, ""), |display| (display.owner, &display.title));
        let name = owner.map(|seat| Text::verbatim(&world.player(seat).name));
        let (shape, origin) = placing.drawn(shift);
        let labels =
            board.display.iter().flat_map(|display| display.labels.iter().enumerate()).flat_map(|(axis, names)| {
                (0..).zip(names).filter_map(move |(at, name)| {
                    let [x, y] = placing.label_position(axis, at)?;
                    Some(([x + shift[0], y + shift[1]], eyes.say(name)))
                })
            });
        Some(Board {
            key,
            first: placing.first,
            origin,
            facing: placing.facing,
            title: if title.is_empty() { name } else { Some(eyes.say(title)) },
            color: owner.map(|seat| eyes.seat_color(seat)),
            labels: labels.collect(),
            shape,
            terrain,
            grounds,
            cells_in_view: eyes.vm.game_row()?.get("cells_in_view").float().map(|cells| cells as f32),
        })
    }

    fn ground(&self, row: RowId, stance: world::Stance) -> Option<Ground> {
        let row = self.eyes.row(row)?;
        Some(Ground {
            look: looks::look(self.eyes.vm.content(), row),
            is_solid: row.get("solid").is_true(),
            icon_color: color_in(row, "icon_color"),
            icon_size: row.get("icon_size").float().unwrap_or(0.6) as f32,
            orientation: Orientation { degrees: stance.rotation, is_mirrored: stance.is_mirrored },
        })
    }

    /// The cells that the latest turn's moves picked, and that this seat saw change.
    /// A game that rings or outlines such a cell has its own way to show it.
    pub fn last_move_mark(&self, live: &Match, marks: &[Mark]) -> Option<Mark> {
        const MOST_MOVES_BACK: usize = 5;
        let recent = live.history().iter().rev().take(MOST_MOVES_BACK).map(|record| &record.touched);
        let seen = recent.flat_map(|moved| {
            moved.cells.iter().filter(|(_, seers)| seers.contains(self.eyes.seat)).map(|(cell, _)| (moved.turn, *cell))
        });
        let (latest, _) = seen.clone().next()?;
        let mut cells = self.eyes.all_on_screen(seen.filter(|(turn, _)| *turn == latest).map(|(_, cell)| cell));
        cells.sort_unstable();
        cells.dedup();
        let own =
            super::controls::cells_marked(marks, |mark| matches!(mark.shape, MarkShape::Ring | MarkShape::Outline));
        if cells.iter().all(|cell| own.contains(cell)) {
            return None;
        }
        Some(Mark {
            cells,
            shape: MarkShape::Corners,
            color: Color::RECENT,
            look: Look::default(),
            text: None,
            blinks: false,
        })
    }

    fn mark(&self, mark: CellMark) -> Mark {
        let look = mark.badge.map(|badge| self.eyes.badge(&badge)).unwrap_or_default();
        let color = mark.color.map(looks::color).or(look.color).unwrap_or(Color::STRONG);
        Mark {
            cells: self.eyes.all_on_screen(mark.cells),
            shape: mark.shape,
            // An opaque fill would hide the terrain.
            color: if mark.shape == MarkShape::Fill && color.is_opaque() { color.faded(0.4) } else { color },
            look,
            text: mark.text.map(|text| self.eyes.say(&text)),
            blinks: mark.blink,
        }
    }

    /// For a game that has no panel of its own.
    fn seat_card(&self, live: &Match, seat: Seat) -> Item {
        let world = self.eyes.vm.world();
        let (subtitle, icon) =
            if live.is_bot(seat) { (Text::plain("Bot"), "robot") } else { (Text::plain("Human"), "user") };
        Item::Card(Card {
            title: Text::verbatim(&world.player(seat).name),
            subtitle,
            look: Look::icon(icon),
            color: Some(self.eyes.seat_color(seat)),
            is_active: world.seat_to_move() == Some(seat),
            ..Card::default()
        })
    }

    /// The game's own, else the names of the pieces there.
    pub fn tip(&mut self, request: &ViewRequest, scene: &Scene) -> Vec<Item> {
        let (eyes, Some(cell)) = (self.eyes, request.hover) else { return Vec::new() };
        let own = self.items(eyes.vm.hover(request));
        if !own.is_empty() {
            return own;
        }
        let here = scene.pieces.iter().filter(|piece| {
            Some(piece.cell) == eyes.on_screen(cell)
                && !piece.is_active
                && !self.keys.entity(piece.key).is_some_and(|id| eyes.is_pile(id))
        });
        let chip = |id| Item::Chip { text: eyes.title(id), look: eyes.badge(&Badge::Entity(id)), color: None };
        here.filter_map(|piece| self.keys.entity(piece.key)).map(chip).collect()
    }

    fn outcome(&mut self, live: &Match, request: &ViewRequest) -> Option<Outcome> {
        let (eyes, end) = (self.eyes, self.eyes.vm.world().outcome()?.clone());
        let winner = end.winners.iter().find(|seat| !live.game().is_bot_seat(*seat));
        let icon = match winner {
            _ if end.draw => "handshake-fill",
            Some(_) => "trophy-fill",
            None => "skull-fill",
        };
        Some(Outcome {
            winners: end.winners.iter().map(number).collect(),
            is_draw: end.draw,
            verdict: verdict(live, &end),
            look: Look { color: winner.map(|seat| eyes.seat_color(seat)), ..Look::icon(icon) },
            reason: eyes.say(&end.reason),
            summary: self.items(eyes.vm.summary(request)),
        })
    }
}

pub(super) fn number(seat: Seat) -> tafl_seat::SeatNumber {
    if seat.is_audience() { 0 } else { seat.0 + 1 }
}

fn verdict(live: &Match, end: &world::Outcome) -> Text {
    let world = live.vm().world();
    let names: Vec<&str> = end.winners.iter().map(|seat| &*world.player(seat).name).collect();
    let open_seats: Vec<_> = world.seats().filter(|seat| !live.game().is_bot_seat(*seat)).collect();
    match (&open_seats[..], &names[..]) {
        _ if end.draw => Text::plain("A draw"),
        ([alone], _) if end.winners.contains(*alone) => Text::plain("Victory"),
        ([_], _) | (_, []) => Text::plain("Defeat"),
        (_, [winner]) => Text::new("{} wins", [Text::verbatim(winner)]),
        (_, [others @ .., last]) => {
            Text::new("{} and {} share the win", [Text::verbatim(others.join(", ")), Text::verbatim(last)])
        }
    }
}
