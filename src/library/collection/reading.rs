//! Reads an export file a game at a time, so that a large one does not hold up the page.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::backup::{BackupError, FORMAT, FileGame, Header, Rest, VERSION};
use super::limits;
use crate::text;

/// Walks the file's outer object and its list of games. serde reads every value within them.
#[derive(Debug)]
pub(super) struct FileReader {
    text: String,
    at: usize,
    /// Where the list of games starts and, once it is read, ends.
    games: Option<(usize, Option<usize>)>,
}

impl FileReader {
    /// Checks the file's syntax and its limits, and sets aside any title or code fence around it.
    pub fn new(file: Option<Cow<str>>) -> Result<Self, BackupError> {
        let file = file.filter(|file| !text::is_binary(file));
        let file = file.ok_or(BackupError::NotText)?;
        if !text::is_export(&file) {
            return Err(BackupError::Unknown);
        }
        let mut text = text::unquoted(&file).into_owned();
        drop(file);
        // The title's lines stay as blank ones, so that an error names the right line.
        let title = &text[..json_start(&text)?];
        text.replace_range(..title.len(), &"\n".repeat(title.matches('\n').count()));
        let end = limits::check(&text)?;
        if has_games(&text[end..]) {
            return Err(incomplete());
        }
        text.truncate(end);
        Ok(Self {
            text,
            at: 0,
            games: None,
        })
    }

    /// The next game, until there are no more.
    pub fn game(&mut self) -> Result<Option<FileGame>, BackupError> {
        self.next().ok_or_else(|| self.fault())
    }

    /// The share of the file that has been read.
    pub fn progress(&self) -> f64 {
        self.at as f64 / self.text.len().max(1) as f64
    }

    /// All but the games, once they are read.
    pub fn rest(&self) -> Result<Rest, BackupError> {
        let Some((start, Some(end))) = self.games else {
            return Err(self.fault());
        };
        let rest = [&self.text[..start], &self.text[end..]].concat();
        check_header(&rest)
            .and_then(|()| parse(&rest))
            .map_err(|_| self.fault())
    }

    /// A file of a later version may fail anywhere, and that is then the cause to give.
    pub fn blame(&self, cause: BackupError) -> BackupError {
        check_header(&self.text).err().unwrap_or(cause)
    }

    fn next(&mut self) -> Option<Option<FileGame>> {
        let start = match self.games {
            Some((_, Some(_))) => return Some(None),
            Some((start, None)) => start,
            None => self.find_games()?,
        };
        let (end, is_first) = (self.at, self.at == start);
        if self.skip(']').is_some() {
            self.games = Some((start, Some(end)));
            return Some(None);
        }
        if !is_first {
            self.skip(',')?;
        }
        self.value().map(Some)
    }

    fn find_games(&mut self) -> Option<usize> {
        self.skip('{')?;
        loop {
            let name: String = self.value()?;
            self.skip(':')?;
            if name == "games" {
                self.skip('[')?;
                self.games = Some((self.at, None));
                return Some(self.at);
            }
            self.value::<IgnoredAny>()?;
            self.skip(',')?;
        }
    }

    fn skip(&mut self, mark: char) -> Option<()> {
        let rest = self.text[self.at..].trim_ascii_start().strip_prefix(mark)?;
        self.at = self.text.len() - rest.len();
        Some(())
    }

    fn value<Value: DeserializeOwned>(&mut self) -> Option<Value> {
        let mut values = serde_json::Deserializer::from_str(&self.text[self.at..]).into_iter();
        let value = values.next()?.ok()?;
        self.at += values.byte_offset();
        Some(value)
    }

    /// Reads the file at one go, for an error that names the line.
    fn fault(&self) -> BackupError {
        /// Takes no room, so that the games are read and not kept.
        #[derive(Deserialize)]
        #[serde(from = "FileGame")]
        struct Checked;
        impl From<FileGame> for Checked {
            fn from(_: FileGame) -> Self {
                Self
            }
        }
        #[derive(Deserialize)]
        struct Games {
            #[serde(rename = "games")]
            _games: Vec<Checked>,
        }
        let read = check_header(&self.text).and_then(|()| parse::<Games>(&self.text));
        read.and_then(|_| parse::<Rest>(&self.text))
            .err()
            .unwrap_or(BackupError::Unknown)
    }
}

/// Where the outer object opens. A title may have braces too, but no name in quotes after one.
fn json_start(text: &str) -> Result<usize, BackupError> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    let first = braces.clone().next();
    let start = braces.find(|at| text[at + 1..].trim_start().starts_with('"'));
    let start = start.or(first).filter(|&at| !has_games(&text[..at]));
    start.ok_or_else(incomplete)
}

/// Whether text beside the outer object is more than a remark, so that passing over it would lose games.
fn has_games(text: &str) -> bool {
    text.contains("t48g") || text::is_export(text)
}

fn incomplete() -> BackupError {
    BackupError::Json("its start is missing, or it is more than one export".into())
}

fn check_header(text: &str) -> Result<(), BackupError> {
    let header: Header = parse(text)?;
    match header.version {
        _ if header.format != FORMAT => Err(BackupError::Unknown),
        ..=VERSION => Ok(()),
        newer => Err(BackupError::Newer(newer)),
    }
}

fn parse<Value: DeserializeOwned>(text: &str) -> Result<Value, BackupError> {
    serde_json::from_str(text).map_err(|cause| BackupError::json(&cause))
}
