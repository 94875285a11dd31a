// The course's first homework, with your builds:
//
//     ./book run chapters/12_forecast/example.cpp train.csv test.csv submission.csv
#include <workbook.hpp>

#include <regress/support/files.hpp>

#include <sstream>

using namespace regress;

constexpr std::size_t measurements = 18;
constexpr std::size_t pm25 = 9; // The tenth of them.
constexpr std::size_t lags = 9;
constexpr double failed = -1;
constexpr double gap = std::numeric_limits<double>::quiet_NaN();

// A file as one long series for each measurement. It is made of stretches, each followed by a
// gap: the months of train.csv, or the cases of test.csv.
struct Record {
    std::vector<std::vector<double>> series{measurements};
    Labels names; // Of each stretch,
    Rows ends;    // and the hour of the gap after it.

    void end_stretch() {
        ends.push_back(series[0].size());
        for (std::vector<double>& readings : series) {
            readings.push_back(gap);
        }
    }
};

Labels split(const std::string& text, char separator) {
    std::istringstream stream(text);
    Labels parts;
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

double reading_in(const std::string& cell, const std::string& place) {
    std::istringstream stream(cell == "NR" ? "0" : cell);
    double reading = 0;
    if (!(stream >> reading) || !stream.eof()) {
        throw Error(place + "\"" + cell + "\" is neither a number nor NR");
    }
    return reading;
}

Record read_record(const std::string& path, bool is_training) {
    const std::size_t labels = is_training ? 3 : 2; // The cells before the readings.
    const std::size_t width = labels + (is_training ? 24 : lags);
    std::string text = read_file(path);
    text.erase(std::remove(text.begin(), text.end(), '\r'), text.end());
    const Labels lines = split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');

    Record record;
    std::size_t measurement = 0;
    for (std::size_t n = is_training ? 1 : 0; n < lines.size(); ++n) {
        const std::string place = path + ", line " + std::to_string(n + 1) + ": ";
        const Labels cells = split(lines[n], ',');
        if (cells.size() != width || (!is_training && cells[0].rfind("id_", 0) != 0)) {
            throw Error(place + "expected " + std::to_string(width) + " cells, starting with " +
                        (is_training ? "a date" : "an id such as id_0"));
        }
        if ((cells[labels - 1] == "PM2.5") != (measurement == pm25)) {
            throw Error(place + "PM2.5 must be the tenth of every 18 lines");
        }
        const std::string name = cells[0].substr(0, cells[0].rfind('/')); // A month, or an id.
        if (record.names.empty()) {
            record.names.push_back(name);
        } else if (measurement == 0 && name != record.names.back()) {
            record.end_stretch();
            record.names.push_back(name);
        }
        for (std::size_t j = labels; j < width; ++j) {
            record.series[measurement].push_back(reading_in(cells[j], place));
        }
        measurement = (measurement + 1) % measurements;
    }
    if (record.names.empty() || measurement != 0) {
        throw Error(path + " ends too soon: its lines must come in sets of 18");
    }
    record.end_stretch();
    return record;
}

// The mean of each measurement's good readings in the first month, which is never held out.
Vector usual_levels(const Record& train) {
    Vector usual(measurements, 0.0);
    for (std::size_t m = 0; m < measurements; ++m) {
        std::vector<double> good = train.series[m];
        good.resize(train.ends[0]);
        good.erase(std::remove(good.begin(), good.end(), failed), good.end());
        usual[m] = good.empty() ? 0 : mean(vector_of(good));
    }
    return usual;
}

// A failed reading becomes the last good one of its stretch, or else the usual level.
Vector mended(const std::vector<double>& readings, double usual) {
    Vector series = vector_of(readings);
    for (std::size_t t = 0; t < series.size(); ++t) {
        if (series[t] == failed) {
            series[t] = t == 0 || std::isnan(series[t - 1]) ? usual : series[t - 1];
        }
    }
    return series;
}

struct Candidate {
    std::size_t other_lags; // Of each measurement but PM2.5, which always has nine.
    double lambda;
};

Matrix design(const Record& record, const Rows& hours, const Vector& usual,
              const Candidate& candidate) {
    Matrix x(hours.size(), 1, 1.0);
    for (std::size_t m = 0; m < measurements; ++m) {
        if (const std::size_t count = m == pm25 ? lags : candidate.other_lags; count > 0) {
            const Vector series = mended(record.series[m], usual[m]);
            x = chapter5::side_by_side(x, chapter12::lag_matrix(series, hours, count));
        }
    }
    return x;
}

void do_homework(const Record& train, const Record& test, const std::string& submission) {
    const Vector usual = usual_levels(train);
    Vector pm = vector_of(train.series[pm25]);
    std::replace(pm.begin(), pm.end(), failed, gap);
    const Rows hours = chapter12::usable_hours(pm, lags, 1);
    const Vector y = pick(Vector(subrange(pm, 1, pm.size())), hours);

    // Two rounds, which hold out the last two quarters of the months.
    const std::size_t months = train.ends.size();
    if (months < 4) {
        throw Error("the training file needs four months or more, to validate on");
    }
    const Rows cuts{train.ends[months / 2 - 1], train.ends[3 * months / 4 - 1],
                    train.ends[months - 1]};
    const Rows held(std::lower_bound(hours.begin(), hours.end(), cuts[0]), hours.end());
    std::cout << hours.size() << " rows from " << months << " months. RMSE by validation:\n"
              << "  persistence: " << chapter12::persistence_rmse(pm, held, 1) << '\n';

    Candidate best{};
    double lowest = std::numeric_limits<double>::infinity();
    for (const Candidate& candidate : {Candidate{0, 1}, {2, 1}, {2, 10}, {9, 1}, {9, 10}}) {
        const double score = chapter12::validate_forwards(
            design(train, hours, usual, candidate), y, hours, 1, cuts, candidate.lambda);
        std::cout << "  " << candidate.other_lags << " lags of the other measurements, lambda "
                  << candidate.lambda << ": " << score << '\n';
        if (score < lowest) {
            lowest = score;
            best = candidate;
        }
    }
    if (!std::isfinite(lowest)) {
        throw Error("no candidate has a score: are there enough good readings of PM2.5?");
    }

    Rows ninth_hours;
    for (const std::size_t end : test.ends) {
        ninth_hours.push_back(end - 1);
    }
    const Vector y_hat =
        chapter12::forecast(design(train, hours, usual, best), y,
                            design(test, ninth_hours, usual, best), best.lambda);
    std::string text = "id,value\n";
    for (std::size_t n = 0; n < y_hat.size(); ++n) { // There is no such thing as negative dust.
        text += test.names[n] + "," + std::to_string(std::max(y_hat[n], 0.0)) + "\n";
    }
    write_file(submission, text);
    std::cout << "Wrote the best one's " << y_hat.size() << " forecasts to " << submission
              << '\n';
}

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Name three files: train.csv test.csv submission.csv\n";
        return 2;
    }
    try {
        std::error_code absent;
        if (std::filesystem::equivalent(argv[3], argv[1], absent) ||
            std::filesystem::equivalent(argv[3], argv[2], absent)) {
            throw Error(std::string(argv[3]) +
                        " is an input: give the submission another name");
        }
        const Record train = read_record(argv[1], true);
        do_homework(train, read_record(argv[2], false), argv[3]);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
