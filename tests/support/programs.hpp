// Running the built programs as a reader would.
#pragma once

#include <support/places.hpp>

#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <map>

namespace regress::test {

using Words = std::vector<std::string>;

// Runs build/bin/PROGRAM in `folder`. Whatever `./book data` has stored, the program's real table
// is the one in the outside data, or none.
Finished run_in(const std::filesystem::path& folder, const std::string& program,
                const Words& arguments = {});

// The same in a scratch folder.
Finished run(const std::string& program, const Words& arguments = {});

// A program's named values.
struct Values {
    std::map<std::string, double> all;

    // Fails the test if there is no such value.
    double operator[](const std::string& key) const;
};

// What the program prints with --json. Fails the test if the program fails.
Values values_of(const std::string& program, Words arguments = {});

bool has(const std::string& text, const std::string& part);

// Checks that the program exits with `status`, prints nothing on standard output, and says each
// of the `phrases` on standard error.
void check_refusal(const Finished& finished, int status, const Words& phrases);

// A file with this text, which lasts as long as the object.
class TextFile {
public:
    explicit TextFile(const std::string& text, const std::string& name = "table.csv");
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    ScratchFolder folder_;
    std::string path_;
};

} // namespace regress::test

// A test case that runs on each table, with `source` holding the value for --data.
#define TEST_ON_BOTH_TABLES(name)                                                              \
    static void name(const std::string& source);                                               \
    BOOST_AUTO_TEST_CASE(name##_simulated) {                                                   \
        name("simulated");                                                                     \
    }                                                                                          \
    BOOST_AUTO_TEST_CASE(name##_real, *regress::test::needs_outside_data()) {                  \
        name("real");                                                                          \
    }                                                                                          \
    static void name(const std::string& source)
