//! A human's move, put together pick by pick. Nothing reaches the match before the last pick.

use tafl_content::Diagnostic;
use tafl_script::{Aim, PickKind, Stage};
use tafl_seat::Text;
use tafl_world::{Cell, EntityId, Move, RowId, Target};

use super::draft::{Draft, Drafted};
use super::eyes::Eyes;

pub(super) type Result<T> = std::result::Result<T, Diagnostic>;

#[derive(Default)]
pub(super) struct Aiming {
    /// Each action on offer, with its first stage.
    pub offers: Vec<(RowId, Stage)>,
    pub current: Option<Draft>,
    /// The target that the keyboard is on, where it is not on a board.
    pub pointed: Option<Target>,
    /// What is aimed whenever nothing else is.
    direct: Option<Draft>,
}

/// What a click or a key stands for.
#[derive(Clone)]
pub(super) enum Intent {
    /// An action's key or button: the first press aims it, and a further one picks or confirms.
    Choose(RowId),
    Pick(Target),
    Begin(RowId, Vec<Target>),
    /// With the entity under the pointer, if that is known.
    Click(Cell, Option<EntityId>),
    /// A click on a pile, or on what lies in one.
    Touch(EntityId),
    Lift(EntityId),
    /// The next rotation or mirror, or with `false` the one before.
    Turn(PickKind, bool),
    Confirm,
    Back,
}

pub(super) enum Step {
    Aiming,
    Play(Move),
    /// One after another, for as long as they are legal.
    Shortcut(Vec<Move>),
    Refused(Text),
}

impl Aiming {
    pub fn new(eyes: Eyes) -> Result<Self> {
        let mut offers = Vec::new();
        for action in eyes.vm.actions()? {
            offers.push((action, eyes.vm.stage(action, &[])?));
        }
        // A question with one answer needs no button press before its pick.
        let is_direct = |(action, stage): &&(RowId, Stage)| {
            stage.kind().is_some() && (eyes.flag(*action, "direct") || offers.len() == 1)
        };
        let direct = offers.iter().find(is_direct).map(|(action, first)| Draft::of(eyes, *action, first, &[]));
        let direct = direct.transpose()?.and_then(std::result::Result::ok);
        Ok(Self { current: direct.clone(), direct, offers, pointed: None })
    }

    pub fn is_direct(&self, draft: &Draft) -> bool {
        self.direct.as_ref().is_some_and(|direct| direct.action == draft.action)
    }

    /// Whether there is a choice or a pick to take back.
    pub fn is_aimed(&self, action: RowId) -> bool {
        self.current.as_ref().is_some_and(|current| current.action == action)
    }

