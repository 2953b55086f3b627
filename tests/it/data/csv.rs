//! CSV files as people save them.

use std::io::{Cursor, Write};

use neurona::Result;
use neurona::data::{DataNote, Dataset, Targets};
use proptest::prelude::*;

use super::data_in;
use crate::support::{Home, seeded};

const CLEAN: &str =
    "peso,color,año,clase\n1.5,marrón,2001,sí\n1234.25,azul,2002,no\n-0.5,azul,2003,sí\n2,marrón,2004,no\n";

fn read_with(keys: &str, file: impl AsRef<[u8]>) -> Result<Dataset> {
    let home = Home::new();
    home.write("rows.csv", file);
    let data = data_in(&home, &format!("{{data: {{kind: csv, path: rows.csv, {keys}}}, split: none}}"))?;
    Ok(data.including_test_rows().0.clone())
}

fn read(file: impl AsRef<[u8]>) -> Result<Dataset> {
    read_with("label: clase", file)
}

/// A file of two columns, `a` and `clase`, with these values in the first.
fn column(values: impl IntoIterator<Item = impl ToString>, separator: char) -> String {
    let line = |(row, value): (usize, String)| format!("{value}{separator}{}\n", ["yes", "no"][row % 2]);
    format!(
        "a{separator}clase\n{}",
        values.into_iter().map(|value| value.to_string()).enumerate().map(line).collect::<String>()
    )
}

/// An Excel workbook with these rows, under two empty ones.
fn workbook(csv: &str) -> Vec<u8> {
    let row = |(line, number): (&str, u32)| {
        let cell = |(cell, letter): (&str, char)| match cell.parse::<f64>() {
            Ok(_) => format!("<c r='{letter}{number}'><v>{cell}</v></c>"),
            Err(_) => format!("<c r='{letter}{number}' t='inlineStr'><is><t>{cell}</t></is></c>"),
        };
        format!("<row r='{number}'>{}</row>", String::from_iter(line.split(',').zip('A'..).map(cell)))
    };
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>")
    };
    let rows = String::from_iter(csv.lines().zip(3..).map(row));
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='Rows' r:id='a'/></sheets></workbook>".into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn text_labels_become_classes_and_text_features_one_hot() {
    let dataset = read(CLEAN).unwrap();
    assert_eq!(dataset.schema.names(), ["peso", "color=azul", "color=marrón", "año"]);
    assert_eq!(dataset.schema.classes, ["no", "sí"]);
    assert_eq!(dataset.rows.x.row(1).to_vec(), [1234.25, 1.0, 0.0, 2002.0]);
    assert_eq!(dataset.rows.y, Targets::classes([1, 0, 1, 0], 2));
}

#[test]
fn a_file_as_spreadsheets_save_it_reads_as_a_clean_one() {
    let european = CLEAN.replace(',', ";").replace('.', ",");
    let utf16 = format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let numbered = CLEAN.lines().zip(["", "0", "1", "2", "3"]).map(|(line, index)| format!("{index},{line}\n"));
    let texts = [
        ("decimal commas", european.clone()),
        ("thousands", european.replace("1234,25", "1.234,25 €")),
        ("quoted thousands", CLEAN.replace("1234.25", "\"$1,234.25\"")),
        ("other ways to be negative", CLEAN.replace("-0.5", "−50 %")),
        ("byte-order mark", format!("\u{feff}{CLEAN}")),
        ("CRLF and blank rows", CLEAN.replace('\n', "\r\n,,,\r\n\r\n")),
        ("CR alone", CLEAN.replace('\n', "\r")),
        ("title", format!("Ventas, 2024;;;\n\n{european}")),
        ("separator line", format!("sep=;\n{european}")),
        ("spaces", CLEAN.replace(',', " , ")),
        ("empty columns at the end", CLEAN.replace('\n', ",,\n")),
        ("letter case", CLEAN.replace("clase", "CLASE ").replacen("azul", "Azul", 1)),
        ("decomposed accent", CLEAN.replacen("marrón", "marro\u{301}n", 1)),
        ("row numbers", numbered.collect()),
        ("runs of spaces", CLEAN.replace(',', "  \t ")),
        ("R's row names", CLEAN.replace(',', " ").trim_end().replace('\n', "\n\"7\" ").replace("clase", "\"clase\"")),
        ("single quotes", CLEAN.replace("azul", "'azul'").replace("2001", "'2001'").replace("1234.25", "'1,234.25'")),
    ];
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(CLEAN.as_bytes()).unwrap();
    let encoded = [
        ("UTF-16", utf16),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&european).0.into_owned()),
        ("gzip", gzip.finish().unwrap()),
        ("workbook", workbook(CLEAN)),
    ];
    let clean = read(CLEAN).unwrap();
    for (name, bytes) in texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(encoded) {
        let dataset = read(bytes).unwrap_or_else(|problem| panic!("{name}: {problem}"));
        assert_eq!(
            (&dataset.rows, dataset.schema.names(), dataset.left_out),
            (&clean.rows, clean.schema.names(), 0),
            "{name}"
        );
    }
}

