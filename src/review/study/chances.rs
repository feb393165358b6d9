//! The chances of the player under review: play-outs of their model, corrected by how long they really lasted.

use rand_pcg::Pcg32;

use crate::engine::{Engine, Player, ROOMY_CELLS, Tally, TypicalPlayer};
use crate::game::spawn::{fnv1a, mix};
use crate::review::judge::Judge;
use crate::review::risk::{is_doomed, risk, room};
use crate::{Board, Direction, Rules};

/// The moves that are played out for a game's graph, and the fewest and most play-outs for one point of it.
const BUDGET: usize = 8_000_000;
const GAMES: [usize; 2] = [48, 300];
/// The positions at which the model is held against the game.
pub const PROBES: usize = 48;
/// Fewer unforced moves say too little about a player.
const FEWEST_CHOICES: usize = 40;

/// A chance, and the play-outs behind it.
#[derive(Clone, Copy)]
pub struct Chance {
    pub value: f64,
    tally: Option<Tally>,
}

impl Chance {
    pub fn known(value: f64) -> Self {
        Self { value, tally: None }
    }

    /// This chance minus the other, or 0 if that is less than `least`, or than so many standard errors.
    pub fn sure_lead(self, other: Self, least: f64, errors: f64) -> f64 {
        let tallies = self.tally.zip(other.tally);
        let is_noise = tallies.is_some_and(|(own, other)| {
            let (lead, error) = own.lead(other);
            lead.abs() < errors * error
        });
        match self.value - other.value {
            lead if lead.abs() >= least && !is_noise => lead,
            _ => 0.0,
        }
    }
}

pub struct Chances {
    /// Where there is no fitted model, the judge's typical player stands in.
    pub player: Option<Player>,
    rules: Rules,
    horizon: usize,
    /// The play-outs for one point of the graph.
    games: u32,
    /// The model's chance at each probe, and whether the player lasted from there.
    probes: Vec<(f64, bool)>,
    /// How near the move at each probe came to the search's own.
    agreements: Vec<f64>,
    /// What is added to the logarithm of the model's odds.
    shift: f64,
}

/// How many moves a play-out has to last. Games on small boards are short.
pub fn horizon(board: &Board) -> usize {
    match board.exponents().len() {
        ..=6 => 10,
        7..ROOMY_CELLS => 25,
        ROOMY_CELLS..16 => 50,
        _ => 100,
    }
}

impl Chances {
    pub fn new(player: Option<Player>, rules: &Rules, horizon: usize, moves: usize) -> Self {
        let slowness = match &player {
            Some(player) if player.has_foresight && horizon < 50 => 8,
            Some(player) if player.has_foresight => 2,
            _ => 1,
        };
        let games = BUDGET / slowness / horizon / moves.max(1);
        Self {
            player,
            rules: *rules,
            horizon,
            games: games.clamp(GAMES[0], GAMES[1]) as u32,
            probes: Vec::new(),
            agreements: Vec::new(),
            shift: 0.0,
        }
    }

    fn tally(
        &self,
        engine: &mut Engine,
        board: &Board,
        way: Direction,
        games: u32,
        rng: &mut Pcg32,
    ) -> Tally {
        let slid = board.slide(way, self.rules.merge).board;
        match &self.player {
            Some(player) => player.play_out(engine, &slid, self.horizon, games, rng),
            None => {
                let player = TypicalPlayer::at(board, &self.rules);
                let games = (games / player.slowness()).max(1);
                engine.play_out(&player, &slid, self.horizon, games, rng)
            }
        }
    }

    /// Notes what the model expects after a move, beside what happened.
    pub fn probe(&mut self, engine: &mut Engine, board: &Board, way: Direction, lasted: bool) {
        let tally = self.tally(engine, board, way, 32, &mut dice(board));
        self.probes.push((smoothed(tally), lasted));
        // On smaller boards, the model's foresight is about as good as the search.
        if board.exponents().len() == 16 {
            let mut judge = Judge::new(engine, board, &self.rules);
            self.agreements.extend(judge.agreement(engine, way));
        }
    }

    /// From 0 to 1: how surely the player is as good as the search, and so far better than any model.
    fn mastery(&self) -> f64 {
        let agreement = self.agreements.iter().sum::<f64>() / self.agreements.len().max(1) as f64;
        ((agreement - 0.93) / 0.05).clamp(0.0, 1.0)
    }

    /// Finds the likeliest shift, given probes that are spread over so many moves.
    /// A stretch of one horizon counts as one observation.
    pub fn correct(&mut self, moves: usize) {
        // The model copies a player's tastes well, and their foresight poorly.
        // A long game that it cannot predict suggests foresight too.
        let (mean, variance) = match &self.player {
            Some(player)
                if !player.has_foresight
                    && (player.predictability > 0.75 || player.choices < 300) =>
            {
                (0.1, 0.15)
            }
            _ => (0.7 + 2.0 * self.mastery(), 2.0),
        };
        let weight = moves as f64 / (self.horizon * self.probes.len().max(1)) as f64;
        let (mut low, mut high) = (-8.0, 8.0);
        for _ in 0..20 {
            self.shift = (low + high) / 2.0;
            let surplus = |&(chance, lasted): &_| f64::from(lasted) - shifted(chance, self.shift);
            let surplus = weight * self.probes.iter().map(surplus).sum::<f64>();
            match surplus > (self.shift - mean) / variance {
                true => low = self.shift,
                false => high = self.shift,
            }
        }
    }

    /// Whether these chances are of a kind that has been measured to be true.
    pub fn is_calibrated(&self, board: &Board) -> bool {
        let is_near = self.shift.abs() < 3.0 + 2.0 * self.mastery();
        let is_fitted = |player: &Player| player.choices >= FEWEST_CHOICES;
        matches!((board.rows(), board.cols()), (3, 3) | (4, 4))
            && is_near
            && self.player.as_ref().is_some_and(is_fitted)
    }

    /// The chance to last after this move. A marked move's is measured with more care.
    pub fn after(
        &self,
        engine: &mut Engine,
        board: &Board,
        way: Direction,
        is_marked: bool,
    ) -> Chance {
        let slid = board.slide(way, self.rules.merge).board;
        if is_doomed(&slid, &self.rules) {
            return Chance::known(0.0);
        }
        let rng = &mut dice(board);
        let mut tally = self.tally(engine, board, way, self.games / 3, rng);
        // Where nothing went wrong, more play-outs would add little.
        if is_marked || tally.lasted < tally.games {
            let more = self.games / 3 * if is_marked { 4 } else { 2 };
            tally = tally + self.tally(engine, board, way, more, rng);
        }
        let mut value = shifted(smoothed(tally), self.shift);
        if room(&slid) <= 2 {
            // No skill beats the exact risk.
            value = value.min(1.0 - risk(board, way, &self.rules));
        }
        Chance {
            value,
            tally: Some(tally),
        }
    }
}

fn dice(board: &Board) -> Pcg32 {
    Pcg32::new(mix(fnv1a(board.exponents())), 0)
}

/// Never quite 0 or 1, so that it has odds.
fn smoothed(tally: Tally) -> f64 {
    (f64::from(tally.lasted) + 0.2) / (f64::from(tally.games) + 0.4)
}

fn shifted(chance: f64, shift: f64) -> f64 {
    let raised = chance * libm::exp(shift);
    raised / (raised + 1.0 - chance)
}
