//! Positions as people type them.

use twenty48::Board;
use twenty48::import::{PositionError, board_code, read};

use crate::common::rows;
use crate::{BOARD, expect_same_however_saved, load, refusal};

#[test]
fn every_way_to_type_a_position_gives_one_game() {
    let game = load(BOARD);
    assert_eq!(game.board().values(), rows(BOARD));
    for text in [
        "  1024  64 4 2\n\n 16 8 . .\n- - - -\n0 0 0 2 ",
        "1024\t64\t4\t2\n16\t8\t\t\n\t\t\t\n\t\t\t2",
        "\t1024 64 4 2\n\t16 8 0 0\n\t0 0 0 0\n\t0 0 0 2",
        "Game 3,,,\n,,,\n1024,64,4,2\n16,8,,\n,,,\n,,,2",
        "2048\n1024,64,4,2,\n16,8,0,0,\n0,0,0,0,\n0,0,0,2,\n,,,,",
        "2026-12-25\nsep=;\n1.024;64,0;4;2\n16;8;;\n;;;\n;;;2",
        "\"1,024\",\"64\",4.0,2\n16,8,\"\",\n,,,\n,,,2",
        "1024|64|4|2\n16|8||\n|||\n|||2",
        "| 1024 | 64 | 4 | 2 |\n|---|:-:|--:|---|\n| 16 | 8 | | |\n| | | | |\n| | | | 2 |",
        "|1024|64|4|2|\n|-|-|-|-|\n|16|8|||\n|||||\n||||2|",
        "| A | B | C | D |\n| - | - | - | - |\n|1024|64|4|2|\n|16|8|-|-|\n|-|-|-|-|\n|-|-|-|2|",
        "| | | | |\n|---|---|---|---|\n|1024|64|4|2|\n|16|8|||\n|||||\n||||2|",
        "```\n┌─┬─┐\n│1024│64│4│2│\n+--+--+\n│16│8│ │ │\n│ │ │ │ │\n│ │ │ │2│\n└─┴─┘\n```",
        "１０２４，６４，４，２\n１６、８、０、０\n０　０　０　０／０；０；０；２",
        "[[1024,64,4,2],\n [16,8,null,null],[0,0,0,0],[0,0,0,2]]",
        "[[1024 64 4 2]\n [16 8 0 0]\n [0 0 0 0]\n [0 0 0 2]]",
        "a621430000000001",
        "Code: a621/4300/0000/0001",
        "a621\n4300\n0000\n0001",
        "Best tiles: 1024 64\n1,024 64 4 2\n16 8 0 0\n0 0 0 0\n0 0 0 2\nSCORE\n128",
        "2048,,,\n1024,64,4,2\n16,8,0,0\n0,0,0,0\n0,0,0,2",
        "1024,64,4,2,,Score,36\n16,8,0,0,,,\n0,0,0,0,,,\n0,0,0,2,,,",
        "> **1024** 64 4 2   # top\n> 16 8 x x\n> x x x x\n> x x x 2",
        "Row 1: 2^10 64 4 2\nRow 2: 16 8 0 0\nRow 3: 0 0 0 0\nRow 4: 0 0 0 2",
        "Board: [1024 64 4 2; 16 8 0 0; 0 0 0 0; 0 0 0 2]",
        "[1024 64 4 2;\n 16 8 0 0;\n 0 0 0 0;\n 0 0 0 2]",
        "int board[4][4] = {\n  {1024, 64, 4, 2}, // top\n  {16, 8, 0, 0},\n  {0, 0, 0, 0},\n  {0, 0, 0, 2},\n};",
        "((1024., 64., 4., 2.), (16., 8., 0., 0.), (0., 0., 0., 0.), (0., 0., 0., 2.))",
        "{\"board\": [[1024,64,4,2],[16,8,0,0],[0,0,0,0],[\n0,\n0,\n0,\n2\n]], \"over\": false}",
        "[1024][64][4][2]\n[16][ 8][ ][ ]\n[ ] [ ] [ ] [ ]\n[][][][2]",
        "\u{1b}[1;33m1024\u{1b}[0m 64 4 2\n16 8 · ·\n· · · ·\n· · · 2",
        " 1024   64    4    2\n   16    8\n\n                   2",
        "1024 64   4    2\n16   8\n                \n               2",
        "1024   64    4    2\n  16    8 ---- ----\n---- ---- ---- ----\n---- ---- ----    2",
        "| | | | |\n|1024|64|4|2|\n+--\n| | | | |\n|16|8| | |\n+--\n|||||\n|||||\n+--\n|||||\n||||2|",
        "0xA621 4300 0000 0001",
        "# 2048\n# My game\n1024 64 4 2 # top\n16 8 # #\n# # # #\n# # # 2   Score: 0",
        "# 2048\n\n1024 64 4 2 #\n16 8 0 0\n0 0 0 0\n0 0 0 2",
        "[[1024,64,4,2],[16,8,#,#],[#,#,#,#],[#,#,#,2]]",
        "1024 64 4 2/16 8 # #/# # # #/# # # 2",
    ] {
        expect_same_however_saved(text, &game);
    }
}

