//! The `neurona` command.

fn main() -> std::process::ExitCode {
    neurona::cli::main()
}
