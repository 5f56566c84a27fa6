//! Goes wrong in the way that its first argument names. A second argument is a file to log to.

use std::io::Write;
use std::process::{Command, exit, id};
use std::time::Duration;
use std::{env, fs, hint, thread};

#[cfg(unix)]
use std::os::unix::process::parent_id;
#[cfg(not(unix))]
use std::process::id as parent_id;

fn input() -> String {
    std::io::read_to_string(std::io::stdin()).unwrap()
}

/// Uses 0.4 s of this thread's CPU time, as Linux counts it.
fn compute() {
    let ticks = || {
        let stat = fs::read_to_string("/proc/thread-self/stat").unwrap();
        stat.split(' ').skip(13).take(2).map(|it| it.parse::<u32>().unwrap()).sum::<u32>()
    };
    while ticks() < 40 {}
}

fn main() {
    let args: Vec<String> = env::args().collect();
    if let Some(log) = args.get(2) {
        let mut log = fs::File::options().create(true).append(true).open(log).unwrap();
        log.write_all(format!("{}\n", id()).as_bytes()).unwrap();
    }
    match args[1].as_str() {
        "wrong" => println!("\x1b[31m123456789"),
        "silent" => {}
        "echo" => print!("{}", input()),
        "say" => print!("{}", env::var("SAY").unwrap()),
        "exit" => {
            eprintln!("{}last words", "chatter\n".repeat(50_000));
            exit(3);
        }
        "abort" => std::process::abort(),
        "loop" => loop {
            hint::spin_loop();
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "nap" => {
            thread::sleep(Duration::from_millis(1500));
            println!("0");
        }
        "one-by-one" => (0..4).for_each(|_| thread::spawn(compute).join().unwrap()),
        "side-by-side" => {
            let (done, all_done) = std::sync::mpsc::channel();
            for done in vec![done; 4] {
                thread::spawn(move || (compute(), done.send(()), thread::park()));
            }
            all_done.iter().take(4).for_each(drop);
            // The threads stay until the supervisor has looked at them, whatever the load.
            let looks = || {
                let io = fs::read_to_string(format!("/proc/{}/io", parent_id())).unwrap();
                io.split_whitespace().nth(5).unwrap().to_owned()
            };
            for _ in 0..3 {
                let before = looks();
                while { thread::sleep(Duration::from_millis(30)); looks() == before } {}
            }
            println!("0");
        }
        "child-loops" => drop(Command::new(&args[0]).arg("loop").status()),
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
