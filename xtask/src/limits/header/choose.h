// Chooses each value by its field's rule. recipe.rs says what the rules mean.
#pragma once
#include <algorithm>
#include <cmath>
#include <map>

#include "pattern.h"

namespace gridjudge {
using Bits = unsigned long long;

// In the order of `Policy` and `Adjustment` in recipe.rs.
enum Policy {
    HIGHEST, LOWEST, MIDDLE, NEAR_HIGHEST, NEAR_LOWEST, RANDOM, RISING, FALLING, FEW, EXTREMES, ROWS,
    LOWER_HALF, UPPER_HALF, COPY, MIX, RUNS, DIAGONALS, MAZE, ALTERNATE, UNIQUE, EARLIER, PATTERN,
    CHAIN, STAR, TREE, GRAPH, OTHER_END,
};
enum Adjustment { NONE, ONE_LESS, HALF, ODD, EVEN, POWER_OF_TWO };

struct Rule {
    Number policy = RANDOM, adjustment = NONE, cap = 5, partner = 0, limited_by = 0, total = 0, stop = -1, is_symmetric = 0;
    std::vector<Number> symbols, head, tail;
    std::vector<std::string> pool;
};

// One place in the validator that reads, and what it has read.
struct Field {
    Number id = 0;
    std::string name;
    bool has_other_names = false;
    char kind = 'n';
    Rule rule;
    // For a text, the bounds and the values are those of its length, and its symbols are its letters.
    Number reads = 0, symbols = 0, lowest = UNBOUNDED, highest = -UNBOUNDED - 1, least = UNBOUNDED, most = -UNBOUNDED - 1;
    Number last = 0, last_symbol = 0, other_end = 0, extra_edges = 0;
    // The line of its first value, and how many symbols it has there.
    Number first_line = 0, width = 0;
    Bits last_span = 0;
    bool rises = true, falls = true;
    std::string pattern_text;
    Pattern pattern;
    std::vector<std::string> texts;
};

struct Chooser {
    Bits seed = 0;
    Number line = 0;
    std::map<Number, Field> fields;

