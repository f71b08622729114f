//! Lua's own structures, as far as the sandbox reads and writes them itself. `direct.h` asserts each offset and tag.

use std::ffi::{c_int, c_uint, c_void};
use std::mem::MaybeUninit;

use mlua_sys::{lua_Hook, lua_State};

pub mod tag {
    pub const NIL: u8 = 0;
    pub const FALSE: u8 = 1;
    pub const TRUE: u8 = 17;
    pub const POINTER: u8 = 2;
    pub const INTEGER: u8 = 3;
    pub const FLOAT: u8 = 19;
    pub const SHORT_STRING: u8 = 68;
    pub const LONG_STRING: u8 = 84;
    pub const TABLE: u8 = 69;
    /// Without its other bits.
    pub const FUNCTION: u8 = 6;
    /// The bits that tell the type. Within a table, nil has other bits set too.
    pub const TYPE: u8 = 0x0f;
    /// An object's own header has its tag without this.
    pub const COLLECTABLE: u8 = 64;
}

/// A value on the stack or in a table. Lua keeps more in its padding, so write the two fields one by one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Slot {
    /// Not set for nil and booleans.
    pub bits: MaybeUninit<u64>,
    pub tag: u8,
}

#[repr(C)]
pub struct State {
    _header: [MaybeUninit<u64>; 2],
    /// The first free slot.
    pub top: *mut Slot,
    _globals: *mut c_void,
    pub frame: *mut Frame,
}

#[repr(C)]
pub struct Frame {
    /// The running function, which its arguments follow.
    pub function: *mut Slot,
    /// The end of the slots that it may use.
    pub limit: *mut Slot,
}

#[repr(C)]
pub struct Closure {
    _header: [MaybeUninit<u64>; 4],
    pub first_upvalue: Slot,
}

#[repr(C)]
pub struct Text {
    _next: *mut c_void,
    pub tag: u8,
    _marks: [u8; 2],
    pub short_length: u8,
    _hash: u32,
    pub long_length: MaybeUninit<usize>,
    pub bytes: [u8; 0],
}

#[repr(C)]
pub struct Table {
    _next: *mut c_void,
    _marks: [u8; 3],
    pub log_node_count: u8,
    /// The array has at least this many slots.
    pub array_limit: c_uint,
    pub array: *mut Slot,
    pub nodes: *mut Node,
    _last_free: *mut Node,
    pub metatable: *mut Table,
}

#[repr(C)]
pub struct Node {
    pub value_bits: MaybeUninit<u64>,
    pub value_tag: u8,
    pub key_tag: u8,
    _next: c_int,
    pub key_bits: MaybeUninit<u64>,
}

unsafe extern "C-unwind" {
    pub fn tafl_count_instructions(state: *mut lua_State, hook: lua_Hook, stride: c_int, events: c_int);
    pub fn tafl_array_size(table: *const Table) -> c_uint;
    pub fn tafl_item(table: *mut Table, position: i64) -> *const Slot;
    pub fn tafl_push_list(state: *mut lua_State, count: c_uint) -> *mut Slot;
    pub fn tafl_pack_record(state: *mut lua_State, names: *const *const Text, count: c_int, metatable: *mut Table);
}
