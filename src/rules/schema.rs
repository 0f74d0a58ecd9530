//! The pack format. `build.rs` includes this file, so it imports nothing from the crate.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A file of tfscrub rules.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Pack {
    /// The name for `--disable`. The default is the file's name without its ending.
    pub name: Option<String>,
    /// What the pack is for.
    pub description: Option<String>,
    /// What to find.
    pub rules: Vec<Rule>,
    /// Names that are always replaced.
    pub mask: Vec<String>,
    /// Values that are never replaced.
    pub keep: Vec<String>,
    /// Rules or packs to turn off.
    pub disable: Vec<String>,
    /// Paths that `check` skips, as in `.gitignore`.
    pub ignore: Vec<String>,
    /// Facts that all rules share.
    pub vocabulary: Vocabulary,
}

/// Facts that all rules share. The lists of all packs are joined.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Vocabulary {
    /// Names that identify nobody, separated by white space. They stay and are never learned.
    pub stock_names: String,
    /// Ordinary words, separated by white space. They go where a rule finds them, and only there.
    pub common_words: String,
    /// Domains of public services, separated by white space.
    pub public_domains: String,
    /// Names that are public under any top-level domain, separated by white space.
    pub public_names: String,
    /// Addresses of public services, separated by white space.
    pub public_addresses: String,
    /// Last labels that make a dotted name a host with no other clue, separated by white space.
    pub host_endings: String,
    /// Top-level domains that mostly end the name of a file, separated by white space.
    pub file_endings: String,
    /// URL schemes after which no host follows, separated by white space.
    pub hostless_schemes: String,
    /// First labels that make a dotted name code, separated by white space.
    pub code_roots: String,
    /// Patterns for a whole value that is masked already, or is no value.
    pub placeholders: Vec<String>,
    /// Patterns for a whole unquoted value that is code or prose.
    pub expressions: Vec<String>,
    /// Patterns for a whole value that `check` takes for a sample.
    pub samples: Vec<String>,
    /// Patterns for a whole field value that `check` takes for a name or for code.
    pub names: Vec<String>,
    /// Keys and functions that only wrap the value of the key around them.
    pub wrappers: Vec<String>,
    /// Functions that look up a key, and take a fallback as their last argument.
    pub lookups: Vec<String>,
    /// Functions that make a value of their arguments, and so give it away by them.
    pub transforms: Vec<String>,
    /// Keys whose value is a list of a command's words.
    pub command_keys: Vec<String>,
    /// Keys whose value is the name of a sibling.
    pub pair_names: Vec<String>,
    /// Keys whose value is named by a sibling.
    pub pair_values: Vec<String>,
    /// Patterns for a line that starts an HTTP request, and so ends the exchange before it.
    pub request_starts: Vec<String>,
    /// Patterns for a whole word that `review` leaves out, as part of the tools' own language.
    pub jargon: Vec<String>,
    /// Patterns for a lower-case key after which `review` ranks a value higher.
    pub telling_keys: Vec<String>,
    /// Patterns for a lower-case key after which `review` ranks a value lower.
    pub routine_keys: Vec<String>,
    /// Patterns for an unfinished line that waits for the user.
    pub prompts: Vec<String>,
    /// Patterns for the first line of what the user must see before a prompt.
    pub plan_starts: Vec<String>,
}

