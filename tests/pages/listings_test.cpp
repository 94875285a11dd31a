// The built book hides nothing: its listings show ideas, their names lead somewhere, and the
// reference has all that the headers declare. This reads the C++ in its own way, not the weaver's.
#include <support/places.hpp>

#include <regress/support/files.hpp>

#include <boost/algorithm/string.hpp>

#include <regex>
#include <set>

using namespace regress;
namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

fs::path book() {
    return test::build_folder() / "book";
}

std::string without(const std::string& text, const std::string& pattern) {
    return std::regex_replace(text, std::regex(pattern), "");
}

// The first group of each match.
Names matches(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

struct Listings {
    std::string all;      // As plain C++ without comments or literals.
    std::string open;     // Those that are not folded away.
    std::string unlinked; // Those again, with a 0 in the place of each link.
};

Listings listings_of(const std::string& id) {
    const std::regex no_code(R"(<span class="(comment|\w+literal|preprocessor).*?</span>)");
    const std::regex formula(R"(<span class="math">.*?</span>)");
    const std::regex link(R"(<a class="code".*?</a>)");
    const std::regex tag("<[^>]*>");
    const auto plain = [&](const std::string& html) {
        std::string code = std::regex_replace(html, tag, "");
        boost::replace_all(code, "&lt;", "<");
        boost::replace_all(code, "&gt;", ">");
        return boost::replace_all_copy(code, "&amp;", "&") + "\n";
    };
    const std::string html = read_file(book() / (id + ".html"));
    Listings listings;
    int folds = 0;
    for (std::size_t at = html.find('<'); at != std::string::npos;
         at = html.find('<', at + 1)) {
        const auto is = [&](std::string_view start) {
            return html.compare(at, start.size(), start) == 0;
        };
        folds += static_cast<int>(is("<details")) - static_cast<int>(is("</details"));
        if (is("<div class=\"line\">")) {
            const std::string line = std::regex_replace(
                std::regex_replace(html.substr(at, html.find("</div>", at) - at), formula, ""),
                no_code, "");
            listings.all += plain(line);
            listings.open += folds == 0 ? plain(line) : "";
            listings.unlinked += folds == 0 ? plain(std::regex_replace(line, link, "0")) : "";
        }
    }
    return listings;
}

// The IDs of the chapters, the appendices and the front page.
Names teaching_pages() {
    Names ids{"index"};
    for (const char* folder : {"chapters", "docs/appendices"}) {
        for (const fs::path& file :
             fs::recursive_directory_iterator(test::source_folder() / folder)) {
            if (file.extension() == ".cpp" || file.extension() == ".md") {
                ids.merge(matches(read_file(file).substr(0, 200), R"(@page (\w+))"));
            }
        }
    }
    return ids;
}

// The called functions, the types and the qualified names that lead nowhere.
Names hidden_names(const Listings& listings) {
    Names known{"if",       "for",      "while",  "switch",        "return", "catch", "sizeof",
                "decltype", "operator", "double", "static_assert", "int",    "bool",  "void"};
    known.merge(
        matches(without(listings.all, R"(\b(return|const|constexpr|else|throw|case)\b)"),
                R"((?:\w|\S[>&*]) (?=([\w:]+)))"));
    Names hidden;
    for (const std::string& name :
         matches(without(listings.unlinked, "namespace [\\w:]+"),
                 R"(\b([A-Z][\w:]*|[a-z]\w*::[\w:]+|[a-z]\w*(?=\()))")) {
        if (known.count(name) == 0) {
            hidden.insert(name);
        }
    }
    return hidden;
}

// Counts what a header declares for its users: types, their public members, and the rest.
class DeclarationCounter {
public:
    explicit DeclarationCounter(const std::string& header)
        : code_(without(header, R"(//.*|#.*|'(\\.|.)'|"[^"\n]*")")) {
        for (; at_ < code_.size(); ++at_) {
            read(code_[at_]);
        }
    }

    [[nodiscard]] int count() const { return count_; }

private:
    [[nodiscard]] bool has(const char* pattern) const {
        return std::regex_search(statement_, std::regex(pattern));
    }

    void end_statement(bool counts) {
        count_ += static_cast<int>(counts &&
                                   std::count(visible_.begin(), visible_.end(), false) == 0);
        statement_.clear();
    }

    // Moves to the bracket that closes the one here, and returns what is between them.
    std::string skip(char open, char close) {
        const std::size_t start = at_;
        for (int depth = 1; depth > 0;) {
            const char c = code_.at(++at_);
            depth += static_cast<int>(c == open) - static_cast<int>(c == close);
        }
        return code_.substr(start + 1, at_ - start - 1);
    }

    void read(char c) {
        if (c == '(') {
            skip('(', ')');
            statement_ += "()";
        } else if (c == '{') {
            open_brace();
        } else if (c == '}') {
            visible_.pop_back();
        } else if (c == ';') {
            end_statement(has(R"(\w)") &&
                          !has(R"(namespace|using \w+::|^\s*(class|struct) \w+$)"));
        } else if (c == ':' && has(R"((public|protected|private)$)")) {
            visible_.back() = has("public$");
            statement_.clear();
        } else {
            statement_ += c;
        }
    }

    void open_brace() {
        if (has(R"(\benum\b)")) {
            const std::string values = skip('{', '}');
            for (std::size_t i = 0; i <= matches(values, R"((\w+)[^,]*)").size(); ++i) {
                end_statement(true);
            }
        } else if (has(R"(\b(namespace|struct|class) [\w:]+( : .*)? $)")) {
            const bool is_public = !has(R"(class [\w:]+( : .*)? $)");
            end_statement(!has("namespace"));
            visible_.push_back(is_public);
        } else {
            skip('{', '}');
            if (has(R"(\(\)[\w\s]*$)")) { // A function's body, not an initial value.
                end_statement(true);
            }
        }
    }

    std::string code_;
    std::size_t at_ = 0;
    std::string statement_;
    std::vector<bool> visible_;
    int count_ = 0;
};

} // namespace

BOOST_AUTO_TEST_CASE(open_listings_leave_the_reporting_out_and_hide_no_name) {
    const Names pages = teaching_pages();
    BOOST_TEST(pages.size() >= 15U);
    BOOST_TEST(boost::contains(listings_of("model").open, "worst_miss"));
    for (const std::string& id : pages) {
        const Listings listings = listings_of(id);
        Names reporting = matches(listings.open, R"(\b(Chapter|Figure|fmt)\b)");
        if (boost::contains(listings.open, "save_figure")) { // It shows a reader how to draw.
            reporting.erase("Figure");
        }
        BOOST_TEST((id == "cpp" || reporting.empty()), id << " shows "
                                                          << boost::join(reporting, ", ")
                                                          << "; move that to its report");
        const Names hidden = hidden_names(listings);
        BOOST_TEST(hidden.empty(), id << " neither defines nor links "
                                      << boost::join(hidden, ", ")
                                      << "; appendix B has the names from outside the book");
    }
}

BOOST_AUTO_TEST_CASE(a_sample_of_links_reaches_the_right_definition) {
    struct Use {
        std::string page;
        std::string exercise; // Or nothing, for the whole page.
        std::string object;   // What stands before the name.
        std::string name;
        std::string address; // A pattern.
    };
    const std::string features = "group__learning__features.html#api.";
    const std::string solver = "group__learning__least__squares.html#api.";
    for (const auto& [page, exercise, object, name, address] : std::vector<Use>{
             {"overfitting", "take_logs", "", "least_squares", solver + "least_squares"},
             {"overfitting", "too_good", "", "polynomial", features + "polynomial"},
             {"species", "crossed_lines", "", "indicators", features + "indicators"},
             {"overfitting", "build_polynomials", "", "polynomial",
              "overfitting.html#exercises.polynomial-2"},
             {"overfitting", "build_polynomials", "", "chapter1::predict",
              "model.html#exercises.predict"},
             {"descent", "", "bump.", "v", "descent.html#.*Bump.v"},
             {"descent", "", "line.", "b", "group__learning__model.html#api.Line.b"},
             {"descent", "", " g.", "b", "descent.html#.*Gradient.b"},
             {"overfitting", "", "&lt;", "Polynomial", "overfitting.html#.*Polynomial"},
             {"loss", "", "", "inner_prod", "cpp.html#name.inner_prod"},
             {"least_squares", "", "", "take_out", "least_squares.html#.*take_out"}}) {
        std::string html = read_file(book() / (page + ".html"));
        if (!exercise.empty()) {
            html.erase(0, html.find("data-exercise=\"" + exercise));
            html = html.substr(0, html.find("data-exercise", 1));
        }
        std::string link = object;
        link.append(R"re(<a class="code" href="([^"]*)">)re").append(name).append("<");
        const Names targets = matches(html, link);
        BOOST_TEST(
            (targets.size() == 1 && std::regex_match(*targets.begin(), std::regex(address))),
            page << ": " << object << name << " leads to " << boost::join(targets, " and "));
    }
}

BOOST_AUTO_TEST_CASE(the_reference_opens_on_the_learning_layer) {
    const std::string html = read_file(book() / "reference.html");
    BOOST_TEST(html.find("group__") == html.find("group__learning"));
    BOOST_TEST(html.find("group__", html.find("<main")) ==
               html.find("group__learning", html.find("<main")));
    BOOST_TEST(html.find("<details>") < html.find("group__data__csv"));
    BOOST_TEST(html.rfind("group__data__csv") < html.find("</details>"));
}

BOOST_AUTO_TEST_CASE(a_hidden_name_would_be_noticed) {
    const std::string code =
        "Line fit(int n) {\n    return Own{race(n), std::foo, fit(n), 0(n)};\n}\n";
    BOOST_TEST(boost::join(hidden_names({"struct Own {};\n" + code, code, code}), " ") ==
               "Line race std::foo");
}

BOOST_AUTO_TEST_CASE(the_reference_has_every_declaration_of_the_headers) {
    const fs::path library = test::source_folder() / "common/regress";
    int total = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(library)) {
        if (file.extension() != ".hpp" || file.parent_path() == library ||
            !boost::starts_with(read_file(file), "/// @file")) {
            continue;
        }
        const std::string name = file.lexically_relative(library).replace_extension();
        const std::string page = read_file(
            book() / (std::regex_replace("group/" + name, std::regex("[_/]"), "__") + ".html"));
        std::vector<std::string> shown;
        boost::find_all(shown, page, "<div class=\"declaration\">");
        const int declared = DeclarationCounter(read_file(file)).count();
        BOOST_TEST(static_cast<int>(shown.size()) == declared,
                   name << ".hpp declares " << declared << " and its page has "
                        << shown.size());
        total += declared;
        for (const std::string& entry : matches(page, R"(<div class="entry">(.*))")) {
            BOOST_TEST(boost::contains(without(entry, "<p>For other arguments"), "<p>"),
                       name << ".hpp has no /// comment for " << without(entry, "<[^>]*>"));
        }
    }
    BOOST_TEST_MESSAGE("The reference has " << total << " declarations.");
    BOOST_TEST(total > 200);
}
