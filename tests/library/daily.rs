//! The daily game's result and streak, and the figures around a game's end.

use twenty48::collection::{Medal, Tag};
use twenty48::library::Command;
use twenty48::record::{Challenge, Entry, Origin};
use twenty48::{Direction, Game, Mode, Options, Rules, daily_date, daily_number, daily_seed};

use crate::harness::Stores;
use crate::page::{Page, dealt};

const HOUR: u64 = 3_600_000;
/// Midnight UTC on 27 February 2028, a leap year.
const FEBRUARY_27: u64 = 21_241 * 24 * HOUR;
const DATES: [&str; 5] = [
    "2028-02-27",
    "2028-02-28",
    "2028-02-29",
    "2028-03-01",
    "2028-03-02",
];

/// Plays one date's tiles on another, at an hour of that day in UTC. Gives the score.
fn play(page: &mut Page, [date, today]: [usize; 2], hour: i64, moves: usize) -> u64 {
    page.tab.now.date = FEBRUARY_27.saturating_add_signed((24 * today as i64 + hour) * HOUR as i64);
    let origin = page.catalogue().daily_origin(DATES[date], DATES[today]);
    page.start(dealt(&daily_seed(DATES[date])), origin);
    page.play(moves);
    page.tab.game().score()
}

fn streak(page: &mut Page, today: usize) -> (u64, u64) {
    let calendar = page.catalogue().calendar(DATES[today]);
    (calendar.streak, calendar.longest)
}

#[test]
fn only_a_real_date_under_the_classic_rules_is_a_daily_game() {
    let classic = Rules::default();
    for date in ["2028-02-29", "2000-02-29", "2027-12-31", "1970-01-01"] {
        assert_eq!(daily_date(&classic, &daily_seed(date)), Some(date));
    }
    for date in [
        "2027-02-29",
        "2100-02-29",
        "2027-04-31",
        "2027-13-01",
        "2027-00-10",
        "2027-1-1",
        "2027-01-011",
        "2027/01/01",
        "+027-01-01",
        "２027-01-01",
    ] {
        assert_eq!(daily_date(&classic, &daily_seed(date)), None, "{date}");
    }
    let twos = Options {
        mode: Mode::Twos,
        ..Options::default()
    };
    assert_eq!(daily_date(&twos.rules().unwrap(), "daily-2028-02-29"), None);
}

#[test]
fn the_first_try_stays_the_result_whatever_the_clock_does_and_after_it_is_deleted() {
    let mut page = Page::new();
    let first = play(&mut page, [0, 0], 12, 20);
    assert!(play(&mut page, [0, 0], 3, 60) > first);
    let result = |page: &mut Page| {
        let [day] = &page.catalogue().calendar(DATES[0]).days[..] else {
            panic!("one day")
        };
        (day.score, day.is_on_time)
    };
    assert_eq!(result(&mut page), (first, true));
    assert_eq!(page.statistics().best_score, first);
    let games = page.list();
    assert_eq!(
        [&games[0].tags[..], &games[1].tags],
        [&[Tag::Daily][..], &[Tag::Current, Tag::Retry]]
    );
    assert!(
        games
            .iter()
            .all(|game| game.date.as_deref() == Some(DATES[0]))
    );

    page.delete(&games[0]);
    let mut other = Page::open(Stores::default(), 2, None);
    other.import(&page.export());
    for page in [&mut page, &mut other] {
        assert_eq!((result(page), streak(page, 0)), ((first, true), (1, 1)));
        assert_eq!(
            page.catalogue().daily_origin(DATES[0], DATES[0]),
            Origin::Retry
        );
    }
}

#[test]
fn a_streak_follows_the_players_dates_and_no_past_day_mends_it() {
    let mut page = Page::new();
    // Just after midnight at UTC+14, and just before it at UTC−12.
    play(&mut page, [0, 0], -14, 10);
    play(&mut page, [1, 1], 35, 10);
    assert_eq!(
        [0, 1, 2, 3].map(|today| streak(&mut page, today).0),
        [2, 2, 2, 0]
    );
    play(&mut page, [3, 3], 0, 10);
    play(&mut page, [2, 3], 1, 10);
    assert_eq!(streak(&mut page, 3), (1, 2));
    assert_eq!(page.list()[0].tags, [Tag::Current, Tag::Daily, Tag::Late]);
    assert_eq!(page.statistics().games, 3);
}

