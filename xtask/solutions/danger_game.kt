// danger-game: paint the board, then 0-1 search.
const val SIDE = 501
const val CLOSED = 2

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).iterator()
    val board = Array(SIDE) { IntArray(SIDE) }
    for (kind in 1..CLOSED) repeat(numbers.next().toInt()) {
        val (x1, y1, x2, y2) = List(4) { numbers.next().toInt() }
        for (x in minOf(x1, x2)..maxOf(x1, x2)) board[x].fill(kind, minOf(y1, y2), maxOf(y1, y2) + 1)
    }
    val queue = ArrayDeque(listOf(Triple(0, 0, 0)))
    while (queue.isNotEmpty()) {
        val (x, y, lost) = queue.removeFirst()
        if (x == SIDE - 1 && y == SIDE - 1) return println(lost)
        for ((nx, ny) in listOf(x - 1 to y, x + 1 to y, x to y - 1, x to y + 1)) {
            if (nx !in 0 until SIDE || ny !in 0 until SIDE || board[nx][ny] == CLOSED) continue
            if (board[nx][ny] == 0) queue.addFirst(Triple(nx, ny, lost)) else queue.addLast(Triple(nx, ny, lost + 1))
            board[nx][ny] = CLOSED
        }
    }
    println(-1)
}
