//! Splits rules into tokens. Full-width characters count as their ASCII forms.

use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};
use crate::text::{Cursor, folded};

const LONGEST_RULES: usize = 64 * 1024;

/// Longer ones come before their prefixes.
const SYMBOLS: &str =
    "-> .. ** // << >> <= >= == != && || + - * / % & | ^ ~ ! < > = ? : , ; ( ) [ ] @";
/// What is typed, and what it stands for. They are tried first, so `!=` is here to come before `!`.
const ALIASES: [(&str, &str); 6] =
    [("\n", ";"), ("→", "->"), ("&&", "and"), ("||", "or"), ("!=", "!="), ("!", "not")];
const KEYWORDS: [&str; 7] = ["let", "for", "in", "if", "and", "or", "not"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Name,
    Number(i64),
    Symbol,
    /// The words after `@title` or `@rule`, with their quotes.
    Words,
    End,
}

pub(super) struct Token {
    pub class: Class,
    /// A line break between rules is `;`, and `&&`, `||` and `!` are their words.
    /// A line that starts with `for` or `if` continues the one above.
    pub text: String,
    pub offset: usize,
}

pub(super) fn error_at(text: &str, offset: usize, problem: Message) -> Error {
    Cursor::at_end(&text[..offset]).error(problem)
}

pub(super) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn number(word: &str) -> std::result::Result<i64, Message> {
    let digits = word.replace('_', "").to_ascii_lowercase();
    let (digits, radix, exponent) = match (digits.strip_prefix("0x"), digits.strip_prefix("0b")) {
        (Some(hex), _) => (hex, 16, "0"),
        (_, Some(binary)) => (binary, 2, "0"),
        _ => digits
            .split_once('e')
            .map_or((&*digits, 10, "0"), |(digits, exponent)| (digits, 10, exponent)),
    };
    let is_number = |text: &str, radix| !text.is_empty() && text.chars().all(|c| c.is_digit(radix));
    if !is_number(digits, radix) || !is_number(exponent, 10) {
        return Err(problem::not_a_number(word));
    }
    let value = || {
        i64::from_str_radix(digits, radix)
            .ok()?
            .checked_mul(10i64.checked_pow(exponent.parse().ok()?)?)
    };
    value().ok_or_else(problem::overflow)
}

fn takes_words(tokens: &[Token]) -> bool {
    matches!(tokens, [.., mark, name] if mark.text == "@" && name.class == Class::Name)
}

/// Words may hold quotes of their own, so they end only at one that ends the statement.
fn quoted(cursor: &mut Cursor, directive: &str) -> Result<String> {
    let open = *cursor;
    cursor.bump();
    let start = *cursor;
    loop {
        cursor.skip_while(|c| c != '"' && c != '\n');
        let words = cursor.since(start);
        if !cursor.eat("\"") {
            return Err(open.error(problem::expected_text(&format!("@{directive}"))));
        }
        let mut ahead = *cursor;
        ahead.skip_while(|c| c == ' ');
        // A Chinese semicolon after a quotation is prose.
        let ends =
            ahead.peek().is_none_or(|c| c == '\n' || c == '#') || ahead.rest().starts_with(';');
        if ends {
            return Ok(format!("\"{}\"", words.replace("\\\"", "\"")));
        }
    }
}

fn symbol(cursor: &mut Cursor) -> Option<&'static str> {
    let plain = SYMBOLS.split(' ').map(|symbol| (symbol, symbol));
    ALIASES.into_iter().chain(plain).find(|(typed, _)| cursor.eat(typed)).map(|(_, meant)| meant)
}

/// The token that starts here, with the character `first`.
fn token(cursor: &mut Cursor, first: char, earlier: &[Token]) -> Result<Token> {
    let start = *cursor;
    let of = |class, text| Ok(Token { class, text, offset: start.offset });
    if first == '"' && takes_words(earlier) {
        return of(Class::Words, quoted(cursor, &earlier[earlier.len() - 1].text)?);
    }
    if cursor.skip_while(is_word) == 0 {
        let unknown = || start.error(problem::unexpected_character(&first.to_string()));
        return of(Class::Symbol, symbol(cursor).ok_or_else(unknown)?.to_owned());
    }
    let word = folded(cursor.since(start));
    let class = if first.is_ascii_digit() {
        Class::Number(number(&word).map_err(|problem| start.error(problem))?)
    } else if KEYWORDS.contains(&&*word) {
        Class::Symbol
    } else {
        Class::Name
    };
    of(class, word)
}

pub(super) fn tokens(text: &str) -> Result<Vec<Token>> {
    if text.len() > LONGEST_RULES {
        return Err(problem::rules_too_long().into());
    }
    let mut cursor = Cursor::new(text);
    let mut tokens = Vec::new();
    let mut open = Vec::new();
    loop {
        cursor.skip_while(|c| c == ' ' || (c == '\n' && !open.is_empty()));
        let start = cursor;
        let Some(first) = cursor.peek() else { break };
        if first == '#' {
            cursor.skip_while(|c| c != '\n');
            continue;
        }
        let token = token(&mut cursor, first, &tokens)?;
        match &*token.text {
            "(" | "[" => open.push((start, token.text.clone())),
            ")" | "]" if open.pop().is_none() => {
                return Err(start.error(problem::unopened_bracket(&token.text)));
            }
            "for" | "if" => {
                let is_line_break = |token: &mut Token| {
                    token.text == ";" && text[token.offset..].starts_with(['\n', '\r'])
                };
                while tokens.pop_if(is_line_break).is_some() {}
            }
            _ => {}
        }
        tokens.push(token);
    }
    if let Some((at, bracket)) = open.first() {
        return Err(at.error(problem::unclosed_bracket(bracket)));
    }
    tokens.push(Token { class: Class::End, text: String::new(), offset: text.len() });
    Ok(tokens)
}
