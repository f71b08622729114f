//! Events, queries, view slots and steps: declared and listened to while scripts load, then sealed.

use crate::state::hooks::{Hook, Kind, Listener, Step};
use crate::state::tools::Tracer;

use indexmap::IndexMap;
use mlua::{Function, Lua, Table, Value};
use tafl_content::{Diagnostic, Diagnostics, LIBRARY, Name, suggest};

use crate::host::{Host, Object};
use crate::sandbox::{self, Fault, Result, meter};

const MAX_LISTENERS: usize = 100_000;

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Event => "event",
            Self::Query => "query",
            Self::Slot => "slot",
        }
    }
}

/// The hooks that the engine itself runs.
#[derive(Clone, Copy)]
pub(crate) enum Builtin {
    MatchStart,
    MatchEnd,
    RoundStart,
    RoundEnd,
    TurnStart,
    TurnEnd,
    ActionStart,
    ActionEnd,
    Enter,
    StatusEnd,
    Allowed,
    Panel,
    Overlay,
    Hover,
    Summary,
    Notice,
    AllowedTarget,
    StatusTurn,
    EnterPile,
}

/// In the order of `Builtin`.
const BUILTIN: [(&str, Kind); 19] = [
    ("match_start", Kind::Event),
    ("match_end", Kind::Event),
    ("round_start", Kind::Event),
    ("round_end", Kind::Event),
    ("turn_start", Kind::Event),
    ("turn_end", Kind::Event),
    ("action_start", Kind::Event),
    ("action_end", Kind::Event),
    ("enter", Kind::Event),
    ("status_end", Kind::Event),
    ("allowed", Kind::Query),
    ("panel", Kind::Slot),
    ("overlay", Kind::Slot),
    ("hover", Kind::Slot),
    ("summary", Kind::Slot),
    ("notice", Kind::Slot),
    ("allowed_target", Kind::Query),
    ("status_turn", Kind::Event),
    ("enter_pile", Kind::Event),
];

impl Host {
    #[inline]
    pub fn builtin(&self, hook: Builtin) -> Option<&Function> {
        self.hooks.builtin.get()?[hook as usize].as_ref()
    }

    pub fn builtin_slot(&self, name: &str) -> Option<&Function> {
        let index = BUILTIN.iter().position(|hook| *hook == (name, Kind::Slot))?;
        self.hooks.builtin.get()?[index].as_ref()
    }

    pub fn declare_builtin(&self, lua: &Lua) -> Result<()> {
        BUILTIN.iter().try_for_each(|(name, kind)| self.declare(lua, 0, *kind, name, false).map(drop))
    }

    /// The library's names are bare. A mod's begin with its id, so two mods' cannot collide.
    fn full_name(&self, owner: u16, name: &str) -> Result<String> {
        if self.hooks.sealed.get() {
            return Err("this must be done while scripts load: at the top of a file that init.lua requires".into());
        }
        let id = &**self.modules.owner_id(owner);
        Ok(if id == LIBRARY { name.into() } else { format!("{id}.{name}") })
    }

    /// Returns the hook's Lua side.
    pub fn declare(&self, lua: &Lua, owner: u16, kind: Kind, name: &str, is_cancellable: bool) -> Result<Table> {
        if is_cancellable && kind != Kind::Event {
            return Err("only an event can be `cancellable`".into());
        }
        let name = self.full_name(owner, name)?;
        if self.hooks.declared.borrow().contains_key(&name) {
            return Err(format!("`{name}` is already declared").into());
        }
        let hook = Hook {
            kind,
            before: is_cancellable.then(|| lua.create_table()).transpose()?,
            listeners: lua.create_table()?,
        };
        let maker: Function = self.engine().makers.raw_get(kind.name())?;
        let methods: Table = sandbox::call(lua, &maker, (&hook.listeners, hook.before.as_ref()))?;
        self.narrate_methods(lua, &name, &methods)?;
        let face = self.engine().frozen.freeze_strict(lua, &name, &methods)?;
        self.hooks.declared.borrow_mut().insert(name, hook);
        Ok(face)
    }

