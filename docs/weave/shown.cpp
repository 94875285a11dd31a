#include "shown.hpp"

#include <nlohmann/json.hpp>

namespace weave {
namespace {

// From a message and its kind to its translation, or nothing.
using Lookup = std::function<std::string(Text, Text)>;

std::string unescaped(std::string html) {
    for (const auto& [entity, character] : {std::pair{"&lt;", "<"},
                                            {"&gt;", ">"},
                                            {"&quot;", "\""},
                                            {"&apos;", "'"},
                                            {"&#39;", "'"},
                                            {"&amp;", "&"}}) {
        html = replace_all(html, entity, character);
    }
    return html;
}

bool has_word(Text text) {
    const auto letters = [](char a, char b) {
        return is_ascii(a) && is_ascii(b) && std::isalpha(a) != 0 && std::isalpha(b) != 0;
    };
    return std::adjacent_find(text.begin(), text.end(), letters) != text.end();
}

// Chinese in lines that fit a listing, broken only after punctuation.
Texts wrapped(std::string chinese) {
    const std::size_t most_bytes = 120; // Forty characters, each as wide as two letters.
    for (const char* stop : {"，", "。", "；", "：", "？"}) {
        chinese = replace_all(chinese, stop, fmt::format("{}\n", stop));
    }
    Texts lines{""};
    for (const std::string& clause : split(replace_all(chinese, "\n）", "）"), "\n")) {
        if (!lines.back().empty() && lines.back().size() + clause.size() > most_bytes) {
            lines.emplace_back();
        }
        lines.back() += clause;
    }
    return lines;
}

// A line of a listing, cut around the words of its // comment.
struct CommentedLine {
    explicit CommentedLine(Text html) : head(html) {
        const std::string open = "<span class=\"comment\">";
        const std::size_t start = html.find(open + "//");
        const std::size_t space = html.find(' ', start == none ? none : start + open.size());
        if (space != none && ends_with(html, "</span>")) {
            head = html.substr(0, space + 1);
            const auto dollars = [](Text tex) { return "$" + tex + "$"; };
            words = strip_tags(rewrite(html.substr(space + 1), "\\(", "\\)", dollars));
            // What is indented within a comment is an example, and no part of a sentence.
            is_prose = starts_with(trim_copy(strip_tags(head)), "//") && words[0] != ' ';
        }
    }
    std::string head;
    std::string words;
    bool is_prose = false; // Whether it has no code, and so may run on to the next line.
};

struct Translator {
    Lookup look_up;
    fs::path book;
    std::string figures;                           // The folder for those that change.
    std::map<std::string, std::string> known = {}; // A slider's frames repeat their labels.

    // Plain text in Chinese, or else as it is.
    std::string plain(Text text, Text kind) {
        static const std::regex name_or_number(
            R"([A-Za-z_][\w.]*|((?:−|[-+])?\d+(?:[.,]\d+)*(?:e[-+]\d+)?)"
            "(?:\u00A0×\u00A010(?:⁻|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹)+)?)");
        if (!has_word(text)) {
            return text;
        }
        if (known.count(text) == 0) {
            std::map<std::string, std::string> numbers;
            const auto placeholder = [&](const std::smatch& found) {
                if (!found[1].matched || numbers.size() > 'z' - 'a') {
                    return found.str();
                }
                const std::string name{static_cast<char>('a' + numbers.size())};
                numbers[name] = found.str();
                return "{{" + name + "}}";
            };
            const auto number = [&](Text name) {
                return numbers.count(name) == 0 ? "{{" + name + "}}" : numbers[name];
            };
            const std::string chinese =
                look_up(rewrite(one_line(text), name_or_number, placeholder), kind);
            known[text] = chinese.empty() ? text
                                          : replace_all(text, trim_copy(text),
                                                        rewrite(chinese, "{{", "}}", number));
        }
        return known[text];
    }

    // The same for the text between the tags of some HTML or XML.
    std::string between_tags(Text html, Text kind) {
        const std::string all = rewrite_inside(">" + html + "<", ">", "<", [&](Text escaped) {
            const std::string english = has_word(escaped) ? unescaped(escaped) : "";
            const std::string chinese = plain(english, kind);
            return chinese == english ? escaped : escape_html(chinese);
        });
        return all.substr(1, all.size() - 2);
    }

