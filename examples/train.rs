//! Makes the coach's tables again. `docs/tables.md` has the method.

use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use clap::Parser;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use twenty48::coach::Table;
use twenty48::coach::tools::Trainer;

/// Trains the coach's tables. If it is stopped, the same command goes on from there
#[derive(Parser)]
#[command(name = "train")]
struct Arguments {
    /// Train only this table
    #[arg(long, value_parser = Table::ALL.iter().map(|table| table.name()).collect::<Vec<_>>())]
    only: Option<String>,
    /// Where the tables go
    #[arg(long, default_value = "data")]
    out: PathBuf,
    /// Where unfinished work is kept. Delete it to start from nothing
    #[arg(long, default_value = "target/train")]
    work: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { only, out, work } = &Arguments::parse();
    fs::create_dir_all(out)?;
    fs::create_dir_all(work)?;
    let bars = &MultiProgress::new();
    let is_wanted = |table: &&Table| only.as_deref().is_none_or(|name| name == table.name());
    thread::scope(|scope| {
        let start = |&table| scope.spawn(move || train(table, out, work, bars));
        let threads: Vec<_> = Table::ALL.iter().filter(is_wanted).map(start).collect();
        (threads.into_iter()).try_for_each(|thread| thread.join().expect("it does not panic"))
    })?;
    // Or the next run would write the same weights again, whatever has changed.
    let mut done = Table::ALL.iter().filter(is_wanted);
    done.try_for_each(|table| fs::remove_file(work.join(table.name())))
}

fn train(table: Table, out: &Path, work: &Path, bars: &MultiProgress) -> io::Result<()> {
    let saved = work.join(table.name());
    let mut trainer = match fs::read(&saved) {
        Ok(bytes) => Trainer::resume(table, &bytes).ok_or_else(|| {
            io::Error::other(format!("{} is damaged: delete it", saved.display()))
        })?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Trainer::new(table),
        Err(error) => return Err(error),
    };
    let (done, rounds) = trainer.progress();
    let style = ProgressStyle::with_template("{prefix:8} {bar:30} {pos}/{len} {eta} {msg}");
    let bar = ProgressBar::new(rounds.into()).with_position(done.into());
    let bar = bars.add(
        bar.with_style(style.expect("it is valid"))
            .with_prefix(table.name()),
    );
    bar.reset_eta();
    for round in done + 1..=rounds {
        let report = trainer.play_round();
        replace(&saved, &trainer.save())?;
        if bar.is_hidden() {
            eprintln!("{} {round}/{rounds}: {report}", table.name());
        }
        bar.set_message(report);
        bar.inc(1);
    }
    bar.finish();
    replace(
        &out.join(table.name()).with_extension("bin"),
        &trainer.file(),
    )
}

/// A stop in the middle of a write leaves the last file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
