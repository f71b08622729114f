//! What a step of the debugger takes.

use std::time::Duration;

use tafl_debug::{Debugger, Opening, Reel, Way};
use tafl_lab::Bot;
use tafl_play::{Code, Game, Match, Run, SeatSession, Setup};
use tafl_world::{Dice, Seat};

use crate::{Target, ratio, report, workspace};

/// At the last line of each game's longest move, which is the furthest that a step back has to run again.
pub fn steps() {
    let home = tempfile::tempdir().unwrap();
    let workspace = workspace(home.path(), Vec::new());
    for id in ["dungeon", "maze_race", "tactics", "rooms", "party", "chess", "backgammon", "othello"] {
        let game = Game::load(workspace.mods(), id).unwrap();
        let mut live = Match::start(game.clone(), Setup::new(&game, *game.player_counts.last().unwrap(), 1)).unwrap();
        let mut dice = Dice::new(1, 0);
        for _ in 0..if id == "chess" { 20 } else { 300 } {
            let Some(seat) = live.vm().world().seat_to_move() else { break };
            live.play(&Bot::default_for(&game, seat).choose(live.vm(), &mut dice).unwrap()).unwrap();
        }
        let mut debugger = Debugger::new(|| {});
        debugger.open(Reel::of_match(live.past(), Code::Moves), longest_move(&live), Opening::End);
        debugger.poll(Duration::from_secs(60));
        let (still, mut seat) = (Match::still(game, true).unwrap(), SeatSession::new(Seat(0)));
        let mut step = |way: Way| {
            assert!(debugger.go(way));
            debugger.poll(Duration::from_secs(60));
            debugger
                .look(|moment| moment.groups(0).iter().map(|group| moment.children(group.node)).collect::<Vec<_>>())
                .unwrap();
            still.vm().set_world(debugger.stop().unwrap().world.clone());
            seat.view(&still);
        };
        // Without the watcher's delay and the reading of files, which a real reload has besides.
        let change = tafl_content::Change::Set { path: format!("core.games.{id}.name"), value: "'Edited'".into() };
        let edited = tafl_play::tried(workspace.mods(), live.game().content.scope.focus, &[change]).unwrap();
        let mut reload = || {
            live.reload(&edited).unwrap();
            live.view_for(Seat(0)).unwrap();
        };
        // The steps on go over the lines that the steps back have just gone over.
        for (way, name) in [(Way::BackInto, "back"), (Way::Into, "on")] {
            report(
                &format!("{id}: a step {name}, against a reload"),
                ratio(|| step(way), &mut reload),
                Target::AtMost(1.0),
            );
        }
    }
}

fn longest_move(live: &Match) -> usize {
    let (mut past, mut used) = (live.past(), None);
    let lines_of = |entry: &usize| {
        let (take, lines) = (
            past.take(Run { code: Code::Moves, entry: *entry }, used.take()).unwrap(),
            std::rc::Rc::new(std::cell::Cell::new(0)),
        );
        let counter = lines.clone();
        let count = move |_: &tafl_play::Moment| {
            counter.update(|count| count + 1);
            std::ops::ControlFlow::Continue(())
        };
        take.vm.follow(count, || (take.perform)(&take.vm)).unwrap();
        used = Some(take.vm);
        lines.get()
    };
    (1..=live.history().len()).max_by_key(lines_of).unwrap()
}
