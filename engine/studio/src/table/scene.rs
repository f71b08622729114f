//! What one seat sees of the match at one moment, ready to be drawn.

use std::collections::HashMap;

use egui::{Color32, Pos2, Rect, Vec2};
use tafl_content::{Diagnostic, Row};
use tafl_play::{Badge, MarkShape, Overlay, Pose, ViewRequest, Vm, Widget};
use tafl_world::{BoardId, Cell, Entity, EntityId, Outcome, RowId, Seat, Shape, Target, World};

use super::View;
use super::aiming::{self, Aiming};
use crate::art::Look;
use crate::{theme, words};

pub struct Scene {
    pub board: Option<(BoardId, Shape)>,
    /// For each cell, an index into `grounds`; `None` where it is dark.
    pub terrain: Vec<Option<usize>>,
    pub grounds: Vec<Ground>,
    pub backdrop: Option<Color32>,
    /// `None` sees everything.
    pub eyes: Option<Seat>,
    /// From the bottom up.
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    /// The piece that the camera follows.
    pub followed: Option<EntityId>,
    pub mover: Option<Seat>,
    pub round: u32,
    pub prompt: String,
    pub outcome: Option<Outcome>,
    pub panel: View,
    pub hover: View,
    pub notice: View,
    /// It shows a moment within a move.
    pub is_glimpse: bool,
    pub summary: View,
    pub overlay_fault: Option<Diagnostic>,
}

pub struct Ground {
    pub row: RowId,
    pub look: Look,
    pub solid: bool,
    pub icon_color: Option<Color32>,
    pub icon_size: f32,
}

#[derive(Clone)]
pub struct Piece {
    pub id: EntityId,
    pub style: Style,
    pub look: Look,
    pub color: Color32,
    pub ring: Option<Color32>,
    /// What a figure stands on.
    pub base: Color32,
    /// Where it is shown, and the way there if that is not yet where it is.
    pub cell: Cell,
    pub path: Vec<Cell>,
    pub size: Vec2,
    pub bar: Option<f32>,
    pub is_active: bool,
    pub is_dim: bool,
    pub is_flipped: bool,
    pub badges: Vec<Look>,
    pub text: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Tile,
    Icon,
    Token,
}

pub struct Mark {
    pub cells: Vec<Cell>,
    pub shape: MarkShape,
    pub color: Color32,
    pub look: Look,
    pub text: Option<String>,
    pub blink: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            board: None,
            terrain: Vec::new(),
            grounds: Vec::new(),
            backdrop: None,
            eyes: None,
            notice: Ok(Vec::new()),
            is_glimpse: false,
            pieces: Vec::new(),
            marks: Vec::new(),
            followed: None,
            mover: None,
            round: 0,
            prompt: String::new(),
            outcome: None,
            panel: Ok(Vec::new()),
            hover: Ok(Vec::new()),
            summary: Ok(Vec::new()),
            overlay_fault: None,
        }
    }
}

impl Scene {
    pub fn new(vm: &Vm, request: &ViewRequest, aiming: &Aiming) -> Self {
        // At the end there is nothing left to keep dark.
        let is_over = vm.world().outcome().is_some();
        let (eyes, overlays) = (request.viewer.filter(|_| !is_over && !request.sees_all), vm.overlays(request));
        let mut scene = Self {
            panel: vm.panel(request),
            notice: vm.notice(request),
            eyes,
            backdrop: vm.game_row().and_then(|game| game.get("backdrop").color()).map(theme::color),
            hover: if request.hover.is_some() { vm.hover(request) } else { Ok(Vec::new()) },
            summary: if is_over { vm.summary(request) } else { Ok(Vec::new()) },
            overlay_fault: overlays.as_ref().err().cloned(),
            ..Self::default()
        };
        let mut poses: HashMap<EntityId, Vec<Pose>> = HashMap::new();
        for overlay in overlays.unwrap_or_default() {
            match overlay {
                Overlay::Pose(pose) => poses.entry(pose.entity).or_default().push(pose),
                Overlay::Mark(mark) => scene.marks.push(Mark::new(vm, mark)),
            }
        }
        if let Err(fault) = scene.mark_targets(vm, request, aiming) {
            scene.overlay_fault = Some(fault);
        }
        let world = vm.world();
        (scene.mover, scene.round, scene.outcome) =
            (world.seat_to_move(), world.turn().round, world.outcome().cloned());
        scene.prompt = world.decision().map(|decision| words::of(vm, &decision.prompt)).unwrap_or_default();
        scene.followed = world.player(world.turn().seat).actor;
        scene.lay_terrain(vm, eyes);
        let seen = world.entities().filter(|(_, entity)| eyes.is_none_or(|seat| vm.sees(seat, entity)));
        let pieces =
            seen.filter_map(|(id, entity)| Piece::new(vm, id, entity, poses.get(&id).map_or(&[], |poses| poses)));
        scene.pieces = pieces.filter(|piece| Some(piece.cell.board) == world.main_board()).collect();
        scene.pieces.sort_by_key(|piece| (piece.style, piece.is_active));
        if scene.hover.as_ref().is_ok_and(Vec::is_empty) {
            scene.hover = Ok(scene.name_pieces(vm, request.hover));
        }
        scene
    }

