//! The story of a run: its events and queries, the handlers that heard them, and every write, each with its line.

use std::collections::BTreeMap;

use mlua::{Function, Lua, MultiValue, Table, Value};
use tafl_content::{LIBRARY, Name};
use tafl_world::{Checkpoint, Site};

use crate::host::Host;
use crate::sandbox::stack::Given;
use crate::sandbox::{self, Result, frozen, meter};
use crate::state::following::{Bookmark, Chapter, Deed, DeedKind, Follower, Position, Story, WatchedContext};
use crate::state::hooks::Kind;

const MOST_DEEDS: usize = 200_000;

/// How a hook is set off.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Allows,
    Emit,
    Ask,
    Refusal,
}

impl Story {
    /// Returns its index, unless the story is full.
    fn add(&mut self, kind: DeedKind, words: String, bookmark: Option<Bookmark>) -> Option<usize> {
        let depth = self.chapters.len();
        if self.deeds.len() < MOST_DEEDS {
            self.deeds.push(Deed { depth, kind, words, bookmark });
            return Some(self.deeds.len() - 1);
        }
        if self.deeds.len() == MOST_DEEDS {
            let words = format!("what follows is not told: a story has at most {MOST_DEEDS} lines");
            self.deeds.push(Deed { depth: 0, kind: DeedKind::Cut, words, bookmark: None });
        }
        None
    }

    /// Forgets what was only imagined.
    pub fn truncate(&mut self, length: usize) {
        self.deeds.truncate(length);
        self.write_marks.truncate(self.write_marks.partition_point(|(index, _)| *index < length));
    }

    fn is_full(&self) -> bool {
        self.deeds.len() > MOST_DEEDS
    }

    /// Strikes the writes that have been rolled back.
    fn take_back(&mut self, written: usize) {
        while let Some((index, _)) = self.write_marks.pop_if(|(_, mark)| *mark > written) {
            if let Some(Deed { kind: DeedKind::Write(write), .. }) = self.deeds.get_mut(index) {
                write.words += " (taken back)";
            }
        }
    }
}

impl Host {
    pub fn clear_story(&self) {
        let Some(follower) = self.follower() else { return };
        let (world, mut story) = (self.world.borrow(), follower.story.borrow_mut());
        *story = Story {
            chapters: std::mem::take(&mut story.chapters),
            journal_length: world.journal_length(),
            written: world.bytes_written_since(Checkpoint::default()),
            first_paths: world.table_paths(),
            ..Story::default()
        };
    }

    pub(super) fn story(&self) -> Vec<Deed> {
        let Some(follower) = self.follower() else { return Vec::new() };
        let (world, story) = (self.world.borrow(), follower.story.borrow());
        let (paths, mut deeds) = (world.table_paths(), story.deeds.clone());
        for deed in &mut deeds {
            let DeedKind::Write(write) = &deed.kind else { continue };
            deed.words = match &write.site {
                Site::Variable(table, key) => {
                    let path = paths.get(table).or(story.first_paths.get(table));
                    world.path_to(path.map_or("(a table)", String::as_str), key) + &write.words
                }
                _ => write.words.clone(),
            };
        }
        deeds
    }

    /// Tells what has been written, and what has become of the running hook's context, since this was last done.
    pub(super) fn catch_up(&self, follower: &Follower) {
        let (Ok(world), mut story) = (self.world.try_borrow(), follower.story.borrow_mut()) else { return };
        if story.is_full() {
            return;
        }
        let (length, written) = (world.journal_length(), world.bytes_written_since(Checkpoint::default()));
        if written < story.written {
            story.take_back(written);
        }
        if length > story.journal_length {
            let bookmark = self.responsible_line(follower, &story);
            let unwritten =
                |row: tafl_world::RowId, field: &str| Some(self.content.row(row.0)?.first_value(field)?.1.to_string());
            for write in world.writes_since(story.journal_length, &unwritten) {
                let index = story.add(DeedKind::Write(write), String::new(), bookmark.clone());
                story.write_marks.extend(index.map(|index| (index, written)));
            }
        }
        (story.journal_length, story.written) = (length, written);
        let context = story.chapters.iter_mut().rev().find_map(|chapter| chapter.context.as_mut());
        if let Some(context) = context.filter(|context| context.checksum != checksum(context)) {
            let influences = self.influences(context);
            let bookmark = self.responsible_line(follower, &story);
            for (kind, words) in influences {
                story.add(kind, words, bookmark.clone());
            }
        }
    }

