//! Turns bytes into lines of Lua that call the API: mostly as it is declared, and now and then with anything at all.

use super::declarations::Declarations;

/// Expressions of each type, with `¦` between them. `$TYPE$` stands for another expression, and `$do$` for a statement.
const SAMPLES: [(&str, &str); 24] = [
    ("boolean", "true¦false"),
    ("integer", "1¦2¦0¦3¦5¦-1¦17¦1¦2¦300¦70000¦(1 << 31)¦(1 << 32)¦math.maxinteger¦math.mininteger¦2.0"),
    ("number", "$integer$¦0.5¦-2.5¦1e308¦(0/0)¦math.huge¦-0.0¦($number$ ^ $number$)"),
    (
        "string",
        "'score'¦'health'¦'speed'¦'hp'¦'small'¦'list'¦'bag'¦'go'¦'aim'¦'left'¦'#ff8800'¦'{} and {}'¦''¦'a b'¦'hex'¦\
         '\\xff\\0'¦'é'¦'sword'¦'rules'¦'tafl.lists'¦'yard.units.pawn'¦('x'):rep(60000)¦('y'):rep($integer$)",
    ),
    ("pattern", "'%s'¦'%d+'¦'(.-)(x*)$$'¦'%b()'¦'%f[%w]'¦'[^%a-'¦'()'¦'%1'¦'%5.2f %q'¦'<i4z'¦'s'¦$string$"),
    ("tafl.Cell", "board:cell(1, 1)¦board:cell(6, 6)¦board:cell(3, 0)¦tafl.vars.boards[1][3]¦tafl.vars.boards[2][2]"),
    (
        "tafl.Entity",
        "world:actor(1)¦world:actor(2)¦world:entities()[3]¦world:spawn($unit$, $tafl.Cell?$)¦v1¦$tafl.Pile$¦$tafl.Pile$:top()",
    ),
    (
        "tafl.Pile",
        "world:pile('deck')¦world:pile('tray')¦world:pile('hand', 1)¦world:pile('hand', 2)¦world:add_pile('deck')",
    ),
    ("degrees", "90¦180¦-90¦60¦$integer$"),
    ("tafl.Board", "board¦board¦world:board_of($tafl.Cell$)¦v2"),
    ("tafl.Row", "$unit$¦$terrain$¦$status$¦tafl.data.core.actions.go¦tafl.data.core.actions.aim"),
    (
        "unit",
        "tafl.data.yard.units.pawn¦tafl.data.yard.units.giant¦tafl.data.core.tiles.hook¦tafl.data.core.cards.ace¦tafl.data.core.piles.tray",
    ),
    ("terrain", "tafl.data.core.terrain.floor¦tafl.data.core.terrain.wall"),
    ("status", "tafl.data.core.statuses.slow¦tafl.data.core.statuses.strong"),
    ("tafl.Table", "tafl.data.yard.units¦tafl.data.core.terrain"),
    ("tafl.World", "world"),
    ("tafl.Dice", "dice"),
    ("tafl.Context", "ctx"),
    ("tafl.Show", "ctx.show¦ctx.show.to($tafl.Seats$)"),
    ("nodes", "{ { x = $number$, y = 0, links = $integer[]$ }, { x = 1, y = 1, links = { 1 } } }"),
    ("fun", "function() return $any$ end¦function(...) $do$ return ... end¦function() return 1 end¦error¦type"),
    (
        "metatable",
        "{ __index = $fun$ }¦{ __len = $fun$ }¦{ __newindex = $fun$ }¦{ __tostring = $fun$, __call = $fun$ }¦\
         { __pairs = $fun$ }¦{ __index = $any$, __eq = $fun$, __lt = $fun$ }¦require('tafl.lists')¦$table$",
    ),
    (
        "table",
        "{}¦$any[]$¦{ [$any$] = $any$ }¦{ score = $integer$, bag = $integer[]$, owner = 1 }¦tafl.vars¦tafl.vars.list¦\
         tafl.vars.map¦$tafl.Entity$.bag¦$tafl.Entity$.notes¦$unit$.gear¦world:player(1)¦setmetatable({}, $metatable$)¦\
         board:cells()¦v3¦(function() local t = {} t.t = t return t end)()¦$tafl.Items$",
    ),
    (
        "any",
        "$integer$¦$string$¦$table$¦$tafl.Entity$¦$tafl.Row$¦$number$¦$boolean$¦nil¦v1¦v2¦v3¦v4¦$fun$¦$tafl.Board$¦\
         $tafl.Cell$¦$tafl.Table$¦world¦dice¦ctx¦step¦event¦string¦tafl",
    ),
];

const STATEMENTS: &str = "v1 = $tafl.Entity$¦v2 = world:add_board($tafl.BoardSpec$)¦v3 = $table$¦\
    ($table$)[$any$] = $any$¦tafl.vars[$string$] = $table$¦($tafl.Entity$)[$string$] = $any$¦v4 = ($any$)[$any$]¦\
    ($tafl.Entity$).row = $unit$¦($tafl.Entity$).rotation = $degrees$¦($tafl.Entity$).mirrored = $boolean$¦\
    HOOKS.targets = function(ctx) return $tafl.Offer$ end¦($tafl.Entity$).owner = $integer$¦v4 = #($any$)¦v4 = ($any$) .. ($any$)¦\
    for k, v in pairs($table$) do v4 = k $do$ end¦for _ = 1, 3 do $do$ end¦for _ = 1, 200 do $do$ end¦\
    pcall(function() $do$ error() end)¦do local _ <close> = setmetatable({}, { __close = $fun$ }) $do$ end¦\
    play('go')¦pcall(play, 'aim', $any$)¦bot()¦v4 = view('panel')¦v4 = moves()¦event:emit($table?$)¦\
    HOOKS[$hook$] = function(ctx) $do$ end¦HOOKS[$hook$] = function(ctx) $do$ return $any$ end¦\
    HOOKS.panel = function(ctx) return { $tafl.Items$, $tafl.Items$ } end¦\
    HOOKS.overlay = function(ctx) return { $tafl.Mark$, $tafl.Pose$ } end¦HOOKS.go = function(ctx) $do$ $do$ end";

