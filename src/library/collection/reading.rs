//! Reads an export file a game at a time, so that a large one does not hold up the page.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::backup::{BackupError, FORMAT, FileGame, Header, LONGEST_BACKUP, Rest, VERSION};
use crate::text::{self, Decoder};

/// Walks the file's outer object and its list of games. serde reads every value within them.
#[derive(Debug)]
pub(super) struct FileReader {
    text: String,
    at: usize,
    /// Where the list of games starts and, once it is read, ends.
    games: Option<(usize, Option<usize>)>,
}

impl FileReader {
    pub fn new(bytes: &[u8], decode: Decoder) -> Result<Self, BackupError> {
        if bytes.len() > LONGEST_BACKUP {
            return Err(BackupError::TooLong);
        }
        let mut texts = text::texts(bytes, decode).into_iter();
        let text = texts
            .rfind(|text| text.contains(FORMAT))
            .ok_or(BackupError::Unknown)?;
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
        #[derive(Deserialize)]
        struct Games {
            #[serde(rename = "games")]
            _games: Vec<FileGame>,
        }
        let read = check_header(&self.text).and_then(|()| parse::<Games>(&self.text));
        read.and_then(|_| parse::<Rest>(&self.text))
            .err()
            .unwrap_or(BackupError::Unknown)
    }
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
    serde_json::from_str(text).map_err(|cause| BackupError::Json(cause.to_string()))
}
