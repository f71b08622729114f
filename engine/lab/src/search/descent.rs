//! One iteration after another: down the tree, on through a playout, and back with the result.

use rustc_hash::FxHashSet;
use tafl_content::Diagnostic;
use tafl_play::{MoveError, Probe, Stage, Vm};
use tafl_world::{Checkpoint, Dice, Move, RowId, Seat};

use super::codes::{Code, Repeats};
use super::habits::{Habits, Habitual, Made};
use super::rewards::{Proof, Rewards};
use super::tree::{Doubt, Edge, Node, Pick};
use crate::progress::Progress;

/// Past these the tree stops growing, and its playouts go on.
const MOST_EDGES: usize = 1_000_000;
const MOST_PICKS_DEEP: usize = 200;
const LONG_PLAYOUT: usize = 300;
const SHORT_PLAYOUT: usize = 20;
/// The weight of doubt, where rewards go from 0 to 1.
const DOUBT: f32 = 0.25;

type Result<T> = std::result::Result<T, Diagnostic>;

pub(super) struct Descent<'a> {
    vm: &'a Vm,
    seat: Seat,
    dice: &'a mut Dice,
    habits: &'a mut Habits,
    progress: &'a Progress,
    /// Where the real world is.
    start: Checkpoint,
    last_resorts: Vec<RowId>,
    can_evaluate: bool,
    has_secrets: bool,
    edge_count: usize,
    /// The least and the greatest reward so far. Evaluations lie close together, and doubt must be of their size.
    span: (f32, f32),
    /// How many playouts in a row have not come to an end.
    unfinished: usize,
    line: Line,
}

/// The running iteration.
#[derive(Default)]
struct Line {
    seed: u64,
    moves: Vec<Move>,
    made: Vec<Made>,
    /// How many picks down the tree it has gone.
    depth: usize,
    is_certain: bool,
    /// On the way back: the picks from the node at hand on.
    later: FxHashSet<Code>,
}

impl<'a> Descent<'a> {
    pub fn new(vm: &'a Vm, seat: Seat, dice: &'a mut Dice, habits: &'a mut Habits, progress: &'a Progress) -> Self {
        let last_resorts = vm.content().rows_of("core.actions").filter(|row| row.get("last_resort").is_true());
        let start = vm.world().checkpoint();
        Self {
            vm,
            seat,
            dice,
            habits,
            progress,
            start,
            last_resorts: last_resorts.map(|row| RowId(row.path)).collect(),
            can_evaluate: vm.has_evaluation(),
            has_secrets: false,
            edge_count: 0,
            span: (1.0, 0.0),
            unfinished: 0,
            line: Line::default(),
        }
    }

    pub fn begin_at(&mut self, root: &mut Node) -> Result<()> {
        let imagined = self.vm.imagine(self.seat, self.line.seed);
        self.vm.with_world(|world| world.rollback(self.start));
        self.has_secrets = imagined? || self.vm.world().poll().is_some();
        if self.has_secrets {
            // Both have followed the real moves, which the seat may not have seen.
            (*root, self.habits.repeats) = (Node::default(), Repeats::default());
        }
        self.edge_count = root.edge_count();
        // So that the answer is one that the rules offer now.
        root.is_certain = false;
        Ok(())
    }

    pub fn explain(self, fault: Diagnostic) -> (Diagnostic, Probe) {
        super::failure_in_search(fault, self.has_secrets, self.line.seed, self.line.moves)
    }

    pub fn iterate(&mut self, root: &mut Node) -> Result<()> {
        self.line.moves.clear();
        self.line.made.clear();
        self.line.later.clear();
        (self.line.seed, self.line.depth, self.line.is_certain) = (self.dice.bits(), 0, true);
        let rewards = self.visit(root, self.seat, None);
        self.vm.with_world(|world| world.rollback(self.start));
        self.line.moves.iter().for_each(|made| self.habits.repeats.count(made, -1));
        if let Some(rewards) = rewards? {
            let own = rewards.of(self.seat);
            self.span = (self.span.0.min(own), self.span.1.max(own));
            self.habits.learn(&self.line.made, &rewards);
        }
        Ok(())
    }

