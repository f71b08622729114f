//! The piles beside the boards: laying them out, pointing at their cards, and showing cards on their way.

use std::collections::HashMap;

use egui::{
    Align2, Color32, Context, Id, LayerId, Order, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2,
};
use tafl_seat::{Choice, Cue, Effect, Face, Handle, Held, PieceKey, Pile, Spread, View};

use crate::enlarging::enlarge;
use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::tilted::{Tilted, around};
use crate::kit::words::{say, tr, tr_with};
use crate::spreading::{self, Band, CAPTION, HEADING, Plan, Spot};
use crate::{MatchScreen, cards};

const MARGIN: f32 = 16.0;
/// How much a card rises when it is picked.
const LIFT: f32 = 5.0;
/// A pointer that only passes over a card does not enlarge it.
const PATIENCE_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct Tabletop {
    /// Where each card that has a key is drawn, and at what angle.
    places: HashMap<PieceKey, (Rect, f32)>,
    /// The same for this frame, as far as it has got.
    drawn: HashMap<PieceKey, (Rect, f32)>,
    /// For a card that has come into sight: the pile that it has come from.
    sources: HashMap<PieceKey, PieceKey>,
    /// Where each pile's top card goes.
    homes: HashMap<PieceKey, Rect>,
    /// The pile or card under the pointer: its pile's key, and what a click asks for.
    pub under_pointer: Option<(PieceKey, Option<Choice>)>,
    /// What to show large, where it lies, and the titles of the cards under it.
    enlarged: Option<(Face, Rect, Vec<String>)>,
    /// Since when one card or another has been looked at.
    looking_since: f64,
}

impl Tabletop {
    pub fn expect(&mut self, cues: &[Cue]) {
        for cue in cues {
            if let Effect::Transfer { from, card: Some(card), .. } = cue.effect {
                self.sources.insert(card, from);
            }
        }
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }

    fn glide(&mut self, ctx: &Context, key: PieceKey, goal: (Rect, f32), pace: f64) -> (Rect, f32) {
        let source = || Some((*self.homes.get(self.sources.get(&key)?)?, 0.0));
        let (rect, angle) = self.places.get(&key).copied().or_else(source).unwrap_or(goal);
        self.sources.remove(&key);
        let is_there = rect.min.distance(goal.0.min) + rect.max.distance(goal.0.max) < 1.0;
        let share = if is_there { 1.0 } else { crate::camera::ease(ctx, 12.0 * pace as f32) };
        if !is_there {
            ctx.request_repaint();
        }
        *self
            .drawn
            .entry(key)
            .insert_entry((rect.lerp_towards(&goal.0, share), egui::lerp(angle..=goal.1, share)))
            .get()
    }
}

/// The other seats' piles, those of nobody, and the seat's own.
fn bands<'a>(piles: &'a [Pile], view: &View) -> [Band<'a>; 3] {
    let of =
        |is_wanted: &dyn Fn(Option<u8>) -> bool| piles.iter().filter(|pile| is_wanted(pile.owner)).collect::<Vec<_>>();
    let mut others = of(&|owner| owner.is_some() && owner != view.seat);
    let vacancy = spreading::largest(piles).unwrap_or(Vec2::splat(0.6));
    // In the order of play, from the seat after this one.
    others.sort_by_key(|pile| (pile.owner < view.seat, pile.owner));
    [(others, 0.4), (of(&|owner| owner.is_none()), 1.0), (of(&|owner| owner.is_some() && owner == view.seat), 1.0)]
        .map(|(piles, scale)| Band { piles, scale, vacancy })
}

impl MatchScreen {
    /// Takes strips above and below the boards, or without a board all the room.
    pub(crate) fn piles(&mut self, ui: &mut Ui) {
        self.tabletop.places = std::mem::take(&mut self.tabletop.drawn);
        if self.tabletop.enlarged.take().is_none() {
            self.tabletop.looking_since = ui.ctx().time();
        }
        self.tabletop.under_pointer = None;
        let piles = std::mem::take(&mut self.scene.piles);
        let [others, shared, own] = bands(&piles, &self.view);
        let (area, has_board) = (ui.available_rect_before_wrap(), !self.scene.boards.is_empty());
        let room = area.size() - Vec2::splat(2.0 * MARGIN);
        if has_board {
            // A board that is low and wide leaves more room.
            let board_share = (room.x / self.scene.bounds().aspect_ratio() / room.y).min(1.0);
            let near_share = (0.8 - board_share).clamp(0.28, 0.55);
            let near = Band { piles: [&shared.piles[..], &own.piles].concat(), ..own };
            for (band, side, share) in
                [(others, egui::Panel::top("their_piles"), 0.17), (near, egui::Panel::bottom("own_piles"), near_share)]
            {
                let plan = spreading::plan(&[band], vec2(room.x, room.y * share), 110.0);
                if !plan.spots.is_empty() {
                    let strip = side.resizable(false).show_separator_line(false).frame(egui::Frame::NONE);
                    strip
                        .exact_size((plan.height + MARGIN).round())
                        .show(ui, |ui| self.spread(ui, plan, ui.max_rect().min + vec2(MARGIN, 4.0), area));
                }
            }
        } else if !piles.is_empty() {
            ui.painter().rect_filled(area, 0, self.scene.backdrop.unwrap_or(theme::BACKDROP));
            let mut plan = spreading::plan(&[others, shared, own], room, 140.0);
            // The seat's own piles go to the bottom, and the shared ones to the middle.
            let spare = (room.y - plan.height).max(0.0);
            for spot in &mut plan.spots {
                let share = spot.pile.owner.map_or(0.5, |owner| f32::from(Some(owner) == self.view.seat));
                spot.rect = spot.rect.translate(vec2(0.0, spare * share));
            }
            self.spread(ui, plan, area.min + Vec2::splat(MARGIN), area);
        }
        self.scene.piles = piles;
    }

