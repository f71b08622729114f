//! The pieces on the boards, and the ghost of one that a move would put there.

use std::collections::HashMap;

use tafl_script::{Badge, PickKind, Pose};
use tafl_seat::{Color, Look, Orientation, Piece, PieceKey, PieceStyle, Text};
use tafl_world::{Cell, Entity, EntityId, RowId, Shape, Stance, Target};

use super::aiming::Aiming;
use super::builder::Builder;
use super::draft::Draft;
use super::layout::turned;
use super::looks::{self, color_in};

/// How views want each entity drawn. Of several, the later ones win.
pub(super) type Poses = HashMap<EntityId, Vec<Pose>>;

pub(super) fn poses_of(poses: &Poses, id: EntityId) -> &[Pose] {
    poses.get(&id).map_or(&[], |poses| poses)
}

impl Builder<'_> {
    /// From the bottom up.
    pub fn pieces(&mut self, poses: &Poses) -> Vec<Piece> {
        let (eyes, world) = (self.eyes, self.eyes.vm.world());
        let (mut pieces, mut stacks) = (Vec::<Piece>::new(), HashMap::new());
        for (id, entity, cell) in world.entities().filter_map(|(id, entity)| Some((id, entity, entity.cell?))) {
            if eyes.on_screen(cell).is_none() || !eyes.sees(id) {
                continue;
            }
            if let Ok(pile) = world.pile(id) {
                pieces.extend(self.pile_on_board(id, pile.size(), cell, poses));
                continue;
            }
            let Some(piece) = self.piece(id, Some(cell), poses_of(poses, id)) else { continue };
            let is_stacked = eyes.row(entity.row).is_some_and(|row| row.get("look").text() == Some("stack"));
            match is_stacked.then(|| *stacks.entry((piece.cell, entity.row, entity.owner)).or_insert(pieces.len())) {
                Some(below) if below < pieces.len() => {
                    pieces[below] = Piece { count: Some(pieces[below].count.unwrap_or(1) + 1), ..piece }
                }
                _ => pieces.push(piece),
            }
        }
        pieces.sort_by_key(|piece| (piece.style, piece.is_active));
        pieces
    }

    /// The pile itself, and the cards that the seat sees. The last of them shows the count if they are not all.
    fn pile_on_board(&mut self, id: EntityId, size: usize, cell: Cell, poses: &Poses) -> Vec<Piece> {
        let eyes = self.eyes;
        let cards = eyes.laid_out(id).into_iter().filter(|(card, _)| eyes.sees(*card));
        let mut cards: Vec<_> =
            cards.filter_map(|(card, cell)| self.piece(card, Some(cell), poses_of(poses, card))).collect();
        if self.aiming.is_some_and(|aiming| aiming.can_lift(eyes, id)) {
            let top = cards.last().map(|top| top.key);
            cards.iter_mut().for_each(|card| card.lifts = top);
        }
        let count = (cards.len() < size).then_some(size as u32);
        let own = self.piece(id, Some(cell), poses_of(poses, id));
        let own =
            own.filter(|own| own.style != PieceStyle::Token || (cards.is_empty() && size > 0) || own.outline.is_some());
        let mut pieces: Vec<_> = own
            .map(|own| Piece {
                lifts: None,
                style: if own.style == PieceStyle::Icon { PieceStyle::Mat } else { own.style },
                ..own
            })
            .into_iter()
            .chain(cards)
            .collect();
        pieces.last_mut().into_iter().for_each(|top| top.count = count);
        pieces
    }

    /// Of an entity that the seat sees: on a cell, or with `None` in a pile beside the boards.
    pub fn piece(&mut self, id: EntityId, cell: Option<Cell>, poses: &[Pose]) -> Option<Piece> {
        let (eyes, world) = (self.eyes, self.eyes.vm.world());
        let entity = world.entity(id).ok()?;
        let is_left_out = eyes.row(entity.row)?.get("look").text() == Some("none");
        if is_left_out && cell.is_some() && !eyes.is_pile(id) {
            return None;
        }
        let (plain, latest) = (self.plain_piece(entity, cell)?, || poses.iter().rev());
        let posed = latest().find_map(|pose| pose.color).map(looks::color);
        let path =
            latest().find(|pose| !pose.path.is_empty()).map(|pose| eyes.all_on_screen(pose.path.iter().copied()));
        let path = path.unwrap_or_default();
        let (face, die_look) = self.die(id, entity.row);
        Some(Piece {
            key: self.keys.piece(id),
            color: posed.unwrap_or(plain.color),
            base: posed.unwrap_or(plain.base),
            look: latest()
                .find_map(|pose| pose.badge.as_ref())
                .map(|badge| eyes.badge(badge))
                .or(die_look)
                .unwrap_or(plain.look),
            cell: path.last().copied().unwrap_or(plain.cell),
            path,
            orientation: Orientation {
                is_mirrored: plain.orientation.is_mirrored != poses.iter().any(|pose| pose.flip),
                ..plain.orientation
            },
            face,
            outline: self
                .aiming
                .filter(|_| entity.is_large() && cell.is_some())
                .and_then(|aiming| self.outline(aiming, id)),
            bar: latest().find_map(|pose| pose.bar).map(|bar| bar.clamp(0.0, 1.0) as f32),
            is_active: world.seat_to_move().is_some_and(|seat| world.player(seat).actor == Some(id)),
            is_dim: poses.iter().any(|pose| pose.dim),
            lifts: (cell.is_some() && self.aiming.is_some_and(|aiming| aiming.can_lift(eyes, id)))
                .then(|| self.keys.piece(id)),
            badges: self.badges(poses),
            text: latest().find_map(|pose| pose.text.as_ref()).map(Text::verbatim),
            ..plain
        })
    }

    pub fn badges(&self, poses: &[Pose]) -> Vec<Look> {
        const MOST_BADGES: usize = 3;
        poses.iter().filter_map(|pose| Some(self.eyes.badge(pose.corner.as_ref()?))).take(MOST_BADGES).collect()
    }

    /// For a die: the side that is up, and its picture, which is blank for a number.
    fn die(&self, id: EntityId, row: RowId) -> (Option<i64>, Option<Look>) {
        let Some(row) = self.eyes.row(row).filter(|row| row.shape.is("core.dice")) else { return (None, None) };
        let (face, content) = (self.eyes.vm.number_of(id, "face").unwrap_or(1), self.eyes.vm.content());
        let side = row.get("faces").items().get(face.max(1) as usize - 1).and_then(|side| content.follow(side));
        (Some(face), Some(side.map(|side| looks::look_or_initial(content, side)).unwrap_or_default()))
    }

    fn outline(&self, aiming: &Aiming, id: EntityId) -> Option<Color> {
        let current = aiming.current.as_ref()?;
        let tint = || self.eyes.row(current.action).and_then(|row| color_in(row, "tint")).unwrap_or(Color::ACCENT);
        let is_target = aiming.targets().contains(&Target::Entity(id));
        if current.has_picked(Target::Entity(id)) { Some(Color::STRONG) } else { is_target.then(tint) }
    }

    /// What its row, its owner and its stance make of it.
    fn plain_piece(&self, entity: &Entity, cell: Option<Cell>) -> Option<Piece> {
        let (eyes, content, world) = (self.eyes, self.eyes.vm.content(), self.eyes.vm.world());
        let row = eyes.row(entity.row)?;
        let (style, look) = match row.get("look").text()? {
            "icon" => (PieceStyle::Icon, looks::look_or_initial(content, row)),
            "tile" => (PieceStyle::Tile, looks::look(content, row)),
            _ => (PieceStyle::Token, looks::look_or_initial(content, row)),
        };
        let board = cell.map(|cell| cell.board).or(world.main_board());
        let facing = board.and_then(|id| eyes.placing(id)).map_or(0, |placing| placing.facing);
        let has_hexagons = board.is_some_and(|id| world.board(id).is_ok_and(|board| board.shape.has_hexagons()));
        let is_tile = row.shape.is("core.tiles");
        let turns_with_board = is_tile || entity.size[0] != entity.size[1] || !entity.stance.is_upright();
        let stance = entity.stance.turned_by(if turns_with_board { facing } else { 0 });
        let (size, shift, parts) = geometry(entity, facing, has_hexagons);
        let ring = entity.owner.map(|seat| eyes.seat_color(seat));
        Some(Piece {
            key: PieceKey(0),
            style,
            color: look.color.or(ring).unwrap_or(Color::PLAIN),
            base: ring.or(look.color).unwrap_or(Color::PLAIN),
            look,
            ring,
            cell: cell.map_or(Some(0), |cell| eyes.on_screen(cell))?,
            path: Vec::new(),
            size,
            shift,
            orientation: Orientation { degrees: stance.rotation, is_mirrored: stance.is_mirrored },
            parts: if is_tile && style == PieceStyle::Tile { parts } else { Vec::new() },
            count: None,
            face: None,
            outline: None,
            bar: None,
            is_active: false,
            is_dim: false,
            is_ghost: false,
            lifts: None,
            badges: Vec::new(),
            text: None,
        })
    }

    /// On the cell that is pointed at while one is wanted, and dim where it may not go; else on the cell that is picked.
    pub fn ghost(&mut self, aiming: &Aiming, hover: Option<Cell>) -> Option<Piece> {
        let (eyes, current) = (self.eyes, aiming.current.as_ref()?);
        let wants_cell = matches!(aiming.targets(), [Target::Cell(_), ..]);
        let hover = hover.filter(|_| wants_cell && current.piece.is_some());
        let ahead = hover.and_then(|cell| aiming.target_for(eyes, cell, None)).and_then(|target| {
            aiming.draft(eyes, current.action, &[&current.picks[..], &[target]].concat()).ok()?.ok()
        });
        let draft = ahead.as_ref().unwrap_or(current);
        let picked =
            draft.picks.iter().rev().find_map(|pick| if let Target::Cell(cell) = pick { Some(*cell) } else { None });
        let cell = if wants_cell && ahead.is_none() { hover? } else { picked? };
        let entity = match draft.piece? {
            Target::Entity(id) if eyes.knows(id) => eyes.vm.world().entity(id).ok()?.clone(),
            Target::Row(row) => Entity { owner: Some(eyes.seat), ..eyes.vm.new_entity(row)? },
            _ => return None,
        };
        let entity =
            Entity { stance: stance_in(draft, entity.stance), owner: entity.owner.or(Some(eyes.seat)), ..entity };
        let plain = self.plain_piece(&entity, Some(cell))?;
        let look = if plain.look.picture.is_none() && plain.parts.is_empty() {
            eyes.badge(&Badge::Row(entity.row))
        } else {
            plain.look
        };
        Some(Piece { is_ghost: true, is_dim: wants_cell && ahead.is_none(), look, ..plain })
    }
}

