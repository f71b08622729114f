//! The prompt, the buttons and the marks of the move that a seat is putting together.

use tafl_content::Row;
use tafl_script::{Aim, Badge, PickKind, Stage};
use tafl_seat::{Button, Color, Look, Mark, MarkShape, Text};
use tafl_world::{RowId, Target};

use super::aiming::{Aiming, Intent};
use super::builder::Builder;
use super::draft::Draft;
use super::eyes::Eyes;
use super::{input, looks};

impl Builder<'_> {
    fn button(&mut self, label: Text, look: Look, key: Option<&str>, intent: Intent) -> Button {
        let (key, choice) = (key.map(String::from), self.choice(intent));
        Button { label, look, key, description: None, refusal: None, is_selected: false, is_primary: false, choice }
    }

    fn row_button(&mut self, row: &Row, key: Option<&str>, intent: Intent) -> Button {
        let content = self.eyes.vm.content();
        let button = self.button(Text::plain(row.name()), looks::look(content, row), key, intent);
        Button { description: looks::description(content, row), ..button }
    }

    pub fn action_buttons(&mut self, aiming: &Aiming) -> Vec<Button> {
        let (eyes, mut buttons) = (self.eyes, Vec::new());
        for (action, stage) in &aiming.offers {
            let Some(row) = eyes.row(*action).filter(|row| row.get("button").is_true()) else { continue };
            buttons.push(Button {
                refusal: if let Stage::Refused(reason) = stage { Some(eyes.say(reason)) } else { None },
                is_selected: aiming.is_aimed(*action),
                ..self.row_button(row, input::keys_of(row).next(), Intent::Choose(*action))
            });
        }
        buttons
    }

    pub fn pick_buttons(&mut self, aiming: &Aiming) -> Vec<Button> {
        let (eyes, mut buttons) = (self.eyes, Vec::new());
        for (index, target) in targets_with_buttons(eyes, aiming).into_iter().enumerate() {
            let (key, intent) = (input::DIGITS.get(index).copied(), Intent::Pick(target));
            let button = match target {
                Target::Row(id) if let Some(row) = eyes.row(id) => self.row_button(row, key, intent),
                Target::Row(id) => self.button(Text::verbatim(id.id()), Look::default(), key, intent),
                Target::Entity(id) => self.button(eyes.title(id), eyes.badge(&Badge::Entity(id)), key, intent),
                Target::Text(text) => self.button(eyes.say(&text), Look::default(), key, intent),
                Target::Cell(cell) => {
                    self.button(Text::new("Cell {}", [Text::verbatim(cell.number())]), Look::default(), key, intent)
                }
                Target::Number(_) | Target::Flag(_) | Target::SetStart | Target::SetEnd => continue,
            };
            let is_member = aiming.current.as_ref().is_some_and(|current| current.members.contains(&target));
            let button = if is_member { Button { look: Look::icon("check-circle-fill"), ..button } } else { button };
            buttons.push(Button { is_selected: aiming.pointed == Some(target), ..button });
        }
        for (key, kind) in input::turning_keys(aiming) {
            let (label, icon) = if kind == PickKind::Mirror {
                (Text::plain("Mirror"), "flip-horizontal")
            } else {
                (Text::plain("Rotate"), "arrow-clockwise")
            };
            buttons.push(self.button(label, Look::icon(icon), Some(key), Intent::Turn(kind, true)));
        }
        if aiming.awaits_confirming() {
            let members =
                aiming.current.as_ref().filter(|draft| draft.set_sizes().is_some()).map(|draft| draft.members.len());
            let label =
                members.map_or(Text::plain("Confirm"), |count| Text::new("Confirm ({})", [Text::verbatim(count)]));
            let confirm = self.button(label, Look::icon("check"), Some("Enter"), Intent::Confirm);
            buttons.push(Button { is_primary: true, refusal: aiming.shortfall(), ..confirm });
        }
        if aiming.is_under_way() {
            buttons.push(self.button(Text::plain("Back"), Look::icon("arrow-left"), Some("Escape"), Intent::Back));
        }
        buttons
    }

    /// Lights what may be picked, rings what has been, and shows the area that the move would affect.
    pub fn mark_aim(&mut self, aiming: &Aiming, aim: &Aim, marks: &mut Vec<Mark>) {
        let eyes = self.eyes;
        let tint = tint_of(eyes, aim);
        let is_entity = |target: &Target| matches!(target, Target::Entity(_));
        // A large piece has an outline of its own.
        let is_small = |target: &Target| !matches!(target, Target::Entity(id) if eyes.vm.world().entity(*id).is_ok_and(|entity| entity.is_large()));
        let (movable, others): (Vec<_>, Vec<_>) =
            aiming.targets().iter().copied().filter(is_small).partition(|target| is_movable(eyes, aiming, *target));
        // Many pieces that can move are lit only faintly. A few must be found at a glance.
        let (movable, others) =
            if movable.len() > 3 { (movable, others) } else { (Vec::new(), [movable, others].concat()) };
        let preview = self.preview(aiming, aim);

        // Where a view has coloured a target itself, its colour stands.
        let coloured = cells_marked(marks, |mark| mark.shape == MarkShape::Fill);
        let [mut movable, mut open] = [&movable, &others].map(|targets| places(eyes, targets.iter().copied()));
        [&mut movable, &mut open].into_iter().for_each(|cells| cells.retain(|cell| !coloured.contains(cell)));
        let rivals = places(eyes, others.into_iter().filter(is_entity));
        // A view may show a piece at the end of its move already, so only the latest pick is sure to be where it was.
        let latest = tafl_world::picks_in(&aim.picks).last().unwrap_or_default();
        let picked = places(eyes, latest.iter().copied().filter(is_small));
        marks.extend(plain_mark(movable, MarkShape::Fill, tint.faded(0.12)));
        marks.extend(plain_mark(open, MarkShape::Fill, tint.faded(0.3)));
        marks.extend(plain_mark(rivals, MarkShape::Outline, tint));
        marks.extend(preview);
        marks.extend(plain_mark(picked, MarkShape::Ring, Color::STRONG));
    }

    /// The area that the move would affect, with the pick that is pointed at.
    pub fn preview(&mut self, aiming: &Aiming, aim: &Aim) -> Option<Mark> {
        let eyes = self.eyes;
        let members =
            aiming.current.as_ref().filter(|current| current.set_sizes().is_some()).map(|current| &current.members);
        let picks: Vec<_> = aim.picks.iter().copied().chain(aim.hovered.filter(|_| members.is_none())).collect();
        let area =
            if picks.is_empty() && !aiming.is_whole() { Ok(Vec::new()) } else { eyes.vm.preview(aim.action, &picks) };
        let area = area.map_err(|fault| self.faults.push(fault)).unwrap_or_default();

        plain_mark(eyes.all_on_screen(area), MarkShape::Fill, tint_of(eyes, aim).faded(0.45))
    }
}

