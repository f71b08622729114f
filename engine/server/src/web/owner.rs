//! What the owner's page asks: the games, their options, and the matches.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use tafl_content::{Diagnostics, Edition, Row, STANDARD_RULES};
use tafl_lab::Bot;
use tafl_play::{Game, GameOption, OptionKind, REPLAY_EXTENSION, Setup, looks};
use tafl_seat::Text;
use tafl_world::{RowId, Seat};

use super::files::{Language, art_of};
use super::{NOT_FOUND, Refusal, Visitor};
use crate::library::Library;
use crate::lobby::{Entry, Lobby, Order};
use crate::site::{Door, Site, lock};
use crate::wire;

pub(super) struct Owner(Arc<Lobby>);

impl FromRequestParts<Arc<Site>> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refusal> {
        match Visitor::from_request_parts(parts, site).await?.door {
            Door::Owner(lobby) => Ok(Self(lobby)),
            Door::Guests(..) => Err(NOT_FOUND),
        }
    }
}

/// Its words are shown to the owner.
pub(super) struct Failure(String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, self.0).into_response()
    }
}

impl From<Diagnostics> for Failure {
    fn from(problems: Diagnostics) -> Self {
        Self(problems.iter().find(|problem| problem.is_error()).map(|problem| problem.summary()).unwrap_or_default())
    }
}

impl Owner {
    /// For work that runs scripts or waits for the disk.
    async fn with_library<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Library) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let library = self.0.site.library();
        tokio::task::spawn_blocking(move || work(&library)).await.map_err(|error| Failure(error.to_string()))?
    }

    fn in_words(&self, data: &Value, wanted: &Language) -> Json<Value> {
        Json(wire::form(data, Some(&self.0.site.library().catalog(&wanted.language).1)))
    }

    fn entry(&self, id: &str) -> Result<Arc<Entry>, Failure> {
        self.0
            .entries()
            .into_iter()
            .find(|entry| entry.id == id)
            .ok_or_else(|| Failure("there is no such match".into()))
    }
}

fn described(game: &Game, row: &Row) -> Value {
    json!({ "id": row.id, "name": Text::plain(row.name()), "description": looks::description(&game.content, row) })
}

pub(super) async fn games(owner: Owner, Query(wanted): Query<Language>) -> Result<Json<Value>, Failure> {
    let list = |library: &Library| {
        let mut ids: Vec<_> = library.mods.games().collect();
        // A collection of small games goes after the mods that are one game each.
        let games_of = |id| library.mods.maker_of(id).map(|maker| maker.games().count() > 2);
        ids.sort_by_key(|id| games_of(*id));
        let games = ids.into_iter().filter_map(|id| library.game(id.into()).ok()).map(|(game, _)| game);
        let card = |game: Game| {
            let mut card = described(&game, &game.row);
            card["look"] = json!(looks::look_or_initial(&game.content, &game.row));
            card["has_cover"] = game.row.get("cover").target().is_some().into();
            card
        };
        Ok(games.filter(|game| game.row.get("teaches").target().is_none()).map(card).collect())
    };
    Ok(owner.in_words(&owner.with_library(list).await?, &wanted))
}

pub(super) async fn cover(
    owner: Owner,
    Path((_, id)): Path<(String, String)>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    let game = owner.with_library(move |library| Ok(library.game(id.into())?.0)).await.map_err(|_| NOT_FOUND)?;
    art_of(&game.content, &game.row.get("cover").target().ok_or(NOT_FOUND)?, &asked)
}

#[derive(Deserialize)]
pub(super) struct Rules {
    rules: Option<String>,
}

/// All that its setup asks.
pub(super) async fn game(
    owner: Owner,
    Path((_, id)): Path<(String, String)>,
    Query(rules): Query<Rules>,
    Query(wanted): Query<Language>,
) -> Result<Json<Value>, Failure> {
    let edition = Edition::new(&id, rules.rules.as_deref());
    let game = owner.with_library(move |library| Ok(library.game(edition)?.0)).await?;
    let rule_sets = game.content.scope.rule_sets().into_iter().map(
        |own| json!({ "id": own.id, "name": Text::plain(&own.name), "description": Text::plain(&own.description) }),
    );
    let standard = json!({ "id": STANDARD_RULES, "name": Text::plain("Standard") });
    let most = Setup::new(&game, game.player_counts.iter().copied().max().unwrap_or(0), 0);
    let seats = (0..).map(Seat).zip(&most.seats).map(|(seat, own)| {
        let is_numbered = own.name == format!("Player {}", seat.number());
        let name =
            if is_numbered { Text::new("Player {}", [Text::verbatim(seat.number())]) } else { Text::plain(&own.name) };
        json!({ "name": name, "color": looks::color(game.seat_color(seat)), "is_bot": game.is_bot_seat(seat) })
    });
    let form = json!({
        "game": described(&game, &game.row),
        "rules": edition.rule_set,
        "rule_sets": std::iter::once(standard).chain(rule_sets).collect::<Value>(),
        "player_counts": game.player_counts,
        "default_players": game.default_players,
        "seats": seats.collect::<Value>(),
        "bots": Bot::on_offer(&game).into_iter().map(|(bot, name)| json!({ "id": bot.name(), "name": name })).collect::<Value>(),
        "options": game.options.iter().map(|option| question(&game, option)).collect::<Value>(),
    });
    Ok(owner.in_words(&form, &wanted))
}

