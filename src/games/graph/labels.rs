//! The value of every vertex: by mex, and where there are cycles by Smith's rule.

use crate::core::nimber::mex;
use crate::games::adjacency::Adjacency;
use crate::text::Sketch;

pub(super) struct Digraph {
    pub sketch: Sketch,
    pub followers: Adjacency<u32>,
    pub has_cycle: bool,
    /// `None` is infinite.
    pub values: Vec<Option<u32>>,
    /// How many vertices were labelled before each. The infinite ones come after all.
    pub ranks: Vec<u32>,
}

/// A labelling that is under way.
struct Labelling<'a> {
    leaders: &'a Adjacency<u32>,
    values: Vec<Option<u32>>,
    order: Vec<u32>,
    /// How many of each vertex's followers have no label.
    open: Vec<u32>,
}

impl Labelling<'_> {
    fn label(&mut self, vertex: u32, value: u32) {
        self.values[vertex as usize] = Some(value);
        self.order.push(vertex);
        self.leaders.of(vertex).iter().for_each(|&leader| self.open[leader as usize] -= 1);
    }

    /// Labels each vertex once all its followers are, which leaves out those that can reach a cycle.
    fn by_mex(&mut self, followers: &Adjacency<u32>) {
        let ends = (0..self.values.len() as u32).filter(|&vertex| followers.of(vertex).is_empty());
        let (mut ready, mut reached) = (std::collections::VecDeque::from_iter(ends), Vec::new());
        while let Some(vertex) = ready.pop_front() {
            reached.clear();
            reached.extend(
                followers
                    .of(vertex)
                    .iter()
                    .filter_map(|&next| self.values[next as usize])
                    .map(u64::from),
            );
            self.label(vertex, mex(&reached) as u32);
            ready.extend(
                self.leaders.of(vertex).iter().filter(|&&leader| self.open[leader as usize] == 0),
            );
        }
    }

    /// For m = 0, 1, …: a vertex gets m if that is the mex of its labelled followers, and each
    /// of the others can move to m. A vertex that can neither get m nor move to it is infinite.
    fn by_smiths_rule(&mut self) {
        let count = self.values.len();
        let mut candidates = Vec::from_iter(0..count as u32);
        // The last m that each vertex could move to, and the last for which it was a candidate.
        let (mut moves_to, mut wants) = (vec![None; count], vec![None; count]);
        // How many of a candidate's unlabelled followers cannot yet move to m.
        let mut blockers = vec![0; count];
        for value in 0.. {
            for &vertex in &candidates {
                (wants[vertex as usize], blockers[vertex as usize]) =
                    (Some(value), self.open[vertex as usize]);
            }
            let mut next = self.order.len();
            for &vertex in candidates.iter().filter(|&&vertex| blockers[vertex as usize] == 0) {
                self.label(vertex, value);
            }
            while let Some(&labelled) = self.order.get(next) {
                next += 1;
                for &cleared in self.leaders.of(labelled) {
                    let is_news = moves_to[cleared as usize].replace(value) != Some(value);
                    if !is_news || self.values[cleared as usize].is_some() {
                        continue;
                    }
                    for &vertex in self
                        .leaders
                        .of(cleared)
                        .iter()
                        .filter(|&&it| wants[it as usize] == Some(value))
                    {
                        blockers[vertex as usize] -= 1;
                        if blockers[vertex as usize] == 0 {
                            self.label(vertex, value);
                        }
                    }
                }
            }
            candidates.retain(|&vertex| moves_to[vertex as usize] == Some(value));
            if candidates.is_empty() {
                return;
            }
        }
    }
}

impl Digraph {
    pub fn new(sketch: Sketch) -> Self {
        let (count, edges) = (sketch.names.len(), sketch.edges.iter());
        let followers = Adjacency::new(count, edges.clone().map(|&[from, to]| (from, to)));
        let leaders = Adjacency::new(count, edges.map(|&[from, to]| (to, from)));
        let fresh = || Labelling {
            leaders: &leaders,
            values: vec![None; count],
            order: Vec::new(),
            open: (0..count as u32).map(|vertex| followers.of(vertex).len() as u32).collect(),
        };
        let mut labelling = fresh();
        labelling.by_mex(&followers);
        let has_cycle = labelling.order.len() < count;
        if has_cycle {
            labelling = fresh();
            labelling.by_smiths_rule();
        }
        let mut ranks = vec![count as u32; count];
        labelling.order.iter().zip(0..).for_each(|(&vertex, rank)| ranks[vertex as usize] = rank);
        Digraph { values: labelling.values, sketch, followers, has_cycle, ranks }
    }

    /// The followers that have a value.
    pub fn followers_worth(&self, vertex: u32, value: u64) -> impl Iterator<Item = u32> {
        let has_it = move |next: &u32| self.values[*next as usize].map(u64::from) == Some(value);
        self.followers.of(vertex).iter().copied().filter(has_it)
    }
}
