//! A weight as it is learned: in full precision, and slowing as its errors add up (AdaGrad).

#[derive(Clone, Copy, Default)]
pub struct Weight {
    pub value: f32,
    /// The sum of the squares of its errors.
    pub squares: f32,
}

impl Weight {
    /// `damping` keeps the first steps small.
    #[inline(always)]
    pub fn nudge(&mut self, error: f32, rate: f32, damping: f32) {
        self.squares += error * error;
        let step = rate * error / (self.squares + damping).sqrt();
        self.value = (self.value + step).clamp(-127.0, 127.0);
    }

    pub fn rounded(&self) -> i8 {
        ((self.value + 128.5) as i32 - 128) as i8
    }
}
