fn main() -> std::process::ExitCode {
    tafl_cli::main(tafl::builtin())
}
