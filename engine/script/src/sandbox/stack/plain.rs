//! Reading a table that has no metatable, in place.

use std::hash::BuildHasher;
use std::marker::PhantomData;

use rustc_hash::FxBuildHasher;
use tafl_lua::direct::{self, Slot, tag};

use super::Direct;

/// No Lua may run while this, or anything read from it, is in use: the table could change.
#[derive(Clone, Copy)]
pub(crate) struct PlainTable<'a>(*mut direct::Table, PhantomData<&'a Direct>);

impl Direct {
    #[inline(always)]
    pub fn plain_table(&self) -> Option<PlainTable<'_>> {
        let table: *mut direct::Table = self.object_if(tag::TABLE)?;
        // SAFETY: the table is alive.
        unsafe { (*table).metatable.is_null() }.then_some(PlainTable(table, PhantomData))
    }

    /// A number that all but certainly changes when one of a table's own entries does.
    pub fn checksum(&self) -> u64 {
        let bits = |value: Direct| {
            let has_bits = !value.is_nil() && value.boolean().is_none();
            // SAFETY: all other values have theirs set.
            (value.0.tag, if has_bits { unsafe { value.0.bits.assume_init() } } else { 0 })
        };
        let entries = self.object_if(tag::TABLE).into_iter().flat_map(|table| PlainTable(table, PhantomData).entries());
        entries.map(|(key, value)| FxBuildHasher.hash_one((bits(key), bits(value)))).fold(0, u64::wrapping_add)
    }
}

impl PlainTable<'_> {
    /// No list has more items before it grows. Some may lie elsewhere, so it is only a guess at the length.
    #[inline(always)]
    pub fn capacity(self) -> usize {
        // SAFETY: the table is alive.
        unsafe { (*self.0).array_limit as usize }
    }

    /// From the first up to a nil.
    #[inline(always)]
    pub fn items(self) -> impl Iterator<Item = Direct> + Clone {
        // SAFETY: the table is alive, and its array has at least `array_limit` slots.
        let item = move |index: usize| unsafe {
            Direct(match index < self.capacity() {
                true => *(*self.0).array.add(index),
                false => *direct::tafl_item(self.0, index as i64 + 1),
            })
        };
        (0..).map(item).take_while(|item| !item.is_nil())
    }

    /// Each key with its value, in no order.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = (Direct, Direct)> {
        // SAFETY: the table is alive and its parts have these sizes. A key whose value is nil may be dead, and is dropped.
        unsafe {
            let table = &*self.0;
            let size = if table.array.is_null() { 0 } else { direct::tafl_array_size(table) as usize };
            let items = (0..size).map(move |index| (Direct::from(index + 1), Direct(*table.array.add(index))));
            let nodes = std::slice::from_raw_parts(table.nodes, 1 << table.log_node_count).iter().map(|node| {
                let key = Direct(Slot { bits: node.key_bits, tag: node.key_tag });
                (key, Direct(Slot { bits: node.value_bits, tag: node.value_tag }))
            });
            items.chain(nodes).filter(|(_, value)| !value.is_nil())
        }
    }
}