fn question(game: &Game, option: &GameOption) -> Value {
    let mut question = described(game, &option.row);
    question["per_seat"] = option.per_seat.into();
    match &option.kind {
        OptionKind::Row { choices, default, .. } => {
            question["choices"] = choices.iter().map(|row| described(game, row)).collect();
            question["default"] = json!(default.map(|path| RowId(path).id()));
        }
        OptionKind::Number { min, max, step, default } => {
            question["number"] = json!({ "min": min, "max": max, "step": step });
            question["default"] = default.to_string().into();
        }
    }
    question
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Form {
    game: String,
    rules: Option<String>,
    /// As text, since not every reader of JSON has 64-bit integers. Without one, nobody knows it.
    seed: Option<String>,
    #[serde(default)]
    options: BTreeMap<String, String>,
    seats: Vec<SeatForm>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SeatForm {
    name: Option<String>,
    bot: Option<String>,
    options: BTreeMap<String, String>,
}

impl Form {
    fn setup(&self, game: &Game) -> Result<Setup, Text> {
        let seed = self.seed.as_ref().map_or(Ok(tafl_play::fresh_seed()), |seed| seed.trim().parse());
        let seed = seed.map_err(|_| Text::plain("The seed must be a whole number from 0 up"))?;
        let mut setup = Setup::new(game, self.seats.len(), seed);
        for (id, value) in &self.options {
            setup.choose(game, None, id, value).map_err(Text::verbatim)?;
        }
        for (seat, form) in (0..setup.seats.len() as u8).map(Seat).zip(&self.seats) {
            for (id, value) in &form.options {
                setup.choose(game, Some(seat), id, value).map_err(Text::verbatim)?;
            }
            let bot = form.bot.as_ref().map(|name| Bot::named(game, name)).transpose().map_err(Text::verbatim)?;
            let own = &mut setup.seats[seat.index()];
            own.bot =
                if game.is_bot_seat(seat) { Some(Bot::default_for(game, seat)) } else { bot }.map(Bot::name_in_setup);
            if let Some(name) = &form.name {
                own.name.clone_from(name);
            }
        }
        let Some(problem) = setup.problems(game).into_iter().next() else { return Ok(setup) };
        let message = looks::text(problem.message);
        Err(problem
            .seat
            .map_or(message.clone(), |seat| Text::new("Seat {}: {}", [Text::verbatim(seat.number()), message])))
    }
}

pub(super) async fn make(
    owner: Owner,
    Query(wanted): Query<Language>,
    Json(form): Json<Form>,
) -> Result<Json<crate::Links>, Failure> {
    let lobby = owner.0.clone();
    let make = move |library: &Library| {
        let (game, _) = library.game(Edition::new(&form.game, form.rules.as_deref()))?;
        let catalog = library.catalog(&wanted.language).1;
        let setup = form
            .setup(&game)
            .map_err(|why| Failure(why.translated(&|pattern, parts| catalog.format(pattern, parts))))?;
        Ok(Json(lobby.make(game, setup, "")?))
    };
    owner.with_library(make).await
}

/// The latest first.
pub(super) async fn matches(owner: Owner, Query(wanted): Query<Language>) -> Json<Value> {
    let listed = |entry: &Arc<Entry>| json!({ "id": entry.id, "summary": entry.summary(), "links": *lock(&entry.links), "is_loaded": entry.is_loaded() });
    owner.in_words(&owner.0.entries().iter().rev().map(listed).collect(), &wanted)
}

/// Seats count from 1.
#[derive(Deserialize)]
#[serde(tag = "order", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Wanted {
    SetBot { seat: u8, is_bot: bool },
    ReplaceLink { seat: Option<u8> },
    Delete,
}

pub(super) async fn order(
    owner: Owner,
    Path((_, id)): Path<(String, String)>,
    Json(wanted): Json<Wanted>,
) -> Result<(), Failure> {
    let seat = |number: u8| Seat(number.wrapping_sub(1));
    let order = match wanted {
        Wanted::SetBot { seat: number, is_bot } => Order::SetBot(seat(number), is_bot),
        Wanted::ReplaceLink { seat: number } => Order::ReplaceLink(number.map(seat)),
        Wanted::Delete => Order::Delete,
    };
    owner.entry(&id)?.order(order).await.map(drop).map_err(Failure)
}

pub(super) async fn replay(owner: Owner, Path((_, id)): Path<(String, String)>) -> Result<impl IntoResponse, Failure> {
    let bytes = owner.entry(&id)?.order(Order::Replay).await.map_err(Failure)?;
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{id}.{REPLAY_EXTENSION}\""))], bytes))
}

#[derive(Deserialize)]
pub(super) struct Link {
    link: String,
}

pub(super) async fn qr_code(_: Owner, Query(wanted): Query<Link>) -> Result<impl IntoResponse, Failure> {
    let code = qrcode::QrCode::new(&wanted.link).map_err(|error| Failure(error.to_string()))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<qrcode::render::svg::Color>().build()))
}
