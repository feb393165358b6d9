//! A model of one player, fitted to their own moves, and its play-outs.

mod features;
mod foresight;
mod grid;
mod likelihood;

use std::hint::select_unpredictable;

use rand::Rng;
use rand_pcg::Pcg32;

use super::packed::{nth_cell, pack, row_of};
use super::space::BLOCKED;
use super::{Engine, Symmetry, Table, Tally, is_solvable};
use crate::{Board, Direction, Rules};
use features::{COUNT, FORESIGHT, Features, KEYS, Line, RATING};
use foresight::Foresight;
use grid::{Grid, LineTables};
use likelihood::{Choice, Estimate, Likelihood, softmax};

/// On 4×4, the judge's typical player is a better guess than a fit to fewer moves.
const FEWEST_MOVES: usize = 40;
/// A longer game is sampled evenly.
const MOST_CHOICES: usize = 1000;
/// The steps of the fit without foresight, and then with it.
const STEPS: [usize; 2] = [14, 6];
const FIRST_PRUNING_STEP: usize = 4;
/// Foresight slows play-outs, so it is kept only if it takes this much off the loss.
const FORESIGHT_GAIN: f64 = 4.0;

/// How the model looks at one game's boards.
struct Sight {
    grid: Grid,
    /// Brings the player's corner to the top left.
    view: Symmetry,
    foresight: Foresight,
}

impl Sight {
    fn choice(&self, engine: &mut Engine, board: &Board, played: Direction) -> Choice {
        let (packed, grid) = (pack(&self.view.board(board)), &self.grid);
        let (slides, room) = (grid.slides(packed), grid.empty_cells(packed).count_ones());
        let mut features_of = |way: usize| {
            let (mut all, mut ratings) = ([0.0; COUNT], [[0.0; 2]; 2]);
            for line in Line::all(grid.rows, grid.cols) {
                let tiles = row_of(slides[way][line.axis], line.index);
                let (features, rating) = line.features(tiles, engine.evaluations.of(board));
                (all.iter_mut().zip(features)).for_each(|(sum, it)| *sum += f64::from(it));
                ratings[line.axis] = [0, 1].map(|end| ratings[line.axis][end] + rating[end]);
            }
            all[RATING] = ratings.iter().map(|it| f64::from(it[0].max(it[1]))).sum();
            all[FORESIGHT] = self.foresight.of(engine, grid, slides[way], room).into();
            all[KEYS + way] = 1.0;
            all
        };
        let played = self.view.direction(played) as usize;
        let own = features_of(played);
        let others = (0..4).filter(|&way| way != played && slides[way][0] != packed);
        let apart = |other: Features| std::array::from_fn(|index| other[index] - own[index]);
        let others = others.map(features_of).map(apart);
        [[0.0; COUNT]].into_iter().chain(others).collect()
    }
}

/// A fit that is under way.
pub(crate) struct Fitting {
    sight: Sight,
    rules: Rules,
    /// The largest exponent that a play-out can reach.
    largest: usize,
    likelihood: Likelihood,
    estimate: Estimate,
    without_foresight: Estimate,
    steps: usize,
}

impl Fitting {
    /// For play-outs of up to `horizon` moves. Gives `None` if the game is too short, or cannot be packed.
    pub fn new(
        engine: &mut Engine,
        rules: &Rules,
        moves: &[(Board, Direction)],
        horizon: usize,
    ) -> Option<Self> {
        let (last, _) = moves.last()?;
        if last.rows().max(last.cols()) > 4 || last.largest_tile() > 16384 {
            return None;
        }
        if last.exponents().len() == 16 && moves.len() < FEWEST_MOVES {
            return None;
        }
        let sum: usize = last.exponents().iter().map(|&tile| 1 << tile).sum();
        let largest = (sum + 4 * (horizon + 2)).ilog2() as usize;
        let (grid, evaluation) = (Grid::new(last, rules.merge), engine.evaluations.of(last));
        let sample = || moves.iter().step_by(moves.len().div_ceil(MOST_CHOICES));
        let foresight = match Table::for_position(last, rules) {
            _ if is_solvable(last) => Foresight::Solver,
            Some(table @ Table::ThreeByThree) if engine.knows(table) => Foresight::Table,
            _ => Foresight::NextMove(LineTables::new(&grid, largest, |line, tiles| {
                line.rating(tiles, evaluation)
            })),
        };
        let sight = Sight {
            grid,
            view: Symmetry::to_home_corner(sample().map(|(board, _)| board)),
            foresight,
        };
        let choices = sample().map(|(board, played)| sight.choice(engine, board, *played));
        let likelihood = Likelihood::new(choices.filter(|it| it.len() > 1).collect());
        Some(Self {
            sight,
            rules: *rules,
            largest,
            estimate: likelihood.start(),
            without_foresight: likelihood.start(),
            likelihood,
            steps: 0,
        })
    }

