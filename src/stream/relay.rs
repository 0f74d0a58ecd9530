//! Work on several threads whose results come in order.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

/// How many results may wait between two threads.
pub const QUEUE: usize = 8;
/// More workers than this would only wait for whoever takes their results.
const WORKERS: usize = 3;

/// Workers take turns to draw from `source`, and work side by side. `consume` runs on the caller's
/// thread and gets their results in the order of `source`, so nothing depends on their number or
/// on how they are scheduled. Once it returns, no further item is drawn.
///
/// # Panics
/// The results' iterator does, in place of a result whose worker has panicked.
pub fn relay<Item, Done: Send, Work: FnMut(Item) -> Done, Outcome>(
    source: impl Iterator<Item = Item> + Send,
    worker: impl Fn() -> Work + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Outcome,
) -> Outcome {
    let (promises, promised) = mpsc::sync_channel(QUEUE);
    let source = Mutex::new((source.fuse(), promises));
    let take_turns = || -> Option<()> {
        let mut work = None;
        loop {
            let (result, promise) = mpsc::sync_channel(1);
            let item = {
                let (source, promises) = &mut *source.lock().ok()?;
                promises.send(promise).ok()?;
                source.next()
            };
            let Some(item) = item else { return result.send(None).ok() };
            result.send(Some(work.get_or_insert_with(&worker)(item))).ok()?;
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(WORKERS) {
            scope.spawn(take_turns);
        }
        let results = promised.into_iter().map_while(|promise| promise.recv().expect("a worker has failed"));
        consume(&mut results.fuse())
    })
}

/// Like [`relay`], for a source that only the caller's thread may draw from. That thread keeps a few
/// items ahead of the results, or fewer if their `size` is large.
pub fn relay_ahead<Item: Send, Done: Send, Work: FnMut(Item) -> Done, Error>(
    source: impl Iterator<Item = Result<Item, Error>>,
    size: impl Fn(&Item) -> usize,
    worker: impl Fn() -> Work + Sync,
    mut visit: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let (sender, receiver) = mpsc::channel();
    relay(receiver.into_iter(), worker, |mut results| {
        let mut sizes = VecDeque::new();
        for item in source {
            let item = item?;
            sizes.push_back(size(&item));
            drop(sender.send(item));
            while sizes.len() > QUEUE / 2 || sizes.iter().sum::<usize>() > QUEUE << 20 {
                sizes.pop_front();
                results.next().map_or(Ok(()), &mut visit)?;
            }
        }
        drop(sender);
        (&mut results).try_for_each(visit)
    })
}
