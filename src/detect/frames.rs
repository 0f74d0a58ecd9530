//! The brackets, tags and indented blocks that are open, and so the path of each field.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::keys::Key;
use super::marks::Marks;
use crate::known::Bytes;
use crate::rules::{Role, RuleId};
use crate::syntax::lexer::Bracket;
use crate::syntax::quoted::Style;

/// Deeper frames are counted but not kept, so the values in them are replaced unexamined.
const DEPTH_LIMIT: usize = 256;
/// More values than this that wait for a clue in one frame are replaced without it.
pub const WAITING_LIMIT: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A document, or the text inside a string. Nothing inside it can close it.
    Text,
    Bracket(Bracket),
    /// What is indented below a key at this column.
    Indent(usize),
    /// A YAML list item whose dash is at this column.
    Item(usize),
}

/// A role that a field has, with the frame that holds the outermost key of the path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cast {
    pub role: Role,
    pub anchor: usize,
}

pub type Casts = SmallVec<[Cast; 4]>;

/// A value whose clue may be yet to come.
#[derive(Debug, Clone)]
pub struct Held {
    pub span: Range<u64>,
    /// Decoded.
    pub value: Bytes,
    pub style: Style,
}

/// One half of a name and a value in sibling fields.
#[derive(Debug, Default)]
pub enum Pair<'a> {
    #[default]
    None,
    /// With the end of the name, or of the value that has used it.
    Name {
        key: Rc<Key<'a>>,
        end: u64,
        is_used: bool,
    },
    Values(SmallVec<[Held; 1]>),
}

#[derive(Debug)]
pub struct Frame<'a> {
    pub kind: Kind,
    key: Option<Rc<Key<'a>>>,
    /// The roles of its key, which its items and wrapped values take.
    pub casts: Casts,
    /// The containers that it lies in, innermost last.
    pub containers: Casts,
    /// The length of the path up to and with this frame.
    pub path_length: usize,
    items: usize,
    /// What few frames need.
    pub siblings: Option<Box<Siblings<'a>>>,
}

/// What the fields of one frame know of each other.
#[derive(Debug, Default)]
pub struct Siblings<'a> {
    /// Rules whose sibling has been seen, and where.
    pub armed: Vec<(RuleId, u64)>,
    pub waiting: Vec<(RuleId, Held)>,
    pub pair: Pair<'a>,
    pub marks: Marks,
}

/// A stack that always has a [`Kind::Text`] at the bottom.
#[derive(Debug)]
pub struct Frames<'a> {
    stack: Vec<Frame<'a>>,
    too_deep: usize,
    /// The keys and indexes of the open frames, each followed by a NUL.
    pub path: Vec<u8>,
    /// Values whose clue has come.
    pub released: Vec<(RuleId, Held)>,
}

impl Default for Frames<'_> {
    fn default() -> Self {
        let root = Frame {
            kind: Kind::Text,
            key: None,
            casts: Casts::new(),
            containers: Casts::new(),
            path_length: 0,
            items: 0,
            siblings: None,
        };
        Self { stack: vec![root], too_deep: 0, path: Vec::new(), released: Vec::new() }
    }
}

impl<'a> Frames<'a> {
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn top(&self) -> &Frame<'a> {
        &self.stack[self.stack.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut Frame<'a> {
        let top = self.stack.len() - 1;
        &mut self.stack[top]
    }

