//! The difference between two JSON values, so that a move sends only what it has changed.
//! `docs/protocol.md` describes its forms.

use serde_json::{Map, Value, json};

/// How far ahead in the old list an item is looked for.
const REACH: usize = 64;
/// A shorter list of plain values is replaced.
const LONG_LIST: usize = 16;

/// `None` if they are equal.
pub fn between(old: &Value, new: &Value) -> Option<Value> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let changed = new.iter().filter_map(|(key, value)| {
                let delta = old.get(key).map_or_else(|| Some(json!([value])), |before| between(before, value))?;
                Some((key.clone(), delta))
            });
            let gone = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), json!([])));
            let members: Map<_, _> = changed.chain(gone).collect();
            (!members.is_empty()).then(|| members.into())
        }
        _ if old == new => None,
        (Value::Array(old), Value::Array(items)) => Some(between_lists(old, items).unwrap_or_else(|| json!([new]))),
        _ => Some(json!([new])),
    }
}

/// `None` where replacing it is shorter.
fn between_lists(old: &[Value], new: &[Value]) -> Option<Value> {
    if new.iter().all(|item| item.is_number() || item.is_null()) {
        let changed = old.iter().zip(new).enumerate().filter(|(_, (before, item))| before != item);
        let items: Map<_, _> = changed.map(|(index, (_, item))| (index.to_string(), json!([item]))).collect();
        let is_worth_it = old.len() == new.len() && new.len() >= LONG_LIST && 4 * items.len() < new.len();
        return is_worth_it.then(|| items.into());
    }
    let (mut parts, mut next) = (Vec::new(), 0);
    let mut run: Option<(usize, usize)> = None;
    for item in new {
        let ahead = || (next..old.len()).take(REACH);
        let equal = ahead().find(|index| old[*index] == *item);
        match (&mut run, equal) {
            (Some((from, count)), Some(index)) if *from + *count == index => *count += 1,
            _ => parts.extend(std::mem::replace(&mut run, equal.map(|index| (index, 1))).map(|run| json!(run))),
        }
        let is_same_piece = |index: &usize| item.get("key").is_some_and(|key| old[*index].get("key") == Some(key));
        let similar = || ahead().find(is_same_piece).or(ahead().next()).filter(|_| item.is_object());
        match (equal, similar()) {
            (Some(index), _) => next = index + 1,
            (None, Some(index)) => {
                parts.push(json!({ "from": index, "delta": between(&old[index], item) }));
                next = index + 1;
            }
            (None, None) => parts.push(json!({ "new": item })),
        }
    }
    parts.extend(run.map(|run| json!(run)));
    Some(json!(["list", parts]))
}

/// The reverse of `between`. `None` if the delta does not fit.
pub fn apply(old: &Value, delta: &Value) -> Option<Value> {
    match (delta, old) {
        (Value::Null, _) => Some(old.clone()),
        (Value::Array(replacement), _) if let [new] = &replacement[..] => Some(new.clone()),
        (Value::Array(list), Value::Array(old)) => {
            let mut items = Vec::new();
            for part in list.get(1)?.as_array()? {
                let index = |value: &Value| Some(value.as_u64()? as usize);
                match (part.as_array(), part.get("new")) {
                    (Some(run), _) => {
                        items.extend_from_slice(old.get(index(run.first()?)?..)?.get(..index(run.get(1)?)?)?)
                    }
                    (_, Some(new)) => items.push(new.clone()),
                    _ => items.push(apply(old.get(index(&part["from"])?)?, &part["delta"])?),
                }
            }
            Some(items.into())
        }
        (Value::Object(changes), Value::Array(old)) => {
            let mut items = old.clone();
            for (index, change) in changes {
                let item = items.get_mut(index.parse::<usize>().ok()?)?;
                *item = apply(item, change)?;
            }
            Some(items.into())
        }
        (Value::Object(changes), Value::Object(old)) => {
            let mut members = old.clone();
            for (key, change) in changes {
                if change.as_array().is_some_and(Vec::is_empty) {
                    members.shift_remove(key);
                } else {
                    members.insert(key.clone(), apply(old.get(key).unwrap_or(&Value::Null), change)?);
                }
            }
            Some(members.into())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use tafl_world::Dice;

    use super::*;

    fn any(dice: &mut Dice, depth: usize) -> Value {
        match dice.index(if depth == 0 { 3 } else { 6 }) {
            0 => Value::Null,
            1 => dice.index(3).into(),
            2 => ["list", "key"][dice.index(2)].into(),
            3 => (0..20).map(|_| dice.index(12) / 11).collect(),
            4 => (0..dice.index(5)).map(|_| any(dice, depth - 1)).collect(),
            _ => (0..dice.index(4)).map(|_| (["key", "new", "0"][dice.index(3)], any(dice, depth - 1))).collect(),
        }
    }

    #[test]
    fn a_delta_turns_any_value_into_any_other() {
        let mut dice = Dice::new(1, 0);
        for _ in 0..20_000 {
            let (old, new) = (any(&mut dice, 3), any(&mut dice, 3));
            let delta = between(&old, &new);
            assert_eq!(delta.is_none(), old == new);
            assert_eq!(apply(&old, &delta.unwrap_or_default()), Some(new));
        }
    }

    #[test]
    fn a_log_that_has_moved_on_sends_only_its_new_line() {
        let lines = |first: u32| (first..first + 100).map(|number| format!("line {number}")).collect::<Value>();
        assert_eq!(between(&lines(0), &lines(1)), Some(json!(["list", [[1, 99], { "new": "line 100" }]])));
    }
}
