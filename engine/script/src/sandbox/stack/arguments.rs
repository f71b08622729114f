//! A native function's arguments, read straight off Lua's stack.

use std::ffi::c_int;
use std::ops::Deref;

use mlua::state::RawLua;
use mlua::{FromLua, LightUserData, MultiValue, Value, ffi};

pub(crate) trait Arguments: Sized {
    const COUNT: c_int = 1;

    /// `first` counts from the top of the stack, so from 0 up the arguments have been left out. `None` means that mlua
    /// has no room for another reference.
    ///
    /// # Safety
    /// The stack is a running native function's, with at least `-first` arguments.
    unsafe fn read(lua: &RawLua, first: c_int) -> Option<Self>;
}

impl Arguments for Value {
    #[inline(always)]
    unsafe fn read(lua: &RawLua, index: c_int) -> Option<Self> {
        // SAFETY: the index is valid, and these calls only read the stack.
        unsafe {
            if index >= 0 {
                Some(Self::Nil)
            } else if ffi::lua_isinteger(lua.state(), index) != 0 {
                Some(Self::Integer(ffi::lua_tointeger(lua.state(), index)))
            } else {
                any_value(lua, index)
            }
        }
    }
}

/// # Safety
/// The index is valid.
#[inline(never)]
pub(super) unsafe fn any_value(lua: &RawLua, index: c_int) -> Option<Value> {
    // SAFETY: these calls only read the stack.
    unsafe {
        match ffi::lua_type(lua.state(), index) {
            ffi::LUA_TNIL => Some(Value::Nil),
            ffi::LUA_TLIGHTUSERDATA => {
                Some(Value::LightUserData(LightUserData(ffi::lua_touserdata(lua.state(), index))))
            }
            _ => Value::from_stack(index, lua).ok(),
        }
    }
}

/// An argument that should be a row, a board or the like. A table arrives as its address, which `Host::object` knows.
pub(crate) struct ByAddress(Value);

impl Deref for ByAddress {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl Arguments for ByAddress {
    #[inline(always)]
    unsafe fn read(lua: &RawLua, index: c_int) -> Option<Self> {
        // SAFETY: the index is valid, and these calls only read the stack. The address is never dereferenced.
        unsafe {
            if index >= 0 {
                return Some(Self(Value::Nil));
            }
            let address = match ffi::lua_type(lua.state(), index) {
                ffi::LUA_TTABLE | ffi::LUA_TLIGHTUSERDATA => ffi::lua_topointer(lua.state(), index),
                _ => return any_value(lua, index).map(Self),
            };
            Some(Self(Value::LightUserData(LightUserData(address.cast_mut()))))
        }
    }
}

/// An argument that is usually a name. It borrows from Lua's stack, so a native function must not keep it.
pub(crate) struct KeyArgument(Result<*const [u8], Value>);

impl KeyArgument {
    /// Its bytes if it is a string, else what it is.
    pub fn name(&self) -> Result<&[u8], &Value> {
        // SAFETY: an argument stays on the stack until its function returns, and Lua never moves a string.
        self.0.as_ref().map(|bytes| unsafe { &**bytes })
    }
}

impl Arguments for KeyArgument {
    #[inline(always)]
    unsafe fn read(lua: &RawLua, index: c_int) -> Option<Self> {
        // SAFETY: the index is valid, and a string is read without being converted.
        unsafe {
            if index < 0 && ffi::lua_type(lua.state(), index) == ffi::LUA_TSTRING {
                return Some(Self(Ok(bytes_at(lua, index))));
            }
            Value::read(lua, index).map(|other| Self(Err(other)))
        }
    }
}

/// # Safety
/// There is a string at the index.
#[inline(always)]
pub(super) unsafe fn bytes_at(lua: &RawLua, index: c_int) -> *const [u8] {
    let mut length = 0;
    // SAFETY: a string needs no conversion, so nothing is allocated.
    let start = unsafe { ffi::lua_tolstring(lua.state(), index, &mut length) };
    std::ptr::slice_from_raw_parts(start.cast(), length)
}

/// All the rest.
impl Arguments for MultiValue {
    unsafe fn read(lua: &RawLua, first: c_int) -> Option<Self> {
        // SAFETY: each index is an argument's.
        (first..0).map(|index| unsafe { Value::read(lua, index) }).collect()
    }
}

macro_rules! tuple_of_arguments {
    ($($part:ident)*) => {
        impl<$($part: Arguments),*> Arguments for ($($part,)*) {
            const COUNT: c_int = 0 $(+ $part::COUNT)*;

            #[inline(always)]
            #[allow(unused)]
            unsafe fn read(lua: &RawLua, mut next: c_int) -> Option<Self> {
                Some(($({
                    next += $part::COUNT;
                    // SAFETY: it lies further up the stack than the first.
                    unsafe { $part::read(lua, next - $part::COUNT)? }
                },)*))
            }
        }
    };
}

tuple_of_arguments!();
tuple_of_arguments!(A B);
tuple_of_arguments!(A B C);
tuple_of_arguments!(A B C D);
