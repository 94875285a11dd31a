// The Chinese edition: what is extracted, what a translation must keep, and the pages it makes.
#include "sample_checkout.hpp"

#include <support/places.hpp>

#include <array>

using namespace regress;
namespace fs = std::filesystem;

namespace {

const std::string catalogue = "docs/translations/zh/one.po";

struct Translated : test::SampleCheckout {
    // The body of a bound page.
    [[nodiscard]] std::string page(const std::string& name) const {
        const std::string html = read_file(book() / name);
        return html.substr(html.find("<main"));
    }

    void build(const std::string& text) const {
        const Finished woven = weave("one.md", "@page one Chapter 1: One\n" + text);
        BOOST_TEST_REQUIRE(woven.status == 0, woven.err);
        const Finished bound = bind({"one.md"});
        BOOST_TEST_REQUIRE(bound.status == 0, bound.err);
    }

    // What `./book translations one` does with this page.
    [[nodiscard]] Finished update(const std::string& text) const {
        write("docs/appendices/one.md", "@page one Chapter 1: One\n" + text);
        const fs::path script = "docs/translations/update.sh";
        fs::copy(test::source_folder() / script, root() / script,
                 fs::copy_options::skip_existing);
        return run_process({root() / script, test::build_folder() / "docs/weave", "one"});
    }
};

// A page with a catalogue in shown/, which the binder finds beside the theme.
struct Shown : Translated {
    [[nodiscard]] Finished
    show(const std::string& id, const std::string& text,
         const std::vector<std::pair<std::string, std::string>>& messages) const {
        translate(id, {{"Title", "标题"}});
        make_folder(root() / "docs/translations/zh/shown");
        translate("shown/" + id, messages);
        fs::copy(test::source_folder() / "docs/theme", root() / "docs/theme",
                 fs::copy_options::recursive | fs::copy_options::skip_existing);
        const Finished woven = weave("one.md", "@page " + id + " Title\n" + text);
        BOOST_TEST_REQUIRE(woven.status == 0, woven.err);
        return tool({"book", book(), "docs/theme", test::build_folder() / "docs/assets",
                     "library", "Chapters=woven/one.md"});
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(each_paragraph_item_cell_and_caption_is_a_message, Translated) {
    translate("one", {});
    const Finished done =
        update("A year, such as\n2016. It has {{unknown}}.\n\n$$ ab\n- cd $$\n\n# Heading\n"
               "1. First\n   item\n2. Second\n\n| name | $a|b$ |\n| --- | --- |\n| `code` | 12 "
               "or so |\n\n"
               "- **term** 术语\\\n  Its meaning.\n\n```\nnot this\n```\n"
               "@real\nReal.\n@end\n@simulated\nSimulated.\n@end\n@run regress-absent\n"
               "@figure absent\nAlt: Seen\nso.\nCaption: Said so.\n");
    BOOST_TEST_REQUIRE(done.status == 0, done.err);
    std::string expected;
    for (const std::string line :
         {"1: Chapter 1: One", "2: A year, such as 2016. It has {{unknown}}.", "8: Heading",
          "9: First item", "11: Second", "13: name", "15: 12 or so", "18: Its meaning.",
          "24: Real.", "27: Simulated.", "31: Seen so.", "33: Said so."}) {
        expected += "docs/appendices/one.md:" + line + "\n";
    }
    BOOST_TEST(done.out == expected);
}

BOOST_FIXTURE_TEST_CASE(rewrapping_and_moving_the_english_changes_no_catalogue, Translated) {
    translate("one",
              {{"Chapter 1: One", "第 1 章：一"}, {"A line $a + b$ bends.", "$a + b$ 会弯。"}});
    BOOST_TEST(update("A line $a + b$ bends.\n").out == "");
    const std::string before = read_file(root() / catalogue);
    BOOST_TEST(update("\n\nA line $a +\nb$\n  bends.\n").out == "");
    BOOST_TEST(read_file(root() / catalogue) == before);
    CHECK_LACKS(before, "Date");
}

BOOST_FIXTURE_TEST_CASE(a_changed_paragraph_is_listed_and_shows_in_english, Translated) {
    translate("one",
              {{"Chapter 1: One", "第 1 章：一"}, {"A line never bends.", "直线不弯。"}});
    const std::string changed = "A line *never* bends.\n";
    const std::string marked =
        R"(<span class="untranslated" lang="en">A line <em>never</em> bends.</span>)";
    build(changed);
    CHECK_HAS(page("zh/one.html"), marked);

    BOOST_TEST(update(changed).out == "docs/appendices/one.md:2: " + changed);
    CHECK_HAS(read_file(root() / catalogue), "#, fuzzy");
    CHECK_HAS(read_file(root() / catalogue), "直线不弯。");
    build(changed);
    CHECK_HAS(page("zh/one.html"), marked);
    CHECK_LACKS(page("one.html"), "untranslated");
}

BOOST_FIXTURE_TEST_CASE(a_translation_must_keep_what_is_not_words, Translated) {
    const std::string english =
        "See {{n}}, $x$, $x$, `f`, [it](@ref one) and [that](https://a.example).";
    const std::string sound =
        "[那](https://a.example)、[它](@ref one)、`f`、$x$ 和 $x$，见 {{n}}。";
    const std::vector<std::array<std::string, 3>> faults{
        {"{{n}}", "12", "loses {{n}}"},
        {"{{n}}", "{{n:.1f}}", "adds {{n:.1f}}"},
        {"$x$", "x", "loses $x$"},
        {"$x$", "$x$ $y$", "adds $y$"},
        {"`f`", "`g`", "loses `f`"},
        {"`f`", "`f", "never closed"},
        {"@ref one", "@ref two", "loses the link to @ref one"},
        {"](@ref one)", "]（@ref one）", "loses the link to @ref one"},
        {"a.example", "b.example", "loses the link to https://a.example"},
        {"见", "\\n@table t\\n", "adds a bare @"},
        {"见", "|", "adds a bare |"},
        {"见", "**见", "adds a bare *"},
        {"见", "\\q", "invalid control sequence"}};
    for (const auto& [from, to, complaint] : faults) {
        translate("one",
                  {{english, std::string(sound).replace(sound.find(from), from.size(), to)}});
        const Finished done = weave("one.md", "@page one One\n" + english);
        BOOST_TEST(done.status == 1, to);
        CHECK_HAS(done.err, catalogue + ":5: ");
        CHECK_HAS(done.err, complaint);
    }
    translate("one", {{english, sound}});
    build(english);
    CHECK_HAS(page("zh/one.html"), "见 12,345。");
}

BOOST_FIXTURE_TEST_CASE(chinese_needs_no_spaces, Translated) {
    translate("one", {{"Bold $x$.", "这是**“回归”**的**定义。**下一\\n行 a\\nb，$x$。"},
                      {"Item.", "1. 不是列表"}});
    build("Bold $x$.\n\nItem.\n");
    CHECK_HAS(page("zh/one.html"),
              "这是<strong>“回归”</strong>的<strong>定义。</strong>下一行 a b，");
    CHECK_HAS(page("zh/one.html"), "</span>。</span>");
    CHECK_HAS(page("zh/one.html"), "<p>1. 不是列表</p>");
}

BOOST_FIXTURE_TEST_CASE(the_editions_share_commands_figures_and_anchors, Translated) {
    translate(
        "one",
        {{"Chapter 1: One", "第 1 章：一"}, {"The slope", "斜率"}, {"Frames.", "各帧。"}});
    write("bin/regress-one", "#!/bin/sh\necho ran >>\"$0.log\"\n");
    fs::permissions(root() / "bin/regress-one", fs::perms::owner_all);
    build("# The slope\n@run regress-one\n@slider rate\nAlt: Frames.\nCaption: Drag.\n\n"
          "@names\n| name | is |\n| --- | --- |\n| `std::max` | it |\n@end\n"
          "[Here](@ref one#the-slope), [there](@ref reference).\n");
    BOOST_TEST(read_file(root() / "bin/regress-one.log") == "ran\n");

    const std::string chinese = read_file(book() / "zh/one.html");
    for (const char* part :
         {R"(<html lang="zh-Hans")", R"(<h2 id="the-slope">斜率</h2>)",
          "<small>第 1 章</small>", "<b>1</b> <span>一</span>", "<b>图 1.1</b>", "运行结果",
          R"(id="name.std.max")", R"(src="../figures/one-1.svg" alt="各帧。")",
          "[&quot;../figures/one-0.svg", R"(src="../mathjax/)", R"(href="one.html#the-slope")",
          R"(href="../reference.html" hreflang="en")",
          R"(class="language" href="../one.html")"}) {
        CHECK_HAS(chinese, part);
    }
    CHECK_HAS(read_file(book() / "one.html"), R"(class="language" href="zh/one.html")");
    CHECK_LACKS(page("one.html"), "图");
    // The page and the search index are all that the edition adds.
    BOOST_TEST(std::distance(fs::directory_iterator(book() / "zh"), {}) == 2);
}

BOOST_FIXTURE_TEST_CASE(what_a_chapter_prints_is_translated_around_its_numbers, Shown) {
    write("runs/one/page.json", R"({
        "tables": {"t": [["PM2.5 error", "other"], ["-1,200.5 to 1e-07", "a < 3 rows"]]},
        "sliders": {"k": {"label": "k", "start": 0, "frames": [
            {"file": "one-0.svg", "numbers": "2 folds: 7.5", "command": "regress-one"},
            {"file": "one-1.svg", "numbers": "5 folds: -3", "command": "regress-one"}]}}})");
    write("runs/one/one-0.svg",
          "<svg ><text>2 rows</text><text><tspan>other</tspan></text></svg>");
    const Finished bound =
        show("one", "@table t\n@slider k\nAlt: A.\nCaption: B.\n\n$x_\\text{out }$, out\n",
             {{"PM2.5 error", "PM2.5 误差"},
              {"{{a}} to {{b}}", "{{a}} 至 {{b}}"},
              {"a < {{a}} rows", "<i>{{a}}"},
              {"{{a}} folds: {{b}}", "{{b}}，{{a}} 折"},
              {"{{a}} rows", "{{a}} 个样本"},
              {"out", "留出"}});
    BOOST_TEST_REQUIRE(bound.status == 0, bound.err);
    for (const char* part :
         {">PM2.5 误差<", ">other<", ">−1,200.5 至 1\u00A0×\u00A010⁻⁷<", ">&lt;i&gt;3<",
          "<span>7.5，2 折</span>", "valuetext=\"7.5，2 折\"", "−3，5 折", "\\text{留出 }",
          "src=\"../figures/zh/one/one-0.svg\"", "[&quot;../figures/zh/one/one-0.svg",
          "[&quot;../figures/one-1.svg"}) {
        CHECK_HAS(page("zh/one.html"), part);
    }
    CHECK_HAS(read_file(book() / "figures/zh/one/one-0.svg"),
              "<text>2 个样本</text><text><tspan>other<");
    CHECK_HAS(read_file(book() / "figures/one-0.svg"), "2 rows");
    CHECK_HAS(page("one.html"), "<span>2 folds: 7.5</span>");
}

BOOST_FIXTURE_TEST_CASE(an_output_is_translated_by_line_and_its_tables_by_cell, Shown) {
    write("runs/one/page.json", R"({"sections": {"s":
        "p < 0.5\n  column  error\n  bias       -3\n  w2        1.5\n\nBest:  4 rows\n"}})");
    const Finished bound = show("one", "@output s\n",
                                {{"column", "列"},
                                 {"bias", "偏置"},
                                 {"error", "误差"},
                                 {"Best: {{a}} rows", "最好：{{a}} 个样本"}});
    BOOST_TEST_REQUIRE(bound.status == 0, bound.err);
    // Each row has four wide characters and nine narrow ones.
    CHECK_HAS(page("zh/one.html"), "<samp>p &lt; 0.5\n"
                                   "  列\u3000       误差\n"
                                   "  偏置     \u3000\u3000-3\n"
                                   "  w2\u3000\u3000  \u3000\u30001.5\n\n"
                                   "最好：4 个样本</samp>");
    CHECK_HAS(page("one.html"), "  column  error\n");
}