    /// `partial` holds the picks so far of a move that is not whole yet. `None` if no pick leads on, or time is up.
    fn visit(&mut self, node: &mut Node, seat: Seat, partial: Option<&Move>) -> Result<Option<Rewards>> {
        if !node.is_certain {
            let Some(offered) = self.offered(seat, partial)? else { return Ok(None) };
            self.edge_count += node.open(offered);
            node.is_certain = self.line.is_certain;
        }
        let spread = if self.can_evaluate { (self.span.1 - self.span.0).max(1e-6) } else { 1.0 };
        let doubt = Doubt { scale: DOUBT * spread, tries_all: self.can_evaluate };
        while let Some(index) = node.select(seat, doubt) {
            let edge = &mut node.edges[index];
            match self.follow(edge, seat, partial)? {
                Some(rewards) => {
                    self.line.later.insert(edge.code);
                    node.learn(index, rewards.of(seat), &self.line.later);
                    return Ok(Some(rewards));
                }
                None if self.progress.is_stopped() => break,
                None => edge.is_open = false,
            }
        }
        Ok(None)
    }

    /// The edges that the rules offer here, in an order by lot; `None` if time ran out.
    fn offered(&mut self, seat: Seat, partial: Option<&Move>) -> Result<Option<Vec<Edge>>> {
        let actions = partial.map_or_else(|| self.vm.actions(), |partial| Ok(vec![partial.action]))?;
        let (previous, mut edges) = (self.previous_move(), Vec::new());
        for action in actions {
            if self.progress.is_stopped() {
                return Ok(None);
            }
            let so_far = partial.cloned().unwrap_or(Move { seat, action, targets: Default::default() });
            let code_with = self.habits.repeats.extending(&so_far);
            let is_last_resort = self.last_resorts.contains(&action);
            let edge = |target, code| {
                Edge::new(Pick { action, target }, code, is_last_resort, self.habits.promise(code, previous))
            };
            match self.vm.next_picks(action, &so_far.targets)? {
                Stage::Complete => edges.push(edge(None, self.habits.repeats.code(&so_far))),
                stage => edges.extend(stage.targets().iter().map(|at| edge(Some(*at), code_with(*at)))),
            }
        }
        self.dice.shuffle(&mut edges);
        Ok(Some(edges))
    }

    fn follow(&mut self, edge: &mut Edge, seat: Seat, partial: Option<&Move>) -> Result<Option<Rewards>> {
        if let Some(proof) = &edge.proof {
            return Ok(Some(proof.rewards));
        }
        self.line.depth += 1;
        let bare = || Move { seat, action: edge.pick.action, targets: Default::default() };
        let mut chosen = partial.cloned().unwrap_or_else(bare);
        chosen.targets.extend(edge.pick.target);
        // Where a stage may be left out, the next node has one edge that picks nothing.
        edge.ends_move = edge.pick.target.is_none() || !self.vm.has_stage(chosen.action, &chosen.targets)?;
        if !edge.ends_move {
            return self.go_below(edge, seat, Some(&chosen));
        }
        if self.progress.is_stopped() {
            return Ok(None);
        }
        if self.line.moves.is_empty() && !self.imagine(&chosen)? {
            return Ok(Some(Rewards::default()));
        }
        let before = self.vm.world().checkpoint();
        self.play(chosen)?;
        self.answer_for_others()?;
        self.line.is_certain &= !self.vm.world().has_rolled_since(before);
        let Some(mover) = self.vm.world().seat_to_move() else {
            let rewards = Rewards::at_end(&self.vm.world());
            edge.proof = rewards.filter(|_| self.line.is_certain).map(|rewards| Proof { rewards, distance: 0 }.into());
            return Ok(rewards);
        };
        let has_room = edge.next.is_some() || (self.edge_count < MOST_EDGES && self.line.depth < MOST_PICKS_DEEP);
        if edge.own.count > 0.0
            && has_room
            && self.may_go_on()
            && let Some(rewards) = self.go_below(edge, mover, None)?
        {
            return Ok(Some(rewards));
        }
        self.play_out()
    }

