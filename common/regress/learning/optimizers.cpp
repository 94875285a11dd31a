#include <regress/learning/optimizers.hpp>

#include <regress/learning/validation.hpp>
#include <regress/support/error.hpp>

#include <cmath>

namespace regress {

namespace {

struct Momentum {
    double rate;
    double beta;
    Vector move{}; // The last one.

    Vector operator()(const Vector& g) {
        move.resize(g.size()); // Zeros, the first time.
        move = beta * move - rate * g;
        return move;
    }
};

struct Adam {
    double rate;
    double beta1;
    double beta2 = 0.999;
    Vector m{};   // The moving average of the slopes,
    Vector v{};   // and of their squares.
    double t = 0; // The steps so far.

    Vector operator()(const Vector& g) {
        m.resize(g.size());
        v.resize(g.size());
        t += 1;
        const double m_correction = 1 - std::pow(beta1, t);
        const double v_correction = 1 - std::pow(beta2, t);
        Vector move(g.size());
        for (std::size_t i = 0; i < g.size(); ++i) {
            m[i] = beta1 * m[i] + (1 - beta1) * g[i];
            v[i] = beta2 * v[i] + (1 - beta2) * g[i] * g[i];
            const double m_hat = m[i] / m_correction;
            const double v_hat = v[i] / v_correction;
            move[i] = -rate * m_hat / (std::sqrt(v_hat) + 1e-8);
        }
        return move;
    }
};

struct Minibatches {
    Landscape whole;                // The whole loss, only to watch the progress.
    std::vector<Landscape> batches; // The loss on each batch.
    Generator generator;
    Rows order;           // The batches' numbers, in this pass's order.
    std::size_t step = 0; // The calls so far.

    Slope operator()(const Vector& theta) {
        const std::size_t place = step % batches.size();
        if (place == 0) {
            order = shuffled(order, generator);
        }
        ++step;
        Slope slope = batches[order[place]](theta);
        slope.gradient *= static_cast<double>(batches.size());
        slope.loss = whole(theta).loss;
        return slope;
    }
};

} // namespace

StepRule momentum_steps(double rate, double beta) {
    return Momentum{rate, beta};
}

StepRule adam_steps(double rate, double beta) {
    return Adam{rate, beta};
}

Landscape minibatch_landscape(const Features& features, const Vector& y, std::size_t count,
                              const Generator& generator) {
    if (count == 0 || y.empty()) {
        throw Error("minibatches need at least one batch and one row");
    }
    std::vector<Landscape> batches;
    for (const Rows& rows : deal(row_numbers(y.size()), std::min(count, y.size()))) {
        batches.push_back(squared_loss_landscape(pick(features, rows), pick(y, rows)));
    }
    return Minibatches{squared_loss_landscape(features, y), batches, generator,
                       row_numbers(batches.size())};
}

} // namespace regress
