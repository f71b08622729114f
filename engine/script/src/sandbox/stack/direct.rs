//! A Lua value as Lua itself holds it.

use std::ffi::c_void;
use std::mem::{MaybeUninit, offset_of};

use mlua::{IntoLua, LightUserData, Lua, Value, WeakLua};
use tafl_lua::direct::{self, Slot, tag};

use super::{Stack, with_stack};
use crate::sandbox::Result;

/// It costs nothing to read, copy or drop, because it keeps nothing alive. A string, table or function in one is
/// either `kept` for good, or lies in the frame of the running native function, which must not hold on to it.
#[derive(Clone, Copy)]
pub(crate) struct Direct(pub(super) Slot);

/// What `Direct::kept` has been given. mlua drops this with the state.
#[derive(Default)]
struct Kept(Vec<Value>);

impl Direct {
    pub const NIL: Self = Self::new(tag::NIL, 0);

    #[inline(always)]
    const fn new(tag: u8, bits: u64) -> Self {
        Self(Slot { bits: MaybeUninit::new(bits), tag })
    }

    /// For a value that is needed for as long as the state lives.
    pub fn kept(lua: &Lua, value: impl IntoLua) -> Result<Self> {
        let value = value.into_lua(lua)?;
        // SAFETY: there is room for the value, and it is on top once it is pushed.
        let direct = with_stack(lua, 1, |raw, _| unsafe {
            raw.push_value(&value)?;
            Ok(Stack::of(raw.state()).last())
        })?;
        if lua.app_data_ref::<Kept>().is_none() {
            lua.set_app_data(Kept::default());
        }
        lua.app_data_mut::<Kept>().expect("it was set above").0.push(value);
        Ok(direct)
    }

    #[inline(always)]
    fn bits_if(self, wanted: u8) -> Option<u64> {
        // SAFETY: only nil and booleans have no bits, and nobody asks for theirs.
        (self.0.tag == wanted).then(|| unsafe { self.0.bits.assume_init() })
    }

    #[inline(always)]
    pub(super) fn object_if<T>(self, wanted: u8) -> Option<*mut T> {
        self.bits_if(wanted).map(|bits| std::ptr::with_exposed_provenance_mut(bits as usize))
    }

    #[inline(always)]
    pub fn is_nil(self) -> bool {
        self.0.tag & tag::TYPE == tag::NIL
    }

    #[inline(always)]
    pub fn is_function(self) -> bool {
        self.0.tag & tag::TYPE == tag::FUNCTION
    }

    #[inline(always)]
    pub fn boolean(self) -> Option<bool> {
        matches!(self.0.tag, tag::FALSE | tag::TRUE).then_some(self.0.tag == tag::TRUE)
    }

    #[inline(always)]
    pub fn integer(self) -> Option<i64> {
        self.bits_if(tag::INTEGER).map(|bits| bits as i64)
    }

    #[inline(always)]
    pub fn float(self) -> Option<f64> {
        self.bits_if(tag::FLOAT).map(f64::from_bits)
    }

    #[inline(always)]
    pub fn pointer(self) -> Option<LightUserData> {
        self.object_if(tag::POINTER).map(LightUserData)
    }

    #[inline(always)]
    pub fn table_address(self) -> Option<*const c_void> {
        self.object_if::<c_void>(tag::TABLE).map(|table| table.cast_const())
    }

    /// Lua has each short string only once, so its address stands for it while it lives.
    #[inline(always)]
    pub fn short_string_address(self) -> Option<usize> {
        self.bits_if(tag::SHORT_STRING).map(|bits| bits as usize)
    }

    #[inline(always)]
    pub fn bytes(&self) -> Option<&[u8]> {
        let text: *mut direct::Text = self.object_if(tag::SHORT_STRING).or(self.object_if(tag::LONG_STRING))?;
        // SAFETY: the string is alive, Lua never moves or changes one, and a long one has its length set.
        unsafe {
            let is_short = self.0.tag == tag::SHORT_STRING;
            let length = if is_short { (*text).short_length.into() } else { (*text).long_length.assume_init() };
            Some(std::slice::from_raw_parts((&raw const (*text).bytes).cast(), length))
        }
    }
}

impl From<bool> for Direct {
    #[inline(always)]
    fn from(flag: bool) -> Self {
        Self::new(if flag { tag::TRUE } else { tag::FALSE }, 0)
    }
}

impl From<i64> for Direct {
    #[inline(always)]
    fn from(number: i64) -> Self {
        Self::new(tag::INTEGER, number as u64)
    }
}

impl From<u32> for Direct {
    #[inline(always)]
    fn from(number: u32) -> Self {
        i64::from(number).into()
    }
}

impl From<usize> for Direct {
    #[inline(always)]
    fn from(number: usize) -> Self {
        (number as i64).into()
    }
}

impl From<f64> for Direct {
    #[inline(always)]
    fn from(number: f64) -> Self {
        Self::new(tag::FLOAT, number.to_bits())
    }
}

impl From<LightUserData> for Direct {
    #[inline(always)]
    fn from(pointer: LightUserData) -> Self {
        Self::new(tag::POINTER, pointer.0.expose_provenance() as u64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Direct {
    #[inline(always)]
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::NIL, Into::into)
    }
}

/// A value from a script, in either form.
pub(crate) trait Given {
    /// To look at while `self` lives. A `Value` that is a function shows as a pointer that stands for nothing.
    fn direct(&self) -> Direct;

    /// To keep, or for a path on which speed does not matter.
    fn value(&self, lua: &WeakLua) -> Value;
}

impl Given for Direct {
    #[inline(always)]
    fn direct(&self) -> Self {
        *self
    }

    fn value(&self, lua: &WeakLua) -> Value {
        // SAFETY: there is room for the value, which is alive, and the one that is pushed is popped.
        let popped = with_stack(&lua.upgrade(), 2, |raw, _| unsafe {
            Stack::of(raw.state()).push(*self);
            Ok(raw.pop()?)
        });
        popped.unwrap_or_else(|_| {
            crate::sandbox::meter::stop(crate::sandbox::meter::Stop::Memory);
            Value::Nil
        })
    }
}

impl Given for Value {
    #[inline(always)]
    fn direct(&self) -> Direct {
        match self {
            Self::Nil => Direct::NIL,
            Self::Boolean(flag) => (*flag).into(),
            Self::Integer(number) => (*number).into(),
            Self::Number(number) => (*number).into(),
            Self::LightUserData(pointer) => (*pointer).into(),
            other => object_in(other),
        }
    }

    fn value(&self, _: &WeakLua) -> Self {
        self.clone()
    }
}

fn object_in(value: &Value) -> Direct {
    match value {
        Value::Table(table) => Direct::new(tag::TABLE, table.to_pointer().expose_provenance() as u64),
        Value::String(text) => {
            let header = text.as_bytes().as_ptr().wrapping_sub(offset_of!(direct::Text, bytes)).cast::<direct::Text>();
            // SAFETY: a string's bytes follow its header.
            Direct::new(unsafe { (*header).tag } | tag::COLLECTABLE, header.expose_provenance() as u64)
        }
        _ => Direct::new(tag::POINTER, 1),
    }
}

impl<T: Given> Given for &T {
    #[inline(always)]
    fn direct(&self) -> Direct {
        T::direct(self)
    }

    fn value(&self, lua: &WeakLua) -> Value {
        T::value(self, lua)
    }
}