    /// Improves the fit. Gives `false` once it is complete.
    pub fn step(&mut self) -> bool {
        let has_foresight = self.steps >= STEPS[0];
        self.estimate = self.likelihood.improve(
            &self.estimate,
            has_foresight,
            self.steps >= FIRST_PRUNING_STEP,
        );
        if !has_foresight {
            self.without_foresight = self.estimate.clone();
        }
        self.steps += 1;
        self.steps < STEPS[0] + STEPS[1]
    }

    pub fn finish(self, engine: &Engine) -> Player {
        let has_foresight = self.estimate.weights[FORESIGHT] > 0.0
            && self.estimate.loss + FORESIGHT_GAIN < self.without_foresight.loss;
        let estimate = match has_foresight {
            true => self.estimate,
            false => self.without_foresight,
        };
        let (weights, grid) = (estimate.weights.map(|it| it as f32), &self.sight.grid);
        let evaluation = engine.evaluations.of(&grid.unpack(0));
        // The tables take the better end, so a dislike of the rating is stored upside down.
        let sign = 1f32.copysign(weights[RATING]);
        let worth = |line: Line, tiles| {
            let (features, rating) = line.features(tiles, evaluation);
            let liking: f32 = features.iter().zip(weights).map(|(it, w)| it * w).sum();
            rating.map(|end| sign * (liking + weights[RATING] * end))
        };
        let gumbel = |byte| -libm::logf(-libm::logf((byte as f32 + 0.5) / 256.0));
        let choices = &self.likelihood.choices;
        let expected = |choice| softmax(choice, &estimate.weights)[0];
        let predictability =
            choices.iter().map(expected).sum::<f64>() / choices.len().max(1) as f64;
        // Where a player has a method, most of what the model cannot predict is method too, and no whim.
        let noise = (1.0 - 4.0 * (predictability as f32 - 0.4)).clamp(0.3, 1.0);
        Player {
            tables: LineTables::new(grid, self.largest, worth),
            sign,
            noise: std::array::from_fn(|byte| noise * gumbel(byte)),
            four_below: (self.rules.four_chance * 65536.0) as u32,
            choices: choices.len(),
            predictability,
            has_foresight,
            estimate,
            sight: self.sight,
        }
    }
}

/// Plays as the player of one game did.
pub(crate) struct Player {
    sight: Sight,
    estimate: Estimate,
    tables: LineTables,
    sign: f32,
    /// Adding one of these to each worth, and taking the highest, samples the softmax.
    noise: [f32; 256],
    four_below: u32,
    /// How many choices it was fitted to.
    pub choices: usize,
    /// The mean chance that it gives the player's own moves.
    pub predictability: f64,
    /// Whether the player sees more than a board's looks.
    pub has_foresight: bool,
}

impl Player {
    /// From 0 to 1: how unlike the player this move is.
    pub fn surprise(&self, engine: &mut Engine, board: &Board, played: Direction) -> f64 {
        let choice = self.sight.choice(engine, board, played);
        1.0 - softmax(&choice, &self.estimate.weights)[0]
    }

    /// How often it lasts so many moves, from a board after its slide.
    pub fn play_out(
        &self,
        engine: &mut Engine,
        slid: &Board,
        moves: usize,
        games: u32,
        rng: &mut Pcg32,
    ) -> Tally {
        let (grid, weights) = (&self.sight.grid, self.estimate.weights.map(|it| it as f32));
        let slip_below = (self.estimate.slips * 65536.0) as u32;
        let mut boards = vec![pack(&self.sight.view.board(slid)); games as usize];
        // The games move in step, so that the processor works on several at once.
        for _ in 0..moves {
            let mut alive = 0;
            for game in 0..boards.len() {
                let empty = grid.empty_cells(boards[game]);
                let (draw, noise, room) = (rng.next_u32(), rng.next_u32(), empty.count_ones());
                let bit = nth_cell(empty, ((draw >> 16) * room) >> 16);
                let board = boards[game] | (1 + u64::from(draw & 0xffff < self.four_below)) << bit;
                let care = f32::from(rng.next_u32() >> 16 >= slip_below);
                let (mut choice, mut best) = (board, BLOCKED);
                for (way, slid) in grid.slides(board).into_iter().enumerate() {
                    let mut worth = self.sign * self.tables.rate(slid) + weights[KEYS + way];
                    if self.has_foresight && slid[0] != board {
                        let foresight = self.sight.foresight.of(engine, grid, slid, room - 1);
                        worth += weights[FORESIGHT] * foresight;
                    }
                    let worth = care * worth + self.noise[(noise >> (8 * way) & 255) as usize];
                    let is_best = (slid[0] != board) & (worth > best);
                    (choice, best) =
                        select_unpredictable(is_best, (slid[0], worth), (choice, best));
                }
                boards[alive] = choice;
                alive += usize::from(choice != board);
            }
            boards.truncate(alive);
        }
        Tally {
            lasted: boards.len() as u32,
            games,
        }
    }
}
