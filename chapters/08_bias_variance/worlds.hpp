// Simulated worlds, the threads that share them out, and what is measured in them.
#pragma once

#include "census.hpp"

#include <regress/data/designs.hpp>
#include <regress/regress.hpp>

#include <future>
#include <numeric>

namespace regress {

constexpr std::size_t most_worlds = 20'000;
constexpr std::size_t test_world = 0; // Its rows are the test set. The others count from 1.

struct Worlds {
    std::size_t count;
    std::size_t seed;
    std::size_t threads;
    std::size_t test_rows;

    // No two pairs of a seed and a world share a generator.
    [[nodiscard]] Generator generator(std::size_t world) const {
        return Generator(static_cast<std::uint32_t>(seed * (most_worlds + 1) + world));
    }

    // One world's catch, with the species as nearly in their shares as `rows` allows.
    [[nodiscard]] Sample sample(std::size_t world, std::size_t rows) const {
        Generator random = generator(world);
        std::vector<Evolution> caught;
        double share_so_far = 0;
        for (std::size_t k = 0; k < shares.size(); ++k) {
            share_so_far += shares[k];
            const double due = std::round(share_so_far * static_cast<double>(rows));
            while (static_cast<double>(caught.size()) < due) {
                caught.push_back(random_evolution(all_species()[k], random));
            }
        }
        return sample_of(caught, "a simulated world");
    }
};

// The results of job(1), job(2) and so on, in that order, whichever thread did each.
template <class Job>
auto in_every_world(const Worlds& worlds, const Job& job) {
    std::vector<decltype(job(1))> results(worlds.count);
    std::vector<std::future<void>> workers;
    for (std::size_t first = 0; first < worlds.threads; ++first) {
        workers.push_back(std::async(std::launch::async, [&, first] {
            for (std::size_t k = first; k < worlds.count; k += worlds.threads) {
                results[k] = job(k + 1);
            }
        }));
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return results;
}

// The test set, and the ideal of each of its rows for a model that sees so much.
struct Exam {
    Sample rows;
    Vector ideal;

    Exam(const Worlds& worlds, const Census& census)
        : rows(worlds.sample(test_world, worlds.test_rows)), ideal(census.ideals(rows)) {}
};

// One world's training set, as a design sees it.
struct Training {
    Features features;
    Vector y;
};

// One design in every world, and on the test set.
struct Study {
    Worlds worlds;
    std::vector<Training> sets; // World k has sets[k - 1].
    Features test;
    Vector y;
    Vector ideal;
};

inline Study study_of(const Worlds& worlds, const Design& design, std::size_t rows,
                      const Exam& exam) {
    const auto training = [&](std::size_t world) {
        const Sample sample = worlds.sample(world, rows);
        return Training{design(sample, species_names()), sample.cp_new};
    };
    return {worlds, in_every_world(worlds, training), design(exam.rows, species_names()),
            exam.rows.cp_new, exam.ideal};
}

// The mean of (a - b)². It is the innermost loop, so it bypasses uBLAS's checked access.
inline double mean_square(const Vector& a, const Vector& b) {
    if (a.size() != b.size()) {
        throw ublas::bad_size("mean_square needs vectors of one size");
    }
    return std::transform_reduce(a.data().begin(), a.data().end(), b.data().begin(), 0.0,
                                 std::plus<>(),
                                 [](double p, double q) { return (p - q) * (p - q); }) /
           static_cast<double>(a.size());
}

inline double median(Vector v) {
    std::sort(v.data().begin(), v.data().end());
    return (v[(v.size() - 1) / 2] + v[v.size() / 2]) / 2;
}

// A model's error and its parts, all in CP².
struct Parts {
    std::vector<Fit> fits; // World k has fits[k - 1],
    Vector errors;         // and this mean squared error on the test set.
    Vector mean_theta;
    double noise = 0;
    double bias2 = 0;
    double variance = 0;
    double cross = 0;

    [[nodiscard]] double error() const { return mean(errors); }
    [[nodiscard]] double median_rmse() const { return std::sqrt(median(errors)); }
    [[nodiscard]] std::size_t worst_world() const { return index_norm_inf(errors) + 1; }
    // The percentage of all the error that the worst world makes.
    [[nodiscard]] double worst_percent() const { return 100 * largest(errors) / sum(errors); }
    [[nodiscard]] double singular() const {
        return static_cast<double>(std::count_if(
            fits.begin(), fits.end(), [](const Fit& fit) { return !fit.dependent.empty(); }));
    }
};

} // namespace regress
