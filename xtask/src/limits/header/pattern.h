// testlib's patterns: letters, classes, groups, `|` and repeats. Spaces in them are ignored.
#pragma once
#include <bitset>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

namespace gridjudge {
using Number = long long;
const Number UNBOUNDED = 0x7fffffffffffffff;

struct Pattern {
    // One of `letters`, or one of `branches`, each a sequence; from `least` to `most` times.
    std::bitset<256> letters;
    std::vector<std::vector<Pattern>> branches;
    Number least = 1, most = 1;

    Pattern() {}
    explicit Pattern(const std::string& text) {
        std::size_t at = 0;
        *this = group(text, at);
        while (least == 1 && most == 1 && branches.size() == 1 && branches[0].size() == 1) {
            Pattern only = branches[0][0];
            *this = only;
        }
    }

    bool is_run() const { return branches.empty(); }

    bool matches(const std::string& text) const {
        if (!is_run()) return ends(text, {0}).count(text.size()) > 0;
        for (unsigned char letter : text) if (!letters[letter]) return false;
        return least <= Number(text.size()) && Number(text.size()) <= most;
    }

    // Adds a text that matches. `draw(n)` is below n, and no part comes more often than `longest` needlessly.
    template <class Draw> void write(std::string& text, Number longest, Draw&& draw) const {
        Number top = most < longest ? most : longest < least ? least : longest;
        for (Number times = least + draw(top - least + 1); times > 0; times--) {
            if (!is_run()) {
                for (const Pattern& part : branches[draw(branches.size())]) part.write(text, longest, draw);
            } else if (letters.any()) {
                Number letter;
                do letter = draw(256); while (!letters[letter]);
                text += char(letter);
            }
        }
    }

private:
    using Places = std::set<std::size_t>;

    // Where a match may end that begins at any of `from`.
    Places ends(const std::string& text, Places from) const {
        Places all;
        for (Number times = 0; !from.empty(); times++) {
            std::size_t before = all.size();
            if (times >= least) all.insert(from.begin(), from.end());
            if (times == most || (times > least && all.size() == before)) break;
            Places next;
            for (std::size_t at : from) if (at < text.size() && letters[(unsigned char)text[at]]) next.insert(at + 1);
            for (const auto& branch : branches) {
                Places reached = from;
                for (const Pattern& part : branch) reached = part.ends(text, reached);
                next.insert(reached.begin(), reached.end());
            }
            from.swap(next);
        }
        return all;
    }

    static Pattern group(const std::string& text, std::size_t& at) {
        Pattern whole;
        whole.branches.emplace_back();
        while (at < text.size() && text[at] != ')') {
            char sign = text[at++];
            if (sign == '|') whole.branches.emplace_back();
            if (sign == '|' || sign == ' ') continue;
            Pattern part;
            if (sign == '(') part = group(text, at), at++;
            else if (sign == '[') part.letters = letter_class(text, at);
            else part.letters[(unsigned char)(sign == '\\' && at < text.size() ? text[at++] : sign)] = true;
            part.read_repeat(text, at);
            whole.branches.back().push_back(part);
        }
        return whole;
    }

    static std::bitset<256> letter_class(const std::string& text, std::size_t& at) {
        std::bitset<256> letters;
        bool is_negated = text[at] == '^';
        auto letter = [&]() -> unsigned char { return text[at] == '\\' ? (at += 2, text[at - 1]) : text[at++]; };
        for (at += is_negated; at < text.size() && text[at] != ']';) {
            int first = letter(), last = first;
            if (at + 1 < text.size() && text[at] == '-' && text[at + 1] != ']') at++, last = letter();
            while (first <= last) letters[first++] = true;
        }
        at++;
        return is_negated ? ~letters : letters;
    }

    void read_repeat(const std::string& text, std::size_t& at) {
        char sign = at < text.size() ? text[at] : 0;
        if (sign == '{' && text.find('}', at) != text.npos) {
            char* rest;
            least = most = std::strtoll(&text[at + 1], &rest, 10);
            if (*rest == ',') most = rest[1] == '}' ? UNBOUNDED : std::strtoll(rest + 1, nullptr, 10);
            at = text.find('}', at) + 1;
        } else if (sign == '*' || sign == '+' || sign == '?') {
            least = sign == '+', most = sign == '?' ? 1 : UNBOUNDED, at++;
        }
    }
};
}  // namespace gridjudge
