//! The one place where a match becomes a seat's view, and where that seat's requests become moves.

mod aiming;
mod builder;
mod controls;
mod cues;
mod distant;
mod draft;
mod eyes;
mod input;
mod keys;
mod layout;
pub mod looks;
mod pieces;
mod piles;
mod pointing;
mod real_time;
mod scene;
pub(crate) mod touched;

use std::collections::VecDeque;

use tafl_content::Diagnostic;
use tafl_script::{Aim, ViewRequest};
use tafl_seat::{Asset, Controls, Cue, Cursor, Effect, MarkShape, Player, Request, Scene, Spot, Text, View};
use tafl_world::{Cell, Move, Seat};

use self::aiming::{Aiming, Intent, Step};
use self::builder::Builder;
use self::eyes::Eyes;
use self::input::Input;
use self::keys::Keys;
use self::real_time::HeldKeys;
use crate::Match;

/// One player's place at a match: what they have been shown, and the move that they are putting together.
pub struct SeatSession {
    seat: Seat,
    /// Only the inspector changes this.
    pub vantage: Vantage,
    /// `None` unless it is this seat's move and a human may make it.
    aiming: Option<Aiming>,
    /// The rest of the moves that one click stood for, the next one last.
    steps: Vec<Move>,
    input: Input,
    held_keys: HeldKeys,
    keys: Keys,
    /// The last view's number, what its choices stand for, and whose move it showed.
    number: u64,
    intents: Vec<Intent>,
    shown_mover: Option<Option<Seat>>,
    /// For a player at a distance: the same for the views before it, back to the last change of the match.
    earlier_intents: Option<VecDeque<(u64, Vec<Intent>)>>,
    /// What the next view brings.
    unheard: Vec<tafl_script::Cue>,
    sounds: Vec<Asset>,
    remark: Option<Text>,
    view_faults: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Vantage {
    #[default]
    Own,
    Seat(Seat),
    All,
}

/// What a request asks of whoever runs the match.
#[derive(Debug, PartialEq)]
pub enum Answer {
    /// At most the view has changed.
    Nothing,
    Play(Move),
    /// Go back to where the history has this many entries.
    Undo(usize),
}

impl SeatSession {
    /// It only watches until `take_charge` is called.
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            vantage: Vantage::Own,
            aiming: None,
            steps: Vec::new(),
            input: Input::default(),
            held_keys: HeldKeys::default(),
            keys: Keys::default(),
            number: 0,
            intents: Vec::new(),
            shown_mover: None,
            earlier_intents: None,
            unheard: Vec::new(),
            sounds: Vec::new(),
            remark: None,
            view_faults: Vec::new(),
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Gives the screen to another player. Nothing of the last one's choice is left.
    pub fn change_seat(&mut self, seat: Seat) {
        let (keys, vantage) = (std::mem::take(&mut self.keys), self.vantage);
        *self = Self { keys, vantage, number: self.number, ..Self::new(seat) };
        self.shown_mover = Some(None);
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.input.cursor
    }

    /// Like pointing at a cell, also where the cursor is sticky.
    pub fn put_cursor(&mut self, cell: Option<Cell>) {
        (self.input.cursor, self.input.is_placed) = (cell, false);
    }

    /// A cell's number in this seat's views, if its board is on the screen.
    pub fn on_screen(&self, live: &Match, cell: Cell) -> Option<tafl_seat::Cell> {
        self.shown_eyes(live).on_screen(cell)
    }

    pub fn in_world(&self, live: &Match, cell: tafl_seat::Cell) -> Option<Cell> {
        self.shown_eyes(live).cell(cell)
    }

    /// The scripts that failed while the last view was made.
    pub fn view_faults(&self) -> &[Diagnostic] {
        &self.view_faults
    }

