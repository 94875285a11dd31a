// The ways of stepping that chapter 7 adds to plain descent and AdaGrad.
#pragma once

#include <regress/data/simulator.hpp>
#include <regress/regress.hpp>

#include <boost/random/uniform_int_distribution.hpp>

namespace regress {

// Each rule is a lambda that keeps its memory from one call to the next.
inline StepRule momentum_steps(double rate, double beta) {
    return [=, move = Vector()](const Vector& gradient) mutable {
        move.resize(gradient.size()); // Zeros, the first time.
        move = beta * move - rate * gradient;
        return move;
    };
}

inline StepRule adam_steps(double rate, double beta) {
    return [=, m = Vector(), v = Vector(), t = 0.0](const Vector& g) mutable {
        m.resize(g.size());
        v.resize(g.size());
        t += 1;
        const double m_filled = 1 - std::pow(beta, t);
        const double v_filled = 1 - std::pow(0.999, t);
        Vector move(g.size());
        for (std::size_t i = 0; i < g.size(); ++i) {
            m[i] = beta * m[i] + (1 - beta) * g[i];
            v[i] = 0.999 * v[i] + 0.001 * g[i] * g[i];
            move[i] = -rate * (m[i] / m_filled) / (std::sqrt(v[i] / v_filled) + 1e-8);
        }
        return move;
    };
}

// Deals the rows into `count` batches, like cards, and gives the loss of each.
inline std::vector<Landscape> deal(const Features& features, const Vector& y,
                                   std::size_t count) {
    std::vector<Rows> hands(std::min(count, y.size()));
    for (std::size_t n = 0; n < y.size(); ++n) {
        hands[n % hands.size()].push_back(n);
    }
    std::vector<Landscape> batches;
    batches.reserve(hands.size());
    for (const Rows& rows : hands) {
        batches.push_back(squared_loss_landscape(pick(features, rows), pick(y, rows)));
    }
    return batches;
}

// Estimates the whole gradient from one batch. Each pass visits every batch, in a fresh order.
class Minibatches {
public:
    explicit Minibatches(std::vector<Landscape> batches) : batches_(std::move(batches)) {}

    Vector gradient(const Vector& theta) {
        const std::size_t count = batches_.size();
        const std::size_t next = steps_++ % count;
        const boost::random::uniform_int_distribution<std::size_t> unvisited(next, count - 1);
        batches_[next].swap(batches_[unvisited(generator_)]);
        return static_cast<double>(count) * batches_[next](theta).gradient;
    }

private:
    std::vector<Landscape> batches_;
    std::size_t steps_ = 0;
    Generator generator_{1};
};

} // namespace regress
