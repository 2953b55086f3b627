//! Decides who gets a key: the shell, the help, or the screen in front.

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::{Redraw, Request, Shell};
use crate::tui::{Event, keys};
use crate::{i18n, store::Settings, t};

impl Shell {
    pub(super) fn input(&mut self, input: Input) {
        if self.request == Some(Request::Quit) {
            return;
        }
        let event = match input {
            Input::Key(key) => keys::press(key).map(Event::Key),
            Input::Paste(text) => Some(Event::Paste(keys::pasted(&text))),
            Input::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Some(Event::Mouse(mouse)),
            _ => None,
        };
        let Some(event) = event else { return };
        self.invalidate(Redraw::Now);
        if let Event::Key(key) = event {
            self.chrome.notices.dismiss();
            self.saver.retry(&mut self.context);
            if self.shell_key(key) {
                return;
            }
        }
        if self.chrome.shows_screen() {
            self.send(event);
        } else {
            self.chrome.update(&event);
        }
    }

    /// Acts on a key that is the shell's, and says whether it was.
    fn shell_key(&mut self, key: KeyEvent) -> bool {
        let typing = self.chrome.shows_screen() && self.stack.front().is_some_and(|front| front.screen.is_typing());
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c'), true) => self.request = Some(Request::Quit),
            (KeyCode::Char('l'), true) => self.request = self.request.take().or(Some(Request::Repaint)),
            (KeyCode::Char('z'), true) if self.context.hosted => self.chrome.notices.say(t!("shell-no-suspend")),
            (KeyCode::Char('z'), true) => self.request = Some(Request::Suspend),
            (KeyCode::F(1), _) => self.chrome.toggle_help(),
            _ if typing => return false,
            (KeyCode::Char('q'), false) => self.request = Some(Request::Quit),
            (KeyCode::Char('?'), false) => self.chrome.toggle_help(),
            (KeyCode::Char('L'), false) => self.switch_language(),
            _ => return false,
        }
        true
    }

    fn switch_language(&mut self) {
        let language = i18n::language().other();
        i18n::speak(language);
        self.context.save("language", move |store| {
            Settings::update(store.home(), |settings| settings.language = Some(language))?.map_or(Ok(()), Err)
        });
        for id in self.stack.ids() {
            self.deliver(id, Event::Language);
        }
    }
}
