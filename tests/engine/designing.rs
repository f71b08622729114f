//! The edits that the window makes: to schemas and files, for one game alone, and taken back or moved to a mod.

use std::collections::BTreeMap;
use std::fs;

use tafl_content::{Change, Content, Delta, Focus, Home, Package};
use tafl_play::{Builtin, Game, Match, Setup, Sources, Workspace, authoring};
use tempfile::TempDir;

struct Designer {
    workspace: Workspace,
    home: TempDir,
}

impl Designer {
    /// The base mods are built in. Those that are `writable` are also in the user's folder.
    fn new(writable: &[&str]) -> Self {
        let (base, home) = (crate::first_games(), tempfile::tempdir().unwrap());
        for file in
            writable.iter().flat_map(|id| base.get(id).unwrap().package.files.values().map(move |file| (id, file)))
        {
            tafl_content::replace_file(&home.path().join("mods").join(file.0).join(&file.1.path), &file.1.bytes)
                .unwrap();
        }
        let built_in = |package: &Package| {
            Package::embedded(
                &package.likely_id(),
                package.files.values().map(|file| (file.path.as_str(), &*file.bytes)),
            )
        };
        let mods = base.iter().map(|member| built_in(&member.package)).collect();
        let builtin = Builtin { mods, examples: Vec::new(), library: built_in(&base.library).into(), manual: &[] };
        let sources =
            Sources { builtin, checkout: None, home: home.path().into(), extra: Vec::new(), switched_off: Vec::new() };
        Self { workspace: Workspace::open(sources), home }
    }

    fn try_in(&mut self, game: &str, into: Option<&str>, change: Change) -> Result<(), String> {
        let focus = if game.is_empty() { Focus::Mod("core".into()) } else { Focus::Game(game.into()) };
        self.workspace.design(focus, &[change], into.map(Into::into)).map(drop).map_err(|problems| problems.to_string())
    }

    #[track_caller]
    fn edit(&mut self, game: &str, changes: impl IntoIterator<Item = Change>) {
        changes.into_iter().for_each(|change| self.try_in(game, None, change).unwrap_or_else(|why| panic!("{why}")));
    }

    fn content(&self, game: &str) -> Content {
        tafl_play::content(self.workspace.mods(), Focus::Game(game.into())).unwrap_or_else(|why| panic!("{why}"))
    }

    fn value(&self, game: &str, path: &str) -> String {
        serde_json::to_string(&self.content(game).find(path).unwrap()).unwrap()
    }

    fn listed(&self) -> Vec<String> {
        self.workspace.deltas().iter().map(Delta::path).collect()
    }

    /// Every file of the user's mods.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let root = self.home.path().join("mods");
        let files = walkdir::WalkDir::new(&root).into_iter().flatten().filter(|file| file.file_type().is_file());
        files
            .map(|file| {
                (
                    file.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"),
                    fs::read(file.path()).unwrap(),
                )
            })
            .collect()
    }

    fn read(&self, path: &str) -> String {
        String::from_utf8(self.files()[path].clone()).unwrap()
    }

    #[track_caller]
    fn move_to(&mut self, id: &str, paths: &[&str]) {
        let (all, everything) =
            (self.workspace.deltas(), tafl_play::content_so_far(self.workspace.mods(), Focus::Mod("core".into())));
        let chosen: Vec<_> =
            (0..all.len()).filter(|index| paths.is_empty() || paths.contains(&&*all[*index].path())).collect();
        let moved =
            Delta::with_companions(&all, &chosen, &everything.unwrap()).into_iter().map(|index| all[index].clone());
        self.try_in("", Some(id), Change::Move(moved.collect())).unwrap_or_else(|why| panic!("{why}"));
    }

    /// A class, whose ability has a new column, a script with a module of its own, and a picture.
    fn make_a_class(&mut self, owner: &str) {
        let script =
            "local words = require('words')\nreturn function(ctx) ctx.show.text(words.gust, ctx.row.force) end\n";
        self.edit(
            "dungeon",
            [
                Change::AddColumn {
                    path: "dungeon.abilities.force".into(),
                    declaration: "{ type = \"int\", default = 1 }".into(),
                },
                file(&format!("{owner}:scripts/words.lua"), "return { gust = 'A gust of {}' }\n"),
                file(&format!("{owner}:scripts/gust.lua"), script),
                file(
                    &format!("{owner}:assets/monk.svg"),
                    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
                ),
                row(
                    "dungeon.abilities.gust",
                    &[("mana", "0"), ("force", "4"), ("effect", &format!("'{owner}:scripts/gust.lua'"))],
                ),
                row(
                    "dungeon.classes.monk",
                    &[("extends", "'mage'"), ("ability", "'gust'"), ("image", &format!("'{owner}:assets/monk.svg'"))],
                ),
                set("dungeon.abilities.swap.mana", "1"),
            ],
        );
    }
}

fn set(path: &str, value: &str) -> Change {
    Change::Set { path: path.into(), value: value.into() }
}

fn file(target: &str, text: &str) -> Change {
    Change::File { target: target.into(), bytes: text.as_bytes().into() }
}

