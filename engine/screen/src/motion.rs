//! Playing cues in order: walks, dice, banners, flashes and sounds.

use std::collections::{HashMap, VecDeque};

use egui::Pos2;
use tafl_seat::{Asset, BoardKey, Cell, Cue, Effect, Orientation, PieceKey};

use crate::kit::words::say;
use crate::scene::{Piece, Scene};

const SECONDS_A_CELL: f64 = 0.11;

pub struct Motion {
    /// 1 is the usual speed.
    pub pace: f64,
    waiting: VecDeque<Cue>,
    pub playing: Vec<Playing>,
    /// The sounds that are due.
    pub sounds: Vec<Asset>,
    /// The moment within a move that a pause has just begun to show.
    pub glimpse: Option<Box<tafl_seat::Scene>>,
    /// In real time, how long a tick is. Nothing waits for a cue then.
    tick: Option<f64>,
    /// Where each piece is drawn, on `board`, and the cell where its last walk ended.
    positions: HashMap<PieceKey, Pos2>,
    walked_to: HashMap<PieceKey, Cell>,
    board: Option<(BoardKey, u16)>,
}

pub struct Playing {
    pub effect: Effect,
    start: f64,
    seconds: f64,
    /// From 0 to 1.
    pub progress: f32,
    /// For a walk, where it began.
    from: Option<Pos2>,
}

impl Playing {
    /// Nothing waits for it.
    fn is_decoration(&self) -> bool {
        matches!(self.effect, Effect::Flash { .. } | Effect::Float { .. } | Effect::Transfer { .. })
    }
}

fn is_roll(effect: &Effect) -> bool {
    matches!(effect, Effect::Roll { .. })
}

impl Default for Motion {
    fn default() -> Self {
        let (positions, walked_to) = Default::default();
        Self {
            pace: 1.0,
            waiting: VecDeque::new(),
            playing: Vec::new(),
            sounds: Vec::new(),
            glimpse: None,
            tick: None,
            positions,
            walked_to,
            board: None,
        }
    }
}

impl Motion {
    pub fn enqueue(&mut self, cues: Vec<Cue>, tick: Option<f64>) {
        self.tick = tick;
        self.waiting
            .extend(cues.into_iter().filter(|cue| tick.is_none() || !matches!(cue.effect, Effect::Walk { .. })));
    }

    /// How many of the log's last lines belong to cues that are still to come.
    pub fn lines_to_come(&self) -> usize {
        self.waiting.iter().filter(|cue| cue.effect == Effect::Log).count()
    }

    /// Whether everything that a next move should wait for has been shown.
    pub fn is_still(&self) -> bool {
        self.waiting.is_empty() && !self.is_blocked()
    }

    fn is_blocked(&self) -> bool {
        self.tick.is_none() && !self.playing.iter().all(Playing::is_decoration)
    }

    fn can_begin(&self, next: &Cue) -> bool {
        let is_beside = |playing: &Playing| playing.is_decoration() || is_roll(&playing.effect);
        !self.is_blocked() || (is_roll(&next.effect) && self.playing.iter().all(is_beside))
    }

    pub fn holds_scene(&self) -> bool {
        let mut effects =
            self.waiting.iter().map(|cue| &cue.effect).chain(self.playing.iter().map(|playing| &playing.effect));
        let is_roll_to_come = self.waiting.iter().any(|cue| is_roll(&cue.effect));
        self.tick.is_none()
            && (is_roll_to_come
                || effects.any(|effect| matches!(effect, Effect::Walk { .. } | Effect::Dice(_) | Effect::Pause { .. })))
    }

    pub fn has_more_than_walks(&self) -> bool {
        let mut effects =
            self.waiting.iter().map(|cue| &cue.effect).chain(self.playing.iter().map(|playing| &playing.effect));
        effects.any(|effect| matches!(effect, Effect::Dice(_) | Effect::Pause { .. }))
    }

    /// Ends every walk and roll at once.
    pub fn skip(&mut self) {
        self.waiting.clear();
        self.playing.retain(Playing::is_decoration);
        self.walked_to.clear();
    }

    /// The scene has caught up with the walks so far.
    pub fn arrive(&mut self) {
        self.walked_to.clear();
    }

    /// Like `skip`, and the pieces are at once wherever the next scene has them.
    pub fn jump(&mut self) {
        self.skip();
        self.playing.clear();
        self.positions.clear();
    }

    pub fn advance(&mut self, ctx: &egui::Context, scene: &Scene) {
        let (now, board) = (ctx.time(), scene.board_key());
        if std::mem::replace(&mut self.board, board) != board {
            self.positions.clear();
        }
        self.playing
            .iter_mut()
            .for_each(|playing| playing.progress = ((now - playing.start) / playing.seconds).clamp(0.0, 1.0) as f32);
        self.move_pieces(ctx, scene);
        self.playing.retain(|playing| playing.progress < 1.0);
        while let Some(cue) =
            self.waiting.front().is_some_and(|next| self.can_begin(next)).then(|| self.waiting.pop_front()).flatten()
        {
            self.begin(cue, now, scene);
        }
        if !self.playing.is_empty() {
            ctx.request_repaint();
        }
    }

