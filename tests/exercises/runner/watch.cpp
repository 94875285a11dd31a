#include "commands.hpp"

#include "verdict.hpp"

#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <poll.h>
#include <unistd.h>
#include <utility>

namespace exercises {

namespace {

namespace fs = std::filesystem;

constexpr int poll_milliseconds = 15;

// Notices saves by their times, which works on shared and network folders too.
class Saves {
public:
    explicit Saves(const Workbook& workbook) : workbook_(workbook) {
        for (const Exercise& exercise : workbook.exercises()) {
            checked_.push_back(time_of(exercise));
        }
        seen_ = checked_;
    }

    // An exercise whose file has changed, and then stayed still since the last call; or null.
    const Exercise* next() {
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            const Exercise& exercise = workbook_.exercises()[i];
            const fs::file_time_type now = time_of(exercise);
            const bool still = std::exchange(seen_[i], now) == now;
            if (still && now != checked_[i] && now != fs::file_time_type::min()) {
                checked_[i] = now;
                return &exercise;
            }
        }
        return nullptr;
    }

private:
    // The earliest time stands for no file, as in the middle of some editors' saves.
    [[nodiscard]] fs::file_time_type time_of(const Exercise& exercise) const {
        std::error_code missing;
        return fs::last_write_time(workbook_.answer(exercise), missing);
    }

    const Workbook& workbook_;
    std::vector<fs::file_time_type> checked_;
    std::vector<fs::file_time_type> seen_;
};

// Waits a moment for a typed character. Once the input has ended, it only waits.
char typed_key(pollfd& input) {
    char key = '\0';
    if (poll(&input, 1, poll_milliseconds) > 0 && read(input.fd, &key, 1) != 1) {
        input.fd = -1;
    }
    return key;
}

void prompt() {
    fmt::print(
        "\n{}\n",
        translated("Watching for saves. Type h and Enter for a hint, or q and Enter to quit."));
    std::fflush(stdout);
}

// Checks one exercise, and returns the one to work on next.
const Exercise* check_and_move_on(const Workbook& workbook, const Exercise& exercise) {
    fmt::print("{:─<78}\n", "");
    const Exercise* next = &exercise;
    try {
        if (check(workbook, exercise)) {
            next = workbook.next_unsolved(&exercise);
            introduce(workbook, next);
        }
    } catch (
        const regress::Error& error) { // Such as a file that vanished; the next save may work.
        fmt::print(stderr, "{}\n", error.what());
    }
    if (next != nullptr) {
        prompt();
    }
    return next;
}

} // namespace

void watch(const Workbook& workbook, const Exercise* current) {
    Saves saves(workbook);
    pollfd input{STDIN_FILENO, POLLIN, 0};
    current = check_and_move_on(workbook, *current);
    while (current != nullptr) {
        const char key = typed_key(input);
        if (key == 'q') {
            return;
        }
        if (key == 'h') {
            hint(workbook, *current);
            prompt();
        }
        if (const Exercise* saved = saves.next()) {
            current = check_and_move_on(workbook, *saved);
        }
    }
}

} // namespace exercises
