//! Tables on their way to Lua.

use std::ffi::{CStr, c_int};

use mlua::state::RawLua;
use mlua::{IntoLua, LightUserData, Lua, Table, Value, ffi};

use super::{Integers, make_room};

pub(crate) struct CellList(pub Integers);

impl IntoLua for CellList {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_sequence_from(self.0).map(Value::Table)
    }

    #[inline]
    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        // SAFETY: it pushes one value for each item.
        unsafe {
            push_list(lua, &self.0, |number| {
                ffi::lua_pushinteger(lua.state(), *number);
                Ok(())
            })
        }
    }
}

pub(crate) struct EntityList(pub Vec<LightUserData>);

impl IntoLua for EntityList {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_sequence_from(self.0).map(Value::Table)
    }

    unsafe fn push_into_stack(self, lua: &RawLua) -> mlua::Result<()> {
        // SAFETY: it pushes one value for each item.
        unsafe { push_list(lua, &self.0, |id| lua.push(*id)) }
    }
}

/// # Safety
/// `push` pushes one value.
#[inline(always)]
unsafe fn push_list<T>(lua: &RawLua, items: &[T], push: impl Fn(&T) -> mlua::Result<()>) -> mlua::Result<()> {
    make_room(lua, 2)?;
    // SAFETY: there is room for the table and an item.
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
        let (state, given) = (lua.state(), self.fields.iter().filter(|(_, value)| !matches!(value, Value::Nil)));
        make_room(lua, 4)?;
        // SAFETY: there is room on the stack, and the table gets its metatable last, so every write is raw.
        unsafe {
            ffi::lua_createtable(state, 0, (given.clone().count() + usize::from(!self.targets.is_empty())) as c_int);
            for (name, value) in given {
                lua.push_value(value)?;
                ffi::lua_setfield(state, -2, name.as_ptr());
            }
            if !self.targets.is_empty() {
                push_list(lua, self.targets, |target| lua.push_value(target))?;
                ffi::lua_setfield(state, -2, c"targets".as_ptr());
            }
            lua.push(self.metatable)?;
            ffi::lua_setmetatable(state, -2);
        }
        Ok(())
    }
}
