#include <support/programs.hpp>

#include <nlohmann/json.hpp>

namespace regress::test {

Finished run_in(const std::filesystem::path& folder, const std::string& program,
                const Words& arguments) {
    const std::string real = outside_data().empty() ? "" : outside_data() / "pokemon.csv";
    Words command{"env", "REGRESS_REAL_TABLE=" + real, build_folder() / "bin" / program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run_process(command, folder);
}

Finished run(const std::string& program, const Words& arguments) {
    return run_in(ScratchFolder().path(), program, arguments);
}

double Values::operator[](const std::string& key) const {
    BOOST_TEST_REQUIRE(all.count(key) == 1U, "there is no value named " << key);
    return all.at(key);
}

Values values_of(const std::string& program, Words arguments) {
    arguments.insert(arguments.end(), {"--json", "--no-figures"});
    const Finished finished = run(program, arguments);
    BOOST_TEST_REQUIRE(finished.status == 0, program << " failed: " << finished.err);
    return {nlohmann::json::parse(finished.out).get<std::map<std::string, double>>()};
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

void check_refusal(const Finished& finished, int status, const Words& phrases) {
    BOOST_TEST_CONTEXT("the message was: " << finished.err) {
        BOOST_TEST(finished.status == status);
        BOOST_TEST(finished.out == "");
        for (const std::string& phrase : phrases) {
            BOOST_TEST(has(finished.err, phrase), "it lacks: " << phrase);
        }
    }
}

TextFile::TextFile(const std::string& text, const std::string& name)
    : path_(folder_.path() / name) {
    write_file(path_, text);
}

} // namespace regress::test
