// Solutions for Baekjoon read /dev/stdin, which Windows doesn't have.
if (process.platform === "win32") {
  const fs = require("fs");
  const read = fs.readFileSync;
  fs.readFileSync = (path, options) => read(path === "/dev/stdin" ? 0 : path, options);
}
