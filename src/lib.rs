//! Makes logs safe to share: secrets and identities become consistent pseudonyms, and every other
//! byte stays.
//!
//! A [`Scrubber`] holds the rules and a [`Key`]. The same key always gives the same pseudonyms.
//!
//! ```
//! use tfscrub::{Key, Options, Scrubber};
//!
//! let key: Key = "00".repeat(32).parse()?; // or `Key::generate()?`
//! let scrubber = Scrubber::new(key, &Options::default())?;
//!
//! let safe = scrubber.scrub(b"trying Tr0ub4dor&3 on 10.4.16.7\npassword = \"Tr0ub4dor&3\"\n")?;
//! assert_eq!(
//!     String::from_utf8(safe)?,
//!     "trying REDACTED_password_be5e2a22 on 240.92.188.7\npassword = \"REDACTED_password_be5e2a22\"\n",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The modules
//!
//! Each imports only those above it. `docs/architecture.md` says how they work together.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `text`, `sys` | bytes to text; what differs between platforms |
//! | `syntax` | prefixes, colours, dialects and encodings, to fields |
//! | `rules` | packs: their format, loading and checks |
//! | `known` | learned values, and the search for them in any spelling |
//! | `pseudonym` | the key, tags, names and addresses |
//! | `detect` | rules and fields, to findings |
//! | `engine` | the [`Scrubber`] |
//! | `stream` | stretches, look-ahead, idle release and repair |
//! | `context` | the environment and the working folder, as things to learn from |
//! | `cli` | the commands |

mod context;
mod detect;
mod engine;
mod known;
mod pseudonym;
mod rules;
mod stream;
mod syntax;
mod sys;
mod text;

#[doc(hidden)]
pub mod cli;

pub use engine::{Options, Scrubber};
pub use pseudonym::{BadKey, Key};
pub use rules::Error as PackError;
