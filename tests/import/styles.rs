//! Random boards in random mixes of the styles that people post.

use proptest::prelude::*;
use proptest::sample::select;
use twenty48::import::board_text;
use twenty48::{Board, Game};

use crate::common::{seeded, values};
use crate::load;

const MARKS: &[&str] = &["0", ".", "-", "_", "x", "None", "null", "·", "--"];
const UNSURE_MARKS: &[&str] = &["", "", "o", "?", "void", "*", "#"];
const WORDS: &[&str] = &[
    "",
    "",
    "",
    "2048",
    "My game",
    "Score: 0 Moves: 0",
    "Score 1234",
    "What now? (move 512)",
    "2026-12-25",
    "```",
    "我的 2048 对局",
    "Best: 2048",
    "https://example.org/2048/",
    "Should I go left or up",
    "1337",
];

#[derive(Clone, Debug)]
struct Style {
    number: usize,
    mark: &'static str,
    gap: &'static str,
    width: usize,
    layout: usize,
    around: [&'static str; 2],
    remark: Option<usize>,
}

fn styles(marks: Vec<&'static str>) -> impl Strategy<Value = Style> {
    let gap = select(&[" ", " ", "\t", ",", ", ", ";", "|", " | "][..]);
    let around = [select(WORDS), select(WORDS)];
    (
        0..6usize,
        select(marks),
        gap,
        select(&[0, 0, 12][..]),
        0..9usize,
        around,
        prop::option::weighted(0.2, 0..2usize),
    )
        .prop_map(|(number, mark, gap, width, layout, around, remark)| Style {
            number,
            mark,
            gap,
            width,
            layout,
            around,
            remark,
        })
}

fn print(values: &[Vec<u64>], style: &Style) -> String {
    let cell = |&value: &u64| {
        let text = match style.number {
            _ if value == 0 => style.mark.into(),
            0 => format!("{value}.0"),
            1 => format!("{:e}", value as f64),
            2 if (1024..=65536).contains(&value) => format!("{}k", value / 1024),
            _ => value.to_string(),
        };
        format!("{text:>0$}", style.width)
    };
    let joined = |row: &Vec<u64>, gap| row.iter().map(cell).collect::<Vec<_>>().join(gap);
    let each = |form: &dyn Fn(&Vec<u64>) -> String| values.iter().map(form).collect::<Vec<_>>();
    let barred = || each(&|row| format!("|{}|", joined(row, "|")));
    let plain = || each(&|row| joined(row, style.gap));
    let mut lines = match style.layout {
        0 => vec![plain().join("/")],
        1 => barred()
            .into_iter()
            .flat_map(|row| [row, "+----+----+".into()])
            .collect(),
        2 => {
            let mut lines = barred();
            lines.insert(1, format!("|{}", "---|".repeat(values[0].len())));
            lines
        }
        3 => vec![format!(
            "board = [{}]",
            each(&|row| format!("[{}]", joined(row, ", "))).join(",\n ")
        )],
        4 => vec![format!(
            "{{{}}};",
            each(&|row| format!("{{{}}}", joined(row, ","))).join(", ")
        )],
        _ => plain(),
    };
    if let Some(line) = style
        .remark
        .filter(|_| style.layout > 0)
        .and_then(|index| lines.get_mut(index))
    {
        line.push_str("   Score: 36");
    }
    format!(
        "{}\n{}\n{}",
        style.around[0],
        lines.join("\n"),
        style.around[1]
    )
}

/// Whether this prints as another board would, or loses cells, so that no reader could know.
fn is_unknowable(values: &[Vec<u64>], style: &Style) -> bool {
    let is_plain = !(1..=4).contains(&style.layout);
    // Spaces show empty cells only in columns, and outer bars could be a frame.
    let is_lost =
        style.gap == " " && (style.width == 0 || style.layout == 0) || style.gap.contains('|');
    // An empty heading over a square table.
    let is_headed = style.layout == 2
        && values.len() == values[0].len() + 1
        && values[0].iter().all(|&value| value == 0);
    style.mark.is_empty() && (is_plain && is_lost || is_headed)
}

fn boards() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let sparse = (values(), 1..5usize).prop_map(|(mut values, keep)| {
        let cells = values.iter_mut().flatten();
        cells
            .filter(|value| !(value.trailing_zeros() as usize).is_multiple_of(keep))
            .for_each(|value| *value = 0);
        values
    });
    sparse.prop_filter("a board has a tile", |values| {
        values.concat().iter().any(|&value| value > 0)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, max_global_rejects: 5000, ..seeded() })]

    #[test]
    fn a_board_whose_empty_cells_are_written_out_is_read(values in boards(), style in styles(MARKS.into())) {
        // In a table, a row of dashes can be a rule.
        let is_rule = style.mark.starts_with('-') && values.iter().any(|row| row.iter().all(|&value| value == 0));
        // Below a full board, the game's name can be a row that was cut short.
        let is_row = style.around[1] == "2048" && !values.concat().contains(&0);
        // Two columns far apart may have blank ones between them.
        let is_spread = style.gap == " " && style.width > 0 && values[0].len() == 2 && !values.concat().contains(&0);
        prop_assume!(!is_rule && !is_row && !is_spread);
        prop_assert_eq!(load(print(&values, &style)).board().values(), values);
    }

    #[test]
    fn no_board_is_misread(values in boards(), style in styles([MARKS, UNSURE_MARKS].concat())) {
        prop_assume!(!is_unknowable(&values, &style));
        let text = print(&values, &style);
        if let Ok(game) = Game::load(text.as_bytes()) {
            prop_assert_eq!(game.board().values(), values, "\n{}", text);
        }
    }

    #[test]
    fn two_boards_are_never_taken_for_one(first in boards(), second in boards(), style in styles(MARKS.into())) {
        prop_assume!(first.len() + second.len() != first[0].len() && !style.mark.starts_with('-'));
        let text = format!("{}\n\n{}", print(&first, &style), print(&second, &style));
        prop_assert!(Game::load(text.as_bytes()).is_err(), "\n{}", text);
    }

    #[test]
    fn a_copied_position_reads_back(values in boards()) {
        let board = Board::from_values(&values).unwrap();
        prop_assert_eq!(*load(board_text(&board)).board(), board);
    }
}