    fn begin(&mut self, Cue { mut effect, mut sound }: Cue, mut start: f64, scene: &Scene) {
        let mut from = None;
        let seconds = match &mut effect {
            Effect::None | Effect::Log => return self.sounds.extend(sound),
            Effect::Pause { seconds, scene } => {
                self.glimpse = scene.take();
                seconds.max(0.01)
            }
            Effect::Walk { piece: key, path } => {
                let Some(piece) = scene.piece(*key) else { return };
                // A view has already shown this walk.
                if piece.path.last() == path.last() && !self.walked_to.contains_key(key) {
                    return;
                }
                from = self.positions.get(key).copied();
                self.walked_to.extend(path.last().map(|end| (*key, *end)));
                (path.len() as f64 * SECONDS_A_CELL).min(2.0)
            }
            Effect::Banner(text) => {
                self.playing.retain(|playing| !matches!(playing.effect, Effect::Banner(_)));
                0.9 + 0.015 * say(text).chars().count().min(80) as f64
            }
            Effect::Dice(_) | Effect::Float { .. } => 1.2,
            Effect::Roll { .. } => {
                sound = sound.filter(|_| !self.playing.iter().any(|playing| is_roll(&playing.effect)));
                0.9
            }
            Effect::Flash { .. } => 0.7,
            Effect::Transfer { .. } => {
                let earlier =
                    self.playing.iter().filter(|playing| matches!(playing.effect, Effect::Transfer { .. })).count();
                start += (0.06 * earlier as f64).min(0.7) / self.pace;
                0.35
            }
        };
        self.sounds.extend(sound);
        self.playing.push(Playing { effect, start, seconds: seconds / self.pace, progress: 0.0, from });
    }

    fn move_pieces(&mut self, ctx: &egui::Context, scene: &Scene) {
        let is_held = self.holds_scene();
        let mut positions = HashMap::with_capacity(scene.pieces.len());
        for piece in scene.pieces.iter().filter(|piece| !piece.is_ghost) {
            let cell = self.walked_to.get(&piece.key).filter(|_| is_held).unwrap_or(&piece.cell);
            let Some(home) = scene.position(*cell) else { continue };
            let position = self.walking(piece.key, scene).unwrap_or_else(|| match self.positions.get(&piece.key) {
                Some(old) if old.distance(home) > 0.02 => {
                    ctx.request_repaint();
                    self.glide(ctx, *old, home, piece, scene)
                }
                _ => home,
            });
            positions.insert(piece.key, position);
        }
        self.positions = positions;
        if !is_held {
            self.walked_to.clear();
        }
    }

    /// A piece that is let go glides on from there.
    pub fn put(&mut self, key: PieceKey, position: Pos2) {
        self.positions.insert(key, position);
    }

    fn glide(&self, ctx: &egui::Context, old: Pos2, home: Pos2, piece: &Piece, scene: &Scene) -> Pos2 {
        let seconds = f64::from(ctx.input(|input| input.stable_dt).min(0.25));
        let towards = |goal: Pos2, cells: f64| old + (goal - old).normalized() * old.distance(goal).min(cells as f32);
        // A previewed move follows its path: on to its furthest cell that is within one step.
        let points: Vec<_> = piece.path.iter().filter_map(|cell| scene.position(*cell)).collect();
        match (points.iter().rfind(|point| point.distance(old) < 1.01), self.tick) {
            (Some(next), _) => towards(*next, seconds / SECONDS_A_CELL * 1.5 * self.pace),
            (None, Some(tick)) => towards(home, seconds / tick * f64::from(old.distance(home).max(1.0))),
            (None, None) => old.lerp(home, crate::camera::ease(ctx, 14.0 * self.pace as f32)),
        }
    }

    fn walking(&self, key: PieceKey, scene: &Scene) -> Option<Pos2> {
        let (playing, path) = self.playing.iter().find_map(|playing| match &playing.effect {
            Effect::Walk { piece, path } if *piece == key => Some((playing, path)),
            _ => None,
        })?;
        let points: Vec<_> =
            playing.from.into_iter().chain(path.iter().filter_map(|cell| scene.position(*cell))).collect();
        let along = playing.progress * points.len().checked_sub(1)? as f32;
        let index = along as usize;
        Some(points[index].lerp(*points.get(index + 1).unwrap_or(&points[index]), along.fract()))
    }

    /// How a die lies just now, if it is being rolled.
    pub fn tumbling(&self, key: PieceKey) -> Option<(Option<i64>, Orientation)> {
        let (face, progress) = self.playing.iter().rev().find_map(|playing| match playing.effect {
            Effect::Roll { die, face } if die == key => Some((face, playing.progress)),
            _ => None,
        })?;
        let left = (1.0 - progress / 0.6).max(0.0);
        let passing = ((progress * 18.0) as i64 * 5 + i64::from(key.0)) % 6 + 1;
        let degrees = (left * left * (330 + key.0 % 5 * 50) as f32) as u16 % 360;
        Some((Some(if left > 0.0 { passing } else { face }), Orientation { degrees, is_mirrored: false }))
    }

    pub fn position(&self, piece: &Piece, scene: &Scene) -> Option<Pos2> {
        self.positions.get(&piece.key).copied().or_else(|| scene.position(piece.cell))
    }
}