fn tint_of(eyes: Eyes, aim: &Aim) -> Color {
    eyes.row(aim.action).and_then(|row| looks::color_in(row, "tint")).unwrap_or(Color::ACCENT)
}

fn plain_mark(cells: Vec<tafl_seat::Cell>, shape: MarkShape, color: Color) -> Option<Mark> {
    (!cells.is_empty()).then(|| Mark { cells, shape, color, look: Look::default(), text: None, blinks: false })
}

/// It is the seat's own piece, and the move goes on after it.
fn is_movable(eyes: Eyes, aiming: &Aiming, target: Target) -> bool {
    let is_own = matches!(target, Target::Entity(id) if eyes.vm.world().entity(id).is_ok_and(|piece| piece.owner == Some(eyes.seat)));
    let goes_on = |draft: &Draft| eyes.vm.has_stage(draft.action, &[target]).unwrap_or(false);
    is_own && !aiming.is_under_way() && aiming.current.as_ref().is_some_and(goes_on)
}

pub(super) fn cells_marked(
    marks: &[Mark],
    is_wanted: impl Fn(&&Mark) -> bool,
) -> std::collections::HashSet<tafl_seat::Cell> {
    marks.iter().filter(is_wanted).flat_map(|mark| &mark.cells).copied().collect()
}

pub(super) fn places(eyes: Eyes, targets: impl IntoIterator<Item = Target>) -> Vec<tafl_seat::Cell> {
    eyes.all_on_screen(targets.into_iter().filter_map(|target| eyes.place_of(target)))
}

