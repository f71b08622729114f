//! Small tables on their way to Lua. Making one cannot raise an error: the heap grants every allocation of its size.

use std::ffi::{CStr, c_int};

use mlua::state::RawLua;
use mlua::{IntoLua, Lua, Table, Value, ffi};
use tafl_world::EntityId;

use super::{Integers, make_room};
use crate::handle;

const MOST_ITEMS: usize = crate::heap::ALWAYS_GRANTED / 16;

pub(crate) struct CellList(pub Integers);

impl IntoLua for CellList {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_sequence_from(self.0).map(Value::Table)
    }

    #[inline]
    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        // SAFETY: a native function has 20 free slots, and pushing a number allocates nothing.
        unsafe {
            if self.0.len() > MOST_ITEMS {
                return lua.push(self.0.into_vec());
            }
            push_list(lua, &self.0, |number| {
                ffi::lua_pushinteger(lua.state(), *number);
                Ok(())
            })
        }
    }
}

pub(crate) struct EntityList(pub Vec<EntityId>);

impl IntoLua for EntityList {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_sequence_from(self.0.into_iter().map(handle::entity)).map(Value::Table)
    }

    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        // SAFETY: a native function has 20 free slots, and pushing a handle allocates nothing.
        unsafe {
            if self.0.len() > MOST_ITEMS {
                return lua.push(self.0.into_iter().map(handle::entity).collect::<Vec<_>>());
            }
            push_list(lua, &self.0, |id| lua.push_value(&handle::entity(*id)))
        }
    }
}

/// # Safety
/// There are at most `MOST_ITEMS` and two free slots, and `push` pushes one value.
#[inline(always)]
unsafe fn push_list<T>(lua: &RawLua, items: &[T], push: impl Fn(&T) -> mlua::Result<()>) -> mlua::Result<()> {
    // SAFETY: the table has room for every item, so no write allocates.
    unsafe {
        ffi::lua_createtable(lua.state(), items.len() as c_int, 0);
        for (position, item) in (1..).zip(items) {
            push(item)?;
            ffi::lua_rawseti(lua.state(), -2, position);
        }
    }
    Ok(())
}

/// A context with just the room that it needs: this is the engine's most frequent allocation.
pub(crate) struct NewContext<'a, const N: usize> {
    pub metatable: &'a Table,
    pub fields: &'a [(&'static CStr, Value); N],
    /// `targets`, if there are any.
    pub targets: &'a [Value],
}

impl<const N: usize> IntoLua for NewContext<'_, N> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        // SAFETY: the one value that is pushed is popped.
        lua.exec_raw_lua(|lua| unsafe { lua.push(self).and_then(|()| lua.pop()) })
    }

    #[inline]
    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        const { assert!(N < 32, "the table must be small") };
        let (state, given) = (lua.state(), self.fields.iter().filter(|(_, value)| !matches!(value, Value::Nil)));
        make_room(lua, 4)?;
        // SAFETY: there is room on the stack and in the table, which gets its metatable last. The names are short.
        unsafe {
            ffi::lua_createtable(state, 0, (given.clone().count() + usize::from(!self.targets.is_empty())) as c_int);
            for (name, value) in given {
                lua.push_value(value)?;
                ffi::lua_setfield(state, -2, name.as_ptr());
            }
            if !self.targets.is_empty() {
                match self.targets.len() {
                    ..=MOST_ITEMS => push_list(lua, self.targets, |target| lua.push_value(target))?,
                    _ => lua.push(self.targets.to_vec())?,
                }
                ffi::lua_setfield(state, -2, c"targets".as_ptr());
            }
            lua.push(self.metatable)?;
            ffi::lua_setmetatable(state, -2);
        }
        Ok(())
    }
}
