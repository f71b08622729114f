//! The file of a save or a replay: a zip with a header, the log, the rules' files and, in a save, the world.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tafl_content::{Diagnostic, EDITS, File, Home, LIBRARY, Mods, Name, Package, Revision, Scope};
use tafl_world::World;

use crate::game::Game;
use crate::matches::log::{Log, Rules};
use crate::setup::Setup;
use crate::zip_file::{Zip, write_file};

pub const SAVE_EXTENSION: &str = "taflsave";
pub const REPLAY_EXTENSION: &str = "taflreplay";
const FORMAT: u64 = 1;
const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// A save or a replay. A save is a replay that also holds its last world.
#[derive(Clone, Debug)]
pub struct Archive {
    pub header: Header,
    pub(crate) log: Log,
    pub(crate) world: Option<World>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    format: u64,
    pub game: Name,
    pub game_name: String,
    pub round: u32,
    pub is_over: bool,
    pub is_designed: bool,
    pub(crate) mods: Vec<ModRecord>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ModRecord {
    pub id: Name,
    pub version: String,
    /// The migrations that the world has no more need of, as `mod:path`.
    pub migrations: Vec<Name>,
}

/// For each revision of the rules: by mod and path, the entry of the zip that holds the file. Art has none.
type Index = Vec<BTreeMap<Name, BTreeMap<String, Option<String>>>>;

impl Header {
    pub(crate) fn new(game: &Game, world: Option<&World>, is_designed: bool) -> Self {
        let (round, is_over) = world.map_or((0, false), |world| (world.turn().round, world.outcome().is_some()));
        Self {
            format: FORMAT,
            game: game.id(),
            game_name: game.row.name().into(),
            round,
            is_over,
            is_designed,
            mods: mod_records(&game.content.scope),
        }
    }

    /// The mods that a save cannot go on without, and that are not loaded.
    pub fn missing_mods(&self, mods: &Mods) -> impl Iterator<Item = &ModRecord> {
        self.mods.iter().filter(|used| used.id != EDITS && mods.get(&used.id).is_none())
    }

    /// Reads no more of the file than this.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        Reader::open(path)?.header()
    }
}

/// An archive names such a file, and holds it if it is a rule.
pub(super) fn is_recorded(file: &File) -> bool {
    !["tests/", "types/", "template/", "locale/"].iter().any(|folder| file.path.starts_with(folder))
}

pub(crate) fn mod_records(scope: &Scope) -> Vec<ModRecord> {
    let record = |member: &Arc<tafl_content::Mod>| {
        let migrations = member.package.below("migrations", "lua").filter(|_| scope.is_active(member.id()));
        let migrations = migrations.map(|file| Name::from(&format!("{}:{}", member.id(), file.path))).collect();
        ModRecord { id: member.id(), version: member.manifest.version.to_string(), migrations }
    };
    scope.mods.iter().map(record).collect()
}

impl Archive {
    /// The replay of a match whose setup fails.
    pub fn of_setup(game: &Game, setup: Setup) -> Self {
        let log = Log::new(setup, &game.content.scope);
        Self { header: Header::new(game, None, false), log, world: None }
    }

    /// An archive holds no art, so it takes what the installed mods have under the same names.
    pub fn borrow_art(&mut self, mods: &Mods) {
        for (id, package) in self.log.rules.iter_mut().flat_map(|rules| &mut rules.mods) {
            for (path, file) in package.files.iter_mut().filter(|(_, file)| !file.is_rule()) {
                mods.get(id)
                    .and_then(|installed| installed.package.files.get(path))
                    .into_iter()
                    .for_each(|art| *file = art.clone());
            }
        }
    }

    /// The mods that it begins under.
    pub fn mods(&self) -> Result<Mods, Diagnostic> {
        self.log.mods(0)
    }

