//! Asking a game's own bot for a move.

use mlua::{Function, Lua, Value};
use tafl_world::{Move, RowId};

use crate::host::{Access, Host};
use crate::sandbox::Result;

impl Host {
    /// Asks a row of `core.bots` for a move, which is checked.
    pub fn bot_move(&self, lua: &Lua, bot: RowId) -> Result<Move> {
        self.scripts.asked.replace(Some(Vec::new()));
        let chosen = self.ask_bot(lua, bot);
        self.scripts.asked.take();
        chosen
    }

    fn ask_bot(&self, lua: &Lua, bot: RowId) -> Result<Move> {
        let function = self.bot_function(lua, bot)?;
        let context = self.move_context(bot, &[]);
        let seat = context.seat.ok_or("nobody is to move")?;
        let read = |answers| {
            let chosen = self.with_access(Access::Query, || self.read_move(answers));
            chosen.map_err(|fault| fault.within("a bot returns an action and its targets"))
        };
        let mut chosen = self.looking(Access::Bot(seat), || {
            self.traced(|| format!("bot {}", bot.id()), &function, || self.ask(lua, &function, &context, read))
        })?;
        let checked = self.with_access(Access::Query, || match self.objection(lua, &mut chosen)? {
            Some(objection) => {
                Err(format!("the bot chose `{}`, which is refused: {objection}", chosen.action.0).into())
            }
            None => Ok(chosen),
        });
        checked.map_err(|fault| self.blame(fault, &function))
    }

    pub fn bot_function(&self, lua: &Lua, bot: RowId) -> Result<Function> {
        if let Some(known) = self.scripts.bots.borrow().get(&bot) {
            return Ok(known.clone());
        }
        let row = self.row(bot)?;
        match self.script(lua, row.get("script").target().ok_or("this bot has no `script`")?)? {
            Value::Function(function) => Ok(self.scripts.bots.borrow_mut().entry(bot).or_insert(function).clone()),
            other => Err(self
                .expected("a bot's script to return a function", &other)
                .at(|| self.script_place(row, "script"))),
        }
    }
}
