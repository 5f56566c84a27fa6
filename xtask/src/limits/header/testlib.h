// Stands in for the part of testlib that validators use, so that a validator can be run backwards:
// each read chooses a value within its bounds and writes it, and the validator's own checks accept or
// refuse the choices.
//
// As it is, this only validates. With GRIDJUDGE defined, the input's first word says what to do, and
// each field is reported on standard error at the end. probe.rs is the other side.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
// Validators count on testlib to include these.
#include <cctype>
#include <climits>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <sstream>

#include "choose.h"

namespace gridjudge {
enum Mode { VALIDATE, READ, MAKE, COUNT };

// What a read is called. One that is put together in a loop is the same field whatever its digits.
struct Name {
    std::string text;
    bool is_fixed = false;
    Name() {}
    template <std::size_t N> Name(const char (&literal)[N]) : text(literal), is_fixed(true) {}
    template <class T> Name(T&& made) : text(made) {}
};

struct State : Chooser {
    Number mode = VALIDATE, most_bytes = 0, reads = 0, checks = 0, recent = 0;
    std::string data;
    std::size_t at = 0;
    bool is_over = false;

    void start() {
        char block[1 << 16];
        while (std::size_t count = std::fread(block, 1, sizeof block, stdin)) data.append(block, count);
#ifdef GRIDJUDGE
        auto next = [&] { char* rest; Number value = std::strtoll(&data[at], &rest, 10); at = rest - &data[0] + 1; return value; };
        mode = next();
        if (mode == READ) return;
        seed = next(), most_bytes = next();
        for (Number count = next(); count > 0; count--) {
            Rule& rule = fields[next()].rule;
            for (Number* each : {&rule.policy, &rule.adjustment, &rule.cap, &rule.partner, &rule.limited_by, &rule.total, &rule.stop, &rule.is_symmetric}) *each = next();
            for (auto* list : {&rule.symbols, &rule.head, &rule.tail}) for (Number left = next(); left > 0; left--) list->push_back(next());
            for (Number left = next(); left > 0; left--) {
                Number length = next();
                rule.pool.push_back(data.substr(at, length)), at += length + 1;
            }
        }
        data.clear();
#endif
    }

    bool is_making() const { return mode >= MAKE; }

    [[noreturn]] void end(const char* outcome, int code) {
        if (mode == MAKE && code == 0) std::fwrite(data.data(), 1, data.size(), stdout);
        for (const auto& each : fields) {
            const Field& it = each.second;
            if (mode == VALIDATE || it.reads == 0) continue;
            std::string letters = "=";
            for (int letter = 33; letter < 127; letter++) if (it.pattern.is_run() && it.pattern.letters[letter]) letters += char(letter);
            std::fprintf(stderr, "\nfield %lld %c %lld %lld %lld %lld %lld %lld %d %d %d %s %s", it.id, it.kind, it.reads, it.symbols, it.lowest,
                         it.highest, it.least, it.most, it.rises, it.falls, it.has_other_names, letters.c_str(), it.name.c_str());
        }
        if (mode != VALIDATE) std::fprintf(stderr, "\nend %s %lld %lld %lld\n", outcome, reads, checks, recent);
        std::fflush(nullptr);
        std::_Exit(code);
    }

    void check(bool holds, const char* what) {
        if (holds) checks++;
        if (holds || mode == COUNT) return;
        std::fprintf(stderr, "FAIL %s\n", what);
        end("refused", 3);
    }

    void write(const char* text, std::size_t length) {
        data.append(text, length);
        if (Number(data.size()) > most_bytes) end("large", 3);
    }

    void expect(char sign) {
        line += sign == '\n';
        if (is_making()) return write(&sign, 1);
        check(at < data.size() && data[at++] == sign, "other white space is expected");
    }

    std::string until(const char* ends) {
        std::size_t start = at;
        at += std::strcspn(&data[at], ends);
        return data.substr(start, at - start);
    }