    pub fn is_save(&self) -> bool {
        self.world.is_some()
    }

    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        Reader::open(path)?.archive()
    }

    /// `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Reader::new(name.into(), Cursor::new(bytes))?.archive()
    }

    /// Atomically, and only if it could be opened again.
    pub fn write(&self, path: &Path) -> Result<(), Diagnostic> {
        write_file(path, &self.to_checked_bytes(&path.display().to_string())?)
    }

    /// `name` is what messages call it.
    pub fn to_checked_bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostic> {
        let bytes = self.to_bytes();
        Self::from_bytes(name, &bytes).map(|_| bytes).map_err(|problem| {
            let refusal =
                Diagnostic::error("unwritable", format!("{name} is not written, since it could not be opened again"));
            problem.notes.iter().fold(refusal, Diagnostic::note)
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut zip = Zip::default();
        self.entries().into_iter().for_each(|(name, bytes)| zip.add(&name, |entry| entry.write_all(&bytes)));
        if let Some(world) = &self.world {
            zip.add("world.cbor", |entry| ciborium::into_writer(world, entry).map_err(std::io::Error::other));
        }
        zip.finish()
    }

    /// All but the world.
    fn entries(&self) -> Vec<(String, Arc<[u8]>)> {
        const PLAIN: &str = "plain data always serialises";
        let (mut files, mut stored, mut index) = (Vec::new(), HashMap::new(), Index::new());
        for (number, rules) in self.log.rules.iter().enumerate() {
            let packages =
                rules.mods.iter().map(|(id, package)| (*id, package)).chain([(LIBRARY.into(), &*rules.library)]);
            let mut list = |id: Name, package: &Package| {
                let needed = package.files.values().filter(|file| is_recorded(file));
                let mut store = |file: &Arc<File>| {
                    let name = stored.entry((id, file.path.clone(), file.bytes.clone())).or_insert_with(|| {
                        files.push((format!("rules/{number}/{id}/{}", file.path), file.bytes.clone()));
                        files[files.len() - 1].0.clone()
                    });
                    name.clone()
                };
                (id, needed.map(|file| (file.path.clone(), file.is_rule().then(|| store(file)))).collect())
            };
            index.push(packages.map(|(id, package)| list(id, package)).collect());
        }
        let mut entries: Vec<(String, Arc<[u8]>)> = vec![
            ("tafl.json".into(), serde_json::to_vec_pretty(&self.header).expect(PLAIN).into()),
            ("log.json".into(), serde_json::to_vec(&self.log).expect(PLAIN).into()),
            ("rules.json".into(), serde_json::to_vec(&index).expect(PLAIN).into()),
        ];
        entries.extend(files);
        entries
    }
}

struct Reader<R> {
    name: String,
    zip: zip::ZipArchive<R>,
    bytes_left: u64,
}

impl Reader<std::io::BufReader<std::fs::File>> {
    fn open(path: &Path) -> Result<Self, Diagnostic> {
        let file = std::fs::File::open(path).map_err(|error| Diagnostic::unreadable(path, error))?;
        Self::new(path.display().to_string(), std::io::BufReader::new(file))
    }
}

impl<R: Read + Seek> Reader<R> {
    fn new(name: String, source: R) -> Result<Self, Diagnostic> {
        match zip::ZipArchive::new(source) {
            Ok(zip) => Ok(Self { name, zip, bytes_left: MAX_UNPACKED_BYTES }),
            Err(_) => {
                Err(Diagnostic::error("bad-archive", format!("{name} is cut short, or is not a Tafl save or replay")))
            }
        }
    }

    fn damaged(&self, part: &str, why: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error("bad-archive", format!("{} is damaged, or is not a Tafl save or replay", self.name))
            .note(format!("{part}: {why}"))
    }

    fn read<T>(&mut self, part: &str, read: impl FnOnce(&mut dyn Read) -> std::io::Result<T>) -> Result<T, Diagnostic> {
        let left = &mut self.bytes_left;
        let value = self.zip.by_name(part).map_err(std::io::Error::from).and_then(|entry| {
            let size = entry.size();
            let too_large =
                || std::io::Error::other(format!("it unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20));
            *left = left.checked_sub(size).ok_or_else(too_large)?;
            // One more than its size, to reach the end, where the checksum is compared.
            let mut entry = entry.take(size + 1);
            let value = read(&mut entry)?;
            std::io::copy(&mut entry, &mut std::io::sink()).map(|_| value)
        });
        value.map_err(|error| self.damaged(part, error))
    }

    fn bytes(&mut self, part: &str) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = Vec::new();
        self.read(part, |entry| entry.read_to_end(&mut bytes)).map(|_| bytes)
    }

    fn json<T: serde::de::DeserializeOwned>(&mut self, part: &str) -> Result<T, Diagnostic> {
        serde_json::from_slice(&self.bytes(part)?).map_err(|error| self.damaged(part, error))
    }

    fn header(&mut self) -> Result<Header, Diagnostic> {
        if let Some(format) =
            self.json::<serde_json::Value>("tafl.json")?["format"].as_u64().filter(|format| *format > FORMAT)
        {
            let message = format!(
                "{} is from a newer Tafl: its format is {format}, and this one reads up to {FORMAT}",
                self.name
            );
            return Err(Diagnostic::error("newer-format", message).hint("update Tafl to open it"));
        }
        self.json("tafl.json")
    }

    /// A newer engine may have written entries that this one cannot read, so its revision is looked at first.
    fn log(&mut self) -> Result<Log, Diagnostic> {
        #[derive(Deserialize)]
        struct Engines {
            #[serde(default)]
            engine_revisions: Vec<Revision>,
        }
        let bytes = self.bytes("log.json")?;
        let engines: Engines = serde_json::from_slice(&bytes).map_err(|error| self.damaged("log.json", error))?;
        if let Some(Revision(newer)) = engines.engine_revisions.into_iter().find(|own| *own > Revision::CURRENT) {
            let (name, Revision(current)) = (&self.name, Revision::CURRENT);
            let message = format!(
                "{name} is from a newer Tafl: its engine revision is {newer}, and this one plays up to {current}"
            );
            return Err(Diagnostic::error("newer-format", message).hint("update Tafl to open it"));
        }
        serde_json::from_slice(&bytes).map_err(|error| self.damaged("log.json", error))
    }

    fn archive(mut self) -> Result<Archive, Diagnostic> {
        let (header, mut log) = (self.header()?, self.log()?);
        let mut unpacked: HashMap<String, Arc<[u8]>> = HashMap::new();
        for revision in self.json::<Index>("rules.json")? {
            let mut rules = Rules {
                mods: Vec::new(),
                library: Package::empty(Home::Embedded(LIBRARY.into())).into(),
                game: Default::default(),
            };
            for (id, files) in revision {
                let mut package = Package::empty(Home::Embedded(format!("(recorded) {id}")));
                for (path, entry) in files {
                    let bytes = match entry {
                        Some(entry) if unpacked.contains_key(&entry) => unpacked[&entry].clone(),
                        Some(entry) => {
                            let bytes = self.bytes(&entry)?.into();
                            unpacked.entry(entry).or_insert(bytes).clone()
                        }
                        None => Arc::default(),
                    };
                    package.insert(&path, bytes);
                }
                if id == LIBRARY { rules.library = package.into() } else { rules.mods.push((id, package)) }
            }
            log.rules.push(rules);
        }
        if log.rules.is_empty() {
            return Err(self.damaged("rules.json", "it lists no rules"));
        }
        log.engine_revisions.resize(log.rules.len(), Revision::FIRST);
        log.rule_sets.resize(log.rules.len(), None);
        let world = match self.zip.index_for_name("world.cbor") {
            Some(_) => Some(self.read("world.cbor", |entry| {
                ciborium::from_reader::<World, _>(std::io::BufReader::new(entry)).map_err(std::io::Error::other)
            })?),
            None => None,
        };
        if world.as_ref().is_some_and(|world| world.seats().len() != log.setup.seats.len()) {
            return Err(self.damaged("world.cbor", "its seats are not those of the setup"));
        }
        Ok(Archive { header, log, world })
    }
}