    pub fn listen(&self, listener: Listener) -> Result<()> {
        self.full_name(listener.owner, "")?;
        if listener.place.as_ref().is_some_and(|place| place.file.path == crate::DATA_SCRIPT) {
            return Err("data.lua only changes tables; register handlers in init.lua".into());
        }
        if self.hooks.listeners.borrow().len() == MAX_LISTENERS {
            return Err(format!("a game may have at most {MAX_LISTENERS} handlers").into());
        }
        self.hooks.listeners.borrow_mut().push(listener);
        Ok(())
    }

    pub fn declare_step(
        &self,
        lua: &Lua,
        owner: u16,
        name: &str,
        function: Function,
        is_public: bool,
    ) -> Result<Table> {
        let name = Name::from(&self.full_name(owner, name)?);
        if self.step(name).is_some() {
            return Err(format!("the step `{name}` is already declared").into());
        }
        let face = self.engine().frozen.freeze(lua, &name, &lua.create_table()?)?;
        self.register(&face, Object::Step(name));
        self.hooks.steps.borrow_mut().insert(name, Step { function, _face: face.clone(), is_public });
        Ok(face)
    }

    pub fn step(&self, name: Name) -> Option<Function> {
        self.hooks.steps.borrow().get(&name).map(|step| step.function.clone())
    }

    pub fn is_public_step(&self, name: Name) -> bool {
        self.hooks.steps.borrow().get(&name).is_some_and(|step| step.is_public)
    }

    /// Ends loading: puts each hook's listeners in order, and reports those that listen to nothing.
    pub fn seal(&self, lua: &Lua, problems: &mut Diagnostics) -> Result<()> {
        self.hooks.sealed.set(true);
        sandbox::call::<()>(lua, &self.engine().standard.end_loading, ())?;
        let declared = self.hooks.declared.borrow();
        let mut listeners = self.hooks.listeners.take();
        listeners.sort_by_key(|listener| (std::cmp::Reverse(listener.priority), listener.owner));
        const MOST_REPORTED: usize = 1_000;
        let had_errors = problems.has_errors();
        for listener in listeners {
            let id = self.modules.owner_id(listener.owner);
            if **id != *LIBRARY && !self.content.scope.is_active(Name::from(id)) {
                continue;
            }
            match declared.get(&listener.name) {
                Some(hook)
                    if hook.kind == listener.kind
                        && let Some(list) =
                            if listener.is_before { hook.before.as_ref() } else { Some(&hook.listeners) } =>
                {
                    list.raw_push(self.watched(lua, listener)?)?
                }
                // A script that failed may have been about to declare it.
                None if had_errors || self.belongs_to_idle_mod(&listener) => {}
                _ if problems.len() >= MOST_REPORTED => {}
                found => problems.push(unheard(&listener, found.map(|hook| hook.kind), &declared)),
            }
        }
        let runner = self.engine().makers.raw_get("runner")?;
        let builtin = declared.iter().take(BUILTIN.len()).map(|(name, hook)| {
            let listeners: Option<Function> = sandbox::call(lua, &runner, (hook.kind.name(), &hook.listeners))?;
            listeners.map(|listeners| self.narrate_builtin(lua, name, hook.kind, listeners)).transpose()
        });
        let _ = self.hooks.builtin.set(builtin.collect::<Result<_>>()?);
        Ok(())
    }

    /// Runs `work`, which calls `function`, and notes that if this VM traces.
    #[inline]
    pub fn traced<T>(&self, role: impl FnOnce() -> String, function: &Function, work: impl FnOnce() -> T) -> T {
        match &self.tracer {
            Some(Tracer::Profiler(profiler)) if profiler.is_on.get() => self.measure(profiler, role(), function, work),
            Some(Tracer::Follower(follower)) => self.narrate_handler(follower, role(), work),
            _ => work(),
        }
    }

