//! The debugger, on the small game in `tests/mods` and on the base games.

use std::path::Path;
use std::time::Duration;

use tafl_content::{Mods, Package};
use tafl_debug::{Breakpoint, Debugger, Notice, Opening, Reason, Reel, Way};
use tafl_play::{Code, Match, Playback, Reply, Run, SeatSession, Vantage};
use tafl_world::{Dice, Seat};

use crate::{CHECKOUT, advance, all_games, base_mods, digest, games, start};

const STRIKE: &str = "duel:scripts/strike.lua";

fn package(id: &str) -> Package {
    Package::open(&Path::new(CHECKOUT).join("tests/mods").join(id)).unwrap()
}

fn duel() -> Mods {
    base_mods().with(vec![package("duel")])
}

fn edited(path: &str, old: &str, new: &str) -> Mods {
    let own = package("duel");
    let text = |file: &std::sync::Arc<tafl_content::File>| {
        let text = file.text().unwrap();
        assert!(file.path != path || text.contains(old), "{path} lacks {old}");
        (file.path.clone(), if file.path == path { text.replace(old, new) } else { text.into() })
    };
    let files: Vec<_> = own.files.values().map(text).collect();
    base_mods().with(vec![Package::embedded("duel", files.iter().map(|(path, text)| (&**path, text.as_bytes())))])
}

fn played(mods: &Mods, moves: usize) -> Match {
    let mut live = start(mods, "duel", 1);
    advance(&mut live, &mut Dice::new(1, 0), moves);
    live
}

fn ask(live: &mut Match, line: &str) -> String {
    match live.evaluate(line, 1) {
        Ok(Reply::Done(words)) => words.unwrap_or_default(),
        other => panic!("{line}: {other:?}"),
    }
}

struct Session {
    debugger: Debugger,
    said: Vec<String>,
}

impl Session {
    fn new() -> Self {
        Self { debugger: Debugger::new(|| {}), said: Vec::new() }
    }

    fn at(live: &Match, code: Code, entry: usize, opening: Opening) -> Self {
        Self::new().open(Reel::of_match(live.past(), code), entry, opening)
    }

    fn open(mut self, reel: Reel, run: usize, opening: Opening) -> Self {
        self.debugger.open(reel, run, opening);
        self.settle();
        self
    }

    fn breaking_at(mods: &Mods, target: &str, line: usize, condition: &str) -> Self {
        let scope = mods.scope(tafl_content::Focus::Game("duel".into())).unwrap();
        let (mut session, point) = (Self::new(), Breakpoint { line, condition: condition.into() });
        session.debugger.change_breakpoints(|all| {
            all.set(target.into(), scope.file_for(target).unwrap().text().unwrap(), vec![point])
        });
        session
    }

    fn settle(&mut self) {
        for notice in self.debugger.poll(Duration::from_secs(300)) {
            if let Notice::Said(line) = notice {
                self.said.push(line);
            }
        }
        assert!(!self.debugger.is_running());
    }

    fn go(&mut self, way: Way) -> String {
        assert!(self.debugger.go(way));
        self.settle();
        self.place()
    }

    /// `RUN FILE:LINE`
    fn place(&self) -> String {
        let Some(stop) = self.debugger.stop() else { return "finished".into() };
        let frame = &stop.frames[stop.main_frame()];
        format!("{} {}:{}", stop.run, frame.script.file.path.rsplit('/').next().unwrap(), frame.line)
    }

    fn value(&self, expression: &str) -> String {
        let (expression, frame) = (expression.to_owned(), self.debugger.stop().unwrap().main_frame());
        let answer = self.debugger.look(move |moment| moment.evaluate(frame, &expression)).unwrap();
        answer.map_or_else(|problem| format!("error: {problem}"), |variable| variable.value)
    }

    /// The children at the end of a path of names, which begins with a group's.
    fn tree(&self, path: &'static [&str]) -> Vec<String> {
        let list = move |moment: &tafl_play::Moment| {
            let mut node = moment.groups(0).iter().find(|group| group.name == path[0]).unwrap().node;
            for name in &path[1..] {
                node = moment.children(node).unwrap().iter().find(|child| child.name == *name).unwrap().node.unwrap();
            }
            moment.children(node).unwrap().iter().map(|child| format!("{} = {}", child.name, child.value)).collect()
        };
        self.debugger.look(list).unwrap()
    }

    fn reason(&self) -> Reason {
        self.debugger.stop().unwrap().reason.clone()
    }

    fn remark(&self) -> String {
        self.debugger.stop().unwrap().remark.clone().unwrap_or_default()
    }
}

