//! Folders of pictures, and shifted copies.

use std::io::Cursor;

use image::{GrayImage, ImageFormat, Luma};
use neurona::data::{Augment, DataFolder, DataNote, ImageShape, Part, Rows, Targets};

use super::data_in;
use crate::support::Home;

/// Two classes of six pictures in three formats, bright on the left or on the right.
fn gallery() -> Home {
    let home = Home::new();
    for (class, is_left) in [("left", true), ("right", false)] {
        let picture = GrayImage::from_fn(32, 16, |x, _| Luma([if (x < 16) == is_left { 200 } else { 0 }]));
        for number in 0..2 {
            home.write(&format!("faces/{class}/{number}.pgm"), [b"P5 32 16 255\n", &picture.as_raw()[..]].concat());
            for (ending, format) in [("png", ImageFormat::Png), ("JPG", ImageFormat::Jpeg)] {
                let mut bytes = Cursor::new(Vec::new());
                picture.write_to(&mut bytes, format).unwrap();
                home.write(&format!("faces/{class}/{number}.{ending}"), bytes.into_inner());
            }
        }
    }
    for clutter in ["README", "left/Thumbs.db", "left/._0.png", "__MACOSX/0.png"] {
        home.write(&format!("faces/{clutter}"), "not a picture");
    }
    home
}

#[test]
fn each_folder_is_a_class_and_each_picture_is_grey_and_resized() {
    let dataset =
        data_in(&gallery(), "data: {kind: images, path: faces, size: 2}").unwrap().including_test_rows().0.clone();
    assert_eq!((dataset.rows.len(), dataset.schema.classes.clone()), (12, vec!["left".to_owned(), "right".to_owned()]));
    for (row, pixels) in dataset.rows.x.outer_iter().enumerate() {
        let expected = if row < 6 { [200.0, 0.0, 200.0, 0.0] } else { [0.0, 200.0, 0.0, 200.0] };
        assert!(pixels.iter().zip(expected).all(|(pixel, expected)| (pixel - expected).abs() < 2.0), "{pixels}");
    }
}

#[test]
fn small_classes_can_be_left_out() {
    let home = gallery();
    home.write("faces/rare/0.pgm", "P2 1 1 255 7\n");
    assert!(data_in(&home, "data: {kind: images, path: faces}").unwrap().notes()[1].sentence().contains("`rare`"));
    assert_eq!(data_in(&home, "data: {kind: images, path: faces, min_per_class: 3}").unwrap().shape().rows, 12);
}

#[test]
fn a_picture_that_is_broken_or_huge_is_named() {
    for (bytes, cause) in [("P5 4 4 255\nab", "cannot be read"), ("P5 90000 90000 255\n", "limit")] {
        let home = gallery();
        home.write("faces/left/odd.pgm", bytes);
        let problem = data_in(&home, "data: {kind: images, path: faces}").unwrap_err();
        assert!(problem.cause.contains(cause) && problem.file.as_ref().unwrap().ends_with("odd.pgm"), "{problem}");
    }
}

#[test]
fn a_model_trained_on_pictures_predicts_picture_files() {
    let home = gallery();
    home.write("e.yaml", "data: {kind: images, path: faces, size: 4}");
    home.run(&["run", "e.yaml", "--save", "m"]);
    let printed = home.run(&["predict", "m", "faces/right"]);
    let column: Vec<_> = printed.lines().map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(column, ["prediction", "right", "right", "right", "right", "right", "right"]);
}

#[test]
fn a_course_reads_nothing_outside_its_folder() {
    let home = Home::new();
    let (inside, outside) = (home.write("course/in.csv", ""), home.write("out.csv", ""));
    let course = DataFolder::Within(home.folder().join("course"));
    assert_eq!(course.resolve("in.csv").unwrap(), inside.canonicalize().unwrap());
    assert!(course.resolve("../out.csv").is_err() && course.resolve(outside.to_str().unwrap()).is_err());
    assert!(DataFolder::Nowhere.resolve("in.csv").is_err());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(outside, home.folder().join("course/link.csv")).unwrap();
        assert!(course.resolve("link.csv").unwrap_err().cause.contains("outside"));
    }
}

