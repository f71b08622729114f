//! Edits of TOML in every layout that the language allows. Another parser says what the file holds afterwards.

use tafl_content::{Change, Destination, Edit, Focus, Home, Mods, Package};
use tafl_world::Dice;
use toml::{Table, Value};

const SCHEMA: &str = "[items.columns]
hp = { type = 'int', default = 1 }
luck = { type = 'int', optional = true }
name = { type = 'string', default = '' }
tags = { type = 'list', of = 'string', default = [] }
bonus = { type = 'map', of = 'int', default = {} }";

const TEXTS: [&str; 6] = ["plain", "a, b = { c }", "# no comment", "[items.a]", "two\nlines", "Þórr's \"axe\""];
const BONUSES: [&str; 3] = ["speed", "odd key", "a.b"];

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.index(choices.len())]
}

fn value_for(column: &str, dice: &mut Dice) -> Value {
    match column {
        "name" => pick(dice, &TEXTS).into(),
        "tags" => Value::Array((0..dice.index(3)).map(|_| pick(dice, &TEXTS).into()).collect()),
        "bonus" => Value::Table(some_of(&BONUSES, dice)),
        _ => (dice.index(2_000) as i64).into(),
    }
}

fn some_of(columns: &[&str], dice: &mut Dice) -> Table {
    let chosen: Vec<_> = columns.iter().filter(|_| dice.index(3) > 0).collect();
    chosen.into_iter().map(|key| (key.to_string(), value_for(key, dice))).collect()
}

/// Writes a table as a person might, choosing anew at every point where TOML leaves a choice.
struct Typist<'a> {
    dice: &'a mut Dice,
    comments: usize,
}

impl Typist<'_> {
    fn comment(&mut self) -> String {
        self.comments += 1;
        format!("# note {}, hp = }}", self.comments)
    }

    fn line_end(&mut self) -> String {
        match self.dice.index(6) {
            0 => format!(" {}\n", self.comment()),
            1 => format!("\n\n{}\n", self.comment()),
            _ => "\n".into(),
        }
    }

    fn path(&mut self, keys: &[&str]) -> String {
        let key = |key: &&str| match self.dice.index(8) {
            0 => format!("'{key}'"),
            1 => tafl_content::quote(key),
            _ => tafl_content::quote_key(key),
        };
        let keys: Vec<_> = keys.iter().map(key).collect();
        keys.join(pick(self.dice, &[".", ".", ".", " . "]))
    }

    fn enclosed(&mut self, open: char, items: Vec<String>, close: char) -> String {
        let (mut text, is_tall) = (String::from(open), self.dice.index(2) == 0);
        for (index, item) in items.iter().enumerate() {
            let gap = if is_tall && self.dice.index(3) > 0 { self.line_end() + "  " } else { " ".into() };
            let has_comma = index + 1 < items.len() || self.dice.index(2) == 0;
            text += &format!("{gap}{item}{}", if has_comma { pick(self.dice, &[",", ",", " ,", "\n,"]) } else { "" });
        }
        format!("{text}{}{close}", if is_tall { self.line_end() } else { " ".into() })
    }

    fn value(&mut self, value: &Value) -> String {
        match value {
            Value::Table(table) => {
                let pairs = table.iter().flat_map(|(key, value)| self.pairs(&[key], value)).collect();
                self.enclosed('{', pairs, '}')
            }
            Value::Array(items) => {
                let items = items.iter().map(|item| self.value(item)).collect();
                self.enclosed('[', items, ']')
            }
            Value::String(text) if self.dice.index(2) == 0 => tafl_content::quote(text),
            plain => plain.to_string(),
        }
    }

    /// One pair, or several with dotted keys.
    fn pairs(&mut self, keys: &[&str], value: &Value) -> Vec<String> {
        match value.as_table().filter(|table| !table.is_empty() && self.dice.index(2) == 0) {
            Some(table) => table.iter().flat_map(|(key, value)| self.pairs(&[keys, &[key]].concat(), value)).collect(),
            None => {
                vec![format!("{}{}{}", self.path(keys), pick(self.dice, &[" = ", "=", "   = "]), self.value(value))]
            }
        }
    }

    fn section(&mut self, keys: &[&str], table: &Table) -> String {
        let (mut lines, mut below) = (Vec::new(), String::new());
        for (key, value) in table {
            match value.as_table().filter(|_| self.dice.index(2) == 0) {
                Some(inner) => below += &self.section(&[keys, &[key]].concat(), inner),
                None => lines.extend(self.pairs(&[key], value)),
            }
        }
        lines.sort_by_cached_key(|_| self.dice.bits());
        let is_implied = keys.is_empty() || (lines.is_empty() && !below.is_empty() && self.dice.index(2) == 0);
        let mut own = if is_implied { String::new() } else { format!("[{}]{}", self.path(keys), self.line_end()) };
        for line in lines {
            own += &format!("{}{line}{}", pick(self.dice, &["", "", "\t"]), self.line_end());
        }
        if !keys.is_empty() && self.dice.index(4) == 0 { below + &own } else { own + &below }
    }
}

