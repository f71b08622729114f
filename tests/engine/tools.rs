use std::fs;

use crate::{FIRST_GAMES, command, tafl};

#[test]
fn a_new_mod_of_each_kind_passes_its_test_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let kinds = FIRST_GAMES
        .map(|game| (vec!["--for", game], game))
        .into_iter()
        .chain([(vec![], "dungeon"), (vec!["--game"], "fresh_start")]);
    for (flags, game) in kinds {
        let run = |arguments: &[&str]| tafl(folder.path(), &[arguments, &["--mod", "Fresh-Start"]].concat());
        tafl(folder.path(), &[&["new", "Fresh-Start"], &flags[..]].concat());
        assert!(run(&["test", "fresh_start"]).ends_with("1 passed, 0 failed\n"), "{flags:?}");
        assert!(run(&["sim", game, "--matches", "2", "--json"]).contains("\"finished\":2"), "{flags:?}");
        fs::remove_dir_all(folder.path().join("Fresh-Start")).unwrap();
    }
}

#[test]
fn new_overwrites_nothing_and_refuses_a_name_that_cannot_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/mod.toml"), "my work").unwrap();
    for name in ["mine", "dungeon", "end", "3d", "x\"y", "tafl"] {
        assert_eq!(command(folder.path()).args(["new", name]).output().unwrap().status.code(), Some(2), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("mine/mod.toml")).unwrap(), "my work");
}

#[test]
fn types_follow_the_schema_and_keep_the_modders_settings() {
    let folder = tempfile::tempdir().unwrap();
    let read = |path: &str| fs::read_to_string(folder.path().join("gale").join(path)).unwrap();
    tafl(folder.path(), &["new", "gale"]);
    fs::write(
        folder.path().join("gale/schema.toml"),
        "dungeon.abilities.columns.gust = { type = 'float', default = 1.0, doc = \"How hard\\nit blows.\" }",
    )
    .unwrap();
    fs::write(folder.path().join("gale/.luarc.json"), "{}").unwrap();
    tafl(folder.path(), &["types", "gale"]);
    assert!(read(".tafl/library/types/rows.lua").contains("---@field gust number How hard it blows.\n"));
    let schema: serde_json::Value = serde_json::from_str(&read(".tafl/data.schema.json")).unwrap();
    assert_eq!(schema["definitions"]["dungeon.abilities"]["properties"]["gust"]["anyOf"][0]["type"], "number");
    assert_eq!(read(".luarc.json"), "{}");
}

#[test]
fn pack_gives_the_same_bytes_each_time_and_nothing_while_a_test_fails() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path: &str| folder.path().join(path);
    tafl(folder.path(), &["new", "gale"]);
    fs::write(at("gale/LICENSE"), "MIT").unwrap();
    assert_eq!(tafl(folder.path(), &["pack", "gale"]), "gale-0.1.0.zip\n");
    fs::File::options().write(true).open(at("gale/mod.toml")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    tafl(folder.path(), &["pack", "gale", "--out", "again.zip"]);
    assert_eq!(fs::read(at("again.zip")).unwrap(), fs::read(at("gale-0.1.0.zip")).unwrap());
    let zip = zip::ZipArchive::new(fs::File::open(at("again.zip")).unwrap()).unwrap();
    assert_eq!(
        zip.file_names().collect::<Vec<_>>(),
        ["LICENSE", "data/class.toml", "mod.toml", "scripts/tailwind.lua", "tests/tailwind.lua"]
    );
    tafl(folder.path(), &["mods", "install", "again.zip"]);
    assert_eq!(tafl(folder.path(), &["get", "dungeon.abilities.gale.amount"]), "2\n");

    fs::write(at("gale/scripts/tailwind.lua"), "return function() end").unwrap();
    assert_eq!(
        command(folder.path()).args(["pack", "gale", "--out", "bad.zip"]).output().unwrap().status.code(),
        Some(1)
    );
    assert!(!at("bad.zip").exists());
}

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_manual() {
    let folder = tempfile::tempdir().unwrap();
    let (help, completions) = (tafl(folder.path(), &["--help"]), tafl(folder.path(), &["completions", "bash"]));
    let manual = fs::read_to_string(format!("{}/docs/cli.md", crate::CHECKOUT)).unwrap();
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> =
        lines.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(names.contains(&"sim"));
    for name in names {
        assert!(tafl(folder.path(), &[name, "--help"]).contains(&format!("tafl {name} ")), "{name}");
        assert!(tafl(folder.path(), &[name, "--help"]).contains("Example: "), "{name}");
        assert!(completions.contains(&format!("tafl,{name})")) && manual.contains(&format!("tafl {name}")), "{name}");
    }
}

#[cfg(all(feature = "studio", target_os = "linux"))]
#[test]
fn without_a_display_the_window_says_so() {
    let output = command(tempfile::tempdir().unwrap().path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot open a window: "));
}
