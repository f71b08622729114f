//! Values on their way to Lua. Each is left in the running frame, which keeps it alive until the native function
//! returns, or else until the enclosing `with_stack` does.

use std::ffi::c_int;

use mlua::{IntoLua, Lua, ffi};
use tafl_lua::direct::{self, tag};

use super::{Direct, stack_of};
use crate::sandbox::{Result, heap};

/// For a value that something else holds, which Lua could change.
#[inline]
pub(crate) fn anchored(lua: &Lua, value: Direct) -> Result<Direct> {
    if value.0.tag & tag::COLLECTABLE != 0 {
        let stack = stack_of(lua);
        stack.make_room(1)?;
        // SAFETY: there is room for it.
        unsafe { stack.push(value) };
    }
    Ok(value)
}

pub(crate) fn anchored_value(lua: &Lua, value: impl IntoLua) -> Result<Direct> {
    let stack = stack_of(lua);
    stack.make_room(4)?;
    // SAFETY: there is room for it, and it is on top once it is pushed.
    lua.exec_raw_lua(|raw| unsafe {
        raw.push(value)?;
        Ok(stack.last())
    })
}

#[inline]
pub(crate) fn new_text(lua: &Lua, text: &str) -> Result<Direct> {
    let stack = stack_of(lua);
    stack.make_room(1)?;
    // SAFETY: there is room for it, and making a string may collect garbage anyway.
    unsafe {
        heap::keep_within_cap(stack.state())?;
        ffi::lua_pushlstring(stack.state(), text.as_ptr().cast(), text.len());
        Ok(stack.last())
    }
}

#[inline(always)]
pub(crate) fn new_list<T>(lua: &Lua, items: &[T], direct: impl Fn(&T) -> Direct) -> Result<Direct> {
    let stack = stack_of(lua);
    stack.make_room(1)?;
    let count = u32::try_from(items.len()).map_err(|_| mlua::Error::StackError)?;
    // SAFETY: the list has `count` slots. It is new, and `direct` has no way to set off the collector, so a write to
    // it needs no barrier.
    unsafe {
        let slots = direct::tafl_push_list(stack.state(), count);
        for (index, item) in items.iter().enumerate() {
            let (slot, value) = (slots.add(index), direct(item).0);
            ((*slot).bits, (*slot).tag) = (value.bits, value.tag);
        }
        Ok(stack.last())
    }
}

/// A table with an integer key for each item.
pub(crate) fn new_map<T>(lua: &Lua, items: &[T], entry: impl Fn(&T) -> (i64, Direct)) -> Result<Direct> {
    let stack = stack_of(lua);
    stack.make_room(2)?;
    // SAFETY: there is room for the table and one value, which each write pops.
    unsafe {
        ffi::lua_createtable(stack.state(), 0, items.len() as c_int);
        for (key, value) in items.iter().map(entry) {
            stack.push(value);
            ffi::lua_rawseti(stack.state(), -2, key);
        }
        Ok(stack.last())
    }
}

const MOST_FIELDS: usize = 8;

/// A table with just the room that it needs. Contexts are the engine's most frequent allocation.
pub(crate) struct Record {
    names: [*const direct::Text; MOST_FIELDS],
    values: [Direct; MOST_FIELDS],
    count: usize,
}

impl Record {
    #[inline(always)]
    pub fn new() -> Self {
        Self { names: [std::ptr::null(); MOST_FIELDS], values: [Direct::NIL; MOST_FIELDS], count: 0 }
    }

    /// `name` is a short string that the record does not have yet.
    #[inline(always)]
    pub fn set(&mut self, name: Direct, value: Direct) {
        if !value.is_nil() {
            self.names[self.count] = name.object_if(tag::SHORT_STRING).expect("the engine's names are short");
            self.values[self.count] = value;
            self.count += 1;
        }
    }

    #[inline(always)]
    pub fn finish(&self, lua: &Lua, metatable: Direct) -> Result<Direct> {
        let stack = stack_of(lua);
        stack.make_room(MOST_FIELDS as c_int + 1)?;
        let metatable = metatable.object_if(tag::TABLE).unwrap_or_default();
        // SAFETY: there is room for the values and the table that takes their place.
        unsafe {
            self.values[..self.count].iter().for_each(|value| stack.push(*value));
            direct::tafl_pack_record(stack.state(), self.names.as_ptr(), self.count as c_int, metatable);
            Ok(stack.last())
        }
    }
}
