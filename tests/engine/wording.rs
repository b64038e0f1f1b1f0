//! How the moves of typed rules are put into words.

use crate::games::game;

const TAKE: &str = "for i in 0..len(a) - 1, k in 1..a[i]";
const TAKEN: &str = "a[:i] + [a[i] - k] + a[i + 1:]";

fn on_a_list(left: &str) -> String {
    format!("p(*a) -> p(*{}) {TAKE}", left.replace('$', TAKEN))
}

fn winning_words(rules: &str, position: &str) -> Vec<String> {
    let moves = game(rules).moves(position, 10).unwrap().moves;
    moves.into_iter().map(|each| each.description).collect()
}

/// This is Nim, in which only 6 to 5 wins from 4 6 1, and only 4 to 0 from 1 4 1.
#[test]
fn a_move_in_a_list_names_its_pile() {
    assert_eq!(winning_words(&on_a_list("($)"), "4 6 1"), ["take 1 from pile 2, leaving 5"]);
    assert_eq!(winning_words(&on_a_list("($)"), "1 4 1"), ["take all of pile 2"]);
}

#[test]
fn a_list_is_written_out_where_a_pile_would_be_a_guess() {
    assert_eq!(winning_words(&on_a_list("reversed($)"), "4 6 1"), ["turn (4,6,1) into (1,5,4)"]);
    // One place differs, but the move took two from the first pile and gave one to the second.
    let passing = "p(*a) -> p(*reversed(sorted([a[0] - 2, a[1] + 1]))) if a[0] >= 2 and a[1]";
    assert_eq!(winning_words(passing, "2 1"), ["turn (2,1) into (2,0)"]);
    let from_the_right = "p(*a) -> p(*a[:-1]) if a";
    assert_eq!(winning_words(from_the_right, "2 2 2"), ["turn (2,2,2) into (2,2)"]);
    let second_list = winning_words(&on_a_list("($)"), "p(1) + p(2)");
    assert_eq!(second_list, ["turn 2 into 1"]);
}

#[test]
fn many_copies_are_counted() {
    let crumble = "p(n) -> n * p(1) if n > 1";
    assert_eq!(winning_words(crumble, "1 30"), ["turn pile 2 into 30 × 1"]);
    assert_eq!(winning_words(crumble, "1 3"), ["split pile 2 into 1, 1 and 1"]);
    let or_take = format!("{crumble}\np(n) -> p(n - 1) if n == 1");
    assert_eq!(winning_words(&or_take, "0 1"), ["take all of pile 2"]);
}
