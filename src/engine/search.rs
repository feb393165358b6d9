//! Expectimax, deepened until a budget of work is spent.
//!
//! Depth is counted in twos: a new 2 takes one step and a new 4 takes two. So
//! the rarer lines are shorter, and all lines end with about the same tile sum,
//! which makes their ratings comparable.

use super::cache::Cache;
use super::packed::bits;
use super::space::{BLOCKED, Evaluator, Scale, Space};

/// A search of one position that can pause. It resumes by starting its current
/// depth again, which is quick, as the finished branches are cached. The pauses
/// always fall at the same points, so the answer does not depend on the caller.
pub(super) struct Search<State> {
    pub scale: Scale,
    /// The last new tile of a line is taken to be a 2 when 4s are rare, and more cells than this are empty.
    pub roomy: u32,
    /// The work between two pauses: a few milliseconds.
    pub slice: u32,
    pub deepest: i32,
    /// The board after each legal slide.
    roots: Vec<State>,
    /// Their values at the last finished depth.
    values: Vec<f32>,
    depth: i32,
    /// Whether the next depth is partly done.
    is_midway: bool,
    work: u32,
    budget: u32,
    four_chance: f32,
}

impl<State: Copy> Search<State> {
    pub fn new(
        space: &impl Space<State = State>,
        roots: Vec<State>,
        four_chance: f32,
        budget: u32,
    ) -> Self {
        let evaluator = space.evaluator();
        let values: Vec<f32> = roots.iter().map(|root| evaluator.rate(root)).collect();
        Self {
            scale: evaluator.scale(values.iter().copied().fold(BLOCKED, larger)),
            roomy: 2,
            slice: 100_000,
            deepest: 40,
            roots,
            values,
            depth: 0,
            is_midway: false,
            work: 0,
            budget,
            four_chance,
        }
    }

    /// Does one slice of work. Gives the value of each root once the search has finished.
    pub fn step(&mut self, space: &impl Space<State = State>, cache: &mut Cache) -> Option<&[f32]> {
        let mut walk = Walk {
            space,
            cache,
            scale: self.scale,
            roomy: self.roomy,
            four_chance: self.four_chance,
            work: self.work,
            pause_at: self.work + self.slice,
        };
        while !self.is_finished() {
            let deepen = |root| match space.evaluator().is_final(root) {
                true => walk.leaf(root, self.depth + 1),
                false => walk.chance(root, self.depth + 1),
            };
            let values = self.roots.iter().map(deepen).collect();
            (self.work, self.is_midway) = (walk.work, walk.is_paused());
            if self.is_midway {
                return None;
            }
            (self.values, self.depth) = (values, self.depth + 1);
        }
        Some(&self.values)
    }

    /// The value of losing with the next new tile, on the scale of the last finished depth.
    pub fn immediate_loss(&self) -> f32 {
        self.scale.lost(self.depth - 1)
    }

    fn is_finished(&self) -> bool {
        // The next depth costs a few times all those before it. One that costs far more is given up.
        let limit = if self.is_midway {
            self.budget.saturating_mul(3)
        } else {
            self.budget / 3
        };
        self.roots.is_empty() || self.depth >= self.deepest || self.depth > 0 && self.work >= limit
    }
}

struct Walk<'a, S> {
    space: &'a S,
    cache: &'a mut Cache,
    scale: Scale,
    roomy: u32,
    four_chance: f32,
    work: u32,
    pause_at: u32,
}

impl<S: Space> Walk<'_, S> {
    fn is_paused(&self) -> bool {
        self.work >= self.pause_at
    }

    /// The mean over every new tile. After a pause, the result means nothing.
    fn chance(&mut self, state: &S::State, depth: i32) -> f32 {
        let (key, empty, prepared) = self.space.prepare(state);
        if let Some(value) = self.cache.get(key, depth) {
            return value;
        }
        if self.is_paused() {
            return 0.0;
        }
        let count = empty.count_ones();
        let skips_fours = depth == 1 && count > self.roomy && self.four_chance < 0.2;
        let four_chance = if skips_fours { 0.0 } else { self.four_chance };
        let mut sum = 0.0;
        for (exponent, chance) in [(1, 1.0 - four_chance), (2, four_chance)] {
            for bit in bits(if chance > 0.0 { empty } else { 0 }) {
                sum +=
                    chance * self.best_reply(&prepared, bit, exponent, depth - i32::from(exponent));
            }
        }
        let value = sum / count as f32;
        // Nothing below the last step can have been cut short.
        if depth == 1 || !self.is_paused() {
            self.cache.put(key, depth, value);
        }
        value
    }

    /// A board at which the search stops is worth its rating, unless its new tile ends the game.
    #[inline(never)]
    fn leaf(&mut self, state: &S::State, depth: i32) -> f32 {
        let rating = larger(self.space.evaluator().rate(state), self.scale.floor);
        let (_, empty, prepared) = self.space.prepare(state);
        let mut value = rating;
        for (exponent, chance) in [(1, 1.0 - self.four_chance), (2, self.four_chance)] {
            let replies = || (self.space).replies(&prepared, empty.trailing_zeros(), exponent);
            if empty.count_ones() == 1 && replies().iter().all(|reply| reply.1 == BLOCKED) {
                value += chance * (self.scale.lost(depth - i32::from(exponent)) - rating);
            }
        }
        value
    }

    #[inline(always)]
    fn best_reply(&mut self, from: &S::Prepared, bit: u32, exponent: u8, depth: i32) -> f32 {
        let evaluator = self.space.evaluator();
        self.work += evaluator.cost();
        let replies = self.space.replies(from, bit, exponent);
        let top = larger(
            larger(replies[0].1, replies[1].1),
            larger(replies[2].1, replies[3].1),
        );
        if top == BLOCKED {
            return self.scale.lost(depth);
        }
        let floor = self.scale.floor;
        if depth <= 0 {
            return larger(top, floor);
        }
        let unit = evaluator.margin_unit(top);
        let (weak, hopeless) = (self.scale.weak * unit, self.scale.hopeless * unit);
        let mut best = BLOCKED;
        for (state, rating) in replies.iter().filter(|(_, rating)| *rating > BLOCKED) {
            let behind = top - rating;
            let depth = depth - i32::from(behind > weak) - 2 * i32::from(behind > hopeless);
            best = larger(
                best,
                if depth <= 0 {
                    larger(*rating, floor)
                } else if evaluator.is_final(state) {
                    self.leaf(state, depth)
                } else {
                    self.chance(state, depth)
                },
            );
        }
        best
    }
}

/// `f32::max` spends time on NaN, which never occurs here.
#[inline(always)]
fn larger(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}
