//! The literal values of a text in HCL, as JSON.

use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::{Body, Structure};
use hcl_edit::template::{Element, Template};
use serde_json::{Map, Value};

/// Deeper nesting would overflow the parser's stack.
const NESTING_LIMIT: usize = 48;

/// A block is an object under its type and its labels. A template stays as it is
/// written, and any other expression is `null`.
pub fn parse(text: &str) -> Option<Value> {
    let depths = text.bytes().scan(0usize, |depth, byte| {
        *depth = match byte {
            b'{' | b'[' | b'(' => *depth + 1,
            b'}' | b']' | b')' => depth.saturating_sub(1),
            _ => *depth,
        };
        Some(*depth)
    });
    depths.max().filter(|&depth| depth <= NESTING_LIMIT)?;
    let mut document = Map::new();
    add(&hcl_edit::parser::parse_body(text).ok()?, &mut document);
    Some(document.into())
}

fn add(body: &Body, object: &mut Map<String, Value>) {
    for structure in body {
        match structure {
            Structure::Attribute(own) => drop(object.insert(own.key.as_str().into(), value(&own.value))),
            Structure::Block(block) => {
                let mut path =
                    [block.ident.as_str()].into_iter().chain(block.labels.iter().map(|label| label.as_str()));
                let inner = path.try_fold(&mut *object, |outer, name| {
                    outer.entry(name).or_insert_with(|| Map::new().into()).as_object_mut()
                });
                inner.into_iter().for_each(|inner| add(&block.body, inner));
            }
        }
    }
}

fn value(expression: &Expression) -> Value {
    let text = |template: &Template| match template.as_single_element() {
        Some(Element::Literal(text)) => text.as_str().into(),
        _ => template.to_string().into(),
    };
    match expression {
        Expression::Bool(own) => (*own.value()).into(),
        Expression::Number(own) => own.value().to_string().into(),
        Expression::String(own) => own.as_str().into(),
        Expression::StringTemplate(own) => text(&own.clone().into()),
        Expression::HeredocTemplate(own) => text(&own.template),
        Expression::Parenthesis(own) => value(own.inner()),
        Expression::Array(items) => items.iter().map(value).collect(),
        Expression::Object(fields) => {
            fields.iter().map(|(key, own)| (name(key), value(own.expr()))).collect()
        }
        _ => Value::Null,
    }
}

fn name(key: &ObjectKey) -> String {
    match key {
        ObjectKey::Ident(name) => name.as_str().into(),
        ObjectKey::Expression(name) => name.to_string(),
    }
}
