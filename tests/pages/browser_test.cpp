// The book in a real browser, from file://; the theme's controls; and the page check itself.
#include "inspection.hpp"
#include "sample_checkout.hpp"

#include <support/places.hpp>

#include <fmt/format.h>

#include <arpa/inet.h>
#include <unistd.h>

using namespace regress;
namespace fs = std::filesystem;

namespace {

test::Browser& browser() {
    static test::Browser shared;
    return shared;
}

std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + "\n";
    }
    return text;
}

// A sound book with one of everything that could break, or be too wide for a phone.
struct SmallBook : test::SampleCheckout {
    SmallBook() {
        const std::string wide(91, 'm'); // It makes a listing of 96 columns.
        const std::string page =
            "@page one Chapter 1: One\nA Pokémon with $x^2$ in it.\n\n"
            "$$a + b + c + d + e + f + g + h + i + j + k + l + m + n + o$$\n\n# Too close\n"
            "Overfitting is 過擬合問題 in the lecture.\n\n$$" +
            wide + "$$\n\n| a |\n| --- |\n| " + wide + " |\n\n@details More\n```cpp\nint " +
            wide +
            ";\n\nint b;\n```\n@end\n@output In/out\n"
            "@slider rate\nAlt: Frames.\nCaption: Drag.\n\n"
            "@figure line\nAlt: A line.\nCaption: The black line.\n\n$$\\boxed{x}$$\n\n"
            "```\n" +
            wide + "\n```\n\n```\ncolumn  " + wide + "\n```\n";
        BOOST_TEST_REQUIRE(weave("one.md", page).status == 0);
        BOOST_TEST_REQUIRE(weave("index.md", "@page index Front\nThe front page.\n").status ==
                           0);
        BOOST_TEST_REQUIRE(bind({"index.md", "one.md"}).status == 0);
    }

    // Adds a copy of the chapter with one change.
    void spoil(const std::string& name, const std::string& from, const std::string& to) const {
        std::string html = read_file(book() / "one.html");
        write_file(book() / name, html.replace(html.find(from), from.size(), to));
    }

    void open(int width) const {
        browser().set_width(width);
        test::open_page(browser(), book() / "one.html");
    }
};

// A port on the loopback interface that belongs to this test, and where nothing listens.
class OwnPort {
public:
    OwnPort() : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        address_.sin_family = AF_INET;
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address_;
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        BOOST_TEST_REQUIRE(bind(socket_, address, size) == 0);
        BOOST_TEST_REQUIRE(getsockname(socket_, address, &size) == 0);
    }
    OwnPort(const OwnPort&) = delete;
    OwnPort& operator=(const OwnPort&) = delete;
    ~OwnPort() { close(socket_); }

    [[nodiscard]] std::string url() const {
        return "http://127.0.0.1:" + std::to_string(ntohs(address_.sin_port));
    }

private:
    int socket_;
    sockaddr_in address_{};
};

std::string property(const std::string& selector, const std::string& name) {
    return browser().evaluate("document.querySelector('" + selector + "')." + name);
}

bool comes_true(const std::string& condition) {
    return browser().evaluate("inspection.eventually(() => " + condition + ")") == "true";
}

std::string style(const std::string& selector, const std::string& name) {
    return browser().evaluate("getComputedStyle(document.querySelector('" + selector + "'))." +
                              name);
}

bool in_view(const std::string& selector) {
    return comes_true("inspection.inView(document.querySelector('" + selector + "'))");
}

// Searches, and returns the address of the best result without the words to mark.
std::string first_result(const std::string& words) {
    return browser().evaluate("inspection.find('" + words +
                              "').then(([link]) => link ? "
                              "link.pathname.split('/').pop() + link.hash : 'none')");
}

void open_chapter(const std::string& id, int width) {
    browser().set_width(width);
    test::open_page(browser(), test::build_folder() / "book" / (id + ".html"));
}

} // namespace

BOOST_AUTO_TEST_CASE(every_page_of_the_book_is_sound) {
    const fs::path book = test::build_folder() / "book";
    BOOST_TEST_REQUIRE(fs::exists(book / "index.html"));
    const std::string faults = joined(test::inspect_book(browser(), book));
    BOOST_TEST(faults.empty(), "\n" << faults);
}