#[test]
fn a_row_of_data_is_never_taken_for_the_header() {
    let numbers = "0.5,1.5,rock\n0.7,1.1,rock\n0.2,1.9,mine\n0.1,1.2,mine\n";
    let words = "'low','red','rock'\n'low','blue','mine'\n'high','red','mine'\n'high','blue','rock'\n";
    let european = "0,5;1,5;rock\n0,7;1,1;rock\n0,2;1,9;mine\n0,1;4,2;mine\n";
    for rows in [numbers, words, european, &format!("Soundings\n{numbers}"), &numbers.replace(',', " ")] {
        let dataset = read_with("label: 3", rows).unwrap();
        assert_eq!((dataset.rows.y, dataset.notes.first()), (classes_of(rows), Some(&DataNote::NoHeader)), "{rows}");
        assert!(read_with("label: mine", rows).unwrap_err().to_string().contains("from 1 to 3"), "{rows}");
    }
    for rows in [numbers, words] {
        let file = format!("depth,tone,kind\n{rows}");
        assert!(read_with("label: mine", &file).unwrap_err().to_string().contains("depth, tone, kind"), "{rows}");
        assert_eq!(read_with("label: 3", &file).unwrap().schema.label, "kind");
    }
    let slip = read_with("label: 3", numbers.replacen("0.5", "about 0.5", 1));
    assert!(slip.map_or_else(|problem| problem.line == Some(1), |read| read.notes.contains(&DataNote::DoubtfulHeader)));

    fn classes_of(rows: &str) -> Targets {
        let rows = rows.lines().filter(|line| *line != "Soundings");
        Targets::classes(rows.map(|line| line.contains("rock").into()), 2)
    }
}

#[test]
fn names_that_are_numbers_are_found_and_header_settles_the_rest() {
    let rows =
        |keys: &str, top: &str| read_with(keys, format!("{top}\n5,2,7,0\n4,9,1,1\n8,3,3,0\n")).unwrap().rows.len();
    assert_eq!(rows("label: 3", "0,1,2,3"), 3);
    assert_eq!(rows("label: y", "1990,2000,2010,y"), 3);
    assert_eq!(rows("label: 4", "30,20,10,1"), 4);
    assert_eq!(rows("label: 4, header: true", "30,20,10,1"), 3);
    assert_eq!(rows("label: 4, header: false", "0,1,2,3"), 4);
    let unusual = read_with("label: 3", format!("pink,big,yes\n{}", "red,small,yes\nblue,tiny,no\n".repeat(5)));
    assert_eq!(unusual.unwrap().notes, [DataNote::DoubtfulHeader]);
}

#[test]
fn a_date_is_its_number_of_days() {
    let spellings = [
        ["1970-01-03", "2024-01-15 12:00:00"],
        ["3/1/1970", "15/01/2024 12:00"],
        ["01/03/70", "1/15/24 12:00 PM"],
        ["3 Jan 1970", "15 Jan 2024T12:00Z"],
    ];
    for dates in spellings {
        assert_eq!(read(column(dates, ',')).unwrap().rows.x, ndarray::array![[2.0], [19_737.5]], "{dates:?}");
    }
}

#[test]
fn na_is_a_region_among_regions_and_a_gap_elsewhere() {
    let names = |values| read(column(values, ',')).unwrap().schema.names();
    assert_eq!(names(["EU", "NA", "None"]), ["a=EU", "a=NA", "a=None"]);
    assert_eq!(names(["SI", "NA", "NO"]), ["a=NO", "a=SI", "a (missing)"]);
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    let mut megabyte = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    megabyte.write_all(&vec![b'1'; 1 << 20]).unwrap();
    assert!(read(megabyte.finish().unwrap().repeat(401)).unwrap_err().cause.contains("limit of 400 MB"));
}

