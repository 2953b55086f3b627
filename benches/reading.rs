//! Times reading a CSV file of a million rows, beside the `csv` crate alone: `cargo bench --bench reading`.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot make its input should stop")]

use std::fmt::Write;
use std::path::PathBuf;

use divan::Bencher;
use neurona::data::{DataFolder, DataKind, DataSpec, Random, table};
use tempfile::TempDir;

const ROWS: [usize; 2] = [100_000, 1_000_000];

fn main() {
    divan::main();
}

/// Four columns of measures, one of counts and a class, on disk for as long as this lives.
struct Sample {
    folder: TempDir,
    spec: DataSpec,
}

impl Sample {
    fn new(rows: usize, respell: fn(String) -> String) -> Self {
        let (mut text, mut random) = (String::from("a,b,c,d,count,class\n"), Random::new(0));
        for _ in 0..rows {
            (0..4).for_each(|_| write!(text, "{:.5},", random.normal()).unwrap());
            writeln!(text, "{},{}", random.up_to(500), random.up_to(2)).unwrap();
        }
        let spec = DataSpec {
            kind: DataKind::Csv,
            path: "rows.csv".into(),
            label: Some("class".into()),
            ..DataSpec::default()
        };
        let sample = Self { folder: TempDir::new().unwrap(), spec };
        std::fs::write(sample.path(), respell(text)).unwrap();
        sample
    }

    fn plain(rows: usize) -> Self {
        Self::new(rows, |text| text)
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(&self.spec.path)
    }

    fn load(&self) -> neurona::data::Dataset {
        self.spec.load(&DataFolder::Anywhere(self.folder.path().into()), None).unwrap()
    }
}

#[divan::bench(args = ROWS, sample_count = 9)]
fn csv_crate_alone(bencher: Bencher, rows: usize) {
    let sample = Sample::plain(rows);
    bencher.bench_local(|| {
        let mut reader = csv::Reader::from_path(sample.path()).unwrap();
        let (mut record, mut numbers) = (csv::StringRecord::new(), Vec::new());
        while reader.read_record(&mut record).unwrap() {
            numbers.extend(record.iter().map(|cell| cell.parse::<f32>().unwrap()));
        }
        numbers
    });
}

/// As `run` and `data` read it.
#[divan::bench(args = ROWS, sample_count = 9)]
fn to_train(bencher: Bencher, rows: usize) {
    let sample = Sample::plain(rows);
    bencher.bench_local(|| sample.load());
}

#[divan::bench(args = ROWS, sample_count = 9)]
fn to_train_with_decimal_commas(bencher: Bencher, rows: usize) {
    let sample = Sample::new(rows, |text| text.replace(',', ";").replace('.', ",").replace("count", "número"));
    bencher.bench_local(|| sample.load());
}

#[divan::bench(args = ROWS, sample_count = 9)]
fn to_predict(bencher: Bencher, rows: usize) {
    let sample = Sample::plain(rows);
    let schema = sample.load().schema;
    bencher.bench_local(|| table::read_inputs(&sample.path(), &schema).unwrap());
}
