//! A list for each vertex, all in one vector, so that a million edges stay fast.

pub(super) struct Adjacency<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Adjacency<T> {
    /// Each list keeps the order in which its items come.
    pub fn new(vertices: usize, entries: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut starts = vec![0; vertices + 1];
        entries.clone().for_each(|(vertex, _)| starts[vertex as usize + 1] += 1);
        (0..vertices).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let (mut items, mut next) = (vec![T::default(); starts[vertices] as usize], starts.clone());
        for (vertex, item) in entries {
            items[next[vertex as usize] as usize] = item;
            next[vertex as usize] += 1;
        }
        Adjacency { starts, items }
    }

    pub fn of(&self, vertex: u32) -> &[T] {
        &self.items
            [self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
