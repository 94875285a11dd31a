// All that the library uses of gnuplot-iostream, which needs pipes and terminals to compile.
#pragma once

#include <fstream>
#include <iomanip>
#include <string>
#include <vector>

struct Gnuplot : std::ofstream {
    // `destination` is `>` and the path of a script.
    explicit Gnuplot(const std::string& destination) : std::ofstream(destination.substr(1)) {
        *this << std::scientific << std::setprecision(18);
    }

    void send1d(const std::vector<std::vector<double>>& rows) {
        for (const std::vector<double>& row : rows) {
            for (const double number : row) {
                *this << number << ' ';
            }
            *this << '\n';
        }
        *this << "e\n";
    }
};