#[test]
fn a_column_of_hashes_is_empty_cells() {
    assert_eq!(load("2 4 #\n8 2 #").board().values(), rows("2 4 0/8 2 0"));
    assert_eq!(load("# 2 4\n# 8 2").board().values(), rows("0 2 4/0 8 2"));
}

#[test]
fn a_wrong_or_ambiguous_position_names_the_place() {
    for (text, named) in [
        ("2 4 q 8\n0 0 0 0\n0 0 0 0", "row 1, column 3 holds \"q\""),
        ("o o o 2\n2 4 8 2\n0 0 0 0", "row 1, column 1"),
        ("2 4 8 2\n0 0 0 0\n? ? ? ?", "row 3, column 1"),
        ("2 4 void\n8 2 void", "row 1, column 3"),
        ("2 0 -> 2 0\n0 4 -> 4 2", "row 1, column 3"),
        ("2 4 8\n0 0 2\n16", "row 3 should have 3 cells"),
        ("2 4\n0 2\nand then\n4 0", "line 4"),
        ("position", "unknown format"),
        ("2048game", "unknown format"),
        ("Played on 20261225", "unknown format"),
        ("2O48,,\n,2,\n,,", "row 1, column 1"),
        (",q,\n,2,\n,,", "row 1, column 2"),
        ("Title\n2 4\n0 3", "row 2, column 2"),
        ("2 4\n0 -2", "row 2, column 2"),
        ("2 4\n0 2147483648", "row 2, column 2"),
        ("2 4\n0 2 0\n0 0 0", "row 1 should have 3 cells, but has 2"),
        ("2,4,\n8,2,", "column 3 may be"),
        ("2\t\t\n\t4\t", "column 3 may be"),
        ("2,\n,4\n,\n,", "row 4 may be"),
        ("2,4\n,\n8,2", "row 2 may be"),
        ("|2|4|8|2|\n|-|-|-|-|\n|8|2|4|8|", "row 2 may be"),
        ("1024 2048 4096 8192", "1×4"),
        ("[[2,4],[0,2]", "after row 2"),
        ("[[2,4],[0,[2]]]", "after row 1"),
        ("0 0/0 0", "no tile"),
        ("hello", "unknown format"),
        ("", "unknown format"),
    ] {
        let message = refusal(text).to_string();
        assert!(message.contains(named), "{text:?}: {message}");
    }
}

