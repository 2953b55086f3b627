//! Decides who gets a key: the shell, the help, or the screen in front, now or once it is ready.

use std::time::Instant;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::{Redraw, Shell, TerminalRequest, bursts::NextInput};
use crate::base::i18n;
use crate::study::store::Settings;
use crate::t;
use crate::ui::tui::{Event, Screen, keys};

impl Shell {
    pub(super) fn input(&mut self, input: Input, at: Instant) {
        let event = match input {
            Input::Key(key) => keys::press(key).map(Event::Key),
            Input::Paste(text) => Some(Event::Paste(keys::pasted(&text))),
            Input::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Some(Event::Mouse(mouse)),
            _ => None,
        };
        let Some(event) = event.filter(|_| self.request != Some(TerminalRequest::Quit)) else { return };
        self.invalidate(Redraw::Now);
        if let Event::Key(key) = event {
            self.chrome.notices.dismiss();
            self.saver.retry(&mut self.context);
            if self.interrupt(key) {
                return;
            }
        }
        self.typed_ahead.push(event, at);
    }

    /// Passes input on in the order that it came, for as long as the screen in front is ready for it.
    pub(super) fn pass_input_on(&mut self) {
        while self.request != Some(TerminalRequest::Quit) {
            let front = self.stack.front().filter(|_| self.chrome.shows_screen());
            match self.typed_ahead.next_for(front.map(|front| front.screen.as_ref())) {
                None => return,
                Some(NextInput::Refused) => self.chrome.notices.say(t!("shell-pasted-confirmation")),
                Some(NextInput::Event(Event::Key(key))) if self.shell_key(key) => {}
                Some(NextInput::Event(event)) if self.chrome.shows_screen() => self.send(event),
                Some(NextInput::Event(event)) => self.chrome.update(&event),
            }
            self.invalidate(Redraw::Now);
        }
    }

    /// Acts on a key that never waits its turn, and says whether it was one.
    fn interrupt(&mut self, key: KeyEvent) -> bool {
        match key.code.as_char().filter(|_| key.modifiers.contains(KeyModifiers::CONTROL)) {
            Some('c') => self.request = Some(TerminalRequest::Quit),
            Some('l') => self.request = self.request.take().or(Some(TerminalRequest::Repaint)),
            Some('z') if self.context.hosted => self.chrome.notices.say(t!("shell-no-suspend")),
            Some('z') => self.request = Some(TerminalRequest::Suspend),
            _ => return false,
        }
        true
    }

    /// Acts on a key that is the shell's, and says whether it was.
    fn shell_key(&mut self, key: KeyEvent) -> bool {
        let typing = self.visible_screen().is_some_and(Screen::is_typing);
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::F(1), _) => self.chrome.toggle_help(),
            _ if typing => return false,
            (KeyCode::Char('q'), false) => self.request = Some(TerminalRequest::Quit),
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
