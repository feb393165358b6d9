//! Weights as they are learned: in full precision, each with a rate of its own.

use crate::engine::learned::Network;

/// What one weight has been through. Its rate is high while its errors agree, and falls once they cancel.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub value: f32,
    pub errors: f32,
    /// The sum of their sizes, or [`DROPPED`].
    pub sizes: f32,
}

const DROPPED: f32 = -1.0;

pub struct Learner {
    /// The weights rounded, which is what plays.
    pub network: Network,
    pub weights: Vec<Weight>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let start = |&value: &i8| Weight {
            value: value.into(),
            ..Weight::default()
        };
        let weights = network.weights.iter().map(start).collect();
        Self { network, weights }
    }

    pub fn sum(&self, indices: &[usize], base: i32) -> f32 {
        let values = indices.iter().map(|&index| self.weights[index].value);
        base as f32 + values.sum::<f32>()
    }

    /// Moves each weight by up to `step`, and never more than `most`. Gives what `sum` has become.
    pub fn nudge(
        &mut self,
        indices: &[usize],
        mut sum: f32,
        error: f32,
        step: f32,
        most: f32,
    ) -> f32 {
        for &index in indices {
            let Weight {
                value,
                errors,
                sizes,
            } = &mut self.weights[index];
            if *sizes != DROPPED {
                let change = (step * (errors.abs() + 1e-9) / (*sizes + 1e-9)).clamp(-most, most);
                (*errors, *sizes, sum) = (*errors + error, *sizes + error.abs(), sum + change);
                *value = (*value + change).clamp(-127.0, 127.0);
                self.network.weights[index] = round(*value);
            }
        }
        sum
    }

    /// Lets old errors count for less, since play has changed.
    pub fn forget(&mut self, kept: f32) {
        for weight in self.weights.iter_mut().filter(|each| each.sizes > 0.0) {
            (weight.errors, weight.sizes) = (weight.errors * kept, weight.sizes * kept);
        }
    }

    /// Keeps this many weights, the ones that are met most and say most. The others stay 0 for good.
    pub fn prune(&mut self, count: usize) {
        let worth = |weight: &Weight| match weight.sizes {
            // Never met, so it is as it started. These few are the only word on rows that play avoids.
            0.0 if weight.value != 0.0 => f32::MAX,
            sizes => sizes * (weight.value.abs() + 2.0),
        };
        let mut worths: Vec<_> = self.weights.iter().map(worth).collect();
        let (_, &mut least, _) =
            worths.select_nth_unstable_by(count, |one, other| other.total_cmp(one));
        for weight in self.weights.iter_mut().filter(|each| worth(each) <= least) {
            (weight.value, weight.sizes) = (0.0, DROPPED);
        }
        self.round_all();
    }

    pub fn round_all(&mut self) {
        self.network.weights = self.weights.iter().map(|each| round(each.value)).collect();
    }
}

#[inline(always)]
fn round(value: f32) -> i8 {
    ((value + 128.5) as i32 - 128) as i8
}
