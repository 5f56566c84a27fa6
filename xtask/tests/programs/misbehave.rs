//! Goes wrong in the way that its first argument names. A second argument is a file to log to.

use std::io::Write;
use std::process::{Command, exit, id};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn main() {
    let args: Vec<String> = env::args().collect();
    if let Some(log) = args.get(2) {
        let mut log = fs::File::options().create(true).append(true).open(log).unwrap();
        log.write_all(format!("{}\n", id()).as_bytes()).unwrap();
    }
    match args[1].as_str() {
        "wrong" => println!("\x1b[31m123456789"),
        "silent" => {}
        "exit" => {
            eprintln!("{}last words", "chatter\n".repeat(50_000));
            exit(3);
        }
        "abort" => std::process::abort(),
        "loop" => loop {
            hint::spin_loop();
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            println!("{}", "9".repeat(1000));
        },
        "hoard" => loop {
            hint::black_box(vec![1_u8; 1 << 20].leak());
            thread::sleep(Duration::from_millis(1));
        },
        "orphans" | "orphans-then-sleep" => {
            for _leaves_the_group in [false, true] {
                let mut child = Command::new(&args[0]);
                #[cfg(unix)]
                if _leaves_the_group {
                    std::os::unix::process::CommandExt::process_group(&mut child, 0);
                }
                let mut log = fs::File::options().append(true).open(&args[2]).unwrap();
                let line = format!("{}\n", child.arg("sleep").spawn().unwrap().id());
                log.write_all(line.as_bytes()).unwrap();
            }
            if args[1] != "orphans" {
                thread::sleep(Duration::from_secs(600));
            }
        }
        other => panic!("no such misbehaviour: {other}"),
    }
}
