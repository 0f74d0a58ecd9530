pub fn run(_: &super::args::Review) -> anyhow::Result<()> {
    todo!()
}
