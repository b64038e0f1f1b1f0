//! Finds where rules start to do something that a table never saw them do.
//!
//! A game can change for one size alone, as with `n / 1000 == 5000`, and no sample would land there.
//! So whatever stood still in the table is watched, and bounds on it are bisected to where it moves.

use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::{
    Body, Bounds, CONSTANTS, Loop, Node, NodeId, Op, POISON, Program, Rule, Term, Values, apply,
};

/// How many places are sought for each watched value, from either end.
const PLACES: usize = 3;
const MOST_REGIONS: usize = 40_000;
const MOST_CELLS: u64 = 1 << 16;

/// A range for each argument.
type Region = Vec<Bounds>;

/// The table ran from `least` to `seen`, and values are needed up to `needed`, in every argument.
pub(super) struct Span {
    pub least: u64,
    pub seen: u64,
    pub needed: u64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub arguments: Vec<u64>,
    pub kind: usize,
}

pub(super) enum Changes {
    At(Vec<Place>),
    /// Something may change, but bounds cannot tell where.
    Unlocated,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Upwards,
    Downwards,
}

enum Bisection {
    /// There may be none, if all have been ruled out.
    Points(Vec<Vec<u64>>),
    /// It neither found a point nor ruled them out.
    Inconclusive,
}

/// A node that had one value all over the table.
#[derive(Clone, Copy)]
struct Still {
    node: NodeId,
    value: i64,
}

#[derive(Clone, Copy)]
struct Step<'a> {
    node: NodeId,
    /// What it runs over, if it is a loop's variable.
    values: Option<&'a Values>,
}

/// One rule's operations, and the comparisons that it makes without writing them.
struct Watched<'a> {
    rule: &'a Rule,
    /// In the order of evaluation. The program's own come first, under their own numbers.
    nodes: Vec<Node>,
    written: usize,
    /// Those of `nodes` that belong to the rule.
    steps: Vec<Step<'a>>,
    bounds: Vec<Bounds>,
}

pub(super) async fn find(
    program: &Program,
    Span { least, seen, needed }: Span,
    meter: &Meter,
) -> Result<Changes> {
    let mut places = Vec::new();
    for rule in program.rules.iter().filter(|rule| !rule.arguments.is_empty() && needed > seen) {
        let mut watched = Watched::new(program, rule);
        meter.spend(20 * program.nodes.len() as u64).await?;
        // Early sizes are often special, so only the later half says what is usual.
        let usual = watched.shell(least, least.max(seen / 2), seen);
        let beyond = watched.shell(least, seen + 1, needed);
        for still in watched.still(&usual, meter).await? {
            // Bounds often cannot show that a difference stays positive.
            let may_be_let_go =
                still.node >= watched.written || !watched.is_outside_loops(still.node);
            for direction in [Direction::Upwards, Direction::Downwards] {
                match watched.bisect(still, beyond.clone(), direction, meter).await? {
                    Bisection::Points(points) => {
                        let place = |arguments| Place { arguments, kind: rule.kind };
                        places.extend(points.into_iter().map(place));
                    }
                    Bisection::Inconclusive if may_be_let_go => break,
                    Bisection::Inconclusive if direction == Direction::Upwards => {
                        return Ok(Changes::Unlocated);
                    }
                    Bisection::Inconclusive => {}
                }
            }
        }
    }
    places.sort_unstable();
    places.dedup();
    Ok(Changes::At(places))
}

impl<'a> Watched<'a> {
    fn new(program: &'a Program, rule: &'a Rule) -> Self {
        let nodes = program.nodes.clone();
        let (written, mut loops) = (nodes.len(), Vec::new());
        let mut watched = Watched { rule, nodes, written, steps: Vec::new(), bounds: Vec::new() };
        watched.read(&rule.body, &mut loops);
        let scopes: Vec<usize> =
            loops.iter().map(|each| watched.nodes[each.variable].scope).collect();
        let is_own = |node: &Node| node.scope == rule.scope || scopes.contains(&node.scope);
        for node in program.nodes.iter().filter(|node| is_own(node)) {
            if matches!(node.op, Op::Min | Op::Max) {
                watched.compare(node.inputs[0], node.inputs[1]);
            }
        }
        for (id, node) in watched.nodes.iter().enumerate() {
            if is_own(node) && !rule.arguments.contains(&id) {
                let values = loops.iter().find(|each| each.variable == id).map(|each| &each.values);
                watched.steps.push(Step { node: id, values });
            }
        }
        watched.bounds = watched.nodes.iter().map(|node| Bounds::exactly(node.value)).collect();
        watched
    }

    /// A loop is empty, or a move does not exist, by a comparison.
    fn read(&mut self, body: &'a Body, loops: &mut Vec<&'a Loop>) {
        for each in &body.loops {
            loops.push(each);
            if let Values::Range(first, last) = each.values {
                self.compare(last, first);
            }
        }
        for term in &body.terms {
            match term {
                Term::Sum(inner) => self.read(inner, loops),
                Term::Component(component) => {
                    let numbers = component.arguments.iter().chain(&component.count);
                    numbers.for_each(|&number| self.compare(number, 0));
                }
            }
        }
    }

