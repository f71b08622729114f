//! `tafl index`: a folder of zips becomes a site.

mod page;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use tafl_content::{Diagnostic, Diagnostics, Mod, Package, is_within};
use tafl_play::{Builtin, authoring, write_file};

use crate::address::Address;
use crate::index::{Entry, INDEX_FILE, Index, MAX_INDEX_BYTES, PAGE_FILE};
use crate::offer::read;
use crate::release::{Release, picture_of, sha256};

/// A picture's longer side, in pixels.
const PICTURE_SIZE: u32 = 480;

pub struct Published {
    pub index: PathBuf,
    pub mods: usize,
    pub versions: usize,
    pub warnings: Diagnostics,
}

/// Lists the zips in a folder and below it. If one is at fault, nothing is written. Without a `name`, the index keeps
/// the one that it had.
pub fn publish(folder: &Path, name: Option<&str>, builtin: &Builtin) -> Result<Published, Diagnostics> {
    let mut problems = Diagnostics::default();
    let (mut found, mut pictures) = (BTreeMap::new(), Vec::new());
    for path in zips_in(folder, &mut problems)? {
        let (entry, picture) = match describe(folder, &path, &mut problems) {
            Ok(described) => described,
            Err(errors) => {
                problems.extend(errors);
                continue;
            }
        };
        let (id, version) = (entry.release.id, entry.release.version.clone());
        let (first, first_path) = found.entry((id, version.clone())).or_insert((entry.clone(), path.clone()));
        if first.sha256 != entry.sha256 {
            let message =
                format!("{} and {} differ, but both are `{id}` {version}", first_path.display(), path.display());
            problems.push(Diagnostic::error("duplicate-mod", message).hint("remove one, or raise its version"));
        }
        pictures.extend(picture);
    }
    let (path, entries) = (folder.join(INDEX_FILE), found.into_values().map(|(entry, _)| entry).collect());
    let earlier = earlier_index(&path);
    let name = name.or(earlier.as_ref().map(|earlier| earlier.name.as_str())).unwrap_or("Mods for Tafl");
    let index = Index::new(name.into(), entries);
    let json = serde_json::to_string_pretty(&index).expect("plain data always serialises") + "\n";
    if json.len() as u64 > MAX_INDEX_BYTES {
        problems.push(Diagnostic::error("too-large", format!("an index may hold {} MiB", MAX_INDEX_BYTES >> 20)));
    }
    if problems.has_errors() {
        return Err(problems);
    }
    problems.extend(unmet_needs(&index, builtin));
    problems.extend(earlier.iter().flat_map(|earlier| silent_changes(earlier, &index)));
    for (link, png) in pictures {
        write_file(&folder.join(link), &png)?;
    }
    write_page(&folder.join(PAGE_FILE), &index, &mut problems)?;
    write_file(&path, json.as_bytes())?;
    let mods = index.mods.chunk_by(|a, b| a.release.id == b.release.id).count();
    Ok(Published { index: path, mods, versions: index.mods.len(), warnings: problems })
}

fn zips_in(folder: &Path, warnings: &mut Diagnostics) -> Result<Vec<PathBuf>, Diagnostic> {
    if !folder.is_dir() || folder.join("mod.toml").exists() {
        return Err(Diagnostic::error("bad-value", format!("{} is not a folder of packed mods", folder.display()))
            .hint("give the folder that holds the zips which `tafl pack` wrote"));
    }
    let walk = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut zips = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let unreadable = |error| Diagnostic::unreadable(folder, error);
        let path = entry.map_err(unreadable)?.into_path();
        if path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
            zips.push(path);
        } else if path.join("mod.toml").exists() {
            let warning =
                Diagnostic::warning("stray-file", format!("{} is not packed, so it is left out", path.display()));
            warnings.push(warning.hint("`tafl pack` makes its zip"));
        }
    }
    Ok(zips)
}

/// A path below the folder, and a PNG.
type Picture = (String, Vec<u8>);

