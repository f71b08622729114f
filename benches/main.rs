//! Every speed and memory target, each as a ratio measured in this run. `cargo bench -- NAME` runs some of them.

mod caps;
mod content;
mod debugger;
mod duel;
#[path = "../src/embedded.rs"]
mod embedded;
mod growth;
mod opponent;
mod peers;
mod play;
mod program;
mod window;

use std::path::Path;
use std::time::Instant;

use tafl_content::Package;
use tafl_play::{Sources, Workspace};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let benchmarks: [(&str, fn()); 16] = [
        ("peer", peers::boardgame_io),
        ("peer", peers::open_spiel),
        ("release", peers::first_release),
        ("opponent", opponent::strength),
        ("answers", opponent::answers),
        ("games", play::games),
        ("threads", play::threads),
        ("growth", play::growth),
        ("growth", growth::files_and_reports),
        ("memory", play::memory),
        ("content", content::scale),
        ("views", play::views),
        ("frame", window::frame),
        ("reload", window::reload),
        ("steps", debugger::steps),
        // Last, since it uses up the names of the whole process.
        ("caps", caps::all_at_once),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in
        benchmarks.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("{name}");
        run();
    }
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

fn report(what: &str, figure: f64, target: Target) {
    let verdict = |words, goal, is_met| format!("{words} {goal}: {}", if is_met { "met" } else { "MISSED" });
    let verdict = match target {
        Target::AtLeast(goal) => verdict("at least", goal, figure >= goal),
        Target::AtMost(goal) => verdict("at most", goal, figure <= goal),
        Target::None => String::new(),
    };
    println!("  {what:<64}{figure:>12.2}  {verdict}");
}

fn median(figures: &[f64]) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

fn geometric_mean(figures: &[f64]) -> f64 {
    (figures.iter().copied().map(f64::ln).sum::<f64>() / figures.len() as f64).exp()
}

/// The median of five runs.
fn seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    median(&[(); 5].map(|()| {
        let start = Instant::now();
        let _kept_past_the_clock = std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    }))
}

/// The median of nine ratios. Each is of two runs back to back, so a change in the machine's speed cancels out.
fn ratio(mut measured: impl FnMut(), mut baseline: impl FnMut()) -> f64 {
    let time = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    median(&[(); 9].map(|()| time(&mut measured) / time(&mut baseline)))
}

fn package(id: &str, files: &[(String, String)]) -> Package {
    Package::embedded(id, files.iter().map(|(path, text)| (path.as_str(), text.as_bytes())))
}

fn workspace(home: &Path, extra: Vec<Package>) -> Workspace {
    let mut builtin = embedded::builtin();
    builtin.mods.extend(extra);
    Workspace::open(Sources { builtin, checkout: None, home: home.into(), extra: Vec::new(), switched_off: Vec::new() })
}
