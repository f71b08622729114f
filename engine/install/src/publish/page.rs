//! An index's page for people.

use html_escape::encode_quoted_attribute as escaped;

use crate::index::{Entry, INDEX_FILE, Index};

/// Tells a page that may be written again.
pub(super) const SIGNATURE: &str = r#"<meta name="generator" content="tafl index">"#;
const STYLE: &str = include_str!("page.css");

/// The entries must be in the order of their ids and versions.
pub(super) fn of(index: &Index) -> String {
    let cards: String = index.mods.chunk_by(|a, b| a.release.id == b.release.id).filter_map(card).collect();
    let cards = if cards.is_empty() { "<p>There are no mods here yet.</p>" } else { &cards };
    let name = escaped(&index.name);
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{SIGNATURE}
<title>{name}</title>
<style>
{STYLE}</style>
<header>
<h1>{name}</h1>
<p>In Tafl, open <b>Mods</b>, then <b>Indexes</b>, and add <code id="address">this page's address</code>.
Its mods then install with all that they need, and Tafl shows their updates.</p>
</header>
<main>
{cards}</main>
<script>document.getElementById("address").textContent = new URL("{INDEX_FILE}", location.href);</script>
</html>
"#
    )
}

fn card(versions: &[Entry]) -> Option<String> {
    let best = versions.iter().max_by_key(|entry| entry.release.rank())?;
    let release = &best.release;
    let picture = best.picture.as_ref().map(|link| format!(r#"<img src="{}" alt="" loading="lazy">"#, escaped(link)));
    let picture = picture.unwrap_or_else(|| escaped(&release.name.chars().take(1).collect::<String>()).into());
    let is_web_link = ["https://", "http://"].iter().any(|start| release.homepage.starts_with(start));
    let homepage = escaped(&release.homepage);
    let zips = versions
        .iter()
        .rev()
        .map(|entry| format!(r#"<a href="{}" download>{}</a>"#, escaped(&entry.file), entry.release.version));
    let facts = [
        ("By", escaped(&release.authors.join(", ")).into()),
        ("Needs", escaped(&release.needs().map(|id| id.as_str()).collect::<Vec<_>>().join(", ")).into()),
        ("Licence", escaped(&release.license).into()),
        ("Homepage", if is_web_link { format!(r#"<a href="{homepage}">{homepage}</a>"#) } else { homepage.into() }),
        ("Zips", zips.collect::<Vec<_>>().join(", ")),
    ];
    let facts: String = facts
        .iter()
        .filter(|(_, html)| !html.is_empty())
        .map(|(name, html)| format!("<dt>{name}</dt><dd>{html}</dd>"))
        .collect();
    let (id, version, name, description) =
        (release.id, &release.version, escaped(&release.name), escaped(&release.description));
    Some(format!(
        r#"<article id="mod-{id}">
<div class="picture">{picture}</div>
<h2>{name} <small>{id} {version}</small></h2>
<p>{description}</p>
<dl>{facts}</dl>
</article>
"#
    ))
}
