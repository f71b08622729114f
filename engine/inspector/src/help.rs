//! The manual, a section at a time.

use egui::text::LayoutJob;
use egui::{FontId, RichText, TextFormat, Ui};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use tafl_screen::kit::{theme, widgets};

#[derive(Default)]
pub struct Help {
    sections: Vec<Section>,
    shown: usize,
    query: String,
}

struct Section {
    /// The file that it is in, and that page's title.
    file: &'static str,
    page: String,
    title: String,
    blocks: Vec<Block>,
}

#[derive(Default)]
struct Block {
    text: LayoutJob,
    is_code: bool,
    /// The words and the address of each link in it.
    links: Vec<(String, String)>,
}

impl Help {
    pub fn ui(&mut self, ui: &mut Ui, manual: &[(&'static str, &str)]) {
        if self.sections.is_empty() {
            self.sections = manual.iter().flat_map(|(file, markdown)| sections(file, markdown)).collect();
        }
        if self.sections.is_empty() {
            return drop(ui.label(widgets::faint("This program was built without the manual.")));
        }
        ui.horizontal(|ui| self.toolbar(ui));
        if !self.query.trim().is_empty() {
            return self.search(ui);
        }
        let section = &self.sections[self.shown];
        egui::ScrollArea::vertical().id_salt(self.shown).auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 10.0);
            ui.label(widgets::title(&section.title, 15.0));
            for block in &section.blocks {
                let frame = egui::Frame::new().fill(theme::BACKDROP).corner_radius(4).inner_margin(6);
                let frame = if block.is_code { frame } else { egui::Frame::new() };
                frame.show(ui, |ui| ui.add(egui::Label::new(block.text.clone()).selectable(true)));
                let links = block
                    .links
                    .iter()
                    .filter_map(|(words, address)| Some((words, linked(&self.sections, section, address)?)));
                let links: Vec<_> = links.collect();
                if !links.is_empty() {
                    ui.horizontal_wrapped(|ui| {
                        for (words, index) in links {
                            if ui.link(RichText::new(format!("→ {words}")).size(12.5).color(theme::ACCENT)).clicked()
                            {
                                self.shown = index;
                            }
                        }
                    });
                }
            }
            if let Some(next) = self.sections.get(self.shown + 1)
                && widgets::tool(ui, &format!("Next: {}", next.title), "arrow-right")
            {
                self.shown += 1;
            }
        });
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        let (shown, before, width) = (&self.sections[self.shown], self.shown, ui.available_width() / 3.0 - 12.0);
        let pages = self.sections.iter().enumerate().filter(|(_, section)| section.title == section.page);
        let own = self.sections.iter().enumerate().filter(|(_, section)| section.file == shown.file);
        for (name, current, choices) in
            [("Page", &shown.page, pages.collect::<Vec<_>>()), ("Section", &shown.title, own.collect())]
        {
            let menu = egui::ComboBox::from_id_salt(name).width(width).height(420.0).truncate().selected_text(current);
            let add = |ui: &mut Ui| {
                for (index, section) in choices {
                    ui.selectable_value(&mut self.shown, index, &section.title);
                }
            };
            ui.allocate_ui(egui::vec2(width, theme::ROW), |ui| menu.show_ui(ui, add).response.accessible_name(name));
        }
        if self.shown != before {
            self.query.clear();
        }
        widgets::field(ui, "Search the manual", &mut self.query, f32::INFINITY);
    }

    /// The paragraphs that hold every word.
    fn search(&mut self, ui: &mut Ui) {
        let wanted = self.query.to_lowercase();
        let blocks = self
            .sections
            .iter()
            .enumerate()
            .flat_map(|(index, section)| section.blocks.iter().map(move |block| (index, block)));
        let holds_all = |text: String| wanted.split_whitespace().all(|word| text.contains(word));
        let mut found: Vec<_> = blocks
            .filter(|(index, block)| {
                holds_all(format!("{} {}", self.sections[*index].title, block.text.text).to_lowercase())
            })
            .collect();
        // A function's own entry begins with its name.
        found.sort_by_key(|(_, block)| {
            (block.is_code, block.text.text.to_lowercase().find(wanted.trim()).unwrap_or(usize::MAX).min(30))
        });
        widgets::scrolled(ui, |ui| {
            ui.set_width(ui.available_width() - 10.0);
            if found.is_empty() {
                ui.label(widgets::faint("No paragraph has all those words."));
            }
            widgets::paged_from(ui, "found", 30, found, |ui, (index, block)| {
                let Section { page, title, .. } = &self.sections[index];
                if ui.link(widgets::faint(format!("{page} › {title}")).color(theme::ACCENT)).clicked() {
                    (self.shown, self.query) = (index, String::new());
                }
                ui.add(egui::Label::new(block.text.clone()).selectable(true));
            });
        });
    }
}

/// The section that an address such as `lua.md#bots` names.
fn linked(sections: &[Section], from: &Section, address: &str) -> Option<usize> {
    let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let file = if file.is_empty() { from.file } else { file };
    sections
        .iter()
        .position(|section| section.file == file && (anchor.is_empty() || letters(&section.title) == letters(anchor)))
}

/// A table's row is a paragraph, since the panel is narrow.
fn sections(file: &'static str, markdown: &str) -> Vec<Section> {
    let (mut found, mut block) = (Vec::<Section>::new(), Block::default());
    let (mut is_strong, mut link, mut cell, mut headings) = (false, None, 0, Vec::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let color = if is_strong { theme::STRONG } else { theme::TEXT };
        let mut write = |text: &str, font, color| block.text.append(text, 0.0, TextFormat::simple(font, color));
        match event {
            Event::Text(text) if block.is_code => write(&text, FontId::monospace(12.0), theme::TEXT),
            Event::Text(text) => write(&text, if is_strong { theme::bold(13.0) } else { theme::body(13.0) }, color),
            Event::Code(code) => write(&code, FontId::monospace(12.0), theme::GOOD),
            Event::SoftBreak => write(" ", theme::body(13.0), color),
            Event::Start(Tag::Item) => write("•  ", theme::body(13.0), theme::FAINT),
            Event::Start(Tag::TableCell) if cell > 0 => {
                let heading = headings.get(cell).filter(|heading: &&String| headings.len() > 2 && !heading.is_empty());
                write(
                    &heading.map_or("  –  ".into(), |heading| format!("   {heading}: ")),
                    theme::body(12.0),
                    theme::FAINT,
                )
            }
            Event::Start(Tag::CodeBlock(_)) => block.is_code = true,
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => is_strong ^= true,
            Event::Start(Tag::Table(_)) => headings.clear(),
            Event::Start(Tag::Link { dest_url, .. }) => link = Some((block.text.text.len(), dest_url.to_string())),
            Event::End(TagEnd::Link) => {
                block.links.extend(link.take().map(|(start, address)| (block.text.text[start..].into(), address)))
            }
            Event::End(TagEnd::TableCell) => cell += 1,
            Event::End(TagEnd::TableHead) => {
                headings = std::mem::take(&mut block).text.text.split("  –  ").map(String::from).collect();
                cell = 0;
            }
            Event::End(TagEnd::Heading(_)) => {
                let title = std::mem::take(&mut block).text.text;
                let page = found.first().map_or(title.clone(), |first| first.page.clone());
                found.push(Section { file, page, title, blocks: Vec::new() });
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::TableRow)
                if !block.text.text.is_empty() =>
            {
                if let Some(section) = found.last_mut() {
                    section.blocks.push(std::mem::take(&mut block));
                }
                cell = 0;
            }
            _ => {}
        }
    }
    found
}