/// One thing to find. It has one of `secret`, `identity` and `harmless`, and one of `pattern`,
/// `prefix`, `below`, `field`, `flag`, `block`, `host` and `shape`.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// A stable name, unique among all packs.
    pub id: String,
    /// What the rule finds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Where the format is stated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// The kind of secret, such as `token` or `password`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// The kind of identity, such as `user` or `account`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<String>,
    /// The kind of opaque string that this rule lets stay, such as `checksum`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harmless: Option<String>,
    /// A regular expression. The first group that takes part is the value, or else the whole
    /// match. Beside `field`, `flag` or `prefix` it is matched against the value that they find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    /// A regular expression for the text before a value, which ends where its quoting says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prefix: Option<String>,
    /// A regular expression for the line that must follow the one with `prefix`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub above: Option<String>,
    /// A regular expression for the line above the one that the value starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub below: Option<String>,
    /// Keys, in any dialect and letter case. `*` is any text, `a.b` is `b` inside `a`, and `a.*`
    /// is everything inside `a`.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub field: List,
    /// Keys that `field` must not match.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub except: List,
    /// A sibling that `field` needs, before or after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beside: Option<Sibling>,
    /// A regular expression for the HTTP request in whose exchange `field` applies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// Where the document marks the sensitive values inside `field`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marked_by: Option<String>,
    /// Command-line flags that take the value.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub flag: List,
    /// Commands, one of which must stand before `flag`.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub command: List,
    /// Markers around base64 text, on one line or many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<Block>,
    /// Endings of a service's host names. The labels before the ending are the value.
    #[serde(default, skip_serializing_if = "List::is_empty")]
    pub host: List,
    /// A built-in recogniser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// A regular expression for values to pass over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless: Option<String>,
    /// The same, for values of a `field`, `flag` or `prefix` that stand without quotes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless_unquoted: Option<String>,
    /// A regular expression for the text before a value to pass over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless_after: Option<String>,
    /// `true` passes over a value that is made of ordinary words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless_ordinary: Option<bool>,
    /// `check` skips the findings of a `guess`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// `false` replaces a value only where this rule finds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learn: Option<bool>,
    /// Texts in which the rule must find something.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<String>,
    /// Texts in which it must not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counterexamples: Vec<String>,
}

impl Rule {
    /// The pattern that is searched for in running text, if the rule has one.
    pub fn text_pattern(&self) -> Option<&str> {
        let stands_alone = self.field.is_empty() && self.flag.is_empty();
        let begin = self.block.as_ref().map(|block| &block.begin);
        let own = self.pattern.as_ref().filter(|_| stands_alone);
        begin
            .or(self.request.as_ref())
            .or(self.prefix.as_ref())
            .or(self.below.as_ref())
            .or(own)
            .filter(|_| self.harmless.is_none())
            .map(String::as_str)
    }
}

/// A field next to the one that a rule finds.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sibling {
    /// Its keys.
    pub field: List,
    /// A regular expression for its value.
    pub pattern: String,
}

/// The markers of a block. They stay, and the text between them goes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// A regular expression for the opening marker.
    pub begin: String,
    /// A regular expression for the closing marker.
    pub end: String,
}

/// Something that is recognised by parsing rather than by a pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// An IPv4 address or network.
    Ipv4,
    /// An IPv6 address or network.
    Ipv6,
    /// A MAC address.
    Mac,
    /// A host that belongs to no public service.
    Host,
    /// The name that a private domain is registered under.
    Organisation,
    /// An e-mail address.
    Email,
    /// The user in a URL.
    UrlUser,
    /// The password in a URL.
    UrlPassword,
    /// A string that looks random.
    Opaque,
    /// A word with all four kinds of character that password policies ask for.
    ComplexWord,
    /// Encoded or nested text that is past a limit of decoding.
    Unexamined,
    /// The value of a variable that the configuration marks as sensitive.
    Sensitive,
    /// A name given by `--mask` or `mask:`.
    Masked,
}

/// How sure a rule's findings are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Confidence {
    /// Good enough to stop a commit.
    Confident,
    /// Good enough to replace in a log.
    Guess,
}

/// One string, or a list of them.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a string or a list of strings")]
pub enum List {
    /// One string.
    One(String),
    /// Any number.
    Many(Vec<String>),
}

impl Default for List {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl List {
    fn is_empty(&self) -> bool {
        (**self).is_empty()
    }
}

impl std::ops::Deref for List {
    type Target = [String];

    fn deref(&self) -> &[String] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::Many(many) => many,
        }
    }
}
