//! The second reading of a text: parses its notable lines in order, each in its writer's context.

use std::hash::BuildHasher;
use std::ops::Range;

use super::context::{Context, EXCHANGE_LINES};
use super::messages::Message;
use super::survey::{Survey, Surveyor};
use super::writers::Writers;
use super::{Detector, Finding, Harvest};
use crate::known::REACH;
use crate::rules::{Class, RuleId, Shape};
use crate::syntax::decoded::Place;
use crate::syntax::diagnostic::Title;
use crate::syntax::prefix::Prefix;
use crate::syntax::{ByteSet, LineFinder, blob, line_end, next_line, skip};

/// How many findings are remembered as taught. More would not stay in a core's cache.
const TAUGHT: usize = 3500;

/// Scans one stream, stretch by stretch. The findings do not depend on where it was cut
/// between lines.
#[derive(Debug)]
pub struct Scanner<'a> {
    pub(super) detector: &'a Detector,
    pub(super) surveyor: Surveyor<'a>,
    pub(super) writers: Writers<'a>,
    pub(super) message: Message<'a>,
    pub(super) harvest: Harvest,
    /// Hashes of findings whose lessons have been taught lately.
    taught: foldhash::HashSet<u64>,
    pub(super) depth: usize,
    /// While it is near, every line is parsed.
    pub(super) title: Title,
    /// Whether the latest text ends in the middle of a line that is too long.
    pub(super) is_cut: bool,
}

/// A text that is being scanned.
pub(super) struct Pass<'p> {
    pub text: &'p [u8],
    pub place: Place<'p>,
    survey: &'p Survey,
    near_opaque: Cursor,
    near_trigger: Cursor,
    /// Ranges in which the parser knows better than the survey.
    overruled: Vec<(Range<usize>, Overruled)>,
}

/// Which of the survey's findings in a range do not stand.
#[derive(Debug, Clone, Copy)]
pub(super) enum Overruled {
    /// The range was decoded and surveyed again.
    All,
    /// It is a secret, so what looks like a name in it is none, and that it is opaque is no news.
    Guesses,
    /// Its key says that it is harmless.
    Opaque,
}

impl<'p> Pass<'p> {
    pub fn overrule(&mut self, range: Range<usize>, which: Overruled) {
        if !self.survey.findings.is_empty() || !self.survey.encoded.is_empty() {
            self.overruled.push((range, which));
        }
    }

    /// Whether the survey found an opaque or encoded string that starts in `range`.
    pub fn has_opaque(&mut self, range: &Range<usize>) -> bool {
        let all = &self.survey.opaque;
        all.get(self.near_opaque.seek(all, |&start| start < range.start))
            .is_some_and(|&start| start < range.end)
    }

    /// The matches of rules that span lines, if they start in `range`.
    #[inline]
    pub fn triggers(&mut self, range: &Range<usize>) -> &'p [(Range<usize>, RuleId)] {
        let all = &self.survey.triggers;
        let from = &all[self.near_trigger.seek(all, |(own, _)| own.start < range.start)..];
        &from[..from.iter().take_while(|(own, _)| own.start < range.end).count()]
    }
}

/// A place in a sorted list. Parsing moves through a text in order, so the next one is close by.
struct Cursor(usize);

impl Cursor {
    /// Moves past all items that `is_before` accepts, and says how many those are.
    #[inline]
    fn seek<T>(&mut self, all: &[T], is_before: impl Fn(&T) -> bool) -> usize {
        self.0 -= all[..self.0].iter().rev().take_while(|item| !is_before(item)).count();
        self.0 += all[self.0..].iter().take_while(|item| is_before(item)).count();
        self.0
    }
}

impl<'a> Scanner<'a> {
    pub fn new(detector: &'a Detector) -> Self {
        Self {
            detector,
            surveyor: Surveyor::new(detector),
            writers: Writers::default(),
            message: Message::default(),
            harvest: Harvest::default(),
            taught: Default::default(),
            depth: 0,
            title: Title::default(),
            is_cut: false,
        }
    }

    pub fn survey(&mut self, text: &[u8]) -> Survey {
        self.surveyor.survey(text)
    }

    /// Scans whole lines that start at offset `base` of the stream. If the last one `is_cut`,
    /// what is open there is lost. So the rest of that line is replaced, with what may belong to it.
    pub fn scan(&mut self, text: &[u8], base: u64, survey: Survey, is_cut: bool) -> Harvest {
        let (place, follows_cut) = (Place::Stream(base), std::mem::replace(&mut self.is_cut, is_cut));
        self.walk(text, place, survey, None);
        if follows_cut {
            let rest = 0..line_end(text, 0);
            self.unexamined(place.span(&rest), &text[..rest.end.min(REACH)]);
        }
        if is_cut {
            let start = ByteSet::LINE.skip_back(text, text.len(), REACH);
            let tail = skip(text, start, |byte| byte & 0xc0 == 0x80)..text.len();
            self.unexamined(place.span(&tail), &text[tail]);
        }
        let room = Harvest::with_room_of(&self.harvest);
        std::mem::replace(&mut self.harvest, room)
    }

    /// Ends the stream. The scanner is then ready for another.
    pub fn finish(&mut self) -> Harvest {
        self.close_writers();
        (self.is_cut, self.title) = (false, Title::default());
        self.taught.clear();
        std::mem::take(&mut self.harvest)
    }

    /// Scans a whole stream.
    pub fn scan_all(&mut self, text: &[u8]) -> Harvest {
        let survey = self.survey(text);
        self.harvest = self.scan(text, 0, survey, false);
        self.finish()
    }

