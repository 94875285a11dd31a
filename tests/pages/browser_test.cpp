// The book in a real browser, from file://; the theme's controls; and the page check itself.
#include "inspection.hpp"
#include "workshop.hpp"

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
struct SmallBook : test::Workshop {
    SmallBook() {
        const std::string wide(91, 'm'); // It makes a listing of 96 columns.
        const std::string page =
            "@page one Chapter 1: One\nA Pokémon with $x^2$ in it.\n\n# Too close\n"
            "Overfitting is 過擬合問題 in the lecture.\n\n$$" +
            wide + "$$\n\n| a |\n| --- |\n| " + wide + " |\n\n@details More\n```cpp\nint " +
            wide +
            ";\n\nint b;\n```\n@end\n@output In/out\n"
            "@slider rate\nAlt: Frames.\nCaption: Drag.\n";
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
    write("book/heavy", "");
    fs::resize_file(book() / "heavy", 25'000'000);

    const std::string faults = joined(test::inspect_book(browser(), book()));
    for (const char* fault :
         {"a.html: dead link: none.html", "a.html: dead link: one.html#none",
          "a.html: missing image", "a.html: no alt text", "TeX did not typeset: \\nosuchmacro",
          "TeX did not typeset: \\(raw", "a.html: sideways overflow: 516 px at 390",
          "a.html: console error", "logged", "thrown is not defined", "a.html: network request",
          "b.html: sideways overflow", "b.html: search does not find: These words",
          "c.html: slider does not change", "d.html: slider lacks a frame", "too large"}) {
        CHECK_HAS(faults, fault);
    }
}

BOOST_FIXTURE_TEST_CASE(the_controls_work, SmallBook) {
    open(1280);
    const std::string fetched = "window.searchIndex !== undefined";
    BOOST_TEST(browser().evaluate(fetched) == "false");
    const auto first_result = [](const std::string& words) {
        return browser().evaluate(
            "inspection.find('" + words +
            "').then((links) => links[0]?.getAttribute('href') ?? 'none')");
    };
    BOOST_TEST(first_result("擬合") == "one.html#too-close");
    BOOST_TEST(first_result("POKEMON") == "one.html");
    BOOST_TEST(first_result("lecture zebra") == "none");

    property(".slider input", "focus()");
    browser().send("Input.dispatchKeyEvent",
                   R"({"type": "keyDown", "key": "ArrowRight", "windowsVirtualKeyCode": 39})");
    BOOST_TEST(comes_true("document.querySelector('figure img').src.endsWith('one-2.svg')"));
    BOOST_TEST(property(".slider input", "ariaValueText") == "η = 2");
    BOOST_TEST(property(".numbers", "innerText.trim()") == "η = 2");
    BOOST_TEST(property(".slider .command", "textContent") == "regress-one --rate 2");

    browser().evaluate("navigator.clipboard.writeText = (text) => { window.copied = text; }");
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
    property(".theme-toggle", "click()");
    BOOST_TEST(browser().evaluate(paper) == light);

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
    BOOST_TEST(property(".slider .command", "textContent") == "regress-one --rate 0");
    browser().send("Emulation.setTouchEmulationEnabled", R"({"enabled": false})");
}
