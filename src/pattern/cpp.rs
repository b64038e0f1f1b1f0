//! A pattern as a C++ function, ready to paste into a solution.

use super::cpp_helpers;
use super::formula::Formula::Variable;
use super::found::Found;
use super::slice::Slice;
use super::spelling::Language;
use crate::core::oracle::Basis;
use crate::rules::claim::About;
use crate::table::Source;

const LONGEST_ARRAY: u64 = 4096;
/// A period is looked up in an array if its formula weighs more than this.
const LONGEST_CHAIN: usize = 40;

/// Stands for a function's own name, in a body that recurs.
pub(super) const ITSELF: &str = "\0";

fn array(name: &str, values: &[i64]) -> String {
    let values: Vec<String> = values.iter().map(i64::to_string).collect();
    format!("    static const int sg_{name}[] = {{{}}};\n", values.join(", "))
}

/// A word may be a keyword or a macro, as `new` and `unix` are, so only a letter and digits stay as they are.
fn identifier(index: usize, name: &str) -> String {
    let starts_with_letter = name.starts_with(|c: char| c.is_ascii_alphabetic());
    if !starts_with_letter || !name.is_ascii() {
        format!("arg{}", index + 1)
    } else if name[1..].bytes().all(|byte| byte.is_ascii_digit()) {
        name.into()
    } else {
        format!("{name}_")
    }
}

pub(super) fn identifiers(names: &[String]) -> Vec<String> {
    names
        .iter()
        .enumerate()
        .map(|(index, name)| identifier(index, name.trim_start_matches('*')))
        .collect()
}

/// `comment` says how far it can be trusted.
fn definition(gives: &str, name: &str, variables: &[String], comment: &str, body: &str) -> String {
    let declared = |(variable, name): (&String, String)| match variable.starts_with('*') {
        true => format!("const sg_list& {name}"),
        false => format!("long long {name}"),
    };
    let parameters =
        Vec::from_iter(variables.iter().zip(identifiers(variables)).map(declared)).join(", ");
    format!("// {comment}\n{gives} {name}({parameters}) {{\n{}}}\n", body.replace(ITSELF, name))
}

fn with_helpers(definition: &str) -> String {
    cpp_helpers::needed_by(definition) + definition
}

fn standing(found: &Found, start: u64, names: &[String]) -> String {
    let (range, to) = (format!("{} >= {start}", names.join(", ")), found.checked_to);
    match (found.basis, found.checked_length) {
        (Some(Basis::Proved), _) => format!("Proved for {range} up to 10^18."),
        (_, Some(length)) => format!(
            "Observed for lists of up to {length} numbers from {start} to {to}. Not proved."
        ),
        _ => format!("Observed for {range} up to {to}. Not proved."),
    }
}

/// The test for a lost position, after the function `sg` that gives its value.
pub(super) fn lost_by_value(sg: &str, variables: &[String]) -> String {
    let body = format!("    return sg({}) == 0;\n", identifiers(variables).join(", "));
    let comment = "A position is lost where its value is 0.";
    format!("{sg}{}", definition("bool", "lost", variables, comment, &body))
}

/// For one variable, the values from 0 until the formula applies, if they are few.
fn first_values(found: &Found, source: &Source) -> Option<Vec<i64>> {
    (source.variables().len() == 1 && found.start <= LONGEST_ARRAY).then_some(())?;
    (0..found.start).map(|n| Some(source.value(&[n])?.to_u64()? as i64)).collect()
}

/// The function for another kind or a border, such as `sg_of_pair_n_0`.
pub(super) fn name_of(kind: &str, slice: &Slice) -> String {
    let kind = if kind.is_ascii() { kind.into() } else { format!("kind{}", slice.kind + 1) };
    let is_border = slice.fixed.iter().any(Option::is_some);
    let sizes = slice
        .fixed
        .iter()
        .filter(|_| is_border)
        .map(|fixed| fixed.map_or("_n".into(), |size| format!("_{size}")));
    format!("sg_of_{kind}{}", String::from_iter(sizes))
}

/// `source` has the first values, unless the game is on lists.
pub(super) fn function(
    name: &str,
    found: &Found,
    variables: &[String],
    source: Option<&Source>,
) -> Option<String> {
    let names = identifiers(variables);
    if let Some(written) = &found.written {
        let value = written.cpp.clone().or_else(|| written.expression.in_cpp(&names))?;
        let gives = if found.about == About::Losing { "bool" } else { "long long" };
        let comment = standing(found, found.start, &names);
        let body = format!("    return {value};\n");
        return Some(with_helpers(&definition(gives, name, variables, &comment, &body)));
    }
    let formula = found.formula.as_ref()?;
    let first = first_values(found, source?).unwrap_or_default();
    let mut comment = standing(found, if first.is_empty() { found.start } else { 0 }, &names);
    if let Some(power) = formula.overflows_by(names.len()) {
        comment += &format!(" It can overflow before 10^{power}.");
    }

    let (n, mut statements) = (&names[0], String::new());
    if !first.is_empty() {
        statements += &array("first", &first);
        statements += &format!("    if ({n} < {}) return sg_first[{n}];\n", first.len());
    }
    let value = match &found.periodic {
        Some(periodic) if formula.weight() > LONGEST_CHAIN && periodic.period <= LONGEST_ARRAY => {
            statements += &array("period", &periodic.offsets());
            let entry = format!("sg_period[{n} % {}]", periodic.period);
            periodic.with_base(Variable(1)).write(&[n.clone(), entry], Language::Cpp)
        }
        _ => formula.write(&names, Language::Cpp),
    };

    let body = format!("{statements}    return {value};\n");
    Some(with_helpers(&definition("long long", name, variables, &comment, &body)))
}
