use twenty48::{Direction, Game, OptionError, Options};

fn main() -> Result<(), OptionError> {
    let mut game = Game::new(Options {
        seed: Some("hosts".into()),
        ..Options::default()
    })?;
    game.play(Direction::Left);
    game.play(Direction::Up);
    println!("{:?}", game.board().values());
    Ok(())
}