fn row(path: &str, columns: &[(&str, &str)]) -> Change {
    Change::AddRow {
        path: path.into(),
        columns: columns.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect(),
    }
}

#[test]
fn a_class_moves_to_a_mod_with_all_that_it_needs_and_plays_for_a_friend() {
    for (writable, owner) in [(&[][..], "user_edits"), (&["dungeon"][..], "dungeon")] {
        let mut designer = Designer::new(writable);
        let before = designer.files();
        designer.make_a_class(owner);
        assert_eq!(designer.listed().len(), 7, "{:?}", designer.listed());
        designer.move_to("monks", &["dungeon.classes.monk"]);
        let left: Vec<_> = designer.workspace.deltas().into_iter().filter(|delta| delta.author != "monks").collect();
        assert_eq!(left.iter().map(Delta::path).collect::<Vec<_>>(), ["dungeon.abilities.swap.mana"]);
        assert!(designer.read("monks/mod.toml").ends_with("[dependencies]\ndungeon = \"*\"\n"));
        designer.edit("", [Change::Revert(left)]);
        let mut after = designer.files();
        after.retain(|path, _| !path.starts_with("monks/") && path != "user_edits/mod.toml");
        assert!(
            after == before,
            "{:?}",
            after.keys().filter(|path| before.get(*path) != after.get(*path)).collect::<Vec<_>>()
        );

        let (zip, mut friend) = (designer.home.path().join("monks.zip"), Designer::new(&[]));
        authoring::pack(&designer.workspace.mods().get("monks").unwrap().package, &zip).unwrap();
        std::fs::create_dir_all(friend.workspace.sources().user_mods()).unwrap();
        std::fs::copy(&zip, friend.workspace.sources().user_mods().join("monks.zip")).unwrap();
        friend.workspace.refresh();
        assert!(matches!(friend.workspace.mods().get("monks").unwrap().package.home, Home::Zip(_)));
        let game = Game::load(friend.workspace.mods(), "dungeon").unwrap();
        let mut setup = Setup::new(&game, 2, 1);
        setup.seats[0].options.insert("class".into(), tafl_play::Choice::Row("dungeon.classes.monk".into()));
        let mut live = Match::start(game, setup).unwrap();
        live.evaluate("play('gust')", 1).unwrap();
        assert!(format!("{:?}", live.vm().take_cues()).contains("A gust of 4"));
    }
}

#[test]
fn each_change_reverts_by_itself_and_the_last_leaves_every_byte_as_it_was() {
    let mut designer = Designer::new(&["tactics"]);
    let before = designer.files();
    let script = designer.read("tactics/scripts/words.lua");
    designer.edit(
        "tactics",
        [
            set("tactics.terrain.forest.cost.foot", "5"),
            set("tactics.classes.lord.name", "'Earl'"),
            set("tactics.maps.siege.tags", "['hard']"),
            Change::Unset { path: "tactics.maps.skirmish.color".into() },
            row("tactics.classes.squire", &[("extends", "'lord'")]),
            Change::AddTable { path: "tactics.relics".into(), extends: Some("core.things".into()) },
            file("tactics:scripts/words.lua", &format!("-- mine\n{script}")),
        ],
    );
    let name =
        designer.workspace.deltas().into_iter().find(|delta| delta.path() == "tactics.classes.lord.name").unwrap();
    assert_eq!(name.old_and_new(&designer.content("tactics")).map(Option::unwrap), ["\"Lord\"", "'Earl'"]);
    // A value that is written anew may stand on another line, which is then all that differs.
    let is_of_substance = |delta: &Delta| delta.path() != "tactics:data/battle_1_skirmish.toml";
    for count in (1..=7).rev() {
        let listed: Vec<_> = designer.workspace.deltas().into_iter().filter(is_of_substance).collect();
        assert_eq!(listed.len(), count, "{:?}", designer.listed());
        designer.edit("", [Change::Revert(listed[..1].to_vec())]);
    }
    designer.edit("", [Change::Revert(designer.workspace.deltas())]);
    assert!(designer.files() == before && designer.listed().is_empty());
}