    pub fn get(&self, index: usize) -> &Frame<'a> {
        &self.stack[index]
    }

    pub fn siblings(&mut self, index: usize) -> &mut Siblings<'a> {
        self.stack[index].siblings.get_or_insert_default()
    }

    /// The roles that a field with `key` has here.
    pub fn cast(&self, key: &Key<'a>) -> Casts {
        let mut casts = Casts::new();
        if key.paths.is_empty() {
            return casts;
        }
        // A key such as `name` ends many paths, and the nearest key rules out most of them.
        let nearest = self.stack.iter().rev().find_map(|frame| frame.key.as_deref());
        let Some(nearest) = nearest.filter(|nearest| key.may_depend_on(nearest)).map(|key| &key.globs) else {
            key.roles.iter().for_each(|&role| casts.push(Cast { role, anchor: self.stack.len() - 1 }));
            return casts;
        };
        for path in
            key.paths.iter().filter(|path| path.parents.first().is_none_or(|parent| nearest.contains(parent)))
        {
            let mut keyed = self
                .stack
                .iter()
                .enumerate()
                .rev()
                .filter_map(|(index, frame)| Some((index, frame.key.as_ref()?)));
            let enclose = |_, glob| {
                keyed.next().filter(|(_, key)| key.globs.contains(glob)).map(|(index, _)| index - 1)
            };
            if let Some(anchor) = path.parents.iter().try_fold(self.stack.len() - 1, enclose) {
                casts.push(Cast { role: path.role, anchor });
            }
        }
        if casts.iter().any(|cast| matches!(cast.role, Role::Except(_))) {
            let all = casts.clone();
            casts.retain(|cast| !cast.role.is_excepted_by(all.iter().map(|other| other.role)));
        }
        casts
    }

    /// The roles of the nearest key around the top frame.
    pub fn wrapped(&self) -> impl Iterator<Item = Cast> {
        let nearest = self.stack.iter().rev().take(3).find(|frame| frame.key.is_some());
        nearest
            .into_iter()
            .flat_map(|frame| &frame.casts)
            .copied()
            .filter(|cast| matches!(cast.role, Role::Value(_)))
    }

    pub fn push(&mut self, kind: Kind, key: Option<(Rc<Key<'a>>, &[u8])>, casts: Casts) {
        if self.stack.len() >= DEPTH_LIMIT && kind != Kind::Text {
            self.too_deep += usize::from(matches!(kind, Kind::Bracket(_)));
            return;
        }
        let outer = self.top_mut();
        let mut containers = Casts::from_slice(&outer.containers);
        for cast in casts.iter().filter(|cast| matches!(cast.role, Role::Container(_) | Role::Marks(_))) {
            if containers.iter().all(|own| own.role != cast.role) {
                containers.push(*cast);
            }
        }
        let (index, is_item) = (outer.items, outer.kind == Kind::Bracket(Bracket::Square));
        outer.items += 1;
        match &key {
            Some((_, name)) => {
                self.path.extend_from_slice(name);
                self.path.push(0);
            }
            None if is_item => super::marks::push_index(&mut self.path, index),
            None => {}
        }
        self.stack.push(Frame {
            kind,
            key: key.map(|(key, _)| key),
            casts,
            containers,
            path_length: self.path.len(),
            items: 0,
            siblings: None,
        });
    }

    /// Closes the nearest `bracket`. Frames below `floor` were opened on earlier lines, and a
    /// stray bracket must not close several of them.
    pub fn close(&mut self, bracket: Bracket, floor: usize) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            return;
        }
        for index in (1..self.stack.len()).rev() {
            match self.stack[index].kind {
                Kind::Bracket(own) if own == bracket => return self.truncate(index),
                Kind::Text => return,
                Kind::Bracket(own) if index < floor && own != Bracket::Tag && bracket != Bracket::Curly => {
                    return;
                }
                _ => {}
            }
        }
    }

    /// Closes the indented blocks that a line starting at `column` is outside of.
    pub fn dedent(&mut self, column: usize, is_item: bool) {
        while match self.top().kind {
            Kind::Indent(own) => column < own || (column == own && !is_item),
            Kind::Item(own) => column <= own,
            _ => false,
        } {
            self.truncate(self.stack.len() - 1);
        }
    }

    /// Closes all but the `depth` outermost frames.
    pub fn truncate(&mut self, depth: usize) {
        while self.stack.len() > depth.max(1) {
            self.end_of_steps();
            if let Some(siblings) = self.stack.pop().and_then(|frame| frame.siblings) {
                siblings.marks.release(&mut self.released);
            }
            self.too_deep = 0;
        }
        self.path.truncate(self.top().path_length);
    }

    pub fn is_too_deep(&self) -> bool {
        self.too_deep > 0
    }

    /// Hands over every value that waits for a clue, since none may come any more.
    pub fn give_up_waiting(&mut self) {
        for siblings in self.stack.iter_mut().filter_map(|frame| frame.siblings.as_mut()) {
            self.released.append(&mut siblings.waiting);
            std::mem::take(&mut siblings.marks).release_all(&mut self.released);
        }
    }

    /// Closes everything, as at the end of a document.
    pub fn clear(&mut self) {
        self.truncate(1);
        if let Some(siblings) = self.stack[0].siblings.take() {
            siblings.marks.release(&mut self.released);
        }
    }
}