    static Bits mix(Bits bits) {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    // From 0 to `span`, and always the same for one field and index.
    Bits random(const Field& field, Bits index, Bits span) const {
        Bits bits = mix(mix(seed + 0x9e3779b97f4a7c15 * field.id) + index);
        return span + 1 ? bits % (span + 1) : bits;
    }

    // The `index`th value of a shuffle of 0 to `span`. It permutes the next power of two, and walks on
    // until it is back in range.
    Bits shuffled(const Field& field, Bits index, Bits span) const {
        int width = 0;
        while (width < 64 && span >> width) width++;
        Bits mask = width < 64 ? (Bits(1) << width) - 1 : ~Bits(0);
        do {
            for (Bits round = 1; round <= 4; round++) {
                index = (index * 0xd1342543de82ef95 + random(field, ~round, mask)) & mask;
                index ^= index >> (width / 2 + 1);
            }
        } while (index > span);
        return index;
    }

    static Number within(Number value, Number low, Number high) { return std::max(low, std::min(value, high)); }

    Number top(const Rule& rule, Number low, Number high) {
        Number value = within(rule.limited_by ? std::min(rule.cap, fields[rule.limited_by].last) : rule.cap, low, high);
        if (rule.adjustment == HALF) value /= 2;
        if (value > low) value -= rule.adjustment == ONE_LESS || rule.adjustment == (value % 2 ? EVEN : ODD);
        while (rule.adjustment == POWER_OF_TWO && value > 0 && value & (value - 1)) value &= value - 1;
        return within(value, low, high);
    }

    // The symbol at `index` of all that the field gives. It is at `place` in a run of `length`.
    Number symbol(const Field& field, Number index, Number place, Number length) const {
        const Rule& rule = field.rule;
        Number from_end = rule.total - index, count = rule.symbols.size();
        if (index < Number(rule.head.size())) return rule.head[index];
        if (from_end > 0 && from_end <= Number(rule.tail.size())) return rule.tail[rule.tail.size() - from_end];
        if (count == 0) return 'a';
        if (rule.policy == DIAGONALS || rule.policy == MAZE) {
            // In the first row the width is not known yet, and not needed.
            Number width = line == field.first_line || field.width == 0 ? index + 1 : field.width;
            Number row = index / width, column = index % width;
            if (rule.policy == DIAGONALS) return rule.symbols[(row + column) % count];
            bool is_wall = row % 2 && from_end > width && column != (row % 4 == 1 ? width - 1 : 0);
            return rule.symbols[is_wall % count];
        }
        if (rule.policy == RUNS) return rule.symbols[std::min(count - 1, place * count / std::max(length, Number(1)))];
        return rule.symbols[rule.policy == ALTERNATE ? place % count : random(field, index, count - 1)];
    }

    // In a symmetric table, the index of the cell above the diagonal; -1 on the diagonal.
    static Number mirrored(const Rule& rule, Number index) {
        if (!rule.is_symmetric) return index;
        Number side = std::max(Number(1), Number(std::sqrt(double(rule.total)) + 0.5)), row = index / side % side, column = index % side;
        return row == column ? -1 : std::min(row, column) * side + std::max(row, column);
    }

    Bits parent(const Field& field, Bits child) const {
        return field.rule.policy == CHAIN ? child - 1 : field.rule.policy == STAR ? 0 : random(field, child, child - 1);
    }

    // The first end of an edge. A spanning tree comes first, then other pairs, and then all of them reversed.
    Bits edge(Field& field, Bits index, Bits span, Number low) {
        if (span == 0) return field.other_end = low, 0;
        span = std::min(span, Bits(2000000000));
        Bits pairs = span * (span + 1) / 2, round = index / pairs, from, to = index % pairs + 1;
        if (to <= span) {
            from = parent(field, to), field.extra_edges = 0;
        } else do {
            Bits pair = shuffled(field, field.extra_edges++ % pairs, pairs - 1);
            for (to = Bits(std::sqrt(2.0 * pair)) + 2; to * (to - 1) / 2 > pair;) to--;
            from = pair - to * (to - 1) / 2;
        } while (from == parent(field, to));
        if (field.rule.policy == GRAPH) from = shuffled(field, from, span), to = shuffled(field, to, span);
        if (round % 2) std::swap(from, to);
        field.other_end = Number(Bits(low) + to);
        return from;
    }

    Number number(Field& field, Number low, Number high) {
        const Rule& rule = field.rule;
        Number index = mirrored(rule, field.reads);
        auto copied = [&](std::size_t at) { return std::strtoll(rule.pool[at % rule.pool.size()].c_str(), nullptr, 10); };
        if (!rule.pool.empty() && rule.stop >= 0 && field.reads >= rule.stop) return copied(rule.pool.size() - 1);
        if (!rule.pool.empty() && (rule.policy == COPY || index < 0)) return within(copied(std::max(index, Number(0))), low, high);
        if (rule.policy == OTHER_END) return within(fields[rule.partner].other_end, low, high);
        if (rule.policy >= MIX && rule.policy <= ALTERNATE) return within(symbol(field, index, index, rule.total), low, high);
        Bits span = field.last_span = Bits(top(rule, low, high)) - Bits(low), at = Bits(index), offset = 0;
        Bits steps = Bits(std::max(rule.total - 1, Number(1))), step = std::min(at, steps);
        Bits slope = span >= steps ? span / steps * step : step * (span + 1) / (steps + 1), lap = span + 1 ? at % (span + 1) : at;
        switch (rule.policy) {
            case HIGHEST: offset = span; break;
            case LOWEST: break;
            case MIDDLE: offset = span / 2; break;
            case NEAR_HIGHEST: offset = span - lap; break;
            case NEAR_LOWEST: offset = lap; break;
            case RISING: offset = slope; break;
            case FALLING: offset = span - slope; break;
            case FEW: offset = random(field, ~random(field, at, 2) - 9, span); break;
            case EXTREMES: offset = random(field, at, 1) * span; break;
            case ROWS: offset = std::min(span, at / std::max(fields[rule.partner].last_span + 1, Bits(1))); break;
            case LOWER_HALF: offset = random(field, at, span ? (span - 1) / 2 : 0); break;
            case UPPER_HALF: offset = span - random(field, at, span ? (span - 1) / 2 : 0); break;
            case CHAIN: case STAR: case TREE: case GRAPH: offset = edge(field, at, span, low); break;
            // Without repeats while that is possible, since a list often has to be distinct.
            default: offset = at <= span ? shuffled(field, at, span) : random(field, at, span);
        }
        return Number(Bits(low) + offset);
    }

    std::string text(Field& field, Number low, Number high) {
        const Rule& rule = field.rule;
        std::string text;
        if (!rule.pool.empty() && rule.stop >= 0 && field.reads >= rule.stop) return rule.pool.back();
        if (!rule.pool.empty() && rule.policy == COPY) return rule.pool[field.reads % rule.pool.size()];
        if (rule.policy == EARLIER) {
            const auto& all = fields[rule.partner].texts;
            return all.empty() ? text : all[random(field, field.reads, all.size() - 1)];
        }
        if (rule.policy == PATTERN || rule.symbols.empty()) {
            Bits draws = Bits(field.reads) << 24;
            field.pattern.write(text, rule.cap, [&](Number count) { return Number(random(field, draws++, count - 1)); });
            return text;
        }
        text.resize(std::min(top(rule, low, high), Number(1) << 25));
        Number length = text.size();
        if (rule.policy == UNIQUE && length > 0) {
            // A shuffled count in the last letters, after a first letter of its own kind if there is one.
            Bits base = rule.symbols.size(), span = 1;
            Number first = !rule.head.empty(), place = length;
            while (place > first && span < Bits(1) << 40) span *= base, place--;
            Bits code = shuffled(field, field.reads % span, span - 1);
            for (Number at = length - 1; at >= 0; at--, code /= base) {
                text[at] = char(at < first ? rule.head[0] : rule.symbols[at < place ? random(field, field.symbols + at, base - 1) : code % base]);
            }
            return text;
        }
        for (Number at = 0; at < length; at++) {
            Number index = mirrored(rule, field.symbols + at);
            text[at] = index >= 0 ? char(symbol(field, index, at, length)) : rule.pool.empty() ? '0' : rule.pool[0][0];
        }
        return text;
    }
};
}  // namespace gridjudge
