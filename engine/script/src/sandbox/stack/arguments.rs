//! A native function's arguments, read straight off Lua's stack.

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{FromLua, MultiValue, Value};

use super::{Direct, Stack};

pub(crate) trait Arguments: Sized {
    const COUNT: c_int = 1;

    /// `first` counts from 1. `None` means that mlua has no room for another reference.
    ///
    /// # Safety
    /// The stack is `lua`'s, and holds just the arguments of the running native function.
    unsafe fn read(lua: &RawLua, stack: Stack, first: c_int) -> Option<Self>;
}

impl Arguments for Direct {
    #[inline(always)]
    unsafe fn read(_: &RawLua, stack: Stack, position: c_int) -> Option<Self> {
        Some(stack.at(position))
    }
}

impl Arguments for Value {
    #[inline(always)]
    unsafe fn read(lua: &RawLua, stack: Stack, position: c_int) -> Option<Self> {
        let value = stack.at(position);
        match (value.integer(), value.pointer()) {
            _ if value.is_nil() => Some(Self::Nil),
            (Some(number), _) => Some(Self::Integer(number)),
            (_, Some(pointer)) => Some(Self::LightUserData(pointer)),
            // SAFETY: it is not nil, so it lies below the top.
            _ => unsafe { Self::from_stack(position, lua).ok() },
        }
    }
}

/// All the rest.
impl Arguments for MultiValue {
    unsafe fn read(lua: &RawLua, stack: Stack, first: c_int) -> Option<Self> {
        // SAFETY: as for the caller.
        (first..=stack.height()).map(|position| unsafe { Value::read(lua, stack, position) }).collect()
    }
}

/// All the rest, left where they are. Like a `Direct`, it is only for the running native function.
#[derive(Clone, Copy)]
pub(crate) struct Rest {
    stack: Stack,
    first: c_int,
    count: usize,
}

impl Rest {
    #[inline(always)]
    pub(in crate::sandbox) fn above(stack: Stack, position: c_int) -> Self {
        Self { stack, first: position + 1, count: (stack.height() - position).max(0) as usize }
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Direct {
        if index < self.count { self.stack.at(self.first + index as c_int) } else { Direct::NIL }
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Direct> {
        (0..self.count).map(move |index| self.get(index))
    }
}

impl Arguments for Rest {
    #[inline(always)]
    unsafe fn read(_: &RawLua, stack: Stack, first: c_int) -> Option<Self> {
        Some(Self::above(stack, first - 1))
    }
}

macro_rules! tuple_of_arguments {
    ($($part:ident)*) => {
        impl<$($part: Arguments),*> Arguments for ($($part,)*) {
            const COUNT: c_int = 0 $(+ $part::COUNT)*;

            #[inline(always)]
            #[allow(unused)]
            unsafe fn read(lua: &RawLua, stack: Stack, mut next: c_int) -> Option<Self> {
                Some(($({
                    next += $part::COUNT;
                    // SAFETY: as for the caller.
                    unsafe { $part::read(lua, stack, next - $part::COUNT)? }
                },)*))
            }
        }
    };
}

tuple_of_arguments!();
tuple_of_arguments!(A B);
tuple_of_arguments!(A B C);
tuple_of_arguments!(A B C D);