/// As the draft's picks have it.
fn stance_in(draft: &Draft, usual: Stance) -> Stance {
    let pick = |kind| draft.turning(kind).map(|turn| draft.picks[turn.position]);
    Stance {
        rotation: if let Some(Target::Number(degrees)) = pick(PickKind::Rotation) {
            degrees as u16
        } else {
            usual.rotation
        },
        is_mirrored: pick(PickKind::Mirror).map_or(usual.is_mirrored, |pick| pick == Target::Flag(true)),
    }
}

/// The size of its picture, how far the middle of that lies from its cell, and how far each cell that it covers.
fn geometry(entity: &Entity, facing: u16, has_hexagons: bool) -> ([f32; 2], [f32; 2], Vec<[f32; 2]>) {
    let Some(outline) = &entity.outline else {
        let [width, height] = entity.turned_size();
        let parts = (0..height).flat_map(|y| (0..width).map(move |x| turned([x, y].map(f32::from), facing)));
        let middle = [width, height].map(|side| f32::from(side - 1) / 2.0);
        return (entity.size.map(f32::from), turned(middle, facing), parts.collect());
    };
    let [slant, rise] = if has_hexagons { Shape::Rhombus { width: 1, height: 2 }.position(1) } else { [0.0, 1.0] };
    let upright: Vec<_> =
        outline.iter().map(|step| step.map(f32::from)).map(|[x, y]| [x + y * slant, y * rise]).collect();
    let end =
        |further: fn(f32, f32) -> f32| [0, 1].map(|axis| upright.iter().map(|part| part[axis]).fold(0.0, further));
    let (low, high, stance) = (end(f32::min), end(f32::max), entity.stance.turned_by(facing));
    let lay = |[x, y]: [f32; 2]| turned([if stance.is_mirrored { -x } else { x }, y], stance.rotation);
    let middle = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0);
    ([0, 1].map(|axis| high[axis] - low[axis] + 1.0), lay(middle), upright.into_iter().map(lay).collect())
}
