// What lets the runner find out why an answer fails. It reads the file `lines`.
#include "trace.hpp"

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <new>
#include <set>

bool exercise_trace::reached(int line) {
    static std::ofstream file("lines");
    file.seekp(0) << std::setw(9) << line << std::flush; // It must cover the last one.
    return false;
}

void exercise_trace::lost_fraction(int line) {
    static std::set<int> lines;
    if (lines.insert(line).second) {
        std::ofstream("lines", std::ios::app) << line << '\n';
    }
}

// Fresh memory reads as about 10^127, so that an element that was never set always shows. If the
// answer behaves differently when it reads as 0, that is the mistake.
void* operator new(std::size_t size) {
    static const int filling = std::getenv("REGRESS_ZEROED") == nullptr ? 0x5a : 0;
    void* memory = std::malloc(size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return std::memset(memory, filling, size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
