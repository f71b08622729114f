// Lua allocates for every move, and this allocator does that in far fewer instructions than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tafl::run_command_line()
}
