//! A game, and the long work that can be started on it.

use std::task::Poll;

use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Answer, typed};
use crate::budget::{Budget, Job, Progress};
use crate::{Solver, Table, TableFormat, text};

fn plain(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("answers hold only plain data")
}

fn bound(typed: Option<String>) -> Answer<Option<u64>> {
    Ok(typed.map(|typed| text::read_bound(&typed)).transpose()?)
}

/// Work in slices. Its result is plain data.
#[wasm_bindgen]
pub(crate) struct Work {
    advance: Box<dyn FnMut(f64) -> Answer<Result<JsValue, Progress>>>,
    result: JsValue,
}

fn work<T: Serialize + 'static>(mut job: Job<T>) -> Work {
    let advance = move |milliseconds| match job.advance(milliseconds) {
        Poll::Ready(outcome) => Ok(Ok(plain(&outcome?))),
        Poll::Pending => Ok(Err(job.progress())),
    };
    Work { advance: Box::new(advance), result: JsValue::UNDEFINED }
}

#[wasm_bindgen]
impl Work {
    /// Returns nothing once it is done.
    pub fn advance(&mut self, milliseconds: f64) -> Answer<Option<Ts<Progress>>> {
        Ok((self.advance)(milliseconds)?
            .map(|result| self.result = result)
            .err()
            .as_ref()
            .map(typed))
    }

    pub fn result(&self) -> JsValue {
        self.result.clone()
    }
}

#[wasm_bindgen]
pub(crate) struct Game(pub(super) Solver);

#[wasm_bindgen]
impl Game {
    /// Rules, if there are any, take the place of the name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        name: &str,
        rules: &str,
        seconds: Option<f64>,
        megabytes: Option<usize>,
    ) -> Answer<Game> {
        let solver = if rules.is_empty() { Solver::new(name) } else { Solver::from_rules(rules) }?;
        let default = Budget::default();
        let budget = Budget {
            seconds: seconds.unwrap_or(default.seconds),
            megabytes: megabytes.unwrap_or(default.megabytes),
        };
        Ok(Game(solver.with_budget(budget)))
    }

    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    /// The rules that a preset stands for.
    pub fn rules(&self) -> Option<String> {
        self.0.game.rules().map(|lab| lab.text().into())
    }

    /// A small position.
    pub fn example(&self) -> Option<String> {
        self.0.game.rules().map(|lab| lab.example())
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn warnings(&self) -> JsValue {
        plain(&self.0.warnings())
    }

    pub fn variables(&self) -> Answer<Vec<String>> {
        Ok(crate::lab::Source::new(&self.0.name, &self.0.game)?.variables)
    }

    pub fn table(&self, from: Option<String>, to: &str) -> Answer<Tabulation> {
        let (table, job) = self.0.table_job(bound(from)?, text::read_bound(to)?)?;
        Ok(Tabulation { table, work: Some(work(job)) })
    }
}

#[cfg(not(embed))]
#[wasm_bindgen]
impl Game {
    pub fn analyze(&self, position: &str, first: usize, count: usize) -> Answer<Work> {
        Ok(work(self.0.analysis_job(position, first..first.saturating_add(count))?))
    }

    pub fn play(&self, position: &str, moves: &str) -> Answer<String> {
        Ok(self.0.play(position, moves)?)
    }

    pub fn pattern(&self, from: Option<String>, to: Option<String>) -> Answer<Work> {
        Ok(work(self.0.pattern_job(bound(from)?, bound(to)?)?))
    }

    pub fn check(&self, formula: &str, from: Option<String>, to: &str) -> Answer<Work> {
        Ok(work(self.0.check_job(formula, bound(from)?, text::read_bound(to)?)?))
    }
}

/// A table that can be looked at while it fills.
#[wasm_bindgen]
pub(crate) struct Tabulation {
    table: Table,
    work: Option<Work>,
}

#[wasm_bindgen]
impl Tabulation {
    pub fn work(&mut self) -> Option<Work> {
        self.work.take()
    }

    pub fn first(&self) -> String {
        self.table.grid.from.to_string()
    }

    pub fn side(&self) -> usize {
        self.table.grid.side() as usize
    }

    /// The values of a run of cells, for drawing. It stops at one that is not yet known, and rounds a wide one.
    pub fn values(&self, first: usize, end: usize) -> Vec<f64> {
        let mut point = self.table.grid.point(0);
        let value = |index| {
            self.table.grid.write_point(index, &mut point);
            let value = self.table.source.value(&point)?;
            value
                .to_u64()
                .map(|narrow| narrow as f64)
                .or_else(|| Some(f64::from_bits((1023 + value.top_bit()?.min(127) as u64) << 52)))
        };
        (first..end.min(self.table.grid.len())).map_while(value).collect()
    }

    /// One cell's exact value.
    pub fn value(&self, index: usize) -> Option<String> {
        self.table.source.value(&self.table.grid.point(index)).map(|value| value.to_string())
    }

    /// The preperiod and the period, if they are proved.
    #[wasm_bindgen(js_name = provedPeriod)]
    pub fn proved_period(&self) -> Option<Vec<f64>> {
        let proved = self.table.source.game.rules()?.proved_period()?;
        Some(vec![proved.preperiod as f64, proved.period as f64])
    }

    /// The cells of a run that break the proved period.
    pub fn exceptions(&self, first: usize, end: usize) -> Vec<usize> {
        let (lab, from) = (self.table.source.game.rules(), self.table.grid.from);
        (first..end)
            .filter(|&index| lab.is_some_and(|lab| lab.is_exception(from + index as u64)))
            .collect()
    }

    pub fn rules(&self) -> Option<String> {
        self.table.source.game.rules().map(|lab| lab.text().into())
    }

    /// The position that is this cell's part alone.
    pub fn position(&self, index: usize) -> String {
        let (game, point) = (&self.table.source.game, self.table.grid.point(index));
        match game.rules() {
            Some(_) => text::write_numbers(&point, ' '),
            None => game.write_position(&crate::position::Position::alone(game.shape(), &point)),
        }
    }

    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'csv' | 'md' | 'cpp' | 'txt'")] extension: &str,
    ) -> String {
        let format = match extension {
            "csv" => TableFormat::Csv,
            "md" => TableFormat::Markdown,
            "cpp" => TableFormat::Cpp,
            _ => TableFormat::List,
        };
        let mut bytes = Vec::new();
        self.table.write(format, &mut bytes).expect("a vector takes any bytes");
        String::from_utf8_lossy(&bytes).into()
    }
}
