//! A score to beat, with the tiles that it was made with.

use base64ct::{Base64UrlUnpadded, Encoding};

use super::RecordError;
use super::link::{Unescaper, escape, split_save};
use crate::{Game, Replay};

const CLAIM: &str = "&score=";
const NICKNAME: &str = "&by=";
const LONGEST_NICKNAME: usize = 24;
/// Two people hardly ever start with this many of the same moves, but one may change their nickname.
const TELLING_MOVES: u64 = 30;
/// Far more than any link that is written holds, and replayed within a frame or two.
const LONGEST: usize = 20_000;

/// The text after `#challenge=` in a link: a save, or a save with no moves and then `&score=` and a number.
/// The sender's nickname may follow, after `&by=`.
#[derive(Clone, Debug)]
pub struct Challenge {
    game: Game,
    claim: Option<u64>,
    nickname: String,
}

impl Challenge {
    /// The whole game if its text has at most this many characters, and else its start with a claim.
    pub fn of(game: &Game, longest: usize) -> Self {
        if game.save().len() <= longest.min(LONGEST) {
            let game = game.clone();
            return Self {
                game,
                claim: None,
                nickname: String::new(),
            };
        }
        let mut start = Replay::new(game.clone()).restart();
        if game.is_assisted() {
            start.mark_assisted();
        }
        Self {
            game: start,
            claim: Some(game.score()),
            nickname: String::new(),
        }
    }

    /// With the sender's nickname.
    #[must_use]
    pub fn signed(self, nickname: &str) -> Self {
        let nickname = clean_nickname(nickname);
        Self { nickname, ..self }
    }

    /// The text to store. [`link_to`](super::link_to) makes a link of it.
    pub fn write(&self) -> String {
        let mut text = self.game.save();
        if let Some(score) = self.claim {
            text += &format!("{CLAIM}{score}");
        }
        if !self.nickname.is_empty() {
            text += NICKNAME;
            text += &escape(&Base64UrlUnpadded::encode_string(self.nickname.as_bytes()));
        }
        text
    }

    /// Reads the text from [`write`](Self::write) or from a link, and replays it. Whatever a message put after it is passed over.
    ///
    /// # Errors
    /// When the text is too long, the save does not open, or the claim is no number that a game can score.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.len() > LONGEST {
            return Err(RecordError::LinkTooLong);
        }
        let (save, mut rest) = split_save(text);
        let game = Game::from_save(&save)?;
        let claim = take_field(&mut rest, CLAIM);
        let nickname = take_field(&mut rest, NICKNAME).and_then(read_nickname);
        let score = |claim: &str| claim.parse().ok().filter(|&score: &u64| score < 1 << 52);
        let claim = claim.map(|claim| score(claim).ok_or(RecordError::Invalid("score")));
        // Where the moves are there, they decide.
        let claim = claim.transpose()?.filter(|_| !game.can_undo());
        Ok(Self {
            game,
            claim,
            nickname: nickname.unwrap_or_default(),
        })
    }

    /// The sender's. It is empty if they gave none.
    pub fn nickname(&self) -> &str {
        &self.nickname
    }

    /// Whether this is the other challenge, or a later link to the same game.
    pub fn continues(&self, other: &Self) -> bool {
        let is_same_game = match other.game.can_undo() {
            true => self.game.contains(&other.game),
            false => self.claim == other.claim && self.is_for(&other.game),
        };
        is_same_game && other.may_be_from(&self.nickname)
    }

    /// Whether the player with this nickname, who has made the same moves, is taken for the sender.
    pub(crate) fn may_be_from(&self, nickname: &str) -> bool {
        self.game.moves() >= TELLING_MOVES || ["", nickname].contains(&self.nickname())
    }

    /// The sender's game. It has no moves where the score is only claimed.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The score to beat.
    pub fn score(&self) -> u64 {
        self.claim.unwrap_or(self.game.score())
    }

    /// Whether replaying the moves gave the whole score.
    pub fn is_checked(&self) -> bool {
        self.claim.is_none() && self.game.is_score_whole()
    }

    /// A new game with the same tiles.
    pub fn start(&self) -> Game {
        Replay::new(self.game.clone()).restart()
    }

    /// Whether that game has the same tiles.
    pub fn is_for(&self, game: &Game) -> bool {
        self.game.has_tiles_of(game)
    }
}

/// At most 24 characters on one line, with none that could turn the text around it.
pub fn clean_nickname(text: &str) -> String {
    let is_shown = |it: &char| {
        !it.is_control() && !matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let shown = String::from_iter(words.chars().filter(is_shown));
    let short = String::from_iter(shown.trim().chars().take(LONGEST_NICKNAME));
    short.trim_end().into()
}

/// The letters and digits after `name`, if the text starts with that.
fn take_field<'a>(text: &mut &'a str, name: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(name)?;
    let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric());
    let value;
    (value, *text) = rest.split_at(end.unwrap_or(rest.len()));
    Some(value)
}

/// A damaged nickname is left out, since the game is still worth opening.
fn read_nickname(field: &str) -> Option<String> {
    let mut base64 = String::new();
    Unescaper::default().push(field, &mut base64);
    let bytes = Base64UrlUnpadded::decode_vec(&base64).ok()?;
    str::from_utf8(&bytes).ok().map(clean_nickname)
}
