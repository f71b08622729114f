//! Where piles and their cards go in the room that there is.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use tafl_seat::{Pile, Spread};

use crate::cards;

/// Above each pile, for its title.
pub const CAPTION: f32 = 25.0;
/// Above the caption of the other seats' piles, for their names.
pub const HEADING: f32 = 14.0;
const GAP: Vec2 = vec2(28.0, 6.0);
const NARROWEST_PILE: f32 = 58.0;

/// Piles that belong side by side, and the size of their cards as a share of the full one.
pub struct Band<'a> {
    pub piles: Vec<&'a Pile>,
    pub scale: f32,
    /// In the widths of a card: the room for a pile that is empty.
    pub vacancy: Vec2,
}

pub struct Spot<'a> {
    pub pile: &'a Pile,
    /// Without the caption.
    pub rect: Rect,
    /// The width of a card.
    pub unit: f32,
    /// The size of the largest thing in the pile.
    pub card: Vec2,
}

pub struct Plan<'a> {
    pub spots: Vec<Spot<'a>>,
    pub height: f32,
}

/// From the origin down, with the largest cards that fit. Each line is centred.
pub fn plan<'a>(bands: &[Band<'a>], room: Vec2, widest_card: f32) -> Plan<'a> {
    const NARROWEST_CARD: f32 = 36.0;
    let units =
        std::iter::successors(Some(widest_card), |unit| Some(unit - 4.0).filter(|unit| *unit >= NARROWEST_CARD));
    let mut plans = units.map(|unit| plan_at(bands, room.x, unit));
    plans.find(|plan| plan.height <= room.y).unwrap_or_else(|| plan_at(bands, room.x, NARROWEST_CARD))
}

fn plan_at<'a>(bands: &[Band<'a>], width: f32, unit: f32) -> Plan<'a> {
    let mut plan = Plan { spots: Vec::new(), height: 0.0 };
    for band in bands {
        let unit = (unit * band.scale).max(26.0);
        let sizes: Vec<_> = band
            .piles
            .iter()
            .map(|pile| match flow(pile, unit, width) {
                Some((size, _)) => (size.x.max(NARROWEST_PILE), size.max(vec2(NARROWEST_PILE, 0.0))),
                None => sizes_of(pile, band.card_size(pile) * unit, band.is_small()),
            })
            .collect();
        let mut start = 0;
        while start < sizes.len() {
            let fits =
                |end: &usize| sizes[start..*end].iter().map(|(least, _)| least + GAP.x).sum::<f32>() - GAP.x <= width;
            let end = (start + 2..=sizes.len()).take_while(fits).last().unwrap_or(start + 1);
            plan.add_line(band, start, &sizes[start..end], width, unit);
            start = end;
        }
    }
    plan.height -= GAP.y;
    plan
}

impl<'a> Plan<'a> {
    /// Piles share what room is left over their least widths.
    fn add_line(&mut self, band: &Band<'a>, start: usize, sizes: &[(f32, Vec2)], width: f32, unit: f32) {
        let gaps = GAP.x * (sizes.len() - 1) as f32;
        let (least, most) = sizes.iter().fold((gaps, gaps), |(least, most), size| (least + size.0, most + size.1.x));
        let share = if most > least { ((width - least) / (most - least)).clamp(0.0, 1.0) } else { 0.0 };
        let height = sizes.iter().map(|size| size.1.y).fold(0.0, f32::max);
        self.height += if band.is_small() { HEADING } else { 0.0 };
        let mut left = ((width - egui::lerp(least..=most, share)) / 2.0).max(0.0);
        for (pile, (least, most)) in band.piles[start..].iter().zip(sizes) {
            let own = egui::lerp(*least..=most.x, share).min(width);
            self.spots.push(Spot {
                pile,
                rect: Rect::from_min_size(pos2(left, self.height + CAPTION), vec2(own, height)),
                unit,
                card: band.card_size(pile) * unit,
            });
            left += own + GAP.x;
        }
        self.height += CAPTION + height + GAP.y;
    }
}

