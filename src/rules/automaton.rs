//! Matches a pattern at a given place, for a fraction of what it costs to build and to call a
//! whole regex engine.

use foldhash::HashMap;
use regex_automata::Anchored;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::util::start;

use crate::syntax::skip;

/// A state: where its row of [`Walker::steps`] starts. Rows are placed so that its low bits tell its kind.
type State = u32;

const UNKNOWN: State = 0;
const DEAD: State = 4;
/// It is neither of those.
const LIVE: State = 1;
/// A match ends before the byte that led here.
const MATCH: State = 2;
/// One start for each byte that may stand before it, and one for none.
const STARTS: usize = 257;

/// Keeps the steps that a lazy automaton has taken. Most values are a few bytes long, and the
/// library's own calls for the start, the end and each match would take longer than the walk.
#[derive(Debug)]
pub struct Walker {
    cache: Cache,
    /// The starts, and then for each state the next one by class of byte, the end of the text last.
    steps: Vec<State>,
    /// The library's name for each state, and the way back. They last until it clears its cache.
    ids: HashMap<State, LazyStateID>,
    states: HashMap<LazyStateID, State>,
    clearings: usize,
}

impl Walker {
    pub fn new(dfa: &DFA) -> Self {
        let steps = vec![UNKNOWN; STARTS];
        Self {
            cache: dfa.create_cache(),
            steps,
            ids: HashMap::default(),
            states: HashMap::default(),
            clearings: 0,
        }
    }

    /// The end of the match that starts at `from`, and how far the text had to be read to know.
    /// `None` if the automaton gives up.
    #[inline(always)]
    pub fn walk(&mut self, dfa: &DFA, text: &[u8], from: usize) -> Option<(Option<usize>, usize)> {
        let classes = dfa.byte_classes();
        let behind = text.get(from.wrapping_sub(1)).copied();
        let slot = behind.map_or(STARTS - 1, usize::from);
        let mut state =
            if self.steps[slot] == UNKNOWN { self.start(dfa, slot, behind)? } else { self.steps[slot] };
        let (mut at, mut end) = (from, None);
        while state != DEAD {
            let (steps, is_match) = (&self.steps[..], state & MATCH);
            // A run of states that all match, or of which none does.
            while let Some(&byte) = text.get(at) {
                let row = &steps[state as usize..];
                let next = row[usize::from(classes.get(byte))];
                if next == state {
                    // Here no step has to wait for the one before it.
                    at = skip(text, at + 1, |byte| row[usize::from(classes.get(byte))] == state);
                    continue;
                }
                if next & (MATCH | LIVE) != is_match | LIVE {
                    break;
                }
                (state, at) = (next, at + 1);
            }
            end = if is_match == 0 { end } else { Some(at - 1) };
            let byte = text.get(at).copied();
            let slot =
                state as usize + byte.map_or(classes.alphabet_len() - 1, |byte| classes.get(byte).into());
            state = if steps[slot] == UNKNOWN { self.step(dfa, state, slot, byte)? } else { steps[slot] };
            if byte.is_none() {
                return Some((if state & MATCH == 0 { end } else { Some(at) }, at));
            }
            at += usize::from(state != DEAD);
        }
        Some((end, at))
    }

    #[cold]
    fn start(&mut self, dfa: &DFA, slot: usize, behind: Option<u8>) -> Option<State> {
        let config = start::Config::new().anchored(Anchored::Yes).look_behind(behind);
        let id = dfa.start_state(&mut self.cache, &config).ok()?;
        Some(self.keep(dfa, slot, id))
    }

    /// Takes the step of `slot`, which is for `byte` or for the end of the text.
    #[cold]
    fn step(&mut self, dfa: &DFA, from: State, slot: usize, byte: Option<u8>) -> Option<State> {
        let from = self.ids[&from];
        let id = match byte {
            Some(byte) => dfa.next_state(&mut self.cache, from, byte),
            None => dfa.next_eoi_state(&mut self.cache, from),
        };
        Some(self.keep(dfa, slot, id.ok()?))
    }

    fn keep(&mut self, dfa: &DFA, slot: usize, id: LazyStateID) -> State {
        let is_cleared = std::mem::replace(&mut self.clearings, self.cache.clear_count()) != self.clearings;
        if is_cleared {
            self.steps = vec![UNKNOWN; STARTS];
            self.ids.clear();
            self.states.clear();
        }
        let add = || {
            let row =
                self.steps.len().next_multiple_of(4) as State | LIVE | if id.is_match() { MATCH } else { 0 };
            self.steps.resize(row as usize + dfa.byte_classes().alphabet_len(), UNKNOWN);
            self.ids.insert(row, id);
            row
        };
        let state = if id.is_dead() { DEAD } else { *self.states.entry(id).or_insert_with(add) };
        if !is_cleared {
            self.steps[slot] = state;
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use regex_automata::Input;

    use super::*;

    proptest::proptest! {
        #[test]
        fn agrees_with_the_library_however_often_that_clears_its_cache(text in "[ab ]{0,300}", is_small: bool) {
            let config = DFA::config().cache_capacity(if is_small { 0 } else { 1 << 20 }).skip_cache_capacity_check(true);
            let dfa = DFA::builder().configure(config).build(r"(?-u:\b)[ab]*a[ab]{3}(?: |$)").unwrap();
            let (mut walker, mut cache) = (Walker::new(&dfa), dfa.create_cache());
            for from in 0..=text.len() {
                let input = Input::new(&text).range(from..).anchored(Anchored::Yes);
                let end = dfa.try_search_fwd(&mut cache, &input).unwrap().map(|end| end.offset());
                assert_eq!(walker.walk(&dfa, text.as_bytes(), from).unwrap().0, end);
            }
        }
    }
}
