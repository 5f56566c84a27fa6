const n = 100000;
console.log(String(n));
console.log(Array.from({ length: n }, (_, i) => 1e9 - i).join(" "));