BOOST_FIXTURE_TEST_CASE(each_kind_of_fault_is_found, SmallBook) {
    BOOST_TEST(joined(test::inspect_book(browser(), book())) == "");

    const OwnPort port;
    const auto add = [&](const std::string& name, const std::string& html) {
        spoil(name, "</main>", html + "</main>");
    };
    add("a.html",
        "<a href='none.html'>a</a> <a href='one.html#none'>b</a> <img src='none.svg'>"
        "<span class='math'>\\(\\nosuchmacro\\)</span> <p>\\(raw\\)</p>"
        "<div style='width: 500px'>wide</div> <script>console.error('logged')</script>"
        "<script>thrown()</script> <script src='" +
            port.url() + "'></script>");
    add("b.html", "<style>@media (min-width: 1000px) { h1 { min-width: 2000px } }</style>"
                  "<p>These words are missing from the index, and are the longest here.</p>");
    spoil("c.html", "<script defer src=\"slider.js\"></script>", "");
    spoil("d.html", "one-2.svg", "none.svg");
    add("e.html",
        "<p style='overflow: auto'><span style='display: block; width: 340px'>unsigned"
        "</span></p><pre class='command' style='white-space: pre'>unwrapped" +
            std::string(60, '.') + "</pre><style>.copy { top: 1em; left: 0 }</style>");
    write("book/heavy", "");
    fs::resize_file(book() / "heavy", 25'000'000);

    const std::string faults = joined(test::inspect_book(browser(), book()));
    for (const char* fault :
         {"a.html: dead link: none.html", "a.html: dead link: one.html#none",
          "a.html: missing image", "a.html: no alt text", "TeX did not typeset: \\nosuchmacro",
          "TeX did not typeset: \\(raw", "a.html: sideways overflow: 516 px at 390",
          "a.html: console error", "logged", "thrown is not defined", "a.html: network request",
          "b.html: sideways overflow", "b.html: search does not find: These words",
          "c.html: slider does not change", "d.html: slider lacks a frame", "too large",
          "e.html: cut off: unsigned at 360", "e.html: cut off: unwrapped",
          "e.html: Copy covers text"}) {
        CHECK_HAS(faults, fault);
    }
}

BOOST_FIXTURE_TEST_CASE(the_controls_work, SmallBook) {
    open(1280);
    const std::string fetched = "window.searchIndex !== undefined";
    BOOST_TEST(browser().evaluate(fetched) == "false");
    BOOST_TEST(first_result("擬合") == "one.html#too-close");
    BOOST_TEST(first_result("POKEMON") == "one.html");
    BOOST_TEST(first_result("lecture zebra") == "none");

    property(".slider input", "focus()");
    browser().send("Input.dispatchKeyEvent",
                   R"({"type": "keyDown", "key": "ArrowRight", "windowsVirtualKeyCode": 39})");
    BOOST_TEST(comes_true("document.querySelector('figure img').src.endsWith('one-2.svg')"));
    BOOST_TEST(property(".slider input", "ariaValueText") == "η = 2");
    BOOST_TEST(property(".numbers", "innerText.trim()") == "η = 2");
    BOOST_TEST(property(".slider .command", "innerText.trim()") == "regress-one --rate 2");

    browser().evaluate("navigator.clipboard.writeText = (text) => { window.copied = text; }");
    property(".slider .copy", "click()");
    BOOST_TEST(browser().evaluate("copied") == "regress-one --rate 2");
    property("main summary", "click()");
    property(".fragment + .copy", "click()");
    BOOST_TEST(browser().evaluate("copied") == "int " + std::string(91, 'm') + ";\n\nint b;\n");
    BOOST_TEST(property(".fragment", "clientWidth") != "0");
    BOOST_TEST(property(".fragment", "scrollWidth") == property(".fragment", "clientWidth"));

    const std::string paper = "getComputedStyle(document.body).backgroundColor";
    const std::string light = browser().evaluate(paper);
    property(".theme-toggle", "click()");
    open(390);
    BOOST_TEST(browser().evaluate(paper) != light);
    CHECK_HAS(style("figure img", "filter"), "invert");
    property(".theme-toggle", "click()");
    BOOST_TEST(browser().evaluate(paper) == light);
    BOOST_TEST(style("figure img", "filter") == "none");

    BOOST_TEST(property("#the-sidebar", "checkVisibility()") == "false");
    property(".menu-toggle", "click()");
    BOOST_TEST(property("#the-sidebar", "checkVisibility()") == "true");
    BOOST_TEST(joined(browser().take_complaints()) == "");
}

BOOST_FIXTURE_TEST_CASE(a_finger_drags_a_slider, SmallBook) {
    browser().send("Emulation.setTouchEmulationEnabled", R"({"enabled": true})");
    open(390);
    property(".slider input", "scrollIntoView({block: \"center\"})");
    const auto edge = [](const std::string& name) {
        return std::stod(property(".slider input", "getBoundingClientRect()." + name));
    };
    const auto touch = [&](const std::string& type, double part_of_track) {
        browser().send("Input.dispatchTouchEvent",
                       fmt::format(R"({{"type": "{}", "touchPoints": [{{"x": {}, "y": {}}}]}})",
                                   type, edge("x") + part_of_track * edge("width"),
                                   edge("y") + edge("height") / 2));
    };
    const auto shows = [](const std::string& frame) {
        return comes_true("document.querySelector('figure img').src.endsWith('" + frame + "')");
    };
    touch("touchStart", 0.5);
    touch("touchMove", 0.7);
    touch("touchMove", 0.95);
    BOOST_TEST(shows("one-2.svg"));
    touch("touchMove", 0.05);
    BOOST_TEST(shows("one-0.svg"));
    touch("touchEnd", 0.05);
    BOOST_TEST(property(".slider .command", "innerText.trim()") == "regress-one --rate 0");
    browser().send("Emulation.setTouchEmulationEnabled", R"({"enabled": false})");
}

