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
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut worker = Worker::new(scrubber);
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < items.len());
        turns.map(|index| (index, work(&mut worker, &items[index]))).collect::<Vec<_>>()
    };
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(WORKERS).min(items.len());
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