fn describe(folder: &Path, path: &Path, warnings: &mut Diagnostics) -> Result<(Entry, Option<Picture>), Diagnostics> {
    let member = Mod::read(Package::open(path)?, &mut Diagnostics::default())?;
    if let Some(problem) = authoring::lacks_a_name(&member) {
        return Err(Diagnostic::error(problem.code, problem.summary()).maybe_at(problem.place.clone()).into());
    }
    if let Some(problem) = member.package.syntax_errors().next() {
        return Err(problem.into());
    }
    let (zip, release) = (read(path)?, Release::of(&member));
    let picture = picture_of(&member.package).and_then(|image| {
        let unusable = |why| Diagnostic::warning("bad-art", format!("{} makes no picture: {why}", image.shown));
        let png = warnings.report(png(&image.path, &image.bytes).map_err(unusable))?;
        Some((format!("pictures/{}-{}.png", release.id, release.version), png))
    });
    let entry = Entry {
        release,
        file: link(path.strip_prefix(folder).unwrap_or(path)),
        size: zip.len() as u64,
        sha256: sha256(&zip),
        picture: picture.as_ref().map(|(path, _)| link(path.as_ref())),
    };
    Ok((entry, picture))
}

fn link(path: &Path) -> String {
    const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    let parts = path.iter().map(|part| utf8_percent_encode(&part.to_string_lossy(), ENCODED).to_string());
    parts.collect::<Vec<_>>().join("/")
}

/// An SVG is drawn, since one that a site hands out could run scripts there.
fn png(path: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let mut bitmap = tafl_art::draw(path, bytes, PICTURE_SIZE)?;
    for [colours @ .., opacity] in bitmap.pixels.as_chunks_mut::<4>().0 {
        for colour in colours {
            *colour = (u16::from(*colour) * 255 / u16::from(*opacity).max(1)) as u8;
        }
    }
    let (mut png, kind) = (Cursor::new(Vec::new()), image::ColorType::Rgba8);
    image::write_buffer_with_format(
        &mut png,
        &bitmap.pixels,
        bitmap.width,
        bitmap.height,
        kind,
        image::ImageFormat::Png,
    )
    .map_err(|error| error.to_string())?;
    Ok(png.into_inner())
}

fn earlier_index(path: &Path) -> Option<Index> {
    Index::read(&Address::typed(path.to_str()?).ok()?, &read(path).ok()?, &mut Diagnostics::default()).ok()
}

fn unmet_needs(index: &Index, builtin: &Builtin) -> Vec<Diagnostic> {
    let shipped = builtin.mods.iter().chain(&builtin.examples);
    let shipped = shipped.filter_map(|package| tafl_content::Manifest::read(package.manifest().ok()?).ok());
    let listed = index.mods.iter().map(|entry| (entry.release.id, entry.release.version.clone()));
    let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (id, version) in shipped.map(|manifest| (manifest.id, manifest.version)).chain(listed) {
        versions.entry(id).or_default().push(version);
    }
    let mut warnings = Vec::new();
    for Release { id, version, dependencies, .. } in index.mods.iter().map(|entry| &entry.release) {
        for (other, need) in dependencies.iter().filter(|(_, need)| !need.optional) {
            if !versions.get(other).into_iter().flatten().any(|version| is_within(version, &need.version)) {
                let message = format!("`{id}` {version} needs `{other}` {}, which is not here", need.version);
                warnings.push(
                    Diagnostic::warning("missing-dependency", message).hint("players will need another index for it"),
                );
            }
        }
    }
    warnings
}

fn silent_changes(earlier: &Index, now: &Index) -> Vec<Diagnostic> {
    let key = |entry: &Entry| (entry.release.id, entry.release.version.clone());
    let hashes: BTreeMap<_, _> = earlier.mods.iter().map(|entry| (key(entry), &entry.sha256)).collect();
    let changed = now.mods.iter().filter(|entry| hashes.get(&key(entry)).is_some_and(|hash| **hash != entry.sha256));
    let warn = |(id, version)| {
        Diagnostic::warning("same-version", format!("`{id}` {version} has changed since it was last listed"))
            .hint("raise its version, or those who have it get no update")
    };
    changed.map(key).map(warn).collect()
}

fn write_page(path: &Path, index: &Index, warnings: &mut Diagnostics) -> Result<(), Diagnostic> {
    if read(path).is_ok_and(|page| !String::from_utf8_lossy(&page).contains(page::SIGNATURE)) {
        warnings
            .push(Diagnostic::warning("edit-conflict", format!("{} is a page of your own, and stays", path.display())));
        return Ok(());
    }
    write_file(path, page::of(index).as_bytes())
}
