#[global_allocator]
static ALLOCATOR: dead_reckoning::cli::Allocator = dead_reckoning::cli::Allocator;

fn main() -> std::process::ExitCode {
    dead_reckoning::cli::main()
}
