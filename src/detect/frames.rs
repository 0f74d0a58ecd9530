//! The brackets, tags and indented blocks that are open, and so the path of each field.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::keys::Key;
use super::marks::{Marks, push_index};
use crate::known::Bytes;
use crate::rules::{Path, Role, RuleId};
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

pub type Casts = SmallVec<Cast, 8>;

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
    Values(SmallVec<Held, 1>),
}

#[derive(Debug)]
pub struct Frame<'a> {
    pub kind: Kind,
    key: Option<Rc<Key<'a>>>,
    /// The innermost frame with a key, up to and with this one. Without one, the outermost.
    keyed: usize,
    /// How long the lists of [`Frames`] are, up to and with this frame.
    pub ends: Ends,
    /// The rule whose marks it lies in, and the frame that collects them.
    pub marking: Option<(RuleId, usize)>,
    items: usize,
    /// What few frames need.
    pub siblings: Option<Box<Siblings<'a>>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Ends {
    casts: usize,
    containers: usize,
    pub path: usize,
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
    /// The roles of each frame's key, which its items and wrapped values take.
    casts: Vec<Cast>,
    /// The containers that the top frame lies in, innermost last.
    containers: Vec<Cast>,
    /// The keys and indexes of the open frames, each followed by a NUL.
    pub path: Vec<u8>,
    /// Values whose clue has come.
    pub released: Vec<(RuleId, Held)>,
    /// Those of closed frames, emptied and kept for their allocations.
    #[expect(clippy::vec_box, reason = "they move in and out of frames")]
    spare: Vec<Box<Siblings<'a>>>,
}

