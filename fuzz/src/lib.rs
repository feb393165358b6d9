//! What the fuzz targets share. Under `cfg(fuzzing)` the core accepts any checksum.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use base64::prelude::*;
use twenty48::record::{Best, Card, Entry};
use twenty48::{Direction, Game, Replay};

const FIXTURES: [&str; 4] = [
    include_str!("../../tests/fixtures/v1/saves.jsonl"),
    include_str!("../../tests/fixtures/v1/storage.json"),
    include_str!("../../tests/fixtures/v2/storage.json"),
    include_str!("../../tests/fixtures/v2/coached-storage.json"),
];

/// Puts valid inputs in a target's corpus, for the fuzzer to start from.
pub fn seed(target: &str, samples: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("corpus")
        .join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (index, sample) in samples.into_iter().enumerate() {
        fs::write(corpus.join(format!("sample-{index}")), sample).unwrap();
    }
}

/// The records in the fixtures that have this prefix.
pub fn records(prefix: &str) -> impl Iterator<Item = &'static str> {
    let strings = FIXTURES.iter().flat_map(|text| text.split('"'));
    // Some are damaged on purpose.
    let is_base64 = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text).is_ok();
    strings.filter(move |text| text.strip_prefix(prefix).is_some_and(is_base64))
}

/// The fixtures' piece of this name, or else one of its depth.
pub fn piece(name: &str) -> Option<String> {
    let depth = format!(":{}:", name.rsplit(':').nth(1)?);
    let lines = FIXTURES.iter().flat_map(|text| text.lines());
    let mut pieces = lines.filter(|line| line.contains("piece:") && line.contains(&depth));
    let named = pieces.clone().find(|line| line.contains(name));
    let line = named.or_else(|| pieces.next())?;
    line.split('"').nth(3).map(String::from)
}

/// Puts a version's byte and any payload in an envelope, so that the fuzzer changes fields and not their base64.
pub fn seal(prefix: &str, bytes: &[u8]) -> String {
    let (&version, payload) = bytes.split_first().unwrap_or((&1, &[]));
    let length = payload.len();
    let header = [
        version,
        length as u8 | 0x80,
        (length >> 7) as u8 | 0x80,
        (length >> 14) as u8,
    ];
    let sealed = [&header, payload, &[0; 4]].concat();
    format!("{prefix}{}", BASE64_URL_SAFE_NO_PAD.encode(sealed))
}

/// A record's version and payload, for [`seal`].
pub fn unseal(record: &str) -> Vec<u8> {
    let sealed = BASE64_URL_SAFE_NO_PAD.decode(&record[4..]).unwrap();
    let length_bytes = sealed[1..].iter().take_while(|&&byte| byte > 0x7f).count() + 1;
    [&sealed[..1], &sealed[1 + length_bytes..sealed.len() - 4]].concat()
}

/// A refusal must say something. A game must save whole, and still store after more play.
pub fn check(outcome: Result<Game, impl Display>) {
    let mut game = match outcome {
        Ok(game) => game,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let text = game.save();
    assert_eq!(Game::from_save(&text).unwrap().save(), text);
    Replay::new(game.clone()).milestones();

    let entry = Entry::new(Card::default(), &game);
    play_on(entry, &mut game, &|_| None);
}

/// Whatever opens must open again after the player has gone on with it.
pub fn play_on(mut entry: Entry, game: &mut Game, piece: &dyn Fn(&str) -> Option<String>) {
    for direction in Direction::ALL {
        let now = entry.card.updated + 1;
        game.play(direction);
        entry.note(game, now);
        game.undo();
        entry.note(game, now);
        game.redo();
        entry.note(game, now);
    }
    let stored = Entry::parse(&entry.write(game)).unwrap();
    let restored = stored.restore(piece).unwrap();
    assert_eq!(
        (restored.board(), restored.score()),
        (game.board(), game.score())
    );
    Best::parse(&Best::of(&stored).write()).unwrap();
}
