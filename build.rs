//! Digests `rules/**/*.yaml` at build time, so that start-up parses neither YAML nor patterns.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

#[path = "src/rules/keywords.rs"]
mod keywords;
#[path = "src/rules/schema.rs"]
mod schema;

fn main() -> Result<(), Box<dyn Error>> {
    // Inlined without optimisation, the code that classifies bytes takes more stack than a thread has.
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
    println!("cargo::rerun-if-changed=rules");
    let mut packs = Vec::new();
    // Vendors come first: of two rules that find the same text, the earlier one names it.
    for folder in ["rules/vendors", "rules"] {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "yaml"));
        paths.sort();
        for path in paths {
            packs.push(digest(&path).map_err(|cause| format!("{}: {cause}", path.display()))?);
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?).join("packs.json");
    Ok(fs::write(out, serde_json::to_vec(&packs)?)?)
}

fn digest(path: &Path) -> Result<(schema::Pack, Vec<keywords::Keywords>), Box<dyn Error>> {
    let pack: schema::Pack = yaml_serde::from_slice(&fs::read(path)?)?;
    let keywords = pack
        .rules
        .iter()
        .map(|rule| rule.text_pattern().map_or(Ok(keywords::Keywords::None), keywords::derive));
    let keywords = keywords.collect::<Result<_, _>>()?;
    Ok((pack, keywords))
}
