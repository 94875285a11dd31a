#include <regress/learning/validation.hpp>

namespace regress {

Rows all_but(const Rows& held, std::size_t count) {
    std::vector<bool> is_held(count);
    for (const std::size_t n : held) {
        is_held.at(n) = true;
    }
    Rows kept;
    for (std::size_t n = 0; n < count; ++n) {
        if (!is_held[n]) {
            kept.push_back(n);
        }
    }
    return kept;
}

std::vector<Rows> deal(const Rows& rows, std::size_t k) {
    std::vector<Rows> folds(k);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        folds[i % k].push_back(rows[i]);
    }
    return folds;
}

} // namespace regress