    fn lay_terrain(&mut self, vm: &Vm, eyes: Option<Seat>) {
        let world = vm.world();
        let Some((id, board)) = world.main_board().and_then(|id| Some((id, world.board(id).ok()?))) else { return };
        self.board = Some((id, board.shape.clone()));
        let mut known: HashMap<RowId, Option<usize>> = HashMap::new();
        for (index, terrain) in board.terrain().iter().enumerate() {
            let ground = known.entry(*terrain).or_insert_with(|| {
                self.grounds.push(Ground::new(vm, vm.content().row(terrain.0)?));
                Some(self.grounds.len() - 1)
            });
            self.terrain.push(ground.filter(|_| eyes.is_none_or(|seat| board.is_lit(index as u32, seat))));
        }
    }

    /// Lights what may be picked, rings what has been, and shows the area that the move would affect.
    fn mark_targets(&mut self, vm: &Vm, request: &ViewRequest, aiming: &Aiming) -> Result<(), Diagnostic> {
        let Some(aim) = &request.aim else { return Ok(()) };
        let row = aiming::row(vm, aim.action);
        let tint = row.and_then(|row| row.get("tint").color()).map_or(theme::ACCENT, theme::color);
        let cells =
            |targets: &[Target]| targets.iter().filter_map(|target| aiming::cell_of(vm, *target)).collect::<Vec<_>>();
        let entities: Vec<_> = aim.picks.iter().copied().filter(|pick| matches!(pick, Target::Entity(_))).collect();
        let picks: Vec<_> = aim.picks.iter().copied().chain(aim.hovered).collect();
        let area = if picks.is_empty() && !aiming.is_whole() { Vec::new() } else { vm.preview(aim.action, &picks)? };
        // Where the view has coloured a target itself, its colour stands.
        let mut open = cells(aiming.targets());
        open.retain(|cell| !self.marks.iter().any(|mark| mark.shape == MarkShape::Fill && mark.cells.contains(cell)));
        let rivals: Vec<_> =
            aiming.targets().iter().copied().filter(|target| matches!(target, Target::Entity(_))).collect();
        self.marks.extend([
            Mark::plain(open, MarkShape::Fill, tint.gamma_multiply(0.3)),
            Mark::plain(cells(&rivals), MarkShape::Outline, tint),
            Mark::plain(area, MarkShape::Fill, tint.gamma_multiply(0.45)),
            Mark::plain(
                cells(&entities[entities.len().saturating_sub(usize::from(aiming.is_whole()))..]),
                MarkShape::Ring,
                theme::STRONG,
            ),
        ]);
        Ok(())
    }

    fn name_pieces(&self, vm: &Vm, hover: Option<Cell>) -> Vec<Widget> {
        let here = self.pieces.iter().filter(|piece| Some(piece.cell) == hover && !piece.is_active);
        here.map(|piece| Widget::Chip { text: vm.title(piece.id), badge: Some(Badge::Entity(piece.id)), color: None })
            .collect()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board
            .iter()
            .flat_map(|(board, shape)| (0..shape.cell_count() as u32).map(|index| Cell { board: *board, index }))
    }

    /// In cell widths.
    pub fn position(&self, cell: Cell) -> Option<Pos2> {
        let (_, shape) = self
            .board
            .as_ref()
            .filter(|(id, shape)| *id == cell.board && (cell.index as usize) < shape.cell_count())?;
        Some(shape.position(cell.index).into())
    }

    pub fn ground(&self, index: u32) -> Option<&Ground> {
        self.terrain[index as usize].map(|ground| &self.grounds[ground])
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.position(cell).is_some() && self.terrain[cell.index as usize].is_some()
    }

    pub fn bounds(&self) -> Rect {
        let points = self.cells().filter_map(|cell| self.position(cell));
        points.fold(Rect::NOTHING, |bounds, point| bounds.union(Rect::from_center_size(point, Vec2::splat(1.2))))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let (board, shape) = self.board.as_ref()?;
        if let Shape::Square { .. } = shape {
            return shape
                .index(point.x.round() as i64, point.y.round() as i64)
                .map(|index| Cell { board: *board, index });
        }
        self.nearest(|_, position| Some(position.distance(point)).filter(|distance| *distance < 0.58))
    }

