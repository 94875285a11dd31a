#include "report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace exercises {

std::string borrowing_note(const std::vector<std::string>& borrowed) {
    return borrowed.empty()
               ? ""
               : phrase("The book's code stands in for what you have not solved yet: {}.",
                        fmt::format("{}", fmt::join(borrowed, ", ")));
}

std::string report(const std::string& name, bool is_build, const Judgement& judgement,
                   const Marks& marks) {
    const auto& [verdict, borrowed] = judgement;
    std::string text;
    if (verdict.solved()) {
        text = fmt::format("{} {}\n{}{}", marks.solved, phrase("{} is solved.", name),
                           verdict.result.empty() ? "" : "\n", wrapped(verdict.result));
    } else {
        text = fmt::format("{} {}\n\n", marks.failed,
                           verdict.kind == Verdict::Kind::does_not_compile
                               ? phrase("{} does not compile.", name)
                               : phrase("{} is not solved yet.", name));
        if (is_build && !verdict.passed.empty()) {
            text += fmt::format("  {} {}\n", marks.solved, verdict.passed);
        }
        text += verdict.evidence + (verdict.evidence.empty() ? "" : "\n") +
                wrapped(verdict.diagnosis);
        if (!verdict.printed.empty()) {
            text += "\n  " + translated("Your code printed:") + "\n" + verdict.printed;
        }
        text += '\n';
    }
    return borrowed.empty() ? text : text + wrapped(borrowing_note(borrowed)) + '\n';
}

} // namespace exercises
