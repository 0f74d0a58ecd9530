//! Whether a string looks as if a person chose it.

use crate::syntax::ByteSet;
use crate::syntax::landmarks::{LONG_RUN, ones};

pub fn is_mixed(token: &[u8]) -> bool {
    ByteSet::LOWER.any(token) && ByteSet::UPPER.any(token)
}

/// Whether most of `token` lies in words that could be spoken: they have three letters or more, a
/// vowel for every five, and no five consonants in a row.
pub fn is_readable(token: &[u8]) -> bool {
    const VOWELS: ByteSet = ByteSet::of(b"aeiouyAEIOUY");
    // A sample says as much about a long token as all of it.
    let mut rest = &token[..token.len().min(256)];
    let is_upper = !ByteSet::LOWER.any(rest);
    let (mut spoken, mut words, mut alphanumeric) = (0, 0, 0);
    while !rest.is_empty() {
        let block = &rest[..rest.len().min(64)];
        let (lower, upper, vowels) =
            (ByteSet::LOWER.mask(block), ByteSet::UPPER.mask(block), VOWELS.mask(block));
        let (letters, inner) = (lower | upper, if is_upper { upper } else { lower });
        let starts = letters & !(inner & letters << 1);
        // The last word may go on past the block, and is left for the next one.
        let last = starts.highest_one().filter(|&last| last > 0 && rest.len() > 64);
        let length = last.map_or(block.len(), |last| last as usize);
        let (counted, consonants) = (u64::MAX >> (64 - length), letters & !vowels);
        for start in ones(starts & inner >> 1 & inner >> 2 & counted) {
            let length = 1 + (inner >> start >> 1).trailing_ones();
            let word = u64::MAX >> (64 - length) << start;
            let crowded = (0..5).fold(u64::MAX, |row, by| row & (consonants & word) >> by);
            let is_spoken = u32::from(((vowels & word).count_ones() * 5 >= length) & (crowded == 0));
            (spoken, words) = (spoken + length * is_spoken, words + is_spoken);
        }
        alphanumeric += ((letters | ByteSet::DIGIT.mask(block)) & counted).count_ones();
        rest = &rest[length..];
    }
    spoken * 100 >= alphanumeric * 55 && spoken >= words * 4
}

/// Whether `token` is long enough to be a credential, and looks as if no person chose it.
pub fn looks_random(token: &[u8]) -> bool {
    let digits = ByteSet::DIGIT.count(token);
    if digits == token.len() {
        // No count, time or id has as many digits as a 128-bit key.
        return digits >= 36;
    }
    if ByteSet::HEX.all(token) {
        // A short one with few letters is a time with a counter. A long one is data with many zeros.
        return token.len() >= 24
            && digits > 0
            && ((token.len() - digits) * 10 >= token.len() || token.len() >= 48);
    }
    let shortest = if is_mixed(token) && digits > 0 { LONG_RUN } else { 20 };
    token.len() >= shortest
        && digits * 10 < token.len() * 7
        && (changes(token) * 5 >= token.len() && !is_readable(token) || is_jumbled(token))
}

/// Whether `token` is letters of one case and digits, in an order that words and their numbers lack.
/// Such text changes its class too seldom, and has vowels too often, to be told by those.
fn is_jumbled(token: &[u8]) -> bool {
    let sample = &token[..token.len().min(256)];
    !is_mixed(sample) && ByteSet::ALPHANUMERIC.all(sample) && oddity(sample) >= 4
}

/// For each letter, those that follow it in four or more of the built-in common words.
#[rustfmt::skip]
const FOLLOWERS: [&[u8]; 26] = [
    b"bcdfgiklmnprstuvwxyz", b"aeilmorsuy", b"acehikloprstuy", b"abdegilmnorsuy", b"abcdefghiklmnopqrstuvwxy",
    b"aefilorstuy", b"aeghilmnoru", b"aeilmortuy", b"abcdefgklmnoprstvxz", b"eou", b"aeilnsu", b"abdefilopstuvy",
    b"abeilmopsu", b"acdefghiklmnorstuvy", b"abcdefgiklmnoprstuvwx", b"aehiloprstu", b"lu", b"abcdefgiklmnoprstuvwy",
    b"acefhiklmnopqrstuwy", b"acdefghilmoprstuwy", b"abcdefgilmnoprst", b"aeio", b"aehilnor", b"aceipt", b"emnopstw", b"aeo",
];

/// About the logarithm of how much likelier the pairs of letters in `text` are by chance than in names.
pub fn oddity(text: &[u8]) -> i32 {
    let weight = |&[one, next]: &[u8; 2]| {
        if !one.is_ascii_alphabetic() || !next.is_ascii_alphanumeric() {
            return 0;
        }
        let is_hump = one.is_ascii_lowercase() && next.is_ascii_uppercase();
        let followers = FOLLOWERS[usize::from(one.to_ascii_lowercase() - b'a')];
        if !is_hump && followers.contains(&next.to_ascii_lowercase()) { -1 } else { 2 }
    };
    text.array_windows().map(weight).sum()
}

/// How often `token` goes between lower case, upper case and anything else.
pub fn changes(token: &[u8]) -> usize {
    let differs = |(&one, &next): (&u8, &u8)| u8::from(class(one) != class(next));
    let blocks = token.chunks(240).zip(token.get(1..).unwrap_or_default().chunks(240));
    blocks.map(|(ones, nexts)| usize::from(ones.iter().zip(nexts).map(differs).sum::<u8>())).sum()
}

fn class(byte: u8) -> u8 {
    if (byte | 0x20).wrapping_sub(b'a') < 26 { byte & 0x60 } else { 0 }
}
