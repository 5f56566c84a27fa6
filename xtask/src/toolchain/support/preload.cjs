// Makes any machine look like Baekjoon's to the templates that Node solutions begin with.
const fs = require("fs"), Module = require("module"), path = require("path");
Object.defineProperty(process, "platform", { value: "linux" });

// Baekjoon runs a program in /, so all of /dev/stdin, dev/stdin and ./dev/stdin work there.
const isStdin = (name) => typeof name === "string" && /(^|[\\/])dev[\\/]stdin$/.test(name);
// A file beside the source is looked for in the run's folder, where --input-file puts it.
const moved = (name) => {
  const isBeside = typeof name === "string" && name.startsWith(__dirname) && !fs.existsSync(name);
  return isBeside ? path.relative(__dirname, name) : name;
};
const { readFileSync, createReadStream } = fs;
fs.readFileSync = (name, options) => readFileSync(isStdin(name) ? 0 : moved(name), options);
fs.createReadStream = (name, options) => (isStdin(name) ? process.stdin : createReadStream(moved(name), options));
// Opening our output's file a second time would empty it.
const { writeFileSync } = fs;
fs.writeFileSync = (name, ...rest) => writeFileSync(name === "/dev/stdout" ? 1 : name, ...rest);

// We run a copy, and its own modules lie beside the original.
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return load.call(this, name.startsWith(".") && this === process.mainModule ? path.join(process.env.GRIDJUDGE_HOME, name) : name);
};
