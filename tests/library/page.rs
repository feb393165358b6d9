//! A device with one tab, whose stores answer everything before the next step.

use twenty48::collection::{Catalogue, Listing, Statistics};
use twenty48::library::{Amendment, Command};
use twenty48::record::{Entry, Origin};
use twenty48::{Game, Options};

use crate::harness::{Stores, Tab, export, merge};

pub struct Page {
    pub stores: Stores,
    pub tab: Tab,
    entropy: u64,
}

pub fn seeded(seed: &str) -> Options {
    Options {
        seed: Some(seed.into()),
        ..Options::default()
    }
}

pub fn dealt(seed: &str) -> Game {
    Game::new(seeded(seed)).unwrap()
}

impl Page {
    pub fn new() -> Self {
        Self::open(Stores::default(), 0, None)
    }

    /// Devices that meet in a test need different numbers.
    pub fn open(mut stores: Stores, device: u64, options: Option<Options>) -> Self {
        let entropy = device << 32;
        let tab = Tab::open(&mut stores, entropy, options);
        Self {
            stores,
            tab,
            entropy,
        }
    }

    /// Opens a tab on the same stores, and gives the one that was in front.
    pub fn open_tab(&mut self, options: Option<Options>) -> Tab {
        self.entropy += 1;
        let mut tab = Tab::new(self.entropy, options);
        tab.now.date = self.tab.now.date + 1000;
        tab.run_fully(&mut self.stores, Command::Open);
        std::mem::replace(&mut self.tab, tab)
    }

    pub fn reload(&mut self) {
        self.open_tab(self.tab.options.clone());
    }

    pub fn run(&mut self, command: Command) {
        self.tab.run_fully(&mut self.stores, command);
    }

    pub fn start(&mut self, game: Game, origin: Origin) {
        self.run(Command::Start(Box::new(game), origin));
    }

    /// Gives the save that these moves lead to.
    pub fn play(&mut self, count: usize) -> String {
        self.play_in_style(count, 0)
    }

    pub fn play_in_style(&mut self, count: usize, style: usize) -> String {
        let goal = self.tab.game().moves() + count as u64;
        self.tab.play(&mut self.stores, count, style);
        self.tab.settle(&mut self.stores);
        assert_eq!(self.tab.game().moves(), goal, "the game ended early");
        self.save()
    }

    /// Plays until the game is over.
    pub fn finish(&mut self) {
        self.tab.play(&mut self.stores, usize::MAX, 0);
        self.tab.settle(&mut self.stores);
    }

    pub fn save(&self) -> String {
        self.tab.game().save()
    }

    pub fn catalogue(&mut self) -> Catalogue {
        self.tab.catalogue(&mut self.stores)
    }

    pub fn list(&mut self) -> Vec<Listing> {
        self.catalogue().list().collect()
    }

    /// The length of each listed game, the last played first.
    pub fn moves(&mut self) -> Vec<u64> {
        self.list().iter().map(|game| game.moves).collect()
    }

    pub fn statistics(&mut self) -> Statistics {
        self.catalogue().statistics().remove(0)
    }

    pub fn amend(&mut self, amendments: Vec<Amendment>) {
        self.tab.amend(&mut self.stores, amendments);
        self.tab.settle(&mut self.stores);
    }

    pub fn tidy(&mut self) {
        let amendments = self.catalogue().tidy();
        self.amend(amendments);
    }

    pub fn delete(&mut self, game: &Listing) {
        let kept = self
            .catalogue()
            .keep_results(&[&Entry::parse(&game.text).unwrap()]);
        self.amend(kept);
        self.run(Command::Discard(game.text.clone()));
        let amendments = self.catalogue().delete(&Entry::parse(&game.text).unwrap());
        self.amend(amendments);
    }

    pub fn export(&mut self) -> String {
        export(&self.catalogue())
    }

    /// Gives the number of games that are new, or further along.
    pub fn import(&mut self, file: &str) -> usize {
        let (count, amendments) = merge(&self.catalogue(), file);
        self.amend(amendments);
        count
    }
}
