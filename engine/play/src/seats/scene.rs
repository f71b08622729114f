//! The board, the pieces and the panels, as far as one seat sees them.

use std::collections::HashMap;

use tafl_script::{Badge, CellMark, Overlay, Pose, ViewRequest};
use tafl_seat::{
    Board, Card, Color, Ground, Item, Look, Mark, MarkShape, Node, Outcome, Piece, PieceStyle, Scene, Shape, Text,
};
use tafl_world::{self as world, Cell, Entity, EntityId, RowId, Seat};

use super::builder::Builder;
use super::looks::{self, color_in};
use crate::Match;

impl Builder<'_> {
    pub fn scene(&mut self, live: &Match, request: &ViewRequest) -> Scene {
        let vm = self.eyes.vm;
        let (mut poses, mut marks) = (HashMap::<EntityId, Vec<Pose>>::new(), Vec::new());
        for overlay in vm.overlays(request).map_err(|fault| self.faults.push(fault)).unwrap_or_default() {
            match overlay {
                Overlay::Pose(pose) => poses.entry(pose.entity).or_default().push(pose),
                Overlay::Mark(mark) => marks.push(self.mark(mark)),
            }
        }
        let panel = Some(self.items(vm.panel(request))).filter(|items| !items.is_empty());
        let (notice, outcome) = (self.items(vm.notice(request)), self.outcome(live, request));

        let world = vm.world();
        let mut pieces: Vec<_> = world
            .entities()
            .filter_map(|(id, entity)| self.piece(id, entity, poses.get(&id).map_or(&[], |poses| poses)))
            .collect();
        pieces.sort_by_key(|piece| (piece.style, piece.is_active));
        let followed = world.player(world.turn().seat).actor.filter(|id| self.eyes.sees(*id));
        Scene {
            round: world.turn().round,
            mover: world.seat_to_move().map(number),
            backdrop: color_in(&live.game().row, "backdrop"),
            board: self.board(),
            pieces,
            marks,
            followed: followed.and_then(|id| self.keys.known_piece(id)),
            panel: panel.unwrap_or_else(|| world.seats().map(|seat| self.seat_card(live, seat)).collect()),
            notice,
            outcome,
        }
    }

    fn board(&mut self) -> Option<Board> {
        let (vm, world) = (self.eyes.vm, self.eyes.vm.world());
        let (id, board) = world.main_board().and_then(|id| Some((id, world.board(id).ok()?)))?;
        let (mut grounds, mut positions) = (Vec::new(), HashMap::new());
        let mut position_of = |row: RowId| {
            *positions.entry(row).or_insert_with(|| {
                grounds.push(self.ground(row)?);
                Some(grounds.len() as u32 - 1)
            })
        };
        let is_lit = |index| !board.is_dark() || self.eyes.sees_cell(Cell { board: id, index });
        let cells = (0..).zip(board.terrain());
        let terrain = cells.map(|(index, row)| is_lit(index).then(|| position_of(*row))?).collect();
        Some(Board {
            key: self.keys.board(id, board.is_dark()),
            shape: shape(&board.shape),
            terrain,
            grounds,
            cells_in_view: vm.game_row()?.get("cells_in_view").float().map(|cells| cells as f32),
        })
    }

    fn ground(&self, row: RowId) -> Option<Ground> {
        let row = self.eyes.row(row)?;
        Some(Ground {
            look: looks::look(self.eyes.vm.content(), row),
            is_solid: row.get("solid").is_true(),
            icon_color: color_in(row, "icon_color"),
            icon_size: row.get("icon_size").float().unwrap_or(0.6) as f32,
        })
    }

    /// Of several poses, the later ones win.
    fn piece(&mut self, id: EntityId, entity: &Entity, poses: &[Pose]) -> Option<Piece> {
        const MOST_BADGES: usize = 3;
        let (eyes, content) = (self.eyes, self.eyes.vm.content());
        let cell = eyes.on_screen(entity.cell?).filter(|_| eyes.sees(id))?;
        let row = eyes.row(entity.row)?;
        let (style, look) = match row.get("look").text()? {
            "token" => (PieceStyle::Token, looks::look_or_initial(content, row)),
            "icon" => (PieceStyle::Icon, looks::look_or_initial(content, row)),
            "tile" => (PieceStyle::Tile, looks::look(content, row)),
            _ => return None,
        };
        let latest = || poses.iter().rev();
        let (posed, ring) =
            (latest().find_map(|pose| pose.color).map(looks::color), entity.owner.map(|seat| eyes.seat_color(seat)));
        let path =
            latest().find(|pose| !pose.path.is_empty()).map(|pose| eyes.all_on_screen(pose.path.iter().copied()));
        let (path, world) = (path.unwrap_or_default(), eyes.vm.world());
        Some(Piece {
            key: self.keys.piece(id),
            style,
            color: posed.or(look.color).or(ring).unwrap_or(Color::PLAIN),
            base: posed.or(ring).or(look.color).unwrap_or(Color::PLAIN),
            look: latest().find_map(|pose| pose.badge.as_ref()).map_or(look, |badge| eyes.badge(badge)),
            ring,
            cell: path.last().copied().unwrap_or(cell),
            path,
            size: entity.size,
            bar: latest().find_map(|pose| pose.bar).map(|bar| bar.clamp(0.0, 1.0) as f32),
            is_active: world.seat_to_move().is_some_and(|seat| world.player(seat).actor == Some(id)),
            is_dim: poses.iter().any(|pose| pose.dim),
            is_flipped: poses.iter().any(|pose| pose.flip),
            badges: poses.iter().filter_map(|pose| Some(eyes.badge(pose.corner.as_ref()?))).take(MOST_BADGES).collect(),
            text: latest().find_map(|pose| pose.text.as_ref()).map(Text::verbatim),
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
        let here = scene.pieces.iter().filter(|piece| piece.cell == cell.index && !piece.is_active);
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
            verdict: verdict(live, &end),
            look: Look { color: winner.map(|seat| eyes.seat_color(seat)), ..Look::icon(icon) },
            reason: eyes.say(&end.reason),
            summary: self.items(eyes.vm.summary(request)),
        })
    }
}

pub(super) fn number(seat: Seat) -> tafl_seat::SeatNumber {
    seat.0 + 1
}

fn shape(shape: &world::Shape) -> Shape {
    match shape {
        world::Shape::Square { width, height } => Shape::Squares { width: *width, height: *height },
        world::Shape::Graph(nodes) => Shape::Graph {
            nodes: nodes.iter().map(|node| Node { centre: node.position, links: node.links.clone() }).collect(),
        },
        hexagons => {
            Shape::Hexagons { centres: (0..hexagons.cell_count() as u32).map(|cell| hexagons.position(cell)).collect() }
        }
    }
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
