//! HTTP. Every address begins with a link's token, and the page uses only relative ones, so it works behind any proxy.

mod files;
mod owner;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::limits;
use crate::links::Token;
use crate::site::{Door, Site};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

pub(crate) async fn serve(listener: TcpListener, site: Arc<Site>) {
    let (router, places) = (router(site), Arc::new(Semaphore::new(limits::OTHER_CONNECTIONS)));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system is out of files, until some connection ends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else { continue };
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(async move {
            /// A client that never takes its answer loses its place too.
            const LONGEST: Duration = Duration::from_secs(300);
            let _ = stream.set_nodelay(true);
            let mut http = hyper::server::conn::http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::FORM_BYTES);
            let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
            let _ = tokio::time::timeout(LONGEST, connection).await;
            drop(place);
        });
    }
}

fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/{token}", get(|visitor: Visitor| async move { Redirect::temporary(&format!("{}/", visitor.token.0)) }))
        .route("/{token}/", get(files::entrance))
        .route("/{token}/page/{*path}", get(files::of_the_page))
        .route("/{token}/inter.ttf", get(files::font))
        .route("/{token}/icons/{name}", get(files::icon))
        .route("/{token}/words", get(files::words))
        .route("/{token}/art/{name}", get(files::art))
        .route("/{token}/socket", get(socket::open))
        .route("/{token}/games", get(owner::games))
        .route("/{token}/games/{game}", get(owner::game))
        .route("/{token}/games/{game}/cover", get(owner::cover))
        .route("/{token}/matches", get(owner::matches).post(owner::make))
        .route("/{token}/matches/{id}", post(owner::order))
        .route("/{token}/matches/{id}/replay", get(owner::replay))
        .route("/{token}/qr", get(owner::qr_code))
        .fallback(async || NOT_FOUND)
        .layer(DefaultBodyLimit::max(limits::FORM_BYTES))
        .layer(axum::middleware::map_response(guarded))
        .with_state(site)
}

async fn guarded(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "private, no-cache"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

type Refusal = (StatusCode, &'static str);

const NOT_FOUND: Refusal = (StatusCode::NOT_FOUND, "This link leads nowhere. Ask your host for a new one.");

/// Somebody whose link works.
struct Visitor {
    token: Token,
    door: Door,
    site: Arc<Site>,
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refusal> {
        let path = RawPathParams::from_request_parts(parts, site).await.map_err(|_| NOT_FOUND)?;
        let token = Token(path.iter().next().ok_or(NOT_FOUND)?.1.into());
        Ok(Self { door: site.door(&token).ok_or(NOT_FOUND)?, token, site: site.clone() })
    }
}