    /// In the tree, a seat could reply to answers that it does not see. So the others answer a poll by habit.
    fn answer_for_others(&mut self) -> Result<()> {
        let vm = self.vm;
        loop {
            let asked = vm.world().poll().map(|poll| poll.question.seat).filter(|_| vm.world().outcome().is_none());
            self.line.is_certain &= asked.is_none();
            let Some(seat) = asked.filter(|seat| *seat != self.seat && self.may_go_on() && !self.progress.is_stopped())
            else {
                return Ok(());
            };
            let previous = self.previous_move();
            let chosen = vm.picked_move(&mut Habitual { habits: self.habits, dice: self.dice, seat, previous })?;
            self.play(chosen)?;
        }
    }

    fn go_below(&mut self, edge: &mut Edge, seat: Seat, partial: Option<&Move>) -> Result<Option<Rewards>> {
        let next = edge.next.get_or_insert_default();
        let rewards = self.visit(next, seat, partial)?;
        edge.proof = next.proof(seat).map(Box::new);
        Ok(rewards)
    }

    /// The seat's own move is picked in the real world, and made in one that it could believe in, if it is legal there.
    fn imagine(&mut self, chosen: &Move) -> Result<bool> {
        if !self.has_secrets {
            self.vm.with_world(|world| world.reseed(self.line.seed));
            return Ok(true);
        }
        self.line.is_certain = false;
        self.vm.imagine(self.seat, self.line.seed)?;
        match self.vm.check(chosen) {
            Err(MoveError::Fault(fault)) => Err(fault),
            checked => Ok(checked.is_ok()),
        }
    }

    fn play(&mut self, chosen: Move) -> Result<()> {
        let (seat, previous) = (chosen.seat, self.previous_move());
        let result = self.vm.play_unchecked(&chosen);
        self.line.made.extend(self.habits.repeats.codes(&chosen).map(|code| Made { seat, code, previous }));
        self.habits.repeats.count(&chosen, 1);
        self.line.moves.push(chosen);
        result
    }

    /// An answer to a poll is no reply to another.
    fn previous_move(&self) -> Code {
        self.line.made.last().filter(|_| self.vm.world().poll().is_none()).map(|made| made.code).unwrap_or_default()
    }

    fn may_go_on(&self) -> bool {
        self.vm.world().has_room_to_imagine(self.start) && !self.vm.is_at_horizon()
    }

    /// Where playouts keep failing to end they tell nothing, so most of them are then cut short.
    fn playout_length(&self) -> usize {
        const PATIENCE: usize = 8;
        match self.unfinished {
            _ if self.can_evaluate => 0,
            count if count < PATIENCE || count.is_multiple_of(PATIENCE) => LONG_PLAYOUT,
            _ => SHORT_PLAYOUT,
        }
    }

    /// `None` if time ran out.
    fn play_out(&mut self) -> Result<Option<Rewards>> {
        let (vm, in_tree) = (self.vm, self.line.made.len());
        for _ in 0..self.playout_length() {
            let Some(seat) = vm.world().seat_to_move().filter(|_| self.may_go_on()) else { break };
            if self.progress.is_stopped() {
                return Ok(None);
            }
            let previous = self.previous_move();
            let chosen = vm.picked_move(&mut Habitual { habits: self.habits, dice: self.dice, seat, previous })?;
            if self.progress.is_stopped() {
                return Ok(None);
            }
            self.play(chosen)?;
        }
        self.line.later.extend(self.line.made[in_tree..].iter().map(|made| made.code));
        let result = Rewards::at_end(&vm.world());
        self.unfinished = if result.is_some() { 0 } else { self.unfinished + 1 };
        if result.is_some() || self.progress.is_stopped() {
            return Ok(result);
        }
        let guess = if self.can_evaluate { vm.evaluate_seats()? } else { None };
        Ok(Some(guess.map_or_else(|| Rewards::even(&vm.world()), Rewards::from_chances)))
    }
}
