//! One word as a whole number: `7`, `7.0`, `1_000`, `1e9`, `2×10^9`, `2^60-1`, `1LL<<20`, `0xff`.
//! The arithmetic is exact, and no exponent decides how long it takes.

use super::cursor::{self, Cursor};
use super::wrapping::{is_closing, is_opening, is_separator};
use crate::core::message::{Message, problem};
use crate::core::parts::MOST_STONES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    NotANumber,
    NotWhole,
    Negative,
    TooLarge,
    /// `1.000` is one in some countries and a thousand in others.
    Grouped,
    /// A spreadsheet shows long numbers as `1.23457E+17`, and saves them so.
    Rounded,
}

type Parsed<T> = Result<T, Flaw>;

impl Flaw {
    pub fn explain(self, word: &str, pile: usize) -> Message {
        match self {
            Flaw::NotANumber => problem::not_a_number(word),
            Flaw::NotWhole => problem::not_whole(word),
            Flaw::Negative => problem::negative_pile(pile),
            Flaw::TooLarge => problem::too_many_stones(word),
            Flaw::Grouped => problem::ambiguous_grouping(word, &digits_of(word)),
            Flaw::Rounded => problem::rounded_number(word),
        }
    }
}

pub(crate) fn digits_of(word: &str) -> String {
    cursor::folded(word).chars().filter(char::is_ascii_digit).collect()
}

