#include "report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace exercises {

std::string borrowing_note(const std::vector<std::string>& borrowed) {
    return borrowed.empty()
               ? ""
               : fmt::format("The book's code stands in for what you have not solved yet: {}.",
                             fmt::join(borrowed, ", "));
}

std::string report(const std::string& name, bool is_build, const Judgement& judgement,
                   const Marks& marks) {
    const auto& [verdict, borrowed] = judgement;
    std::string text;
    if (verdict.solved()) {
        text = fmt::format("{} {} is solved.\n{}{}", marks.solved, name,
                           verdict.result.empty() ? "" : "\n", wrapped(verdict.result));
    } else {
        text =
            fmt::format("{} {} {}.\n\n", marks.failed, name,
                        verdict.kind == Verdict::Kind::does_not_compile ? "does not compile"
                                                                        : "is not solved yet");
        if (is_build && !verdict.passed.empty()) {
            text += fmt::format("  {} {}\n", marks.solved, verdict.passed);
        }
        text += verdict.evidence + (verdict.evidence.empty() ? "" : "\n") +
                wrapped(verdict.diagnosis);
        if (!verdict.printed.empty()) {
            text += "\n  Your code printed:\n" + verdict.printed;
        }
        text += '\n';
    }
    return borrowed.empty() ? text : text + wrapped(borrowing_note(borrowed)) + '\n';
}

} // namespace exercises
