//! Asking a row of `core.records` what a finished match has achieved.

use mlua::Value;
use tafl_content::{Diagnostic, Row};
use tafl_world::{RowId, Seat};

use super::flow::Context;
use crate::host::Access;
use crate::sandbox::meter::Budget;
use crate::values::arguments::optional;
use crate::vm::Vm;

impl Vm {
    /// `None` if this match does not count for the record.
    pub fn record_result(&self, record: &Row, seat: Seat) -> Result<Option<f64>, Diagnostic> {
        let host = &self.host;
        self.enter(Budget::PLAY, Access::Query, |lua| {
            let script = record.get("result").target().ok_or("this record has no `result`")?;
            let function = match host.script(lua, script)? {
                Value::Function(function) => function,
                other => {
                    let fault = host.expected("a record's `result` to return a function", &other);
                    return Err(fault.at(|| host.script_place(record, "result")));
                }
            };
            let context = Context { row: Some(RowId(record.path)), ..host.seat_context(seat) };
            host.ask(lua, &function, &context, |answers| {
                optional(&answers.get(0), |answer| host.number(answer))
                    .map_err(|fault| fault.within("a record's result"))
            })
        })
    }
}
