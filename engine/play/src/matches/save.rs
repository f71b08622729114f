//! Saving a match, and taking it up again under the mods of another day.

use tafl_content::{Diagnostic, Diagnostics, EDITS, Mods};

use crate::game::Game;
use crate::matches::Match;
use crate::matches::archive::{Archive, Header, mod_records};
use crate::matches::log::{Entry, Event};

impl Match {
    /// All that it takes to play the match again, rules included.
    pub fn replay(&self) -> Archive {
        Archive {
            header: Header::new(self.game(), Some(&self.vm().world()), self.is_designed),
            log: self.log.clone(),
            world: None,
        }
    }

    /// Makes these moves, and gives a replay that reloads the same rules before the last. It verifies only if the
    /// scripts keep no state of their own.
    pub fn replay_with_reload(mut self, moves: &[tafl_world::Move]) -> Archive {
        let _ = moves.iter().try_for_each(|chosen| self.play(chosen));
        let mut replay = self.replay();
        let (log, reload) = (&mut replay.log, Event::Reload { rules: 0 });
        let last = log.entries.len().saturating_sub(1);
        let digest = log.entries[..last].last().map_or(log.start, |entry| entry.digest);
        log.entries.insert(last, Entry { event: reload, digest, fault: None });
        replay
    }

    pub fn save(&self) -> Archive {
        let mut save = Archive { world: Some(self.vm().world().clone()), ..self.replay() };
        save.log.lines = self.chronicle.up_to(self.history().len()).cloned().collect();
        save
    }

    /// Whether `game` can take this match over as it is. Otherwise it has to be saved and loaded.
    pub fn has_mods_and_migrations_of(&self, game: &Game) -> bool {
        let [own, other] = [self.game(), game].map(|game| {
            let records = mod_records(&game.content.scope).into_iter().filter(|member| member.id != EDITS);
            records.map(|member| (member.id, member.migrations)).collect::<Vec<_>>()
        });
        own == other
    }

    /// Continues a save under `mods`. Renamed rows are followed, and each migration that is new to it runs, in order.
    pub fn load(mods: &Mods, save: Archive) -> Result<Self, Diagnostics> {
        let edition = save.edition(mods);
        let Archive { header, log, world } = save;
        let world = world.ok_or_else(|| {
            Diagnostic::error("not-a-save", "this is a replay, not a save").hint("run it with `tafl replay`")
        })?;
        let mut problems = Diagnostics::default();
        for used in header.missing_mods(mods) {
            let (state, remedy) = match mods.idle.iter().any(|idle| idle.id() == used.id) {
                _ if mods.disabled.contains(&used.id) => ("disabled", format!("run `tafl mods enable {}`", used.id)),
                true => ("set aside", "run `tafl check` to see why".into()),
                false => (
                    "not installed",
                    "fetch it with `tafl mods install` and the save's path, or pass it with `--mod`".into(),
                ),
            };
            problems.push(
                Diagnostic::error(
                    "missing-mod",
                    format!("this save needs the mod `{}` {}, which is {state}", used.id, used.version),
                )
                .hint(remedy),
            );
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let (game, set_aside) = Game::load_what_works(mods, edition)?;
        let is_lost = |id| mods.get(id).is_some() && game.content.scope.get(id).is_none();
        if set_aside.has_errors() && header.mods.iter().any(|used| is_lost(&used.id)) {
            return Err(set_aside);
        }
        let is_new = |script: &_| header.mods.iter().all(|used| !used.migrations.contains(script));
        let migrations =
            mod_records(&game.content.scope).into_iter().flat_map(|member| member.migrations).filter(is_new).collect();
        let mut live = Self::resume(game, world, log)?;
        live.is_designed = header.is_designed;
        live.migrate(migrations).map(|()| live)
    }
}