#[test]
fn each_step_has_its_reverse() {
    let mut session = Session::at(&played(&duel(), 3), Code::Moves, 2, Opening::Start);
    assert_eq!(session.place(), "2 strike.lua:19");
    let steps = [
        (Way::Into, 6),
        (Way::Over, 7),
        (Way::Over, 8),
        (Way::Back, 7),
        (Way::BackOut, 19),
        (Way::Over, 20),
        (Way::BackInto, 10),
        (Way::Out, 20),
        (Way::Over, 21),
        (Way::Back, 20),
        (Way::Back, 19),
    ];
    for (way, line) in steps {
        assert_eq!(session.go(way), format!("2 strike.lua:{line}"), "{way:?}");
    }
}

#[test]
fn the_world_and_the_locals_are_those_of_the_line() {
    let mut session = Session::at(&played(&duel(), 3), Code::Moves, 3, Opening::Start);
    let hp = |session: &Session| {
        session.debugger.stop().unwrap().world.entity(tafl_world::EntityId(2)).unwrap().field("hp".into()).cloned()
    };
    [Way::Over, Way::Over].into_iter().for_each(|way| drop(session.go(way)));
    assert_eq!(session.tree(&["Locals"])[1..], ["amount = 3", "dealt = 3"]);
    assert_eq!((session.value("ctx.target.hp"), hp(&session)), ("14".into(), Some(tafl_world::Value::Int(14))));
    session.go(Way::Back);
    assert_eq!((session.value("ctx.target.hp"), hp(&session)), ("17".into(), Some(tafl_world::Value::Int(17))));
    assert_eq!(session.value("dealt"), "error: `dealt` is not in scope here");
    assert!(session.tree(&["ctx"]).contains(&"row = core.actions.strike".into()));
    assert!(session.tree(&["ctx", "target"]).contains(&"hp = 17".into()));
    assert!(session.tree(&["ctx", "target", "row"]).contains(&"power = 2".into()));
    assert!(
        session
            .tree(&["Upvalues", "effects"])
            .iter()
            .any(|line| line.starts_with("damage = function at tafl/effects.lua"))
    );
    assert_eq!(session.tree(&["World", "vars of duel"]), ["blows = 2"]);
}

#[test]
fn a_watch_can_neither_change_the_match_nor_hang_nor_leave_a_trace() {
    let mut session = Session::at(&played(&duel(), 1), Code::Moves, 1, Opening::Start);
    assert!(session.value("ctx.target:remove()").contains("may only read the match"));
    assert!(session.value("(function() while true do end end)()").contains("the script was stopped"));
    assert_eq!(session.value("rawset(ctx, 'target', ctx.actor).target"), "knight#1");
    session.go(Way::Over);
    assert_eq!((session.place(), session.value("ctx.target")), ("1 strike.lua:20".into(), "knight#2".into()));
}

#[test]
fn a_breakpoint_with_a_condition_is_found_across_moves_in_both_directions() {
    let (mods, live) = (duel(), played(&duel(), 6));
    let session = Session::breaking_at(&mods, STRIKE, 18, "ctx.seat == 2");
    let mut session = session.open(Reel::of_match(live.past(), Code::Moves), 0, Opening::Breakpoint);
    assert_eq!((session.place(), session.reason()), ("2 strike.lua:19".into(), Reason::Breakpoint));
    let places = [Way::Run, Way::Run, Way::RunBack, Way::RunBack].map(|way| session.go(way));
    assert_eq!(places, [4, 6, 4, 2].map(|entry| format!("{entry} strike.lua:19")));
    assert_eq!(session.go(Way::RunBack), "2 strike.lua:15");
    assert_eq!(session.remark(), "No breakpoint was hit before this");
    assert_eq!([(); 4].map(|()| session.go(Way::Run))[3], "finished");

    let session = Session::breaking_at(&mods, STRIKE, 8, "nothing.here");
    let session = session.open(Reel::of_match(live.past(), Code::Moves), 0, Opening::Breakpoint);
    assert_eq!(session.remark(), "The breakpoint's condition fails: `nothing` is not in scope here");
}

#[test]
fn steps_lead_from_one_move_into_the_next_and_stop_at_both_ends() {
    let mut session = Session::at(&played(&duel(), 2), Code::Moves, 1, Opening::End);
    assert_eq!([Way::Over, Way::Back].map(|way| session.go(way)), ["2 strike.lua:15", "1 strike.lua:26"]);
    let mut session = Session::at(&played(&duel(), 2), Code::Moves, 2, Opening::End);
    assert_eq!((session.go(Way::Over), session.remark()), ("2 strike.lua:26".into(), "Nothing runs after this".into()));
    let mut session = Session::at(&played(&duel(), 2), Code::Moves, 0, Opening::Start);
    assert_eq!(
        (session.go(Way::Back), session.remark()),
        ("0 rules.lua:8".into(), "Nothing ran before this line".into())
    );
}

