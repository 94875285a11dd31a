// Woven pages through Doxygen: order, links, the reference, and text that must stay text.
#include "workshop.hpp"

#include <boost/test/unit_test.hpp>

using namespace regress;
namespace fs = std::filesystem;

namespace {

struct Binding : test::Workshop {
    // Binds a book of two pages, the first with this prose.
    [[nodiscard]] Finished bind_with(const std::string& prose) const {
        BOOST_TEST_REQUIRE(weave("1.md", "@page one Chapter 1: A & B\n" + prose).status == 0);
        BOOST_TEST_REQUIRE(weave("2.md", "@page the_end Chapter 2: Z\n# Last words\n").status ==
                           0);
        return bind({"1.md", "2.md"});
    }

    [[nodiscard]] std::string page(const std::string& id) const {
        return read_file(book() / (id + ".html"));
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(binding, Binding)

BOOST_AUTO_TEST_CASE(prose_comes_through_literally) {
    const std::string plain =
        "5% #3 --flag --- a_b_c \\n \\ref x @code ::height Line it's 過擬合 /*";
    const Finished done = bind_with(plain + " <b> & \"q\"\n@output In/out\n");
    BOOST_TEST_REQUIRE(done.status == 0, done.err);
    CHECK_HAS(page("one"), "<p>" + plain + " &lt;b&gt; &amp; &quot;q&quot;</p>");
    CHECK_HAS(page("one"), "@endhtmlonly */");
    CHECK_HAS(page("one"), "<title>Chapter 1: A &amp; B</title>");
}

BOOST_AUTO_TEST_CASE(pages_are_linked_in_reading_order) {
    BOOST_TEST_REQUIRE(
        bind_with("[on](@ref the_end#last-words)\n```cpp\nLine a;\n```\n").status == 0);
    CHECK_HAS(page("one"), R"(<a href="the_end.html#last-words">on</a>)");
    CHECK_HAS(page("one"), R"(rel="next" href="the_end.html")");
    CHECK_LACKS(page("one"), R"(rel="prev")");
    CHECK_HAS(page("the_end"), R"(rel="prev" href="one.html")");
    CHECK_HAS(page("the_end"), R"(href="the_end.html" aria-current="page")");
    CHECK_HAS(page("the_end"), R"(<a href="#last-words">Last words</a>)");

    CHECK_HAS(page("one"), R"(href="group__learning__line.html#structLine">Line</a>)");
    CHECK_HAS(page("reference"), "line.hpp</a></dt><dd>Straight lines.</dd>");
    CHECK_HAS(page("group__learning__line"), R"(<h2 id="structLine">Line</h2>)");
    CHECK_HAS(page("group__learning__line"), "Line</a>&amp; line, double x)");
}

BOOST_AUTO_TEST_CASE(a_failure_leaves_the_last_book_and_a_success_nothing_stale) {
    BOOST_TEST_REQUIRE(bind_with("@figure line\nAlt: a\nCaption: c\n").status == 0);
    CHECK_HAS(bind_with("\n[x](@ref none)\n").err, "1.md:3: there is no page 'none'");
    CHECK_HAS(bind_with("[x](@ref the_end#none)\n").err, "1.md:2: the page has no section");
    CHECK_HAS(bind({"2.md", "2.md"}).err, "two pages have the ID 'the_end'");
    write("library/data/bad.hpp", "/// @file\n/// A \\mistake.\n");
    CHECK_HAS(bind({"2.md"}).err, "regress/data/bad.hpp:2");
    BOOST_TEST(fs::exists(book() / "figures/one-0.svg"));

    fs::remove(root() / "library/data/bad.hpp");
    BOOST_TEST(bind({"2.md"}).status == 0);
    BOOST_TEST(!fs::exists(book() / "one.html"));
    BOOST_TEST(!fs::exists(book() / "figures/one-0.svg"));
}

BOOST_AUTO_TEST_SUITE_END()
