#include "diagnosis.hpp"

#include "tracing.hpp"

#include <regex>

namespace exercises {

namespace {

using Kind = Verdict::Kind;

bool differs(const Verdict& mended, const Verdict& verdict) {
    return mended.kind != Kind::does_not_compile &&
           (mended.kind != verdict.kind || mended.evidence != verdict.evidence);
}

// A quotient that is multiplied by its own divisor, as in `n / k * k` or `k * (n / k)`, is meant
// to lose its fraction.
bool rounds_on_purpose(const std::string& text) {
    const std::regex multiplied_back(R"(/ ?(\w+)\)? ?\* ?\1\b|\b(\w+) ?\* ?\([^/;]*/ ?\2\))");
    return std::regex_search(without_comments(text), multiplied_back);
}

void point_to(const std::vector<std::size_t>& lines, const Source& answer, Verdict& verdict) {
    for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 3); ++i) {
        verdict.evidence += "\n" + answer.quote(lines[i]);
    }
    verdict.line = lines.empty() ? 0 : lines.front();
}

} // namespace

Verdict diagnose(const Source& answer, const Attempt& attempt) {
    Verdict verdict = attempt(answer.text, Memory::rubbish);
    if (verdict.kind != Kind::wrong && verdict.kind != Kind::broke) {
        return verdict;
    }

    if (verdict.kind == Kind::wrong && differs(attempt(answer.text, Memory::zeros), verdict) &&
        !differs(attempt(answer.text, Memory::rubbish), verdict)) {
        verdict.diagnosis =
            translated("It uses elements that it never set. `Vector v(n)` starts full of "
                       "rubbish; `Vector v(n, 0.0)` starts with zeros, and so does "
                       "`Matrix m(n, p, 0.0)`.");
        return verdict;
    }

    if (const std::string exact = with_exact_division(answer.text);
        exact != answer.text && !rounds_on_purpose(answer.text)) {
        const Verdict mended = attempt(exact, Memory::rubbish);
        if (!mended.lines.empty() && differs(mended, verdict)) {
            const std::string fault = translated(
                "A division of whole numbers drops its fraction: in C++, 1 / 2 is 0. Make one "
                "side a double, as in `1.0 / 2` or `k / static_cast<double>(n)`.");
            // It is the cause only if, without it, the function that failed now passes.
            const bool is_cause =
                mended.solved() || mended.passed.size() > verdict.passed.size();
            point_to(mended.lines, answer, verdict);
            verdict.diagnosis = is_cause ? fault : verdict.diagnosis + to_check(fault);
            return verdict;
        }
    }

    if (code_of(answer.text).find('^') != std::string::npos) {
        verdict.diagnosis +=
            to_check("`^` is no power in C++. For one, write `r * r` or `std::pow(r, 2)`.");
    }
    if (verdict.kind == Kind::broke) {
        const Verdict traced = attempt(with_lines_traced(answer.text), Memory::rubbish);
        if (!differs(traced, verdict)) {
            point_to(traced.lines, answer, verdict);
        }
    }
    return verdict;
}

} // namespace exercises