    fn compare(&mut self, a: NodeId, b: NodeId) {
        let scope = self.nodes[a].scope.max(self.nodes[b].scope);
        if scope != CONSTANTS {
            self.nodes.push(Node { op: Op::Lt, inputs: [a, b, b], value: 0, scope, offset: 0 });
        }
    }

    fn is_outside_loops(&self, node: NodeId) -> bool {
        self.nodes[node].scope == self.rule.scope
    }

    /// The points from `least` to `last` that have some argument of `first` or more.
    fn shell(&self, least: u64, first: u64, last: u64) -> Vec<Region> {
        let arity = self.rule.arguments.len();
        let side = |is_far| Bounds::new(if is_far { first } else { least } as i64, last as i64);
        (0..arity).map(|far| (0..arity).map(|index| side(index == far)).collect()).collect()
    }

    fn work(&self) -> u64 {
        50 + self.steps.iter().map(|step| 20 + self.nodes[step.node].op.cost()).sum::<u64>()
    }

    fn evaluate(&mut self, region: &[Bounds]) {
        for (&argument, &bounds) in self.rule.arguments.iter().zip(region) {
            self.bounds[argument] = bounds;
        }
        for &Step { node: id, values } in &self.steps {
            let [a, b, c] = self.nodes[id].inputs.map(|input| self.bounds[input]);
            self.bounds[id] = match values {
                // An empty loop is watched by its own comparison, so any value will do here.
                Some(values) => values.bounds(|node| self.bounds[node]).unwrap_or(a),
                None => Bounds::apply(self.nodes[id].op, a, b, c),
            };
        }
    }

    async fn still(&mut self, regions: &[Region], meter: &Meter) -> Result<Vec<Still>> {
        let mut seen: Vec<Option<Bounds>> = vec![None; self.nodes.len()];
        let mut note = |id: NodeId, bounds: Bounds| {
            seen[id] = Some(seen[id].map_or(bounds, |seen| seen.join(bounds)));
        };
        let (work, mut rng) = (self.work(), fastrand::Rng::with_seed(1));
        let mut values: Vec<i64> = self.nodes.iter().map(|node| node.value).collect();
        for region in regions {
            self.evaluate(region);
            let (outside, inside): (Vec<NodeId>, Vec<NodeId>) =
                self.steps.iter().map(|step| step.node).partition(|&id| self.is_outside_loops(id));
            inside.iter().for_each(|&id| note(id, self.bounds[id]));
            // Outside the loops, trying the cells tells what bounds cannot: that a rare event never came.
            for cell in 0..cell_count(region).min(MOST_CELLS) {
                let mut index = cell;
                for (&argument, side) in self.rule.arguments.iter().zip(region) {
                    let length = side.most.abs_diff(side.least) + 1;
                    let is_whole = cell_count(region) <= MOST_CELLS;
                    let step = if is_whole { index % length } else { rng.u64(..length) };
                    (values[argument], index) = (side.least + step as i64, index / length);
                }
                for &id in &outside {
                    let [a, b, c] = self.nodes[id].inputs.map(|input| values[input]);
                    values[id] = apply(self.nodes[id].op, a, b, c);
                    if values[id] != POISON {
                        note(id, Bounds::exactly(values[id]));
                    }
                }
                meter.spend(work / 2).await?;
            }
        }
        let still =
            |&Step { node, .. }: &Step| Some(Still { node, value: seen[node]?.only_value()? });
        Ok(self.steps.iter().filter_map(still).collect())
    }

    /// The first or the last few points at which a node may not have its usual value.
    async fn bisect(
        &mut self,
        still: Still,
        mut regions: Vec<Region>,
        direction: Direction,
        meter: &Meter,
    ) -> Result<Bisection> {
        let (mut points, work) = (Vec::new(), self.work());
        for _ in 0..MOST_REGIONS {
            let Some(mut low) = regions.pop().filter(|_| points.len() < PLACES) else {
                return Ok(Bisection::Points(points));
            };
            self.evaluate(&low);
            meter.spend(work).await?;
            if self.bounds[still.node].only_value() == Some(still.value) {
                continue;
            }
            let widest = (0..low.len()).max_by_key(|&index| low[index].most - low[index].least);
            let Some(index) = widest.filter(|_| cell_count(&low) > 1) else {
                points.push(low.iter().map(|side| side.least as u64).collect());
                continue;
            };
            let (mut high, middle) = (low.clone(), low[index].least.midpoint(low[index].most));
            (low[index].most, high[index].least) = (middle, middle + 1);
            regions.extend(if direction == Direction::Upwards { [high, low] } else { [low, high] });
        }
        Ok(if points.is_empty() { Bisection::Inconclusive } else { Bisection::Points(points) })
    }
}

fn cell_count(region: &[Bounds]) -> u64 {
    region.iter().fold(1, |count, side| count.saturating_mul(side.most.abs_diff(side.least) + 1))
}
