//! Piles, the further kinds of pick, polls, `what_if` and boards: in the rules, in a search and in a seat's view.

mod boards;
mod handling;
mod old_names;
mod picks;
mod piles;
mod polls;
mod what_if;

use tafl_content::{Mods, Package};
use tafl_lab::{Bot, bot_dice};
use tafl_play::{Answer, Archive, Match, Playback, Reply, SeatSession};
use tafl_seat::{Request, View};
use tafl_world::{Move, World};

use crate::{base_mods, digest, start};

const ROWS: &str = r##"
core.games.toy = { rules = "scripts/rules.lua", actions = ["go"], players = [2, 3] }
core.actions.go.effect = "scripts/go.lua"
core.terrain = { floor.symbol = ".", gold.symbol = "$" }
core.entities = { pawn = {}, chip.look = "stack" }
core.cards = { ace = { cost = 1 }, two = { cost = 2 }, three = { cost = 3 }, four = { cost = 4 } }
core.dice.die = {}
core.tiles.hook.footprint = "@#\n#.\n#."
core.tiles.four.edges = ["a", "b", "c", "d"]
core.tiles.six.edges = ["a", "b", "c", "d", "e", "f"]
core.piles.deck = { seen = "none", refill = "heap", refill_leaves = 1 }
core.piles.heap = { seen = "top" }
core.piles.hand = { seen = "owner", layout = "fan" }
core.piles.tray = { layout = "row" }
core.piles.stock.action = "go"
core.piles.lane = { size.height = 3 }
"##;

/// `setup` has `world`, and it and `action` have `core`.
fn mods(setup: &str, action: &str, init: &str) -> Mods {
    let rules = format!("return {{ setup = function(ctx) local world = ctx.world {setup} end }}");
    let (action, init) = (format!("return {action}"), format!("core = tafl.data.core {init}"));
    let files = [
        ("mod.toml", "id = 'toy'\nversion = '1.0.0'\napi = '1.1'"),
        ("data/a.toml", ROWS),
        ("scripts/rules.lua", &rules),
        ("scripts/go.lua", &action),
        ("init.lua", &init),
    ];
    base_mods().with(vec![Package::embedded("toy", files.map(|(path, text)| (path, text.as_bytes())))])
}

/// A match of the toy, and the seat that is to move in it.
struct Toy {
    mods: Mods,
    live: Match,
    session: SeatSession,
}

impl Toy {
    fn new(setup: &str, action: &str, init: &str) -> Self {
        Self::of(mods(setup, action, init), 1)
    }

    fn of(mods: Mods, seed: u64) -> Self {
        let mut toy = Self { live: start(&mods, "toy", seed), mods, session: SeatSession::new(tafl_world::Seat(0)) };
        toy.live.vm().take_cues();
        toy.sit_down();
        toy
    }

    fn sit_down(&mut self) {
        let mover = self.live.vm().world().seat_to_move();
        if let Some(seat) = mover.filter(|seat| *seat != self.session.seat()) {
            self.session.change_seat(seat);
        }
        self.session.take_charge(&self.live).unwrap();
    }

    /// A console line's answer, or its error.
    fn run(&mut self, line: &str) -> String {
        let reply = match self.live.evaluate(line, 1) {
            Ok(Reply::Done(words)) => words.unwrap_or_default().replace('\t', ", "),
            Ok(Reply::Unfinished) => panic!("{line} is not finished"),
            Err(fault) => format!("error: {}", fault.message),
        };
        self.sit_down();
        reply
    }

    #[track_caller]
    fn expect(&mut self, pairs: &[(&str, &str)]) {
        for (line, expected) in pairs {
            assert_eq!(self.run(line), *expected, "{line}");
        }
    }

    fn view(&mut self) -> View {
        let view = self.session.view(&self.live);
        assert!(self.session.view_faults().is_empty(), "{:?}", self.session.view_faults());
        view
    }

    /// Makes the moves that it asks for, and returns them in words.
    fn ask(&mut self, request: Request) -> Vec<String> {
        let mut made = Vec::new();
        let answer = self.session.ask(&self.live, request).unwrap();
        let mut next = if let Answer::Play(chosen) = answer { Some(chosen) } else { None };
        while let Some(chosen) = next {
            made.push(self.live.words(&chosen));
            self.live.play(&chosen).unwrap();
            self.session.hear(&self.live, Some(&chosen), &self.live.vm().take_cues());
            next = self.session.next_step(&self.live).unwrap();
            self.sit_down();
        }
        made
    }

    fn press(&mut self, keys: &str) -> Vec<String> {
        let mut press = |key: &str| {
            assert!(self.view().controls.keys.iter().any(|own| own == key), "{key} means nothing now");
            self.ask(Request::Press { key: key.into(), is_shifted: false, is_repeat: false })
        };
        keys.split(' ').flat_map(&mut press).collect()
    }

    fn click(&mut self, cell: u32) -> Vec<String> {
        self.ask(Request::Click { cell, piece: None })
    }

    /// A card, by the positions of its pile and itself in the view.
    fn touch(&mut self, pile: usize, card: usize) -> Vec<String> {
        let choice = self.view().scene.piles[pile].cards[card].handle.choice.unwrap();
        self.ask(Request::Choose(choice))
    }

    fn thought(&self, bot: Bot, seed: u64) -> Move {
        bot.choose(self.live.vm(), &mut bot_dice(seed)).unwrap()
    }

    /// Undo, redo, a save and a replay all give the match as it is.
    fn assert_lasts(&mut self) {
        let (now, count) = (digest(&self.live), self.live.history().len());
        assert!(count > 0 && (0..count).all(|_| self.live.undo()) && (0..count).all(|_| self.live.redo()));
        let afresh = self.live.vm().world().snapshot().fingerprint();
        assert_eq!(self.live.vm().with_world(World::fingerprint), afresh);
        let save = || Archive::from_bytes("save", &self.live.save().to_bytes()).unwrap();
        let (loaded, mut playback) = (Match::load(&self.mods, save()).unwrap(), Playback::new(save()).unwrap());
        playback.finish().unwrap();
        assert_eq!([&self.live, &loaded, &playback.live].map(digest), [now; 3]);
    }
}
