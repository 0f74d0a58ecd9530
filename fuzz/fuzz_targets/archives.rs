//! The secret in up to three archives, each damaged at any places: the walk of `sanitize`.

#![no_main]

use std::io::{Cursor, Read, Write};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use zip::CompressionMethod::{Deflated, Stored};

const SECRET: &str = "quince-kettle-91x";

/// The kind of an archive, and the bytes to overwrite in it.
type Layer = (u8, Vec<(u16, u8)>);

fn pack(content: &[u8], name: &str, choice: u8) -> std::io::Result<Vec<u8>> {
    match choice % 4 {
        0 => {
            let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
            packed.write_all(content).and_then(|()| packed.finish())
        }
        1 => {
            let (mut builder, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
            header.set_size(content.len() as u64);
            builder.append_data(&mut header, name, content).and_then(|()| builder.into_inner())
        }
        method => {
            let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
            let method = if method == 2 { Stored } else { Deflated };
            writer.start_file(name, zip::write::SimpleFileOptions::default().compression_method(method))?;
            writer.write_all(content)?;
            Ok(writer.finish()?.into_inner())
        }
    }
}

/// Whether the secret shows in `bytes`, or in any archive in them. Tar compresses nothing.
fn shows_secret(bytes: &[u8]) -> bool {
    let inside = |mut member: Box<dyn Read + '_>| {
        let mut content = Vec::new();
        drop(member.read_to_end(&mut content));
        shows_secret(&content)
    };
    bytes.windows(SECRET.len()).any(|window| window == SECRET.as_bytes())
        || bytes.starts_with(b"\x1f\x8b") && inside(Box::new(MultiGzDecoder::new(bytes)))
        || tar::Archive::new(bytes)
            .entries()
            .is_ok_and(|all| all.flatten().any(|member| inside(Box::new(member))))
        || zip::ZipArchive::new(Cursor::new(bytes)).is_ok_and(|mut all| {
            (0..all.len()).any(|index| all.by_index(index).is_ok_and(|member| inside(Box::new(member))))
        })
}

libfuzzer_sys::fuzz_target!(|input: (String, Vec<Layer>)| {
    let (name, mut content) = (format!("{} {SECRET}", input.0), format!("saw {SECRET}\n").into_bytes());
    for (choice, damage) in input.1.iter().take(3) {
        let Ok(packed) = pack(&content, &name, *choice) else { return };
        content = packed;
        let length = content.len();
        damage.iter().for_each(|&(at, byte)| content[usize::from(at) % length] = byte);
    }
    let folder = tempfile::tempdir().unwrap();
    let [file, clue, out] = ["file", "clue", "out"].map(|name| folder.path().join(name));
    std::fs::write(&file, &content).unwrap();
    std::fs::write(&clue, format!("password={SECRET}\n")).unwrap();
    let words = ["tfscrub", "sanitize", "--fresh-key", "--no-context", "-o"].map(Into::into);
    let status = tfscrub::cli::execute(
        &[&words[..], &[out.clone().into(), file.clone().into(), clue.into()]].concat(),
    );
    std::assert_matches!(status, 0 | 2);
    assert!(std::fs::read(&file).unwrap() == content, "the input is damaged");
    assert!(!shows_secret(&std::fs::read(out.join("file")).unwrap_or_default()), "the secret survives");
});
