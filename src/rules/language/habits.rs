//! Explains an error that comes from the habits of Python or C++, by giving the form that rules use.
//! Only a text that has failed is looked at, so nothing here can change what rules mean.

use super::lexer::{error_at, is_word};
use super::lists::SIGNATURES;
use super::operation::FUNCTIONS;
use crate::core::error::Error;
use crate::core::message::{Message, problem};
use crate::text::{Cursor, folded};

const LOOP: &str = "for k in 1..n";
const LIST: &str = "for k in [1, 3, 4]";
const CONSTANT: &str = "let K = 3";
const FUNCTION: &str = "let f(x) = x % 2";
const RULE: &str = "pile(n) -> pile(n - 1)";

/// Runs of words that valid rules never have, each with the form to write. `^` is the start of a
/// statement, `NAME` any word but a keyword, `NUMBER` any number, and `ANY` anything at all.
const PHRASES: &[(&str, &str)] = &[
    ("for (", LOOP),
    ("for NAME =", LOOP),
    ("for NAME :", LOOP),
    ("for NAME NAME", LOOP),
    ("for ANY <=", LOOP),
    ("for ANY <", LOOP),
    ("in ANY to", LOOP),
    ("in ANY :", LOOP),
    ("in [ ANY ..", LOOP),
    (".. .", LOOP),
    (".. =", LOOP),
    (".. <", "for k in 1..n - 1"),
    ("in {", LIST),
    ("in NUMBER ,", LIST),
    ("in ( ANY ,", LIST),
    ("^ def", FUNCTION),
    ("= lambda NAME", FUNCTION),
    ("^ NAME =", CONSTANT),
    ("^ NAME NAME =", CONSTANT),
    ("^ NAME NAME NAME =", CONSTANT),
    ("^ NAME NAME NAME NAME =", CONSTANT),
    ("^ let NAME :", CONSTANT),
    ("^ let NAME NAME", CONSTANT),
    ("( int NAME", RULE),
    ("( long NAME", RULE),
    ("= >", RULE),
    ("- ->", RULE),
    ("= <", "a <= b"),
    ("≤", "a <= b"),
    ("≥", "a >= b"),
    ("≠", "a != b"),
    ("< >", "a != b"),
    ("== =", "a == b"),
    ("ANY xor ANY", "a ^ b"),
    ("ANY mod ANY", "a % b"),
    ("ANY div ANY", "a / b"),
    (". bit_length", "log2(n) + 1"),
    (". bit_count", "popcount(n)"),
    ("bin ( NAME ) . count", "popcount(n)"),
    (". count", "count(a, x)"),
    (". size", "len(a)"),
    (". length", "len(a)"),
    (". append", "a + [x]"),
    (". sort", "sorted(a)"),
    (". back", "a[-1]"),
    ("** NUMBER . NUMBER", "isqrt(n)"),
    ("NUMBER . NUMBER", "n / 2"),
    ("NUMBER (", "2 * (n - 1)"),
];

/// Names that rules do not have, each with the form to write.
const NAMES: &[(&str, &str)] = &[
    ("sqrt sqrtl", "isqrt(n)"),
    ("pow", "a ** b"),
    ("floor int trunc round", "a / b"),
    ("ceil", "(a + b - 1) / b"),
    ("log __lg __builtin_clz __builtin_clzll", "log2(n)"),
    ("__builtin_popcount __builtin_popcountll bin", "popcount(n)"),
    ("__builtin_ctz __builtin_ctzll countr_zero", "ctz(n)"),
    ("__gcd", "gcd(a, b)"),
    ("lcm", "a / gcd(a, b) * b"),
    ("isprime prime", "is_prime(n)"),
    ("fabs llabs labs", "abs(n)"),
    ("enumerate zip", "for i in 0..len(a) - 1"),
    ("list tuple", "[x for x in a]"),
    ("sort", "sorted(a)"),
    ("reverse", "reversed(a)"),
    ("size length", "len(a)"),
    ("reduce", "xor(a)"),
    ("true", "1"),
    ("false", "0"),
    ("none null nullptr pass", "pile(n) -> 0"),
];

const KEYWORDS: [&str; 7] = ["let", "for", "in", "if", "and", "or", "not"];

#[derive(Clone, Copy)]
struct Word<'a> {
    typed: &'a str,
    offset: usize,
}

/// The line of an error, in words. Unlike the lexer, this refuses nothing.
struct Line<'a> {
    text: &'a str,
    words: Vec<Word<'a>>,
    /// The words as the language sees them.
    plain: Vec<String>,
    /// The word that the error is at, or the number of words if it is at the end.
    blamed: usize,
}

/// A habit, and the word at which it shows.
struct Habit {
    at: usize,
    advice: Message,
}

/// `compile` gives the error of another text, if it has one.
pub(super) fn explain(text: &str, error: Error, compile: impl Fn(&str) -> Option<Error>) -> Error {
    let is_plain = ["expected_list", "expected_number", "list_needs_star"].contains(&error.code());
    let Some(line) = Line::of(text, &error).filter(|_| !is_plain) else { return error };
    let habit = (line.comment(&error, compile))
        .or_else(|| line.layout())
        .or_else(|| line.phrase())
        .or_else(|| line.near_the_error(&error));
    habit.map_or(error, |Habit { at, advice }| error_at(text, line.words[at].offset, advice))
}

