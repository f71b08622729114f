//! Lua's allocator: a cap on all memory, a cap on one string, and a charge for long strings.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::c_void;

use mlua::{Lua, Value, ffi};

use super::Result;
use super::meter::{self, Stop};

/// What may be left after a collection.
const MAX_BYTES: usize = 256 << 20;
const MAX_STRING_BYTES: usize = 4 << 20;
/// As in mlua's allocator, whose blocks this one takes over.
const ALIGN: usize = ffi::SYS_MIN_ALIGN;

/// Freed blocks up to this size are kept for the next table. Strings so short are not charged for: some are shared,
/// so whether one is allocated depends on earlier calls.
const SMALL: usize = 256;
const MOST_SPARE_BYTES: usize = 1 << 20;
const WORD: usize = size_of::<*mut c_void>();

thread_local! {
    /// Whether Lua's own code is the innermost, so that a refusal jumps over no Rust frame.
    static MAY_REFUSE: Cell<bool> = const { Cell::new(false) };
    /// The heap has grown past its cap, though that may be only garbage.
    static IS_CROWDED: Cell<bool> = const { Cell::new(false) };
}

/// Returns what held before.
#[inline(always)]
pub(super) fn let_refuse(may_refuse: bool) -> bool {
    MAY_REFUSE.replace(may_refuse)
}

/// Collects the garbage if the heap is past its cap, and stops the script if that does not help.
///
/// # Safety
/// The state has a `Heap`, and is at a point where it may collect garbage.
#[inline(always)]
pub(super) unsafe fn keep_within_cap(state: *mut ffi::lua_State) -> Result<()> {
    // SAFETY: see above.
    if IS_CROWDED.get() { unsafe { collect(state) } } else { Ok(()) }
}

#[cold]
unsafe fn collect(state: *mut ffi::lua_State) -> Result<()> {
    let mut store = std::ptr::null_mut();
    // SAFETY: a collection raises no error, and the allocator's data is the heap's store.
    let store = unsafe {
        ffi::lua_gc(state, ffi::LUA_GCCOLLECT);
        ffi::lua_getallocf(state, &mut store);
        &*store.cast::<Store>()
    };
    IS_CROWDED.set(false);
    if store.used.get() > store.cap.get() {
        meter::stop(Stop::Memory);
    }
    meter::check()
}

/// Rust is never refused memory, so where a mod decides how much text is made, this checks before each string.
#[inline]
pub(crate) fn new_string(lua: &Lua, text: &str) -> Result<Value> {
    if IS_CROWDED.get() {
        // SAFETY: every state here has a heap, and creating a string may collect garbage anyway.
        unsafe { collect(lua.state())? };
    }
    Ok(Value::String(lua.create_string(text)?))
}

struct Store {
    used: Cell<usize>,
    cap: Cell<usize>,
    /// Below this much in use, a spare block is handed out with no further check.
    carefree: Cell<usize>,
    /// How many more allocations succeed, when failures are being tried out.
    allowance: Cell<Option<u64>>,
    /// The last request was refused. Lua then collects its garbage and asks again.
    refused: Cell<Option<usize>>,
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
        let store = Box::new(Store {
            used: lua.used_memory().into(),
            cap: MAX_BYTES.into(),
            carefree: MAX_BYTES.into(),
            allowance: None.into(),
            refused: None.into(),
            spare,
            spare_bytes: 0.into(),
        });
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

    pub fn set_cap(&self, bytes: usize) {
        self.store.cap.set(bytes.min(MAX_BYTES));
        self.store.update_carefree();
    }

    /// Lets only this many more allocations succeed; with `None`, all again.
    pub fn fail_after(&self, allocations: Option<u64>) {
        self.store.allowance.set(allocations);
        self.store.refused.set(None);
        self.store.update_carefree();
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
    fn update_carefree(&self) {
        let needs_care = self.allowance.get().is_some() || self.refused.get().is_some();
        self.carefree.set(if needs_care { 0 } else { self.cap.get() });
    }

    /// Whether the heap may grow to `total` by a block of `size`.
    #[inline]
    fn may_grow(&self, is_string: bool, size: usize, total: usize) -> bool {
        const HEADER: usize = 64;
        if is_string && size > MAX_STRING_BYTES + HEADER {
            meter::stop(Stop::LongString);
            return !MAY_REFUSE.get();
        }
        if is_string && size > SMALL {
            let _ = meter::charge(size / 16);
        }
        total <= self.carefree.get() || self.may_crowd(size, total)
    }

    /// A quarter more than the cap is granted until the next collection, since not every request is made again.
    #[cold]
    fn may_crowd(&self, size: usize, total: usize) -> bool {
        let (cap, allowance) = (self.cap.get(), self.allowance.get());
        self.allowance.set(allowance.map(|left| left.saturating_sub(1)));
        IS_CROWDED.set(IS_CROWDED.get() || total > cap);
        let is_refused = allowance == Some(0) || (total > cap + cap / 4 && MAY_REFUSE.get());
        let refused_before = self.refused.replace(is_refused.then_some(size));
        self.update_carefree();
        if is_refused {
            meter::stop(Stop::Memory);
        } else if refused_before == Some(size) {
            meter::reprieve();
        }
        !is_refused || !MAY_REFUSE.get()
    }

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
            (true, ..=SMALL) if used + size <= store.carefree.get() => {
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
        resize(store, block, old_size, size)
    }
}

/// # Safety
/// As for `allocate`, with either a block or a size.
#[inline(never)]
unsafe fn resize(store: &Store, block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    let (is_string, old_size) =
        if block.is_null() { (old_size == ffi::LUA_TSTRING as usize, 0) } else { (false, old_size) };
    let total = store.used.get().saturating_sub(old_size).saturating_add(size);
    if size > old_size && !store.may_grow(is_string, size, total) {
        return std::ptr::null_mut();
    }
    store.used.set(total);
    // SAFETY: the sizes are the block's own, and Lua asks for none above `isize::MAX`.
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
