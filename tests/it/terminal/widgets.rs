//! The shared widgets, one at a time.

use crossterm::event::KeyCode;
use neurona::chart::Theme;
use neurona::ui::tui::Event;
use neurona::ui::tui::widgets::{ChoiceList, Scroll, TextField, shortened};
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn drawn(width: u16, height: u16, draw: impl FnOnce(Rect, &mut Buffer, &Theme)) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(buffer.area, &mut buffer, &Theme::plain());
    let row = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned();
    buffer.area.rows().map(row).collect()
}

#[test]
fn a_line_takes_a_paste_as_one_line_and_leaves_enter_to_the_screen() {
    let mut field = TextField::line("0.");
    assert!(field.update(&Event::Paste("25,\n0.75\n".into())));
    assert!(!field.update(&key(KeyCode::Enter)) && !field.update(&key(KeyCode::Tab)));
    assert_eq!(field.text(), "0.25, 0.75");
}

#[test]
fn wide_characters_are_edited_whole_and_drawn_in_any_room() {
    let mut field = TextField::lines("学習率 🙂 año\nsecond");
    for code in [KeyCode::Up, KeyCode::Home, KeyCode::Right, KeyCode::Delete, KeyCode::Char('ñ')] {
        assert!(field.update(&key(code)));
    }
    assert!(!field.update(&key(KeyCode::Up)));
    assert_eq!(field.text(), "学ñ率 🙂 año\nsecond");
    let mut line = TextField::line(&field.text());
    for (width, height) in (0..12).flat_map(|width| (0..4).map(move |height| (width, height))) {
        drawn(width, height, |area, buffer, theme| field.draw(area, buffer, theme));
        drawn(width, height, |area, buffer, theme| line.draw(area, buffer, theme));
    }
}

#[test]
fn a_field_is_as_high_as_its_text() {
    let text = "The four outputs are equal, so the network is one affine map.\n学習率 is the learning rate.";
    for width in 8..70 {
        let mut field = TextField::lines(text);
        let rows = drawn(width, field.height(width), |area, buffer, theme| field.draw(area, buffer, theme));
        assert_eq!(rows.concat().replace(' ', ""), text.replace([' ', '\n'], ""), "at width {width}");
    }
}

#[test]
fn a_huge_paste_is_cut_to_the_limit() {
    let mut field = TextField::lines("");
    field.update(&Event::Paste("word ".repeat(1 << 20)));
    field.update(&key(KeyCode::Char('x')));
    assert_eq!(field.text().len(), 10_000);
}

#[test]
fn choices_wrap_and_show_their_marks_without_colour() {
    let mut choices = ChoiceList::several(["A line", "A curve that bends twice", "Nothing"]);
    for code in [KeyCode::Char(' '), KeyCode::Char('3'), KeyCode::Char('3'), KeyCode::Up] {
        assert!(choices.update(&key(code)));
    }
    assert_eq!(choices.chosen(), [0]);
    choices.mark_wrong(2);
    let rows = Vec::from_iter(choices.lines(22, &Theme::plain()).iter().map(Line::to_string));
    assert_eq!(rows, ["  [■] A line", "› [ ] A curve that", "      bends twice", "  [✗] Nothing"]);
}

#[test]
fn enter_picks_the_one_choice_and_goes_on_to_the_screen() {
    let mut choices = ChoiceList::one(["a", "b"]);
    choices.update(&key(KeyCode::Char(' ')));
    choices.update(&key(KeyCode::Down));
    assert!(!choices.update(&key(KeyCode::Enter)));
    assert_eq!(choices.chosen(), [1]);
}

#[test]
fn a_pane_shows_which_way_there_is_more() {
    let lines: Vec<_> = (1..=9).map(|number| Line::from(number.to_string())).collect();
    let mut scroll = Scroll::default();
    let shown =
        |scroll: &mut Scroll, height| drawn(3, height, |area, buffer, theme| scroll.draw(&lines, area, buffer, theme));
    assert_eq!(shown(&mut scroll, 4), ["1 │", "2 █", "3 │", "4 ↓"]);
    assert!(scroll.update(&key(KeyCode::End)) && !scroll.update(&key(KeyCode::Down)));
    assert_eq!(shown(&mut scroll, 4), ["6 ↑", "7 │", "8 █", "9 │"]);
    scroll.reveal(1..3);
    assert!(shown(&mut scroll, 4)[0].starts_with('2'));
    assert_eq!(shown(&mut scroll, 9).concat(), "123456789");
}

#[test]
fn shortening_counts_columns() {
    assert_eq!([6, 5, 4, 1, 0].map(|width| shortened("学習率", width)), ["学習率", "学習…", "学…", "…", ""]);
}