    // The address of a figure in Chinese.
    std::string figure(Text address) {
        const std::string english = regress::read_file(book / address);
        const std::string chinese =
            rewrite_inside(english, "<text>", "</text>", [&](Text label) {
                return between_tags(label, "Label of a figure");
            });
        if (chinese == english) {
            return address;
        }
        std::string moved = figures + fs::path(address).filename().string();
        regress::make_folder(book / figures);
        regress::write_file(book / moved,
                            replace_all(chinese, "<svg ", "<svg xml:lang=\"zh-Hans\" "));
        return moved;
    }

    std::string frames(Text attribute) {
        nlohmann::json all = nlohmann::json::parse(unescaped(attribute));
        for (nlohmann::json& frame : all) {
            frame[0] = figure(frame[0]);
            frame[1] = plain(frame[1], "Readout of a slider");
        }
        return escape_html(all.dump());
    }

    // The lines of one comment in Chinese, or none.
    Texts comment(const CommentedLine& first, Text words) {
        const std::string english = unescaped(words);
        const bool is_code = starts_with(english, "namespace");
        const std::string chinese = is_code ? english : plain(english, "Comment");
        if (chinese == english) {
            return {};
        }
        Texts lines = first.is_prose ? wrapped(chinese) : Texts{chinese};
        for (std::string& line : lines) {
            line = first.head + "<span lang=\"zh-Hans\">" +
                   rewrite(escape_html(line), "$", "$", formula_html) + "</span></span>";
        }
        return lines;
    }

    std::string listing(Text html) {
        const Texts lines = stretches(html, "<div class=\"line\">", "</div>\n");
        std::string result;
        for (auto line = lines.begin(), end = line; line != lines.end(); line = end) {
            const CommentedLine first(*line);
            std::string words = first.words;
            for (++end; first.is_prose && end != lines.end(); ++end) {
                const CommentedLine next(*end);
                if (!next.is_prose || next.head != first.head) {
                    break;
                }
                words += " " + next.words;
            }
            const Texts chinese = comment(first, words);
            for (const std::string& each : chinese.empty() ? Texts(line, end) : chinese) {
                result += "<div class=\"line\">" + each + "</div>\n";
            }
        }
        return result;
    }

    std::string page(Text id, std::string html) {
        const auto change = [&](Text open, Text close, const Change& how) {
            html = rewrite_inside(html, open, close, how);
        };
        const auto words = [&](const char* kind) {
            return [this, kind](Text inside) { return between_tags(inside, kind); };
        };
        change("<div class=\"fragment\">", "</div><!-- fragment -->",
               [&](Text inside) { return listing(inside); });
        change(printed_open, printed_close, words("Table cell"));
        change(" data-frames=\"", "\"", [&](Text inside) { return frames(inside); });
        change(" aria-valuetext=\"", "\"", words("Readout of a slider"));
        change("<div class=\"numbers\">", "</div>", words("Readout of a slider"));
        change("<img src=\"", "\"", [&](Text address) {
            return starts_with(address, "figures/") ? figure(address) : address;
        });
        change("<span class=\"math", "</span>", [&](Text tex) {
            return rewrite_inside(tex, "\\text{", "}", words("Words in a formula"));
        });
        const auto pinyin = [&](Text term) { return look_up(term, "Pinyin of a term"); };
        return id == "glossary" ? sorted_by_pinyin(html, pinyin) : html;
    }
};

} // namespace

std::string with_shown_translated(Text html, Text id, const Catalogue& catalogue,
                                  const fs::path& book) {
    const auto find = [&](Text english, Text /*kind*/) { return catalogue.find(english); };
    return Translator{find, book, "figures/zh/" + id + "/"}.page(id, html);
}

std::vector<Message> shown_messages(const fs::path& page) {
    std::vector<Message> messages;
    std::set<std::string> seen;
    const auto note = [&](Text english, Text kind) {
        if (seen.insert(english).second) {
            messages.push_back({{english, page}, kind});
        }
        return std::string();
    };
    Translator{note, page.parent_path(), ""}.page(page.stem(), regress::read_file(page));
    return messages;
}

} // namespace weave
