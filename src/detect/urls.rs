//! The parts around `://` and `@`: users, passwords and the hosts that follow them.

use std::ops::Range;

use bstr::ByteSlice;

use super::hosts::{Clue, host_end};
use super::survey::Sweep;
use super::{judge, looks_random};
use crate::rules::Shape;
use crate::syntax::escape::Escaping;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::words::past_escape;
use crate::syntax::{ByteSet, before, byte, skip, skip_back};

/// With the letters of two bytes. The scripts whose letters have more put no space between words.
const USER: ByteSet = ByteSet::ALPHANUMERIC.with(b"._-+").through(0x80, 0xbf).through(0xc3, 0xdf);

impl Sweep<'_, '_> {
    /// The URL whose `://` is at `colon`. Returns where its host starts.
    pub fn url(&mut self, colon: usize) -> Option<usize> {
        let (text, start) = (self.text, colon + 3);
        let mut host = start;
        if let Some(at) = userinfo_end(text, start) {
            match text[start..at].find_byte(b':') {
                // A token may take the user's place, with an empty password.
                Some(split) if start + split + 1 == at && looks_random(&text[start..at - 1]) => {
                    self.credential(Shape::UrlPassword, start..at - 1);
                }
                Some(split) => {
                    self.credential(Shape::UrlUser, start..start + split);
                    self.credential(Shape::UrlPassword, start + split + 1..at);
                }
                None => self.credential(
                    if looks_random(&text[start..at]) { Shape::UrlPassword } else { Shape::UrlUser },
                    start..at,
                ),
            }
            host = at + 1;
        }
        let scheme = &text[skip_back(text, colon, 16, |byte| byte.is_ascii_alphanumeric())..colon];
        if !self.detector.rules.lexicon.hostless_schemes.contains(scheme) {
            self.host(host..host_end(text, host), Clue::Url);
        }
        Some(host)
    }

    fn credential(&mut self, shape: Shape, range: Range<usize>) {
        let Some(rule) = self.detector.rules.shape(shape) else { return };
        let spelled = &self.text[range.clone()];
        let style = if Escaping::Percent.is_well_formed(spelled) { Style::Form } else { Style::Bare };
        self.detector.judge(rule, self.text, &Value { range, style }, &mut |range, value, basis| {
            self.survey.findings.push(judge::finding(rule, &range, value, basis));
        });
    }

    /// An e-mail address, `user@host`, or `user:password@host:port`.
    pub fn at_sign(&mut self, at: usize) -> Option<usize> {
        let text = self.text;
        let start = past_escape(text, USER.skip_back(text, at, 64)).min(at);
        let user = skip(text, start, |byte| b"._-+".contains(&byte) || byte & 0xc0 == 0x80)..at;
        let host = at + 1..host_end(text, at + 1);
        let name = &text[host.clone()];
        let is_address = name.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.')
            && name.split(|&byte| byte == b'.').count() == 4;
        let is_domain = self.detector.has_domain(name);
        // `actions/checkout@main` and `grpc@v1.7.0` name versions.
        let is_machine = !name.contains(&b'.')
            && before(text, user.start) != b'/'
            && self.detector.is_machine(name, &text[host.end..]);
        if !(is_address && before(text, user.start) != b'/' || is_domain || is_machine) {
            self.signed_word(at);
            return None;
        }
        self.host(host.clone(), Clue::Url);
        if let Some((login, password)) = credentials_before(text, at)
            .filter(|_| byte(text, host.end) == b':' && byte(text, host.end + 1).is_ascii_digit())
        {
            self.credential(Shape::UrlUser, login);
            self.credential(Shape::UrlPassword, password);
        } else if let Some(rule) =
            self.detector.rules.shape(if is_domain { Shape::Email } else { Shape::UrlUser })
            && self.detector.identity_in(rule, &text[user.clone()]).is_some()
        {
            self.found_by(rule, user.clone(), &text[user]);
        }
        Some(at + 1)
    }
}

/// The `@` that ends the user and password of the URL whose authority starts at `start`.
/// People do not escape `@`, `/` or `#` in passwords, so it is the last one that can be.
fn userinfo_end(text: &[u8], start: usize) -> Option<usize> {
    const NAME: ByteSet = ByteSet::GRAPHIC.through(0x80, 0xff).without(b":/@?#\"'<>\\[],");
    let first = NAME.skip(text, start);
    let port = skip(text, first + 1, |byte| byte.is_ascii_digit());
    let is_port = port > first + 2
        && !byte(text, port).is_ascii_alphanumeric()
        && !b"@!$%*^-_+=~#".contains(&byte(text, port));
    let may_hold_slash = match byte(text, first) {
        b':' if !is_port && byte(text, first + 1) != b'/' => true,
        // Text in a script without spaces may run on from a host to someone's address.
        b'@' if !text[start..first].iter().skip_while(|&&byte| byte != b'.').any(|&byte| byte >= 0xe0) => {
            false
        }
        _ => return None,
    };
    let has_dot = |host: Range<usize>| text[host.start..host.end.min(host.start + 256)].contains(&b'.');
    let mut last = None;
    for at in first..text.len() {
        match text[at] {
            b'@' if byte(text, at + 1).is_ascii_alphanumeric() || b"[/$(".contains(&byte(text, at + 1)) => {
                last = Some(at)
            }
            // Before a query or a tag, a host has a dot. Without one, the `@` may have been the password's.
            b'?' | b'<' if may_hold_slash && last.is_some_and(|last| !has_dot(last..at)) => {}
            b'/' | b'?' | b',' | b';' | b'\'' | b'<' if last.is_some() || !may_hold_slash => break,
            b':' if text[at..].starts_with(b"://") => break,
            b'"' if last.is_some() || !byte(text, at + 1).is_ascii_alphanumeric() => break,
            b'\\' if last.is_some() || byte(text, at + 1) == b'n' => break,
            0..=b' ' => break,
            _ => {}
        }
    }
    last
}

/// The `user` and `password` of a word `user:password` that ends at `at`.
fn credentials_before(text: &[u8], at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let start = skip_back(text, at, 256, |byte| byte.is_ascii_graphic() && !b"\"'=(".contains(&byte));
    let colon = start + text[start..at].find_byte(b':')?;
    Some((start..colon, colon + 1..at))
}