impl<'a> Line<'a> {
    fn of(text: &'a str, error: &Error) -> Option<Self> {
        let mut cursor = Cursor::at_line(text, error.line()?);
        let (start, mut words, mut blamed) = (cursor, Vec::new(), 0);
        loop {
            cursor.skip_while(|c| c == ' ');
            if cursor.peek().is_none_or(|c| c == '\n' || c == '#') {
                break;
            }
            let at = cursor;
            let mut pairs = ["->", "..", "**", "//", "/*", "==", "!=", "<=", ">=", "::"].iter();
            if cursor.skip_while(is_word) == 0 && !pairs.any(|pair| cursor.eat(pair)) {
                cursor.bump();
            }
            words.push(Word { typed: cursor.since(at), offset: at.offset });
            blamed += usize::from(cursor.since(start).chars().count() < error.column()?);
        }
        let plain = words.iter().map(|word| folded(word.typed)).collect();
        Some(Line { text, words, plain, blamed })
    }

    fn word(&self, index: usize) -> &str {
        self.plain.get(index).map_or("", String::as_str)
    }

    fn find(&self, wanted: &str) -> Option<usize> {
        self.plain.iter().position(|word| word == wanted)
    }

    fn is_name(&self, index: usize) -> bool {
        let word = self.word(index);
        word.starts_with(|c: char| is_word(c) && !c.is_ascii_digit()) && !KEYWORDS.contains(&word)
    }

    /// Tells the form to write in place of the words from `first` to `last`.
    fn instead(&self, first: usize, last: usize, form: &str) -> Habit {
        let end = self.words[last].offset + self.words[last].typed.len();
        let found = &self.text[self.words[first].offset..end];
        Habit { at: first, advice: problem::other_form(found, form) }
    }

    /// `//` divides, so it is a comment only if the line is sound without the rest.
    fn comment(&self, error: &Error, compile: impl Fn(&str) -> Option<Error>) -> Option<Habit> {
        let mends = |at: usize| {
            let offset = self.words[at].offset;
            let commented = format!("{}#{}", &self.text[..offset], &self.text[offset..]);
            compile(&commented).is_none_or(|other| other.line() != error.line())
        };
        // `n // k` with a misspelt `k` is a slip, but nobody divides by several words.
        let is_prose = |at: usize| {
            let ends_rule = at > 0 && ["]", ")"].contains(&self.word(at - 1));
            at == 0 || ends_rule || self.word(at + 1).chars().count() > 1 || self.is_name(at + 2)
        };
        let is_comment = |&at: &usize| match self.word(at) {
            "/*" => true,
            "//" => is_prose(at) && mends(at),
            _ => false,
        };
        let marks = (0..self.words.len()).filter(|&at| ["//", "/*"].contains(&self.word(at)));
        let at = marks.take(8).find(is_comment)?;
        Some(Habit { at, advice: problem::comment_mark(self.word(at)) })
    }

    /// Blocks and statements, where rules have one line each.
    fn layout(&self) -> Option<Habit> {
        let first = self.word(0);
        let is_program = ["return", "while", "import", "from", "using", "elif", "else"]
            .contains(&first)
            || (self.is_name(0) && self.is_name(1) && self.word(2) == "(" && first != "def");
        if is_program && self.word(1) != "(" {
            return Some(Habit { at: 0, advice: problem::not_a_program(first) });
        }
        let continues = ["for", "if", "and", "or", "+", ",", "->"].contains(&first);
        if continues && self.blamed == 0 {
            return Some(Habit { at: 0, advice: problem::rule_on_one_line(first) });
        }
        let at = self.find("else").filter(|&at| at > 0 && self.find("if").is_some())?;
        if self.word(at + 1) == first && self.word(at + 2) == "(" {
            return Some(Habit { at, advice: problem::else_between_moves() });
        }
        Some(self.instead(at, at, "condition ? x : y"))
    }

    fn phrase(&self) -> Option<Habit> {
        let matches = |start: usize, phrase: &str| {
            let rest = phrase.strip_prefix("^ ");
            (rest.is_none() || start == 0 || self.word(start - 1) == ";").then_some(())?;
            let mut parts = rest.unwrap_or(phrase).split(' ').zip(start..);
            parts.try_fold(start, |_, (part, at)| {
                let fits = match part {
                    "NAME" => self.is_name(at),
                    "NUMBER" => self.word(at).starts_with(|c: char| c.is_ascii_digit()),
                    "ANY" => {
                        self.word(at).starts_with(is_word) && !KEYWORDS.contains(&self.word(at))
                    }
                    _ => self.word(at) == part,
                };
                fits.then_some(at)
            })
        };
        (0..self.words.len()).find_map(|start| {
            self.misspelt_keyword(start).or_else(|| {
                PHRASES.iter().find_map(|(phrase, form)| {
                    let last = matches(start, phrase)?;
                    let own = self.own_constant(start).filter(|_| *form == CONSTANT);
                    Some(self.instead(start, last, own.as_deref().unwrap_or(form)))
                })
            })
        })
    }

