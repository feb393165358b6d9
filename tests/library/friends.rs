//! Links that survive a chat, and the comparison of the results in them.

use twenty48::collection::{Comparison, Contest, keep_rival};
use twenty48::library::Amendment;
use twenty48::record::{Challenge, Origin, SharedResult, clean_nickname, link_to, squares};
use twenty48::{Direction, Game, Options, Replay, daily_seed};

use crate::harness::Stores;
use crate::page::{Page, dealt, seeded};

const PAGE: &str = "https://example.org/~me/my_game/";
const JUNK: [&str; 11] = [
    "",
    ".",
    ").",
    "\"",
    "%22",
    "”",
    "_",
    "*",
    "]",
    "?utm_source=chat",
    "&fbclid=a_b-c",
];

/// Each `style` prefers other moves.
fn played(mut game: Game, moves: u64, style: usize) -> Game {
    while game.moves() < moves && (0..4).any(|next| game.step(Direction::ALL[(style + next) % 4])) {
    }
    game
}

fn fragment(link: &str) -> &str {
    link.split_once('=').unwrap().1
}

#[test]
fn a_link_has_no_marks_and_opens_whatever_follows_it() {
    for seed in 0..200 {
        let game = played(dealt(&format!("link {seed}")), seed, seed as usize);
        let nickname = ["", "Zoë_*~", "مريم", "<b>&score=1"][seed as usize % 4];
        let link = SharedResult::new(&game, nickname, "Hello", PAGE).link;
        let replay = link_to(PAGE, &format!("game={}", game.save()));
        for link in [&link, &replay] {
            assert!(!link.contains(['_', '*', '~']), "{link}");
            assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
        }
        for junk in JUNK {
            let opened = Challenge::parse(&format!("{}{junk}", fragment(&link))).unwrap();
            assert_eq!(
                (opened.game().save(), opened.nickname()),
                (game.save(), nickname)
            );
            let released = Challenge::parse(&(game.save() + junk)).unwrap();
            assert_eq!(released.game().save(), game.save());
            #[cfg(feature = "import")]
            for text in [&replay, &link] {
                let loaded = Game::load(format!("{text}{junk}").as_bytes()).unwrap();
                assert_eq!(loaded.save(), game.save());
            }
        }
    }
}

#[test]
fn frozen_links_open() {
    let field = |file: &str, name: &str| {
        let links: serde_json::Value = serde_json::from_str(file).unwrap();
        Challenge::parse(fragment(links[name].as_str().unwrap())).unwrap()
    };
    for (file, nickname) in [
        (include_str!("../fixtures/v2/links.json"), ""),
        (include_str!("../fixtures/v4/links.json"), "Zoë"),
    ] {
        let [whole, claim] = ["challenge", "claim"].map(|name| field(file, name));
        assert_eq!((whole.score(), whole.is_checked()), (272, true));
        assert_eq!((claim.score(), claim.is_checked()), (120_000, false));
        assert_eq!([whole.nickname(), claim.nickname()], [nickname; 2]);
    }
}

#[test]
fn a_message_fits_a_chat_and_a_long_game_sends_its_score() {
    let roomy = Options {
        rows: Some(8),
        cols: Some(8),
        ..seeded("long")
    };
    let mut game = Game::new(roomy).unwrap();
    let mut kinds = Vec::new();
    for moves in (100..8000).step_by(100) {
        for turn in game.moves()..moves {
            game = played(game, turn + 1, turn as usize);
        }
        assert_eq!(game.moves(), moves);
        let shared = SharedResult::new(&game, &"🙂".repeat(24), &"🟨".repeat(50), PAGE);
        let length = shared.text.encode_utf16().count();
        assert!(length <= 2000 && shared.fits_caption == (length <= 1024));
        let opened = Challenge::parse(fragment(&shared.link)).unwrap();
        assert_eq!(
            (opened.score(), opened.is_checked()),
            (game.score(), !shared.is_claim)
        );
        kinds.push((shared.is_claim, shared.fits_caption));
    }
    kinds.dedup();
    assert_eq!(kinds, [(false, true), (false, false), (true, true)]);
    assert_eq!(SharedResult::new(&game, "", "Hello", "").text, "Hello");
}

#[test]
fn a_nickname_is_one_short_line() {
    assert_eq!(clean_nickname("  Ann\n\tLee\u{202e}\0 "), "Ann Lee");
    assert_eq!(clean_nickname(&"é".repeat(30)), "é".repeat(24));
}