    fn spread(&mut self, ui: &mut Ui, mut plan: Plan, origin: Pos2, area: Rect) {
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(area);
        let mut owner = None;
        for spot in &mut plan.spots {
            spot.rect = spot.rect.translate(origin.to_vec2());
            let top = spot.places().last().map_or(spot.rect.center(), |(middle, _)| *middle);
            self.tabletop.homes.insert(spot.pile.key, Rect::from_center_size(top, spot.card));
            self.pile(ui, &painter, spot, std::mem::replace(&mut owner, spot.pile.owner) != spot.pile.owner);
        }
        for spot in &plan.spots {
            let first = if spot.pile.layout == Spread::Stack { spot.pile.cards.len().saturating_sub(2) } else { 0 };
            for (index, place) in (0..spot.pile.cards.len()).zip(spot.places()).skip(first) {
                self.card(ui, &painter, spot, index, place);
            }
        }
    }

    /// Its title, the room that it takes, and for a stack the edges of the lower cards.
    fn pile(&mut self, ui: &mut Ui, painter: &Painter, spot: &Spot, is_owners_first: bool) {
        let (pile, owner) = (spot.pile, spot.pile.owner.and_then(|seat| self.view.player(seat)));
        let title = match owner.filter(|_| pile.owner != self.view.seat) {
            Some(owner) => tr_with("{}: {}", &[&owner.name, &say(&pile.title)]),
            None => say(&pile.title),
        };
        let color = owner.map_or(theme::TEXT, |owner| theme::color(owner.color).lerp_to_gamma(theme::STRONG, 0.3));
        if let Some(owner) = owner.filter(|_| is_owners_first && pile.owner != self.view.seat) {
            painter.text(
                spot.rect.left_top() - vec2(0.0, CAPTION + HEADING),
                Align2::LEFT_TOP,
                &owner.name,
                theme::bold(12.5),
                color,
            );
        }
        let mut job = egui::text::LayoutJob::simple_singleline(say(&pile.title), theme::body(12.0), color);
        let count = painter.layout_no_wrap(pile.size.to_string(), theme::bold(12.0), theme::STRONG);
        job.wrap = egui::text::TextWrapping::truncate_at_width(spot.rect.width() + 12.0 - count.size().x);
        let words = painter.layout_job(job);
        let corner = spot.rect.center_top() - vec2((words.size().x + 5.0 + count.size().x) / 2.0, CAPTION - 1.0);
        painter.galley(corner + vec2(words.size().x + 5.0, 0.0), count, color);
        painter.galley(corner, words, color);
        let response = ui.interact(spot.rect, Id::unique("pile").with(pile.key.0), Sense::CLICK);
        self.take_pointer(&response, pile, pile.handle, &title);
        let (size, place) = (spot.card, Tilted::new(painter, spot.places()[0].0, Default::default()));
        if pile.cards.is_empty() {
            place.rect(
                around(size),
                spot.unit * 0.07,
                Color32::from_black_alpha(40),
                Stroke::new(1.0, Color32::from_white_alpha(28)),
            );
        } else if pile.layout == Spread::Stack && !matches!(pile.cards[0].face, Face::Piece { .. }) {
            for depth in (1..=pile.size.ilog2().min(4)).rev() {
                let edge = around(size).translate(Vec2::splat(depth as f32 * spot.unit * 0.014));
                place.rect(edge, spot.unit * 0.07, theme::TEXT, Stroke::new(1.0, theme::CONTROL));
            }
        }
        let whole = if pile.layout == Spread::Stack || pile.cards.is_empty() {
            (place.centre, size)
        } else {
            (spot.rect.center(), spot.rect.size())
        };
        cards::frame(Tilted { centre: whole.0, ..place }, whole.1 + Vec2::splat(4.0), pile.handle);
    }

