//! Makes the coach's tables again. `docs/engine.md` has the method.

mod common;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Parser;
use common::in_parallel;
use twenty48::coach::Table;
use twenty48::coach::tools::Part;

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
    /// Where finished parts are kept. Delete a part to train it again
    #[arg(long, default_value = "target/train")]
    work: PathBuf,
    /// Parts to train at once. Each takes up to 5 GB
    #[arg(long, default_value = "2")]
    threads: NonZeroUsize,
}

fn main() -> io::Result<()> {
    let Arguments {
        only,
        out,
        work,
        threads,
    } = &Arguments::parse();
    fs::create_dir_all(out)?;
    fs::create_dir_all(work)?;
    let is_wanted = |table: &&Table| only.as_deref().is_none_or(|name| name == table.name());
    for &table in Table::ALL.iter().filter(is_wanted) {
        let parts = Part::all(table);
        let trained = in_parallel(*threads, parts.len(), |index| train(parts[index], work));
        let bytes = trained
            .into_iter()
            .collect::<io::Result<Vec<_>>>()?
            .concat();
        let outdated = format!("{} has parts of another size: delete it", work.display());
        let file = Part::join(table, &bytes).ok_or(io::Error::other(outdated))?;
        replace(&out.join(table.name()).with_extension("bin"), &file)?;
    }
    Ok(())
}

/// Trains the part, unless an earlier run has.
fn train(part: Part, work: &Path) -> io::Result<Vec<u8>> {
    let (name, path) = (part.name(), work.join(part.name()));
    if path.exists() {
        eprintln!("{name}: kept from an earlier run");
        return fs::read(path);
    }
    eprintln!("{name}: training");
    let (bytes, report) = part.train();
    eprintln!("{name}: {report}");
    replace(&path, &bytes)?;
    Ok(bytes)
}

/// A stop in the middle of a write leaves the last file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
