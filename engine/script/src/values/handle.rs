//! Entities and variable tables reach Lua as light userdata: no allocation, `==` by identity, and the same table key.

use std::ffi::c_void;

use mlua::{LightUserData, Value};
use tafl_world::{EntityId, TableId};

use crate::sandbox::stack::{Direct, Given};

const _: () = assert!(usize::BITS >= 64, "a handle needs a 64-bit pointer");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Handle {
    Entity(EntityId),
    Table(TableId),
    /// A mod's variables, by its place in the scope. They are made at their first write.
    Variables {
        owner: u16,
        entity: Option<EntityId>,
    },
}

impl Handle {
    #[inline(always)]
    pub fn of(value: &impl Given) -> Option<Self> {
        let bits = value.direct().pointer()?.0.addr();
        let (id, owner) = (bits as u32, (bits >> 32) as u16);
        match bits >> 48 {
            1 => Some(Self::Entity(EntityId(id))),
            2 => Some(Self::Table(TableId(id))),
            3 => Some(Self::Variables { owner, entity: (id > 0).then_some(EntityId(id)) }),
            _ => None,
        }
    }

    pub fn lua(self) -> Value {
        Value::LightUserData(self.pointer())
    }

    #[inline]
    fn pointer(self) -> LightUserData {
        let (kind, owner, id): (usize, u16, u32) = match self {
            Self::Entity(id) => (1, 0, id.0),
            Self::Table(id) => (2, 0, id.0),
            Self::Variables { owner, entity } => (3, owner, entity.map_or(0, |id| id.0)),
        };
        let bits = kind << 48 | usize::from(owner) << 32 | id as usize;
        LightUserData(std::ptr::without_provenance_mut::<c_void>(bits))
    }
}

pub(crate) fn entity(id: EntityId) -> Value {
    Handle::Entity(id).lua()
}

impl From<Handle> for Direct {
    #[inline]
    fn from(handle: Handle) -> Self {
        handle.pointer().into()
    }
}
