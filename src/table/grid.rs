//! The cells of a table.

/// A range of every coordinate, both ends included. The last coordinate runs fastest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub arity: usize,
    pub from: u64,
    pub to: u64,
}

impl Grid {
    pub fn side(&self) -> u64 {
        self.to - self.from + 1
    }

    pub fn len(&self) -> usize {
        self.side().pow(self.arity as u32) as usize
    }

    pub fn write_point(&self, mut index: usize, point: &mut [u64]) {
        let side = self.side() as usize;
        for coordinate in point[1..self.arity].iter_mut().rev() {
            (*coordinate, index) = (self.from + (index % side) as u64, index / side);
        }
        point[0] = self.from + index as u64;
    }

    pub fn point(&self, index: usize) -> Vec<u64> {
        let mut point = vec![0; self.arity];
        self.write_point(index, &mut point);
        point
    }

    pub fn index(&self, point: &[u64]) -> usize {
        point.iter().fold(0, |index, coordinate| index * self.side() + coordinate - self.from)
            as usize
    }
}
