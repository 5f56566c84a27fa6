fun main() {
  val n = 100000
  println(n)
  println((0 until n).joinToString(" ") { (1000000000 - it).toString() })
}