    /// The listener's function; in a VM that traces, behind one that no script can tell from it.
    fn watched(&self, lua: &Lua, listener: Listener) -> Result<Function> {
        let Listener { function, name, is_before, kind, .. } = listener;
        if self.tracer.is_none() {
            return Ok(function);
        }
        let verb = match kind {
            Kind::Event if is_before => "before",
            Kind::Event => "on",
            Kind::Query => "modify",
            Kind::Slot => "view",
        };
        let traced = function.clone();
        let wrapper = crate::api::function(lua, self, "", move |lua, host, ctx: Value| {
            meter::refund(sandbox::CALL_COST);
            let answer =
                host.traced(|| format!("{verb} {name}"), &traced, || sandbox::call::<Value>(lua, &traced, ctx));
            answer.map_err(|fault| match fault {
                Fault::Raised(mut raised) if host.behaviour().passes_errors_on => {
                    raised.culprit = raised.culprit.or_else(|| host.place_of(&traced));
                    Fault::Raised(raised)
                }
                other => host.blame(other, &traced),
            })
        })?;
        self.hooks.behind_wrappers.borrow_mut().insert(wrapper.to_pointer().addr(), function);
        Ok(wrapper)
    }

    /// The script's own function, if this is the one that traces it.
    pub fn unwrapped(&self, function: Function) -> Function {
        self.hooks.behind_wrappers.borrow().get(&function.to_pointer().addr()).cloned().unwrap_or(function)
    }

    /// Every listener and step.
    pub fn handlers(&self) -> Vec<Function> {
        let (declared, steps) = (self.hooks.declared.borrow(), self.hooks.steps.borrow());
        let lists = declared.values().flat_map(|hook| hook.before.iter().chain([&hook.listeners]));
        lists
            .flat_map(|list| list.sequence_values().flatten())
            .chain(steps.values().map(|step| step.function.clone()))
            .collect()
    }

    /// An add-on for several games listens to hooks of the ones that are not being played.
    fn belongs_to_idle_mod(&self, listener: &Listener) -> bool {
        let scope = &self.content.scope;
        let (Some((other, _)), Some(own)) =
            (listener.name.split_once('.'), scope.get(self.modules.owner_id(listener.owner)))
        else {
            return false;
        };
        own.reaches(other) && (self.game.is_none() || !scope.is_active(Name::from(other)))
    }

    pub fn allow_missing_fields(&self, names: &Value) -> Result<()> {
        for name in crate::values::arguments::optional(names, |names| {
            self.list(names, "a list of names", |name| self.name(name))
        })?
        .into_iter()
        .flatten()
        {
            self.engine().optional_fields.raw_set(name.as_str(), true)?;
        }
        Ok(())
    }
}

fn unheard(listener: &Listener, found: Option<Kind>, declared: &IndexMap<String, Hook>) -> Diagnostic {
    let Listener { name, kind, .. } = listener;
    let problem = |message: String| Diagnostic::error("unknown-hook", message);
    let diagnostic = match found {
        Some(found) if found == *kind => {
            problem(format!("`{name}` cannot be cancelled, so it has no `before`")).hint("use `tafl.on`")
        }
        Some(found) => problem(format!("`{name}` is not of the kind `{}`, but `{}`", kind.name(), found.name()))
            .hint("`tafl.on` is for events, `tafl.modify` for queries and `tafl.view` for slots"),
        None => {
            let known = || declared.iter().filter(|(_, hook)| hook.kind == *kind).map(|(name, _)| name);
            let prefixed = known().find(|known| known.ends_with(&format!(".{name}")));
            let hint = prefixed.map(|full| format!("did you mean `{full}`?")).or_else(|| suggest(name, known()));
            problem(format!("there is no {} `{name}`", kind.name())).maybe_hint(hint)
        }
    };
    diagnostic.maybe_at(listener.place.clone())
}
