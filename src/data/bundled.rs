//! The data sets that ship inside the program. `data/README.md` credits them.

use ndarray::{Array2, Axis, array};

use super::{Column, Dataset, ImageShape, Rows, Targets};

pub const IRIS_COLUMNS: [&str; 4] = ["sepal_length", "sepal_width", "petal_length", "petal_width"];
pub const IRIS_SPECIES: [&str; 3] = ["setosa", "versicolor", "virginica"];
pub const IRIS_ROWS_PER_SPECIES: usize = 50;
pub const DIGITS_ROWS: usize = 1797;
pub const DIGIT: ImageShape = ImageShape { width: 8, height: 8, brightest: 16.0, channels: 1 };

/// A gate's truth table, given its outputs for 00, 01, 10 and 11.
pub fn gate(outputs: [usize; 4]) -> Rows {
    Rows { x: array![[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]], y: Targets::classes(outputs, 2) }
}

/// The chosen measures of the chosen species; or, with `positive`, that species against the rest.
pub fn iris(columns: &[String], species: &[String], positive: Option<&str>) -> Dataset {
    let (x, names) = parse(include_str!("../../data/iris.csv"), IRIS_COLUMNS.len());
    let class_of = |name: &str| {
        let class = species.iter().position(|chosen| chosen == name)?;
        Some(positive.map_or(class, |positive| usize::from(name == positive)))
    };
    let kept = names.iter().enumerate().filter_map(|(row, name)| Some((row, class_of(name)?)));
    let (rows, labels): (Vec<usize>, Vec<usize>) = kept.unzip();
    let place = |column: &String| IRIS_COLUMNS.iter().position(|known| known == column);
    let places: Vec<usize> = columns.iter().filter_map(place).collect();
    let classes = match positive {
        None => species.to_vec(),
        Some(positive) => {
            let others: Vec<&str> = species.iter().map(String::as_str).filter(|&name| name != positive).collect();
            vec![others.join("/"), positive.to_owned()]
        }
    };
    let x = x.select(Axis(1), &places).select(Axis(0), &rows).as_standard_layout().into_owned();
    let mut dataset = Dataset::unnamed(Rows { x, y: Targets::classes(labels, classes.len()) });
    dataset.schema.columns = columns.iter().map(Column::numeric).collect();
    dataset.schema.label = "species".into();
    dataset.schema.classes = classes;
    dataset
}

/// Handwritten digits of 8×8 pixels.
pub fn digits() -> Dataset {
    let (x, names) = parse(include_str!("../../data/digits.csv"), DIGIT.pixels());
    let labels = names.iter().filter_map(|name| name.parse().ok());
    let mut dataset = Dataset::unnamed(Rows { x, y: Targets::classes(labels, 10) });
    dataset.schema.columns = DIGIT.columns();
    dataset.schema.label = "digit".into();
    dataset.schema.image = Some(DIGIT);
    dataset
}

/// Reads one of our own files: a header, then `width` numbers and a name on each line.
fn parse(text: &str, width: usize) -> (Array2<f32>, Vec<&str>) {
    let lines = text.lines().skip(1).filter_map(|line| line.rsplit_once(','));
    let (numbers, names): (Vec<&str>, Vec<&str>) = lines.unzip();
    let mut x = Array2::zeros((names.len(), width));
    for (value, cell) in x.iter_mut().zip(numbers.iter().flat_map(|line| line.split(','))) {
        *value = cell.parse().unwrap_or(f32::NAN);
    }
    (x, names)
}
