//! The values of all the bars that fit inside one. They are numbered in dictionary order of their rows,
//! in which every bite leads to an earlier bar, and a bar's number is a sum with one term for each row.

/// The bars times the squares of the largest. This much takes a few seconds.
const MOST_WORK: u64 = 1_200_000_000;

pub(super) struct Table {
    outline: Vec<usize>,
    /// By row and length: how many ways there are to fill that row and the later ones, with the row shorter.
    terms: Vec<Vec<usize>>,
    /// As many as have been found. The first stands for no bar at all.
    values: Vec<u16>,
    /// The last bar that has its value.
    bar: Vec<usize>,
    /// For each value, the last bar that had a bite to it.
    reached_from: Vec<usize>,
}

impl Table {
    /// `None` if there are too many bars.
    pub fn inside(rows: &[u64]) -> Option<Table> {
        let outline =
            Vec::from_iter(rows.iter().map(|&length| length as usize).filter(|&length| length > 0));
        let squares: usize = outline.iter().sum();
        let mut terms: Vec<Vec<usize>> = Vec::new();
        for &longest in outline.iter().rev() {
            let mut row = vec![0];
            for length in 0..=longest {
                let below =
                    terms.last().map_or(1, |below| below[(length + 1).min(below.len() - 1)]);
                let count = row[length] + below;
                row.push((count as u64 * squares as u64 <= MOST_WORK).then_some(count)?);
            }
            terms.push(row);
        }
        terms.reverse();
        let (bar, reached_from) = (vec![0; outline.len()], vec![0; squares + 1]);
        Some(Table { outline, terms, values: vec![0], bar, reached_from })
    }

    pub fn is_of(&self, rows: &[u64]) -> bool {
        rows.iter()
            .map(|&length| length as usize)
            .filter(|&length| length > 0)
            .eq(self.outline.iter().copied())
    }

    fn covers(&self, rows: &[u64]) -> bool {
        let room = |row: usize| self.outline.get(row).map_or(0, |&length| length as u64);
        rows.iter().enumerate().all(|(row, &length)| length <= room(row))
    }

    pub fn value(&self, rows: &[u64]) -> Option<u64> {
        self.covers(rows).then_some(())?;
        let number = self.terms.iter().zip(rows).map(|(terms, &length)| terms[length as usize]);
        self.values.get(number.sum::<usize>()).map(|&value| value.into())
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Finds the values of more bars, for about this many bites.
    pub fn extend(&mut self, mut bites: usize) {
        while bites > 0 {
            let room = |row: usize| self.bar[..row].last().map_or(usize::MAX, |&above| above);
            let grows = |&row: &usize| self.bar[row] < self.outline[row].min(room(row));
            let Some(row) = (0..self.bar.len()).rfind(grows) else { return };
            self.bar[row] += 1;
            self.bar[row + 1..].fill(0);
            let value = self.mex();
            self.values.push(value);
            bites = bites.saturating_sub(self.bar.len() + self.bar.iter().sum::<usize>());
        }
    }

    /// In one column, each bite takes what the bite below it takes, and one row more.
    fn mex(&mut self) -> u16 {
        let (own, mut height) = (self.values.len(), self.bar.len());
        for kept in 0..self.bar[0] {
            while self.bar[height - 1] <= kept {
                height -= 1;
            }
            let mut number = own;
            for row in (usize::from(kept == 0)..height).rev() {
                number -= self.terms[row][self.bar[row]] - self.terms[row][kept];
                self.reached_from[usize::from(self.values[number])] = own;
            }
        }
        self.reached_from.iter().take_while(|&&bar| bar == own).count() as u16
    }
}