    /// The innermost line of a mod in the running handler: a write is made in the library, but it is the mod's doing.
    fn responsible_line(&self, follower: &Follower, story: &Story) -> Option<Bookmark> {
        let calls = follower.calls.borrow();
        let own = calls.get(story.chapters.last().map_or(0, |chapter| chapter.calls)..)?;
        let is_a_mods = |call: &&Position| self.chunks.known.borrow()[call.chunk].script.author != LIBRARY;
        Some(self.bookmark(*own.iter().rfind(is_a_mods).or(own.last())?))
    }

    /// Brings `context` up to date, and tells what was new.
    fn influences(&self, context: &mut WatchedContext) -> Vec<(DeedKind, String)> {
        let Value::Table(table) = &context.table else { return Vec::new() };
        let fields = self.field_words(&context.table);
        let gone = context.fields.keys().filter(|name| !fields.contains_key(*name));
        let mut told = Vec::new();
        for name in fields.keys().chain(gone) {
            let [old, new] = [&context.fields, &fields].map(|all| all.get(name).map_or("nil", String::as_str));
            match (name.as_str(), new) {
                _ if old == new => {}
                ("cancelled", new) if !["nil", "false"].contains(&new) => {
                    told.push((DeedKind::Veto, "cancels it".into()))
                }
                _ => told.push((DeedKind::Influence, format!("sets {name}: {old} → {new}"))),
            }
        }
        context.parts = table.raw_get(frozen::HIDDEN).unwrap_or(Value::Nil);
        let parts = context.parts.as_table().map(|parts| parts.sequence_values::<Table>().flatten().collect());
        let parts: Vec<Table> = parts.unwrap_or_default();
        told.extend(parts.iter().skip(context.parts_told).filter_map(|part| self.part_words(part)));
        (context.fields, context.parts_told) = (fields, parts.len());
        context.checksum = checksum(context);
        told
    }

    fn part_words(&self, part: &Table) -> Option<(DeedKind, String)> {
        let field = |name: &str| part.raw_get::<Value>(name).ok().filter(|value| !value.is_nil());
        let label = field("label").map(|label| format!(" ({})", self.text_of(&label))).unwrap_or_default();
        let kinds = [("add", "adds"), ("mul", "multiplies by"), ("forbid", "forbids it:")];
        let (name, verb, value) = kinds.into_iter().find_map(|(name, verb)| Some((name, verb, field(name)?)))?;
        let kind = if name == "forbid" { DeedKind::Veto } else { DeedKind::Influence };
        Some((kind, format!("{verb} {}{label}", self.brief(&value))))
    }

    fn field_words(&self, context: &Value) -> BTreeMap<String, String> {
        let fields = context.as_table().into_iter().flat_map(|table| table.pairs::<Value, Value>().flatten());
        fields.filter(|(key, _)| key.is_string()).map(|(key, value)| (self.text_of(&key), self.brief(&value))).collect()
    }

    pub(super) fn bookmark_waiting_deed(&self, follower: &Follower, position: Position) {
        let mut story = follower.story.borrow_mut();
        if let Some(deed) = story.awaiting_line.take().and_then(|index| story.deeds.get_mut(index)) {
            deed.bookmark = Some(self.bookmark(position));
        }
    }

    /// Has the calls of a row's script told like those of handlers.
    pub fn watch_script(&self, script: &Value) {
        if let (Some(follower), Value::Function(function)) = (self.follower(), script) {
            follower.row_scripts.borrow_mut().insert(function.to_pointer().addr());
        }
    }

    pub(super) fn narrate_row_script(&self, follower: &Follower, address: usize) {
        let mut story = follower.story.borrow_mut();
        if story.awaiting_line.is_none() && follower.row_scripts.borrow().contains(&address) {
            story.awaiting_line = story.add(DeedKind::Handler, "a row's script".into(), None);
        }
    }

    pub fn narrate_handler<T>(&self, follower: &Follower, role: String, work: impl FnOnce() -> T) -> T {
        if !follower.is_following() {
            return work();
        }
        self.catch_up(follower);
        let index = follower.story.borrow_mut().add(DeedKind::Handler, role, None);
        follower.story.borrow_mut().awaiting_line = index;
        self.chapter(follower, None, work)
    }

