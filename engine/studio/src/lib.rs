pub fn run(_: tafl_play::Workspace, _: Option<String>, _: Option<u64>) -> Result<(), String> {
    Err("x".into())
}
