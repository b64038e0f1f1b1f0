//! The engine's wording. A message is a stable code with named arguments, so that
//! the page can translate it, and an English template for everyone else.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// What is `found` where a line ends too soon.
pub(crate) const LINE_END: &str = "↵";

/// Crosses every boundary as a number.
type Count = usize;
/// Crosses every boundary as a decimal string.
type Size = u64;
type Word<'a> = &'a str;

/// Defines one constructor per message, and a TypeScript interface of their arguments.
/// The page's translations are checked against that interface.
macro_rules! messages {
    ($interface:ident: $($code:ident($($name:ident: $kind:ident),*) = $template:literal;)*) => {
        use super::*;

        $(pub(crate) fn $code($($name: $kind),*) -> Message {
            let args = vec![$((stringify!($name), $name.into())),*];
            Message { code: stringify!($code), template: $template, args: super::Args(args) }
        })*

        #[cfg(target_family = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const INTERFACE: &str = concat!(
            "export interface ", stringify!($interface), " {\n",
            $(stringify!($code), ": {", $(stringify!($name), ": ", stringify!($kind), ";",)* "};\n",)*
            "}"
        );
    };
}

pub(crate) mod action;
pub(crate) mod marking;
pub(crate) mod name;
pub(crate) mod problem;
pub(crate) mod reason;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Arg {
    Count(usize),
    Text(String),
}

impl From<Count> for Arg {
    fn from(count: Count) -> Self {
        Arg::Count(count)
    }
}

impl From<Size> for Arg {
    fn from(size: Size) -> Self {
        Arg::Text(size.to_string())
    }
}

impl From<Word<'_>> for Arg {
    /// Cut short, because a word may be a whole pasted file.
    fn from(word: Word) -> Self {
        const LONGEST: usize = 200;
        let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
        let mut text: String = word.chars().take(LONGEST).map(visible).collect();
        if word.chars().nth(LONGEST).is_some() {
            text.push('…');
        }
        Arg::Text(text)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Args(pub Vec<(&'static str, Arg)>);

impl Serialize for Args {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Args", self.0.len())?;
        for (name, arg) in &self.0 {
            fields.serialize_field(name, arg)?;
        }
        fields.end()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub code: &'static str,
    pub args: Args,
    template: &'static str,
}

impl Message {
    /// The same, said of one term of a sum.
    pub fn in_term(mut self, number: Count, game: Word) -> Self {
        self.args.0.extend([("term", number.into()), ("termGame", game.into())]);
        self
    }

    /// These words under the code and the arguments of a plainer message, on which programs rely.
    /// The argument `reason` keeps the words' own code, for the page to translate.
    pub fn coded_as(mut self, mut plain: Message) -> Self {
        plain.args.0.append(&mut self.args.0);
        plain.args.0.push(("reason", self.code.into()));
        Message { template: self.template, ..plain }
    }

    fn fill_in(&self, f: &mut impl fmt::Write) -> fmt::Result {
        let template = match self.args.0.contains(&("found", LINE_END.into())) {
            true => &self.template.replace("found \"{found}\"", "the line ends"),
            false => self.template,
        };
        // Braces alternate, so every second piece is an argument's name.
        for (index, piece) in template.split(['{', '}']).enumerate() {
            let named = |(name, _): &&(&str, Arg)| index % 2 == 1 && *name == piece;
            match self.args.0.iter().find(named) {
                Some((_, Arg::Count(count))) => write!(f, "{count}")?,
                Some((_, Arg::Text(text))) => f.write_str(text)?,
                None => f.write_str(piece)?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let [.., ("term", Arg::Count(number)), ("termGame", Arg::Text(game))] = &self.args.0[..]
        {
            write!(f, "in game {number} ({game}), ")?;
        }
        self.fill_in(f)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 3)?;
        fields.serialize_field("code", self.code)?;
        fields.serialize_field("args", &self.args)?;
        // The page names a term by its title, which only it knows.
        let mut message = String::new();
        self.fill_in(&mut message).expect("a string takes any text");
        fields.serialize_field("message", &message)?;
        fields.end()
    }
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
type Count = number;
type Size = string;
type Word = string;
export interface Message { code: string; args: Record<string, string | number>; message: string }";