#[test]
fn targets_views_and_bots_are_debugged_at_any_point_of_the_match() {
    let live = played(&duel(), 4);
    assert_eq!(Session::at(&live, Code::Targets, 1, Opening::Start).value("ctx.seat"), "2");
    let mut views = Session::at(&live, Code::Views, 3, Opening::Start);
    assert_eq!((views.go(Way::Over), views.value("blows")), ("3 rules.lua:3".into(), "3".into()));
    let mut bot = Session::at(&live, Code::Bots, 4, Opening::Start);
    assert_eq!(bot.place(), "4 bot.lua:4");
    bot.go(Way::Run);
    assert_eq!(
        bot.said,
        ["the bot after move 4, seat 2: strike knight#1: the bot `eager` chooses seat 1: strike knight#2"]
    );
}

fn failed(mods: &Mods) -> Session {
    let mut live = start(mods, "duel", 1);
    let chosen = live.vm().legal_moves().unwrap().remove(0);
    assert!(live.play(&chosen).is_err());
    // Through its replay, as a friend would send it.
    let mut playback = Playback::new(live.replay()).unwrap();
    playback.finish().unwrap();
    Session::at(&playback.live, Code::Moves, 1, Opening::Failure(None))
}

#[test]
fn a_failed_move_opens_at_its_failing_line_and_not_at_an_error_that_it_caught() {
    let broken = "pcall(ctx.world.what_if, ctx.world, function() error('caught') end)\n local odd = {}\n effects.damage(ctx, odd, 1)\n if ctx.target.hp";
    let mut session = failed(&edited("scripts/strike.lua", "if ctx.target.hp", broken));
    assert!(matches!(session.reason(), Reason::Failure(_)));
    assert_eq!((session.place(), session.value("dealt, odd")), ("1 strike.lua:24".into(), "{3, {}}".into()));
    assert!(session.debugger.stop().unwrap().frames[0].is_the_librarys());
    assert_eq!(session.go(Way::Run), "finished");
}

#[test]
fn an_endless_loop_is_looked_at_where_it_was_stopped_or_paused() {
    let mods = edited("scripts/strike.lua", "return total + BONUS", "while true do\n total = total + 1\n end");
    let session = failed(&mods);
    assert!(matches!(session.reason(), Reason::Failure(message) if message.contains("the script was stopped")));
    assert!(session.value("total").parse::<u64>().unwrap() > 100_000);

    let mut session = Session::new().open(session.debugger.reel().unwrap().clone(), 1, Opening::Start);
    session.debugger.go(Way::Run);
    session.debugger.pause();
    session.settle();
    assert_eq!(session.reason(), Reason::Pause);
}

#[test]
fn endless_recursion_is_looked_at_too() {
    let session = failed(&edited("scripts/strike.lua", "return total + BONUS", "return total + force(attacker)"));
    assert!(matches!(session.reason(), Reason::Failure(message) if message.contains("stack overflow")));
    assert_eq!(session.value("attacker"), "knight#1");
}

#[test]
fn after_an_edit_it_stands_at_the_same_visit_of_the_same_line_under_the_new_code() {
    let session = Session::breaking_at(&duel(), STRIKE, 8, "total == 1");
    let mut session = session.open(Reel::of_match(played(&duel(), 3).past(), Code::Moves), 3, Opening::Breakpoint);
    session
        .debugger
        .reload(&edited("scripts/strike.lua", "local total = 0", "-- A head start.\n  local total = 10"))
        .unwrap();
    session.settle();
    assert_eq!((session.place(), session.value("total")), ("3 strike.lua:9".into(), "11".into()));
    session.debugger.reload(&edited("scripts/strike.lua", "attacker.power do", "0 do")).unwrap();
    session.settle();
    assert_eq!((session.place(), session.remark()), ("3 strike.lua:7".into(), "Line 8 does not run this time".into()));
}

#[test]
fn a_cache_in_lua_does_not_change_the_way_back() {
    let cached = "local known\nlocal function force(attacker)\n  if known then return known end\n  known = 3";
    let mut session = Session::at(
        &played(&edited("scripts/strike.lua", "local function force(attacker)", cached), 2),
        Code::Moves,
        2,
        Opening::Start,
    );
    let there: Vec<_> = (0..12).map(|_| session.go(Way::Into)).collect();
    let mut back: Vec<_> = (0..11).map(|_| session.go(Way::BackInto)).collect();
    back.reverse();
    assert_eq!(there[..11], back);
}