    /// `const int K = 6;` as `let K = 6`, with the writer's own name and number.
    fn own_constant(&self, start: usize) -> Option<String> {
        let equals = (start..self.words.len()).find(|&at| self.word(at) == "=")?;
        let colon = (start..equals).find(|&at| self.word(at) == ":");
        let name = self.word(colon.unwrap_or(equals).checked_sub(1)?);
        let is_one_word = ["", ";"].contains(&self.word(equals + 2));
        Some(format!("let {name} = {}", if is_one_word { self.word(equals + 1) } else { "…" }))
    }

    /// A name straight after a whole value can only have been meant as a keyword.
    fn misspelt_keyword(&self, at: usize) -> Option<Habit> {
        let before = self.word(at.checked_sub(1)?);
        let follows_value = [")", "]"].contains(&before)
            || (before.starts_with(is_word) && !KEYWORDS.contains(&before));
        (follows_value && self.is_name(at)).then_some(())?;
        let lower = self.word(at).to_lowercase();
        let keyword = match &*lower {
            _ if KEYWORDS.contains(&&*lower) => &lower,
            "where" | "when" | "while" | "fi" | "iff" => "if",
            _ if self.is_name(at + 1) && self.word(at + 2).eq_ignore_ascii_case("in") => "for",
            _ => return None,
        };
        Some(Habit { at, advice: problem::misspelt_keyword(self.words[at].typed, keyword) })
    }

    /// Words that are a mistake only where the error is.
    fn near_the_error(&self, error: &Error) -> Option<Habit> {
        let at = Some(self.blamed).filter(|&at| at < self.words.len())?;
        let (word, before) = (self.word(at), at.checked_sub(1).map_or("", |at| self.word(at)));
        let is_in_right_side = self.find("->").is_some_and(|arrow| arrow < at)
            && !self.plain[..at].iter().any(|word| word == "for" || word == "if");
        let form = match (word, error.code()) {
            (_, "unknown_name") if self.word(at + 1) == "[" => {
                return Some(self.instead(at + 1, at + 1, "pile(n - 1)"));
            }
            (_, "unknown_name") | (".", _) => return self.foreign_name(at),
            (_, "not_a_number") => return self.foreign_number(at),
            ("=" | ":", _)
                if before == ")" && self.find("->").is_none() && at == self.find(")")? + 1 =>
            {
                RULE
            }
            ("=", _) => "a == b",
            (":", _) if at + 1 == self.words.len() && self.find("for").is_some() => LOOP,
            ("if", _) if self.find("if") < Some(at) => "if a and b",
            ("for", _) if self.find("if").is_some_and(|condition| condition < at) => {
                "for k in 1..n if k < 5"
            }
            ("[" | "{", _) if at > 0 && self.is_name(at - 1) => "pile(n - 1)",
            ("{" | "}", _) => "( )",
            ("," | "^" | "&" | "and" | "|" | "or", _) if is_in_right_side && before == ")" => {
                return Some(Habit { at, advice: problem::parts_or_moves(word) });
            }
            _ => return None,
        };
        Some(self.instead(at, at, form))
    }

    fn foreign_name(&self, blamed: usize) -> Option<Habit> {
        // In `math.sqrt` and `std::min`, the last word is the one that matters.
        let (first, last) = match (self.word(blamed), self.word(blamed + 1)) {
            (".", _) => (blamed.checked_sub(1)?, blamed + 1),
            (_, "::" | ".") => (blamed, blamed + 2),
            _ => (blamed, blamed),
        };
        self.is_name(last).then_some(())?;
        let name = self.word(last).to_lowercase();
        if name == "range" || name == "xrange" {
            return Some(Habit { at: first, advice: problem::python_range() });
        }
        let defined = |line: &'a str| match Vec::from_iter(line.split_whitespace())[..] {
            ["#define", own, value] if own == self.word(last) => Some(value),
            ["#define", own, ..] if own == self.word(last) => Some("…"),
            _ => None,
        };
        if let Some(value) = self.text.lines().find_map(defined) {
            return Some(self.instead(first, last, &format!("let {} = {value}", self.word(last))));
        }
        let of_lists = SIGNATURES.iter().map(|signature| signature.name);
        let own =
            FUNCTIONS.iter().map(|function| function.0).chain(of_lists).find(|own| *own == name);
        let other = || NAMES.iter().find(|(names, _)| names.split(' ').any(|each| each == name));
        let form = own.map(|own| format!("{own}(…)")).or_else(|| Some(other()?.1.into()))?;
        Some(self.instead(first, last, &form))
    }

    /// `2k` and `1LL`.
    fn foreign_number(&self, at: usize) -> Option<Habit> {
        let word = self.word(at);
        let (digits, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
        let is_suffix = ["ll", "ull", "ul"].contains(&&*rest.to_lowercase()) || rest == "L";
        let form = if is_suffix { digits.into() } else { format!("{digits} * {rest}") };
        rest.chars().all(char::is_alphabetic).then(|| self.instead(at, at, &form))
    }
}