/// Whether a word is digits in groups of three, as `12,000` is.
pub(crate) fn is_grouped(word: &str, mark: char) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once(mark).is_some_and(|(head, tail)| {
        let head_fits = (1..=3).contains(&head.len()) && is_digits(head) && !head.starts_with('0');
        head_fits && tail.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Steps over one word. It runs on through `1'000`, `10^{18}` and `2 × 10^9`.
pub(crate) fn skip_word(cursor: &mut Cursor) {
    loop {
        cursor.offset += cursor.rest().bytes().take_while(u8::is_ascii_alphanumeric).count();
        cursor.skip_while(|c| !is_separator(c) && !matches!(c, '^' | '*' | '#'));
        let mut ahead = *cursor;
        if ahead.eat("'") && ahead.peek().is_some_and(|c| c.is_ascii_digit()) {
            *cursor = ahead;
            continue;
        }
        ahead = *cursor;
        ahead.skip_while(|c| c == ' ');
        if ahead.skip_while(|c| matches!(c, '^' | '*')) == 0 && !ahead.eat("<<") && !ahead.eat("x ")
        {
            return;
        }
        ahead.skip_while(|c| c == ' ');
        *cursor = ahead;
        if ahead.bump().is_some_and(is_opening)
            && ahead.skip_while(|c| c.is_ascii_digit()) > 0
            && ahead.bump().is_some_and(is_closing)
        {
            *cursor = ahead;
        }
    }
}

/// The digits of a whole number of any length, without leading zeros.
pub(crate) fn long_digits(typed: &str) -> Option<String> {
    let word = normalised(typed);
    let digits = word.strip_prefix('+').unwrap_or(&word).trim_start_matches('0');
    (digits.len() > 18 && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.into())
}

pub(crate) fn read_number(typed: &str) -> Parsed<u64> {
    if let Some(plain) = typed.parse().ok().filter(|&plain| plain <= MOST_STONES) {
        return Ok(plain);
    }
    if typed.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err(Flaw::NotANumber);
    }
    let word = normalised(typed);
    if is_grouped(&word, '.') {
        return Err(Flaw::Grouped);
    }
    if word.get(1..2) == Some(".") && word.get(7..9) == Some("e+") && typed.contains('E') {
        return Err(Flaw::Rounded);
    }
    if let Some(magnitude) = word.strip_prefix('-') {
        return match with_offset(magnitude) {
            Ok(0) => Ok(0),
            Err(Flaw::NotANumber) => Err(Flaw::NotANumber),
            _ => Err(Flaw::Negative),
        };
    }
    let value = with_offset(word.strip_prefix('+').unwrap_or(&word))?;
    u64::try_from(value).ok().filter(|&value| value <= MOST_STONES).ok_or(Flaw::TooLarge)
}

/// Lower-case ASCII, with `^` for every way to write a power and no marks between digits.
fn normalised(typed: &str) -> String {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut word = String::new();
    let mut previous = ' ';
    for c in typed.chars().filter_map(cursor::fold) {
        match SUPERSCRIPTS.chars().position(|raised| raised == c) {
            Some(digit) => {
                word.extend((!SUPERSCRIPTS.contains(previous)).then_some('^'));
                word.push(char::from(b'0' + digit as u8));
            }
            None if c == '*' && previous == '*' => word.replace_range(word.len() - 1.., "^"),
            None if matches!(c, '_' | '\'') && previous.is_ascii_hexdigit() => {}
            None if c == ' ' || is_opening(c) || is_closing(c) => {}
            None if c == '万' => word.push_str("e4"),
            None if c == '亿' => word.push_str("e8"),
            None => word.push(c.to_ascii_lowercase()),
        }
        previous = c;
    }
    word
}

/// `1e9+7` is one number. `3+5` might be two piles, so it is refused.
fn with_offset(word: &str) -> Parsed<u128> {
    let Some(at) = word.rfind(['+', '-']).filter(|&at| !word[..at].ends_with(['e', '^'])) else {
        return term(word);
    };
    let (large, offset) = (&word[..at], &word[at + 1..]);
    if !large.contains(['e', '^']) {
        return Err(Flaw::NotANumber);
    }
    match (term(large)?, integer(offset)?) {
        (large, offset) if word[at..].starts_with('+') => Ok(large.saturating_add(offset)),
        (u128::MAX, _) => Err(Flaw::TooLarge),
        (large, offset) => large.checked_sub(offset).ok_or(Flaw::Negative),
    }
}

/// Results saturate, which is far past the limit.
fn term(word: &str) -> Parsed<u128> {
    if let Some((base, shift)) = word.split_once("<<") {
        return Ok(integer(base)?.saturating_mul(power(2, integer(shift)?)));
    }
    if let Some((left, exponent)) = word.split_once('^') {
        return match left.split_once(['*', 'x']) {
            Some((factor, "10")) => scaled(factor, exponent),
            Some((factor, base)) => {
                Ok(integer(factor)?.saturating_mul(power(integer(base)?, integer(exponent)?)))
            }
            None => Ok(power(integer(left)?, integer(exponent)?)),
        };
    }
    integer(word).or_else(|_| {
        let (mantissa, exponent) = word.split_once('e').unwrap_or((word, "0"));
        scaled(mantissa, exponent)
    })
}

fn power(base: u128, exponent: u128) -> u128 {
    base.saturating_pow(exponent.min(128) as u32)
}

/// A literal of C++, Python, Java, JavaScript or Rust.
fn integer(word: &str) -> Parsed<u128> {
    let suffixes = ["ull", "ll", "ul", "l", "u", "n", "u64", "i64"];
    let bare = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    match (bare.strip_prefix("0x"), bare.strip_prefix("0b")) {
        (Some(hex), _) => digits(hex, 16),
        (_, Some(binary)) => digits(binary, 2),
        _ => digits(bare, 10),
    }
}

fn digits(word: &str, radix: u32) -> Parsed<u128> {
    let append = |value: u128, c: char| {
        Some(value.saturating_mul(radix.into()).saturating_add(c.to_digit(radix)?.into()))
    };
    word.chars().try_fold(0, append).filter(|_| !word.is_empty()).ok_or(Flaw::NotANumber)
}

/// A decimal fraction times a power of ten.
fn scaled(mantissa: &str, exponent: &str) -> Parsed<u128> {
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all = format!("{whole}{fraction}");
    let size = digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent), 10)?;
    if digits(&all, 10)? == 0 {
        return Ok(0);
    }
    let significant = all.trim_end_matches('0');
    let size = size.min(1 << 40) as i64;
    let shift = if exponent.starts_with('-') { -size } else { size };
    let zeros = shift + whole.len() as i64 - significant.len() as i64;
    let zeros = u128::try_from(zeros).map_err(|_| Flaw::NotWhole)?;
    Ok(digits(significant, 10)?.saturating_mul(power(10, zeros)))
}
