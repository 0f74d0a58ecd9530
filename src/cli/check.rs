pub fn run(_: &super::args::Check) -> anyhow::Result<u8> {
    todo!()
}