#[test]
fn copies_move_up_down_left_and_right_without_wrapping() {
    let rows = Rows { x: ndarray::array![[9.0, 9.0, 9.0, 9.0], [1.0, 2.0, 3.0, 4.0]], y: Targets::classes([0, 1], 2) };
    let all = Augment { shift: 1, classes: vec![1] }
        .apply(rows, ImageShape { width: 2, height: 2, brightest: 9.0, channels: 1 });
    let copies: Vec<Vec<f32>> = all.x.outer_iter().skip(2).map(|row| row.to_vec()).collect();
    assert_eq!(copies, [[3.0, 4.0, 0.0, 0.0], [0.0, 0.0, 1.0, 2.0], [2.0, 0.0, 4.0, 0.0], [0.0, 1.0, 0.0, 3.0]]);
    assert_eq!(all.y, Targets::classes([0, 1, 1, 1, 1, 1], 2));
}

/// Red and blue pictures of the same brightness, in folders for training and for test.
pub fn coloured(home: &Home) {
    for (class, colour) in [("blue", [0, 65, 255]), ("red", [225, 0, 0])] {
        for (part, count) in [("train", 5), ("test", 2)] {
            for (number, ending) in (0..count).zip(["webp", "bmp"].iter().cycle()) {
                let path = home.write(&format!("things/{part}/{class}/{number}.{ending}"), "");
                let shade = |x| colour.map(|value: u8| value.saturating_sub(number * x as u8));
                image::RgbImage::from_fn(6, 6, |x, _| image::Rgb(shade(x))).save(path).unwrap();
            }
        }
    }
    let deep = image::ImageBuffer::from_pixel(6, 6, Luma([100_u16 * 257]));
    deep.save(home.write("things/train/red/deep.png", "")).unwrap();
    home.write("things/train/red/phone.HEIC", "");
    home.write("things/test/unlabelled.png", "");
}

#[test]
fn colour_is_a_plane_for_each_channel_and_folders_give_the_parts() {
    let home = Home::new();
    coloured(&home);
    let data = data_in(&home, "data: {kind: images, path: things, size: 1, colour: true}").unwrap();
    let (dataset, parts) = data.including_test_rows();
    assert_eq!(dataset.schema.names(), ["r0", "g0", "b0"]);
    assert_eq!([0, 10].map(|row| dataset.rows.x.row(row).to_vec()), [[0.0, 65.0, 255.0], [100.0; 3]]);
    assert_eq!((parts.of(Part::Test), data.size(Part::Validation)), (&[11, 12, 13, 14][..], 3));
    assert_eq!(data.notes(), [DataNote::SkippedFiles { count: 2, endings: vec!["heic".into(), "png".into()] }]);

    home.write("things/test/green/0.pgm", "P2 1 1 255 7\n");
    assert!(data_in(&home, "data: {kind: images, path: things}").unwrap_err().cause.contains("`green`"));
}

#[test]
fn a_colour_model_predicts_whole_folders_of_classes() {
    let home = Home::new();
    coloured(&home);
    home.write("e.yaml", "{data: {kind: images, path: things, size: 2, colour: true}, train: {augment: {shift: 1}}}");
    home.run(&["run", "e.yaml", "--save", "m"]);
    std::fs::remove_file(home.folder().join("things/test/unlabelled.png")).unwrap();
    let printed = home.run(&["predict", "m", "things/test"]);
    let column: Vec<_> = printed.lines().map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(column, ["prediction", "blue", "blue", "red", "red"]);
}

#[test]
fn an_experiment_of_the_first_release_reads_the_pictures_that_it_did() {
    let home = gallery();
    GrayImage::new(2, 2).save(home.write("faces/left/new.bmp", "")).unwrap();
    let rows = |version| {
        data_in(&home, &format!("{{version: {version}, data: {{kind: images, path: faces}}}}")).unwrap().shape().rows
    };
    assert_eq!([1, 2].map(rows), [12, 13]);
}
