//! `tafl report` finds what has been planted in a small game, and what is known of the first release's games, and little else.

use std::path::Path;

use serde_json::Value;
use tafl_content::Package;
use tafl_lab::report::{Evidence, LOOKS, Plan, Report, Severity};
use tafl_lab::{Batch, Progress, Study};
use tafl_play::{Game, Setup};

use crate::{CHECKOUT, base_mods, command, kept, tafl};

pub const RELAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mods/relay");

fn report_in(folder: &Path, arguments: &[&str]) -> Value {
    serde_json::from_str(&tafl(folder, &[&["report", "--json"], arguments].concat())).unwrap()
}

fn report(arguments: &[&str]) -> Value {
    report_in(tempfile::tempdir().unwrap().path(), arguments)
}

/// On a game with known flaws.
fn as_first_released(game: &str, more: &[&str]) -> Value {
    report(&[&[game, "--mod", kept("mods").join(game).to_str().unwrap()], more].concat())
}

fn relay(planted: &str) -> Value {
    report(&["relay", "--mod", RELAY, "--matches", "600", "--set", planted])
}

fn texts<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

/// Each as its kind and its sentence.
fn flaws(report: &Value) -> Vec<(&str, &str)> {
    let flaws = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "flaw");
    flaws.map(|flaw| (flaw["kind"].as_str().unwrap(), flaw["sentence"].as_str().unwrap())).collect()
}

/// What each lever does to a figure, by its path.
fn pulls<'a>(report: &'a Value, figure: &str) -> Vec<(&'a str, f64)> {
    let pull = |lever: &'a Value| {
        let effect = lever["effects"].as_array()?.iter().find(|effect| effect["figure"] == figure)?;
        Some((lever["path"].as_str()?, effect["change"]["mean"].as_f64()?))
    };
    report["levers"].as_array().unwrap().iter().filter_map(pull).collect()
}

fn is_decoy(path: &str) -> bool {
    path.starts_with("relay.flags.") || path.ends_with(".age")
}

#[test]
fn a_strong_choice_is_found_with_its_cause_and_no_decoy() {
    let report = relay("relay.runners.hare.stride=6");
    let (kind, sentence) = flaws(&report)[0];
    assert!(kind == "choice" && sentence.starts_with("Hare wins too often"), "{sentence}");
    let levers = texts(&report["levers"], "path");
    assert_eq!(levers[0], "relay.runners.hare.stride");
    assert!(!levers.iter().any(|path| is_decoy(path)), "{levers:?}");
    assert!(pulls(&report, "wins.runner.hare")[0].1 > 0.15 && pulls(&report, "wins.runner.fox")[0].1 < 0.0);

    let rungs = texts(&report["skill"], "bot");
    assert_eq!(rungs[..3], ["random", "keen", "thinker:10"]);
    assert!(report["course"]["lead_changes"]["mean"].as_f64().unwrap() > 0.5);

    let steps = report["metrics"].as_array().unwrap().iter().find(|split| split["id"] == "metric.steps").unwrap();
    let by_runner = steps["by"][0]["choices"].as_array().unwrap();
    let mean_of = |id: &str| by_runner.iter().find(|choice| choice["id"] == id).unwrap()["mean"].as_f64().unwrap();
    assert!(mean_of("hare") > mean_of("fox") + 2.0);
}

#[test]
fn a_setup_that_decides_is_found() {
    let report = relay("relay.rules.standard.head_start=20");
    assert_eq!(flaws(&report)[0].0, "setup");
    assert!(report["course"]["decided_by_setup"]["mean"].as_f64().unwrap() > 0.7);
}

#[test]
fn a_row_that_is_read_but_never_drawn_is_unused() {
    let report = relay("relay.flags.blue.weight=0");
    assert_eq!(report["unused"], serde_json::json!(["relay.flags.blue"]));
    assert_eq!(flaws(&report), [("unused", "No match uses Blue.")]);
}

#[test]
fn a_game_that_the_first_move_wins_pays_no_skill() {
    let report = report(&["relay", "--mod", RELAY, "--matches", "2000", "--set", "relay.rules.standard.length=1"]);
    assert!(flaws(&report).iter().any(|(kind, _)| *kind == "skill"), "{:?}", flaws(&report));
}

