//! A view's scene in the toolkit's own types, with its words translated.

use egui::{Color32, Pos2, Rect, Vec2};
use tafl_seat::{
    self as seat, Board, BoardKey, Cell, Item, MarkShape, Orientation, Outcome, PieceKey, PieceStyle, SeatNumber, Shape,
};

use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::words::say;

#[derive(Default)]
pub struct Scene {
    /// The main one first, each with its grounds.
    pub boards: Vec<(Board, Vec<Ground>)>,
    pub piles: Vec<seat::Pile>,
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
    pub orientation: Orientation,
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
    pub shift: Vec2,
    pub orientation: Orientation,
    pub parts: Vec<Vec2>,
    pub count: Option<u32>,
    pub face: Option<i64>,
    pub outline: Option<Color32>,
    pub bar: Option<f32>,
    pub is_active: bool,
    pub is_dim: bool,
    pub is_ghost: bool,
    pub lifts: Option<PieceKey>,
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
        let with_grounds = |board: Board| {
            let grounds = board.grounds.iter().map(Ground::new).collect();
            (board, grounds)
        };
        Self {
            boards: scene.boards.into_iter().map(with_grounds).collect(),
            piles: scene.piles,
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

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().map(|(board, _)| board)
    }

    /// Of the main board. When it changes, nothing glides from where it was.
    pub fn board_key(&self) -> Option<(BoardKey, u16)> {
        self.boards().next().map(|board| (board.key, board.facing))
    }

    pub fn board_of(&self, cell: Cell) -> Option<&Board> {
        self.boards().find(|board| board.cells().contains(&cell))
    }

    /// In cell widths.
    pub fn position(&self, cell: Cell) -> Option<Pos2> {
        self.board_of(cell)?.centre(cell).map(Pos2::from)
    }

    /// `None` in the dark.
    pub fn ground(&self, cell: Cell) -> Option<&Ground> {
        let (board, grounds) = self.boards.iter().find(|(board, _)| board.cells().contains(&cell))?;
        grounds.get(board.terrain[(cell - board.first) as usize]? as usize)
    }

    pub fn piece(&self, key: PieceKey) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.key == key)
    }

    /// A ghost stands in for whatever is dragged.
    pub fn has_ghost(&self) -> bool {
        self.pieces.last().is_some_and(|piece| piece.is_ghost)
    }

    /// Of all boards, with their titles and labels.
    pub fn bounds(&self) -> Rect {
        let with_title = |board: &Board| {
            let labels = board.labels.iter().map(|(at, _)| Rect::from_center_size(at.into(), Vec2::splat(0.3)));
            let own = labels.fold(bounds_of(board), Rect::union);
            own.with_min_y(own.min.y - if board.title.is_some() { 0.7 } else { 0.0 })
        };
        self.boards().map(with_title).fold(Rect::NOTHING, Rect::union)
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        const REACH: f32 = 0.58;
        self.boards().find_map(|board| {
            if let Shape::Squares { .. } = board.shape {
                let local = point - Vec2::from(board.origin);
                return board.square(local.x.round() as i64, local.y.round() as i64);
            }
            let distances =
                board.cells().filter_map(|cell| Some((Pos2::from(board.centre(cell)?).distance(point), cell)));
            distances.filter(|(distance, _)| *distance < REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
        })
    }
}

pub fn bounds_of(board: &Board) -> Rect {
    let points = board.cells().filter_map(|cell| board.centre(cell));
    points.fold(Rect::NOTHING, |bounds, point| bounds.union(Rect::from_center_size(point.into(), Vec2::splat(1.2))))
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
            orientation: ground.orientation,
        }
    }
}

impl Piece {
    pub fn new(piece: seat::Piece) -> Self {
        let shade = |color| theme::color(color).lerp_to_gamma(theme::CARD, if piece.is_dim { 0.62 } else { 0.0 });
        Self {
            key: piece.key,
            style: piece.style,
            look: Look::from(&piece.look),
            color: shade(piece.color),
            ring: piece.ring.map(shade),
            base: shade(piece.base),
            cell: piece.cell,
            size: piece.size.into(),
            shift: piece.shift.into(),
            orientation: piece.orientation,
            parts: piece.parts.iter().map(Vec2::from).collect(),
            count: piece.count,
            face: piece.face,
            outline: piece.outline.map(theme::color),
            bar: piece.bar,
            is_active: piece.is_active,
            is_dim: piece.is_dim,
            is_ghost: piece.is_ghost,
            lifts: piece.lifts,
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
