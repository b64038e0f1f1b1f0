//! What parts are called, by their place on the board and by their numbers.

messages! { Names:
    pile_at(number: Count) = "Pile {number}";
    pair_at(number: Count) = "Pair {number}";
    part_at(number: Count) = "Part {number}";
    coin_at(place: Size) = "Coin {place}";
    coin_in_grid(row: Size, column: Size) = "Coin ({row}, {column})";
    pile_of(size: Size) = "A pile of {size}";
    pair_of(first: Size, second: Size) = "The pair ({first}, {second})";
    stair_at(number: Count) = "Stair {number}";
    row_at(number: Count) = "Row {number}";
    row_of(size: Size) = "A row of {size}";
    coin_on(square: Size) = "The coin on {square}";
    piece_on(column: Size, row: Size) = "The piece on ({column}, {row})";
    queen() = "The queen";
    token_on(vertex: Word) = "The token on {vertex}";
    edge(from: Word, to: Word) = "The edge {from}-{to}";
    as_written(text: Word) = "{text}";
}
