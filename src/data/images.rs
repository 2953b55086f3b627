//! The user's own pictures: a folder for each class, as Olivetti and LFW are laid out.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, ImageResult, Rgba};
use ndarray::Array2;

use super::limits::{MAX_CLASSES, check_size};
use super::{DataFolder, DataSpec, Dataset, ImageShape, Rows, Schema, Targets};
use crate::base::{files, parallel::on_all_cores};
use crate::{Result, problem};

/// The endings of the files that are read, in lower case.
pub const EXTENSIONS: [&str; 6] = ["pgm", "ppm", "pnm", "png", "jpg", "jpeg"];
pub const WHITE: f32 = 255.0;
/// What one picture may take once decoded: about 64 million pixels in colour.
const MAX_DECODED_BYTES: u64 = 192 << 20;

pub fn read_dataset(path: &Path, spec: &DataSpec, folder: &DataFolder) -> Result<Dataset> {
    let shape = ImageShape { width: spec.size, height: spec.size, brightest: WHITE };
    let (mut classes, mut pictures, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    for class in classes_in(path)? {
        let members = pictures_in(&class)?;
        if members.len() >= spec.min_per_class.max(1) {
            labels.resize(labels.len() + members.len(), classes.len());
            pictures.extend(members);
            classes.push(class.file_name().unwrap_or_default().to_string_lossy().into_owned());
        }
        check_size(pictures.len(), shape.pixels()).map_err(|problem| problem.in_file(path))?;
    }
    if !(2..=MAX_CLASSES).contains(&classes.len()) {
        let (count, least) = (classes.len(), spec.min_per_class);
        return Err(problem!("images-class-count", count = count, least = least, limit = MAX_CLASSES).in_file(path));
    }
    pictures.iter().try_for_each(|picture| folder.admit(picture).map(drop))?;
    let rows = Rows { x: read_pictures(&pictures, shape)?, y: Targets::classes(labels, classes.len()) };
    let schema =
        Schema { columns: shape.columns(), label: "label".into(), classes, image: Some(shape), ..Schema::default() };
    Ok(Dataset::new(rows, schema))
}

pub fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The folders directly inside a folder, in order of name.
pub(super) fn classes_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|entry| entry.is_dir()).collect())
}

/// The pictures directly inside a folder, in order of name.
pub fn pictures_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|entry| is_picture(entry) && entry.is_file()).collect())
}

/// A row for each picture, made grey and resized.
pub fn read_pictures(paths: &[PathBuf], shape: ImageShape) -> Result<Array2<f32>> {
    check_size(paths.len(), shape.pixels())?;
    let mut x = Array2::zeros((paths.len(), shape.pixels()));
    let rows = x.as_slice_mut().unwrap_or_default().chunks_mut(shape.pixels().max(1));
    // After one failure, the pictures not yet begun are skipped.
    let has_failed = AtomicBool::new(false);
    let read = |(row, path): (&mut [f32], &PathBuf)| {
        if has_failed.load(Relaxed) {
            return None;
        }
        let error = decode(path).map(|picture| shrink(&picture, shape, row)).err()?;
        has_failed.store(true, Relaxed);
        Some(match error {
            ImageError::Limits(_) => problem!("images-too-large").in_file(path),
            _ => problem!("images-unreadable", detail = error.to_string()).in_file(path),
        })
    };
    let failure = on_all_cores(rows.zip(paths), read).into_iter().flatten().next();
    failure.map_or(Ok(x), Err)
}

/// What a folder holds, in an order that is the same on every system, less what systems leave there.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = folder.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let listed = listed.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotADirectory => problem!("images-not-a-folder").in_file(folder),
        _ => files::io_problem(&error, folder),
    })?;
    let mut names: Vec<_> = listed.iter().map(|entry| entry.file_name()).collect();
    names.retain(|name| !name.to_string_lossy().starts_with('.') && name != "__MACOSX");
    names.sort_by_cached_key(|name| name.to_string_lossy().into_owned());
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// The picture the right way up, whatever format its ending claims.
fn decode(path: &Path) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Each new pixel is the mean of those it covers, as in PyTorch's `adaptive_avg_pool2d`, so exports agree.
fn shrink(picture: &DynamicImage, shape: ImageShape, row: &mut [f32]) {
    let covered = |place: usize, new: usize, old: u32| {
        let (place, new, old) = (place as u64, new as u64, u64::from(old));
        (place * old / new) as u32..((place + 1) * old).div_ceil(new) as u32
    };
    for (place, pixel) in row.iter_mut().enumerate() {
        let lines = covered(place / shape.width, shape.height, picture.height());
        let columns = covered(place % shape.width, shape.width, picture.width());
        let area = (lines.len() * columns.len()).max(1);
        let line = |y| columns.clone().map(|x| u64::from(grey(picture.get_pixel(x, y)))).sum::<u64>();
        *pixel = (lines.map(line).sum::<u64>() as f64 / area as f64) as f32;
    }
}

/// Brightness by the weights of ITU-R BT.601, on white where the picture is transparent.
fn grey(Rgba(pixel): Rgba<u8>) -> u32 {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    let brightness = (19595 * red + 38470 * green + 7471 * blue + (1 << 15)) >> 16;
    (brightness * alpha + 255 * (255 - alpha) + 127) / 255
}
