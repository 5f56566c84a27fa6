// Comes before a generator that uses testlib. It tells the first number that each place draws, and
// replaces those that standard input names, each as a place and a value. enlarged.rs is the other side.
#include "testlib.h"

#include <cstdio>
#include <map>
#include <set>
#include <utility>

#define GRIDJUDGE_FORWARD(name) \
    template <class... All> auto name(All&&... all) { return ::rnd.name(std::forward<All>(all)...); }

struct GridjudgeDraw {
    long long place;

    long long chosen(long long drawn) const {
        static std::set<long long> told;
        static std::map<long long, long long> replaced;
        for (long long at, value; told.empty() && std::scanf("%lld %lld", &at, &value) == 2;) replaced[at] = value;
        if (told.insert(place).second) std::fprintf(stderr, "\ndraw %lld %lld\n", place, drawn);
        return replaced.count(place) ? replaced[place] : drawn;
    }

    int next(const int& low, const int& high) { return int(chosen(::rnd.next(low, high))); }
    long long next(const long long& low, const long long& high) { return chosen(::rnd.next(low, high)); }
    template <class... All> auto next(const All&... all) { return ::rnd.next(all...); }
    GRIDJUDGE_FORWARD(wnext) GRIDJUDGE_FORWARD(any) GRIDJUDGE_FORWARD(wany) GRIDJUDGE_FORWARD(perm)
    GRIDJUDGE_FORWARD(distinct) GRIDJUDGE_FORWARD(partition) GRIDJUDGE_FORWARD(setSeed)
};

#define rnd (GridjudgeDraw{__COUNTER__})
