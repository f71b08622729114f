//! The curve that a table computes for each of its rows.

use mlua::{Lua, Value};
use tafl_content::{Diagnostic, Name, Row};
use tafl_world::RowId;

use crate::host::{Access, Host};
use crate::sandbox::meter::Budget;
use crate::sandbox::{self, Result};
use crate::values::arguments::optional;
use crate::vm::Vm;

const MOST_POINTS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// What it runs along, such as "Level".
    pub axis: String,
    /// The place of the first value. The others follow in steps of 1.
    pub first: i64,
    pub values: Vec<f64>,
    /// What they would be without a limit. It may be shorter.
    pub unlimited: Vec<f64>,
}

impl Curve {
    /// Where a limit first holds it back.
    pub fn limited_from(&self) -> Option<i64> {
        let is_held = |(value, free): (&f64, &f64)| (value - free).abs() > 1e-9 * value.abs().max(1.0);
        self.values.iter().zip(&self.unlimited).position(is_held).map(|index| self.first + index as i64)
    }
}

impl Vm {
    /// `None` if its table has no curve, or none for this row.
    pub fn curve(&self, row: &Row) -> std::result::Result<Option<Curve>, Diagnostic> {
        let Some(script) = row.shape.curve else { return Ok(None) };
        self.enter(Budget::CUE, Access::Loading, |lua| self.host.curve(lua, script, row))
    }
}

impl Host {
    fn curve(&self, lua: &Lua, script: Name, row: &Row) -> Result<Option<Curve>> {
        let function = match self.script(lua, script)? {
            Value::Function(function) => function,
            other => {
                return Err(self
                    .expected("a table's `curve` to return a function", &other)
                    .at(|| row.shape.place.clone()));
            }
        };
        let answer = sandbox::call::<Value>(lua, &function, self.row_value(lua, RowId(row.path))?);
        let curve = answer.and_then(|answer| optional(&answer, |answer| self.read_curve(answer)));
        curve.map_err(|fault| self.blame(fault.within("a curve"), &function))
    }

    fn read_curve(&self, answer: &Value) -> Result<Curve> {
        let [axis, first, values, unlimited] = self.named(answer, ["axis", "first", "values", "unlimited"])?;
        let numbers = |list: &Value| self.list(list, "a list of numbers", |number| self.number(number));
        let values = numbers(&values).map_err(|fault| fault.within("`values`"))?;
        if !(2..=MOST_POINTS).contains(&values.len()) {
            return Err(format!("it needs 2 to {MOST_POINTS} `values`, not {}", values.len()).into());
        }
        Ok(Curve {
            axis: optional(&axis, |axis| self.words_of(axis))?.unwrap_or_default(),
            first: optional(&first, |first| self.int(first))?.unwrap_or(1).clamp(i32::MIN.into(), i32::MAX.into()),
            unlimited: optional(&unlimited, numbers)?.into_iter().flatten().take(values.len()).collect(),
            values: values.into_vec(),
        })
    }
}
