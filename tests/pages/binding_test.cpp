// Woven pages through Doxygen: order, links, the reference, and text that must stay text.
#include "sample_checkout.hpp"

#include <support/places.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <regex>

using namespace regress;
namespace fs = std::filesystem;

namespace {

struct Binding : test::SampleCheckout {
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

    // A page's text and listings, without tags or entities.
    [[nodiscard]] std::string text(const std::string& id) const {
        const std::string html = page(id);
        const std::size_t start = html.find("</h1>");
        std::string plain = std::regex_replace(html.substr(start, html.find("</main>") - start),
                                               std::regex("<[^>]*>"), "");
        for (const auto& [entity, character] : {std::pair{"&lt;", "<"},
                                                {"&gt;", ">"},
                                                {"&quot;", "\""},
                                                {"&apos;", "'"},
                                                {"&amp;", "&"}}) {
            boost::replace_all(plain, entity, character);
        }
        return plain;
    }

    // Where the names in a page's listings lead, in order.
    [[nodiscard]] std::vector<std::string> code_links(const std::string& id) const {
        const std::string html = page(id);
        const std::string open = R"(<a class="code" href=")";
        std::vector<std::string> links;
        for (std::size_t at = html.find(open); at != std::string::npos;
             at = html.find(open, at)) {
            at += open.size();
            links.push_back(html.substr(at, html.find('"', at) - at));
        }
        return links;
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
    BOOST_TEST_REQUIRE(bind_with("[on](@ref the_end#last-words)\n").status == 0);
    CHECK_HAS(page("one"), R"(<a href="the_end.html#last-words">on</a>)");
    CHECK_HAS(page("one"), R"(rel="next" href="the_end.html")");
    CHECK_LACKS(page("one"), R"(rel="prev")");
    CHECK_HAS(page("the_end"), R"(rel="prev" href="one.html")");
    CHECK_HAS(page("the_end"), R"(href="the_end.html" aria-current="page")");
    CHECK_HAS(page("the_end"), R"(<a href="#last-words">Last words</a>)");
}

BOOST_AUTO_TEST_CASE(prose_and_code_alternate_however_the_file_was_saved) {
    const std::string source =
        "/**\n@page one One\nFirst.\n@details More\n*/\n\nint a; // {{n}}\n\n"
        "/**\n```cpp\nint b = {{two/n}};\n```\n@end\n# It's next\n*/";
    const std::string from_windows = "\uFEFF" + boost::replace_all_copy(source, "\n", " \r\n");
    BOOST_TEST_REQUIRE(weave("one.cpp", source).status == 0);
    const std::string woven = read_file(root() / "woven/one.cpp/page.html");
    BOOST_TEST_REQUIRE(weave("one.cpp", from_windows).status == 0);
    BOOST_TEST(read_file(root() / "woven/one.cpp/page.html") == woven);
    BOOST_TEST_REQUIRE(bind({"one.cpp"}).status == 0);
    CHECK_HAS(text("one"), "First.\n\nMore\nint a; // {{n}}\n\nint b = 7;\n\n\nIt's next");
    CHECK_HAS(page("one"), "<!-- fragment -->\n</details>");
}

BOOST_AUTO_TEST_CASE(a_listing_is_the_named_definitions_with_their_comments) {
    const std::string odd = "// Opens ( and {, or @code.\nint odd() { // }\n"
                            "    say(\"}\\\"\", '}', 1'000, R\"(})\");\n} // ;\n";
    const std::string halve =
        "template <class T = double> T halve(T x) {\n    return x / 2;\n}\n";
    const std::string wrapped = "std::vector<int>\nwrapped(int a,\n        int b) {\n}\n";
    const std::string sizes =
        "const std::vector<int> sizes{1,\n                             2};\n";
    const std::string member = "int Box::size() const {\n    return 1;\n}\n";
    write("a.cpp", "#if A // (\nint first() {}\n" + odd + halve + wrapped + sizes +
                       "struct Box {\n    int size() const;\n};\n" + member +
                       "int last() {}\n");
    const Finished done =
        bind_with("@listing library/learning/line.hpp Side height twice Line\n"
                  "@listing a.cpp odd halve wrapped sizes Box::size\n");
    BOOST_TEST_REQUIRE(done.status == 0, done.err);
    const std::string shown = text("one");
    CHECK_HAS(shown,
              "hpp\nenum class Side { above, below };\n \n/// The height at `x`.\ninline");
    CHECK_HAS(shown, "line.w * x;\n}\n \ntemplate <class T>\nstd::function<T(T)> twice");
    CHECK_HAS(shown, "}\n \n/// The function \\( b + w x \\).\nstruct Line {");
    CHECK_HAS(shown, "a.cpp\n" + odd + " \n" + halve + " \n" + wrapped + " \n" + sizes + " \n" +
                         member + "\n");
    CHECK_LACKS(shown, "double x);");
    CHECK_LACKS(shown, "namespace");
}

BOOST_AUTO_TEST_CASE(a_name_links_to_its_definition_and_a_local_one_nowhere) {
    write("library/data/marks.hpp", R"(/// @file
/// Marks.
namespace regress {
enum class Mark { line, triangle };
struct Box {
    double w;
    int size() const;
};
Box box();
}
)");
    const Finished done = bind_with(R"(@names
| name | use |
| --- | --- |
| `inner_prod(u, v)`, `v.size()`, `std::vector<T>` | `w` |
@end
# First
```cpp
using namespace regress;
struct Pair { double left; };
double own(const Line& line) { return line.w * height(line, 0); } // height
double again(std::vector<Pair> pairs, Pair pair, Box crate, double height) {
    const auto [box, triangle] = unknown(Mark::line, "own");
    for (const double own : pairs.w) { triangle(box() * own > height); }
    return regress::height(pair.left, pairs.size()) * inner_prod(crate.w, crate.size());
}
double last() { return own(line) > box(); }
```
)");
    BOOST_TEST_REQUIRE(done.status == 0, done.err);
    const std::string line = "group__learning__line.html#api.";
    const std::string marks = "group__data__marks.html#api.";
    const std::vector<std::string> expected{line + "Line",         line + "Line.w",
                                            line + "height",       "one.html#name.std.vector",
                                            "one.html#first.Pair", "one.html#first.Pair",
                                            marks + "Box",         marks + "Mark.line",
                                            line + "height",       "one.html#first.Pair.left",
                                            "one.html#name..size", "one.html#name.inner_prod",
                                            marks + "Box.w",       marks + "Box.size",
                                            "one.html#first.own",  marks + "box"};
    const std::vector<std::string> links = code_links("one");
    BOOST_TEST(links == expected, boost::test_tools::per_element());
    for (const std::string& link : links) {
        CHECK_HAS(read_file(book() / link.substr(0, link.find('#'))),
                  " id=\"" + link.substr(link.find('#') + 1) + "\"");
    }
}

BOOST_AUTO_TEST_CASE(an_exercise_sees_the_library_and_not_its_neighbours) {
    const std::string task = "/**\nTitle\n\nTask.\n*/\n";
    for (const auto& [name, starter, solution] :
         {std::tuple{
              "0_build_a", "namespace chapter3 {\nint height() {}\n}\n",
              "namespace chapter3 {\nint height() {}\nint high() { return height(); }\n}\n"},
          {"1_b", "int b() { return height(); }\n",
           "int b() { return chapter3::height() + high(); }\n"}}) {
        const std::string stem = "chapters/03_one/exercises/" + std::string(name);
        write(stem + ".cpp", task + starter);
        write(stem + ".md", "A hint.\n");
        write("tests/exercises/solutions/" + std::string(name + 2) + ".cpp", task + solution);
    }
    BOOST_TEST_REQUIRE(weave("chapters/03_one/one.md", "@page one One\n@exercises\n").status ==
                       0);
    BOOST_TEST_REQUIRE(weave("manual.md", "@page exercises Exercises\n").status == 0);
    BOOST_TEST_REQUIRE(bind({"chapters/03_one/one.md", "manual.md"}).status == 0);
    const std::vector<std::string> expected{"one.html#exercises.height-2",
                                            "group__learning__line.html#api.height",
                                            "one.html#exercises.height"};
    BOOST_TEST(code_links("one") == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_reference_leads_to_the_source) {
    write("library/learning/more.hpp",
          "/// @file\n/// More.\nnamespace regress {\nint size();\n}\n");
    write("library/learning/more.cpp", "namespace regress {\nint size() { return 1; }\n}\n");
    BOOST_TEST_REQUIRE(bind_with("").status == 0);
    CHECK_HAS(page("reference"), "line.hpp</a></dt><dd>Straight lines.</dd>");
    CHECK_HAS(page("group__learning__line"), R"(<h2 id="api.Line">Line</h2>)");
    CHECK_HAS(page("group__learning__line"), R"(<div class="declaration">struct Line</div>)");
    CHECK_HAS(page("group__learning__line"), "Line</a>&amp; line, double x)");
    CHECK_HAS(page("group__learning__line"), R"(\( b + w x \))");
    CHECK_HAS(page("group__learning__line"), R"(href="source_learning.html#line-hpp.twice")");
    CHECK_HAS(page("group__learning__more"), R"(href="source_learning.html#more-cpp.size")");
    CHECK_HAS(page("source_learning"), R"(<span id="more-cpp.size">size</span>)");
}

BOOST_AUTO_TEST_CASE(an_entry_is_a_public_declaration_with_its_comment) {
    write("library/data/purse.hpp", R"(/// @file
/// Money.
namespace regress {
class Coin;
/// Holds $5, or `$6`.
class Purse : public Line {
    int hidden_first_;

public:
    using Line::Line;
    Purse(int coins) : coins_{coins} {} ///< Fills #coins.
    Purse& operator=(const Purse&) = delete;
    std::function<void(int)> on_change{};

private:
    int coins_; ///< Also hidden.
};
double height(const Purse& purse);
} // namespace regress
)");
    BOOST_TEST_REQUIRE(bind_with("").status == 0);
    const std::string purse = page("group__data__purse");
    for (const char* part :
         {"<p>Holds $5, or <code>$6</code>.</p>", "(int coins)</div><p>Fills coins.</p>",
          R"(id="api.Purse.Purse")", R"(id="api.Purse.operator=")",
          R"(id="api.Purse.on_change")",
          R"(href="group__learning__line.html#api.height">learning/line.hpp</a>.)"}) {
        CHECK_HAS(purse, part);
    }
    for (const char* part : {"Coin", "hidden", "coins_", "Line::Line"}) {
        CHECK_LACKS(purse, part);
    }
}

BOOST_AUTO_TEST_CASE(a_chapter_opens_its_other_files) {
    write("chapters/03_one/report.cpp", "int main() { return idea(); }\n");
    write("chapters/03_one/fit/README.md", "A [map](../one.cpp).\n");
    write("chapters/03_one/fit/engine.hpp",
          "namespace fit {\nstruct Line {};\nLine start();\n}\n");
    write("chapters/03_one/exercises/1_a.cpp", "int starter();\n");
    const std::string source = "chapters/03_one/one.cpp";
    BOOST_TEST_REQUIRE(
        weave(source, "/**\n@page one One\n*/\nint idea(Line a, fit::Line b);\n").status == 0);
    BOOST_TEST_REQUIRE(bind({source}).status == 0);
    CHECK_HAS(page("one"), R"(<a href="source_03_one.html#report-cpp">report.cpp</a>)");
    CHECK_HAS(page("one"), R"(<a href="source_03_one_fit.html">fit/</a></div>)");
    CHECK_HAS(page("source_03_one_fit"), R"(A <a href="one.html">map</a>.)");
    const std::string engine = "source_03_one_fit.html#engine-hpp.Line";
    BOOST_TEST(code_links("one").at(0) == "group__learning__line.html#api.Line");
    BOOST_TEST(code_links("one").at(1) == engine);
    BOOST_TEST(code_links("source_03_one_fit").at(0) == engine);
    BOOST_TEST(code_links("source_03_one").at(0) == "one.html#start.idea");
}

BOOST_AUTO_TEST_CASE(a_patch_that_finds_nothing_fails_the_build) {
    BOOST_TEST_REQUIRE(bind_with("").status == 0);
    translate("none", {});
    fs::copy(test::source_folder() / "docs/theme", root() / "docs/theme",
             fs::copy_options::recursive);
    write("docs/theme/footer.html", "</main></body></html>\n");
    CHECK_HAS(tool({"book", book(), "docs/theme", test::build_folder() / "docs/assets",
                    "library", "Chapters=woven/1.md"})
                  .err,
              "has no <!--turn-->");
}

BOOST_AUTO_TEST_CASE(a_failure_leaves_the_last_book_and_a_success_nothing_stale) {
    BOOST_TEST_REQUIRE(bind_with("@figure line\nAlt: a\nCaption: c\n").status == 0);
    CHECK_HAS(bind_with("\n[x](@ref none)\n").err, "1.md:3: there is no page 'none'");
    CHECK_HAS(bind_with("[x](@ref the_end#none)\n").err, "1.md:2: the page has no section");
    CHECK_HAS(bind_with("@real\n[x](@ref none)\n@end\n").err, "1.md:3: there is no page");
    for (const std::string table : {"@real", "@simulated"}) {
        const Finished done =
            bind_with(table + "\n@listing library/learning/line.hpp Line b\n@end\n");
        CHECK_HAS(done.err, "1.md:3: ");
        CHECK_HAS(done.err, "line.hpp has no top-level definition of 'b'");
    }
    CHECK_HAS(bind({"2.md", "2.md"}).err, "two pages have the ID 'the_end'");
    write("library/data/bad.hpp", "/// @file\n/// A @f$ mistake.\n");
    CHECK_HAS(bind({"2.md"}).err, "library/data/bad.hpp:2");
    BOOST_TEST(fs::exists(book() / "figures/one-0.svg"));

    fs::remove(root() / "library/data/bad.hpp");
    BOOST_TEST(bind({"2.md"}).status == 0);
    BOOST_TEST(!fs::exists(book() / "one.html"));
    BOOST_TEST(!fs::exists(book() / "figures/one-0.svg"));
}

BOOST_AUTO_TEST_SUITE_END()
