//! Why a position is won or lost, in games that have a theorem of their own.

messages! { Reasons:
    misere_as_nim(sum: Word) = "two or more piles are larger than 1, so play as in ordinary Nim, where only 0 is lost: {sum}";
    misere_one_large() = "only one pile is larger than 1, so the player to move can leave an odd number of single stones";
    misere_singles(count: Count) = "only single stones are left, {count} of them, and the player to move wins exactly when their number is even";
    misere_values_as_nim(sum: Word) = "two or more parts are worth more than 1, so play as if the last move won, where only 0 is lost: {sum}";
    misere_one_large_value() = "only one part is worth more than 1, so the player to move can leave an odd number of parts worth 1";
    misere_small_values(count: Count) = "no part is worth more than 1, and {count} are worth 1. The player to move wins exactly when that number is even";
    misere_pairs() = "while some pile is larger than 1, the lost positions are those whose piles pair up. After that, an odd number of single stones is lost";
    misere_golden() = "the lost positions are those of normal play, except that (0, 1) and (2, 2) take the place of (0, 0) and (1, 2)";
    misere_searched() = "when the last move loses, values do not add up. This answer comes from searching the whole game";
    odd_stairs(sum: Word) = "only piles 1, 3, 5 and so on count, since stones moved onto them can be moved on at once. They play as Nim, where only 0 is lost: {sum}";
    golden_pair(k: Size) = "the lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio, and this is the one with k = {k}";
    golden_ratio(by_difference: Word, by_first: Word, by_second: Word) = "the lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio. A move keeps the difference or one pile, so it can reach only these, if they are smaller: ({by_difference}), ({by_first}) and ({by_second})";
}
