//! A picture's value, by the colon and fusion principles, in one walk that needs no recursion.

use std::cell::RefCell;
use std::rc::Rc;

use crate::games::adjacency::Adjacency;
use crate::text::Sketch;

pub(super) const GROUND: u32 = 0;
const UNREACHED: u32 = u32::MAX;

pub(super) struct Bush {
    pub sketch: Sketch,
    /// Each vertex's edges, with their other ends.
    branches: Adjacency<(u32, u32)>,
    /// The edges that were last fused. Reading, the value and the move each ask, and a walk is slow.
    last: RefCell<Option<(Vec<u64>, Rc<Fusion>)>>,
}

/// What the walk learns of one vertex.
#[derive(Clone, Copy)]
struct Visit {
    /// Its place in the walk, and the earliest place that an edge from it or beyond it leads back to.
    place: u32,
    earliest: u32,
    parent: u32,
    edge: u32,
    /// The XOR of the branches on it and on the vertices beyond it that it is fused with, and of 1 for each edge among them.
    value: u32,
}

pub(super) struct Fusion {
    visits: Vec<Visit>,
    /// The vertices that are joined to the ground, each after its parent.
    pub order: Vec<u32>,
}

impl Bush {
    pub fn new(sketch: Sketch) -> Self {
        let ends = sketch.edges.iter().zip(0..).flat_map(|(&[from, to], edge)| {
            [(from, (edge, to)), (to, (edge, from))].into_iter().take(if from == to {
                1
            } else {
                2
            })
        });
        Bush { branches: Adjacency::new(sketch.names.len(), ends), sketch, last: None.into() }
    }

    pub fn fuse(&self, standing: &[u64]) -> Rc<Fusion> {
        let mut last = self.last.borrow_mut();
        last.take_if(|last| last.0 != standing);
        last.get_or_insert_with(|| (standing.to_vec(), self.walk(standing, None).into())).1.clone()
    }

    /// Over the edges that stand, perhaps without one.
    pub fn walk(&self, standing: &[u64], without: Option<usize>) -> Fusion {
        let unreached =
            Visit { place: UNREACHED, earliest: 0, parent: GROUND, edge: UNREACHED, value: 0 };
        let (mut visits, mut order) = (vec![unreached; self.sketch.names.len()], vec![GROUND]);
        visits[GROUND as usize].place = 0;
        let mut path = vec![(GROUND, self.branches.of(GROUND).iter())];
        while let Some((vertex, branches)) = path.last_mut() {
            let (vertex, own) = (*vertex, visits[*vertex as usize]);
            match branches.next() {
                Some(&(edge, _))
                    if edge == own.edge
                        || standing[edge as usize] == 0
                        || without == Some(edge as usize) => {}
                Some(&(edge, next)) if visits[next as usize].place == UNREACHED => {
                    let place = order.len() as u32;
                    visits[next as usize] =
                        Visit { place, earliest: place, parent: vertex, edge, value: 0 };
                    order.push(next);
                    path.push((next, self.branches.of(next).iter()));
                }
                // An edge that closes a cycle is counted from its later end.
                Some(&(_, next)) if visits[next as usize].place <= own.place => {
                    let earliest = own.earliest.min(visits[next as usize].place);
                    visits[vertex as usize] = Visit { earliest, value: own.value ^ 1, ..own };
                }
                Some(_) => {}
                None => {
                    path.pop();
                    if vertex != GROUND {
                        let parent = &mut visits[own.parent as usize];
                        parent.value ^=
                            if own.earliest == own.place { own.value + 1 } else { own.value ^ 1 };
                        parent.earliest = parent.earliest.min(own.earliest);
                    }
                }
            }
        }
        Fusion { visits, order }
    }

    /// The edges that stand once this one is cut.
    pub fn after_cut(&self, standing: &[u64], cut: usize) -> Vec<u64> {
        let (fusion, mut left) = (self.walk(standing, Some(cut)), standing.to_vec());
        left[cut] = 0;
        for (stands, ends) in left.iter_mut().zip(&self.sketch.edges) {
            *stands &= u64::from(fusion.is_grounded(ends[0]));
        }
        left
    }

    /// The first edge that stands between two vertices, which is the one that a move's text means.
    pub fn edge_between(&self, standing: &[u64], [from, to]: [u32; 2]) -> Option<usize> {
        let is_it = |&&(edge, next): &&(u32, u32)| next == to && standing[edge as usize] == 1;
        self.branches.of(from).iter().find(is_it).map(|&(edge, _)| edge as usize)
    }
}

impl Fusion {
    pub fn is_grounded(&self, vertex: u32) -> bool {
        self.visits[vertex as usize].place != UNREACHED
    }

    /// For the ground or the top end of a bridge: what all that stands on it is worth.
    pub fn value(&self, vertex: u32) -> u32 {
        self.visits[vertex as usize].value
    }

    /// The edge that alone holds a vertex up, and the vertex at its foot.
    pub fn bridge_under(&self, vertex: u32) -> Option<(usize, u32)> {
        let Visit { place, earliest, parent, edge, .. } = self.visits[vertex as usize];
        (vertex != GROUND && place == earliest).then_some((edge as usize, parent))
    }

    /// For each grounded vertex, the one nearest the ground of those that it shares a cycle with.
    pub fn fused_into(&self) -> Vec<u32> {
        let mut into = vec![GROUND; self.visits.len()];
        for &vertex in &self.order[1..] {
            let parent = self.visits[vertex as usize].parent;
            into[vertex as usize] =
                if self.bridge_under(vertex).is_some() { vertex } else { into[parent as usize] };
        }
        into
    }
}
