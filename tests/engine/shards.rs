//! Shards, merged, give the bytes of the whole; and `merge` refuses parts that do not make a whole.

use std::fs;
use std::path::Path;

use crate::report::RELAY;
use crate::{command, tafl};

/// Writes them as `NAME1`, `NAME2` and so on.
fn play_shards(folder: &Path, arguments: &[&str], name: &str, count: usize) {
    for number in 1..=count {
        let part = tafl(folder, &[arguments, &["--shard", &format!("{number}/{count}"), "--threads", "1"]].concat());
        fs::write(folder.join(format!("{name}{number}")), part).unwrap();
    }
}

#[test]
fn merged_sims_are_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let compared = ["sim", "dungeon", "--matches", "50", "--set", "dungeon.abilities.swap.mana=5", "--against"];
    let sims = [
        &["sim", "dungeon", "--matches", "20", "--seed", "7", "--rotate"][..],
        &compared,
        &["sim", "hex", "--matches", "2"],
    ];
    for sim in sims {
        play_shards(folder.path(), sim, "part", 3);
        for form in [&["--json"][..], &["--csv"], &[]] {
            let merged = tafl(folder.path(), &[&["merge", "part3", "part1", "part2"], form].concat());
            assert_eq!(merged, tafl(folder.path(), &[sim, form].concat()));
        }
    }
}

#[test]
fn merged_sweeps_and_reports_are_the_whole() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, read) = (temporary.path(), |name: &str| fs::read(temporary.path().join(name)).unwrap());
    let sweep = ["sweep", "relay", "--mod", RELAY, "--matches", "25", "--vary", "relay.runners.hare.stride=0..3"];
    play_shards(folder, &sweep, "part", 2);
    let merged = tafl(folder, &["merge", "part1", "part2", "--svg", "merged.svg"]);
    assert_eq!((merged, read("merged.svg")), (tafl(folder, &sweep), read("sweep.svg")));

    let report = ["report", "relay", "--mod", RELAY, "--matches", "120", "--set", "relay.runners.hare.stride=8"];
    play_shards(folder, &report, "part", 3);
    let merged = tafl(folder, &["merge", "part1", "part2", "part3", "--json", "--out", "merged.html"]);
    assert_eq!(merged, tafl(folder, &[&report[..], &["--json", "--out", "whole.html"]].concat()));
    assert!(read("merged.html") == read("whole.html"));
}

#[test]
fn parts_that_make_no_whole_are_refused() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, sim) = (temporary.path(), ["sim", "relay", "--mod", RELAY, "--matches", "6"]);
    play_shards(folder, &sim, "a", 2);
    play_shards(folder, &sim, "third", 3);
    play_shards(folder, &[&sim[..], &["--seed", "2"]].concat(), "seed", 2);
    play_shards(folder, &[&sim[..], &["--bots", "random"]].concat(), "bots", 2);
    tafl(folder, &["set", "relay.runners.fox.stride", "3", "--mod", RELAY, "--into", "faster"]);
    play_shards(folder, &sim, "rules", 2);
    let whole = fs::read_to_string(folder.join("a2")).unwrap();
    fs::write(folder.join("cut"), &whole[..whole.len() / 2]).unwrap();
    fs::write(folder.join("damaged"), whole.replace("\"results\":\"", "\"results\":\"AAAA")).unwrap();
    let refusals = [
        (&["a1"][..], "of 2 shards, these are missing: 2"),
        (&["a1", "a2", "a1"], "shard 1/2 is there twice"),
        (&["a1", "third2"], "one is of 2 shards and one of 3"),
        (&["a1", "seed2"], "their seeds are 1 and 2"),
        (&["a1", "bots2"], "bots, players or options differ"),
        (&["a1", "rules2"], "under other rules"),
        (&["a1", "cut"], "cut is not what a command prints with `--shard`"),
        (&["a1", "damaged"], "damaged is damaged"),
    ];
    for (parts, reason) in refusals {
        let output = command(folder).arg("merge").args(parts).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty() && said.contains(reason),
            "{parts:?}: {said}"
        );
    }

    // As PowerShell's `>` saves it.
    let wide = format!("\u{feff}{}", whole.replace('\n', "\r\n"));
    fs::write(folder.join("wide"), wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(tafl(folder, &["merge", "a1", "wide"]), tafl(folder, &["merge", "a1", "a2"]));
}