#[test]
fn text_with_several_readings_offers_each() {
    for (text, readings) in [
        (
            "2 0\n0 4\n\n4 0\n0 8",
            &["2 0/0 4", "4 0/0 8", "2 0/0 4/4 0/0 8"][..],
        ),
        (
            "Before\n2 0\n0 4\nAfter\n4 0 0\n0 8 0",
            &["2 0/0 4", "4 0 0/0 8 0"],
        ),
        ("[[2,0],[0,4]]\n[[4,0],[0,8]]", &["2 0/0 4", "4 0/0 8"]),
        (
            "2 0    4 0\n0 4    0 8",
            &["2 0/0 4", "4 0/0 8", "2 0 4 0/0 4 0 8"],
        ),
        (
            "10000002\n00000003",
            &["2 0 0 0/0 0 0 4", "0 0 0 0/0 0 0 8"],
        ),
        ("1 2\n0 11", &["2 4/0 2048"]),
        ("2,4,\n8,2,", &["2 4/8 2", "2 4 0/8 2 0"]),
        ("Top: 8 4\n2 4\n0 8", &["2 4/0 8", "8 4/2 4/0 8"]),
        ("   2    4\n        8    2", &["2 4 0/0 8 2"]),
    ] {
        let refusal = read(text.as_bytes(), &mut |_| {})
            .map(|read| *read.game.board())
            .unwrap_err();
        let found: Vec<_> = refusal.readings.iter().map(Board::values).collect();
        assert_eq!(
            found,
            readings.iter().copied().map(rows).collect::<Vec<_>>(),
            "{text}: {refusal}"
        );
    }
}

#[test]
fn a_label_inside_one_barred_field_is_refused_without_a_panic() {
    for text in [
        &b"replay\x94:4\xb9||4\xb9||\x944"[..],
        b"|\x07|h\xdf(_2\xbc\x11|\xc9{=4.0|\n| \x1a0| \n\xc9\x93{=4.0|\n|",
    ] {
        assert!(twenty48::Game::load(text).is_err());
    }
}

#[test]
fn a_board_code_has_each_of_the_sites_sizes() {
    for (code, board) in [
        ("12300009", "2 4 8 0/0 0 0 512"),
        ("a00010002", "1024 0 0/0 2 0/0 0 4"),
        ("c00000010002", "4096 0 0 0/0 0 0 2/0 0 0 4"),
        (
            "hg00000000000001",
            "131072 65536 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
        ),
    ] {
        let game = load(code);
        assert_eq!(
            (game.board().values(), board_code(game.board())),
            (rows(board), Some(code.into()))
        );
    }
    assert_eq!(board_code(load("2 0/0 0/0 0/0 4").board()), None);
}

#[test]
fn no_cell_or_row_is_lost_beside_a_tab_or_a_remark() {
    for (text, board) in [
        ("\t8 2\n\t4 _", "8 2/4 0"),
        (
            "| 8\t4\t2 |\tScore\t36\n| 4\t0\t0 |\n| 0\t8\t0 |",
            "8 4 2/4 0 0/0 8 0",
        ),
        ("--|--\n--|--\n4|8\n2|2", "0 0/0 0/4 8/2 2"),
        ("2,4,8   Best 512\n0,2,0\n0,0,4", "2 4 8/0 2 0/0 0 4"),
        ("|2|4|\n+-+-+   Best 512\n|0|8|", "2 4/0 8"),
    ] {
        assert_eq!(load(text).board().values(), rows(board), "{text}");
    }
    let message = refusal("2 4 8\n0 0 2\n0 0\t0 4").to_string();
    assert!(message.contains("row 3, column 1"), "{message}");
}

#[test]
fn an_outer_column_that_may_be_layout_offers_both_readings() {
    for (text, col, readings) in [
        (
            "\t4\t16\t2 <- here\n\t2\t32\t4\n\t8\t2\t8\n\t4\t8\t2",
            1,
            [
                "4 16 2/2 32 4/8 2 8/4 8 2",
                "0 4 16 2/0 2 32 4/0 8 2 8/0 4 8 2",
            ],
        ),
        (",2,,8\n,4,2,", 1, ["2 0 8/4 2 0", "0 2 0 8/0 4 2 0"]),
        (",x,2\n,x,x\n,4,x", 1, ["0 2/0 0/4 0", "0 0 2/0 0 0/0 4 0"]),
        ("2;4;8;\n4;8;2;", 4, ["2 4 8/4 8 2", "2 4 8 0/4 8 2 0"]),
        ("[|2|4|]\n[|8|2|]", 4, ["2 4/8 2", "0 2 4 0/0 8 2 0"]),
    ] {
        let refusal = read(text.as_bytes(), &mut |_| {}).unwrap_err();
        let found: Vec<_> = refusal.readings.iter().map(Board::values).collect();
        assert_eq!(
            refusal.cause,
            PositionError::AmbiguousColumn(col).into(),
            "{text}"
        );
        assert_eq!(found, readings.map(rows), "{text}");
    }
}

