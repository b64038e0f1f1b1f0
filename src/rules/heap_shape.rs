//! Recognises rules that are plainly a subtraction game, an octal game or Grundy's game.
//! It goes by their form, never by their values, because a period proved for one is a proof for the rules.

use super::heaps::{HeapGame, LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use super::language::{
    Body, CONSTANTS, Node, NodeId, Op, POISON, Program, Rule, Term, Values, apply,
};

const MOST_WORK: usize = 1_000_000;
const MOST_DIGITS: u64 = 256;

/// A fourth bit, which no octal digit has.
const LEAVES_TWO_UNEQUAL: u8 = 8;

/// `n` times the pile, plus `a` times the variable of a split, plus `c`; halved and rounded down if `halved`.
#[derive(Clone, Copy, PartialEq)]
struct Size {
    n: i64,
    a: i64,
    c: i64,
    halved: bool,
}

const fn size(n: i64, a: i64, c: i64) -> Size {
    Size { n, a, c, halved: false }
}

impl Size {
    fn constant(self) -> Option<i64> {
        (self == size(0, 0, self.c)).then_some(self.c)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Take {
    taken: u64,
    /// As the bits of a digit.
    leaves: u8,
}

struct Reader<'a> {
    program: &'a Program,
    forms: Vec<Option<Size>>,
    work: usize,
    moves: Vec<Take>,
}

pub(super) fn recognise(program: &Program) -> Option<HeapGame> {
    matches!(&program.kinds[..], [kind] if kind.arity == 1 && program.script.is_none())
        .then_some(())?;
    let constant = |node: &Node| {
        (node.scope == CONSTANTS && node.value != POISON).then_some(size(0, 0, node.value))
    };
    let mut reader = Reader {
        program,
        forms: program.nodes.iter().map(constant).collect(),
        work: 0,
        moves: Vec::new(),
    };
    for rule in &program.rules {
        reader.bind(rule.arguments[0], size(1, 0, 0))?;
        reader.read(rule, 0)?;
    }
    let mut moves = reader.moves;
    moves.sort_unstable();
    moves.dedup();
    game_of(&moves)
}

/// The moves are in order.
fn game_of(moves: &[Take]) -> Option<HeapGame> {
    if let [Take { taken: 0, leaves: LEAVES_TWO_UNEQUAL }] = moves {
        return Some(HeapGame::Grundy);
    }
    if moves.iter().all(|take| take.taken > 0 && take.leaves == LEAVES_NONE | LEAVES_ONE) {
        return Some(HeapGame::Subtraction(moves.iter().map(|take| take.taken).collect()));
    }
    let most_taken = moves.last().filter(|last| last.taken <= MOST_DIGITS)?.taken;
    let mut digits = vec![0; most_taken as usize + 1];
    for take in moves {
        digits[take.taken as usize] |= take.leaves;
    }
    // A move that takes nothing must split the pile, or play would not end.
    let is_octal =
        digits[0] & !LEAVES_TWO == 0 && digits.iter().all(|digit| digit & LEAVES_TWO_UNEQUAL == 0);
    is_octal.then_some(HeapGame::Octal(digits))
}

impl Reader<'_> {
    /// Gives a variable a form, and works out those of the nodes in its scope.
    fn bind(&mut self, variable: NodeId, form: Size) -> Option<()> {
        let nodes = &self.program.nodes;
        self.work = Some(self.work + nodes.len() - variable).filter(|&work| work < MOST_WORK)?;
        self.forms[variable] = Some(form);
        for id in (variable + 1..nodes.len()).filter(|&id| nodes[id].scope == nodes[variable].scope)
        {
            self.forms[id] = self.form_of(id);
        }
        Some(())
    }

    fn form_of(&self, id: NodeId) -> Option<Size> {
        let node = &self.program.nodes[id];
        let [x, y, z] = node.inputs.map(|input| self.forms[input].filter(|form| !form.halved));
        let (x, y) = (x?, y?);
        if let (Some(x), Some(y), Some(z)) = (x.constant(), y.constant(), z?.constant()) {
            return Some(size(0, 0, apply(node.op, x, y, z))).filter(|form| form.c != POISON);
        }
        // Small terms cannot overflow at any pile, so the rules have no error that this would hide.
        let sum = |sign: i64| {
            Some(size(x.n + sign * y.n, x.a + sign * y.a, x.c.checked_add(sign * y.c)?))
        };
        let is_small =
            |form: &Size| form.n.abs() <= 2 && form.a.abs() <= 2 && form.c.unsigned_abs() < 1 << 61;
        match (node.op, y.constant()) {
            (Op::Add, _) => sum(1).filter(is_small),
            (Op::Sub, _) => sum(-1).filter(is_small),
            (Op::Div, Some(2)) | (Op::Shr, Some(1)) => Some(Size { halved: true, ..x }),
            _ => None,
        }
    }

    fn constant(&self, node: NodeId) -> Option<i64> {
        self.forms[node]?.constant()
    }

    /// Unrolls the loops that do not depend on the pile.
    fn read(&mut self, rule: &Rule, depth: usize) -> Option<()> {
        let Some(each) = rule.body.loops.get(depth) else { return self.read_take(&rule.body) };
        let values: Vec<i64> = match each.values {
            Values::List(ref items) => {
                items.iter().map(|&item| self.constant(item)).collect::<Option<_>>()?
            }
            Values::Range(first, last) => match (self.constant(first)?, self.constant(last)) {
                (first, Some(last)) if last.saturating_sub(first) < MOST_WORK as i64 => {
                    (first..=last).collect()
                }
                (first, None) if depth + 1 == rule.body.loops.len() => {
                    self.bind(each.variable, size(0, 1, 0))?;
                    return self.read_split(&rule.body, first, self.forms[last]?);
                }
                _ => return None,
            },
            Values::Divisors(_) => return None,
        };
        values.into_iter().try_for_each(|value| {
            self.bind(each.variable, size(0, 0, value)).and_then(|()| self.read(rule, depth + 1))
        })
    }

    fn piles(&self, body: &Body) -> Option<Vec<Size>> {
        let pile = |term: &Term| match term {
            Term::Component(pile) if pile.count.is_none() => self.forms[pile.arguments[0]],
            _ => None,
        };
        body.terms.iter().map(pile).collect()
    }

    fn read_take(&mut self, body: &Body) -> Option<()> {
        let condition =
            match body.condition.map(|node| (self.constant(node), &self.program.nodes[node])) {
                Some((Some(0), _)) => return Some(()),
                None | Some((Some(_), _)) => None,
                Some((None, node)) if self.forms[node.inputs[0]] == Some(size(1, 0, 0)) => {
                    Some((node.op, self.constant(node.inputs[1])?))
                }
                _ => return None,
            };
        let (taken, leaves) = match (&self.piles(body)?[..], condition) {
            ([] | [Size { n: 0, a: 0, c: 0, .. }], Some((Op::Eq, k))) => (k, LEAVES_NONE),
            (&[Size { n: 1, a: 0, c, halved: false }], _) => match condition {
                None => (-c, LEAVES_NONE | LEAVES_ONE),
                Some((Op::Ge, k)) if k == -c => (k, LEAVES_NONE | LEAVES_ONE),
                Some((Op::Gt, k)) if k == -c => (k, LEAVES_ONE),
                Some((Op::Eq, k)) if k == -c => (k, LEAVES_NONE),
                _ => return None,
            },
            _ => return None,
        };
        self.moves.push(Take { taken: u64::try_from(taken).ok()?, leaves });
        Some(())
    }

    /// `pile(a) + pile(n - k - a) for a in first..last`
    fn read_split(&mut self, body: &Body, first: i64, last: Size) -> Option<()> {
        let c = match self.piles(body).filter(|_| body.condition.is_none())?[..] {
            [a, rest] | [rest, a] if a == size(0, 1, 0) && rest == size(1, -1, rest.c) => rest.c,
            _ => return None,
        };
        if (last.n, last.a) != (1, 0) {
            return None;
        }
        // The loop ends this far from the stones that are left, before any halving.
        let last_offset = last.c.checked_sub(c)?;
        let leaves = match (first, last_offset, last.halved) {
            (0, 0, _) => LEAVES_NONE | LEAVES_ONE | LEAVES_TWO,
            (0, -1, false) | (1, 0, false) => LEAVES_ONE | LEAVES_TWO,
            (1, -1, false) | (1, 0, true) => LEAVES_TWO,
            (1, -1, true) => LEAVES_TWO_UNEQUAL,
            _ => return None,
        };
        self.moves.push(Take { taken: u64::try_from(-c).ok()?, leaves });
        Some(())
    }
}
