pub fn run(_: &super::args::Reveal) -> anyhow::Result<()> {
    todo!()
}
