//! Every colour, size and font of the interface: one grey ramp, one accent, three strengths of text.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke, TextStyle, vec2,
};

pub const VOID: Color32 = Color32::from_rgb(0x0b, 0x0d, 0x11);
pub const BACKDROP: Color32 = Color32::from_rgb(0x14, 0x17, 0x1d);
pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1f, 0x27);
pub const CARD: Color32 = Color32::from_rgb(0x24, 0x29, 0x33);
pub const CONTROL: Color32 = Color32::from_rgb(0x2f, 0x35, 0x42);
pub const HOVER: Color32 = Color32::from_rgb(0x3d, 0x45, 0x55);

pub const STRONG: Color32 = Color32::from_rgb(0xf2, 0xf4, 0xf8);
pub const TEXT: Color32 = Color32::from_rgb(0xc9, 0xcf, 0xda);
pub const FAINT: Color32 = Color32::from_rgb(0x8a, 0x93, 0xa3);

pub const ACCENT: Color32 = Color32::from_rgb(0x5b, 0xa8, 0xff);
pub const SELECTED: Color32 = Color32::from_rgb(0x2b, 0x45, 0x69);
pub const GOOD: Color32 = Color32::from_rgb(0x6e, 0xe7, 0xa0);
pub const PATCHED: Color32 = Color32::from_rgb(0xc7, 0xa2, 0xff);
pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x7b, 0x72);
pub const CURSOR: Color32 = Color32::from_rgb(0xff, 0xd9, 0x4a);

pub const PADDING: i8 = 12;
pub const GAP: f32 = 8.0;
pub const ROW: f32 = 24.0;
pub const RADIUS: u8 = 6;

const BOLD: &str = "bold";

pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn color(color: tafl_seat::Color) -> Color32 {
    let [red, green, blue, opacity] = color.0;
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

/// Black or white, whichever reads on `background`.
pub fn ink_on(background: Color32) -> Color32 {
    if background.intensity() > 0.55 { VOID } else { Color32::WHITE }
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(PADDING)
}

pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(RADIUS + 2).inner_margin(10)
}

pub fn dialog() -> Frame {
    Frame::new().fill(PANEL).corner_radius(12).inner_margin(20).stroke(Stroke::new(1.0, HOVER))
}

pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    // The scale is a setting, which would not follow.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, body(11.5)),
            (TextStyle::Body, body(13.5)),
            (TextStyle::Button, body(13.5)),
            (TextStyle::Heading, bold(20.0)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        style.spacing.item_spacing = vec2(GAP, 6.0);
        style.spacing.button_padding = vec2(GAP, 3.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (BACKDROP, PANEL, BACKDROP);
        visuals.faint_bg_color = PANEL.lerp_to_gamma(CARD, 0.6);
        visuals.selection.bg_fill = ACCENT.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(1.0, STRONG);
        visuals.weak_text_color = Some(FAINT);
        let widgets = &mut visuals.widgets;
        for (look, fill, text) in [
            (&mut widgets.noninteractive, PANEL, TEXT),
            (&mut widgets.inactive, CONTROL, TEXT),
            (&mut widgets.hovered, HOVER, STRONG),
            (&mut widgets.active, HOVER, STRONG),
            (&mut widgets.open, HOVER, STRONG),
        ] {
            (look.bg_fill, look.weak_bg_fill, look.fg_stroke.color) = (fill, fill, text);
            look.corner_radius = CornerRadius::same(4);
        }
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, CONTROL);
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, weight) in
        [("inter", FontFamily::Proportional, 420.0), (BOLD, FontFamily::Name(BOLD.into()), 640.0)]
    {
        let mut face = FontData::from_static(tafl_art::FONT);
        face.tweak.coords.push(b"wght", weight);
        fonts.font_data.insert(name.into(), Arc::new(face));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("inter".into());
    crate::kit::icons::add_fonts(&mut fonts);
    fonts
}
