// With -ftrapv, gives a sum, a difference or a product that overflows another value than usual: a large
// one with the sign of the true result. A hash or a random number is as good as before.
#ifdef __cplusplus
extern "C" {
#endif
static long long gridjudge_result(long long a, long long b, char sign, int bits) {
    long long low, most = bits == 64 ? 0x7fffffffffffffffLL : 0x7fffffff;
    int is_over = sign == '+' ? __builtin_add_overflow(a, b, &low) : sign == '-' ? __builtin_sub_overflow(a, b, &low) : __builtin_mul_overflow(a, b, &low);
    if (!is_over && -most - 1 <= low && low <= most) return low;
    low = (low & most) | (most / 2 + 1);
    return (sign == '*' ? (a < 0) != (b < 0) : a < 0) ? -low : low;
}
#ifdef __clang__
__attribute__((weak)) long long gridjudge_overflow(long long a, long long b, char operation, char bits) {
    return gridjudge_result(a, b, " +-*"[operation >> 1], bits);
}
#else
#define GRIDJUDGE_OPERATION(name, sign) \
    __attribute__((weak)) int __##name##vsi3(int a, int b) { return (int)gridjudge_result(a, b, sign, 32); } \
    __attribute__((weak)) long long __##name##vdi3(long long a, long long b) { return gridjudge_result(a, b, sign, 64); }
GRIDJUDGE_OPERATION(add, '+')
GRIDJUDGE_OPERATION(sub, '-')
GRIDJUDGE_OPERATION(mul, '*')
#endif
#ifdef __cplusplus
}
#endif
