//! Why a position is won or lost, in games that have a theorem of their own.

messages! { Reasons:
    misere_as_nim() = "with two or more piles larger than 1, the winner and the move are those of ordinary Nim";
    misere_one_large() = "only one pile is larger than 1, so the player to move can leave an odd number of single stones";
    misere_singles(count: Count) = "only single stones are left, {count} of them, and the player to move wins exactly when their number is even";
    odd_stairs(total: Size) = "only piles 1, 3, 5 and so on count, since stones moved onto them can be moved on at once; their XOR is {total}";
    golden_ratio(difference: Size, smaller: Size, larger: Size) =
        "the lost positions are ⌊kφ⌋ and ⌊kφ⌋ + k, where φ is the golden ratio; with the difference {difference}, that is {smaller} and {larger}";
}