    Field& field(int source_line, const Name& name, char kind) {
        Bits id = Bits(source_line) * 131 + kind;
        for (char letter : name.text) if (name.is_fixed || !std::isdigit((unsigned char)letter)) id = id * 131 + letter;
        Field& field = fields[recent = Number(mix(id) >> 24) + 1];
        if (field.reads == 0) field.id = recent, field.name = name.text, field.kind = kind, field.first_line = line;
        field.has_other_names |= field.name != name.text;
        return field;
    }

    void record(Field& field, Number value, Number low, Number high, const std::string& text) {
        field.lowest = std::min(field.lowest, low), field.highest = std::max(field.highest, high);
        field.least = std::min(field.least, value), field.most = std::max(field.most, value);
        field.last = value, field.reads++;
        if (is_making()) write(text.data(), text.size());
        if (++reads <= 3000 && mode == READ) std::printf("%lld %lld %.2000s\n", field.id, line, text.c_str());
    }

    void follow(Field& field, Number symbol) {
        field.width += line == field.first_line;
        if (field.symbols++) field.rises &= field.last_symbol <= symbol, field.falls &= field.last_symbol >= symbol;
        field.last_symbol = symbol;
    }

    Number integer(Field& field, Number low, Number high) {
        check(low <= high, "the bounds are in the wrong order");
        std::string text = is_making() ? std::to_string(number(field, low, std::max(low, high))) : until(" \n");
        Number value = std::strtoll(text.c_str(), nullptr, 10);
        record(field, value, low, high, text), follow(field, value);
        check(low <= value && value <= high && (is_making() || text == std::to_string(value)), "a number is not within its bounds");
        return value;
    }

    std::string word(Field& field, const std::string& pattern, const char* ends) {
        if (field.reads == 0 || pattern != field.pattern_text) field.pattern = Pattern(field.pattern_text = pattern);
        const Pattern& own = field.pattern;
        Number low = own.is_run() ? own.least : 0, high = own.is_run() ? own.most : UNBOUNDED;
        field.rule.cap = std::min(field.rule.cap, most_bytes + 1);
        std::string value = is_making() ? text(field, low, high) : *ends ? until(ends) : data.substr(at++, 1);
        record(field, value.size(), low, high, value);
        for (char letter : value) follow(field, letter);
        if (is_making() && field.texts.size() < 1 << 17) field.texts.push_back(value);
        check(own.matches(value) && value.find_first_of(ends) == value.npos, "a text doesn't fit its pattern");
        return value;
    }

    // How often the validator asks in vain for the end is a field too.
    bool is_at_end(int source_line) {
        if (is_over || (!is_making() && at >= data.size())) return true;
        Field& asked = field(source_line, Name(), 'e');
        is_over = is_making() && asked.reads >= std::max(asked.rule.cap, Number(1));
        if (!is_over) record(asked, asked.reads + 1, 1, UNBOUNDED, "");
        return is_over;
    }
};
static State state;
}  // namespace gridjudge

struct pattern {
    std::string text;
    pattern(std::string text) : text(text) {}
    pattern(const char* text) : text(text) {}
    bool matches(const std::string& other) const { return gridjudge::Pattern(text).matches(other); }
};

enum TResult { _ok, _wa, _pe, _fail };

#define GRIDJUDGE_FIELD const gridjudge::Name& name = {}, int line = __builtin_LINE()
struct InStream {
    using Number = gridjudge::Number;
    gridjudge::State& state = gridjudge::state;

