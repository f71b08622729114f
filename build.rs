fn main() {
    // These folders are embedded in the program.
    println!("cargo::rerun-if-changed=mods");
    println!("cargo::rerun-if-changed=scripts");
}
