//! A mod's files in a zip, as any system's tools write one.

use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::diagnostic::Diagnostic;
use crate::package::{Home, MANIFEST, MAX_PACKAGE_BYTES, Package, Reader, is_mod_file, outside, too_large};

impl Package {
    /// A zip that is not on the disk. Messages call it `path`.
    pub fn from_zip(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        read_from(path, Cursor::new(bytes))
    }
}

pub(crate) fn read(path: &Path) -> Result<Package, Diagnostic> {
    let file = std::fs::File::open(path).map_err(|error| Diagnostic::unreadable(path, error))?;
    read_from(path, BufReader::new(file))
}

fn read_from(path: &Path, source: impl Read + Seek) -> Result<Package, Diagnostic> {
    let mut archive = ZipArchive::new(source).map_err(|error| {
        Diagnostic::unreadable(path, error).hint("a mod is a folder or a zip with a mod.toml in it")
    })?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_PACKAGE_BYTES.into()) {
        return Err(too_large(&path.display().to_string(), &format!("a mod may hold {} MiB", MAX_PACKAGE_BYTES >> 20)));
    }
    let names: Result<Vec<_>, _> = (0..archive.len()).map(|index| name_at(&mut archive, index)).collect();
    let names = names.map_err(|error| Diagnostic::unreadable(path, error))?;
    let (wrapper, mut reader) = (wrapper(&names), Reader::new(Home::Zip(path.into())));
    for (index, name) in names.iter().enumerate() {
        if name.starts_with('/') || name.split('/').any(|part| part == "..") {
            return Err(outside(&format!("{}/{name}", path.display())));
        }
        let Some(inner) = name.strip_prefix(wrapper) else { continue };
        if is_mod_file(inner) {
            let shown = reader.shown(inner);
            reader.add(inner, open(&mut archive, index, &shown)?)?;
        } else {
            reader.pass_over(inner);
        }
    }
    Ok(reader.finish())
}

/// With `/` between folders, and no `.` among them.
fn name_at(archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<String, ZipError> {
    let entry = archive.by_index_raw(index)?;
    // Many tools write UTF-8 and do not say so.
    let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
    Ok(name.split('/').filter(|part| *part != ".").collect::<Vec<_>>().join("/"))
}

/// The folders round the outermost manifest. Code hosts add one, and zipping an unpacked folder again adds another.
fn wrapper(names: &[String]) -> &str {
    let manifests = names.iter().filter(|name| is_mod_file(name));
    let folders =
        manifests.filter_map(|name| name.to_ascii_lowercase().strip_suffix(MANIFEST).map(|rest| &name[..rest.len()]));
    let folders = folders.filter(|folder| folder.is_empty() || folder.ends_with('/'));
    folders.min_by_key(|folder| (folder.matches('/').count(), *folder)).unwrap_or_default()
}

fn open<'a, R: Read + Seek>(
    archive: &'a mut ZipArchive<R>,
    index: usize,
    shown: &str,
) -> Result<impl Read + use<'a, R>, Diagnostic> {
    let refuse = |why: &dyn std::fmt::Display| Diagnostic::unreadable(Path::new(shown), why);
    let (method, is_encrypted, is_link) = match archive.by_index_raw(index) {
        Ok(entry) => (entry.compression(), entry.encrypted(), entry.is_symlink()),
        Err(error) => return Err(refuse(&error)),
    };
    let others = [
        (zip::CompressionMethod::BZIP2, "bzip2"),
        (zip::CompressionMethod::LZMA, "LZMA"),
        (zip::CompressionMethod::ZSTD, "Zstandard"),
        (zip::CompressionMethod::XZ, "XZ"),
        (zip::CompressionMethod::PPMD, "PPMd"),
    ];
    let remedy = "unpack the zip and use the folder, or make a new one with `tafl pack`";
    match archive.by_index(index) {
        _ if is_link => Err(outside(shown)),
        _ if is_encrypted => Err(refuse(&"it is protected by a password").hint(remedy)),
        Ok(entry) => Ok(entry),
        Err(ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_)) => {
            let name = others.iter().find(|(other, _)| *other == method).map_or("a rare method", |(_, name)| name);
            Err(refuse(&format!("it is compressed with {name}, and Tafl reads only Deflate and Deflate64"))
                .hint(remedy))
        }
        Err(error) => Err(refuse(&error)),
    }
}