    Number readLong(Number low = LLONG_MIN, Number high = LLONG_MAX, GRIDJUDGE_FIELD) { return state.integer(state.field(line, name, 'n'), low, high); }
    int readInt(int low = INT_MIN, int high = INT_MAX, GRIDJUDGE_FIELD) { return int(readLong(low, high, name, line)); }
    unsigned long long readUnsignedLong(unsigned long long low = 0, unsigned long long high = LLONG_MAX, GRIDJUDGE_FIELD) {
        return readLong(Number(low), high > LLONG_MAX ? LLONG_MAX : Number(high), name, line);
    }
    std::vector<Number> readLongs(int count, Number low, Number high, GRIDJUDGE_FIELD) {
        std::vector<Number> all;
        for (int index = 0; index < count; index++) {
            if (index > 0) readSpace();
            all.push_back(readLong(low, high, name, line));
        }
        return all;
    }
    std::vector<int> readInts(int count, int low, int high, GRIDJUDGE_FIELD) {
        std::vector<Number> all = readLongs(count, low, high, name, line);
        return std::vector<int>(all.begin(), all.end());
    }
    // How many digits a statement allows is not known, so a real number is only ever copied.
    double readDouble(double low = -1e300, double high = 1e300, GRIDJUDGE_FIELD) {
        double value = std::strtod(state.word(state.field(line, name, 'r'), "[0-9.\\-]+", " \n").c_str(), nullptr);
        return state.check(low <= value && value <= high, "a number is not within its bounds"), value;
    }
    double readStrictDouble(double low, double high, int, int, GRIDJUDGE_FIELD) { return readDouble(low, high, name, line); }
    std::string readToken(const pattern& form = "[^]+", GRIDJUDGE_FIELD) { return state.word(state.field(line, name, 't'), form.text, " \n"); }
    std::string readWord(const pattern& form = "[^]+", GRIDJUDGE_FIELD) { return readToken(form, name, line); }
    std::vector<std::string> readTokens(int count, const pattern& form = "[^]+", GRIDJUDGE_FIELD) {
        std::vector<std::string> all;
        for (int index = 0; index < count; index++) {
            if (index > 0) readSpace();
            all.push_back(readToken(form, name, line));
        }
        return all;
    }
    std::string readLine(const pattern& form = "[^]*", GRIDJUDGE_FIELD) {
        std::string text = state.word(state.field(line, name, 't'), form.text, "\n");
        return readEoln(), text;
    }
    std::string readString(const pattern& form = "[^]*", GRIDJUDGE_FIELD) { return readLine(form, name, line); }
    char readChar(char sign) { return state.expect(sign), sign; }
    char readChar(gridjudge::Name name = {}, int line = __builtin_LINE()) { return state.word(state.field(line, name, 't'), "[^]", "")[0]; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void skipBlanks() {}
    bool eof(int line = __builtin_LINE()) { return state.is_at_end(line); }
    bool seekEof(int line = __builtin_LINE()) { return eof(line); }
    void readEof() {
        if (state.mode == gridjudge::COUNT) state.end("accepted", 0);
        state.check(state.is_making() || state.at >= state.data.size(), "the input goes on");
    }
    template <class... More> void ensuref(bool holds, const char* what, const More&...) { state.check(holds, what); }
    void setTestCase(Number) {}
};
static InStream inf;

inline void registerValidation(int = 0, char** = nullptr) {
    gridjudge::state.start();
    std::atexit([] { gridjudge::state.end("accepted", 0); });
}
template <class... More> void ensuref(bool holds, const char* what, const More&...) { gridjudge::state.check(holds, what); }
#define ensure(condition) ensuref(bool(condition), #condition)
template <class... More> void quitf(TResult result, const char* what, const More&...) { ensuref(result == _ok, what), std::exit(0); }
inline void setTestCase(long long) {}
inline void unsetTestCase() {}
template <class T> std::string vtos(const T& value) { std::ostringstream text; text << value; return text.str(); }
template <class T> std::string toString(const T& value) { return vtos(value); }
inline std::string format(const char* form, ...) {
    char text[4096];
    va_list more;
    va_start(more, form);
    std::vsnprintf(text, sizeof text, form, more);
    va_end(more);
    return text;
}
#endif