#[test]
fn squares_show_each_tiles_size() {
    let board = vec![
        vec![0, 2, 4, 8],
        vec![16, 32, 64, 128],
        vec![256, 512, 1024, 2048],
    ];
    let game = Game::new(Options {
        board: Some(board),
        ..seeded("")
    })
    .unwrap();
    assert_eq!(squares(game.board()), "⬛⬜⬜🟧\n🟧🟥🟥🟨\n🟨🟩🟦🟪");
}

/// As the page does: it keeps any link but the player's own.
fn open(page: &mut Page, game: &Game, nickname: &str) -> Comparison {
    let link = Challenge::of(game, 8000).signed(nickname);
    page.tab.pass(1000);
    let comparison = page.catalogue().comparison(game, Some(&link));
    if !comparison.is_own_link {
        let steps = vec![keep_rival(&link, page.tab.now.date)];
        page.amend(vec![Amendment::Write { steps }]);
    }
    comparison
}

fn names(page: &mut Page, tiles: &Game) -> Vec<String> {
    let entrants = page.catalogue().comparison(tiles, None).entrants;
    entrants.into_iter().map(|it| it.nickname).collect()
}

#[test]
fn friends_are_ranked_once_each_with_the_player_and_can_be_removed() {
    let tiles = dealt(&daily_seed("2027-01-15"));
    let [early, ann, bo] =
        [(10, 1), (60, 1), (30, 3)].map(|(moves, style)| played(tiles.clone(), moves, style));
    let mut page = Page::new();
    let invitation = open(&mut page, &early, "Ann");
    assert_eq!((invitation.own, invitation.may_watch), (None, false));

    page.start(tiles.clone(), Origin::Daily);
    page.play(5);
    let behind = open(&mut page, &ann, "Ann");
    assert_eq!(
        (behind.contest, behind.may_watch),
        (Some(Contest::Open), false)
    );
    page.finish();
    let own = page.tab.game().clone();
    page.tab.pass(1000);
    page.start(tiles.clone(), Origin::Retry);
    page.play_in_style(3, 1);
    let ahead = open(&mut page, &bo, "Bo");
    assert_eq!((ahead.contest, ahead.may_watch), (Some(Contest::Won), true));
    assert_eq!(
        (ahead.own.unwrap().score, ahead.rival.unwrap().score),
        (own.score(), bo.score())
    );
    assert!(open(&mut page, &own, "Me").is_own_link);

    let mut other = Page::open(Stores::default(), 1, None);
    other.import(&page.export());
    for page in [&mut page, &mut other] {
        assert_eq!(names(page, &tiles), ["", "Ann", "Bo"]);
        for (game, nickname, left) in [(&ann, "Ann", &["", "Bo"][..]), (&bo, "Bo", &[])] {
            let removal = page
                .catalogue()
                .remove_rival(&Challenge::of(game, 8000).signed(nickname));
            page.amend(vec![removal]);
            assert_eq!(names(page, &tiles), left);
        }
    }
}

#[test]
fn a_friends_game_that_the_player_played_on_is_still_the_friends() {
    let sent = played(dealt("shared"), 40, 1);
    let mut page = Page::new();
    page.start(Replay::new(sent.clone()).branch(), Origin::Challenge);
    page.play(3);
    assert!(!open(&mut page, &sent, "Ann").is_own_link);
}

#[test]
fn only_a_finished_game_loses_or_ties() {
    let contests = [
        (9, false),
        (9, true),
        (8, false),
        (8, true),
        (7, false),
        (7, true),
    ];
    assert_eq!(
        contests.map(|(score, is_over)| Contest::of(score, is_over, 8)),
        [
            Contest::Won,
            Contest::Won,
            Contest::Open,
            Contest::Tied,
            Contest::Open,
            Contest::Lost
        ]
    );
}

#[test]
fn a_new_nickname_is_the_same_friend_but_a_few_equal_moves_are_not() {
    let tiles = dealt("shared");
    let [short, long] = [8, 40].map(|moves| played(tiles.clone(), moves, 1));
    let mut page = Page::new();
    for (game, nickname) in [(&long, "Ann"), (&long, "Annie"), (&short, "Bo")] {
        open(&mut page, game, nickname);
    }
    assert_eq!(names(&mut page, &tiles), ["Annie", "Bo"]);

    let mut sender = Page::new();
    sender.start(long.clone(), Origin::Played);
    assert!(open(&mut sender, &long, "Ann").is_own_link);
    assert!(!open(&mut sender, &short, "Bo").is_own_link);
}
