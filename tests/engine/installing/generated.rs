//! The solver against trying every choice, on random indexes.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json::json;
use tafl_install::{Address, Inventory, Planner, Shelf, Wanted, Wish};
use tafl_world::Dice;

const MODS: usize = 4;
const VERSIONS: usize = 3;

/// Of one release on another mod. Version 0 is that it is absent.
#[derive(Clone, Copy)]
struct Demand {
    kind: &'static str,
    other: usize,
    versions: (usize, usize),
}

impl Demand {
    fn is_met(&self, choice: &[usize]) -> bool {
        let is_within = (self.versions.0..=self.versions.1).contains(&choice[self.other]);
        match self.kind {
            "needs" => is_within,
            "may use" => is_within || choice[self.other] == 0,
            _ => !is_within,
        }
    }
}

fn entry(id: usize, version: usize, demands: &[Demand]) -> serde_json::Value {
    let mut entry = json!({ "id": format!("m{id}"), "version": format!("{version}.0.0"), "file": "a.zip", "size": 1, "sha256": "" });
    for Demand { kind, other, versions: (low, high) } in demands {
        let (other, versions) = (format!("m{other}"), format!(">={low}, <={high}"));
        match *kind {
            "hates" => entry["conflicts"][other] = versions.into(),
            _ => entry["dependencies"][other] = json!({ "version": versions, "optional": *kind == "may use" }),
        }
    }
    entry
}

#[test]
fn the_newest_version_that_any_choice_allows_is_found() {
    let (folder, watch) = (tempfile::tempdir().unwrap(), |_| ControlFlow::Continue(()));
    let inventory = Inventory::of(&crate::workspace(folder.path(), &[])).unwrap();
    let address = Address::of_index(folder.path().to_str().unwrap()).unwrap();
    let mut outcomes = [0; VERSIONS + 1];
    for seed in 0..400 {
        let mut dice = Dice::new(seed, 1);
        let mut demand = |other| {
            let (kind, low) = (["needs", "needs", "may use", "hates"].get(dice.index(5))?, 1 + dice.index(VERSIONS));
            Some(Demand { kind, other, versions: (low, low + dice.index(2)) })
        };
        let releases: Vec<_> = (0..MODS * VERSIONS).map(|number| (number / VERSIONS, 1 + number % VERSIONS)).collect();
        let demands: Vec<Vec<_>> = releases
            .iter()
            .map(|(id, _)| (0..MODS).filter(|other| other != id).filter_map(&mut demand).collect())
            .collect();
        let all = || releases.iter().zip(&demands);
        let entries: Vec<_> = all().map(|((id, version), demands)| entry(*id, *version, demands)).collect();
        std::fs::write(folder.path().join("index.json"), json!({ "format": 1, "mods": entries }).to_string()).unwrap();

        let works = |choice: &[usize]| {
            all().all(|((id, version), demands)| {
                choice[*id] != *version || demands.iter().all(|demand| demand.is_met(choice))
            })
        };
        let digits = |number: usize| std::array::from_fn(|id| number / (VERSIONS + 1).pow(id as u32) % (VERSIONS + 1));
        let choices = (0..(VERSIONS + 1).pow(MODS as u32)).map(digits);
        let newest = choices.filter(|choice: &[usize; MODS]| works(choice)).map(|choice| choice[0]).max().unwrap();

        let shelf = || Shelf::load_named(std::slice::from_ref(&address), &[], &watch).map(Arc::new);
        let planned = Planner { inventory: &inventory, shelf: &shelf, watch: &watch }
            .plan(&Wish::Install(vec![Wanted::newest("m0".into())]));
        let mut choice = [0; MODS];
        match planned {
            Ok(plan) => plan.steps.iter().for_each(|step| {
                choice[step.id[1..].parse::<usize>().unwrap()] = step.after.as_ref().unwrap().major as usize
            }),
            Err(problems) => assert!(problems[0].code == "unsatisfiable" && problems[0].notes.len() > 1, "{problems}"),
        }
        assert!(works(&choice) && choice[0] == newest, "seed {seed}: {choice:?}, where {newest} can be had");
        outcomes[newest] += 1;
    }
    assert!(outcomes.iter().all(|count| *count > 10), "{outcomes:?}");
}
