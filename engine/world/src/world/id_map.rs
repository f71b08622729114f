//! A map that finds an id as quickly as a hash table does, and goes through its ids in order.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug)]
pub(super) struct IdMap<K, V> {
    values: FxHashMap<K, Box<V>>,
    order: BTreeSet<K>,
}

impl<K: Copy + Ord + Hash, V> IdMap<K, V> {
    pub fn new() -> Self {
        Self { values: FxHashMap::with_capacity_and_hasher(14, Default::default()), order: BTreeSet::new() }
    }

    #[inline]
    pub fn get(&self, id: &K) -> Option<&V> {
        self.values.get(id).map(|value| &**value)
    }

    #[inline]
    pub fn get_mut(&mut self, id: &K) -> Option<&mut V> {
        self.values.get_mut(id).map(|value| &mut **value)
    }

    /// Inserts, or with `None` removes, and returns what was there.
    pub fn replace(&mut self, id: K, value: Option<Box<V>>) -> Option<Box<V>> {
        let Some(value) = value else {
            self.order.remove(&id);
            return self.values.remove(&id);
        };
        let old = self.values.insert(id, value);
        if old.is_none() {
            self.order.insert(id);
        }
        old
    }

    pub fn retain(&mut self, is_kept: impl Fn(&K) -> bool) {
        self.order.retain(&is_kept);
        self.values.retain(|id, _| is_kept(id));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.order.iter()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.order.iter().map(|id| (id, &*self.values[id]))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// In no order.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.values.values_mut().map(|value| &mut **value)
    }
}

impl<K: Eq + Hash, V: PartialEq> PartialEq for IdMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl<K: Copy + Ord + Hash + Serialize, V: Serialize> Serialize for IdMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, K: Copy + Ord + Hash + Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for IdMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sorted = BTreeMap::<K, Box<V>>::deserialize(deserializer)?;
        Ok(Self { order: sorted.keys().copied().collect(), values: sorted.into_iter().collect() })
    }
}
