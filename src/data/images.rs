//! The user's own pictures: a folder for each class, as Olivetti and LFW are laid out.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, ImageResult, Rgba};
use indexmap::IndexSet;
use ndarray::Array2;

use super::limits::{MAX_CLASSES, check_size};
use super::picture_files::{self, files_under, folders_in, name_of, pictures_in, skipped};
use super::{DataFolder, DataSpec, Dataset, ImageShape, Part, Reading, Rows, Schema, Targets};
use crate::base::{files, parallel::on_all_cores};
use crate::{Result, problem};

pub const WHITE: f32 = 255.0;
/// What one picture may take once decoded: about 64 million pixels in colour.
const MAX_DECODED_BYTES: u64 = 192 << 20;

/// The folders that hold the classes of each part, in the order of the parts. `roots` are the data's path and any test path.
pub fn part_folders(roots: &[PathBuf], reading: Reading) -> Vec<(Part, PathBuf)> {
    let mut parts: Vec<_> = roots.iter().take(1).flat_map(|root| picture_files::part_folders(root, reading)).collect();
    if let Some(test) = roots.get(1) {
        parts.retain(|(part, _)| *part != Part::Test);
        parts.push((Part::Test, test.clone()));
    }
    parts
}

pub fn read_dataset(roots: &[PathBuf], spec: &DataSpec, folder: &DataFolder) -> Result<Dataset> {
    let channels = if spec.colour == Some(true) { 3 } else { 1 };
    let shape = ImageShape { width: spec.size, height: spec.size, brightest: WHITE, channels };
    let (mut classes, mut too_small) = (IndexSet::new(), HashSet::new());
    let (mut pictures, mut labels, mut sizes) = (Vec::new(), Vec::new(), [0; 3]);
    for (part, path) in part_folders(roots, spec.reading) {
        for class in folders_in(&path)? {
            let (name, members) = (name_of(&class), pictures_in(&class, spec.reading)?);
            let label = match (part, classes.get_index_of(&name)) {
                (Part::Train, _) if members.len() >= spec.min_per_class.max(1) => classes.insert_full(name).0,
                (Part::Train, _) => {
                    too_small.insert(name);
                    continue;
                }
                (_, Some(label)) => label,
                (_, None) if members.is_empty() || too_small.contains(&name) => continue,
                (_, None) => {
                    let problem = problem!("images-unknown-class", class = name).in_file(&class);
                    return Err(problem.with_remedy(files::suggestion(&name, &classes)));
                }
            };
            sizes[part as usize] += members.len();
            labels.resize(labels.len() + members.len(), label);
            pictures.extend(members);
            check_size(pictures.len(), shape.values()).map_err(|problem| problem.in_file(&path))?;
        }
        if !(2..=MAX_CLASSES).contains(&classes.len()) {
            let (count, least) = (classes.len(), spec.min_per_class);
            return Err(problem!("images-class-count", count = count, least = least, limit = MAX_CLASSES).in_file(path));
        }
    }
    pictures.iter().try_for_each(|picture| folder.admit(picture).map(drop))?;
    let rows = Rows { x: read_pictures(&pictures, shape)?, y: Targets::classes(labels, classes.len()) };
    let (columns, classes) = (shape.columns(), classes.into_iter().collect());
    let schema = Schema { columns, label: "label".into(), classes, image: Some(shape), ..Schema::default() };
    let all = roots.iter().map(|root| files_under(root)).collect::<Result<Vec<_>>>()?.concat();
    let notes = skipped(&all, &pictures).into_iter().collect();
    Ok(Dataset { notes, given_rows: [sizes[1], sizes[2]], ..Dataset::new(rows, schema) })
}

/// A row for each picture, resized.
pub fn read_pictures(paths: &[PathBuf], shape: ImageShape) -> Result<Array2<f32>> {
    check_size(paths.len(), shape.values())?;
    let mut x = Array2::zeros((paths.len(), shape.values()));
    let rows = x.as_slice_mut().unwrap_or_default().chunks_mut(shape.values().max(1));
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
    for (index, pixel) in row.iter_mut().enumerate() {
        let (channel, place) = ((shape.channels > 1).then(|| index / shape.pixels()), index % shape.pixels());
        let lines = covered(place / shape.width, shape.height, picture.height());
        let columns = covered(place % shape.width, shape.width, picture.width());
        let area = (lines.len() * columns.len()).max(1);
        let line = |y| columns.clone().map(|x| u64::from(intensity(picture.get_pixel(x, y), channel))).sum::<u64>();
        *pixel = (lines.map(line).sum::<u64>() as f64 / area as f64) as f32;
    }
}

/// One channel or, with none, brightness by the weights of ITU-R BT.601, on white where the picture is transparent.
fn intensity(Rgba(pixel): Rgba<u8>, channel: Option<usize>) -> u32 {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    let brightness = (19595 * red + 38470 * green + 7471 * blue + (1 << 15)) >> 16;
    (channel.map_or(brightness, |channel| pixel[channel].into()) * alpha + 255 * (255 - alpha) + 127) / 255
}