    fn take_pointer(&mut self, response: &Response, pile: &Pile, handle: Handle, label: &str) {
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, handle.is_picked, label));
        if response.contains_pointer() {
            self.tabletop.under_pointer = Some((pile.key, handle.choice));
        }
        if response.clicked() && self.is_showing() {
            self.motion.skip();
        } else if response.clicked() {
            self.choose(handle.choice);
        } else if response.secondary_clicked() {
            self.request(tafl_seat::Request::Back);
        }
    }

    fn card(&mut self, ui: &mut Ui, painter: &Painter, spot: &Spot, index: usize, (centre, angle): (Pos2, f32)) {
        let (pile, card @ Held { key, face, handle }) = (spot.pile, &spot.pile.cards[index]);
        let size = cards::size_of(face) * spot.unit;
        let home = Rect::from_center_size(centre, size);
        let id = Id::unique("card").with(key.map_or((pile.key.0, index), |key| (key.0, usize::MAX)));
        let response =
            ui.interact(home, id, if handle.is_draggable { Sense::CLICK | Sense::DRAG } else { Sense::CLICK });
        self.take_pointer(&response, pile, *handle, &title_of(card));
        if let Some(key) = key.filter(|_| response.drag_started_by(egui::PointerButton::Primary)) {
            self.lift(key, crate::dragging::Origin::Pile(pile.key));
        }
        let carried = ui.ctx().pointer_latest_pos().filter(|_| key.is_some() && self.carried() == *key);
        let rise = if handle.is_picked { LIFT } else { f32::from(handle.is_target && response.hovered()) * LIFT / 2.0 };
        let goal = carried
            .map_or((home.translate(vec2(0.0, -rise)), angle), |at| (Rect::from_center_size(at, size * 0.7), 0.0));
        let pace = self.motion.pace * if carried.is_some() { 4.0 } else { 1.0 };
        let (rect, angle) = key.map_or(goal, |key| self.tabletop.glide(ui.ctx(), key, goal, pace));
        let is_on_its_way = rect.center().distance(centre) > 2.0 * LIFT;
        if carried.is_some() && self.scene.has_ghost() {
            return;
        }
        let painter = &if is_on_its_way { above(painter) } else { painter.clone() };
        let rolled = key.and_then(|key| self.motion.tumbling(key)).map(|lie| {
            let mut face = face.clone();
            if let Face::Piece { piece, .. } = &mut face {
                (piece.face, piece.orientation) = lie;
            }
            face
        });
        cards::paint(
            Tilted { painter, centre: rect.center(), angle, is_mirrored: false },
            rolled.as_ref().unwrap_or(face),
            &Look::from(&pile.back),
            rect.size(),
            *handle,
        );
        let is_looked_at = response.hovered() || (handle.is_pointed && self.tabletop.enlarged.is_none());
        // A playing card has nothing more to show.
        let is_plain = (pile.layout != Spread::Stack || pile.cards.len() == 1)
            && matches!(face, Face::Card(card) if card.corner.is_some() && card.description.is_none());
        if is_looked_at && !is_plain && self.carried().is_none() && !self.situation.is_covered {
            let buried = pile.cards.iter().rev().skip(1).filter(|_| pile.layout == Spread::Stack);
            self.tabletop.enlarged = Some((face.clone(), home, buried.map(title_of).collect()));
        }
    }

    /// Over everything else: the cards that go face down from pile to pile, and the one that is looked at.
    pub(crate) fn cards_above(&self, painter: &Painter, area: Rect) {
        let mut painter = above(painter);
        painter.set_clip_rect(area);
        for playing in self.motion.playing.iter().filter(|playing| playing.progress > 0.0) {
            let Effect::Transfer { from, to, card: None } = playing.effect else { continue };
            let (Some(start), Some(end)) = (self.tabletop.homes.get(&from), self.tabletop.homes.get(&to)) else {
                continue;
            };
            let Some(pile) = self.scene.piles.iter().find(|pile| pile.key == to) else { continue };
            let is_piece = pile.cards.iter().any(|card| !cards::is_card(&card.face));
            let (face, share) = (
                if is_piece { Face::TileBack } else { Face::CardBack },
                egui::emath::easing::cubic_out(playing.progress),
            );
            let (rect, back) = (start.lerp_towards(end, share), Look::from(&pile.back));
            let place = Tilted::new(&painter, rect.center(), Default::default());
            cards::paint(place, &face, &back, cards::size_of(&face) * rect.width(), Handle::default());
        }
        let Some((face, home, buried)) = &self.tabletop.enlarged else { return };
        let wait = self.tabletop.looking_since + PATIENCE_SECONDS - painter.ctx().time();
        if wait > 0.0 {
            painter.ctx().request_repaint_after_secs(wait as f32);
        } else {
            enlarge(&painter, area, face, *home, buried);
        }
    }
}

fn above(painter: &Painter) -> Painter {
    painter.clone().with_layer_id(LayerId::new(Order::Middle, Id::unique("cards_above")))
}

fn title_of(card: &Held) -> String {
    match &card.face {
        Face::Card(face) => say(&face.title),
        Face::Piece { title, piece, .. } => {
            piece.face.map_or(say(title), |face| tr_with("{}: {}", &[&say(title), &face]))
        }
        Face::CardBack | Face::TileBack | Face::PieceBack => tr("Face down"),
    }
}