/// The next picks that get a button: those off the board, and entities, which may share a cell or be out of view.
pub(super) fn targets_with_buttons(eyes: Eyes, aiming: &Aiming) -> Vec<Target> {
    const FEW: usize = 5;
    let has_room = aiming.targets().len() <= FEW && !input::has_sticky_cursor(eyes);
    let needs_button = |target: &Target| match (target, eyes.place_of(*target)) {
        (Target::Entity(id), Some(_)) if eyes.is_pile(*id) => false,
        (Target::Entity(_), Some(cell)) => {
            (has_room && !is_movable(eyes, aiming, *target)) || eyes.seen_at(cell).len() > 1
        }
        (_, place) => place.is_none() && !eyes.is_on_table(*target),
    };
    aiming.targets().iter().copied().filter(needs_button).collect()
}

/// For the seat whose move it is.
pub(super) fn prompt(eyes: Eyes, aiming: &Aiming) -> Option<Text> {
    let question = eyes.vm.world().decision().map(|asked| asked.prompt.clone()).filter(|prompt| !prompt.is_empty());
    let is_at_start = |draft: &Draft| aiming.is_direct(draft) && draft.own_picks().is_empty();
    let question = question.filter(|_| aiming.current.as_ref().is_none_or(is_at_start)).map(|prompt| eyes.say(&prompt));
    let Some(current) = &aiming.current else { return question.or_else(|| idle_prompt(eyes, aiming)) };
    let name = Text::plain(eyes.row(current.action)?.name());
    if aiming.is_whole() {
        let turning = current.turns.last().filter(|_| current.ends_in_a_turn());
        let own = turning.and_then(|turn| {
            let stage = tafl_world::picks_in(&current.picks[..turn.position]).count();
            turn.prompt.as_ref().map(|prompt| eyes.say(prompt)).or_else(|| own_prompt(eyes, current.action, stage))
        });
        return own.or_else(|| Some(Text::new("Confirm {}, or go back", [name])));
    }
    let given = if let Stage::Offer(offer) = &current.next {
        offer.prompt.as_ref().map(|prompt| eyes.say(prompt))
    } else {
        None
    };
    let own = || own_prompt(eyes, current.action, tafl_world::picks_in(&current.picks).count());
    let usual = || match current.next.kind() {
        Some(PickKind::Number(_)) => Text::new("{}: choose a number", [name]),
        Some(PickKind::Set { min, max }) if min == max => Text::new("{}: choose {}", [name, Text::verbatim(max)]),
        Some(PickKind::Set { min, max }) => {
            Text::new("{}: choose from {} to {}", [name, Text::verbatim(min), Text::verbatim(max)])
        }
        _ => Text::new("{}: choose a target", [name]),
    };
    Some(given.or(question).or_else(own).unwrap_or_else(usual))
}

/// Why the usual move is not possible, else what the first possible one asks for.
fn idle_prompt(eyes: Eyes, aiming: &Aiming) -> Option<Text> {
    let refusal = aiming.offers.iter().find_map(|offer| match offer {
        (action, Stage::Refused(reason)) if eyes.flag(*action, "direct") => Some(eyes.say(reason)),
        _ => None,
    });
    let mut whole = aiming.offers.iter().filter(|(_, stage)| *stage == Stage::Complete);
    let takes_turns = eyes.vm.game_row().is_some_and(|game| game.get("tick_rate").int().is_none());
    refusal
        .or_else(|| whole.find_map(|(action, _)| own_prompt(eyes, *action, 0)))
        .or_else(|| takes_turns.then(|| Text::plain("Choose an action")))
}

fn own_prompt(eyes: Eyes, action: RowId, stage: usize) -> Option<Text> {
    eyes.row(action)?.get("prompts").items().get(stage)?.text().map(Text::plain)
}

pub(super) fn dial(aiming: &Aiming) -> Option<tafl_seat::Dial> {
    let current = aiming.current.as_ref()?;
    let numbers = current.numbers()?;
    Some(tafl_seat::Dial {
        value: numbers.nearest(current.number),
        min: numbers.min,
        max: numbers.max,
        step: numbers.step,
    })
}
