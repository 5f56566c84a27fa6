// school-path: mark each diamond's outline, then search a level at a time.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
    int rows, columns, jams;
    std::cin >> rows >> columns >> jams;
    std::vector closed(rows + 1, std::vector<char>(columns + 1));
    auto close = [&](int row, int column) {
        if (row < 1 || row > rows || column < 1 || column > columns || closed[row][column]) return false;
        closed[row][column] = true;
        return true;
    };
    for (int row, column, radius; jams-- && std::cin >> row >> column >> radius;)
        for (int down = -radius; down <= radius; down++)
            for (int side : {-1, 1}) close(row + down, column + side * (radius - std::abs(down)));

    std::vector<std::pair<int, int>> level{{1, 1}}, next;
    close(1, 1);
    for (int moves = 0; !level.empty(); moves++, level.swap(next), next.clear())
        for (auto [row, column] : level) {
            if (row == rows && column == columns) {
                std::cout << "YES\n" << moves << '\n';
                return 0;
            }
            for (auto [r, c] : {std::pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
                if (close(r, c)) next.emplace_back(r, c);
        }
    std::cout << "NO\n";
}
