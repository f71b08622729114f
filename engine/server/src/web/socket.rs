//! One guest's WebSocket. It checks what comes in, and never keeps the match waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::Query;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, timeout};

use super::{NOT_FOUND, Refusal, Visitor};
use crate::gathering::Mail;
use crate::gathering::mail::{News, Unsent, farewell, outbox};
use crate::limits::{self, Allowance};
use crate::links::Token;
use crate::protocol::{Farewell, Incoming, Terms};
use crate::site::{Door, Venue, lock};

pub(super) async fn open(
    visitor: Visitor,
    Query(terms): Query<Terms>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let Door::Guests(venue, allowance) = visitor.door else { return Err(NOT_FOUND) };
    if !lock(&allowance).take() {
        return Err((StatusCode::TOO_MANY_REQUESTS, "This link is opened too often."));
    }
    let place = visitor.site.sockets.clone().try_acquire_owned();
    let place = place.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, "This server has no room for another guest."))?;
    let size = limits::MESSAGE_BYTES;
    let upgrade = upgrade.max_message_size(size).max_frame_size(size).read_buffer_size(size).write_buffer_size(0);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if let Some(last_words) = attend(&mut socket, &venue, visitor.token, terms).await {
            send(&mut socket, Message::text(last_words.to_string())).await;
        }
        send(&mut socket, Message::Close(None)).await;
        drop(place);
    }))
}

/// Returns what the guest is told last, if the match has not told it.
async fn attend(socket: &mut WebSocket, venue: &Arc<Venue>, token: Token, terms: Terms) -> Option<Value> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    if terms.protocol != Some(crate::PROTOCOL) {
        return Some(explained(Farewell::WrongProtocol, format!("this Tafl speaks `?protocol={}`", crate::PROTOCOL)));
    }
    let (connection, (outbox, unsent)) = (CONNECTIONS.fetch_add(1, Ordering::Relaxed), outbox());
    let post = |news| (venue.post)(Mail { connection, news });
    if !post(News::Joined { token, terms, outbox }) {
        return Some(farewell(Farewell::Full));
    }
    let last_words = converse(socket, unsent, &post).await;
    post(News::Left);
    last_words
}

async fn converse(socket: &mut WebSocket, mut unsent: Unsent, post: &(impl Fn(News) -> bool + Sync)) -> Option<Value> {
    let mut allowance = Allowance::new(limits::MESSAGE_RATE);
    let (mut pings, mut has_answered) = (interval_at(Instant::now() + limits::PATIENCE, limits::PATIENCE), true);
    loop {
        let answer = tokio::select! {
            text = unsent.next() => Message::text(text?),
            _ = pings.tick() => std::mem::take(&mut has_answered).then(|| Message::Ping(Default::default()))?,
            received = socket.recv() => {
                has_answered = true;
                if !allowance.take() {
                    return Some(farewell(Farewell::TooFast));
                }
                match read(received?) {
                    Ok(Some(Incoming::Ping)) => Message::text(json!({ "type": "pong" }).to_string()),
                    Ok(Some(said)) => {
                        if !post(News::Said(said)) {
                            return Some(farewell(Farewell::TooFast));
                        }
                        continue;
                    }
                    Ok(None) => continue,
                    Err(why) => return Some(explained(Farewell::BadMessage, why)),
                }
            }
        };
        if !send(socket, answer).await {
            return None;
        }
    }
}

/// `None` for what WebSockets say among themselves.
fn read(received: Result<Message, axum::Error>) -> Result<Option<Incoming>, String> {
    match received.map_err(|error| error.to_string())? {
        Message::Text(text) => serde_json::from_str(&text).map(Some).map_err(|error| error.to_string()),
        Message::Binary(_) => Err("a message is JSON in a text frame".into()),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
    }
}

/// Tells whether the guest took it in time.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    timeout(limits::PATIENCE, socket.send(message)).await.is_ok_and(|sent| sent.is_ok())
}

fn explained(reason: Farewell, why: String) -> Value {
    let mut message = farewell(reason);
    message["why"] = why.into();
    message
}
