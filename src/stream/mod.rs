//! From a stream of bytes to a scrubbed one: stretches, look-ahead, idle release and repair.
//!
//! A [`Cutter`] makes stretches of whole lines. They are scanned, and wait in a [`Hold`] for
//! clues that come later. Then their edits are worked out from all that is known by then, and
//! an [`Output`] writes them. A [`Worker`] does all that for a whole input, and a [`Pump`] for
//! live ones. [`Notes`] carry the findings from a first pass to a second, which needs neither to
//! scan nor to wait.

mod buffer;
mod cutter;
mod edit;
mod feed;
mod hold;
mod journal;
mod notes;
mod output;
mod packing;
mod printer;
mod pump;
mod relay;
mod repair;
mod rewrite;
mod seams;
mod spool;
mod stretch;
mod worker;

pub use cutter::{Cutter, NotText};
pub use edit::{Edit, Edited};
pub use hold::{Hold, Late};
pub use notes::{Notebook, Notes};
pub use output::{Aftermath, Output, Sighted};
pub use printer::{Printed, Printer};
pub use pump::{Pump, Sink, Stop};
pub use spool::Spool;
pub use stretch::{Lane, Stretch};
pub use worker::Worker;
