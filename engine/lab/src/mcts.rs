//! The bot `mcts`: a plain tree search, which Thinker is measured against. Its moves are released, through `sim`'s digest.

use tafl_content::Diagnostic;
use tafl_play::{Listing, Probe, Vm};
use tafl_world::{Checkpoint, Dice, Move, RowId, Seat, World};

use crate::progress::Progress;

const EXPLORATION: f64 = 0.9;
/// Without an `evaluate` to ask, play goes on at random until the end, or for this long.
const MOST_RANDOM_MOVES: usize = 300;

/// For each seat, from 0 to 1.
type Rewards = Vec<f64>;

struct Node {
    /// The move that leads here.
    chosen: Option<Move>,
    children: Vec<usize>,
    visits: f64,
    /// How often the move was legal when its parent was visited.
    chances: f64,
    /// For the seat that made the move.
    reward: f64,
    /// The result under best play, where neither dice nor secrets have a say.
    proven: Option<Rewards>,
}

struct Search<'a> {
    vm: &'a Vm,
    dice: &'a mut Dice,
    progress: &'a Progress,
    /// Where the real world is.
    root: Checkpoint,
    nodes: Vec<Node>,
    /// What the seat may really do. An imagined world may allow more.
    options: Vec<Move>,
    last_resorts: Vec<RowId>,
    can_guess: bool,
    /// The seed of the running iteration and its moves so far, for the replay of a failure.
    line: (u64, Vec<Move>),
    has_secrets: bool,
    /// The least and the greatest reward so far. Guesses lie close together, and doubt must be of their size.
    span: (f64, f64),
}

/// An error comes with the probe that shows it again. Once `progress` is stopped, it answers with what it has.
pub fn search(vm: &Vm, iterations: u32, dice: &mut Dice, progress: &Progress) -> Result<Move, (Diagnostic, Probe)> {
    let at_root = |fault| (fault, Probe::Search { seed: 0, moves: Vec::new() });
    let last_resorts = vm.content().rows_of("core.actions").filter(|row| row.get("last_resort").is_true());
    let last_resorts: Vec<_> = last_resorts.map(|row| RowId(row.path)).collect();
    let options = candidates(vm, &last_resorts).map_err(at_root)?;
    let [first, _, ..] = &options[..] else { return vm.random_move(dice).map_err(at_root) };
    let (seat, mark) = (first.seat, vm.world().checkpoint());
    let mut search = Search {
        vm,
        dice,
        progress,
        root: mark,
        nodes: vec![Node::new(None)],
        options,
        last_resorts,
        can_guess: vm.has_evaluation(),
        line: (0, Vec::new()),
        has_secrets: false,
        span: (1.0, 0.0),
    };
    let searched = vm.unobserved(|| {
        for _ in 0..iterations {
            let result = search.iterate(seat);
            vm.with_world(|world| world.rollback(mark));
            result?;
            if search.nodes[0].proven.is_some() || progress.is_stopped() {
                break;
            }
        }
        Ok::<_, Diagnostic>(())
    });
    let Err(fault) = searched else { return Ok(search.best(seat)) };
    Err(crate::search::failure_in_search(fault, search.has_secrets, search.line.0, search.line.1))
}

impl Node {
    fn new(chosen: Option<Move>) -> Self {
        Self { chosen, children: Vec::new(), visits: 0.0, chances: 1.0, reward: 0.0, proven: None }
    }

    fn worth(&self, seat: Seat) -> f64 {
        self.proven.as_ref().map_or(self.reward / self.visits, |rewards| rewards[seat.index()])
    }
}

