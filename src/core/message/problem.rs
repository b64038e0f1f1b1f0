//! Everything that can be wrong with an input. The codes are public and never change.

messages! { Problems:
    // Names
    unknown_game(name: Word, games: Word) = "unknown game \"{name}\"; the games are {games}";
    misspelt_game(name: Word, suggestion: Word) =
        "unknown game \"{name}\"; did you mean {suggestion}?";

    saved_for_other_game(game: Word) = "this position was saved from {game}; to read it as another game's, delete its first line";
    saved_for_other_rules() = "this position was saved from other rules; to read it as this game's, delete its first line";

    needs_full_script(name: Word) = "{name} is not in grundy-lab.core.js; load grundy-lab.js instead";

    // Sums
    expected_term(found: Word) = "expected a game and its position, such as nim(3 5), but found \"{found}\"";
    too_many_terms() = "there are more games in the sum than the limit of 100";
    misere_term(game: Word) = "{game} has an ending of its own, so it cannot join a sum; play the whole sum as misère instead";
    winner_only(term: Count, game: Word) =
        "game {term} ({game}) is won, but at this size it has no known value, so it cannot be added to the others";
    no_term_named(word: Word) = "\"{word}\" does not say which game it is played in; a move in a sum looks like 2/1:3";
    no_such_term(term: Count, terms: Count) = "there is no game {term}; the last is game {terms}";

    // Any text
    no_position() = "no position given";
    bad_encoding() = "this is not UTF-8, UTF-16 or GBK text; save it as UTF-8";
    cannot_read(cause: Word) = "cannot read the input: {cause}";
    file_limit(megabytes: Count) = "the input is past the limit of {megabytes} MB";
    unclosed_bracket(bracket: Word) = "\"{bracket}\" is never closed; is the text cut short?";
    unopened_bracket(bracket: Word) = "\"{bracket}\" closes nothing";

    // Numbers
    not_a_number(word: Word) = "\"{word}\" is not a number";
    not_whole(word: Word) = "{word} is not a whole number";
    negative_pile(pile: Count) = "pile {pile} is negative";
    too_many_stones(word: Word) = "{word} is past the limit of 10^18";
    ambiguous_comma(word: Word, joined: Word) =
        "\"{word}\" could be one number or several: write {joined}, or put spaces between piles";
    ambiguous_grouping(word: Word, joined: Word) =
        "\"{word}\" could be one number in groups of three digits: write {joined}, or drop the extra zeros";
    rounded_number(word: Word) =
        "{word} looks rounded by a spreadsheet; write out all of its digits";
    missing_number() = "a number is missing between two separators";
    too_many_numbers() = "there are more numbers than the limit of 100";

    // Piles
    no_size(pile: Count) = "pile {pile} needs a size";
    too_many_piles() = "there are more piles than the limit of 10,000,000";
    unpaired_pile(piles: Count) = "piles come in pairs, and there are {piles}";
    empty_pile(pile: Count) = "pile {pile} is empty, but a pile needs at least one stone";
    last_part() = "the last one cannot be removed";

    // Coins
    not_a_coin(word: Word) = "\"{word}\" is not a coin: use H for heads and T for tails";
    digit_coins() = "cannot tell which digit is tails: use H and T";
    ragged_row(row: Count, coins: Count, expected: Count) =
        "the number of coins is {coins} in row {row}, but {expected} in row 1";
    ambiguous_rows() = "cannot tell where the rows end: put each row on its own line, or / between rows";
    wrong_grid_size(rows: Size, columns: Size, found_rows: Count, found_columns: Count) =
        "the size says {rows} × {columns}, but the coins are {found_rows} × {found_columns}";
    grid_limit() = "a grid has from 1 to 1,000 rows and from 1 to 1,000 columns";

    // Strips and bars
    shared_square(square: Size) = "two coins cannot share square {square}";
    stones_and_limit(count: Count) = "a position is the stones and the most that may be taken, so 1 or 2 numbers, not {count}";
    rising_row(row: Count) = "row {row} is longer than the row before it; list the rows from the longest down";
    no_poison() = "the first row holds the poisoned square, so it cannot be empty";
    bar_limit() = "a bar has from 1 to 1,000 rows and from 1 to 1,000 columns";
    too_large_to_search() = "not finished: this bar is too large to search; any that fits in 12 × 13 is within reach";

    // Graphs and Hackenbush
    not_in_a_drawing(word: Word, example: Word) = "\"{word}\" means nothing here; write edges as in {example}";
    missing_end(joint: Word) = "\"{joint}\" needs a vertex on each side";
    undirected_edge() = "an edge of this game has a direction; write a>b";
    loose_name(word: Word, example: Word) = "\"{word}\" is not part of an edge; write edges as in {example}";
    ends_in_line(count: Count) = "an edge has two ends, but this line has {count}";
    edge_count(expected: Word, found: Count) = "the first line seems to promise {expected} edges, but {found} follow; if it is an edge itself, move it down";
    token_count(expected: Word, found: Count) = "{expected} tokens are promised, but the last line has {found}";
    nameless_token() = "\"@\" needs the name of a vertex";
    long_name() = "a vertex's name is past the limit of 40 characters";
    no_such_vertex(vertex: Word) = "there is no vertex {vertex}";
    too_many_edges() = "there are more edges or tokens than the limit of 2,000,000";
    only_edges(word: Word) = "Hackenbush has only edges, so \"{word}\" has no place in it";
    no_ground() = "no edge touches the ground, which is vertex 0; if a tree's root is 1, write 0 for it";
    floating_edge(from: Word, to: Word) = "the edge {from}-{to} is not joined to the ground, which is vertex 0";
    drawn_position() = "this position is a draw: with best play the game never ends";

    // Contest input
    unknown_format(name: Word, formats: Word) = "unknown format \"{name}\"; the formats are {formats}";
    expected_cases(word: Word) = "expected the number of cases, but found \"{word}\"";
    expected_piles(word: Word) = "expected the number of piles, but found \"{word}\"";
    expected_rows(word: Word) = "expected the number of rows, but found \"{word}\"";
    expected_columns(word: Word) = "expected the number of columns, but found \"{word}\"";
    odd_count(piles: Count) = "N is odd: piles come in pairs, and there are {piles}";
    wrong_row(row: Count, coins: Count, expected: Count) =
        "row {row} has {coins} coins, but the case has {expected} columns";
    ends_early() = "the input ends where a count should be";
    missing_cases(found: Count, expected: Size) = "the input ends after {found} of its {expected} cases";
    missing_piles(found: Count, expected: Count) = "the case ends after {found} of its {expected} piles";
    missing_rows(found: Count, expected: Count) = "the case ends after {found} of its {expected} rows";
    extra_input() = "there is more input after the last case";
    cut_short() = "a bracket is never closed; is the text cut short?";
    endless_word() = "this word runs on for tens of thousands of characters, far past any limit";

    // The classic games, and rules
    bad_amounts(word: Word) = "\"{word}\" is not a list of positive amounts, as in take:1,3,4 or take:1..3";
    bad_octal_code(word: Word) = "\"{word}\" is not an octal code: write 0. or 4. and then up to 200 digits from 0 to 7, not all 0";
    bad_pile_count(word: Word) = "\"{word}\" is not a number of piles from 1 up, as in moore:2";
    bad_tartan(word: Word) = "\"{word}\" is not two of twins, turning-turtles, mock-turtles and ruler, as in tartan:twins,ruler";
    two_piles_only(piles: Count) = "this game has exactly two piles, not {piles}";
    unequal_amounts() = "a move from both piles takes the same number from each";
    no_place_zero() = "the places of coins count from 1";
    last_is_heads(place: Size) = "the last coin turned, at {place}, must show tails";
    cannot_turn(places: Word) = "the rule does not allow turning the coins at {places} in one move";
    ungrouped_numbers(arity: Count, count: Count) = "each component takes {arity} numbers, and there are {count}";
    unknown_kind(name: Word, kinds: Word) = "\"{name}\" is not a kind of component; the kinds are {kinds}";
    expected_arguments(name: Word) = "{name} needs its numbers in round brackets";
    no_such_move(before: Word, after: Word) = "no rule turns {before} into {after}";
    cannot_check(before: Word, after: Word) = "{before} has too many moves to tell whether one gives {after}";
    no_rules() = "there is no rule; one looks like pile(n) -> pile(n - k) for k in 1..3";
    rules_too_long() = "the rules are past the limit of 64 kB";
    too_deep() = "this is nested past the limit of 100 levels";
    too_complex() = "the functions expand to too many operations";
    too_many_arguments() = "there are more arguments than the limit of 16";
    unexpected_character(word: Word) = "\"{word}\" means nothing in rules";
    expected_symbol(symbol: Word, found: Word) = "expected \"{symbol}\", but found \"{found}\"";
    expected_value(found: Word) = "expected a number, a name or a bracket, but found \"{found}\"";
    expected_name(found: Word) = "expected a name, but found \"{found}\"";
    expected_component(found: Word) = "expected a component such as pile(n - 1), or 0 for nothing, but found \"{found}\"";
    expected_end(found: Word) = "did not expect \"{found}\" here";
    unknown_name(name: Word) = "\"{name}\" is not a variable or a function here";
    name_taken(name: Word) = "the name \"{name}\" is already in use";
    wrong_arity(name: Word, expected: Count, found: Count) = "the number of arguments of {name} is {expected}, not {found}";
    kind_without_rule(name: Word) = "{name} has no rule, and so no moves; is it misspelt?";
    kind_never_reached(name: Word, main: Word) = "no move from {main} leads to {name}; is it misspelt?";
    other_form(found: Word, form: Word) = "rules do not have \"{found}\"; the form to write is {form}";
    misspelt_keyword(word: Word, keyword: Word) = "did not expect \"{word}\" here; the word to write is {keyword}";
    python_range() = "rules have no range(); write 1..n - 1 for range(1, n), since both ends are included";
    comment_mark(mark: Word) = "a comment starts with #, not {mark}";
    rule_on_one_line(word: Word) =
        "\"{word}\" belongs on the line of its rule, as in pile(n) -> pile(n - k) for k in 1..3 if k < n";
    else_between_moves() = "rules do not have \"else\"; write the other move as a rule of its own, with the opposite condition";
    not_a_program(word: Word) =
        "\"{word}\" starts a line of a program; a rule looks like pile(n) -> pile(n - k) for k in 1..3, and a formula like n % 4";
    parts_or_moves(word: Word) =
        "did not expect \"{word}\" here; join the parts that one move leaves with +, and give another move a rule of its own";
    caret_is_xor() = "^ is XOR here; a power is written **";
    expected_number() = "a number is needed here, not a list";
    expected_list() = "a list is needed here, not a number";
    list_against_number() = "a list cannot be compared with a number";
    list_needs_star() = "a part takes numbers; write * before a list to give its entries, as in piles(*a)";
    list_comes_last() = "nothing can follow the list on a left side, as in piles(k, *a)";
    other_left_side(name: Word) = "every rule of {name} needs the same number of arguments, and a list in all or in none";
    no_such_entry(index: Word, length: Size) = "there is no entry {index} in a list of {length}; they count from 0";
    empty_list(name: Word) = "{name} of an empty list is not defined";
    zero_step() = "the step of a slice cannot be 0";
    list_too_long() = "a list is past the limit of 262,144 entries";
    list_too_deep() = "lists are nested past the limit of 8 levels";
    product_too_large() = "this product is too large to write out; a loop can go through it, as in for b in product(…)";
    runaway_recursion() = "a function has called itself 100,000 times over without ending";
    expression_too_long() = "this takes millions of steps for one value or one move, which is past the limit";
    overflow() = "the result overflows 64 bits";
    division_by_zero() = "division by zero";
    negative_exponent() = "a shift or an exponent is negative";
    undefined_at(name: Word, value: Word) = "{name}({value}) is not defined";
    cycle(path: Word) = "the game can repeat a position: {path}";
    endless_growth(start: Word, reached: Word) = "the game seems never to end: two million moves from {start} it has grown to {reached}";
    game_too_long(start: Word, reached: Word) = "not finished: two million moves from {start} the game is only at {reached}, and no pattern applies";
    game_too_deep(start: Word, reached: Word) = "not finished: 262,144 moves from {start} the game is at {reached}, and no pattern applies";
    out_of_time() = "not finished: the budget of time ran out";
    out_of_memory(megabytes: Count) = "not finished: the budget of {megabytes} MB of memory ran out";
    highlight_too_slow() = "this takes too long to try on every cell";
    no_table(game: Word) = "{game} has no parts with numbers of their own, and so no table";
    misere_has_no_values() = "misère play has winners but no values, and so no table";
    unknown_directive(word: Word) = "rules have no \"{word}\"; they have @title, @rule, @board and @misere";
    expected_text(directive: Word) = "{directive} needs its words in double quotes, on one line";
    text_too_long(directive: Word, limit: Count) = "the words of {directive} are past the limit of {limit} characters";
    unknown_board(word: Word) = "there is no board \"{word}\"; the boards are piles, strip, chessboard and coins";
    board_needs_numbers(board: Word, example: Word) = "@board {board} is not used: it needs rules of one kind, like {example}";
    board_needs_turning() = "@board coins is for places that count from 1, and moves that leave different places before the one played from, so it is not used";
    move_too_long() = "not finished: a move leaves too many parts to search";
    bad_range(least: Size, most: Size) = "a range runs upwards, from at least {least} to at most {most}";
    table_of_lists() = "a game on lists has a list of positions for its table, not a grid";
    length_without_lists() = "only a game on lists has a length";
    bad_length(most: Count) = "a length is from 1 to {most}";
    too_many_positions() = "the list would be past the limit of 1,000,000 positions";
    too_few_numbers(name: Word, least: Count, found: Count) = "{name} takes at least {least} numbers, and there are {found}";
    table_too_large() = "the table would be past the limit of 50,000,000 cells";

    // What stops a proof
    proof_too_large() = "the decision diagrams grow too large";
    proof_of_product() = "the prover cannot handle a product or a power of large unknown numbers";
    proof_of_quotient() = "the prover cannot handle division by a large unknown number";
    proof_of_function(name: Word) = "the prover cannot handle {name} on large unknown numbers";
    proof_of_lists() = "the prover cannot handle lists or recursion";
    proof_of_sum() = "the prover cannot handle a sum of more than 64 rounds";
    proof_of_split() = "a rule for who loses says nothing of a move that leaves several parts";
    proof_of_growth() = "moves lead to ever larger parts, so the prover finds no limit that play stays within";
    proof_of_ending() = "the prover finds nothing that every move lowers, so it cannot show that the game ends";
    proof_needs_formula(part: Word) = "play can reach {part}, and no formula was found that holds there";
    proof_meets_fault(part: Word) = "the rules fail at {part}";
    proof_unconfirmed(part: Word) = "the prover and the ordinary search disagree at {part}, so neither a proof nor a counterexample is given";
    proof_needs_rules(game: Word) = "{game} cannot be written in the rules language, from which the prover works";
    proof_left_out() = "this script leaves the prover out; the playground and the package have it";

    // Questions
    unknown_ask(word: Word) = "there is no question \"{word}\"; the kinds are winner, value, move, all-moves, lost, table and beat";
    ask_does_not_fit(ask: Word) = "the question \"{ask}\" makes no sense for this game and ending";
    bad_level(word: Word) = "\"{word}\" is not a level from 1 to 5";
    no_question() = "no small position of this game suits the question; give a position";
    only_observed() = "the answer would rest on a pattern that is not proved; ask about a smaller position";
    value_unknown(position: Word) = "the value of {position} is not known, so it cannot be asked for";
    cannot_be_won() = "the player to move has no winning move here, so nobody could beat the perfect opponent";
    too_many_items() = "a question asks about at most 200 sizes or vertices";
    too_many_wins() = "this position has too many moves for all the winning ones to be asked for";
    not_a_winner(word: Word) = "\"{word}\" is not first or second";
    one_move_wanted() = "the answer is one move";
    outside_the_range(size: Word) = "{size} is not among the sizes that are asked about";
    wrong_value_count(expected: Count, found: Count) = "the table has {expected} values, and the answer {found}";

    // Moves
    bad_move(word: Word, example: Word) = "\"{word}\" is not a move; a move looks like {example}";
    no_such_pile(pile: Size, piles: Count) = "there is no pile {pile}; the last is pile {piles}";
    no_such_coin(rows: Count, columns: Count) = "the move leaves the {rows} × {columns} grid";
    pile_named_twice(pile: Count) = "the move names pile {pile} twice";
    coin_named_twice() = "the move names a coin twice";
    one_pile_only() = "a move changes only one pile";
    nothing_to_take(pile: Count) = "pile {pile} is empty";
    must_take(pile: Count, size: Size) =
        "a move takes at least one stone, so pile {pile} must end with fewer than {size}";
    no_splitting() = "piles cannot be split in this game";
    wrong_part_count(parts: Count) = "a split makes exactly {parts} piles";
    empty_part() = "every part of a split needs at least one stone";
    wrong_total(pile: Count, size: Size) = "the parts must add up to {size}, the size of pile {pile}";
    no_pivot(row: Count, column: Count) =
        "no coin may lie below or right of the pivot, so the region must include row {row}, column {column}";
    pivot_is_heads(row: Count, column: Count) =
        "the pivot, in row {row}, column {column}, must show tails";
    disconnected(row: Count, column: Count) =
        "the region must be connected by shared edges, but row {row}, column {column} is cut off";
    has_no_move(size: Size) = "there is no move from {size}";
    takes_nothing() = "nothing is taken in this game; a move only splits";
    wrong_amount(amounts: Word, taken: Size) = "a move here cannot take {taken}; it can take {amounts}";
    equal_parts() = "the two parts must differ in size";
    cannot_leave(size: Size, left: Word) = "no move from {size} leaves {left}";
    cannot_slide(from: Size, to: Word) = "the coin on {from} cannot move to {to}";
    cannot_step(from: Word, to: Word) = "the piece on ({from}) cannot move to {to}";
    not_a_queens_move() = "the queen moves left, down, or diagonally down and left";
    one_stair_down(stair: Count) = "a move from stair {stair} takes at least one of its stones one stair down, and changes nothing else";
    must_go_left(square: Size) = "the coin on {square} can move only to the left";
    one_coin_only() = "a move slides one coin to one square";
    coin_in_the_way(square: Size) = "a coin cannot jump over the coin on {square}, or share its square";
    no_such_counter(coin: Size, coins: Count) = "there is no coin {coin}; the last is coin {coins}";
    over_the_limit(limit: Size) = "at most {limit} may be taken now";
    too_many_taken_from(most: Size) = "a move takes from at most {most} of the piles";
    cannot_grow(pile: Count) = "stones are only taken, so pile {pile} cannot grow";
    no_such_square(row: Size, column: Size) = "the bar has no square in row {row}, column {column}";
    poisoned() = "the first square is poisoned, and may not be eaten";
    turn_at_most(most: Count) = "a move turns at most {most} different coins";
    not_a_run() = "the coins turned must be neighbours, with no gap";
    not_crossings() = "a move turns every coin where its rows cross its columns, and no other";
    wrong_rows(most: Count) = "a move uses at most {most} rows";
    wrong_columns(most: Count) = "a move uses at most {most} columns";
    two_rows() = "a move uses exactly two rows";
    two_columns() = "a move uses exactly two columns";
    rows_apart() = "the rows of a move must be neighbours, with no gap";
    columns_apart() = "the columns of a move must be neighbours, with no gap";
    no_token(vertex: Word) = "there is no token on {vertex}";
    no_arrow(from: Word, to: Word) = "no edge leads from {from} to {to}";
    no_such_edge(from: Word, to: Word) = "no edge stands between {from} and {to}";
    must_remove() = "at least one stone must leave the game, so move fewer or lift more";
    onto_empty_pile(pile: Count) = "pile {pile} is empty, and stones move only onto non-empty piles";
    must_gain(pile: Count) = "stones leave only one pile, so pile {pile} can only grow";
}
