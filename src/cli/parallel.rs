//! Spreads files over the cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::engine::Scrubber;
use crate::stream::Worker;

/// More workers would only add to the memory that their holds take.
const WORKERS: usize = 8;

/// The results of `work` for all `items`, in their order.
pub fn map<'a, T: Sync, R: Send>(
    scrubber: &'a Scrubber,
    items: &[T],
    work: impl Fn(&mut Worker<'a>, &T) -> R + Sync,
) -> Vec<R> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(WORKERS).min(items.len());
    // With long turns, workers are seldom in the same folder, where they would wait for each other.
    let (next, turn) = (AtomicUsize::new(0), (items.len() / 64).clamp(1, 256));
    let take_turns = || {
        let mut worker = Worker::new(scrubber);
        let turns = std::iter::repeat_with(|| next.fetch_add(turn, Ordering::Relaxed))
            .take_while(|&first| first < items.len());
        let indexes = turns.flat_map(|first| first..items.len().min(first + turn));
        indexes.map(|index| (index, work(&mut worker, &items[index]))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..workers).map(|_| scope.spawn(take_turns)).collect();
        let mut results = take_turns();
        results.extend(
            helpers
                .into_iter()
                .flat_map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