BOOST_FIXTURE_TEST_CASE(text_wraps_unless_it_has_columns, SmallBook) {
    open(360);
    const std::string scrolls = "[...document.querySelectorAll('pre:not([class])')]"
                                ".map((box) => box.scrollWidth > box.clientWidth)";
    BOOST_TEST(browser().evaluate(scrolls) == "[false,true]");
    BOOST_TEST(property(".table", "scrollWidth") != property(".table", "clientWidth"));
}

BOOST_FIXTURE_TEST_CASE(a_long_formula_breaks_on_a_phone, SmallBook) {
    const auto height = [] { return std::stoi(property(".display svg", "clientHeight")); };
    open(1280);
    const int one_line = height();
    open(360);
    BOOST_TEST(height() > 3 * one_line / 2);
    BOOST_TEST(property(".display", "scrollWidth") == property(".display", "clientWidth"));
}

BOOST_AUTO_TEST_CASE(search_leads_to_the_definition) {
    open_chapter("index", 1280);
    for (const auto& [words, page] : {std::pair{"learning rate", "descent.html#"},
                                      {"Cross validation", "validation.html#"},
                                      {"least_squares", "least__squares.html#"},
                                      {"overfitting", "overfitting.html#"},
                                      {"偏差", "bias_variance.html#"}}) {
        CHECK_HAS(first_result(words), page);
    }
    for (const auto& [one, other] : {std::pair{"regularisation", "regularization"},
                                     {"standardize", "standardising"},
                                     {"過擬合", "overfitting"},
                                     {"过拟合", "overfitting"},
                                     {"交叉驗證", "cross-validation"},
                                     {"线性回归", "linear regression"},
                                     {"p值", "p-value"},
                                     {"t分布", "t distribution"},
                                     {"r^2", "R²"},
                                     {"multicollinearity", "collinear"},
                                     {"heteroskedasticity", "heteroscedasticity"},
                                     {"练习 7.3", "exercise 7.3"}}) {
        BOOST_TEST(first_result(one) != "none");
        BOOST_TEST(first_result(one) == first_result(other));
    }

    CHECK_HAS(first_result("exercise 7.3"), "scaling.html#7-3-");
    for (const auto& [name, address] :
         {std::pair<std::string, std::string>{"inner_prod", "cpp.html#name.inner_prod"},
          {"least_squares", "group__learning__least__squares.html#api.least_squares"},
          {"Line::b", "group__learning__model.html#api.Line.b"},
          {"worst_miss", ".worst_miss"}}) {
        for (const std::string& words : {name, name + "()", "regress::" + name}) {
            CHECK_HAS(first_result(words), address);
        }
    }

    for (const auto& [words, marked] : {std::pair{"梯度下降", "main strong mark"},
                                        {"learning rate", "main strong mark"},
                                        {"least_squares", "main h2 mark"}}) {
        first_result(words);
        test::leave_page(browser(), "document.querySelector('.search a').click()");
        BOOST_TEST(in_view(marked));
        BOOST_TEST(in_view(".search input"));
        BOOST_TEST(in_view("[aria-current]"));
    }
}

BOOST_FIXTURE_TEST_CASE(a_chinese_reader_can_search_and_switch, test::SampleCheckout) {
    std::string filler;
    for (int i = 0; i < 40; ++i) {
        filler += "Some words with $x$ that run over several lines on a phone, as Chinese does "
                  "not.\n\n";
    }
    translate("one", {{filler.substr(0, filler.find('\n')), "过拟合 $x$。"},
                      {"It is **overfitting**.", "这就是**过拟合**（overfitting）。"}});
    BOOST_TEST_REQUIRE(weave("one.md", "@page one One\n" + filler + "# Later\n" + filler +
                                           "@details More\nIt is **overfitting**.\n@end\n" +
                                           filler)
                           .status == 0);
    BOOST_TEST_REQUIRE(weave("index.md", "@page index Front\n").status == 0);
    BOOST_TEST_REQUIRE(bind({"index.md", "one.md"}).status == 0);
    BOOST_TEST(joined(test::inspect_book(browser(), book())) == "");

    browser().set_width(390);
    test::open_page(browser(), book() / "zh/one.html");
    BOOST_TEST(first_result("过拟合") == "one.html#later");
    CHECK_HAS(property(".search p", "textContent"), "条结果");
    test::leave_page(browser(), "document.querySelector('.search a').click()");
    BOOST_TEST(in_view("main strong mark"));

    property("details p", "scrollIntoView()");
    for (const std::string language : {"en-GB", "zh-Hans"}) {
        test::leave_page(browser(), "document.querySelector('.language').click()");
        BOOST_TEST(property("html", "lang") == language);
        BOOST_TEST(browser().evaluate("location.hash") == "#later");
        BOOST_TEST(in_view("details p"));
    }
}

