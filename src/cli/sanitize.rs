pub fn run(_: &super::args::Sanitize) -> anyhow::Result<u8> {
    todo!()
}