impl Default for Frames<'_> {
    fn default() -> Self {
        let root = Frame {
            kind: Kind::Text,
            key: None,
            keyed: 0,
            ends: Ends::default(),
            marking: None,
            items: 0,
            siblings: None,
        };
        Self {
            stack: vec![root],
            too_deep: 0,
            casts: Vec::new(),
            containers: Vec::new(),
            path: Vec::new(),
            released: Vec::new(),
            spare: Vec::new(),
        }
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

    #[inline]
    pub fn siblings(&mut self, index: usize) -> &mut Siblings<'a> {
        match &mut self.stack[index].siblings {
            Some(siblings) => siblings,
            none => none.insert(self.spare.pop().unwrap_or_default()),
        }
    }

    /// The roles of the key of the frame at `index`.
    fn casts_of(&self, index: usize) -> &[Cast] {
        let start = index.checked_sub(1).map_or(0, |outer| self.stack[outer].ends.casts);
        &self.casts[start..self.stack[index].ends.casts]
    }

    /// The roles of the top frame's key.
    pub fn casts(&self) -> &[Cast] {
        self.casts_of(self.stack.len() - 1)
    }

    /// Whether the top frame lists the words of a command.
    pub fn lists_command(&self) -> bool {
        self.casts().iter().any(|cast| cast.role == Role::Command)
    }

    /// The containers that the top frame lies in, innermost last.
    pub fn containers(&self) -> &[Cast] {
        &self.containers
    }

    /// Makes the top frame a container.
    pub fn contain(&mut self, cast: Cast) {
        self.containers.push(cast);
        self.top_mut().ends.containers += 1;
    }

    /// The frame from which on the container with `role` is open, or else the outermost.
    pub fn owner(&self, role: Role) -> usize {
        let place = self.containers.iter().position(|cast| cast.role == role);
        place.and_then(|place| self.stack.iter().position(|frame| frame.ends.containers > place)).unwrap_or(0)
    }

    /// Fills `casts` with the roles that a field with `key` has here.
    #[inline(always)]
    pub fn cast(&self, key: &Key<'a>, casts: &mut Casts) {
        let anchor = self.stack.len() - 1;
        // A key such as `name` ends many paths, and the nearest key rules out most of them.
        match self.stack[self.top().keyed].key.as_deref().filter(|nearest| key.may_depend_on(nearest)) {
            Some(nearest) => self.cast_by_paths(key, nearest, casts),
            None => key.roles.iter().for_each(|&role| casts.push(Cast { role, anchor })),
        }
    }

    fn cast_by_paths(&self, key: &Key<'a>, nearest: &Key<'a>, casts: &mut Casts) {
        let may_fit =
            |path: &&&Path| path.parents.first().is_none_or(|parent| nearest.globs.contains(parent));
        for path in key.paths.iter().filter(may_fit) {
            let enclose = |inner: usize, glob| {
                let index = self.stack[inner].keyed;
                self.stack[index].key.as_ref()?.globs.contains(glob).then(|| index - 1)
            };
            let anchor = path.parents.iter().try_fold(self.stack.len() - 1, enclose);
            let cast = anchor.map(|anchor| Cast { role: path.role, anchor });
            if let Some(cast) = cast.filter(|cast| !casts.contains(cast)) {
                casts.push(cast);
            }
        }
        if casts.iter().any(|cast| matches!(cast.role, Role::Except(_))) {
            let all = casts.clone();
            casts.retain(|cast| !cast.role.is_excepted_by(all.iter().map(|other| other.role)));
        }
    }

    /// The roles of the nearest key around the top frame.
    pub fn wrapped(&self) -> impl Iterator<Item = Cast> {
        let nearest = self.top().keyed;
        let casts = if nearest + 3 >= self.stack.len() { self.casts_of(nearest) } else { &[] };
        casts.iter().copied().filter(|cast| matches!(cast.role, Role::Value(_)))
    }

    #[inline]
    pub fn push(&mut self, kind: Kind, key: Option<(Rc<Key<'a>>, &[u8])>, casts: &[Cast]) {
        let depth = self.stack.len();
        if depth >= DEPTH_LIMIT && kind != Kind::Text {
            self.too_deep += usize::from(matches!(kind, Kind::Bracket(_)));
            return;
        }
        let outer = &mut self.stack[depth - 1];
        let mut marking = outer.marking;
        for &cast in casts {
            self.casts.push(cast);
            let is_container = matches!(cast.role, Role::Container(_) | Role::Marks(_));
            if is_container && self.containers.iter().all(|own| own.role != cast.role) {
                self.containers.push(cast);
                if let Role::Marks(rule) = cast.role {
                    marking.get_or_insert((rule, cast.anchor));
                }
            }
        }
        match &key {
            Some((_, name)) => {
                self.path.extend_from_slice(name);
                self.path.push(0);
            }
            None if outer.kind == Kind::Bracket(Bracket::Square) => push_index(&mut self.path, outer.items),
            None => {}
        }
        outer.items += 1;
        let keyed = if key.is_some() { depth } else { outer.keyed };
        let ends = Ends { casts: self.casts.len(), containers: self.containers.len(), path: self.path.len() };
        self.stack.push(Frame {
            kind,
            key: key.map(|(key, _)| key),
            keyed,
            ends,
            marking,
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
    #[inline]
    pub fn truncate(&mut self, depth: usize) {
        while self.stack.len() > depth.max(1) {
            self.pop();
        }
    }

    fn pop(&mut self) {
        self.end_of_steps();
        self.part_siblings();
        self.stack.truncate(self.stack.len() - 1);
        let ends = self.top().ends;
        self.casts.truncate(ends.casts);
        self.containers.truncate(ends.containers);
        self.path.truncate(ends.path);
        self.too_deep = 0;
    }

    /// Applies the marks that the top frame has collected, and forgets what its fields have told.
    #[inline]
    fn part_siblings(&mut self) {
        if let Some(mut siblings) = self.top_mut().siblings.take() {
            siblings.marks.release(&mut self.released);
            siblings.armed.clear();
            siblings.waiting.clear();
            siblings.pair = Pair::None;
            self.spare.push(siblings);
        }
    }

    pub fn is_too_deep(&self) -> bool {
        self.too_deep > 0
    }

    /// Hands over every value that waits for a clue, since none may come any more.
    pub fn give_up_waiting(&mut self) {
        for siblings in self.stack.iter_mut().filter_map(|frame| frame.siblings.as_mut()) {
            self.released.append(&mut siblings.waiting);
            siblings.marks.release_all(&mut self.released);
        }
    }

    /// Closes everything, as at the end of a document.
    pub fn clear(&mut self) {
        self.truncate(1);
        self.part_siblings();
    }
}
