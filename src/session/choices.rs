//! The moves to choose from, in a game whose moves no one gesture fits.

use serde::Serialize;

use super::Session;
use crate::message::Message;

const MOVES_LISTED: usize = 100;
const MOVES_TRIED: usize = 500;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct ListedMoves {
    pub moves: Vec<ListedMove>,
    pub complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct ListedMove {
    pub text: String,
    pub action: Message,
}

impl Session {
    /// The first moves of one slot.
    pub fn moves_of(&self, slot: usize) -> ListedMoves {
        let (game, position) = (self.game(), self.position());
        let (mut moves, mut count) = (Vec::<ListedMove>::new(), 0);
        for played in game.moves_from(position, slot).take(MOVES_LISTED) {
            let text = game.write_move(position, &played);
            if moves.iter().all(|other| other.text != text) {
                moves.push(ListedMove { text, action: game.describe(position, &played) });
            }
            count += 1;
        }
        ListedMoves {
            moves,
            complete: count < MOVES_LISTED && game.lists_all_moves(position, slot),
        }
    }

    /// A move that keeps this many of a pile's stones together, as its first part.
    /// Of several, it is the one after `drafted`, so that clicks on one stone go through them all.
    pub fn move_keeping(&self, slot: usize, kept: u64, drafted: &str) -> Option<String> {
        let (game, position) = (self.game(), self.position());
        let mut texts = Vec::new();
        let moves = Vec::from_iter(game.moves_from(position, slot).take(MOVES_TRIED));
        // Where stones can go from the middle of a pile, taking from its bottom is taking from its top.
        let has_two_ends = moves.iter().any(|played| played.becomes.len() > 1);
        for mut played in moves {
            match played.becomes.iter().position(|&part| part == kept) {
                Some(part) => played.becomes[..=part].rotate_right(1),
                None if kept == 0 && played.becomes.len() <= usize::from(has_two_ends) => {}
                None => continue,
            }
            let text = game.write_move(position, &played);
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        let next = texts.iter().position(|text| text == drafted).map_or(0, |index| index + 1);
        texts.get(next).or(texts.first()).cloned()
    }
}
