//! A record as a link holds it: in letters and digits alone.
//!
//! Chat programs read `_`, `*` and `~` as emphasis, drop a final `-`, and add punctuation of their own.

pub(crate) const SAVE_PREFIX: &str = "t48g";
pub(crate) const LINK_PREFIX: &str = "t48l";
const ESCAPE: char = 'Z';
/// Each is written as [`ESCAPE`] and its index.
const ESCAPED: [char; 3] = [ESCAPE, '-', '_'];

/// The link to a page with this fragment. A save after the fragment's first `=` takes its link form.
pub fn link_to(page: &str, fragment: &str) -> String {
    let page = page.split('#').next().unwrap_or_default();
    let page = (page.replace('_', "%5F").replace('*', "%2A")).replace('~', "%7E");
    match fragment.split_once(&format!("={SAVE_PREFIX}")) {
        Some((kind, rest)) => {
            let (save, fields) = rest.split_at(rest.find('&').unwrap_or(rest.len()));
            format!("{page}#{kind}={LINK_PREFIX}{}{fields}", escape(save))
        }
        None => format!("{page}#{fragment}"),
    }
}

/// Turns base64url into letters and digits.
pub(super) fn escape(base64: &str) -> String {
    let mut text = String::new();
    for letter in base64.chars() {
        match ESCAPED.iter().position(|&each| each == letter) {
            Some(index) => text.extend([ESCAPE, char::from(b'0' + index as u8)]),
            None => text.push(letter),
        }
    }
    text
}

/// Undoes [`escape`], for a text that may come in parts.
#[derive(Default)]
pub(crate) struct Unescaper {
    is_after_escape: bool,
}

impl Unescaper {
    pub fn push(&mut self, part: &str, base64: &mut String) {
        for letter in part.chars() {
            if std::mem::take(&mut self.is_after_escape) {
                let index = letter.to_digit(10).map(|digit| digit as usize);
                // No base64 has a `!`, so a wrong escape is reported as damage.
                base64.push(*index.and_then(|it| ESCAPED.get(it)).unwrap_or(&'!'));
            } else if letter == ESCAPE {
                self.is_after_escape = true;
            } else {
                base64.push(letter);
            }
        }
    }
}

/// The save that the text starts with, in either form, and what follows it. Mail breaks a long save into
/// lines, and words may follow it. The length in the save's header tells where it ends.
pub(crate) fn split_save(text: &str) -> (String, &str) {
    let (mut save, mut text, mut unescaper) = match text.trim_start().strip_prefix(LINK_PREFIX) {
        Some(rest) => (SAVE_PREFIX.into(), rest, Some(Unescaper::default())),
        None => (String::new(), text, None),
    };
    let is_link = unescaper.is_some();
    let is_part = |it: char| it.is_ascii_alphanumeric() || !is_link && is_base64(it);
    let mut length = None;
    while length.is_none_or(|length| save.len() < length) {
        text = text.trim_start();
        let end = text.find(|letter| !is_part(letter)).unwrap_or(text.len());
        if end == 0 {
            break;
        }
        match &mut unescaper {
            Some(unescaper) => unescaper.push(&text[..end], &mut save),
            None => save.push_str(&text[..end]),
        }
        text = &text[end..];
        length = length.or_else(|| sealed_length(&save));
    }
    // Emphasis around a link leaves its marks after it.
    if let Some(length) = length.filter(|&it| it >= save.trim_end_matches('_').len()) {
        save.truncate(length);
    }
    (save, text)
}

pub(crate) const fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// The length in characters that a save's header declares.
fn sealed_length(start: &str) -> Option<usize> {
    let head = start.get(SAVE_PREFIX.len()..SAVE_PREFIX.len() + 12)?;
    Some(SAVE_PREFIX.len() + super::envelope::stated_length(head))
}
