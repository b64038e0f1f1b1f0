//! Long work is an `async` function that reports what it spends to a meter. The meter stops it
//! when the budget ends, and pauses it when a time slice does. No executor or thread is involved.

use std::cell::Cell;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::Serialize;

use crate::clock::Clock;
use crate::error::Result;
use crate::memory;
use crate::message::problem;

/// Work is counted in units of roughly a nanosecond. The clock is read once in this many.
pub(crate) const STRIDE: u64 = 400_000;

/// A search this small goes on however full the page is, so that one greedy board cannot stop the rest.
const ALWAYS_ALLOWED: usize = 2 << 20;

/// How much a search may spend.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Budget {
    /// Time spent working. It may be infinite. The default is 10.
    pub seconds: f64,
    /// Memory for values. The default is 512.
    pub megabytes: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Budget { seconds: 10.0, megabytes: 512 }
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress {
    /// Time spent working.
    pub seconds: f64,
    /// Values found so far.
    pub values: usize,
}

pub(crate) struct Meter {
    pub budget: Budget,
    pub values: Cell<usize>,
    work: Cell<u64>,
    /// Milliseconds spent in earlier slices, and the present slice with its length.
    earlier: Cell<f64>,
    slice: Cell<(Clock, f64)>,
}

impl Meter {
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// What is left of the budget, from 1 down to 0.
    pub fn fraction_left(&self) -> f64 {
        1.0 - (self.earlier.get() + self.slice.get().0.milliseconds())
            / 1000.0
            / self.budget.seconds
    }

    pub async fn spend(&self, work: u64) -> Result<()> {
        let before = self.work.replace(self.work.get() + work);
        if before / STRIDE == self.work.get() / STRIDE {
            return Ok(());
        }
        if self.fraction_left() <= 0.0 {
            return Err(problem::out_of_time().into());
        }
        let (clock, length) = self.slice.get();
        let mut must_pause = clock.milliseconds() >= length;
        poll_fn(|_| if std::mem::take(&mut must_pause) { Poll::Pending } else { Poll::Ready(()) })
            .await;
        Ok(())
    }

    /// `bytes` is what this search holds. In a page, what all the others hold counts too.
    pub fn check_memory(&self, bytes: usize) -> Result<()> {
        let own = self.budget.megabytes;
        let shared = own.max(Budget::default().megabytes);
        if bytes >> 20 >= own {
            Err(problem::out_of_memory(own).into())
        } else if bytes > ALWAYS_ALLOWED && memory::held_by_page() >> 20 >= shared {
            Err(problem::out_of_memory(shared).into())
        } else {
            Ok(())
        }
    }
}

pub(crate) type Task<T> = Pin<Box<dyn Future<Output = Result<T>>>>;

pub(crate) struct Job<T> {
    meter: Rc<Meter>,
    task: Task<T>,
}

impl<T> Job<T> {
    pub fn new(budget: Budget, task: impl FnOnce(Rc<Meter>) -> Task<T>) -> Self {
        let slice = Cell::new((Clock::start(), 0.0));
        let meter =
            Rc::new(Meter { budget, values: 0.into(), work: 0.into(), earlier: 0.0.into(), slice });
        Job { task: task(meter.clone()), meter }
    }

    /// Works for about this long. It must not be called again once it has an outcome.
    pub fn advance(&mut self, milliseconds: f64) -> Poll<Result<T>> {
        let clock = Clock::start();
        self.meter.slice.set((clock, milliseconds));
        let outcome = self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.meter.earlier.update(|earlier| earlier + clock.milliseconds());
        outcome
    }

    pub fn progress(&self) -> Progress {
        Progress { seconds: self.meter.earlier.get() / 1000.0, values: self.meter.values.get() }
    }

    pub fn finish(mut self, report: &dyn Fn(Progress)) -> Result<T> {
        loop {
            match self.advance(100.0) {
                Poll::Ready(outcome) => return outcome,
                Poll::Pending => report(self.progress()),
            }
        }
    }
}