const HOOKS: &str = "'go'¦'aim'¦'step'¦'targets'¦'refuse'¦'preview'¦'bot'¦'evaluate'¦'redeal'¦'before'¦'yard.event'¦\
    'turn_start'¦'turn_end'¦'round_end'¦'action_end'¦'status_end'¦'enter'¦'enter_pile'¦'move'¦'damage'¦'defeat'¦'yard.query'¦\
    'allowed'¦'allowed_target'¦'damage_amount'¦'yard.slot'¦'hover'¦'notice'";

const MOST_DEPTH: usize = 5;

pub struct Writer<'a> {
    declarations: &'a Declarations,
    bytes: std::slice::Iter<'a, u8>,
    depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(declarations: &'a Declarations, bytes: &'a [u8]) -> Self {
        Self { declarations, bytes: bytes.iter(), depth: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.bytes.len() == 0
    }

    /// Always 0 once the bytes are spent or the nesting is deep. So the first of any samples must lead to an end.
    pub fn below(&mut self, count: usize) -> usize {
        let byte = if self.depth > MOST_DEPTH { None } else { self.bytes.next() };
        byte.map_or(0, |byte| usize::from(*byte) % count)
    }

    pub fn statement(&mut self) -> String {
        // Without the semicolon, a statement that begins with a bracket would call the one before.
        if self.below(2) == 0 { format!(";{}", self.fill(STATEMENTS)) } else { format!("v4 = {}", self.call()) }
    }

    fn call(&mut self) -> String {
        let functions = &self.declarations.functions;
        let function = &functions[(self.below(256) * 4 + self.below(4)) % functions.len()];
        let subject = match function.subject.as_str() {
            class if class.starts_with("tafl.") => self.of_type(class),
            expression => expression.into(),
        };
        let mut arguments: Vec<_> = function.parameters.iter().map(|kind| self.argument(kind)).collect();
        arguments.extend((self.below(16) == 1).then(|| self.argument("any")));
        format!("({subject}){}({})", function.name, arguments.join(", "))
    }

    fn argument(&mut self, kind: &str) -> String {
        let kind = if self.below(10) == 1 { "any" } else { kind };
        self.of_type(kind)
    }

    fn of_type(&mut self, kind: &str) -> String {
        self.depth += 1;
        let text = self.expression(kind);
        self.depth -= 1;
        text
    }

    fn expression(&mut self, kind: &str) -> String {
        let Declarations { classes, aliases, .. } = self.declarations;
        if let Some(kind) = kind.strip_suffix('?') {
            return if self.below(2) == 0 { "nil".into() } else { self.expression(kind) };
        }
        if kind.contains('|') {
            let kinds: Vec<_> = kind.split('|').collect();
            let kind = kinds[self.below(kinds.len())];
            return self.expression(kind);
        }
        if let Some(item) = kind.strip_suffix("[]") {
            let items: Vec<_> = (0..self.below(4)).map(|_| self.argument(item)).collect();
            return format!("{{ {} }}", items.join(", "));
        }
        match kind {
            "do" => self.statement(),
            "hook" => self.fill(HOOKS),
            "tafl.Event" | "tafl.Query" | "tafl.Slot" | "tafl.Step" => kind["tafl.".len()..].to_lowercase(),
            _ if kind.starts_with('"') || ["nil", "false"].contains(&kind) => kind.into(),
            _ if let Some((_, samples)) = SAMPLES.iter().find(|(own, _)| *own == kind) => self.fill(samples),
            _ if let Some(meaning) = aliases.get(kind) => self.expression(meaning),
            _ if let Some(fields) = classes.get(kind) => {
                let fields: Vec<_> = fields.iter().map(|(name, kind)| self.field(name, kind)).collect();
                format!("{{ {} }}", fields.join(", "))
            }
            _ => self.expression("any"),
        }
    }

    fn field(&mut self, name: &str, kind: &str) -> String {
        match name {
            _ if name.starts_with('[') => self.argument(&format!("{kind}?")),
            "terrain" | "floor" | "status" => format!("{name} = {}", self.argument(&name.replace("floor", "terrain"))),
            _ => format!("{name} = {}", self.argument(kind)),
        }
    }

    /// Picks one of the samples, and fills in its gaps.
    fn fill(&mut self, samples: &str) -> String {
        let samples: Vec<_> = samples.split('¦').collect();
        let parts = samples[self.below(samples.len())].split('$').enumerate();
        let part = |(index, part): (usize, &str)| match part {
            _ if index % 2 == 0 => part.into(),
            "" => "$".into(),
            kind => self.of_type(kind),
        };
        parts.map(part).collect()
    }
}