#[test]
fn tests_run_to_their_breakpoints_and_to_where_they_fail() {
    let mods = edited("scripts/strike.lua", "BONUS = 1", "BONUS = 2");
    let session = Session::breaking_at(&mods, "duel:tests/duel.lua", 13, "");
    let mut session = session.open(Reel::of_tests(&mods, "duel".into(), "").unwrap(), 0, Opening::Breakpoint);
    assert!(matches!(session.reason(), Reason::Failure(message) if message.contains("expected: 17")));
    assert_eq!((session.place(), session.value("rival.hp")), ("0 duel.lua:7".into(), "16".into()));
    let question =
        session.debugger.look(|moment| moment.evaluate(0, "why(rival, 'hp')").map(|_| moment.take_question()));
    let answer = session.debugger.explain(&question.unwrap().unwrap().unwrap()).unwrap().to_string();
    assert!(answer.ends_with("knight#2.hp: 20 → 16  [duel:scripts/strike.lua:20]"), "{answer}");
    assert_eq!(
        [Way::Run, Way::Back, Way::Into].map(|way| session.go(way)),
        ["1 duel.lua:13", "1 duel.lua:12", "1 strike.lua:15"]
    );
}

#[test]
fn a_console_line_is_run_again_with_the_variables_that_it_had() {
    let mut live = played(&duel(), 0);
    ["rival = world:actor(2)", "play('strike', rival)"].into_iter().for_each(|line| drop(ask(&mut live, line)));
    let session = Session::breaking_at(&duel(), STRIKE, 21, "");
    assert_eq!(
        session.open(Reel::of_match(live.past(), Code::Moves), 0, Opening::Breakpoint).value("ctx.target.hp"),
        "17"
    );
}

#[test]
fn why_names_the_lines_as_they_were_and_its_bookmarks_lead_there_in_todays_code() {
    let mut live = played(&duel(), 1);
    live.reload(&edited("scripts/strike.lua", "BONUS = 1", "BONUS = 4\n\n")).unwrap();
    advance(&mut live, &mut Dice::new(1, 0), 2);
    let answer = ask(&mut live, "=why(world:actor(2), 'hp')");
    assert!(
        answer.contains("20 → 17  [duel:scripts/strike.lua:20]")
            && answer.contains("17 → 11  [duel:scripts/strike.lua:22]"),
        "{answer}"
    );
    let first = live.explanation.take().unwrap().causes.remove(1);
    let opening = Opening::Bookmark(first.deeds[0].bookmark.clone().unwrap());
    assert_eq!(Session::at(&live, Code::Moves, first.run.unwrap().entry, opening).place(), "1 strike.lua:22");
}

#[test]
fn what_was_only_imagined_is_no_part_of_a_story() {
    let supposed = "ctx.world:what_if(function() ctx.target.hp = 1 end)\n    local dealt";
    let mut live = played(&edited("scripts/strike.lua", "local dealt", supposed), 1);
    let answer = ask(&mut live, "=why(world:actor(2), 'hp')");
    assert!(answer.contains("20 → 17") && !answer.contains("→ 1 "), "{answer}");
}

#[test]
fn in_every_game_a_followed_move_ends_as_the_match_did_and_every_line_can_be_looked_at() {
    for id in games() {
        let mut live = start(all_games(), id, 3);
        let mut digests = vec![digest(&live)];
        for _ in 0..12 {
            advance(&mut live, &mut Dice::new(digests.len() as u64, 0), 1);
            digests.push(digest(&live));
        }
        let (mut past, mut vm, last) = (live.past(), None, live.history().len());
        for entry in (0..=last).rev() {
            past.story(Run { code: Code::Moves, entry }, &mut vm).unwrap();
            assert_eq!(vm.as_ref().unwrap().world().digest(), digests[entry], "{id} {entry}");
        }
        let (still, mut seat) = (Match::still(live.game().clone(), true).unwrap(), SeatSession::new(Seat(0)));
        seat.vantage = Vantage::All;
        for (code, entry) in [(Code::Moves, 0), (Code::Moves, last), (Code::Views, last), (Code::Bots, last - 1)] {
            let mut session = Session::at(&live, code, entry, Opening::Start);
            for step in 0..40 {
                let Some(stop) = session.debugger.stop() else { break };
                assert!(!matches!(stop.reason, Reason::Failure(_)), "{id} {code:?}: {:?}", stop.reason);
                still.vm().set_world(stop.world.clone());
                seat.view(&still);
                assert_eq!(session.debugger.look(open_two_levels).unwrap(), Ok(()), "{id} at {}", session.place());
                session.go(if step % 4 == 0 { Way::Into } else { Way::Over });
            }
        }
        assert_eq!((digest(&live), live.history().len()), (digests[last], last));
    }
}

fn open_two_levels(moment: &tafl_play::Moment) -> Result<(), String> {
    for group in moment.groups(0) {
        for child in moment.children(group.node)? {
            child
                .node
                .map(|node| moment.children(node))
                .transpose()
                .map_err(|problem| format!("{}: {problem}", child.name))?;
        }
    }
    Ok(())
}
