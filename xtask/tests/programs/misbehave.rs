//! Goes wrong in the way that its first argument names. A second argument is a file to log to.

use std::io::Write;
use std::process::{Command, Stdio, exit, id};
use std::time::Duration;
use std::{env, fs, hint, thread};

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
        "side-by-side" | "one-by-one" => {
            let threads = (0..4).map(|_| thread::spawn(compute));
            if args[1] == "one-by-one" {
                threads.for_each(|thread| thread.join().unwrap());
            } else {
                threads.collect::<Vec<_>>().into_iter().for_each(|thread| thread.join().unwrap());
            }
            println!("0");
        }
        "child-loops" => drop(Command::new(&args[0]).arg("loop").status()),
        "greedy-after-the-first" => {
            if input().starts_with("6 5\n") {
                thread::sleep(Duration::from_millis(300));
            } else {
                hint::black_box(vec![1_u8; 80 << 20]);
            }
        }
        "slow-and-wrong" => {
            let input = input();
            while input.starts_with("3000 3000\n") {
                hint::spin_loop();
            }
            if !input.starts_with("9 ") {
                let mut solver = Command::new(env::var_os("SOLVER").unwrap());
                let mut solver = solver.stdin(Stdio::piped()).spawn().unwrap();
                solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
                solver.wait().unwrap();
            }
        }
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
