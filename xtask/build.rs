//! rstest lists the fixtures at compile time, so a new one has to cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../fixtures");
}
