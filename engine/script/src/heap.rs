//! Lua's allocator: a cap on all memory, a cap on one string, and a charge for long strings.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::c_void;

use mlua::{Lua, ffi};

use crate::meter::{self, Stop};

const MAX_BYTES: usize = 256 << 20;
pub(crate) const MAX_STRING_BYTES: usize = 4 << 20;
/// A request up to this size never fails. Past the cap it stops the script through the budget instead.
pub(crate) const ALWAYS_GRANTED: usize = 4096;
/// As in mlua's allocator, whose blocks this one takes over.
const ALIGN: usize = ffi::SYS_MIN_ALIGN;

/// Stands in for mlua's allocator for as long as it lives.
pub(crate) struct Heap {
    lua: Lua,
    used: Box<Cell<usize>>,
    original: (ffi::lua_Alloc, *mut c_void),
}

impl Heap {
    pub fn install(lua: &Lua) -> Self {
        let used = Box::new(Cell::new(lua.used_memory()));
        let mut data = std::ptr::null_mut();
        // SAFETY: both allocators use Rust's with one alignment, so each can free the other's blocks. `used` is boxed,
        // and `drop` takes it out of the state again.
        let function = unsafe {
            let function = ffi::lua_getallocf(lua.state(), &mut data);
            ffi::lua_setallocf(lua.state(), allocate, std::ptr::from_ref(&*used).cast_mut().cast());
            function
        };
        Self { lua: lua.clone(), used, original: (function, data) }
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        // SAFETY: the state is still alive, since `self.lua` is, and so is the data of its first allocator.
        unsafe { ffi::lua_setallocf(self.lua.state(), self.original.0, self.original.1) }
    }
}

/// For a new block, `old_size` is the type of the object that it is for.
unsafe extern "C" fn allocate(used: *mut c_void, block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    // SAFETY: Lua passes back the pointer from `install`, and each block with the size that it was given.
    unsafe {
        let used = &*used.cast::<Cell<usize>>();
        let layout = |size| Layout::from_size_align_unchecked(size, ALIGN);
        let (is_string, old_size) =
            if block.is_null() { (old_size == ffi::LUA_TSTRING as usize, 0) } else { (false, old_size) };
        let total = used.get().saturating_sub(old_size).saturating_add(size);
        if size > old_size && !may_grow(is_string, size, total) {
            return std::ptr::null_mut();
        }
        used.set(total);
        let new = match (block.is_null(), size) {
            (true, 0) => return block,
            (false, 0) => {
                alloc::dealloc(block.cast(), layout(old_size));
                return std::ptr::null_mut();
            }
            (true, _) => alloc::alloc(layout(size)),
            (false, _) => alloc::realloc(block.cast(), layout(old_size), size),
        };
        if new.is_null() { alloc::handle_alloc_error(layout(size)) } else { new.cast() }
    }
}

#[inline]
fn may_grow(is_string: bool, size: usize, total: usize) -> bool {
    /// Shorter strings are shared, so whether one is allocated depends on earlier calls.
    const UNSHARED: usize = 128;
    const HEADER: usize = 64;
    if is_string && size > UNSHARED {
        if size > MAX_STRING_BYTES + HEADER {
            meter::stop(Stop::LongString);
            return false;
        }
        let _ = meter::charge(size / 16);
    }
    if total > MAX_BYTES && size <= ALWAYS_GRANTED {
        meter::stop(Stop::Memory);
    }
    total <= MAX_BYTES || size <= ALWAYS_GRANTED
}
