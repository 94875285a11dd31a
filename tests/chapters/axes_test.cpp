// The first figures of chapters 1 and 5 show a reader's points, whatever their sign and size.
#include <support/programs.hpp>

#include <fmt/format.h>

using namespace regress;
using namespace regress::test;

namespace {

// Each species has eight rows, and both CPs are multiplied by `scale`.
std::string table(double scale, int species) {
    std::string text = "species,cp,hp,weight,height,cp_new\n";
    for (int n = 1; n <= 8 * species; ++n) {
        text += fmt::format("kind{},{},{},{},{},{}\n", n % species, scale * 10 * n, n * n % 17,
                            n * n % 13 + 1, n * n % 11 + 1, scale * (25 * n + n % 7));
    }
    return text;
}

// The markers in one figure. gnuplot leaves out those that are beyond the axes.
int markers(const std::string& chapter, const std::string& figure, const std::string& text) {
    const TextFile file(text);
    const ScratchFolder folder;
    const Finished done = run_in(folder.path(), "regress-" + chapter,
                                 {"--train", file.path(), "--test", file.path()});
    BOOST_TEST_REQUIRE(done.status == 0, done.err);
    BOOST_TEST(done.err == "");
    const std::string svg =
        read_file(folder.path() / "regress-figures" / (chapter + "-" + figure + ".svg"));
    int count = 0;
    for (std::size_t at = svg.find("</defs>"); (at = svg.find("#gpPt", at + 1)) < svg.size();) {
        ++count;
    }
    return count;
}

} // namespace

BOOST_AUTO_TEST_CASE(every_point_is_drawn) {
    for (const double scale : {1.0, -1.0, 1e-6, 1e6}) {
        BOOST_TEST(markers("model", "data", table(scale, 3)) ==
                   24 + 1); // The key has some too.
        BOOST_TEST(markers("species", "hidden", table(scale, 3)) == 24 + 3);
    }
}

BOOST_AUTO_TEST_CASE(many_species_go_without_a_key) {
    BOOST_TEST(markers("species", "hidden", table(1, 40)) == 8 * 40);
}