#[test]
fn edits_for_one_game_do_not_reach_another() {
    for into in [None, Some("mine")] {
        let mut designer = Designer::new(&[]);
        let lists = designer.content("hex").file("tafl:tafl/lists.lua").unwrap().text().unwrap().to_owned();
        let untouched = |designer: &Designer, game| {
            let content = designer.content(game);
            let rows =
                content.tables().flat_map(|table| &table.rows).filter(|row| !row.path.starts_with("tactics.classes"));
            (
                rows.map(|row| format!("{} {:?}", row.path, serde_json::to_string(row))).collect::<Vec<_>>(),
                content.file("tafl:tafl/lists.lua").unwrap().bytes.clone(),
            )
        };
        let before = ["tactics", "hex"].map(|game| untouched(&designer, game));
        for (game, change) in [
            ("dungeon", row("dungeon.abilities.gust", &[("extends", "'swap'")])),
            ("rooms", row("core.terrain.lava", &[("symbol", "'L'")])),
            ("tactics", set("tactics.classes.lord.name", "'Earl'")),
            ("othello", set("core.flashes.magic.color", "'#010203'")),
            ("dungeon", file("tafl:tafl/lists.lua", &format!("-- mine\n{lists}"))),
        ] {
            designer.try_in(game, into, change).unwrap_or_else(|why| panic!("{why}"));
        }
        for is_moved in [false, true] {
            assert!(["tactics", "hex"].map(|game| untouched(&designer, game)) == before, "{into:?} {is_moved}");
            assert_eq!(designer.value("othello", "core.flashes.magic.color"), "\"#010203\"");
            assert_eq!(designer.value("rooms", "core.terrain.lava.symbol"), "\"L\"");
            assert_eq!(designer.value("tactics", "tactics.classes.lord.name"), "\"Earl\"");
            assert!(designer.content("dungeon").file("tafl:tafl/lists.lua").unwrap().bytes.starts_with(b"-- mine"));
            designer.move_to("theirs", &[]);
        }
    }
}

#[test]
fn an_add_on_for_one_game_refuses_the_edits_of_another() {
    let mut designer = Designer::new(&[]);
    let blueprint = authoring::Blueprint { game: Some("dungeon".into()), title: Some("Say \"Hi\""), is_bare: true };
    authoring::create(&mut designer.workspace, "hi", blueprint).unwrap();
    assert_eq!(designer.workspace.mods().get("hi").unwrap().manifest.name, "Say \"Hi\"");
    let refusal = designer.try_in("tactics", Some("hi"), set("tactics.classes.lord.name", "'Earl'")).unwrap_err();
    assert!(refusal.contains("made for another game"), "{refusal}");
}

#[test]
fn a_renamed_column_and_table_go_on_working_in_scripts_and_in_a_running_match() {
    let mut designer = Designer::new(&["dungeon"]);
    let mut live = crate::start(designer.workspace.mods(), "dungeon", 3);
    designer.edit(
        "dungeon",
        [
            Change::RenameColumn { path: "dungeon.abilities.mana".into(), name: "cost".into() },
            Change::RenameTable { path: "dungeon.classes".into(), name: "callings".into() },
        ],
    );
    let classes = designer.read("dungeon/data/classes.toml");
    assert!(
        classes.contains("[callings.mage]")
            && designer.read("dungeon/schema.toml").contains("\ncost ")
            && !classes.contains("[classes")
    );
    live.reload(designer.workspace.mods()).unwrap();
    crate::advance(&mut live, &mut tafl_world::Dice::new(1, 0), 500);
    assert!(live.vm().world().outcome().is_some());
}

#[test]
fn a_column_goes_with_its_values_unless_it_is_another_mods() {
    let mut designer = Designer::new(&[]);
    let removal = |path: &str| Change::RemoveColumn { path: path.into() };
    designer.edit(
        "dungeon",
        [
            Change::AddColumn {
                path: "dungeon.classes.luck".into(),
                declaration: "{ type = \"int\", optional = true }".into(),
            },
            set("dungeon.classes.mage.luck", "3"),
            Change::AddTable { path: "user_edits.runes".into(), extends: None },
            row("user_edits.runes.ash", &[]),
            removal("dungeon.classes.luck"),
            Change::RemoveTable { path: "user_edits.runes".into() },
        ],
    );
    assert_eq!(designer.files().into_keys().collect::<Vec<_>>(), ["user_edits/mod.toml"]);
    assert!(
        designer
            .try_in("dungeon", None, removal("dungeon.abilities.mana"))
            .unwrap_err()
            .contains("belongs to `dungeon`")
    );
}

#[test]
fn the_text_of_a_built_in_table_is_saved_as_patches() {
    let mut designer = Designer::new(&[]);
    let target = "maze_race:data/heroes.toml";
    let text = designer.content("maze_race").file(target).unwrap().text().unwrap().to_owned();
    let text = text.replace("health = 9", "health = 12").replace("icon = \"bird\"\n", "");
    designer.edit(
        "maze_race",
        [file(target, &format!("{text}\n[heroes.magni]\nextends = \"thor\"\nimage = \"assets/heroes/hermes.svg\"\n"))],
    );
    let values = ["heracles.health", "athena.icon", "magni.image"]
        .map(|path| designer.value("maze_race", &format!("maze_race.heroes.{path}")));
    assert_eq!(values, ["12", "null", "\"maze_race:assets/heroes/hermes.svg\""]);
    assert!(designer.try_in("maze_race", None, file(target, "[heroes")).unwrap_err().contains("toml-syntax"));
}

#[test]
fn a_manifest_that_would_hide_its_mod_is_not_saved() {
    let mut designer = Designer::new(&["rooms"]);
    let before = designer.files();
    for text in ["id = 'rooms'\nversion = 1", "id = 'halls'\nversion = '1.0.0'", "id = "] {
        assert!(designer.try_in("rooms", None, file("rooms:mod.toml", text)).is_err(), "{text}");
    }
    assert!(designer.files() == before);
}
