//! The strings that an expression may come out as, such as both in `x ? "a" : try(y, "b")`.

use std::ops::Range;

use super::lexer::KEY;
use super::quoted::{self, Value};
use super::{ByteSet, before, byte};

/// An expression is read no further, so that a line of them takes linear time.
const LONGEST: usize = 256;

const SIGNS: ByteSet = ByteSet::of(b"\"'()[]{},;:?=");

/// Where a string stands in an expression.
#[derive(Debug)]
pub enum Position {
    /// In a branch of a condition, or after an `or`.
    Branch,
    /// An argument of this function. It is a fallback if it is the last one and follows a key.
    /// The call may be an argument itself, of the `outermost`.
    Argument { callee: Range<usize>, outermost: Range<usize>, is_fallback: bool },
}

/// The strings in the expression at `start`, save indexes and those that are compared with.
pub fn outcomes(line: &[u8], start: usize) -> Vec<(Value, Position)> {
    let line = &line[..line.len().min(start + LONGEST)];
    // Each open bracket, with the number of commas in it so far.
    let mut brackets: Vec<(usize, usize)> = Vec::new();
    let (mut all, mut from, mut conditions) = (Vec::new(), start, 0);
    while let Some(at) = SIGNS.find(line, from) {
        from = at + 1;
        match (line[at], brackets.last_mut()) {
            (b'"' | b'\'', _) => {
                let Some(value) = quoted::read_if_closed(line, at) else { break };
                from = value.end();
                let is_in_index = brackets.iter().any(|&(open, _)| is_index(line, open));
                let position = position(line, start, &value, &brackets).filter(|_| !is_in_index);
                all.extend(position.map(|position| (value, position)));
            }
            (b'(' | b'[', _) => brackets.push((at, 0)),
            (b'{', _) if b"${".contains(&before(line, at)) || byte(line, at + 1) == b'{' => {
                brackets.push((at, 0))
            }
            (b')' | b']' | b'}', Some(_)) => drop(brackets.pop()),
            (b',', Some((_, commas))) => *commas += 1,
            (b'?', _) => conditions += 1,
            (b':', _) if conditions > 0 => conditions -= 1,
            (b'=', _) if byte(line, at + 1) == b'=' || b"=!<>".contains(&before(line, at)) => {}
            _ => break,
        }
    }
    all
}

/// Whether the bracket at `open` follows what it picks from, as that of a list does not.
fn is_index(line: &[u8], open: usize) -> bool {
    line[open] == b'[' && const { &KEY.with(b")]") }.has(before(line, open))
}

fn position(line: &[u8], start: usize, value: &Value, brackets: &[(usize, usize)]) -> Option<Position> {
    let (lead, rest) =
        (line[start..value.range.start - 1].trim_ascii_end(), line[value.end()..].trim_ascii_start());
    // In a template's `lookup('env', 'NAME')`, the first string says where to look.
    let follows_key = |last: &u8| b"\"'".contains(last) && !lead.starts_with(b"{{");
    let mut calls = brackets.iter().filter(|&&(open, _)| line[open] == b'(');
    let callee = |&(open, _): &(usize, usize)| KEY.skip_back(line, open, open - start)..open;
    match lead {
        _ if rest.starts_with(b"==") || rest.starts_with(b"!=") => None,
        [.., b' ', b'?' | b':'] | [.., b'?', b'?'] | [.., b'|', b'|'] => Some(Position::Branch),
        [first @ .., b' ', b'o', b'r'] if ByteSet::WORD.all(first) => Some(Position::Branch),
        // Templates pipe a string on, or call a function without brackets.
        [.., b'{', b'{'] | [.., b'{', b'{', b'-'] => Some(Position::Branch),
        _ if lead.ends_with(b" default") => Some(Position::Branch),
        // A method works on what stands before it.
        [.., b'('] if before(line, KEY.skip_back(line, start + lead.len() - 1, lead.len())) == b')' => None,
        [.., last, sign @ (b',' | b'(' | b'[')] => {
            calls.next_back().map(|call @ &(_, commas)| Position::Argument {
                callee: callee(call),
                outermost: callee(calls.next().unwrap_or(call)),
                is_fallback: *sign == b',' && rest.starts_with(b")") && (commas == 2 || follows_key(last)),
            })
        }
        _ => None,
    }
}
