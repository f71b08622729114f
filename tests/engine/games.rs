use std::path::Path;

use tafl_lab::{Batch, Bot, Progress};
use tafl_play::{Game, Setup};

use crate::{CHECKOUT, all_games, base_mods, start, tafl};

fn with_examples(arguments: &[&str]) -> String {
    let examples = Path::new(CHECKOUT).join("mods/examples");
    tafl(tempfile::tempdir().unwrap().path(), &[arguments, &["--mod", examples.to_str().unwrap()]].concat())
}

#[test]
fn every_mods_own_tests_pass() {
    let report = with_examples(&["test"]);
    for id in ["dungeon", "maze_race", "rooms", "tactics", "party", "classics", "storm_dungeon"] {
        assert!(report.contains(&format!(" {id}/tests/")), "no test of {id} ran");
    }
}

#[test]
fn bots_find_no_mistake_in_the_games_with_every_example_on() {
    assert_eq!(with_examples(&["check", "--play", "--rules=standard", "--json"]).trim(), "[]");
}

#[test]
fn the_tuned_heroes_each_win_about_a_quarter_of_their_races() {
    let home = tempfile::tempdir().unwrap();
    let tuned = crate::workspace(home.path(), &[&Path::new(CHECKOUT).join("mods/examples/fair_heroes")]);
    let game = Game::load(tuned.mods(), tafl_content::Edition::new("maze_race", Some("classic"))).unwrap();
    let report = Batch::new(game.clone(), Setup::new(&game, 4, 7), 240).run(&Progress::default()).unwrap();
    for hero in ["artemis", "athena", "heracles", "hermes", "medusa", "thor"] {
        let share = report.figure(&format!("wins.hero.{hero}")).unwrap().1.mean;
        assert!((0.15..0.35).contains(&share), "{hero} wins {share}");
    }
}

/// The figures were counted with OpenSpiel.
#[test]
fn move_sequences_are_as_many_as_others_have_counted() {
    let counted: [(&str, &[u64]); 3] = [
        ("tic_tac_toe", &[9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]),
        ("connect_four", &[7, 49, 343, 2401, 16807, 117649, 823536]),
        ("othello", &[4, 12, 56, 244, 1396, 8200, 55092]),
    ];
    for (id, counts) in counted {
        let live = start(base_mods(), id, 1);
        let found: Vec<_> = (1..=counts.len() as u32).map(|depth| tafl_lab::perft(live.vm(), depth).unwrap()).collect();
        assert_eq!(found, counts, "{id}");
    }
}

/// The figures are the published ones, from the Chess Programming Wiki's "Perft Results".
#[test]
fn chess_has_as_many_move_sequences_as_others_have_counted() {
    let counted: [(&str, &[u64]); 5] = [
        ("standard", &[20, 400, 8902, 197281]),
        ("kiwipete", &[48, 2039, 97862]),
        ("rook_ending", &[14, 191, 2812, 43238]),
        ("promotions", &[6, 264, 9467]),
        ("knight_fork", &[44, 1486, 62379]),
    ];
    let game = Game::load(base_mods(), "chess").unwrap();
    for (position, counts) in counted {
        let mut setup = Setup::new(&game, 2, 1);
        setup.choose(&game, None, "position", position).unwrap();
        let live = tafl_play::Match::start(game.clone(), setup).unwrap();
        let found: Vec<_> = (1..=counts.len() as u32).map(|depth| tafl_lab::perft(live.vm(), depth).unwrap()).collect();
        assert_eq!(found, counts, "{position}");
    }
}

fn batch(id: &str, players: usize, matches: u64) -> Batch {
    let game = Game::load(all_games(), id).unwrap();
    Batch::new(game.clone(), Setup::new(&game, players, 7), matches)
}

#[test]
fn every_game_ends_by_its_rules_at_every_player_count_on_any_number_of_threads() {
    for id in all_games().games() {
        for players in Game::load(all_games(), id).unwrap().player_counts {
            let [one, three] =
                [1, 3].map(|threads| Batch { threads, ..batch(&id, players, 6) }.run(&Progress::default()).unwrap());
            assert_eq!((one.finished, one.failed), (6, 0), "{id} for {players}: {:?}", one.failures);
            assert_eq!(one.digest, three.digest, "{id} for {players}");
        }
    }
}

#[test]
fn search_wins_connect_four_against_random_from_either_seat() {
    let report = Batch { bots: vec![Bot::MCTS, Bot::Random], rotates: true, ..batch("connect_four", 2, 40) }
        .run(&Progress::default())
        .unwrap();
    assert!(report.figure("wins.bot.mcts").unwrap().1.mean >= 0.95);
}
