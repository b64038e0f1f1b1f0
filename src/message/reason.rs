//! Why a position is won or lost, in games that have a theorem of their own.

messages! { Reasons:
    misere_as_nim(sum: Word) = "two or more piles are larger than 1, so play as in ordinary Nim, where only 0 is lost: {sum}";
    misere_one_large() = "only one pile is larger than 1, so the player to move can leave an odd number of single stones";
    misere_singles(count: Count) = "only single stones are left, {count} of them, and the player to move wins exactly when their number is even";
    odd_stairs(sum: Word) = "only piles 1, 3, 5 and so on count, since stones moved onto them can be moved on at once. They play as Nim, where only 0 is lost: {sum}";
    golden_pair(k: Size) = "the lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio, and this is the one with k = {k}";
    golden_ratio(by_difference: Word, by_first: Word, by_second: Word) = "the lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio. A move keeps the difference or one pile, so it can reach only these, if they are smaller: ({by_difference}), ({by_first}) and ({by_second})";
}
