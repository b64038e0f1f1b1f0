//! What is said of an answer to a question.

messages! { Markings:
    right() = "that is right";
    has_a_win() = "the player to move can win from here";
    has_no_win() = "every move from here can be answered";
    over_and_lost() = "there is no move here, so the player to move has lost";
    over_and_won() = "there is no move here, so the other player made the last move, and has lost";
    value_is_reached(value: Word) = "a move reaches the value {value}, so this position cannot have it";
    not_the_least(value: Word) = "some value below {value} is reached by no move, and a position has the least such value";
    is_answered() = "that move leaves the other player a winning reply";
    only_draws() = "after that move the other player can keep the game going for ever";
    made_last_move() = "that is the last move, and the last move loses";
    some_move_wins() = "there is a winning move";
    more_moves_win() = "each of those wins, but they are not all";
    game_goes_on() = "the game is not over yet";
}