impl Search<'_> {
    fn iterate(&mut self, seat: Seat) -> Result<(), Diagnostic> {
        let vm = self.vm;
        self.line.0 = self.dice.below(u64::MAX);
        self.line.1.clear();
        let has_secrets = vm.imagine(seat, self.line.0)?;
        self.has_secrets = has_secrets;
        let mark = vm.world().checkpoint();
        // Each node on the way down, with how many moves it has, if that is the same in every iteration.
        let (mut trail, mut here) = (Vec::new(), 0);
        let rewards = loop {
            let is_certain = !has_secrets && !vm.world().has_rolled_since(mark);
            let result = result_of(&vm.world());
            if let Some(rewards) = result.clone().or(self.nodes[here].proven.clone()) {
                self.nodes[here].proven = is_certain.then(|| rewards.clone());
                break rewards;
            }
            if here > 0 && (self.nodes[here].visits == 0.0 || !self.may_go_on()) {
                break self.play_out()?;
            }
            let mut moves = candidates(vm, &self.last_resorts)?;
            moves.retain(|legal| here > 0 || self.options.contains(legal));
            if moves.is_empty() {
                break self.play_out()?;
            }
            trail.push((here, is_certain.then_some(moves.len())));
            let (child, chosen) = self.select(here, moves);
            self.play(chosen)?;
            here = child;
        };
        self.span = (self.span.0.min(rewards[seat.index()]), self.span.1.max(rewards[seat.index()]));
        for (index, move_count) in trail.into_iter().chain([(here, None)]).rev() {
            let node = &mut self.nodes[index];
            node.visits += 1.0;
            node.reward += node.chosen.as_ref().map_or(0.0, |chosen| rewards[chosen.seat.index()]);
            if let Some(count) = move_count {
                self.nodes[index].proven = self.proof(index, count);
            }
        }
        Ok(())
    }

    fn may_go_on(&self) -> bool {
        self.vm.world().has_room_to_imagine(self.root) && !self.vm.is_at_horizon() && !self.progress.is_stopped()
    }

    fn play(&mut self, chosen: Move) -> Result<(), Diagnostic> {
        let result = self.vm.play_unchecked(&chosen);
        self.line.1.push(chosen);
        result
    }

    /// A move that has not been tried yet, else the one with the best upper bound.
    fn select(&mut self, parent: usize, mut moves: Vec<Move>) -> (usize, Move) {
        let mut best: Option<(f64, usize, Move)> = None;
        let exploration = EXPLORATION * if self.can_guess { (self.span.1 - self.span.0).max(1e-9) } else { 1.0 };
        for child in self.nodes[parent].children.clone() {
            let node = &mut self.nodes[child];
            let Some(position) = moves.iter().position(|legal| node.chosen.as_ref() == Some(legal)) else { continue };
            let chosen = moves.swap_remove(position);
            node.chances += 1.0;
            let doubt =
                if node.proven.is_some() { 0.0 } else { exploration * (libm::log(node.chances) / node.visits).sqrt() };
            let bound = node.worth(chosen.seat) + doubt;
            if best.as_ref().is_none_or(|(highest, ..)| bound > *highest) {
                best = Some((bound, child, chosen));
            }
        }
        if let Some((_, child, chosen)) = best.filter(|_| moves.is_empty()) {
            return (child, chosen);
        }
        let (chosen, child) = (moves.swap_remove(self.dice.index(moves.len())), self.nodes.len());
        self.nodes.push(Node::new(Some(chosen.clone())));
        self.nodes[parent].children.push(child);
        (child, chosen)
    }

    /// A node is settled once one move wins, or all `count` of them are settled.
    fn proof(&self, index: usize, count: usize) -> Option<Rewards> {
        let children = self.nodes[index].children.iter().map(|child| &self.nodes[*child]);
        let settled: Vec<_> = children
            .filter_map(|child| Some((child.worth(child.chosen.as_ref()?.seat), child.proven.as_ref()?)))
            .collect();
        let (worth, rewards) = settled.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (*worth == 1.0 || settled.len() == count).then(|| (*rewards).clone())
    }

    fn play_out(&mut self) -> Result<Rewards, Diagnostic> {
        let vm = self.vm;
        for _ in 0..if self.can_guess { 0 } else { MOST_RANDOM_MOVES } {
            if vm.world().outcome().is_some() || !self.may_go_on() {
                break;
            }
            let chosen = vm.random_move(self.dice)?;
            self.play(chosen)?;
        }
        let result = result_of(&vm.world());
        let guess = if result.is_none() { vm.evaluate_seats()? } else { None };
        Ok(result.or(guess).unwrap_or_else(|| even_shares(&vm.world())))
    }

    /// The most visited move, unless a proof knows better.
    fn best(mut self, seat: Seat) -> Move {
        let children = || self.nodes[0].children.iter().map(|child| &self.nodes[*child]);
        let most = |a: &&Node, b: &&Node| a.visits.total_cmp(&b.visits).then(a.worth(seat).total_cmp(&b.worth(seat)));
        let open = children().filter(|node| node.proven.is_none()).max_by(most);
        let settled = children().filter(|node| node.proven.is_some());
        let best =
            open.into_iter().chain(settled).max_by(|a, b| a.worth(seat).total_cmp(&b.worth(seat)).then(most(a, b)));
        best.and_then(|node| node.chosen.clone()).unwrap_or_else(|| self.options.swap_remove(0))
    }
}

/// The legal moves, without the last resorts if there are others.
fn candidates(vm: &Vm, last_resorts: &[RowId]) -> Result<Vec<Move>, Diagnostic> {
    let (mut moves, is_usual) =
        (vm.list_moves(Listing::Sample)?, |chosen: &Move| !last_resorts.contains(&chosen.action));
    if moves.iter().any(is_usual) {
        moves.retain(is_usual);
    }
    Ok(moves)
}

fn result_of(world: &World) -> Option<Rewards> {
    let outcome = world.outcome()?;
    Some(if outcome.draw {
        even_shares(world)
    } else {
        world.seats().map(|seat| f64::from(outcome.winners.contains(seat))).collect()
    })
}

fn even_shares(world: &World) -> Rewards {
    vec![1.0 / world.seats().len().max(2) as f64; world.seats().len()]
}
