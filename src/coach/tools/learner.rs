//! Weights as they are learned: in full precision, each with a rate of its own.

/// One weight, and the history of its errors. Its rate is high while its errors agree, and falls once they cancel.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub value: f32,
    pub errors: f32,
    /// The sum of their sizes, or on 3×3 of their squares.
    pub sizes: f32,
}

impl Weight {
    pub fn rounded(&self) -> i8 {
        ((self.value + 128.5) as i32 - 128) as i8
    }
}

/// Learns one contiguous range of a table's weights.
pub struct Learner<'a> {
    /// The whole table, which is what plays. Outside the range it stays as the round found it.
    pub rounded: Vec<i8>,
    pub start: usize,
    pub weights: &'a mut [Weight],
}

impl Learner<'_> {
    pub fn sum(&self, indices: &[usize], base: i32) -> f32 {
        let value = |index: &usize| self.weights[index - self.start].value;
        base as f32 + indices.iter().map(value).sum::<f32>()
    }

    /// Prefetches the weights that are about to be updated. Reading them together is much faster.
    pub fn fetch(&self, indices: &[usize]) {
        let bits = |index: &usize| self.weights[index - self.start].errors.to_bits();
        std::hint::black_box(indices.iter().map(bits).fold(0, |all, each| all ^ each));
    }

    /// Moves each weight by up to `step`, and never more than `most`. Gives what their sum has gained.
    pub fn nudge(&mut self, indices: &[usize], error: f32, step: f32, most: f32) -> f32 {
        let mut gained = 0.0;
        for &index in indices {
            let weight = &mut self.weights[index - self.start];
            let rate = (weight.errors.abs() + 1e-9) / (weight.sizes + 1e-9);
            let change = (step * rate).max(-most).min(most);
            weight.errors += error;
            weight.sizes += error.abs();
            weight.value = (weight.value + change).clamp(-127.0, 127.0);
            self.rounded[index] = weight.rounded();
            gained += change;
        }
        gained
    }
}
