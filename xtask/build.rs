//! The judge and the tests take in the fixtures at compile time, so a change has to cause a rebuild.

fn main() {
    let watched = if cfg!(feature = "judge") { "../fixtures" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
