//! An export file holds many saves. However it is damaged, it is never taken for one of them.

use twenty48::collection::{BackupError, Catalogue, Merge};
use twenty48::import::{ImportError, is_export};

use crate::{quoted, refusal};

const FILES: [&str; 2] = [
    include_str!("../fixtures/v1/export.json"),
    include_str!("../fixtures/v2/coached-export.json"),
];

fn expect_refused_whole(text: &str) {
    assert!(is_export(text.as_bytes()), "{text}");
    assert_eq!(refusal(text), ImportError::Export);
    let cause = count_games(text).unwrap_err();
    assert!(matches!(cause, BackupError::Json(_)), "{cause}\n{text}");
}

fn count_games(file: &str) -> Result<usize, BackupError> {
    let (catalogue, mut merge) = (Catalogue::default(), Merge::new(file.as_bytes())?);
    while merge.step(&catalogue)? {}
    Ok(merge.count())
}

#[test]
fn an_export_that_is_cut_at_either_end_is_refused_whole() {
    for file in FILES.map(str::trim) {
        for cut in 1..=file.rfind("t48g").unwrap() {
            expect_refused_whole(&file[cut..]);
        }
        for cut in 40..file.len() {
            expect_refused_whole(&file[..cut]);
        }
        expect_refused_whole(&file[40..file.rfind("\"bests\"").unwrap()]);
    }
}

#[test]
fn an_export_that_an_editor_has_changed_is_refused_whole() {
    for file in FILES {
        let parts = file.split('"').zip(['“', '”'].into_iter().cycle());
        let curly: String = parts
            .map(|(part, quote)| format!("{part}{quote}"))
            .collect();
        for text in [
            curly,
            file.replace('"', "'"),
            file.replace('"', "&quot;"),
            file.replace('"', ""),
            file.replace(' ', "\u{a0}"),
            format!("{file:?}"),
            FILES.concat(),
            quoted("> ", &file[40..]),
        ] {
            expect_refused_whole(&text);
        }
    }
}

#[test]
fn an_export_under_a_long_title_is_still_one() {
    let text = format!("{}\n```json\n{}\n```", "Words. ".repeat(500), FILES[0]);
    assert!(is_export(text.as_bytes()));
    assert_eq!(refusal(&text), ImportError::Export);
    assert_eq!(count_games(&text), Ok(3));
}
