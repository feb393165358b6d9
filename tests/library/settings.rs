//! The player's settings, in storage and in the export file.

use serde_json::{Value, json};
use twenty48::library::{Motion, Settings, Theme};

use crate::harness::Stores;
use crate::page::Page;

fn choose(page: &mut Page, name: &str, value: &str) {
    (page.tab).give(&mut page.stores, |library| {
        assert!(library.change_setting(name, value));
    });
    page.tab.settle(&mut page.stores);
}

fn exported(page: &mut Page) -> Value {
    serde_json::from_str::<Value>(&page.export()).unwrap()["settings"].take()
}

fn mixed_settings() -> Value {
    json!({
        "storage-limit": "1",
        "controls": "none",
        "tile-images": "https://example.com/{value}.png",
        "motion": "sideways",
        "lang": "<b>",
        "theme": "dark",
        "originalBest": "512",
    })
}

#[test]
fn a_setting_reaches_a_second_tab_and_can_be_forgotten() {
    let mut page = Page::new();
    let mut other = page.open_tab(None);
    for (value, motion) in [
        ("fast", Some(Motion::Fast)),
        ("off", Some(Motion::Off)),
        ("", None),
    ] {
        choose(&mut page, "motion", value);
        other.settle(&mut page.stores);
        assert_eq!(other.library.settings().motion, motion);
    }
}

#[test]
fn a_file_sets_only_what_the_settings_screen_offers_and_leaves_choices_made_here() {
    let mut file: Value = serde_json::from_str(&Page::new().export()).unwrap();
    file["settings"] = mixed_settings();
    let mut page = Page::new();
    page.import(&file.to_string());
    assert_eq!(
        exported(&mut page),
        json!({ "theme": "dark", "originalBest": "512" })
    );

    choose(&mut page, "theme", "contrast");
    page.import(&file.to_string());
    assert_eq!(page.tab.library.settings().theme, Some(Theme::Contrast));
}

#[test]
fn of_the_settings_that_a_release_stored_only_those_on_offer_count() {
    let mut stores = Stores::default();
    stores
        .local
        .insert("settings".into(), mixed_settings().to_string());
    let mut page = Page::open(stores, 0, None);
    let mut expected = Settings::default();
    expected.theme = Some(Theme::Dark);
    assert_eq!(page.tab.library.settings(), expected);
    assert_eq!(page.tab.library.original_best(), 512);

    choose(&mut page, "theme", "");
    let amendments = page.catalogue().reset_records(1);
    page.amend(amendments);
    page.reload();
    assert_eq!(exported(&mut page), json!({}));
}

#[test]
fn a_stale_local_store_undoes_no_setting() {
    let mut page = Page::new();
    choose(&mut page, "theme", "light");
    let stale = page.stores.local.clone();
    page.tab.now.date -= 60_000;
    choose(&mut page, "theme", "dark");
    page.stores.local = stale;
    page.reload();
    assert_eq!(page.tab.library.settings().theme, Some(Theme::Dark));
}

#[test]
fn a_strict_host_allows_no_undo_or_redo_until_it_relents() {
    use twenty48::library::Command;
    let mut page = Page::new();
    page.play(5);
    page.run(Command::Undo);
    for (is_strict, moves) in [(true, [4, 4]), (false, [5, 4])] {
        (page.tab).give(&mut page.stores, |library| library.set_strict(is_strict));
        let snapshot = page.tab.library.snapshot().unwrap();
        assert_eq!(
            (snapshot.is_strict, snapshot.can_undo),
            (is_strict, !is_strict)
        );
        for (command, moves) in [Command::Redo, Command::Undo].into_iter().zip(moves) {
            page.run(command);
            assert_eq!(page.tab.game().moves(), moves);
        }
    }
}
