//! Finds the places where a piece of a learned value may stand.

use std::mem::discriminant;

use super::table::{LEAD, Table};
use crate::syntax::grams::GramSieve;
use crate::syntax::sieve::WordSieve;
use crate::syntax::words::{folded, head};

/// A piece of this length is found anywhere. A shorter one is found at the start of a word.
pub const PIECE: usize = 8;

/// What a piece tells about the text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// The lesson may start here.
    Start,
    /// One of the many lessons of this length that share the piece may start here.
    Crowd(u16),
    /// The lesson's bytes from this offset on may stand here, in a spelling that a line break cuts.
    Part(u16),
    /// The lesson's letters and digits from this offset on may stand here, in an escaped spelling of it.
    Escaped(u16),
    /// One of many lessons that share the piece may stand, escaped, within this many bytes of here.
    EscapedCrowd(u16),
}

/// One use of a piece.
#[derive(Debug, Clone, Copy)]
pub struct Anchor {
    pub purpose: Use,
    /// The latest lesson that has this use for the piece.
    pub lesson: u32,
    /// The piece's use before this one.
    next: List,
}

/// The uses of one piece: an index into [`Anchors::all`] plus one, or zero for none.
pub type List = u32;

#[derive(Debug, Default)]
pub struct Anchors {
    /// By [`key`].
    lists: Table,
    all: Vec<Anchor>,
    grams: GramSieve,
    words: Option<WordSieve>,
    /// New pieces that `grams` does not have yet.
    unsettled: Vec<u64>,
}

/// The folded piece that `text` starts with, or the first three or four bytes of a short one.
fn key(text: &[u8]) -> u64 {
    head(folded(text, 0), if text.len() < PIECE { text.len().min(4) } else { PIECE })
}

impl Anchors {
    /// Anchors `purpose` at the start of `text`, which has three bytes or more, unless the piece has
    /// `limit` uses of that kind already. Returns whether it had room.
    pub fn insert(&mut self, text: &[u8], purpose: Use, lesson: u32, limit: usize) -> bool {
        let key = key(text);
        let list = self.lists.entry(key);
        if text.len() < PIECE {
            // A line break may cut the text after the bytes of its key.
            self.words.get_or_insert_default().insert(&text[..text.len().min(4)]);
        } else if *list == 0 {
            self.unsettled.push(key);
        }
        let (mut next, mut alike) = (*list, 0);
        while let Some(anchor) = self.all.get_mut((next as usize).wrapping_sub(1)) {
            if anchor.purpose == purpose && matches!(purpose, Use::Crowd(_) | Use::EscapedCrowd(_)) {
                anchor.lesson = lesson;
                return true;
            }
            alike += usize::from(discriminant(&anchor.purpose) == discriminant(&purpose));
            next = anchor.next;
        }
        if alike < limit {
            self.all.push(Anchor { purpose, lesson, next: *list });
            *list = self.all.len() as List;
        }
        alike < limit
    }

    /// Readies the place of the piece that `text` starts with, for an [`insert`](Self::insert) soon.
    pub fn expect(&self, text: &[u8]) {
        self.lists.prefetch(key(text));
    }

    /// Must be called between [`insert`](Self::insert) and [`find`](Self::find).
    pub fn settle(&mut self) {
        if !self.unsettled.is_empty() && !self.grams.has_room_for(self.lists.len()) {
            self.grams = GramSieve::new(PIECE, self.lists.len());
            self.unsettled.clear();
            for piece in self.lists.keys().filter(|key| key >> 32 != 0) {
                self.unsettled.push(piece);
                if self.unsettled.len() == 4096 {
                    self.grams.extend(&self.unsettled);
                    self.unsettled.clear();
                }
            }
        }
        self.grams.extend(&self.unsettled);
        self.unsettled.clear();
    }

    /// The uses of the piece that `text` starts with.
    pub fn list(&self, text: &[u8]) -> List {
        self.lists.get(key(text))
    }

    pub fn uses(&self, list: List) -> impl Iterator<Item = &Anchor> + Clone {
        let get = |list: List| self.all.get((list as usize).wrapping_sub(1));
        std::iter::successors(get(list), move |anchor| get(anchor.next))
    }

    /// Every piece in `text` with its position, in order.
    pub fn find(&self, text: &[u8]) -> Vec<(usize, List)> {
        let (mut places, mut found) = (Vec::new(), Vec::new());
        self.grams.find(text, &mut |at| places.push(at));
        found.reserve(places.len());
        let mut look_up = |at, key| match self.lists.get(key) {
            0 => {}
            list => found.push((at, list)),
        };
        for (index, &at) in places.iter().enumerate() {
            places.get(index + LEAD).inspect(|&&soon| self.lists.prefetch(folded(text, soon)));
            look_up(at, folded(text, at));
        }
        if let Some(words) = &self.words {
            words.find(text, &mut |at| {
                [3, 4].into_iter().for_each(|length| look_up(at, head(folded(text, at), length)))
            });
            found.sort_by_key(|&(at, _)| at);
        }
        found
    }
}
