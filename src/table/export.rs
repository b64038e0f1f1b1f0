//! A finished table, and the ways to write it.

use std::io::{self, Write};
use std::ops::Range;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::grid::Grid;
use super::source::Source;
use crate::core::nimber::Nimber;
use crate::core::oracle::Period;

/// The exact values of a game's main kind of part, over a range of every coordinate.
#[derive(Clone)]
pub struct Table {
    pub(crate) source: Source,
    pub(crate) grid: Grid,
    /// What is added to each coordinate. Only a table beside a board has any.
    pub(crate) shift: Vec<u64>,
}

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// A line for each part: its coordinates and its value, as in an OEIS b-file.
    Text,
    /// The same with commas, under a header.
    Csv,
    /// A table; for two coordinates, a square one.
    Markdown,
    /// A C++ array.
    Cpp,
    /// The values alone with commas between, to search the OEIS for.
    List,
}

impl Table {
    /// The coordinates' names.
    pub fn variables(&self) -> &[String] {
        self.source.variables()
    }

    /// The values in order. The last coordinate runs fastest.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.values_in(0..self.grid.len()).map_while(|value| value)
    }

    /// `None` for a cell whose value has not been found.
    pub(crate) fn values_in(&self, cells: Range<usize>) -> impl Iterator<Item = Option<Nimber>> {
        let mut point = self.grid.point(0);
        (cells.start..cells.end.min(self.grid.len())).map(move |index| {
            self.write_point(index, &mut point);
            self.source.value(&point)
        })
    }

    fn write_point(&self, index: usize, point: &mut [u64]) {
        self.grid.write_point(index, point);
        point.iter_mut().zip(&self.shift).for_each(|(coordinate, shift)| *coordinate += shift);
    }

    pub(crate) fn point(&self, index: usize) -> Vec<u64> {
        let mut point = vec![0; self.grid.arity];
        self.write_point(index, &mut point);
        point
    }

    pub(crate) fn cell_at(&self, point: &[u64]) -> Option<usize> {
        let unshifted = |(coordinate, shift): (&u64, &u64)| {
            coordinate
                .checked_sub(*shift)
                .filter(|own| (self.grid.from..=self.grid.to).contains(own))
        };
        let point: Option<Vec<u64>> = point.iter().zip(&self.shift).map(unshifted).collect();
        Some(self.grid.index(&point?))
    }

    /// Whether a cell's value differs from what the proved period, run backwards, would give.
    pub(crate) fn breaks_period(&self, index: usize) -> bool {
        let pile = self.grid.from + index as u64;
        self.source.values.proved_period().is_some_and(|Period { preperiod, period }| {
            let later = || pile + (preperiod - pile).next_multiple_of(period);
            pile < preperiod && self.source.value(&[pile]) != self.source.value(&[later()])
        })
    }

    /// Writes the table out.
    pub fn write(&self, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
        let (Grid { arity, from, to }, names) = (self.grid, self.variables());
        let side = self.grid.side() as usize;
        // An underscore is the only character of a name that means something in Markdown.
        let escaped: Vec<String> = names.iter().map(|name| name.replace('_', "\\_")).collect();
        match format {
            TableFormat::Text => self.write_lines(out, ["", " ", "\n"]),
            TableFormat::Csv => writeln!(out, "{},sg", names.join(","))
                .and_then(|()| self.write_lines(out, ["", ",", "\n"])),
            TableFormat::Markdown if arity == 2 => {
                let columns: String = (from..=to).map(|column| format!(" {column} |")).collect();
                write!(
                    out,
                    "| {} \\ {} |{columns}\n|{}",
                    escaped[0],
                    escaped[1],
                    "---|".repeat(side + 1)
                )?;
                for (index, value) in self.values().enumerate() {
                    if index % side == 0 {
                        write!(out, "\n| **{}** |", from + (index / side) as u64)?;
                    }
                    write!(out, " {value} |")?;
                }
                writeln!(out)
            }
            TableFormat::Markdown => {
                writeln!(out, "| {} | SG |\n|{}", escaped.join(" | "), "---|".repeat(arity + 1))?;
                self.write_lines(out, ["| ", " | ", " |\n"])
            }
            TableFormat::List => {
                self.values().enumerate().try_for_each(|(index, value)| {
                    write!(out, "{}{value}", if index > 0 { ", " } else { "" })
                })?;
                writeln!(out)
            }
            TableFormat::Cpp => self.write_cpp(out),
        }
    }

    /// Formatting machinery would take longer than finding the values does.
    fn write_lines(&self, out: &mut dyn Write, [start, gap, end]: [&str; 3]) -> io::Result<()> {
        let mut point = self.grid.point(0);
        let mut text = String::new();
        let mut digits = itoa::Buffer::new();
        for (index, value) in self.values().enumerate() {
            self.grid.write_point(index, &mut point);
            text.push_str(start);
            for &coordinate in &point {
                text.push_str(digits.format(coordinate));
                text.push_str(gap);
            }
            match value.to_u64() {
                Some(narrow) => text.push_str(digits.format(narrow)),
                None => text.push_str(&value.to_string()),
            }
            text.push_str(end);
            if text.len() > 1 << 16 {
                out.write_all(text.as_bytes())?;
                text.clear();
            }
        }
        out.write_all(text.as_bytes())
    }

    fn write_cpp(&self, out: &mut dyn Write) -> io::Result<()> {
        let (Grid { arity, from, .. }, side) = (self.grid, self.grid.side() as usize);
        let (kind, quote, suffix) = match self.values().max().and_then(|largest| largest.to_u64()) {
            Some(0..=0x7fff_ffff) => ("int", "", ""),
            Some(_) => ("unsigned long long", "", "ULL"),
            None => ("char *const", "\"", ""),
        };
        let offset = if from == 0 { String::new() } else { format!(" - {from}") };
        let indices: String =
            self.variables().iter().map(|name| format!("[{name}{offset}]")).collect();
        write!(out, "// sg{indices}\nconst {kind} sg{} = {{", format!("[{side}]").repeat(arity))?;
        for (index, value) in self.values().enumerate() {
            let borders = |index: usize| {
                (1..arity).filter(|&level| index.is_multiple_of(side.pow(level as u32))).count()
            };
            let gap = if index % if arity == 1 { 16 } else { side } == 0 { "\n    " } else { " " };
            write!(
                out,
                "{gap}{}{quote}{value}{suffix}{quote}{},",
                "{".repeat(borders(index)),
                "}".repeat(borders(index + 1))
            )?;
        }
        writeln!(out, "\n}};")
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Table", 5)?;
        fields.serialize_field("game", &self.source.name)?;
        fields.serialize_field("variables", self.variables())?;
        fields.serialize_field("from", &self.grid.from.to_string())?;
        fields.serialize_field("to", &self.grid.to.to_string())?;
        fields.serialize_field("values", &self.values().collect::<Vec<_>>())?;
        fields.end()
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Table").field(&self.source.name).field(&self.grid).finish()
    }
}
