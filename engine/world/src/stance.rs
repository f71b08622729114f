use serde::{Deserialize, Serialize};

/// How a piece or a cell's terrain lies: mirrored from left to right first, and then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    /// In degrees clockwise, below 360.
    pub rotation: u16,
    pub is_mirrored: bool,
}

impl Stance {
    pub fn is_upright(&self) -> bool {
        *self == Self::default()
    }

    pub fn turned_by(self, degrees: u16) -> Self {
        Self { rotation: (self.rotation + degrees) % 360, ..self }
    }

    /// Whether width and height have changed places.
    pub fn is_sideways(self) -> bool {
        self.rotation / 90 % 2 == 1
    }

    /// Where a step from a piece's pivot leads once the piece lies like this. Only whole sides of a cell count.
    pub fn apply(self, [dx, dy]: [i8; 2], on_hexagons: bool) -> (i64, i64) {
        let (dx, dy) = (i64::from(dx), i64::from(dy));
        if on_hexagons {
            let start = if self.is_mirrored { (-dx - dy, dy) } else { (dx, dy) };
            (0..self.rotation / 60).fold(start, |(x, y), _| (-y, x + y))
        } else {
            let start = if self.is_mirrored { (-dx, dy) } else { (dx, dy) };
            (0..self.rotation / 90).fold(start, |(x, y), _| (-y, x))
        }
    }
}
