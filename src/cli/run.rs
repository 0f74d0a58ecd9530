pub fn run(_: &super::args::Run) -> anyhow::Result<u8> {
    todo!()
}
