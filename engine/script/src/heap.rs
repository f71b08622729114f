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

/// Freed blocks up to this size are kept for the next table. Strings so short are not charged for: some are shared,
/// so whether one is allocated depends on earlier calls.
const SMALL: usize = 256;
const MOST_SPARE_BYTES: usize = 1 << 20;
const WORD: usize = size_of::<*mut c_void>();

struct Store {
    used: Cell<usize>,
    /// For each size in words, a chain of free blocks, each beginning with the address of the next.
    spare: [Cell<*mut c_void>; SMALL / WORD + 1],
    spare_bytes: Cell<usize>,
}

/// Stands in for mlua's allocator for as long as it lives.
pub(crate) struct Heap {
    lua: Lua,
    store: Box<Store>,
    original: (ffi::lua_Alloc, *mut c_void),
}

impl Heap {
    pub fn install(lua: &Lua) -> Self {
        let spare = std::array::from_fn(|_| Cell::new(std::ptr::null_mut()));
        let store = Box::new(Store { used: lua.used_memory().into(), spare, spare_bytes: 0.into() });
        let mut data = std::ptr::null_mut();
        // SAFETY: both allocators use Rust's with one alignment, so each can free the other's blocks. `store` is boxed,
        // and `drop` takes it out of the state again.
        let function = unsafe {
            let function = ffi::lua_getallocf(lua.state(), &mut data);
            ffi::lua_setallocf(lua.state(), allocate, std::ptr::from_ref(&*store).cast_mut().cast());
            function
        };
        Self { lua: lua.clone(), store, original: (function, data) }
    }

    pub fn used(&self) -> usize {
        self.store.used.get()
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        // SAFETY: the state is still alive, since `self.lua` is, and so is the data of its first allocator.
        unsafe { ffi::lua_setallocf(self.lua.state(), self.original.0, self.original.1) }
        for size in (WORD..=SMALL).step_by(WORD) {
            while let Some(block) = self.store.take(size) {
                // SAFETY: it was allocated with this size, and Lua has given it back.
                unsafe { alloc::dealloc(block.cast(), Layout::from_size_align_unchecked(size, ALIGN)) }
            }
        }
    }
}

impl Store {
    #[inline]
    fn chain(&self, size: usize) -> Option<&Cell<*mut c_void>> {
        self.spare.get(size / WORD).filter(|_| size.is_multiple_of(WORD))
    }

    #[inline]
    fn take(&self, size: usize) -> Option<*mut c_void> {
        let chain = self.chain(size).filter(|chain| !chain.get().is_null())?;
        self.spare_bytes.set(self.spare_bytes.get() - size);
        // SAFETY: `allocate` wrote the next address into the block as it joined the chain.
        Some(chain.replace(unsafe { chain.get().cast::<*mut c_void>().read() }))
    }
}

/// For a new block, `old_size` is the type of the object that it is for.
unsafe extern "C" fn allocate(store: *mut c_void, block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    // SAFETY: Lua passes back the pointer from `install`, and each block with the size that it was given.
    unsafe {
        let store = &*store.cast::<Store>();
        let used = store.used.get();
        match (block.is_null(), size) {
            (true, 0) => return block,
            (true, _) if used < MAX_BYTES - SMALL => {
                if let Some(block) = store.take(size) {
                    store.used.set(used + size);
                    return block;
                }
            }
            (false, 0) if store.spare_bytes.get() < MOST_SPARE_BYTES => {
                if let Some(chain) = store.chain(old_size) {
                    block.cast::<*mut c_void>().write(chain.replace(block));
                    store.spare_bytes.set(store.spare_bytes.get() + old_size);
                    store.used.set(used.saturating_sub(old_size));
                    return std::ptr::null_mut();
                }
            }
            _ => {}
        }
        resize(&store.used, block, old_size, size)
    }
}

/// # Safety
/// As for `allocate`, with either a block or a size.
#[inline(never)]
unsafe fn resize(used: &Cell<usize>, block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    let (is_string, old_size) =
        if block.is_null() { (old_size == ffi::LUA_TSTRING as usize, 0) } else { (false, old_size) };
    let total = used.get().saturating_sub(old_size).saturating_add(size);
    if size > old_size && !may_grow(is_string, size, total) {
        return std::ptr::null_mut();
    }
    used.set(total);
    // SAFETY: the sizes are the block's own, and no larger than the cap.
    unsafe {
        let layout = |size| Layout::from_size_align_unchecked(size, ALIGN);
        let new = match (block.is_null(), size) {
            (_, 0) => {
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
    const HEADER: usize = 64;
    if is_string && size > SMALL {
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
