// school-path: mark each diamond's outline, then search a level at a time.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [rows, columns] = numbers;
const closed = new Uint8Array(rows * columns);

function close(row, column) {
  if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
  const wasOpen = !closed[row * columns + column];
  closed[row * columns + column] = 1;
  return wasOpen;
}

for (let at = 3; at < numbers.length; at += 3) {
  const [row, column, radius] = [numbers[at] - 1, numbers[at + 1] - 1, numbers[at + 2]];
  for (let down = -radius; down <= radius; down++) {
    close(row + down, column - radius + Math.abs(down));
    close(row + down, column + radius - Math.abs(down));
  }
}

function search() {
  close(0, 0);
  for (let moves = 0, level = [0]; level.length > 0; moves++) {
    const next = [];
    for (const cell of level) {
      if (cell === rows * columns - 1) return `YES\n${moves}`;
      const row = Math.floor(cell / columns), column = cell % columns;
      if (close(row - 1, column)) next.push(cell - columns);
      if (close(row + 1, column)) next.push(cell + columns);
      if (close(row, column - 1)) next.push(cell - 1);
      if (close(row, column + 1)) next.push(cell + 1);
    }
    level = next;
  }
  return "NO";
}

console.log(search());
