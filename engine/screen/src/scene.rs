//! A view's scene in the toolkit's own types, with its words translated.

use egui::{Color32, Pos2, Rect, Vec2};
use tafl_seat::{
    self as seat, Board, BoardKey, Cell, Item, MarkShape, Outcome, PieceKey, PieceStyle, SeatNumber, Shape,
};

use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::words::say;

#[derive(Default)]
pub struct Scene {
    pub board: Option<Board>,
    pub grounds: Vec<Ground>,
    pub backdrop: Option<Color32>,
    /// From the bottom up.
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    pub followed: Option<PieceKey>,
    pub mover: Option<SeatNumber>,
    pub round: u32,
    pub panel: Vec<Item>,
    pub notice: Vec<Item>,
    pub outcome: Option<Outcome>,
    /// It shows a moment within a move.
    pub is_glimpse: bool,
}

pub struct Ground {
    pub look: Look,
    pub color: Color32,
    pub is_solid: bool,
    pub icon_color: Option<Color32>,
    pub icon_size: f32,
}

#[derive(Clone)]
pub struct Piece {
    pub key: PieceKey,
    pub style: PieceStyle,
    pub look: Look,
    pub color: Color32,
    pub ring: Option<Color32>,
    pub base: Color32,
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

pub struct Mark {
    pub cells: Vec<Cell>,
    pub shape: MarkShape,
    pub color: Color32,
    pub look: Look,
    pub text: Option<String>,
    pub blinks: bool,
}

impl Scene {
    pub fn new(scene: seat::Scene) -> Self {
        Self {
            grounds: scene.board.iter().flat_map(|board| &board.grounds).map(Ground::new).collect(),
            board: scene.board,
            backdrop: scene.backdrop.map(theme::color),
            pieces: scene.pieces.into_iter().map(Piece::new).collect(),
            marks: scene.marks.into_iter().map(Mark::new).collect(),
            followed: scene.followed,
            mover: scene.mover,
            round: scene.round,
            panel: scene.panel,
            notice: scene.notice,
            outcome: scene.outcome,
            is_glimpse: false,
        }
    }

    pub fn board_key(&self) -> Option<BoardKey> {
        self.board.as_ref().map(|board| board.key)
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.board.as_ref().map_or(0, |board| board.terrain.len() as Cell)
    }

    /// In cell widths.
    pub fn position(&self, cell: Cell) -> Option<Pos2> {
        self.board.as_ref()?.shape.centre(cell).map(Pos2::from)
    }

    /// `None` in the dark.
    pub fn ground(&self, cell: Cell) -> Option<&Ground> {
        let position = (*self.board.as_ref()?.terrain.get(cell as usize)?)?;
        self.grounds.get(position as usize)
    }

    pub fn piece(&self, key: PieceKey) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.key == key)
    }

    pub fn bounds(&self) -> Rect {
        let points = self.cells().filter_map(|cell| self.position(cell));
        points.fold(Rect::NOTHING, |bounds, point| bounds.union(Rect::from_center_size(point, Vec2::splat(1.2))))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        const REACH: f32 = 0.58;
        let shape = &self.board.as_ref()?.shape;
        if let Shape::Squares { .. } = shape {
            return shape.square(point.x.round() as i64, point.y.round() as i64);
        }
        let distances = self.cells().filter_map(|cell| Some((self.position(cell)?.distance(point), cell)));
        distances.filter(|(distance, _)| *distance < REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}

impl Ground {
    fn new(ground: &seat::Ground) -> Self {
        let usual = if ground.is_solid { theme::FAINT } else { theme::CARD };
        Self {
            look: Look::from(&ground.look),
            color: ground.look.color.map_or(usual, theme::color),
            is_solid: ground.is_solid,
            icon_color: ground.icon_color.map(theme::color),
            icon_size: ground.icon_size,
        }
    }
}

impl Piece {
    fn new(piece: seat::Piece) -> Self {
        let shade = |color| theme::color(color).lerp_to_gamma(theme::CARD, if piece.is_dim { 0.62 } else { 0.0 });
        Self {
            key: piece.key,
            style: piece.style,
            look: Look::from(&piece.look),
            color: shade(piece.color),
            ring: piece.ring.map(shade),
            base: shade(piece.base),
            cell: piece.cell,
            size: piece.size.map(f32::from).into(),
            bar: piece.bar,
            is_active: piece.is_active,
            is_dim: piece.is_dim,
            is_flipped: piece.is_flipped,
            badges: piece.badges.iter().map(Look::from).collect(),
            text: piece.text.as_ref().map(say),
            path: piece.path,
        }
    }
}

impl Mark {
    fn new(mark: seat::Mark) -> Self {
        Self {
            cells: mark.cells,
            shape: mark.shape,
            color: theme::color(mark.color),
            look: Look::from(&mark.look),
            text: mark.text.as_ref().map(say),
            blinks: mark.blinks,
        }
    }
}