BOOST_AUTO_TEST_CASE(hints_and_solutions_stay_out_of_search_and_print) {
    open_chapter("model", 1280);
    const std::string leaks = R"(inspection.find('hint').then(() => {
        const index = searchIndex.join(' ');
        const spoilers = [...document.querySelectorAll('.spoiler p')]
            .map((p) => p.firstChild.textContent.split('\n')[0]).filter((text) => text.length > 50);
        return spoilers.length ? spoilers.filter((text) => index.includes(text)) : 'no spoilers';
    }))";
    BOOST_TEST(browser().evaluate(leaks) == "[]");

    browser().send("Emulation.setEmulatedMedia", R"({"media": "print"})");
    BOOST_TEST(property(".spoiler", "checkVisibility()") == "false");
    property(".spoiler", "open = true");
    BOOST_TEST(property(".spoiler", "checkVisibility()") == "true");
    browser().send("Emulation.setEmulatedMedia", R"({"media": ""})");
}

BOOST_FIXTURE_TEST_CASE(print_keeps_frames_and_white_figures, SmallBook) {
    open(1280);
    browser().evaluate("document.documentElement.className = 'scripted dark-mode'");
    browser().send("Emulation.setEmulatedMedia", R"({"media": "print"})");
    BOOST_TEST(style("figure img", "filter") == "none");
    BOOST_TEST(style(".math svg line", "stroke") == "rgb(0, 0, 0)");
    browser().send("Emulation.setEmulatedMedia", R"({"media": ""})");
}

BOOST_AUTO_TEST_CASE(print_has_what_commands_print_and_dark_names) {
    open_chapter("inference", 1280);
    browser().evaluate("document.documentElement.className = 'scripted dark-mode'");
    browser().send("Emulation.setEmulatedMedia", R"({"media": "print"})");
    browser().evaluate("dispatchEvent(new Event('beforeprint'))");
    BOOST_TEST(property(".run details .output", "checkVisibility()") == "true");
    BOOST_TEST(style("a.code", "color") == "rgb(0, 0, 0)");
    browser().send("Emulation.setEmulatedMedia", R"({"media": ""})");
}

BOOST_AUTO_TEST_CASE(back_returns_from_a_second_click_on_the_same_name) {
    open_chapter("descent", 1280);
    browser().evaluate(
        "window.uses = [...document.querySelectorAll('a.code[href$=Gradient]')]");
    std::string place;
    for (const std::string use : {"uses[0]", "uses.at(-1)"}) {
        browser().evaluate(use + ".scrollIntoView()");
        place = browser().evaluate("scrollY");
        browser().evaluate(use + ".click()");
        BOOST_TEST_REQUIRE(comes_true("scrollY !== " + place));
    }
    browser().evaluate("history.back()");
    BOOST_TEST(comes_true("scrollY === " + place));
}

BOOST_AUTO_TEST_CASE(back_and_reload_return_to_where_the_reader_was) {
    open_chapter("loss", 390);
    property(".sections a", "click()");
    property(".spoiler", "open = true");
    property(".spoiler p", "scrollIntoView({block: \"center\"})");
    BOOST_TEST_REQUIRE(comes_true("history.state?.y === scrollY"));
    const std::string place = browser().evaluate("scrollY");

    property(".sections li + li a", "click()");
    BOOST_TEST(comes_true("scrollY !== " + place));
    browser().evaluate("history.back()");
    BOOST_TEST(comes_true("scrollY === " + place));

    test::leave_page(browser(), "location.reload()");
    BOOST_TEST(browser().evaluate("scrollY") == place);
    // With a listener for this, the browser cannot keep the page whole for Back.
    browser().evaluate("addEventListener('unload', () => {})");
    test::leave_page(browser(), "document.querySelector('[rel=prev]').click()");
    test::leave_page(browser(), "history.back()");
    BOOST_TEST(browser().evaluate("scrollY") == place);
    BOOST_TEST(in_view(".spoiler p"));

    test::leave_page(browser(), "location = 'model.html#summary'");
    BOOST_TEST(in_view("#summary"));
}