#[test]
fn other_cells_settle_what_a_mark_means() {
    let first = |values: &[&str], separator| read(column(values, separator)).unwrap().rows.x[[0, 0]];
    assert_eq!(first(&["1,250", "0,125"], ';'), 1.25);
    assert_eq!(first(&["1.250", "2,5"], ';'), 1250.0);
    assert_eq!(first(&["1.250", "2.5"], ';'), 1.25);
    assert_eq!(first(&["1.250", "2.500"], ','), 1.25);
    assert_eq!(first(&[["1,250"; 500].as_slice(), &["3,5"]].concat(), ';'), 1.25);
}

#[test]
fn what_is_ambiguous_or_wrong_is_named_with_its_row_and_column() {
    let faults = [
        (column(["7", "1,250"], ';'), (3, 1), "ambiguous"),
        (column(["1.5", "2.5", "3,5"], ';'), (4, 1), "different decimal mark"),
        (column(["1", "2", "1e60"], ','), (4, 1), "past the limit"),
        (column(["1.5", "2.5-", "3.5-", "4.5-"], ','), (3, 1), "`2.5-` is not a number"),
        (column(["Aa", "aa"], ','), (3, 1), "may or may not be the same"),
        (column(["red", "blue", "red."], ','), (4, 1), "may or may not be the same"),
        (column(["2024-01-05", "2024-01-06", "2024-13-06"], ','), (4, 1), "not a date"),
        ("a b clase\n1 2 x\n3 y\n5 6 x\n".to_owned(), (3, 3), "fewer cells"),
        (CLEAN.replace("2003", "2oo3").replace('\n', "\r\n\r\n"), (7, 3), "`2oo3` is not a number"),
        (CLEAN.replace("-0.5", "-0,5"), (4, 5), "more cells"),
        (CLEAN.replacen("azul", "\"azul", 1), (3, 2), "never closes"),
        (CLEAN.replace("año", "peso"), (1, 3), "Two columns"),
    ];
    for (file, (line, column), cause) in faults {
        let problem = read(&file).unwrap_err();
        assert!(problem.cause.contains(cause) && problem.file.as_ref().unwrap().ends_with("rows.csv"), "{problem}");
        assert_eq!((problem.line, problem.column), (Some(line), Some(column)), "{problem}");
    }
}

#[test]
fn a_file_that_holds_no_table_says_what_it_lacks() {
    let faults = [
        ("", "empty"),
        ("a,clase\n", "no rows"),
        ("1,2\n3,4\n", "from 1 to 2"),
        ("a,clases\n1,2\n", "Did you mean `clases`"),
        ("a,clase\n1,x\n2,x\n", "same `clase`"),
        ("a,clase\n1,\n2,\n", "most gaps is `clase`"),
        ("b,clase\n,x\n,y\n", "`b` was left out because it is empty"),
        ("\0\0", "not a text file"),
        ("PK\u{3}\u{4}", "not an Excel workbook"),
    ];
    for (file, message) in faults {
        let problem = read(file).unwrap_err().to_string();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn numeric_labels_are_classes_or_quantities_and_never_a_guess() {
    let labels = |values: &[f64], task: &str| read_with(&format!("label: a, {task}"), column(values, ','));
    assert_eq!(labels(&[10.0, -1.0, 2.0], "").unwrap().schema.classes, ["-1", "2", "10"]);
    assert!(labels(&[1.5, 2.0], "").unwrap().shape().is_regression);
    let many: Vec<f64> = (0..30).map(f64::from).collect();
    assert!(labels(&many, "").unwrap_err().to_string().contains("task: regression"));
    let prices: Vec<f64> = many.iter().map(|price| 300.0 + 7.0 * price).collect();
    assert!(labels(&prices[..9], "").unwrap().shape().is_regression);
    assert!(labels(&prices, "").unwrap().shape().is_regression);
    assert!(labels(&many, "task: regression").unwrap().shape().is_regression);
    assert_eq!(labels(&many, "task: classification").unwrap().shape().classes, Some(30));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_text_is_read_or_refused_with_a_remedy(body in "([0-9]{1,4}|[,;,\n\n\r\t \".%(é-]|x|NA|e9){0,40}") {
        match read(format!("a,clase\n{body}")) {
            Ok(dataset) => prop_assert!(dataset.rows.x.iter().all(|value| value.is_finite())),
            Err(problem) => prop_assert!(problem.remedy.is_some(), "{problem}"),
        }
    }

    #[test]
    fn so_is_any_text_with_no_header(file in "([0-9]{1,2}|[,;,\n\n\r\t \"'.:é-]|x|NA|2024-01-05){0,40}") {
        match read_with("label: 2", file) {
            Ok(dataset) => prop_assert!(dataset.rows.x.iter().all(|value| value.is_finite())),
            Err(problem) => prop_assert!(problem.remedy.is_some(), "{problem}"),
        }
    }
}
