//! Saves and replays that every later version must open. A fixture is never written again: `BLESS=1` only adds those
//! that are missing.

use std::path::Path;

use tafl_play::{Archive, Match};

use crate::{CHECKOUT, FIRST_GAMES, advance, base_mods, digest, start, verified};

fn fixture(name: &str, make: impl FnOnce() -> Archive) -> Archive {
    let path = Path::new(CHECKOUT).join("tests/fixtures/format_1").join(name);
    if std::env::var_os("BLESS").is_some() && !path.exists() {
        make().write(&path).unwrap();
    }
    Archive::open(&path).unwrap()
}

fn played(id: &str, moves: usize) -> Match {
    let mut live = start(base_mods(), id, 3);
    advance(&mut live, &mut tafl_lab::bot_dice(3), moves);
    live
}

#[test]
fn each_games_replay_verifies_to_its_end() {
    for id in FIRST_GAMES {
        let live = verified(fixture(&format!("{id}.taflreplay"), || played(id, usize::MAX).replay()));
        assert!(live.vm().world().outcome().is_some(), "{id}");
    }
}

#[test]
fn each_games_save_opens_whole_and_plays_to_the_end() {
    for id in FIRST_GAMES {
        let save = fixture(&format!("{id}.taflsave"), || played(id, played(id, usize::MAX).history().len() / 2).save());
        let mut live = Match::load(base_mods(), save.clone()).unwrap();
        assert_eq!(digest(&live), digest(&verified(save)), "{id}");
        assert!(live.vm().world().outcome().is_none(), "{id}");
        advance(&mut live, &mut tafl_lab::bot_dice(4), 100_000);
        assert!(live.vm().world().outcome().is_some(), "{id}");
    }
}