    /// The nearest allowed cell that lies roughly in a direction.
    pub fn next_cell(&self, from: Cell, direction: Vec2, allowed: impl Fn(Cell) -> bool) -> Option<Cell> {
        let origin = self.position(from)?;
        // A node with no link is scenery.
        let is_on_track = |cell: Cell| {
            !matches!(&self.board, Some((_, Shape::Graph(nodes))) if nodes[cell.index as usize].links.is_empty() && nodes.iter().all(|node| !node.links.contains(&cell.index)))
                || self.marks.iter().any(|mark| mark.cells.contains(&cell))
        };
        self.nearest(|cell, position| {
            let (ahead, aside) = ((position - origin).dot(direction), (position - origin).dot(direction.rot90()).abs());
            (ahead > 0.1 && aside <= ahead * 1.2 && allowed(cell) && is_on_track(cell))
                .then_some(ahead.hypot(aside) + aside)
        })
    }

    fn nearest(&self, distance: impl Fn(Cell, Pos2) -> Option<f32>) -> Option<Cell> {
        let measured = self.cells().filter_map(|cell| Some((distance(cell, self.position(cell)?)?, cell)));
        measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}

pub fn actor_cell(world: &World, seat: Seat) -> Option<Cell> {
    let actor = world.decision().map_or(world.player(seat).actor, |decision| decision.actor);
    world.entity(actor?).ok()?.cell.filter(|cell| Some(cell.board) == world.main_board())
}

impl Ground {
    pub fn color(&self) -> Color32 {
        self.look.color.unwrap_or(if self.solid { theme::FAINT } else { theme::CARD })
    }

    fn new(vm: &Vm, row: &Row) -> Self {
        Self {
            row: RowId(row.path),
            look: Look::of(vm.content(), row),
            solid: row.get("solid").is_true(),
            icon_color: row.get("icon_color").color().map(theme::color),
            icon_size: row.get("icon_size").float().unwrap_or(0.6) as f32,
        }
    }
}

impl Piece {
    fn new(vm: &Vm, id: EntityId, entity: &Entity, poses: &[Pose]) -> Option<Self> {
        let row = vm.content().row(entity.row.0)?;
        let (style, look) = match row.get("look").text()? {
            "token" => (Style::Token, Look::or_initial(vm.content(), row)),
            "icon" => (Style::Icon, Look::or_initial(vm.content(), row)),
            "tile" => (Style::Tile, Look::of(vm.content(), row)),
            _ => return None,
        };
        let ring = entity.owner.map(|seat| theme::color(vm.seat_color(seat)));
        let is_active = vm.world().seat_to_move().is_some_and(|seat| vm.world().player(seat).actor == Some(id));
        let mut piece = Self {
            id,
            style,
            color: look.color.or(ring).unwrap_or(theme::TEXT),
            base: poses
                .iter()
                .rev()
                .find_map(|pose| pose.color)
                .map(theme::color)
                .or(ring)
                .or(look.color)
                .unwrap_or(theme::TEXT),
            look,
            ring,
            cell: entity.cell?,
            path: Vec::new(),
            size: entity.size.map(f32::from).into(),
            bar: None,
            is_active,
            is_dim: poses.iter().any(|pose| pose.dim),
            is_flipped: poses.iter().any(|pose| pose.flip),
            badges: poses.iter().filter_map(|pose| Some(Look::of_badge(vm, pose.corner.as_ref()?))).take(3).collect(),
            text: poses.iter().rev().find_map(|pose| pose.text.clone()),
        };
        for pose in poses {
            piece.color = pose.color.map_or(piece.color, theme::color);
            piece.bar = pose.bar.map(|bar| bar.clamp(0.0, 1.0) as f32).or(piece.bar);
            if let Some(badge) = &pose.badge {
                piece.look = Look::of_badge(vm, badge);
            }
            if let Some(end) = pose.path.last() {
                (piece.cell, piece.path) = (*end, pose.path.clone());
            }
        }
        if piece.is_dim {
            let dim = |color: Color32| color.lerp_to_gamma(theme::CARD, 0.62);
            (piece.base, piece.color, piece.ring) = (dim(piece.base), dim(piece.color), piece.ring.map(dim));
        }
        Some(piece)
    }
}

impl Mark {
    fn new(vm: &Vm, mark: tafl_play::Mark) -> Self {
        let look = mark.badge.map(|badge| Look::of_badge(vm, &badge)).unwrap_or_default();
        let color = mark.color.map(theme::color).or(look.color).unwrap_or(theme::STRONG);
        // An opaque fill would hide the terrain.
        let color = if mark.shape == MarkShape::Fill && color.is_opaque() { color.gamma_multiply(0.4) } else { color };
        Self {
            cells: mark.cells,
            shape: mark.shape,
            color,
            look,
            text: mark.text.map(|text| words::of(vm, &text)),
            blink: mark.blink,
        }
    }

    fn plain(cells: Vec<Cell>, shape: MarkShape, color: Color32) -> Self {
        Self { cells, shape, color, look: Look::default(), text: None, blink: false }
    }
}
