// What each piece of a page's syntax becomes, and how each mistake in it is reported.
#include "sample_checkout.hpp"

#include <boost/test/unit_test.hpp>

using namespace regress;
namespace fs = std::filesystem;

namespace {

struct Weaving : test::SampleCheckout {
    [[nodiscard]] std::string woven(const std::string& name, const std::string& source,
                                    const std::string& data = "simulated") const {
        const Finished done = weave(name, source, data);
        BOOST_TEST_REQUIRE(done.status == 0, done.err);
        return read_file(root() / "woven" / name / "page.html");
    }

    [[nodiscard]] std::string html(const std::string& prose,
                                   const std::string& data = "simulated") const {
        return woven("one.md", "@page one Chapter 3: One\n" + prose + "\n", data);
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(weaving, Weaving)

BOOST_AUTO_TEST_CASE(values_are_typeset_for_where_they_stand) {
    BOOST_TEST(html("{{n}} {{slope}} {{slope:.1f}} {{big}} {{dust:.2f}} {{two/n}} {{rate}}") ==
               "<p>12,345 −2.718 −2.7 123,500 0.00 7 1.2\u00A0×\u00A010⁻⁶</p>\n");
    const std::string tex = html("$\\frac{{{n}}}{2} {{slope:+.1f}} = {{rate}}$");
    CHECK_HAS(tex, R"(\(\frac{{12{,}345}}{2} -2.7 = {1.2 \times 10^{-6}}\))");
    BOOST_TEST(html("`{{n}} {{slope}} {{rate}} {{1, 2}}`") ==
               "<p><code>12345 <span class=\"unbroken\">-2.718</span> "
               "<span class=\"unbroken\">1.2e-06</span> {{1, 2}}</code></p>\n");
}

BOOST_AUTO_TEST_CASE(numbers_in_tables_and_sliders_are_typeset_and_names_are_not) {
    const std::string names = "3-4 --b x-1 1e5 2027-01-02 1e+99999999999 - e -inf ...";
    write("runs/two/page.json", R"json({
        "tables": {"t": [["n", "name"], ["-1,200.5", ")json" +
                                    names + R"json("], ["3e+19", ""]]},
        "sliders": {"s": {"label": "s", "start": 0, "frames": [
            {"file": "0.svg", "numbers": "at 1e-07: (-3, -2.5e-10).", "command": "a -3 1e-07"},
            {"file": "0.svg", "numbers": "b = -4", "command": "a -4"}]}}})json");
    write("runs/two/0.svg", "");
    const std::string page = html("@table two/t\n@slider two/s\nAlt: a\nCaption: c");
    CHECK_HAS(page, "<td class=\"number\">−1,200.5</td>");
    CHECK_HAS(page, ">3\u00A0×\u00A010¹⁹<");
    CHECK_HAS(page, ">" + names + "<");
    CHECK_HAS(page, "<span>at 1\u00A0×\u00A010⁻⁷: (−3, −2.5\u00A0×\u00A010⁻¹⁰).</span>");
    CHECK_HAS(page, "b = −4");
    CHECK_HAS(page, "<code>a -3 1e-07</code>");
}

BOOST_AUTO_TEST_CASE(formulas_and_code_are_not_markdown) {
    const std::string page = html("$a_1 * b_2 * c<d$ \\$5 `$x$ it's`\n\n$$\na \\\\\n- b\n$$\n\n"
                                  "| p | q |\n| --- | --- |\n| $|r|$ | `a|b` |\n\n"
                                  "```\n# $HOME\n@end\n```");
    CHECK_HAS(page, R"(\(a_1 * b_2 * c&lt;d\)</span> $5 <code>$x$ it's</code>)");
    CHECK_HAS(page, "\\[\na \\\\\n- b\n\\]");
    CHECK_HAS(page, R"(\(|r|\)</span></td><td><code>a|b</code></td>)");
    CHECK_HAS(page, "<pre><code># $HOME\n@end\n</code></pre>");
}

BOOST_AUTO_TEST_CASE(figures_and_sliders_are_numbered_and_described) {
    const std::string page =
        html("@figure line\nAlt: A \"line\"\nof {{n}}.\nCaption: *See*\nit.\n\n"
             "@slider rate\nPaper: 1 3\nAlt: Frames.\nCaption: Drag.");
    CHECK_HAS(page, R"(data-paper="1 3")");
    CHECK_HAS(page, R"(src="figures/one-0.svg" alt="A &quot;line&quot; of 12,345.")");
    CHECK_HAS(page, "<b>Figure 3.1</b> <em>See</em>\nit.</figcaption>");
    CHECK_HAS(page, R"(src="figures/one-1.svg" alt="Frames.")");
    CHECK_HAS(page, "Rate &lt;η&gt;");
    CHECK_HAS(page, R"(max="2" value="1" aria-valuetext="η = &quot;1&quot;")");
    CHECK_HAS(page, "<b>Figure 3.2</b> Drag.");
    BOOST_TEST(fs::exists(root() / "woven/one.md/figures/one-2.svg"));
}

BOOST_AUTO_TEST_CASE(a_number_followed_by_words_is_text_in_either_language) {
    for (const std::string cell : {"1. Models", "1. 模型"}) {
        CHECK_LACKS(html("| a |\n| --- |\n| " + cell + " |"), "number");
    }
    for (const std::string cell : {"1 to 4", "1 至 4"}) {
        CHECK_HAS(html("| a |\n| --- |\n| " + cell + " |"), "number");
    }
}

BOOST_AUTO_TEST_CASE(tables_and_output_stay_text) {
    const std::string page = html("@table t\n@table two/t\n@output In/out");
    CHECK_HAS(page, R"(<td>&lt;b&gt;*a*|$x$</td><td class="number">1,200.5</td>)");
    CHECK_HAS(page, "<td>{{n}}</td>");
    CHECK_HAS(page, ">other</th>");
    CHECK_HAS(page, R"(<samp>  &lt;i&gt; @endhtmlonly */ \(x\) {{n}}</samp>)");
}

BOOST_AUTO_TEST_CASE(a_whole_file_is_shown_as_text) {
    const std::string page = html("@file library/learning/line.hpp");
    CHECK_HAS(page, "line.hpp</div>\n<pre class=\"output\"><samp>/// @file\n");
    CHECK_HAS(page, "template &lt;class T&gt;");
    CHECK_HAS(read_file(root() / "woven/one.md/page.d"), "library/learning/line.hpp");
}

BOOST_AUTO_TEST_CASE(commands_are_run_without_a_shell) {
    const std::string page = html(
        "@run regress-one --rate {{rate}} 'a b' $HOME\n@run-failing regress-one --bad", "real");
    CHECK_HAS(page, "<code>regress-one --rate 1.2e-06 'a b' $HOME</code>");
    CHECK_HAS(page, "[--rate][1.2e-06][a b][$HOME][--no-figures][--data][real]");
    CHECK_HAS(page, "no &lt;such&gt; option");
    CHECK_HAS(html("@run regress-one --data real"), "[--data][real][--no-figures]<");
}

BOOST_AUTO_TEST_CASE(blocks_nest_and_follow_the_data_source) {
    const std::string prose = "@aside 1. Trap\n@real\n@details More\nR\n@end\n@end\n"
                              "@simulated\nS\n@end\n@end";
    const std::string aside = "<aside>\n<p class=\"aside-title\">1. Trap</p>\n";
    BOOST_TEST(html(prose) == aside + "<p>S</p>\n</aside>\n");
    BOOST_TEST(html(prose, "real") ==
               aside + "<details>\n<summary>More</summary>\n<p>R</p>\n</details>\n</aside>\n");
}

BOOST_AUTO_TEST_CASE(a_part_that_is_not_shown_leaves_no_trace) {
    write("chapters/03_one/report.cpp", "if (real) { chapter.value(\"only.real\", 1); }");
    const std::string shown = "# A\n@figure line\nAlt: a\nCaption: c\n";
    BOOST_TEST(html("@real\n" + shown + "\n{{only.real}}\n@run regress-one --bad\n" +
                    "@slider rate\nAlt: a\nCaption: c\n@end\n" + shown) == html(shown));
    BOOST_TEST(!fs::exists(root() / "woven/one.md/figures/one-1.svg"));
    CHECK_HAS(weave("one.md", "@page one One\n{{only.real}}\n").err, "no value 'only.real'");
    CHECK_HAS(weave("one.md", "@page one One\n@real\n{{two/only.real}}\n@end\n").err,
              "no value");
}

BOOST_AUTO_TEST_CASE(tasks_hints_and_solutions_have_formulas) {
    write("chapters/03_one/exercises/1_add.cpp", "/**\nAdd\n\nFind $a_1$.\n*/\nint add();\n");
    write("chapters/03_one/exercises/1_add.md", "Try $b_1$.\n\nOr\n$$ c_1 $$\n");
    write("tests/exercises/solutions/add.cpp", "/**\nIt is $d_1$.\n*/\nint add();\n");
    const std::string page = woven("chapters/03_one/one.md", "@page one One\n@exercises\n");
    for (const char* formula : {"\\(a_1\\)", "\\(b_1\\)", "\\[ c_1 \\]", "\\(d_1\\)"}) {
        CHECK_HAS(page, formula);
    }
}

BOOST_AUTO_TEST_CASE(the_depfile_names_what_the_page_read) {
    CHECK_HAS(html("{{two/n}}\n@listing library/learning/line.hpp Line\n@run regress-one"),
              "<p>7<");
    const std::string rule = read_file(root() / "woven/one.md/page.d");
    for (const char* input :
         {"runs/two/page.json", "library/learning/line.hpp", "bin/regress-one"}) {
        CHECK_HAS(rule, std::string("a\\ checkout/") + input);
    }
    CHECK_LACKS(rule, "runs/one");
}

BOOST_AUTO_TEST_CASE(each_mistake_names_its_line_and_leaves_the_last_good_page) {
    const std::string good = html("Good.");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"{{none}}", "no value 'none'"},
        {"{{three/n}}", "no value 'three/n'"},
        {"{{n:s}}", "no format"},
        {"@figure none\nAlt: a\nCaption: c", "no figure 'none'"},
        {"@figure line\nCaption: c", "no Alt:"},
        {"@slider rate\nAlt: a\n\nCaption: c", "no Caption:"},
        {"@slider none\nAlt: a\nCaption: c", "no slider 'none'"},
        {"@table none", "no table 'none'; it has t"},
        {"@output None", "no section 'None'"},
        {"@listing none.hpp Line", "no file none.hpp"},
        {"@file none.csv", "no file none.csv"},
        {"@run regress-none", "not one of the book's programs"},
        {"@run regress-one 'a", "quotation mark is never closed"},
        {"@names here", "stands alone"},
        {"@tabel t", "no directive"},
        {"@table", "needs something"},
        {"It costs $5.\n\nOr $6.", "never closed"},
        {"```\ncode", "never closed"},
    };
    const std::vector<std::pair<std::string, std::string>> only_when_shown{
        {"@figure lost\nAlt: a\nCaption: c", "lost.svg is missing"},
        {"@slider rate\nPaper: 1 4\nAlt: a\nCaption: c", "'4', but the frames are 1 to 3"},
        {"@run regress-one --bad", "status 2: no <such> option"},
        {"@run-failing regress-one", "should fail"},
        {"@end", "closes nothing"},
        {"@aside Open", "no @end"},
    };
    const auto check = [&](const std::string& prose, const std::string& cause,
                           const std::string& data) {
        const Finished done = weave("one.md", "@page one One\n\n" + prose + "\n", data);
        BOOST_TEST(done.status == 1, prose);
        CHECK_HAS(done.err, "one.md:4: ");
        CHECK_HAS(done.err, cause);
        BOOST_TEST(read_file(root() / "woven/one.md/page.html") == good);
    };
    for (const auto& [prose, cause] : mistakes) {
        check("Text $x$\n" + prose, cause, "simulated");
        check("@real\n" + prose + "\n@end", cause, "simulated");
        check("@simulated\n" + prose + "\n@end", cause, "real");
    }
    for (const auto& [prose, cause] : only_when_shown) {
        check("Text $x$\n" + prose, cause, "simulated");
    }
    CHECK_HAS(weave("a.md", "\n# Title\n").err, "a.md:2: a page starts with");
    CHECK_HAS(weave("a.cpp", "int a;\n/**\n@page a A\n").err, "a.cpp:3: this prose is never");
}

BOOST_AUTO_TEST_CASE(a_chapter_that_fails_leaves_its_last_run) {
    const Finished done = tool({"run", "runs/one", root() / "bin/regress-one", "real"});
    BOOST_TEST(done.status == 1);
    CHECK_HAS(done.err, "made no page.json");
    BOOST_TEST(fs::exists(root() / "runs/one/page.json"));
}

BOOST_AUTO_TEST_SUITE_END()