    pub fn wants_number(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.numbers().is_some())
    }

    pub fn is_under_way(&self) -> bool {
        self.current
            .as_ref()
            .is_some_and(|draft| !self.is_direct(draft) || !draft.own_picks().is_empty() || !draft.members.is_empty())
    }

    pub fn is_whole(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.next == Stage::Complete)
    }

    /// Whether "Confirm" is the way on: from a whole move, a set or a number.
    pub fn awaits_confirming(&self) -> bool {
        self.is_whole() || self.current.as_ref().is_some_and(|current| !current.unconfirmed().is_empty())
    }

    /// The legal next picks.
    pub fn targets(&self) -> &[Target] {
        self.current.as_ref().map_or(&[], |current| current.next.targets())
    }

    pub fn aim(&self, eyes: Eyes, hover: Option<Cell>) -> Option<Aim> {
        let hovered = self
            .pointed
            .filter(|target| self.targets().contains(target))
            .or_else(|| self.target_for(eyes, hover?, None));
        let current = self.current.as_ref()?;
        Some(Aim { action: current.action, picks: [&current.picks[..], &current.unconfirmed()].concat(), hovered })
    }

    pub fn take(&mut self, eyes: Eyes, intent: Intent, cursor: Option<Cell>) -> Result<Step> {
        match intent {
            Intent::Choose(action) => self.choose(eyes, action, cursor),
            Intent::Pick(target) => self.pick(eyes, target),
            Intent::Begin(action, picks) => self.begin(eyes, action, &picks),
            Intent::Click(cell, entity) => self.click(eyes, cell, entity),
            Intent::Touch(id) => self.touch(eyes, id),
            Intent::Lift(id) => self.lift(eyes, id),
            Intent::Turn(kind, is_forwards) => self.turn(eyes, kind, is_forwards),
            Intent::Confirm => self.confirm(eyes),
            Intent::Back => self.back(eyes),
        }
    }

    fn choose(&mut self, eyes: Eyes, action: RowId, cursor: Option<Cell>) -> Result<Step> {
        if self.current.as_ref().is_none_or(|current| current.action != action) {
            return self.begin(eyes, action, &[]);
        }
        let only = if let [only] = self.targets() { Some(*only) } else { None };
        match cursor.and_then(|cell| self.target_for(eyes, cell, None)).or(only) {
            _ if self.awaits_confirming() => self.confirm(eyes),
            Some(target) => self.pick(eyes, target),
            None => Ok(Step::Refused(Text::plain("Pick a target first"))),
        }
    }

    pub fn draft(&self, eyes: Eyes, action: RowId, picks: &[Target]) -> Drafted {
        match self.offers.iter().find(|(offered, _)| *offered == action) {
            Some((_, first)) => Draft::of(eyes, action, first, picks),
            None => Ok(Err(Text::plain("That is not on offer now"))),
        }
    }

    /// Makes the move if the picks complete it and nothing is left to think over.
    pub fn begin(&mut self, eyes: Eyes, action: RowId, picks: &[Target]) -> Result<Step> {
        let draft = match self.draft(eyes, action, picks)? {
            Ok(draft) => self.current.insert(draft),
            Err(reason) => return Ok(Step::Refused(reason)),
        };
        self.pointed = None;
        let waits = draft.next != Stage::Complete || eyes.flag(action, "confirm") || draft.ends_in_a_turn();
        if waits { Ok(Step::Aiming) } else { self.confirm(eyes) }
    }

    pub fn pick(&mut self, eyes: Eyes, target: Target) -> Result<Step> {
        let Some(current) = &mut self.current else { return Ok(Step::Aiming) };
        let Some((_, most)) = current.set_sizes().filter(|_| current.next.targets().contains(&target)) else {
            let (action, picks) = (current.action, [&current.picks[..], &[target]].concat());
            return self.begin(eyes, action, &picks);
        };
        match current.members.iter().position(|member| *member == target) {
            Some(position) => drop(current.members.remove(position)),
            None if current.members.len() < most => current.members.push(target),
            None if most == 1 => current.members[0] = target,
            None => return Ok(Step::Refused(Text::new("Pick at most {}", [Text::verbatim(most)]))),
        }
        Ok(Step::Aiming)
    }

    /// Later picks stay as far as they are still legal.
    fn turn(&mut self, eyes: Eyes, kind: PickKind, is_forwards: bool) -> Result<Step> {
        let Some((current, turn)) = self.current.as_ref().and_then(|draft| Some((draft, draft.turning(kind)?))) else {
            return Ok(Step::Aiming);
        };
        let (mut picks, count) = (current.picks.clone(), turn.options.len());
        let now = turn.options.iter().position(|option| *option == picks[turn.position]).unwrap_or(0);
        picks[turn.position] = turn.options[(now + if is_forwards { 1 } else { count - 1 }) % count];
        // A mirror comes before the turn, so on the screen it would flip a turned piece the wrong way.
        if let Some(other) = current.turning(PickKind::Rotation).filter(|_| kind == PickKind::Mirror)
            && let Target::Number(degrees) = picks[other.position]
        {
            let mut flipped = picks.clone();
            flipped[other.position] = Target::Number((360 - degrees) % 360);
            if let Ok(draft) = self.draft(eyes, current.action, &flipped)? {
                self.current = Some(draft);
                return Ok(Step::Aiming);
            }
        }
        for length in
            (turn.position + 1..=picks.len()).rev().filter(|length| tafl_world::open_set(&picks[..*length]).is_none())
        {
            if let Ok(draft) = self.draft(eyes, current.action, &picks[..length])? {
                self.current = Some(draft);
                break;
            }
        }
        Ok(Step::Aiming)
    }

    /// Why the set cannot be confirmed as it stands.
    pub fn shortfall(&self) -> Option<Text> {
        let current = self.current.as_ref()?;
        let (fewest, _) = current.set_sizes().filter(|(fewest, _)| current.members.len() < *fewest)?;
        Some(Text::new("Pick at least {}", [Text::verbatim(fewest)]))
    }

    pub fn confirm(&mut self, eyes: Eyes) -> Result<Step> {
        match (&self.current, self.shortfall()) {
            (_, Some(reason)) => Ok(Step::Refused(reason)),
            (Some(Draft { action, picks, next: Stage::Complete, .. }), _) => {
                Ok(Step::Play(Move { seat: eyes.seat, action: *action, targets: picks[..].into() }))
            }
            (Some(current), _) if self.awaits_confirming() => {
                self.begin(eyes, current.action, &[&current.picks[..], &current.unconfirmed()].concat())
            }
            _ => Ok(Step::Aiming),
        }
    }

    fn back(&mut self, eyes: Eyes) -> Result<Step> {
        self.pointed = None;
        let Some(current) = &mut self.current else { return Ok(Step::Aiming) };
        if !current.members.is_empty() {
            current.members.clear();
        } else if let Some(start) = current.own_picks().last() {
            let (action, mut picks) = (current.action, current.picks.clone());
            let last = picks.split_off(*start);
            self.current = self.draft(eyes, action, &picks)?.ok().map(|draft| match last[..] {
                [Target::Number(number), ..] => Draft { number, ..draft },
                [Target::SetStart, ..] => {
                    let members = last[1..].iter().copied().take_while(|member| *member != Target::SetEnd);
                    Draft { members: members.collect(), ..draft }
                }
                _ => draft,
            });
        } else {
            self.reset();
        }
        Ok(Step::Aiming)
    }

    /// Gives up the move that is under way.
    pub fn reset(&mut self) {
        self.current.clone_from(&self.direct);
    }
}
