//! The sentences that describe a move.

messages! { Actions:
    take(pile: Count, taken: Size, left: Size) = "take {taken} from pile {pile}, leaving {left}";
    take_all(pile: Count) = "take all of pile {pile}";
    split(pile: Count, parts: Word, last: Size) = "split pile {pile} into {parts} and {last}";
    take_and_split(pile: Count, taken: Size, parts: Word, last: Size) = "take {taken} from pile {pile}, leaving {parts} and {last}";
    replace_pile(pile: Count, after: Word) = "turn pile {pile} into {after}";
    discard_and_split(discarded: Count, pile: Count, first: Size, second: Size) =
        "discard pile {discarded} and split pile {pile} into {first} and {second}";
    take_from_both(taken: Size) = "take {taken} from both piles";
    move_down(moved: Size, pile: Count, to: Count) = "move {moved} from pile {pile} down to pile {to}";
    turn_coin(place: Size) = "turn the coin at {place}";
    turn_coins(places: Word, last: Size) = "turn the coins at {places} and {last}";
    rewrite(part: Count, before: Word, after: Word) = "turn part {part}, {before}, into {after}";
    remove_component(part: Count, before: Word) = "remove part {part}, {before}";
    flip_coin(row: Count, column: Count) = "flip the coin in row {row}, column {column}";
    flip_region(coins: Count, row: Count, column: Count) =
        "flip {coins} coins, with the pivot in row {row}, column {column}";
    spread_to_one(pile: Count, removed: Size, moved: Size, to: Count) =
        "remove {removed} from pile {pile} and move {moved} to pile {to}";
    spread_to_two(pile: Count, removed: Size, moved: Size, to: Count, also: Size, also_to: Count) =
        "remove {removed} from pile {pile}, then move {moved} to pile {to} and {also} to pile {also_to}";
    spread_to_many(pile: Count, removed: Size, moved: Size, piles: Count) =
        "remove {removed} from pile {pile} and spread {moved} over {piles} other piles";
}
