//! The moves to choose from, in a game whose moves no one gesture fits.

use serde::Serialize;

use super::Session;
use crate::error::Result;
use crate::message::Message;
use crate::position::Move;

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

    /// What a click on a pile means: a move that keeps this many of its stones together, as its first part.
    /// Of several, it is the one after `drafted`, so that clicks on one stone go through them all.
    /// With none, it is the move that was meant, for the rules to refuse.
    pub fn move_keeping(&self, slot: usize, kept: u64, drafted: &str) -> String {
        let (game, position) = (self.game(), self.position());
        let size = position.cells[slot];
        let moves = Vec::from_iter(game.moves_from(position, slot).take(MOVES_TRIED));
        let only_splits = game.rules().is_some_and(|lab| lab.always_splits());
        let kept = if only_splits { kept.max(1) } else { kept };
        // Where stones can go from the middle of a pile, they can go from its bottom too.
        let has_two_ends =
            moves.iter().any(|played| matches!(played.becomes[..], [a, b] if a + b < size));
        let mut texts = Vec::new();
        for mut played in moves {
            match played.becomes.iter().position(|&part| part == kept) {
                Some(part) => played.becomes[..=part].rotate_right(1),
                None if kept == 0 && played.becomes.is_empty() => {}
                None if kept == 0 && played.becomes.len() == 1 && has_two_ends => {
                    played.becomes.insert(0, 0)
                }
                None => continue,
            }
            let text = game.write_move(position, &played);
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        let next = texts.iter().position(|text| text == drafted).map_or(0, |index| index + 1);
        texts.get(next).or(texts.first()).cloned().unwrap_or_else(|| {
            let meant =
                if only_splits { vec![kept, size.saturating_sub(kept)] } else { vec![kept] };
            game.write_move(position, &Move::replacing(slot, meant))
        })
    }

    /// Reads a move made on the board. There `1:0+4` may stand for `1:4`, taken from the pile's bottom.
    /// Gives the move to play, and whether it was such a one.
    pub(super) fn read_draft(&self, text: &str) -> Result<(Move, bool)> {
        let read = |text: &str| self.game().read_move(self.position(), text);
        read(text).map(|played| (played, false)).or_else(|error| {
            let from_top = self.game().controls().listed.then(|| text.replacen(":0+", ":", 1));
            from_top.and_then(|text| Some((read(&text).ok()?, true))).ok_or(error)
        })
    }
}