    /// Parses the lines of `text` that need it. Each line's writer chooses its context, unless
    /// the text lies inside a line and shares that one's.
    pub(super) fn walk(
        &mut self,
        text: &[u8],
        place: Place<'_>,
        survey: Survey,
        mut shared: Option<(&mut Context<'a>, usize)>,
    ) {
        let mut pass = Pass {
            text,
            place,
            survey: &survey,
            near_opaque: Cursor(0),
            near_trigger: Cursor(0),
            overruled: Vec::new(),
        };
        let mut notable = survey.notable.iter().copied().peekable();
        let mut at = 0;
        while at < text.len() {
            while notable.next_if(|&position| position < at).is_some() {}
            let is_open = shared
                .as_ref()
                .map_or(self.writers.is_open() || self.message.is_open(), |(context, base)| {
                    context.is_open(*base) || !context.frames.containers().is_empty()
                });
            let line = match notable.peek() {
                _ if is_open || self.title.is_near() => at..line_end(text, at),
                Some(&position) => LineFinder::default().around(text, position),
                None => break,
            };
            let first_notable = notable.peek().copied().filter(|&position| position < line.end);
            match &mut shared {
                Some((context, base)) => {
                    self.line(context, *base, &mut pass, line.clone(), Prefix::of(&text[line.clone()]))
                }
                None => self.line_of_writer(&mut pass, line.clone(), first_notable),
            }
            at = next_line(text, line.end);
        }
        let overruled = pass.overruled;
        self.adopt(survey, text, place, overruled);
    }

    pub(super) fn close(&mut self, context: &mut Context<'a>) {
        self.end_multiline(context);
        context.frames.clear();
        context.requests.clear();
        self.release(context);
    }

    /// One line with its prefix. The `base` outermost frames belong to the text around it.
    pub(super) fn line(
        &mut self,
        context: &mut Context<'a>,
        base: usize,
        pass: &mut Pass<'_>,
        line: Range<usize>,
        prefix: Prefix,
    ) {
        let own = line.start + prefix.length..line.end;
        if !context.requests.is_empty()
            && self.detector.rules.lexicon.request_starts.is_match(&pass.text[own.clone()])
        {
            context.requests.clear();
        }
        let requests =
            pass.triggers(&line).iter().filter(|(_, rule)| self.detector.rules[*rule].spec.request.is_some());
        for (_, rule) in requests {
            context.requests.retain(|(own, _)| own != rule);
            context.requests.push((*rule, EXCHANGE_LINES));
        }
        self.row(context, pass, &own, prefix);
        self.diff_line(context, pass, &own);
        if let Some(depth) = context.multiline.excerpt.take_if(|_| !prefix.is_numbered) {
            context.frames.truncate(depth.max(base));
        }
        let was_inert = match self.continue_multiline(context, base, pass, own.clone()) {
            Some(rest) => !self.parse(context, base, pass, rest) && !own.is_empty(),
            None => false,
        };
        context.multiline.end_line(&pass.text[own.clone()]);
        if prefix.is_numbered && pass.text[own].ends_with(b"\" {") {
            context.multiline.excerpt.get_or_insert(context.frames.depth() - 1);
        }
        context.age(base, was_inert);
        self.release(context);
    }

    /// Takes over those of the survey's findings that stand, and looks into its blobs.
    fn adopt(
        &mut self,
        mut survey: Survey,
        text: &[u8],
        place: Place<'_>,
        mut overruled: Vec<(Range<usize>, Overruled)>,
    ) {
        let rules = &self.detector.rules;
        overruled.sort_by_key(|(range, _)| range.start);
        // Ranges nest only as deep as strings do, so the one around a position is close by.
        let mut near = Cursor(0);
        let mut around = |range: &Range<usize>| {
            let (passed, end) = (near.seek(&overruled, |(own, _)| own.start <= range.start), range.start);
            overruled[..passed].iter().rev().take(4).filter(move |(own, _)| end < own.end).cloned()
        };
        for mut finding in std::mem::take(&mut survey.findings) {
            let range = finding.span.start as usize..finding.span.end as usize;
            let is_opaque = rules.shape(Shape::Opaque) == Some(finding.rule);
            let stands = around(&range).all(|(own, which)| match which {
                Overruled::All => survey.has_clue_outside(&range, &own),
                Overruled::Guesses => {
                    rules[finding.rule].class == Class::Secret && !(is_opaque && own == range)
                }
                Overruled::Opaque => !is_opaque,
            });
            if stands {
                finding.span = place.span(&range);
                self.emit(finding);
            }
        }
        for encoded in survey.encoded {
            if !around(&encoded.range).any(|(_, which)| matches!(which, Overruled::All)) {
                let is_harmless = encoded.is_harmless
                    || around(&encoded.range).any(|(_, which)| matches!(which, Overruled::Opaque));
                // What decodes to one word, or to text that no rule can read, is as opaque as any token.
                let is_word = !is_harmless
                    && encoded.text.len() >= 12
                    && !(encoded.text.trim_ascii().iter().any(|byte| b" \n{<".contains(byte))
                        && blob::starts_as_ascii(&encoded.text));
                let spans = [place.span(&encoded.range)].into();
                if !self.is_too_deep(|| place.span(&encoded.range), &text[encoded.range.clone()]) {
                    self.blob(spans, encoded.text, is_word);
                }
            }
        }
    }

    /// Records a finding, and what it teaches.
    pub(super) fn emit(&mut self, finding: Finding) {
        if self.detector.rules[finding.rule].spec.learn != Some(false) {
            if self.taught.len() >= TAUGHT {
                self.taught.clear();
            }
            let hash = self.taught.hasher().hash_one((finding.rule, &finding.value, finding.basis as u8));
            if self.taught.insert(hash) {
                self.detector.teach(&finding, &mut self.harvest.lessons);
            }
        }
        self.harvest.findings.push(finding);
    }
}