#[test]
fn empty_cells_are_told_from_layout_and_remarks() {
    for (text, board) in [
        ("\t2\t\n\t4\t8\n\t\t2", "0 2 0/0 4 8/0 0 2"),
        ("2,\n4,\n8,", "2 0/4 0/8 0"),
        (
            "Row 1: # 4 #\nRow 2: 2 8 #\nRow 3: 4 2 #",
            "0 4 0/2 8 0/4 2 0",
        ),
        ("4,4,8\n8,#,8  (stuck)\n8,4,2", "4 4 8/8 0 8/8 4 2"),
        ("# \"2,048\" #\n\"1,024\" # 2", "0 2048 0/1024 0 2"),
        ("# 2048 game\n2 4\n8 2", "2 4/8 2"),
        ("[4][2]\n[1k][8]\n[null][2]", "4 2/1024 8/0 2"),
        ("{{2,8}, {4,4}, {#,#}};   High score: 8", "2 8/4 4/0 0"),
        ("|#|2|\tScore\t36\n|-|-|\n|4|8|", "0 2/4 8"),
        ("[--][--]\n[4][2]\n[2][8]", "0 0/4 2/2 8"),
        ("(4,,)\n(,,)\n(,8,2)", "4 0 0/0 0 0/0 8 2"),
        ("[ | 2 | ]\n[ | | ]\n[ | 4 | ]", "0 2 0/0 0 0/0 4 0"),
        ("|4|x|\n|___|___|\n|x|8|", "4 0/0 8"),
        ("|____|____|\n|-|-|\n|4|8|", "0 0/4 8"),
        ("|4|2|#| <- here\n|#|4|#|\tScore\t36", "4 2 0/0 4 0"),
        ("Title,,\n(,)\n(,8)\n(4,2)\n(2,4)", "0 0/0 8/4 2/2 4"),
    ] {
        assert_eq!(load(text).board().values(), rows(board), "{text}");
    }
}

#[test]
fn a_doubtful_row_is_named_and_never_dropped_or_shifted() {
    for (text, named) in [
        ("\t64  void\n\t4  4  what now", "row 1 may be"),
        ("| 8\t2\t2 |\n| \t8\t |\n| 4\t2\t8 |", "row 2 may be"),
        ("| 2 . |,,Score,36\n| . 4 |\n| 8 . |", "row 1, column 2"),
        ("8,2,4;\n4,2,8;\n2,16,4;,,Score,36", "row 3, column 1"),
        ("| \"2,048\";2 |\n| 4;8 |\n| 8;2 |", "row 1 may be"),
        ("| | | |\n|---|---|---|\n|0|0|8|\n|2|2|2|", "row 1 may be"),
        ("Board: # 2 # 4 # # 8 # 2 #   Score: 36", "1×10"),
        ("|#|##|\n|#|#|#|\n|2|#|#|", "row 1"),
        ("[[4,2,8],[8,#,#],[#,##,2]]", "row 3"),
        ("|0|2|0|\n|-|-|-|\n|4|0|8|", "row 2 may be"),
        ("(|#|)\n(4||)\n(||2)", "row 1"),
        ("[4][2]\n[2][8]\n[o][4]", "row 3, column 1"),
        ("Best tiles: 8 4\nRow 1: 2 4\nRow 2: 4 2", "line 1 may be"),
    ] {
        let message = refusal(text).to_string();
        assert!(message.contains(named), "{text:?}: {message}");
    }
}

#[test]
fn a_huge_count_of_empty_rows_is_no_gnome_save() {
    assert!(
        refusal("2048204820482048 0")
            .to_string()
            .contains("row 1, column 1")
    );
}