    fn chapter<T>(&self, follower: &Follower, context: Option<WatchedContext>, work: impl FnOnce() -> T) -> T {
        let calls = follower.calls.borrow().len();
        follower.story.borrow_mut().chapters.push(Chapter { calls, context });
        let result = work();
        // After an error no call has told of its return.
        follower.calls.borrow_mut().truncate(calls);
        self.catch_up(follower);
        let mut story = follower.story.borrow_mut();
        story.awaiting_line = None;
        let ended = story.chapters.pop().and_then(|chapter| chapter.context);
        // One hook may have handed its own context on to another.
        let outer = story.chapters.iter_mut().rev().find_map(|chapter| chapter.context.as_mut());
        if let Some((outer, _)) = outer.zip(ended).filter(|(outer, ended)| outer.table == ended.table) {
            self.influences(outer);
        }
        result
    }

    /// In a VM that is followed, has each use of a script's event or query told.
    pub fn narrate_methods(&self, lua: &Lua, name: &str, methods: &Table) -> Result<()> {
        let ways = [("allows", Way::Allows), ("emit", Way::Emit), ("ask", Way::Ask), ("refusal", Way::Refusal)];
        for (method, way) in ways.into_iter().filter(|_| self.follower().is_some()) {
            if let Some(function) = methods.raw_get::<Option<Function>>(method)? {
                let context_at = if way == Way::Ask { 2 } else { 1 };
                methods.raw_set(method, self.narrated(lua, name.into(), way, context_at, function)?)?;
            }
        }
        Ok(())
    }

    /// Like `narrate_methods`, for the function that runs the listeners of one of the engine's hooks.
    pub fn narrate_builtin(&self, lua: &Lua, name: &str, kind: Kind, listeners: Function) -> Result<Function> {
        match (self.follower(), kind) {
            (Some(_), Kind::Event) => self.narrated(lua, name.into(), Way::Emit, 0, listeners),
            (Some(_), Kind::Query) => self.narrated(lua, name.into(), Way::Refusal, 0, listeners),
            _ => Ok(listeners),
        }
    }

    fn narrated(&self, lua: &Lua, name: Name, way: Way, context_at: usize, function: Function) -> Result<Function> {
        crate::api::function(lua, self, "", move |lua, host, mut arguments: MultiValue| {
            meter::refund(sandbox::CALL_COST);
            let Some(follower) = host.follower().filter(|follower| follower.is_following()) else {
                return sandbox::call::<MultiValue>(lua, &function, arguments);
            };
            // The hook would make a context of its own, out of sight.
            if arguments.get(context_at).is_none_or(Value::is_nil) {
                arguments.resize(context_at, Value::Nil);
                arguments.push_back(Value::Table(lua.create_table()?));
            }
            let table = arguments[context_at].clone();
            let base = if way == Way::Ask { host.brief(&arguments[1]) } else { String::new() };
            let mut context =
                WatchedContext { table, parts: Value::Nil, checksum: 0, fields: BTreeMap::new(), parts_told: 0 };
            host.influences(&mut context);
            let fields: Vec<_> = context.fields.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            host.catch_up(follower);
            let bookmark = host.responsible_line(follower, &follower.story.borrow());
            let heading = format!("{} {name}", if matches!(way, Way::Allows | Way::Emit) { "event" } else { "query" });
            let words = |outcome: &str| format!("{heading}{outcome} {{{}}}", fields.join(", "));
            let index = follower.story.borrow_mut().add(DeedKind::Hook(name), words(""), bookmark);
            let results: MultiValue =
                host.chapter(follower, Some(context), || sandbox::call(lua, &function, arguments))?;
            let outcome = match (way, results.front().unwrap_or(&Value::Nil)) {
                (Way::Emit, _) => String::new(),
                (Way::Ask, answer) => format!(" makes {base} into {}", host.brief(answer)),
                (Way::Allows, Value::Boolean(false)) => " is cancelled".into(),
                (Way::Allows, _) | (Way::Refusal, Value::Nil) => " is allowed".into(),
                (Way::Refusal, _) => " is forbidden".into(),
            };
            let mut story = follower.story.borrow_mut();
            // A test may have started another match meanwhile.
            let own = index.and_then(|index| story.deeds.get_mut(index));
            if let Some(deed) = own.filter(|deed| deed.words == words("")) {
                deed.words = words(&outcome);
            }
            Ok(results)
        })
    }
}

fn checksum(context: &WatchedContext) -> u64 {
    context.table.direct().checksum() ^ context.parts.direct().checksum()
}
