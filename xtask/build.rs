//! The judge and the tests take in the fixtures at compile time, so a change has to cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../fixtures");
}
