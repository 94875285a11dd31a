// The rules of chapter 7's race: one start, one finish, and one way to choose a rate.
#pragma once

#include "optimizers.hpp"

#include <array>

namespace regress {

constexpr std::size_t most_passes = 10'000;
constexpr std::size_t batch_count = 5;
constexpr double finishing_gap = 1e-6;
constexpr double usual_beta = 0.9;

// A polynomial in CP, on raw or standardised features, with its exact minimum.
struct Course {
    Course(const Sample& train, std::size_t degree, bool standardise, double lambda = 0)
        : scaling{Vector(degree + 1, 0.0), Vector(degree + 1, 1.0)},
          features(polynomial("cp", train.cp, degree)), y(train.cp_new) {
        if (standardise) {
            scaling = scaling_of(features);
            features = scaled(features, scaling);
        }
        best = unique_fit(features, y, train.origin, lambda);
        landscape = squared_loss_landscape(features, y);
    }

    [[nodiscard]] Vector origin() const { return 0 * best; }

    // Predictions for any CPs, which get the scaling of the training rows.
    [[nodiscard]] Vector at(const Vector& cp, const Vector& theta) const {
        return predict(scaled(polynomial("cp", cp, best.size() - 1), scaling), theta);
    }

    [[nodiscard]] double error_on(const Sample& set, const Vector& theta) const {
        return rmse(set.cp_new, at(set.cp, theta));
    }

    Scaling scaling;
    Features features;
    Vector y;
    Vector best;
    Landscape landscape;
};

struct Racer {
    std::string key;  // For --optimizer and the named values.
    std::string name; // For people.
    Ink ink;
    StepRule (*rule)(double rate, double beta);
    bool uses_batches = false;
};

inline std::array<Racer, 5> racers() {
    const auto plain = [](double rate, double /*beta*/) { return plain_steps(rate); };
    const auto adagrad = [](double rate, double /*beta*/) { return adagrad_steps(rate); };
    return {{{"plain", "plain", Ink::black, plain},
             {"momentum", "momentum", Ink::blue, momentum_steps},
             {"adagrad", "AdaGrad", Ink::green, adagrad},
             {"adam", "Adam", Ink::vermilion, adam_steps},
             {"minibatch", "batches", Ink::orange, plain, true}}};
}

// One racer's run at one rate.
struct Lap {
    double rate;
    Vector theta;
    std::size_t steps = 0;
    std::vector<double> passes{}; // A selection of the passes, from 0 to the last,
    std::vector<double> gaps{};   // and the share of the avoidable loss that each left.

    [[nodiscard]] bool finished() const { return gaps.back() <= finishing_gap; }
    [[nodiscard]] bool diverged() const { return !(gaps.back() < 1e100); }
};

// A racer on a course, ready to run at any rate.
class Entry {
public:
    Entry(const Course& course, Racer racer, double beta = usual_beta)
        : course_(course), racer_(std::move(racer)), beta_(beta),
          batches_(deal(course.features, course.y, racer_.uses_batches ? batch_count : 1)) {}

    [[nodiscard]] std::size_t steps_in(std::size_t passes) const {
        return passes * batches_.size();
    }

    // Runs from zero to the finish, to divergence, or for `most_steps`. The judge looks at the
    // whole loss after each pass, which the racer is not charged for.
    [[nodiscard]] Lap run(double rate, std::size_t most_steps) const {
        Lap lap{rate, course_.origin()};
        const double least = course_.landscape(course_.best).loss;
        const double first = course_.landscape(lap.theta).loss;
        const StepRule rule = racer_.rule(rate, beta_);
        Minibatches batches(batches_);
        while (true) {
            const double left = std::max(course_.landscape(lap.theta).loss - least, 0.0);
            note(lap, first > least ? left / (first - least) : 0);
            if (lap.finished() || lap.diverged() || lap.steps == most_steps) {
                return lap;
            }
            for (const std::size_t end = std::min(lap.steps + steps_in(1), most_steps);
                 lap.steps < end; ++lap.steps) {
                noalias(lap.theta) += rule(batches.gradient(lap.theta));
            }
        }
    }

    // The lap that finishes first among those at all the rates, or else the one that ends lowest.
    [[nodiscard]] Lap best_lap(std::size_t most_steps) const {
        std::optional<Lap> best;
        for (const double rate : rates()) {
            Lap lap = run(rate, best && best->finished() ? best->steps : most_steps);
            if (!best || standing(lap) < standing(*best)) {
                best = std::move(lap);
            }
        }
        return best.value();
    }

    // The rates 5, 2 and 1 times a power of ten, from above every target down to a thousandth of
    // plain descent's stable limit. They depend on the course alone.
    [[nodiscard]] std::vector<double> rates() const {
        const double limit = largest_stable_rate(course_.features);
        const auto power_below = [](double value) {
            return static_cast<int>(std::floor(std::log10(std::max(value, 1e-300))));
        };
        std::vector<double> ladder;
        for (int power = power_below(std::max(norm_inf(course_.y), limit)) + 1;
             power >= power_below(limit / 1000); --power) {
            for (const int digit : {5, 2, 1}) {
                ladder.push_back(rounded(digit * std::pow(10.0, power), 1));
            }
        }
        return ladder;
    }

private:
    static std::pair<double, double> standing(const Lap& lap) { // Lower is better.
        return {lap.finished() ? static_cast<double>(lap.steps) : HUGE_VAL,
                lap.diverged() ? HUGE_VAL : lap.gaps.back()};
    }

    // Keeps passes about 1% apart, and always the latest.
    void note(Lap& lap, double gap) const {
        const std::size_t kept = lap.passes.size();
        if (kept >= 2 && lap.passes[kept - 1] < 1.01 * lap.passes[kept - 2]) {
            lap.passes.pop_back();
            lap.gaps.pop_back();
        }
        lap.passes.push_back(static_cast<double>(lap.steps) / static_cast<double>(steps_in(1)));
        lap.gaps.push_back(gap);
    }

    const Course& course_;
    Racer racer_;
    double beta_;
    std::vector<Landscape> batches_;
};

} // namespace regress
