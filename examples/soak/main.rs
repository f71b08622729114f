//! `cargo run --example soak [MOVES [FIRST_ROUND]]` lets bots play, by default a million moves, while all is
//! done to their matches that must not matter. It fails on a panic, a hang, a leak or a desync.
//!
//! A round is a few matches under one random stack of mods, and depends only on its number.

mod stack;
mod trial;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tafl_world::Dice;

use self::stack::Supply;
use self::trial::Trial;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const MATCHES_IN_A_ROUND: usize = 4;
/// A round that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(300);
const MOVES: &str = "moves";

/// How often each thing has happened.
#[derive(Default)]
struct Tally(Mutex<BTreeMap<String, u64>>);

impl Tally {
    fn add(&self, what: &str, count: u64) {
        *self.0.lock().unwrap().entry(what.into()).or_default() += count;
    }

    fn get(&self, what: &str) -> u64 {
        self.0.lock().unwrap().get(what).copied().unwrap_or(0)
    }
}

struct Soak {
    supply: Supply,
    moves: u64,
    next_round: AtomicU64,
    /// The rounds that are being played, and since when.
    running: Mutex<BTreeMap<u64, Instant>>,
    tally: Tally,
    failures: AtomicU64,
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let number =
        |position, default| std::env::args().nth(position).map_or(Ok(default), |text: String| text.parse::<u64>());
    let soak = Soak {
        supply: Supply::read()?,
        moves: number(1, 1_000_000)?,
        next_round: number(2, 1)?.into(),
        running: Mutex::default(),
        tally: Tally::default(),
        failures: 0.into(),
    };
    std::thread::scope(|scope| -> std::io::Result<()> {
        let spawn =
            |_| std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES).spawn_scoped(scope, || soak.work());
        let workers: Vec<_> = (0..tafl_lab::cores()).map(spawn).collect::<Result<_, _>>()?;
        while workers.iter().any(|worker| !worker.is_finished()) {
            std::thread::sleep(Duration::from_millis(200));
            if let Some((round, _)) = soak.running.lock().unwrap().iter().find(|(_, since)| since.elapsed() > PATIENCE)
            {
                eprintln!("round {round} hangs");
                std::process::exit(1);
            }
        }
        Ok(())
    })?;
    for (what, count) in soak.tally.0.lock().unwrap().iter() {
        println!("{count:>9}  {what}");
    }
    let failures = soak.failures.into_inner();
    println!("{failures:>9}  failures");
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Soak {
    fn work(&self) {
        const MOST_FAILURES: u64 = 20;
        while self.tally.get(MOVES) < self.moves && self.failures.load(Ordering::Relaxed) < MOST_FAILURES {
            let round = self.next_round.fetch_add(1, Ordering::Relaxed);
            self.running.lock().unwrap().insert(round, Instant::now());
            let result = catch_unwind(AssertUnwindSafe(|| self.play(round)));
            self.running.lock().unwrap().remove(&round);
            if let Err(why) = result.unwrap_or(Err("it panicked".into())) {
                self.failures.fetch_add(1, Ordering::Relaxed);
                eprintln!("round {round}: {why}\n");
            }
        }
    }

    fn play(&self, round: u64) -> Result<(), String> {
        let mut chance = Dice::new(round, 77);
        let stack = self.supply.stack(&mut chance)?;
        self.tally.add("stacks of mods", 1);
        for _ in 0..MATCHES_IN_A_ROUND {
            let trial = Trial::start(stack.clone(), chance.bits(), &self.tally).and_then(Trial::run);
            trial.map_err(|why| format!("{stack}: {why}"))?;
        }
        Ok(())
    }
}
