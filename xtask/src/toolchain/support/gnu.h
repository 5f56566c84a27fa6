// Two helpers of GCC's library that solutions call, and that other libraries lack or keep to themselves.
#include <algorithm>
#include <numeric>
#ifndef __GLIBCXX__
namespace std {
template <class T> constexpr T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> constexpr T gnu_lg(T n) { return n > 1 ? 1 + gnu_lg<T>(n / 2) : 0; }
}
#define __gcd gnu_gcd
#define __lg gnu_lg
#endif
