//! JUnit XML: a suite for each file, and a case for each check.

use std::io::{self, Write};

use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::{ElementWriter, Writer};

use crate::base::i18n::printable;
use crate::grade::{Check, Graded, Marks};
use crate::teach::class::{Class, FileWarning, Student};

type Xml<'a> = Writer<&'a mut dyn Write>;

pub(super) fn write(class: &Class, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(&mut xml, "testsuites", &[("name", assignment)]).write_inner_content(|xml| {
        class.students.iter().try_for_each(|student| submission(xml, student, &class.graded(student)?))?;
        class.errors.iter().try_for_each(|error| ungraded(xml, error))
    })?;
    writeln!(xml.into_inner())
}

fn submission(xml: &mut Xml, student: &Student, graded: &Graded) -> io::Result<()> {
    let checks = || graded.exercises.iter().flat_map(|marks| marks.checks.iter().map(move |check| (marks, check)));
    let failures = checks().filter(|(_, check)| !check.status.is_settled()).count();
    suite(xml, student.name(), &student.file, [checks().count(), failures, 0]).write_inner_content(|xml| {
        element(xml, "properties", &[]).write_inner_content(|xml| {
            [("score", graded.score), ("max_score", graded.max_score)].into_iter().try_for_each(|(name, points)| {
                element(xml, "property", &[("name", name), ("value", &Marks::points(points))]).write_empty().map(drop)
            })
        })?;
        checks().try_for_each(|(marks, check)| case(xml, &format!("{}.{}", student.name(), marks.id), check))?;
        let notes = student.notes().collect::<Vec<_>>().join("\n");
        if !notes.is_empty() {
            element(xml, "system-err", &[]).write_text_content(BytesText::new(&valid_in_xml(&notes)))?;
        }
        Ok(())
    })?;
    Ok(())
}

fn case(xml: &mut Xml, group: &str, check: &Check) -> io::Result<()> {
    let case = element(xml, "testcase", &[("classname", group), ("name", &check.id)]);
    if check.status.is_settled() {
        return case.write_empty().map(drop);
    }
    let message = format!("{}/{}: {}", Marks::points(check.score), Marks::points(check.max_score), check.title);
    let details = valid_in_xml(&[check.feedback.as_slice(), &check.diff].concat().join("\n"));
    case.write_inner_content(|xml| {
        element(xml, "failure", &[("message", &message)]).write_text_content(BytesText::new(&details)).map(drop)
    })?;
    Ok(())
}

fn ungraded(xml: &mut Xml, FileWarning { file, message }: &FileWarning) -> io::Result<()> {
    suite(xml, file, file, [1, 0, 1]).write_inner_content(|xml| {
        element(xml, "testcase", &[("classname", file), ("name", "submission")])
            .write_inner_content(|xml| element(xml, "error", &[("message", message)]).write_empty().map(drop))
            .map(drop)
    })?;
    Ok(())
}

fn suite<'x, W>(xml: &'x mut Writer<W>, name: &str, file: &str, counts: [usize; 3]) -> ElementWriter<'x, W> {
    let [tests, failures, errors] = &counts.map(|count| count.to_string());
    let attributes = [("name", name), ("file", file), ("tests", tests), ("failures", failures), ("errors", errors)];
    element(xml, "testsuite", &attributes)
}

fn element<'x, W>(xml: &'x mut Writer<W>, name: &'x str, attributes: &[(&str, &str)]) -> ElementWriter<'x, W> {
    let add = |element: ElementWriter<'x, W>, (key, value): &(&str, &str)| {
        element.with_attribute((*key, valid_in_xml(value).as_str()))
    };
    attributes.iter().fold(xml.create_element(name), add)
}

/// Without the characters that XML 1.0 forbids even when escaped.
fn valid_in_xml(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
