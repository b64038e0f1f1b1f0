//! What parts are called, by their place on the board and by their numbers.

messages! { Names:
    pile_at(number: Count) = "Pile {number}";
    pair_at(number: Count) = "Pair {number}";
    part_at(number: Count) = "Part {number}";
    coin_at(place: Size) = "Coin {place}";
    coin_in_grid(row: Size, column: Size) = "Coin ({row}, {column})";
    pile_of(size: Size) = "A pile of {size}";
    pair_of(first: Size, second: Size) = "The pair ({first}, {second})";
    as_written(text: Word) = "{text}";
}
