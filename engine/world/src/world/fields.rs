//! Following fields that have been renamed. Like a row's new name, this is not journalled.

use super::World;
use super::journal::Change;
use crate::*;

/// Gives today's name for a field of an entity of a row.
pub(super) type Rename<'a> = &'a dyn Fn(RowId, Name) -> Name;

impl World {
    pub fn rename_fields(&mut self, rename: Rename) {
        self.state.entities.values_mut().for_each(|entity| entity.rename_fields(rename));
        self.index.fingerprint = None;
    }

    pub(super) fn rename_fields_in(&self, change: &mut Change, rename: Rename) {
        match change {
            Change::Entity(_, Some(entity)) => entity.rename_fields(rename),
            Change::Field(id, name, _) => *name = self.entity(*id).map_or(*name, |entity| rename(entity.row, *name)),
            _ => {}
        }
    }
}

impl Entity {
    fn rename_fields(&mut self, rename: Rename) {
        let row = self.row;
        let renamed = self.fields.iter().map(|(name, _)| *name).filter(|name| rename(row, *name) != *name);
        for old in renamed.collect::<Vec<_>>() {
            let value = self.replace_field(old, Value::Nil);
            self.replace_field(rename(row, old), value);
        }
        self.boosts.iter_mut().for_each(|(name, _)| *name = rename(row, *name));
        self.boosts.sort_by_key(|(name, _)| *name);
    }
}