#[test]
fn two_devices_agree_on_the_earlier_first_try_and_on_the_streak() {
    let [mut one, mut other] = [1, 2].map(|device| Page::open(Stores::default(), device, None));
    let earlier = play(&mut one, [1, 1], 8, 15);
    play(&mut other, [1, 1], 9, 50);
    play(&mut other, [2, 2], 9, 10);
    play(&mut one, [3, 3], 9, 10);
    other.import(&one.export());
    one.import(&other.export());
    for page in [&mut one, &mut other] {
        assert_eq!(page.catalogue().calendar(DATES[3]).days[0].score, earlier);
        assert_eq!(streak(page, 4), (3, 3));
        assert_eq!(
            page.list()
                .iter()
                .filter(|game| game.tags.contains(&Tag::Retry))
                .count(),
            1
        );
    }

    // The later try leaves a mark when it is deleted, which must not outrank the earlier game.
    let later = other
        .list()
        .into_iter()
        .find(|game| game.tags.contains(&Tag::Retry));
    other.delete(&later.unwrap());
    one.import(&other.export());
    assert_eq!(one.catalogue().calendar(DATES[3]).days[0].score, earlier);
}

#[test]
fn a_challenge_is_checked_by_its_moves_or_else_claimed() {
    let mut page = Page::new();
    page.play(60);
    let sent = page.tab.game().clone();
    let [whole, claimed] =
        [8000, 90].map(|room| Challenge::parse(&Challenge::of(&sent, room).write()).unwrap());
    assert_eq!(
        [&whole, &claimed].map(|it| (it.score(), it.is_checked())),
        [(sent.score(), true), (sent.score(), false)]
    );
    assert_eq!(whole.start().save(), claimed.start().save());
    let boasted = Challenge::parse(&format!("{}&score=999999.", sent.save())).unwrap();
    assert_eq!(
        (boasted.score(), boasted.is_checked()),
        (sent.score(), true)
    );
    for claim in ["", "-1", "1e3", "99999999999999999999"] {
        assert!(Challenge::parse(&format!("{}&score={claim}", whole.start().save())).is_err());
    }
}

#[test]
fn statistics_give_each_tiles_frequency_a_trend_and_a_games_place() {
    let (mut page, mut games) = (Page::new(), Vec::new());
    for index in 0..40 {
        page.tab.pass(HOUR);
        page.start(dealt(&format!("game {index}")), Origin::Played);
        page.play(10 + index);
        games.push((
            page.tab.game().score(),
            page.tab.game().board().largest_tile(),
        ));
    }
    let figures = page.statistics();
    let means = games.chunks(2).map(|pair| (pair[0].0 + pair[1].0) / 2);
    assert!(figures.trend.iter().map(|run| run.1).eq(means));
    assert!(figures.reached.len() >= 3);
    for (tile, count) in figures.reached {
        assert_eq!(
            count as usize,
            games.iter().filter(|game| game.1 >= tile).count()
        );
    }
    let standing = page
        .catalogue()
        .standing(&Entry::parse(&page.list()[20].text).unwrap());
    let better = games.iter().filter(|game| game.0 > games[19].0).count() as u64;
    assert_eq!((standing.place, standing.games), (better + 1, 40));
}

#[test]
fn a_first_try_has_no_undo_or_redo_even_late_or_over_and_a_retry_has() {
    for today in [0, 1] {
        let mut page = Page::new();
        play(&mut page, [0, today], 12, 5);
        for _ in 0..2 {
            let (save, snapshot) = (page.save(), page.tab.library.snapshot().unwrap());
            assert!(snapshot.is_strict && !snapshot.can_undo);
            page.run(Command::Undo);
            assert_eq!(page.save(), save);
            page.finish();
        }
        let score = page.tab.game().score();
        play(&mut page, [0, today], 13, 5);
        page.run(Command::Undo);
        assert_eq!(page.tab.game().moves(), 4);
        let day = page.catalogue().calendar(DATES[today]).days.remove(0);
        assert_eq!((day.score, day.is_over), (score, true));
    }
}