#[test]
#[ignore = "it takes minutes, so .ci/run runs it"]
fn at_most_10_of_200_reports_on_a_fair_game_raise_an_alarm() {
    let mods = base_mods().with(vec![Package::open(Path::new(RELAY)).unwrap()]);
    let game = Game::load(&mods, "relay").unwrap();
    let alarms_of = |seed: u64| {
        let study = Study { mods: mods.clone(), batch: Batch::new(game.clone(), Setup::new(&game, 2, seed), 0) };
        let (plan, mut evidence) = (Plan::new(&study, Some(96), &Progress::default()).unwrap(), Evidence::default());
        let mut alarms = Vec::new();
        for look in 0..LOOKS {
            evidence.absorb(plan.play(&study, look, &Progress::default()).unwrap());
            let report = Report::new(&study, &plan, &evidence, look);
            let leans = report
                .findings
                .iter()
                .filter(|own| own.severity == Severity::Flaw || ["seat", "choice"].contains(&own.kind));
            alarms.extend(leans.map(|finding| finding.sentence.clone()));
            alarms.extend(report.levers.into_iter().map(|lever| lever.path).filter(|path| is_decoy(path)));
        }
        alarms
    };
    let alarms: Vec<_> = (1..=200).map(alarms_of).filter(|alarms| !alarms.is_empty()).collect();
    println!("{} of 200: {alarms:?}", alarms.len());
    assert!(alarms.len() <= 10);
}

#[test]
#[ignore = "it takes minutes, so .ci/run runs it"]
fn artemis_wins_by_her_speed_and_her_arrow() {
    let report = as_first_released("maze_race", &[]);
    assert!(flaws(&report).iter().any(|(_, sentence)| sentence.starts_with("Artemis wins too often")));
    let pulls = pulls(&report, "wins.hero.artemis");
    assert!(pulls.iter().any(|(path, change)| *path == "maze_race.heroes.artemis.speed" && *change > 0.0), "{pulls:?}");
    assert!(
        pulls.iter().any(|(path, change)| *path == "maze_race.abilities.arrow.cooldown" && *change < 0.0),
        "{pulls:?}"
    );
}

#[test]
#[ignore = "it takes minutes, so .ci/run runs it"]
fn the_setup_decides_much_of_dungeon() {
    assert!(flaws(&as_first_released("dungeon", &[])).iter().any(|(kind, _)| *kind == "setup"));
}

#[test]
fn a_row_that_a_view_draws_or_a_unit_carries_is_not_dead() {
    for (game, row) in [("party", "party.props.junction"), ("tactics", "tactics.weapons.staff")] {
        assert!(
            !as_first_released(game, &["--matches", "8"])["unused"].as_array().unwrap().contains(&row.into()),
            "{row}"
        );
    }
}

#[test]
fn the_bot_of_rooms_never_jumps() {
    let report = as_first_released("rooms", &["--matches", "4"]);
    assert!(report["unused"].as_array().unwrap().contains(&"rooms.actions.jump".into()));
    assert!(
        texts(&report["findings"], "sentence").iter().any(|sentence| sentence.starts_with("The bots never take Jump"))
    );
}

#[test]
fn each_findings_replay_plays_and_a_mods_text_stays_text_in_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let name = "relay.runners.hare.name='<script>\"&</script>'";
    let planted = ["--set", "relay.runners.hare.stride=9", "--set", name];
    let output = ["relay", "--mod", RELAY, "--matches", "200", "--out", "page.html", "--record", "replays"];
    let report = report_in(folder.path(), &[&output[..], &planted].concat());
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&lt;script&gt;&quot;&amp;&lt;/script&gt; wins too often") && !page.contains("<script"));
    assert!(!page.contains("src=") && !page.contains(CHECKOUT));
    let replays = texts(&report["findings"], "replay");
    assert!(replays.len() > 2 && page.matches("<a download=").count() == replays.len());
    replays.iter().for_each(|name| drop(tafl(folder.path(), &["replay", &format!("replays/{name}")])));
}

#[test]
fn a_script_that_fails_is_the_first_finding() {
    let folder = tempfile::tempdir().unwrap();
    let no_flag = ["red", "green", "blue", "white"].map(|id| format!("--set=relay.flags.{id}.weight=0"));
    let output = command(folder.path())
        .args(["report", "relay", "--mod", RELAY, "--matches", "16"])
        .args(no_flag)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        printed.contains("\n\nflaw: A script fails in 16 of 16 matches") && printed.contains("scripts/run.lua:16"),
        "{printed}"
    );
}
