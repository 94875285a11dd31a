#include "exceptions.hpp"

#include "exercise.hpp"

#include <fmt/format.h>

namespace regress {

void not_written_yet() {
    throw check::NotWrittenYet{};
}

namespace check {

std::string explain_current_exception() {
    try {
        throw;
    } catch (const NotWrittenYet&) {
        return "It is not written yet. Replace `not_written_yet();` with your code.";
    } catch (const ublas::bad_index&) {
        return "An index is out of range. A Vector of size n has the elements 0 to n - 1, and "
               "a Matrix m has m.size1() rows and m.size2() columns.";
    } catch (const ublas::bad_argument&) {
        return "There is a size mismatch: two vectors or matrices that you combine do not fit.";
    } catch (const ublas::bad_size& error) {
        return fmt::format("There is a size mismatch: {}.", error.what());
    } catch (const std::bad_alloc&) {
        return "It ran out of memory. Look for an endless loop, a huge matrix, or a size below "
               "zero.";
    } catch (const std::exception& error) {
        return fmt::format("It threw an exception: {}", error.what());
    } catch (...) {
        return "It threw an exception.";
    }
}

namespace {

// For a reader's own program. A check catches everything.
[[noreturn]] void explain_and_exit() {
    std::cout.flush();
    fmt::print(stderr, "Your program stopped. {}\n",
               std::current_exception() ? explain_current_exception() : "");
    std::_Exit(1);
}

[[maybe_unused]] const std::terminate_handler usual_handler =
    std::set_terminate(explain_and_exit);

} // namespace
} // namespace check
} // namespace regress