/// Of the largest thing in some piles, in the widths of a card.
pub fn largest<'a>(piles: impl IntoIterator<Item = &'a Pile>) -> Option<Vec2> {
    piles.into_iter().flat_map(|pile| &pile.cards).map(|card| cards::size_of(&card.face)).reduce(Vec2::max)
}

impl Band<'_> {
    fn is_small(&self) -> bool {
        self.scale < 1.0
    }

    fn card_size(&self, pile: &Pile) -> Vec2 {
        largest([pile]).unwrap_or(self.vacancy)
    }
}

/// A row of tiles or dice never overlaps, but wraps. Gives its size, and the middle of each thing from its top left.
fn flow(pile: &Pile, unit: f32, width: f32) -> Option<(Vec2, Vec<Vec2>)> {
    let has_cards = pile.cards.iter().any(|card| cards::is_card(&card.face));
    let tallest = largest([pile]).filter(|_| pile.layout != Spread::Stack && !has_cards)?.y * unit;
    let gap = (unit * 0.1).max(4.0);
    let (mut corner, mut widest, mut middles) = (Vec2::ZERO, 0.0f32, Vec::new());
    for own in pile.cards.iter().map(|card| cards::size_of(&card.face).x * unit) {
        if corner.x > 0.0 && corner.x + own > width + 0.5 {
            corner = vec2(0.0, corner.y + tallest + gap);
        }
        middles.push(corner + vec2(own, tallest) / 2.0);
        widest = widest.max(corner.x + own);
        corner.x += own + gap;
    }
    Some((vec2(widest, corner.y + tallest), middles))
}

/// The least width that it should have, and its size with room to spare.
fn sizes_of(pile: &Pile, card: Vec2, is_small: bool) -> (f32, Vec2) {
    let others = pile.cards.len().saturating_sub(1) as f32;
    let (tightest, loosest) = match pile.layout {
        Spread::Stack => (0.0, 0.0),
        Spread::Row if is_small && pile.cards.iter().any(|card| card.key.is_some()) => (0.3, 1.08),
        _ if is_small => (0.2, 0.3),
        Spread::Fan => ((4.0 / others).clamp(0.22, 0.8), 0.92),
        Spread::Row => (if others < 8.0 { 1.04 } else { 0.5 }, 1.08),
    };
    let width = |step: f32| (card.x + card.x * step * others).max(NARROWEST_PILE);
    let sag = if pile.layout == Spread::Fan { card.y * 0.08 } else { 0.0 };
    (width(tightest), vec2(width(loosest), card.y + sag))
}

impl Spot<'_> {
    /// The middle of each card and its angle; of an empty pile, where one would lie.
    pub fn places(&self) -> Vec<(Pos2, f32)> {
        match flow(self.pile, self.unit, self.rect.width()) {
            Some((size, middles)) => {
                let corner = self.rect.center_top() - vec2(size.x / 2.0, 0.0);
                middles.into_iter().map(|middle| (corner + middle, 0.0)).collect()
            }
            None => (0..self.pile.cards.len().max(1)).map(|index| self.place_of(index)).collect(),
        }
    }

    fn place_of(&self, index: usize) -> (Pos2, f32) {
        let (card, others) = (self.card, self.pile.cards.len().saturating_sub(1) as f32);
        let middle = pos2(self.rect.center().x, self.rect.top() + card.y / 2.0);
        if self.pile.layout == Spread::Stack || others == 0.0 {
            return (middle, 0.0);
        }
        // From -1 to 1.
        let along = 2.0 * index as f32 / others - 1.0;
        let reach = (self.rect.width() - card.x).min(card.x * 1.08 * others) / 2.0;
        let bend = if self.pile.layout == Spread::Fan { (others / 4.0).min(1.0) } else { 0.0 };
        (middle + vec2(along * reach, along * along * bend * card.y * 0.06), along * bend * 0.09)
    }
}
