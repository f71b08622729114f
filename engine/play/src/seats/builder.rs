//! What is gathered while one view is made.

use tafl_content::Diagnostic;
use tafl_script::{Badge, Widget};
use tafl_seat::{Card, Choice, Item};
use tafl_world::Move;

use super::aiming::{Aiming, Intent};
use super::eyes::Eyes;
use super::keys::Keys;
use super::looks;

pub(super) struct Builder<'a> {
    pub eyes: Eyes<'a>,
    /// `None` unless the seat may move in the world that is shown.
    pub aiming: Option<&'a Aiming>,
    pub keys: &'a mut Keys,
    pub number: u64,
    /// What each of the view's choices stands for.
    pub intents: Vec<Intent>,
    pub faults: Vec<Diagnostic>,
}

impl Builder<'_> {
    pub fn choice(&mut self, intent: Intent) -> Choice {
        self.intents.push(intent);
        Choice { view: self.number, index: self.intents.len() as u32 - 1 }
    }

    pub fn items(&mut self, widgets: Result<Vec<Widget>, Diagnostic>) -> Vec<Item> {
        match widgets {
            Ok(widgets) => widgets.into_iter().map(|widget| self.item(widget)).collect(),
            // A view from before there were spectators may count on a seat.
            Err(_) if self.eyes.seat.is_audience() => Vec::new(),
            Err(fault) => {
                self.faults.push(fault);
                vec![Item::Failure]
            }
        }
    }

    fn offer(&mut self, partial: Move) -> Choice {
        self.choice(Intent::Begin(partial.action, partial.targets.into_vec()))
    }

    fn item(&mut self, widget: Widget) -> Item {
        let eyes = self.eyes;
        let look = |badge: Option<Badge>| badge.map(|badge| eyes.badge(&badge)).unwrap_or_default();
        let tint = |color: Option<tafl_content::Color>| color.map(looks::color);
        match widget {
            Widget::Text { text, color, style } => Item::Text { text: eyes.say(&text), color: tint(color), style },
            Widget::Stat { label, value, color } => {
                Item::Stat { label: eyes.say(&label), value: eyes.say(&value), color: tint(color) }
            }
            Widget::Bar { label, value, max, color } => {
                Item::Bar { label: eyes.say(&label), value, max, color: tint(color) }
            }
            Widget::Chip { text, badge, color } => {
                Item::Chip { text: eyes.say(&text), look: look(badge), color: tint(color) }
            }
            Widget::Card { title, subtitle, badge, color, active, dim, upright, play, children } => Item::Card(Card {
                title: eyes.say(&title),
                subtitle: eyes.say(&subtitle),
                look: look(badge),
                color: tint(color),
                is_active: active,
                is_dim: dim,
                is_upright: upright,
                choice: play.map(|partial| self.offer(partial)),
                items: self.items(Ok(children)),
            }),
            Widget::Line(children) => Item::Line(self.items(Ok(children))),
            Widget::Button { label, badge, dim, play } => {
                Item::Button { label: eyes.say(&label), look: look(badge), is_dim: dim, choice: self.offer(play) }
            }
        }
    }
}
