//! What a player may like or dislike in a slid board. The player's corner is at the top left.

use crate::engine::evaluation::Evaluation;

/// The features that are sums over rows and columns.
pub const OF_LINES: usize = 31;
/// The engine's rating of the board, with whichever corner suits it.
pub const RATING: usize = OF_LINES;
/// What only looking ahead, or knowing the board by heart, would show.
pub const FORESIGHT: usize = RATING + 1;
/// The first of four: a liking for each direction.
pub const KEYS: usize = FORESIGHT + 1;
pub const COUNT: usize = KEYS + 4;

pub type Features = [f64; COUNT];

/// A row or a column.
#[derive(Clone, Copy)]
pub struct Line {
    /// 0 for a row, and 1 for a column.
    pub axis: usize,
    pub index: usize,
    /// How many lines the axis has.
    pub count: usize,
    pub length: usize,
}

impl Line {
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        let lines = |axis, count, length| {
            (0..count).map(move |index| Self {
                axis,
                index,
                count,
                length,
            })
        };
        lines(0, rows, cols).chain(lines(1, cols, rows))
    }

    /// The engine's rating of this line with these packed tiles, with the corner at each end.
    pub fn rating(self, packed: usize, evaluation: &Evaluation) -> [f32; 2] {
        let is_outer = self.index == 0 || self.index + 1 == self.count;
        evaluation.line(&unpack(packed)[..self.length])[usize::from(is_outer)]
    }

    /// Its features, and its rating.
    pub fn features(self, packed: usize, evaluation: &Evaluation) -> ([f32; OF_LINES], [f32; 2]) {
        let (tiles, rating) = (
            &unpack(packed)[..self.length],
            self.rating(packed, evaluation),
        );
        let mut features = [0.0; OF_LINES];
        let (shared, by_axis) = features.split_at_mut(13);
        let by_axis = &mut by_axis[9 * self.axis..][..9];
        let add = |sums: &mut [f32], terms: &[f32]| {
            (sums.iter_mut().zip(terms)).for_each(|(sum, term)| *sum += term);
        };
        let halved = |times: usize| 1.0 / (1u32 << times) as f32;
        let is_reversed = self.index % 2 == 1;
        let (mut last_tile, mut slopes) = (0.0, [0.0f32; 2]);
        for (place, &exponent) in tiles.iter().enumerate() {
            let (tile, value) = (f32::from(exponent), ((1u32 << exponent) & !1) as f32);
            let before = f32::from(tiles[place.saturating_sub(1)]);
            let is_pair = f32::from(exponent > 0 && tile == last_tile);
            let gap = f32::from(exponent > 0 && last_tile > 0.0) * (tile - last_tile).abs();
            let nearness = halved(self.index + place);
            add(
                shared,
                &[
                    f32::from(exponent == 0),
                    is_pair,
                    is_pair * tile,
                    gap,
                    (tile - before).abs(),
                    // The points scored, and two other measures of merging.
                    tile * value,
                    tile * tile * tile,
                    value * value,
                    value * nearness,
                    value * value * nearness,
                    value * f32::from(self.index + place == 0),
                ],
            );
            // The cell's place on a path that winds along this axis.
            let along = [place, self.length - 1 - place][usize::from(is_reversed)];
            let winding = self.index * self.length + along;
            let rise = tile * tile * tile - before * before * before;
            let rises = |is_so: bool, size: f32| f32::from(is_so) * size;
            add(
                by_axis,
                &[
                    tile * place as f32,
                    value * place as f32,
                    rises(rise > 0.0, tile - before),
                    rises(rise > 0.0, rise),
                    rises(
                        (rise > 0.0) != is_reversed,
                        (tile - before).abs() * (tile + before),
                    ),
                    value * halved(winding),
                    value * winding as f32,
                    tile * tile * winding as f32,
                ],
            );
            slopes[usize::from(rise > 0.0)] += (tile - before).abs() * (tile + before);
            last_tile = if exponent > 0 { tile } else { last_tile };
        }
        shared[11] = slopes[usize::from(slopes[1] < slopes[0])];
        shared[12] = rating[0];
        by_axis[8] = f32::from(self.index == 0 && !tiles.contains(&0));
        (features, rating)
    }
}

fn unpack(line: usize) -> [u8; 4] {
    [0, 4, 8, 12].map(|shift| (line >> shift & 15) as u8)
}
