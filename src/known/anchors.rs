//! Finds the places where a piece of a learned value may stand.

use super::table::Table;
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
    /// The lesson may start here and go on on the next line.
    Head,
    /// The lesson may end here and have started on the line before.
    Tail,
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
    /// Anchors `purpose` at the start of `text`, which has three bytes or more.
    pub fn insert(&mut self, text: &[u8], purpose: Use, lesson: u32) {
        let (key, first) = (key(text), self.list(text));
        if text.len() < PIECE {
            // A line break may cut the text after the bytes of its key.
            self.words.get_or_insert_default().insert(&text[..text.len().min(4)]);
        } else if first == 0 {
            self.unsettled.push(key);
        }
        let mut shared = if matches!(purpose, Use::Crowd(_) | Use::EscapedCrowd(_)) { first } else { 0 };
        while let Some(anchor) = self.all.get_mut((shared as usize).wrapping_sub(1)) {
            if anchor.purpose == purpose {
                anchor.lesson = lesson;
                return;
            }
            shared = anchor.next;
        }
        self.all.push(Anchor { purpose, lesson, next: first });
        self.lists.set(key, self.all.len() as List);
    }

    /// Readies the places of the pieces that `texts` start with, for [`insert`](Self::insert).
    pub fn expect<'t>(&self, texts: impl Iterator<Item = &'t [u8]>) {
        self.lists.warm(texts.map(key));
    }

    /// Must be called between [`insert`](Self::insert) and [`find`](Self::find).
    pub fn settle(&mut self) {
        if !self.unsettled.is_empty() && !self.grams.has_room_for(self.lists.len()) {
            self.grams = GramSieve::new(PIECE, self.lists.len());
            self.unsettled.clear();
            self.lists.keys().filter(|key| key >> 32 != 0).for_each(|piece| self.grams.insert(piece));
        }
        self.unsettled.drain(..).for_each(|piece| self.grams.insert(piece));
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
        let mut places = Vec::new();
        self.grams.find(text, &mut |at| places.push((at, folded(text, at))));
        let long = places.len();
        if let Some(words) = &self.words {
            words.find(text, &mut |at| {
                places.extend([3, 4].map(|length| (at, head(folded(text, at), length))))
            });
        }
        self.lists.warm(places[..long].iter().map(|&(_, key)| key));
        let lists = places.into_iter().map(|(at, key)| (at, self.lists.get(key)));
        let mut found: Vec<_> = lists.filter(|&(_, list)| list != 0).collect();
        found.sort_by_key(|&(at, _)| at);
        found
    }
}