#[test]
fn a_first_try_that_a_release_left_with_an_undo_keeps_its_moves() {
    let mut page = Page::new();
    let mut game = dealt(&daily_seed(DATES[0]));
    while game.moves() < 9 && Direction::ALL.iter().any(|&way| game.step(way)) {}
    game.undo();
    page.start(game.clone(), Origin::Daily);
    page.reload();
    page.run(Command::Redo);
    assert_eq!(page.save(), game.save());
    page.play(2);
    assert_eq!(
        page.catalogue().calendar(DATES[0]).days[0].score,
        page.tab.game().score()
    );
}

#[test]
fn days_are_numbered_and_tiles_earn_medals() {
    let dates = ["2026-12-24", "2026-12-25", "2027-03-18", "2028-03-01"];
    assert_eq!(
        dates.map(daily_number),
        [None, Some(1), Some(84), Some(433)]
    );
    let [bronze, silver, gold, star] = Medal::ALL.map(Some);
    let tiles = [128, 256, 512, 1024, 2048, 4096];
    assert_eq!(
        tiles.map(Medal::earned_by),
        [None, bronze, silver, gold, star, star]
    );
    assert_eq!(
        tiles.map(Medal::after),
        [bronze, silver, gold, star, None, None]
    );
}

#[test]
fn tomorrows_game_from_a_friend_is_a_first_try_and_no_later_one_is() {
    let catalogue = Page::new().catalogue();
    assert_eq!(
        [0, 1, 2, 3].map(|date| catalogue.daily_origin(DATES[date], DATES[1])),
        [
            Origin::Challenge,
            Origin::Daily,
            Origin::Daily,
            Origin::Retry
        ]
    );
}

/// The moves to that date's first 256, found by trying seeded ways to play.
fn moves_to_bronze(date: &str) -> Vec<Direction> {
    let attempt = |style: u64| {
        let (mut game, mut moves): (Game, _) = (dealt(&daily_seed(date)), Vec::new());
        while game.board().largest_tile() < 256 {
            let first = (style >> (game.moves() % 8) & 1) as usize * 2;
            let mut ways = [first, 2 - first, 1, 3]
                .map(|it| Direction::ALL[it])
                .into_iter();
            moves.push(ways.find(|&way| game.step(way))?);
        }
        (!game.is_over()).then_some(moves)
    };
    (0..256).find_map(attempt).unwrap()
}

#[test]
fn a_day_with_a_goal_counts_once_it_is_finished_or_has_a_medal_and_earlier_days_still_count() {
    let mut page = Page::new();
    play(&mut page, [0, 0], 12, 2);
    for (day, date) in DATES.iter().enumerate().take(4).skip(1) {
        let goal = page.catalogue().set_goal(date, date);
        page.amend(goal);
        play(&mut page, [day, day], 12, if day == 2 { 0 } else { 2 });
        assert_eq!(streak(&mut page, day).0, day as u64);
        if day == 1 {
            page.finish();
        } else if day == 2 {
            for way in moves_to_bronze(date) {
                page.run(Command::Move(way));
            }
        }
    }
    // A day that has a result gets no goal afterwards.
    assert!(page.catalogue().set_goal(DATES[0], DATES[0]).is_empty());
    let days = |page: &mut Page| {
        let days = page.catalogue().calendar(DATES[3]).days;
        Vec::from_iter(days.iter().map(|day| (day.counts, day.medal, day.score)))
    };
    let before = days(&mut page);
    assert!(before.iter().map(|day| day.0).eq([true, true, true, false]));
    assert_eq!(before[2].1, Some(Medal::Bronze));
    for device in 1..3 {
        let mut other = Page::open(Stores::default(), device, None);
        other.import(&page.export());
        assert_eq!(
            (days(&mut other), streak(&mut other, 3)),
            (before.clone(), (3, 3))
        );
        for game in page.list() {
            page.delete(&game);
        }
    }
}
