//! The card under the pointer, shown large.

use egui::{Align2, Painter, Rect, Stroke, Vec2, vec2};
use tafl_seat::{Face, Handle};

use crate::cards;
use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::tilted::Tilted;
use crate::kit::words::{say, tr_with};
use crate::spreading::CAPTION;

/// Above or below where it lies, whichever has more room, with any words that it has no room for beside it.
pub fn enlarge(painter: &Painter, area: Rect, face: &Face, home: Rect, buried: &[String]) {
    const MOST_LISTED: usize = 16;
    let (mut lines, width) = match face {
        Face::Card(card) => (
            Vec::new(),
            210.0
                + card.description.as_ref().map_or(0, |description| say(description).chars().count().min(600)) as f32
                    * 0.2,
        ),
        Face::Piece { title, description, piece } if piece.face.is_none() || description.is_some() => {
            ([title].into_iter().chain(description).map(say).collect(), 150.0)
        }
        _ => return,
    };
    let size = cards::size_of(face) * width;
    let (below, over) = (home.bottom() + 10.0 + size.y / 2.0, home.top() - CAPTION - 6.0 - size.y / 2.0);
    let side = if home.center().x < area.center().x { 1.0 } else { -1.0 };
    let centre = match (over - size.y / 2.0 >= area.top(), below + size.y / 2.0 <= area.bottom()) {
        (true, _) => egui::pos2(home.center().x, over),
        (_, true) => egui::pos2(home.center().x, below),
        _ => home.center() + vec2(side * (home.width() + size.x + 20.0) / 2.0, 0.0),
    };
    let inside = area.shrink2((size / 2.0 + Vec2::splat(6.0)).min(area.size() / 2.0));
    let centre = inside.clamp(centre);
    cards::paint(Tilted::new(painter, centre, Default::default()), face, &Look::default(), size, Handle::default());
    lines.extend(buried.iter().take(MOST_LISTED).cloned());
    lines.extend((buried.len() > MOST_LISTED).then(|| tr_with("and {} more", &[&(buried.len() - MOST_LISTED)])));
    if !lines.is_empty() {
        let words = painter.layout(lines.join("\n"), theme::body(13.0), theme::TEXT, 200.0);
        let anchor = if side > 0.0 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        let note = anchor.anchor_size(centre + vec2(side * (size.x / 2.0 + 16.0), 8.0 - size.y / 2.0), words.size());
        painter.rect(
            note.expand(8.0),
            theme::RADIUS,
            theme::PANEL,
            Stroke::new(1.0, theme::HOVER),
            egui::StrokeKind::Inside,
        );
        painter.galley(note.min, words, theme::TEXT);
    }
}
