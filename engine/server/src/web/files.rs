//! The page, and the art, icons and words that it shows.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tafl_content::{Content, language};

use super::{NOT_FOUND, Refusal, Visitor};
use crate::site::{Door, lock};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// Whoever opens a mod's SVG by itself gets no script, and no access to the page's origin.
const ART_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

pub(super) async fn entrance(visitor: Visitor, asked: HeaderMap) -> Result<Response, Refusal> {
    page_file(if let Door::Owner(_) = visitor.door { "owner.html" } else { "guest.html" }, &asked)
}

pub(super) async fn of_the_page(
    _: Visitor,
    Path((_, path)): Path<(String, String)>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    page_file(&path, &asked)
}

fn page_file(path: &str, asked: &HeaderMap) -> Result<Response, Refusal> {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(NOT_FOUND),
    };
    Ok(unless_cached(kind, PAGE.get_file(path).ok_or(NOT_FOUND)?.contents(), asked))
}

pub(super) async fn font(_: Visitor, asked: HeaderMap) -> Response {
    unless_cached("font/ttf", tafl_art::FONT, &asked)
}

/// As the data of an SVG path.
pub(super) async fn icon(_: Visitor, Path((_, name)): Path<(String, String)>) -> Result<impl IntoResponse, Refusal> {
    Ok(([(header::CACHE_CONTROL, "private, max-age=86400")], tafl_art::icons::outline(&name).ok_or(NOT_FOUND)?))
}

pub(super) async fn art(
    visitor: Visitor,
    Path((_, name)): Path<(String, String)>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    let Door::Guests(venue, _) = visitor.door else { return Err(NOT_FOUND) };
    let game = lock(&venue.game).clone().ok_or(NOT_FOUND)?;
    art_of(&game.content, &name, &asked)
}

/// An image or a sound of the game's mods, by its name `mod:path`.
pub(super) fn art_of(content: &Content, name: &str, asked: &HeaderMap) -> Result<Response, Refusal> {
    let (owner, path) = name.split_once(':').ok_or(NOT_FOUND)?;
    let file = content.scope.package(owner).and_then(|package| package.files.get(path)).ok_or(NOT_FOUND)?;
    let kind = match file.extension().as_str() {
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ogg" => "audio/ogg",
        "wav" => "audio/wav",
        _ => return Err(NOT_FOUND),
    };
    Ok(([(header::CONTENT_SECURITY_POLICY, ART_POLICY)], unless_cached(kind, &file.bytes, asked)).into_response())
}

fn unless_cached(kind: &'static str, bytes: &[u8], asked: &HeaderMap) -> Response {
    let tag = format!("\"{:016x}\"", xxhash_rust::xxh3::xxh3_64(bytes));
    if asked.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return StatusCode::NOT_MODIFIED.into_response();
    }
    ([(header::CONTENT_TYPE, kind.to_owned()), (header::ETAG, tag)], bytes.to_vec()).into_response()
}

#[derive(Deserialize)]
pub(super) struct Language {
    /// Codes with commas between them, the best first.
    #[serde(default)]
    pub language: String,
}

/// The page's own texts, with `{0}`, `{1}` and so on for their gaps.
pub(super) async fn words(visitor: Visitor, Query(wanted): Query<Language>) -> Json<Value> {
    let library = visitor.site.library();
    let (code, catalog) = library.catalog(&wanted.language);
    let translated = |pattern: &String| {
        let gaps = (0..pattern.matches("{}").count()).map(|index| format!("{{{index}}}"));
        (pattern.clone(), catalog.format(pattern, gaps.collect()).into())
    };
    let words: Map<_, _> = library.page_texts().iter().map(translated).collect();
    let named = |code: String| json!({ "name": library.catalog(&code).1.format("English", Vec::new()), "code": code });
    let languages: Vec<_> = language::languages(&library.mods).into_iter().map(named).collect();
    Json(json!({ "language": code, "languages": languages, "words": words }))
}
