//! Finds the weights under which a player's choices are likeliest.
//!
//! A choice is a softmax over the legal slides or, now and then, a slip to any of them.

use super::features::{COUNT, FORESIGHT, Features};

/// The prior's standard deviation for what a feature usually adds to a slide's worth: for the board's looks,
/// and for foresight and the keys.
const SPREADS: [f64; 2] = [0.7, 6.0];
/// At 1, pruning would maximise the evidence. A few hundred moves leave too many chance weights then.
const PRUNING: f64 = 2.0;

/// The legal slides of one position, as differences from the played one, which comes first.
pub type Choice = Vec<Features>;

#[derive(Clone)]
pub struct Estimate {
    pub weights: Features,
    /// The share of moves that are slips.
    pub slips: f64,
    /// Minus the logarithm of the likelihood.
    pub loss: f64,
    /// One over the variance of each weight's prior.
    precisions: Features,
}

impl Estimate {
    /// The loss, with the prior's part.
    fn objective(&self) -> f64 {
        let squares = self.weights.map(|weight| weight * weight);
        self.loss + dot(&squares, &self.precisions) / 2.0
    }
}

pub struct Likelihood {
    pub choices: Vec<Choice>,
    /// The precisions to start from.
    precisions: Features,
}

pub fn dot(one: &Features, other: &Features) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The chance of each slide, but for slips.
pub fn softmax(choice: &Choice, weights: &Features) -> Vec<f64> {
    let mut shares = Vec::from_iter(choice.iter().map(|slide| dot(slide, weights)));
    let top = shares.iter().copied().fold(f64::MIN, f64::max);
    shares.iter_mut().for_each(|it| *it = libm::exp(*it - top));
    let sum: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|it| *it /= sum);
    shares
}

impl Likelihood {
    /// Each feature's prior suits its usual size in these choices.
    pub fn new(choices: Vec<Choice>) -> Self {
        let precisions = std::array::from_fn(|feature| {
            let sizes = choices.iter().flatten().map(|slide| slide[feature].abs());
            // The geometric mean, since sizes span many powers of ten.
            let logs = Vec::from_iter(sizes.filter(|&size| size > 1e-6).map(libm::log));
            let usual = libm::exp(logs.iter().sum::<f64>() / logs.len().max(1) as f64);
            let spread = SPREADS[usize::from(feature >= FORESIGHT)];
            (usual / spread) * (usual / spread)
        });
        Self {
            choices,
            precisions,
        }
    }

    pub fn start(&self) -> Estimate {
        self.estimate([0.0; COUNT], 0.02, self.precisions)
    }

    fn estimate(&self, weights: Features, slips: f64, precisions: Features) -> Estimate {
        let surprise = |choice: &Choice| {
            -libm::log((1.0 - slips) * softmax(choice, &weights)[0] + slips / choice.len() as f64)
        };
        Estimate {
            weights,
            slips,
            loss: self.choices.iter().map(surprise).sum(),
            precisions,
        }
    }

    /// One step of Newton's method for the weights, and of expectation-maximisation for the slips.
    /// If it `prunes`, the prior tightens on the weights that the choices do not bear out (automatic relevance determination).
    pub fn improve(&self, from: &Estimate, has_foresight: bool, prunes: bool) -> Estimate {
        let mut gradient: Features =
            std::array::from_fn(|it| from.precisions[it] * from.weights[it]);
        let mut curvature = vec![[0.0; COUNT]; COUNT];
        let mut slipped = 0.0;
        for choice in &self.choices {
            let shares = softmax(choice, &from.weights);
            let meant = (1.0 - from.slips) * shares[0];
            let meant = meant / (meant + from.slips / choice.len() as f64);
            slipped += 1.0 - meant;
            let mut mean = [0.0; COUNT];
            for (slide, &share) in choice.iter().zip(&shares) {
                add(&mut mean, slide, share);
            }
            add(&mut gradient, &mean, meant);
            for (slide, share) in choice.iter().zip(shares).filter(|it| it.1 > 1e-9) {
                let mut apart = *slide;
                add(&mut apart, &mean, -1.0);
                for (index, row) in curvature.iter_mut().enumerate() {
                    add(
                        &mut row[index..],
                        &apart[index..],
                        meant * share * apart[index],
                    );
                }
            }
        }
        for (index, row) in curvature.iter_mut().enumerate() {
            row[index] += from.precisions[index];
        }
        if !has_foresight {
            curvature[FORESIGHT][FORESIGHT] = f64::INFINITY;
        }
        let step = solve(curvature.clone(), gradient);
        let slips = (slipped + 0.01) / (self.choices.len() + 1) as f64;
        let shortened = (0..8).map(|halvings| {
            let mut weights = from.weights;
            add(&mut weights, &step, -1.0 / f64::from(1 << halvings));
            self.estimate(weights, slips, from.precisions)
        });
        let mut better = shortened.filter(|next| next.objective() < from.objective());
        let mut next = better.next().unwrap_or_else(|| from.clone());
        for index in (0..FORESIGHT).filter(|_| prunes) {
            let unit = std::array::from_fn(|other| f64::from(other == index));
            let determined = 1.0 - next.precisions[index] * solve(curvature.clone(), unit)[index];
            let (weight, usual) = (next.weights[index], self.precisions[index]);
            let precision = PRUNING * determined / (weight * weight + 1e-30);
            next.precisions[index] = precision.clamp(usual, usual * 1e4);
        }
        next
    }
}

fn add(sums: &mut [f64], terms: &[f64], factor: f64) {
    (sums.iter_mut().zip(terms)).for_each(|(sum, term)| *sum += factor * term);
}

/// Gaussian elimination, given the upper triangle of a symmetric, positive definite matrix.
fn solve(mut matrix: Vec<Features>, mut vector: Features) -> Features {
    for pivot in 0..COUNT {
        let above = matrix[pivot];
        for row in pivot + 1..COUNT {
            let factor = -above[row] / above[pivot];
            add(&mut matrix[row][row..], &above[row..], factor);
            vector[row] += factor * vector[pivot];
        }
    }
    for row in (0..COUNT).rev() {
        let known: f64 = (row + 1..COUNT)
            .map(|it| matrix[row][it] * vector[it])
            .sum();
        vector[row] = (vector[row] - known) / matrix[row][row];
    }
    vector
}
