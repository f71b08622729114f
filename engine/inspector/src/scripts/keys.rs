//! The keys that mean more in the editor than in a plain field.

use egui::{Event, Key, Modifiers, Ui};
use tafl_assist::{Knowledge, typing};

use super::buffer::Buffer;
use super::completion::Completion;
use super::surface::{Surface, Wish};

impl Surface {
    /// Takes its own keys out of the frame's events. Those behind what the field has yet to type wait for the next frame.
    pub(super) fn read_keys(&mut self, ui: &Ui, buffer: &mut Buffer, knowledge: &Knowledge) -> Option<Wish> {
        let mut events = std::mem::take(&mut self.waiting);
        events.extend(ui.input_mut(|input| std::mem::take(&mut input.events)));
        let (mut passed, mut wish, mut events) = (Vec::new(), None, events.into_iter());
        let is_typing = |event: &Event| {
            matches!(event, Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Key { pressed: true, .. })
        };
        for event in events.by_ref() {
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if is_its_own(key, modifiers) => {
                    if passed.iter().any(is_typing) {
                        self.waiting.push(event);
                        break;
                    }
                    if !self.press(key, modifiers, buffer, knowledge, &mut wish) {
                        passed.push(event);
                    }
                }
                other => passed.push(other),
            }
        }
        self.waiting.extend(events);
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
        ui.input_mut(|input| input.events = passed);
        wish
    }

    /// Tells whether the key is used up.
    fn press(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        buffer: &mut Buffer,
        knowledge: &Knowledge,
        wish: &mut Option<Wish>,
    ) -> bool {
        let (completion, selection) = (self.completion.take(), buffer.selection.clone());
        let mark = if buffer.base.is_lua() { "--" } else { "#" };
        let selection = match (key, completion) {
            (Key::ArrowUp | Key::ArrowDown, Some(mut completion)) => {
                completion.step(key == Key::ArrowDown);
                self.completion = Some(completion);
                return true;
            }
            (Key::Tab | Key::Enter, Some(completion)) if key == Key::Tab || completion.takes_enter(buffer) => {
                completion.accept(buffer);
                return true;
            }
            (Key::Escape, completion) => {
                *wish = completion.is_none().then_some(Wish::Leave);
                return true;
            }
            (Key::F12, _) => {
                *wish = knowledge.symbol(buffer.cursor(selection.start)).and_then(|symbol| symbol.home).map(Wish::Go);
                return true;
            }
            _ if !buffer.is_editable() => return false,
            (Key::Space, _) => {
                self.completion = Completion::at(buffer, knowledge, true);
                return true;
            }
            (Key::Enter, _) => typing::new_line(&mut buffer.text, selection),
            (Key::Tab, _) if modifiers.shift => typing::outdent(&mut buffer.text, selection),
            (Key::Tab, _) => typing::indent(&mut buffer.text, selection),
            (Key::Slash, _) => typing::toggle_comment(&mut buffer.text, selection, mark),
            _ => return false,
        };
        buffer.select(selection, true);
        true
    }
}

fn is_its_own(key: Key, modifiers: Modifiers) -> bool {
    match key {
        Key::Space | Key::Slash => modifiers.command || modifiers.ctrl,
        Key::ArrowUp | Key::ArrowDown => modifiers.is_none(),
        Key::Enter | Key::Tab | Key::Escape | Key::F12 => !modifiers.command && !modifiers.alt,
        _ => false,
    }
}