    fn own_eyes<'a>(&self, live: &'a Match) -> Eyes<'a> {
        Eyes { vm: live.vm(), seat: self.seat, sees_all: self.vantage == Vantage::All }
    }

    fn shown_eyes<'a>(&self, live: &'a Match) -> Eyes<'a> {
        let own = self.own_eyes(live);
        if let Vantage::Seat(seat) = self.vantage { Eyes { seat, ..own } } else { own }
    }

    /// Offers the seat its moves, if it has any. Call this or `stand_by` after every change of the match.
    pub fn take_charge(&mut self, live: &Match) -> Result<(), Diagnostic> {
        self.stand_by();
        if live.vm().world().seat_to_move() == Some(self.seat) {
            self.aiming = Some(Aiming::new(self.own_eyes(live))?);
        }
        Ok(())
    }

    pub fn stand_by(&mut self) {
        self.aiming = None;
        self.intents.clear();
        if let Some(earlier) = &mut self.earlier_intents {
            earlier.clear();
        }
    }

    /// The move that is being put together, if there is a pick to take back.
    pub fn aim(&self, live: &Match) -> Option<Aim> {
        let aiming = self.aiming.as_ref().filter(|aiming| aiming.is_under_way())?;
        Some(Aim { picks: aiming.current.as_ref()?.picks.clone(), ..aiming.aim(self.own_eyes(live), None)? })
    }

    /// Takes up an earlier aim, as far as it is still legal. It makes no move.
    pub fn resume(&mut self, live: &Match, aim: Aim) -> Result<(), Diagnostic> {
        let (eyes, Some(aiming)) = (self.own_eyes(live), &mut self.aiming) else { return Ok(()) };
        if let Ok(draft) = aiming.draft(eyes, aim.action, &aim.picks)? {
            (aiming.current, aiming.pointed) = (Some(draft), aim.hovered);
        }
        Ok(())
    }

    /// For a jump in time, after which what has happened is no news.
    pub fn skip_cues(&mut self) {
        self.unheard.clear();
        self.sounds.clear();
    }

    /// Keeps a move's cues for the next view. In a game with secrets, only the mover hears which action it was.
    pub fn hear(&mut self, live: &Match, chosen: Option<&Move>, cues: &[tafl_script::Cue]) {
        let heard = chosen.filter(|chosen| chosen.seat == self.seat || !live.has_secrets());
        self.sounds.extend(heard.and_then(|chosen| looks::sound(live.vm().content(), chosen.action.0)));
        self.unheard.extend(cues.iter().filter(|cue| cue.audience.contains(self.seat)).cloned());
    }

    /// Has the next view show the moments and banners that the seat missed since the history had this many entries.
    pub fn catch_up(&mut self, live: &Match, since: usize) {
        const MOST_MOVES: usize = 12;
        let missed = live.history().iter().skip(since.max(live.history().len().saturating_sub(MOST_MOVES)));
        let is_worth_it = |cue: &&tafl_script::Cue| {
            matches!(cue.effect, tafl_script::Effect::Pause(..) | tafl_script::Effect::Banner(_))
        };
        let cues: Vec<_> = missed.flat_map(|record| &record.cues).filter(is_worth_it).cloned().collect();
        self.hear(live, None, &cues);
    }

    /// Has the next view say why something cannot be done.
    pub fn refuse(&mut self, live: &Match, reason: Text) {
        self.remark = Some(reason);
        self.sounds.extend(looks::core_sound(live.vm().content(), "refused"));
    }

    pub fn ask(&mut self, live: &Match, request: Request) -> Result<Answer, Diagnostic> {
        let (eyes, shown) = (self.own_eyes(live), self.shown_eyes(live));
        self.steps.clear();
        let intent = match (request, &mut self.aiming) {
            (Request::Undo, _) => {
                let point = live.fair_undo(self.seat).map_err(|reason| self.refuse(live, reason));
                return Ok(point.map_or(Answer::Nothing, Answer::Undo));
            }
            (Request::Point(cell), _) if !input::has_sticky_cursor(eyes) => {
                self.put_cursor(cell.and_then(|cell| shown.cell(cell)));
                None
            }
            (Request::Hold(keys), _) => {
                self.held_keys.hold(keys);
                None
            }
            (Request::Point(_), _) | (_, None) => None,
            (Request::Lift(piece), _) => self.keys.entity(piece).map(Intent::Lift),
            (Request::Drop(Spot::Home), Some(aiming)) => {
                if aiming.is_whole() {
                    aiming.reset();
                }
                None
            }
            (Request::Drop(_), Some(aiming)) if aiming.is_whole() => Some(Intent::Confirm),
            (Request::Drop(Spot::Table), _) => None,
            (Request::Drop(Spot::Cell(cell)), _) => shown.cell(cell).map(|cell| Intent::Click(cell, None)),
            (Request::Choose(choice) | Request::Drop(Spot::Choice(choice)), _) => self.intent_of(choice),
            (Request::Dial(number), Some(aiming)) => {
                aiming.current.iter_mut().for_each(|draft| (draft.number, draft.is_typed) = (number, false));
                None
            }
            (Request::Back, _) => Some(Intent::Back),
            (Request::Click { cell, piece }, Some(aiming)) => {
                let entity = piece.and_then(|key| self.keys.entity(key));
                shown.cell(cell).and_then(|cell| self.input.click(eyes, aiming, cell, entity))
            }
            (Request::Press { key, is_shifted, is_repeat }, Some(aiming)) => {
                if live.game().tick_seconds().is_none() || input::action_for(eyes, aiming, &key).is_none() {
                    self.input.press(eyes, aiming, &key, is_shifted, is_repeat)
                } else {
                    if !is_repeat {
                        self.held_keys.tap(key);
                    }
                    None
                }
            }
        };
        let (Some(intent), Some(aiming)) = (intent, &mut self.aiming) else { return Ok(Answer::Nothing) };
        match aiming.take(eyes, intent, self.input.cursor)? {
            Step::Play(chosen) => return Ok(Answer::Play(chosen)),
            Step::Shortcut(steps) => {
                self.steps = steps.into_iter().rev().collect();
                match self.next_step(live)? {
                    Some(first) => return Ok(Answer::Play(first)),
                    None => self.refuse(live, Text::plain("You cannot go there")),
                }
            }
            Step::Refused(reason) => self.refuse(live, reason),
            Step::Aiming => {}
        }
        Ok(Answer::Nothing)
    }

    /// After a move that a click asked for: the next that it stood for, unless something has come in the way.
    pub fn next_step(&mut self, live: &Match) -> Result<Option<Move>, Diagnostic> {
        let legal = self.steps.pop().map(|step| live.vm().checked(step)).transpose()?.flatten();
        if legal.is_none() {
            self.steps.clear();
        }
        Ok(legal)
    }

    /// In real time: the seat's move for this tick.
    pub fn tick(&mut self, live: &Match) -> Option<Move> {
        self.held_keys.take_move(self.own_eyes(live), self.aiming.as_ref()?)
    }

    /// What the views are told.
    pub fn request(&self, live: &Match) -> ViewRequest {
        let eyes = self.shown_eyes(live);
        let hover = self.input.cursor.filter(|cell| eyes.on_screen(*cell).is_some());
        let aim = self.aiming.as_ref().and_then(|aiming| aiming.aim(self.own_eyes(live), hover));
        ViewRequest { viewer: Some(eyes.seat), sees_all: eyes.sees_all, hover, aim }
    }

    pub fn view(&mut self, live: &Match) -> View {
        let (own_eyes, vm) = (self.own_eyes(live), live.vm());
        let (eyes, request) = (self.shown_eyes(live), self.request(live));
        let hover = request.hover;
        self.retire_intents();
        self.number += 1;

        let mut builder = Builder {
            eyes,
            aiming: self.aiming.as_ref(),
            keys: &mut self.keys,
            number: self.number,
            intents: Vec::new(),
            faults: Vec::new(),
        };
        let mut cues: Vec<_> = self.sounds.drain(..).map(only_sound).collect();
        cues.extend(builder.cues(live, std::mem::take(&mut self.unheard)));
        let mut scene = builder.scene(live, &request);
        let tip = builder.tip(&request, &scene);
        scene.marks.extend(builder.last_move_mark(live, &scene.marks));
        let mut controls = Controls {
            cursor: hover
                .and_then(|cell| eyes.on_screen(cell))
                .map(|cell| Cursor { cell, is_placed: self.input.is_placed }),
            has_sticky_cursor: input::has_sticky_cursor(eyes),
            ..Controls::default()
        };
        if let Some(aiming) = &self.aiming {
            scene.pieces.extend(builder.ghost(aiming, hover));
            builder.eyes = own_eyes;
            request.aim.iter().for_each(|aim| builder.mark_aim(aiming, aim, &mut scene.marks));
            controls = Controls {
                may_move: true,
                prompt: controls::prompt(own_eyes, aiming),
                actions: builder.action_buttons(aiming),
                picks: builder.pick_buttons(aiming),
                dial: controls::dial(aiming),
                targets: controls::places(own_eyes, aiming.targets().iter().copied()),
                is_aiming: aiming.is_under_way(),
                keys: input::keys_in_use(own_eyes, aiming),
                ..controls
            };
        }
        (self.intents, self.view_faults) = (builder.intents, builder.faults);
        self.remember(live, &mut scene);
        cues.extend(self.call_or_verdict(live).map(only_sound));

        let world = vm.world();
        let player = |seat| Player {
            name: world.player(seat).name.to_string(),
            color: eyes.seat_color(seat),
            is_bot: live.is_bot(seat),
        };
        View {
            number: self.number,
            seat: Some(scene::number(eyes.seat)).filter(|number| *number > 0),
            game_name: Text::plain(live.game().row.name()),
            seats: world.seats().map(player).collect(),
            tick_seconds: live.game().tick_seconds(),
            scene,
            controls,
            tip,
            remark: self.remark.take(),
            cues,
            log: live.log_for(eyes.seat),
        }
    }

    /// Keeps what the next requests and views need of a scene.
    fn remember(&mut self, live: &Match, scene: &mut Scene) {
        if let Vantage::Seat(seat) = self.vantage {
            scene.followed = live.vm().world().player(seat).actor.and_then(|id| self.keys.known_piece(id));
        }
        let piled = scene.piles.iter().flat_map(|pile| pile.cards.iter().filter_map(|card| card.key).chain([pile.key]));
        self.keys.keep_pieces(scene.pieces.iter().map(|piece| piece.key).chain(piled));
        self.input.marked = controls::cells_marked(&scene.marks, |mark| mark.shape != MarkShape::Corners);
        self.input.filled = controls::cells_marked(&scene.marks, |mark| mark.shape == MarkShape::Fill);
    }

    /// The sound for a turn that has come to this seat, or for the end.
    fn call_or_verdict(&mut self, live: &Match) -> Option<Asset> {
        let world = live.vm().world();
        let mover = world.seat_to_move();
        self.shown_mover.replace(mover).filter(|before| *before != mover)?;
        let id = match world.outcome() {
            Some(end) if end.winners.iter().any(|seat| !live.is_bot(seat)) => "victory",
            Some(_) => "defeat",
            None => self.aiming.as_ref().map(|_| "turn")?,
        };
        looks::core_sound(live.vm().content(), id)
    }
}

fn only_sound(sound: Asset) -> Cue {
    Cue { effect: Effect::None, sound: Some(sound) }
}

impl Match {
    /// The view that a seat would get on sitting down now, with the cues of the last move.
    pub fn view_for(&self, seat: Seat) -> Result<View, Diagnostic> {
        let mut session = SeatSession::new(seat);
        session.take_charge(self)?;
        if let Some(record) = self.history().last() {
            // The pieces that it sees now are the ones whose walks it can be shown.
            session.view(self);
            session.hear(self, record.chosen.as_ref(), &record.cues);
        }
        let view = session.view(self);
        session.view_faults.into_iter().next().map_or(Ok(view), Err)
    }

    /// Like `view_for`, as one line of JSON.
    pub fn screen(&self, seat: Seat) -> Result<String, Diagnostic> {
        Ok(serde_json::to_string(&self.view_for(seat)?).expect("plain data always serialises"))
    }
}
