fn main() {
    // It is embedded in the program.
    println!("cargo::rerun-if-changed=page");
}