BOOST_FIXTURE_TEST_CASE(files_and_the_output_of_regress_fit_stay_english, Shown) {
    for (const std::string program : {"bin/regress-one", "bin/regress-fit"}) {
        write(program, "#!/bin/sh\necho \"$1 rows\"\n[ \"$1\" != 2 ]\n");
        fs::permissions(root() / program, fs::perms::owner_all);
    }
    write("table.csv", "4 rows\n");
    const Finished bound = show("one",
                                "@run regress-one 1\n@run-failing regress-one 2\n"
                                "@run regress-fit 3\n@file table.csv\n",
                                {{"{{a}} rows", "{{a}} 个样本"}});
    BOOST_TEST_REQUIRE(bound.status == 0, bound.err);
    for (const char* part : {">1 个样本<", ">2 个样本<", ">3 rows<", ">4 rows<"}) {
        CHECK_HAS(page("zh/one.html"), part);
    }
}

BOOST_FIXTURE_TEST_CASE(a_comment_is_one_message_however_it_is_wrapped, Shown) {
    const std::string listing =
        "```cpp\n// What is the slope\n// at 3?\nint slope; // A guess.\n"
        "// Left alone,\n// on two lines.\nint other;\n```\n";
    BOOST_TEST_REQUIRE(
        show("one", listing,
             {{"What is the slope at {{a}}?", "{{a}} 处的斜率？"}, {"A guess.", "猜测。"}})
            .status == 0);
    for (const char* part : {"// <span lang=\"zh-Hans\">3 处的斜率？<", ">slope</span>;",
                             "猜测。", "// Left alone,<", "// on two lines.<"}) {
        CHECK_HAS(page("zh/one.html"), part);
    }
    CHECK_LACKS(page("zh/one.html"), "at 3?");
    CHECK_HAS(page("one.html"), "// at 3?");

    const std::string own = "docs/translations/zh/shown/one.po";
    const Finished listed = tool({"shown", "one.pot", "book/one.html", own});
    BOOST_TEST(listed.out == "book/one.html:1: Left alone, on two lines.\n");
    CHECK_HAS(read_file(root() / "one.pot"), "msgid \"What is the slope at {{a}}?\"");

    const Finished lost =
        show("one", listing, {{"What is the slope at {{a}}?", "3 处的斜率？"}});
    BOOST_TEST(lost.status == 1);
    CHECK_HAS(lost.err, "shown/one.po:5: the translation loses {{a}}");
}

BOOST_FIXTURE_TEST_CASE(the_chinese_glossary_is_sorted_by_pinyin, Shown) {
    const Finished bound =
        show("glossary",
             "## A to L\n\n- **bias** 偏置、截距\\\n  One.\n- **chord** 弦\\\n  Two.\n\n"
             "## M to Z\n\n- **noise** 雜訊 / 噪声\\\n  Three.\n- **residual** 殘差 / 残差\\\n "
             " Four.\n",
             {{"偏置", "pian1 zhi4"}, {"噪声", "zao4 sheng1"}, {"残差", "can2 cha1"}});
    BOOST_TEST_REQUIRE(bound.status == 0, bound.err);
    std::string rest = page("zh/glossary.html");
    for (const char* part : {"a-to-l", "<strong>残差</strong> residual / 殘差<br", "Four.",
                             "m-to-z", "<strong>偏置、截距</strong> bias<br", "噪声", "弦"}) {
        BOOST_TEST_REQUIRE(rest.find(part) != std::string::npos, part << " is out of order");
        rest.erase(0, rest.find(part));
    }
}
