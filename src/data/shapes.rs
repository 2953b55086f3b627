//! Classes scattered on a plane. Each gives the points of the scikit-learn call that it names.

use std::f64::consts::{PI, TAU};

use ndarray::Array2;

use super::{Random, Rows, Targets};

/// A place on the plane, and its class.
type LabelledPoint = ([f64; 2], usize);

/// `make_moons`: two half circles that hook into each other.
pub fn moons(samples: usize, noise: f64, random: &mut Random) -> Rows {
    let upper = spaced(0.0, PI, samples / 2).map(|t| ([libm::cos(t), libm::sin(t)], 0));
    let lower = spaced(0.0, PI, samples - samples / 2).map(|t| ([1.0 - libm::cos(t), 1.0 - libm::sin(t) - 0.5], 1));
    shuffle_with_noise(upper.chain(lower).collect(), noise, random)
}

/// `make_circles`: a ring inside a ring, `factor` times its size.
pub fn circles(samples: usize, noise: f64, factor: f64, random: &mut Random) -> Rows {
    let ring = |count: usize, radius: f64, class: usize| {
        spaced(0.0, TAU, count + 1).take(count).map(move |t| ([libm::cos(t) * radius, libm::sin(t) * radius], class))
    };
    let points = ring(samples / 2, 1.0, 0).chain(ring(samples - samples / 2, factor, 1));
    shuffle_with_noise(points.collect(), noise, random)
}

/// `make_blobs`: a round cloud a class, around centres drawn at random.
pub fn blobs(samples: usize, classes: usize, noise: f64, random: &mut Random) -> Rows {
    let centres: Vec<_> = (0..classes).map(|_| in_square(10.0, random)).collect();
    let mut points = Vec::with_capacity(samples);
    for (class, centre) in centres.into_iter().enumerate() {
        for _ in 0..fair_share(samples, classes, class) {
            points.push((with_noise(centre, noise, random), class));
        }
    }
    random.shuffle(&mut points);
    to_rows(&points, classes)
}

/// `make_gaussian_quantiles`: one cloud, cut into rings that hold equal numbers of points.
pub fn quantiles(samples: usize, classes: usize, random: &mut Random) -> Rows {
    let mut places: Vec<_> = (0..samples).map(|_| normal_place(random)).collect();
    let distance = |[x1, x2]: &[f64; 2]| x1 * x1 + x2 * x2;
    places.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let ring_size = (samples / classes).max(1);
    let rings = (0..).map(|rank: usize| (rank / ring_size).min(classes - 1));
    let mut points: Vec<LabelledPoint> = places.into_iter().zip(rings).collect();
    random.shuffle(&mut points);
    to_rows(&points, classes)
}

/// `make_classification`: two stretched clouds at corners of a square, with 1% of labels redrawn.
pub fn classification(samples: usize, random: &mut Random) -> Rows {
    let corners = random.permutation(4);
    let places: Vec<_> = (0..samples).map(|_| normal_place(random)).collect();
    let (first, second) = places.split_at(fair_share(samples, 2, 0));
    let mut points = Vec::with_capacity(samples);
    for (class, (cloud, corner)) in [first, second].into_iter().zip(corners).enumerate() {
        let centre = [corner >> 1, corner & 1].map(|bit| 2.0 * bit as f64 - 1.0);
        let (a, b) = (in_square(1.0, random), in_square(1.0, random));
        let stretched = |[u, v]: [f64; 2]| [0, 1].map(|i| u * a[i] + v * b[i] + centre[i]);
        points.extend(cloud.iter().map(|&place| (stretched(place), class)));
    }
    let redrawn: Vec<_> = points.iter_mut().filter(|_| random.uniform() < 0.01).collect();
    for (_, class) in redrawn {
        *class = random.up_to(1);
    }
    random.shuffle(&mut points);
    if random.permutation(2) == [1, 0] {
        points.iter_mut().for_each(|(place, _)| place.reverse());
    }
    to_rows(&points, 2)
}

/// One cloud cut by x₁ + x₂ = 0. Each label is flipped with probability `noise`.
pub fn line(samples: usize, noise: f64, random: &mut Random) -> Rows {
    let places: Vec<_> = (0..samples).map(|_| normal_place(random)).collect();
    let label = |place @ [x1, x2]: [f64; 2]| {
        let above = x1 as f32 + x2 as f32 > 0.0;
        (place, usize::from(above != (random.uniform() < noise)))
    };
    to_rows(&places.into_iter().map(label).collect::<Vec<_>>(), 2)
}

/// Two arms of equal length that wind out of the origin, with `noise` added to their angles.
pub fn spiral(samples: usize, noise: f64, random: &mut Random) -> Rows {
    let length = samples / 2;
    let mut points = Vec::with_capacity(samples);
    for arm in 0..2 {
        let start = 4.0 * arm as f64;
        for (radius, angle) in spaced(0.0, 1.0, length).zip(spaced(start, start + 4.0, length)) {
            let angle = angle + noise * random.normal();
            points.push(([radius * libm::sin(angle), radius * libm::cos(angle)], arm));
        }
    }
    to_rows(&points, 2)
}

/// A square whose quadrants alternate in class, with an empty strip along each axis.
pub fn scattered_xor(samples: usize, noise: f64, random: &mut Random) -> Rows {
    let point = |_| {
        let place @ [x1, x2] = in_square(5.0, random).map(|x| x + 0.3f64.copysign(x));
        (place, usize::from(x1 * x2 < 0.0))
    };
    shuffle_with_noise((0..samples).map(point).collect(), noise, random)
}

/// A place drawn evenly from the square that reaches `half_side` from the origin.
pub(super) fn in_square(half_side: f64, random: &mut Random) -> [f64; 2] {
    [(); 2].map(|()| random.between(-half_side, half_side))
}

fn normal_place(random: &mut Random) -> [f64; 2] {
    [random.normal(), random.normal()]
}

fn with_noise(place: [f64; 2], noise: f64, random: &mut Random) -> [f64; 2] {
    place.map(|x| x + noise * random.normal())
}

fn shuffle_with_noise(mut points: Vec<LabelledPoint>, noise: f64, random: &mut Random) -> Rows {
    random.shuffle(&mut points);
    for (place, _) in &mut points {
        *place = with_noise(*place, noise, random);
    }
    to_rows(&points, 2)
}

/// `count` evenly spaced numbers, both ends included.
fn spaced(first: f64, last: f64, count: usize) -> impl Iterator<Item = f64> {
    let step = (last - first) / (count.max(2) - 1) as f64;
    (0..count).map(move |i| if i > 0 && i + 1 == count { last } else { i as f64 * step + first })
}

/// What one of `groups` gets of `total`, when the first ones take the remainder.
fn fair_share(total: usize, groups: usize, group: usize) -> usize {
    total / groups + usize::from(group < total % groups)
}

fn to_rows(points: &[LabelledPoint], classes: usize) -> Rows {
    Rows {
        x: Array2::from_shape_fn((points.len(), 2), |(row, axis)| points[row].0[axis] as f32),
        y: Targets::classes(points.iter().map(|&(_, class)| class), classes),
    }
}