/// Makes one change to `rows`, and returns the edit that should do the same.
fn some_change(rows: &mut Table, dice: &mut Dice) -> Change {
    let id = rows.keys().nth(dice.index(rows.len())).unwrap().clone();
    let (row, new_id) = (format!("m.items.{id}"), format!("new_{}", dice.bits()));
    let column = pick(dice, &["hp", "luck", "name", "tags", "bonus"]);
    let (path, has_others) = (format!("{row}.{column}"), rows.len() > 1);
    let columns = rows[&id].as_table_mut().unwrap();
    match dice.index(8) {
        0 | 1 if columns.remove(column).is_some() => Change::Reset { path },
        2 if has_others && rows.remove(&id).is_some() => Change::RemoveRow { path: row },
        3 => {
            let new = some_of(&["hp", "name"], dice);
            let columns = new.iter().map(|(column, value)| (column.clone(), value.to_string())).collect();
            rows.insert(new_id.clone(), new.into());
            Change::AddRow { path: format!("m.items.{new_id}"), columns }
        }
        4 => {
            let columns = rows.remove(&id).unwrap();
            rows.insert(new_id.clone(), columns);
            Change::RenameRow { path: row, id: new_id }
        }
        5 => {
            let (value, bonus) = (value_for("speed", dice), rows[&id].as_table_mut().unwrap().entry("bonus"));
            bonus.or_insert(Table::new().into()).as_table_mut().unwrap().insert("speed".into(), value.clone());
            Change::Set { path: format!("{row}.bonus.speed"), value: value.to_string() }
        }
        _ => {
            let value = value_for(column, dice);
            rows[&id].as_table_mut().unwrap().insert(column.into(), value.clone());
            Change::Set { path, value: value.to_string() }
        }
    }
}

/// The rows in a file, without how an edit notes a rename or the setting of a whole map.
fn rows_in(text: &str) -> Table {
    let mut rows = text.parse::<Table>().unwrap_or_else(|error| panic!("{error}\n{text}"))["items"].clone();
    for (_, row) in rows.as_table_mut().unwrap().iter_mut() {
        row.as_table_mut().unwrap().remove("_was");
        if let Some(Value::Table(bonus)) = row.get_mut("bonus")
            && let Some(Value::Table(whole)) = bonus.remove("set")
        {
            *bonus = whole.into_iter().chain(bonus.clone()).collect();
        }
    }
    rows.try_into().unwrap()
}

/// An empty map sets nothing.
fn without_empty_maps(mut rows: Table) -> Table {
    for (_, row) in rows.iter_mut() {
        row.as_table_mut().unwrap().retain(|_, value| !value.as_table().is_some_and(Table::is_empty));
    }
    rows
}

#[test]
fn after_any_edit_every_other_value_is_as_it_was() {
    for seed in 0..1_500 {
        let dice = &mut Dice::new(seed, 0);
        let row = |id: &str| (id.into(), some_of(&["hp", "luck", "name", "tags", "bonus"], dice).into());
        let mut rows: Table = ["a", "b", "c"].map(row).into_iter().collect();
        let mut text =
            Typist { dice, comments: 0 }.section(&[], &Table::from_iter([("items".into(), rows.clone().into())]));
        text.truncate(text.len() - dice.index(2));
        let line_end = pick(dice, &["\n", "\r\n"]);

        let mut package = Package::empty(Home::Folder("m".into()));
        package.insert("mod.toml", &b"id = 'm'\nversion = '1.0.0'"[..]);
        package.insert("schema.toml", SCHEMA.as_bytes());
        package.insert("data/a.toml", text.replace('\n', line_end).into_bytes());
        let mut mods = crate::base_mods().with(vec![package]);
        let text_in = |mods: &Mods| mods.get("m").unwrap().package.files["data/a.toml"].text().unwrap().to_owned();
        for _ in 0..4 {
            let (before, change) = (text_in(&mods), [some_change(&mut rows, dice)]);
            let content = tafl_play::content(&mods, Focus::Mod("m".into())).unwrap();
            let edit = Edit::plan(
                &mods,
                &content,
                &change,
                Destination { user_mods: "none".as_ref(), into: None, keeps_games_apart: false },
            );
            mods = edit.unwrap_or_else(|error| panic!("seed {seed}, {change:?} is refused: {error:?}\n{before}")).mods;
            let after = text_in(&mods);
            let story = format!("seed {seed}, {change:?}:\n{before}\n→\n{after}");
            let found = rows_in(&after.replace("\r\n", "\n"));
            assert_eq!(without_empty_maps(found), without_empty_maps(rows.clone()), "{story}");
            let is_mixed = before.contains("\r\n") && after.replace("\r\n", "").contains('\n');
            assert!(!is_mixed, "the line ends are mixed, {story}");
            if matches!(&change[0], Change::Set { path, .. } if !path.ends_with("tags") && !path.ends_with("bonus")) {
                assert_eq!(after.matches("# note").count(), before.matches("# note").count(), "{story}");
            }
        }
    }
}
