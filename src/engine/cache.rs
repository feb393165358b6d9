//! The transposition table. It forgets everything between positions, so an answer never depends on earlier ones.

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    value: f32,
    /// The generation that wrote the slot, plus the depth in the lowest byte.
    stamp: u32,
}

#[derive(Default)]
pub(super) struct Cache {
    slots: Vec<Slot>,
    shift: u32,
    generation: u32,
}

impl Cache {
    /// Starts afresh with a table to suit this much work. A small table stays in the processor's cache.
    pub fn reset(&mut self, work: u32) {
        let bits = work.max(1).ilog2().clamp(11, 21) - 1;
        self.shift = 64 - bits;
        self.generation = self.generation.wrapping_add(1 << 8);
        if self.generation == 0 || self.slots.len() < 1 << bits {
            // Freed first, so that the two never take memory together.
            self.slots = Vec::new();
            self.slots = vec![Slot::default(); 1 << bits];
        }
    }

    /// The value from a search at least this deep.
    #[inline(always)]
    pub fn get(&self, key: u64, depth: i32) -> Option<f32> {
        let slot = &self.slots[self.index(key)];
        let spare_depth = slot.stamp.wrapping_sub(self.generation + depth as u32);
        (slot.key == key && spare_depth < 128).then_some(slot.value)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, depth: i32, value: f32) {
        let (index, stamp) = (self.index(key), self.generation + depth as u32);
        self.slots[index] = Slot { key, value, stamp };
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }
}
