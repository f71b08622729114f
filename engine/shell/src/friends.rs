//! The friends who play the window's match in their browsers. Nothing listens on the network until there are any.

use std::sync::mpsc;

use egui::{Color32, Rect, Sense, Ui, Vec2};
use tafl_content::Diagnostic;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_server::{Address, Gathering, Links, Mail, Server, Token, limits};
use tafl_world::Seat;

use crate::Shell;

pub struct Friends {
    pub gathering: Gathering,
    server: Server,
    mail: mpsc::Receiver<Mail>,
    /// Of the workspace, when the server was last given its mods.
    revision: u64,
    /// The link whose QR code is shown.
    enlarged: Option<Token>,
}

impl Friends {
    pub fn invite(ctx: &egui::Context, shell: &Shell, links: Links) -> Result<Self, Diagnostic> {
        let settings = &shell.settings.friends;
        let public_url = Some(settings.public_url.trim().to_owned()).filter(|url| !url.is_empty());
        let server = Server::start(
            &Address { listen: settings.listen.trim().into(), public_url },
            shell.workspace.mods().clone(),
        )
        .map_err(|problem| problem.hint(tr("Settings has the address that friends connect to")))?;
        let ((sender, mail), ctx) = (mpsc::sync_channel(limits::WAITING_MAIL), ctx.clone());
        let post = move |mail| {
            let is_taken = sender.try_send(mail).is_ok();
            ctx.request_repaint();
            is_taken
        };
        let gathering = Gathering::open(&server, links, post);
        Ok(Self { gathering, server, mail, revision: shell.workspace.revision(), enlarged: None })
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.gathering.links().of(seat).is_some()
    }

    /// All that has come since it was last asked.
    pub fn take_mail(&mut self, shell: &Shell) -> Vec<Mail> {
        if std::mem::replace(&mut self.revision, shell.workspace.revision()) != self.revision {
            self.server.set_mods(shell.workspace.mods().clone());
        }
        self.mail.try_iter().take(limits::WAITING_MAIL).collect()
    }

    pub fn show_code_of(&mut self, seat: Seat) {
        self.enlarged = self.gathering.links().of(seat).cloned();
    }

    /// A seat's link, or the spectators', with who has come by it. Tells whether a new one is asked for.
    pub fn link_ui(&mut self, ui: &mut Ui, seat: Option<Seat>) -> bool {
        let (links, summary) = (self.gathering.links(), self.gathering.summary());
        let Some(token) = seat.map_or(Some(&links.watch), |seat| links.of(seat)).cloned() else { return false };
        let (link, mut wants_new) = (self.server.link(&token), false);
        let (presence, is_here) = match seat.map(|seat| summary.seats.get(seat.index()).is_some_and(|own| own.is_here))
        {
            Some(true) => (tr("Has arrived"), true),
            Some(false) => (tr("Not here"), false),
            None => (tr_with("Watching: {}", &[&summary.spectators]), summary.spectators > 0),
        };
        let is_enlarged = self.enlarged.as_ref() == Some(&token);
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::title(presence, 13.0).color(if is_here { theme::GOOD } else { theme::FAINT }));
            if widgets::tool(ui, &tr("Copy link"), "copy") {
                ui.ctx().copy_text(link.clone());
            }
            if ui.add(Button::new(tr("QR code")).icon("qr-code").compact().selected(is_enlarged)).clicked() {
                self.enlarged = (!is_enlarged).then_some(token);
            }
            wants_new = widgets::tool(ui, &tr("New link"), "arrows-clockwise");
        });
        ui.add(egui::Label::new(widgets::faint(&link).monospace()).selectable(true).truncate());
        if is_enlarged {
            qr_code(ui, &link);
        }
        wants_new
    }
}

impl Drop for Friends {
    fn drop(&mut self) {
        self.gathering.disperse();
    }
}

fn qr_code(ui: &mut Ui, link: &str) {
    const MODULE: f32 = 4.0;
    /// In modules. A camera needs it to find the code.
    const MARGIN: f32 = 4.0;
    let Ok(code) = qrcode::QrCode::new(link) else { return };
    let side = (code.width() as f32 + 2.0 * MARGIN) * MODULE;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.accessible_name("The link as a QR code");
    ui.painter().rect_filled(rect, 4, Color32::WHITE);
    let corner = rect.min.round() + Vec2::splat(MARGIN * MODULE);
    let mut mesh = egui::Mesh::default();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|(_, color)| *color == qrcode::Color::Dark) {
        let place = Vec2::new((index % code.width()) as f32, (index / code.width()) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner + place * MODULE, Vec2::splat(MODULE)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
