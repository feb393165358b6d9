//! The daily game's seed, which holds a date in the player's own calendar.

use crate::Rules;

const SEED: &str = "daily-";
const FIRST_NUMBERED: &str = "2026-12-25";

/// The seed of the game of this date, which is written as `2048-12-31`.
pub fn daily_seed(date: &str) -> String {
    format!("{SEED}{date}")
}

/// The date whose daily game has these rules and this seed.
pub fn daily_date<'a>(rules: &Rules, seed: &'a str) -> Option<&'a str> {
    let date = seed.strip_prefix(SEED)?;
    (*rules == Rules::default() && day_number(date).is_some()).then_some(date)
}

/// The number of that date's game. Days before the first have none.
pub fn daily_number(date: &str) -> Option<u32> {
    let days = day_number(date)? - day_number(FIRST_NUMBERED)?;
    u32::try_from(days).ok().map(|days| days + 1)
}

/// The days since 1970 of a date such as `2048-12-31`.
pub(crate) fn day_number(date: &str) -> Option<i64> {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = date.as_bytes() else {
        return None;
    };
    let field = |digits: &[u8]| {
        digits.iter().try_fold(0, |number, &digit| {
            Some(number * 10 + i64::from(char::from(digit).to_digit(10)?))
        })
    };
    let (year, month, day) = (
        field(&[y1, y2, y3, y4])?,
        field(&[m1, m2])?,
        field(&[d1, d2])?,
    );
    // Years that start in March have their leap day last.
    let first_of = |month: i64| {
        let (year, month) = (year - i64::from(month < 3), (month + 9) % 12);
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
    };
    let length = if month == 12 {
        31
    } else {
        first_of(month + 1) - first_of(month)
    };
    let is_real = (1..=12).contains(&month) && (1..=length).contains(&day);
    is_real.then(|| first_of(month) + day - 1)
}
