#include "shown.hpp"

#include <phrasebook.hpp>
#include <po.hpp>
#include <regress/presentation/json.hpp>
#include <regress/presentation/text_table.hpp>

namespace weave {
namespace {

using regress::unescaped;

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

// The cells of a line of output, which two spaces or more set apart. A sentence is one cell.
Texts cells_of(Text line) {
    static const Pattern gap("  +");
    return split(gap.replace(line.substr(starts_with(line, "  ") ? 2 : 0), "\n"), "\n");
}

// Few fonts make a Chinese character exactly two letters wide. So ideographic spaces first give
// every cell of a column as many wide characters, and the columns then line up in any font.
std::string aligned_in_any_font(Rows rows) {
    const auto wide = [](Text cell) { // By the first bytes of U+3000 to U+FFFF.
        return std::count_if(cell.begin(), cell.end(),
                             [](unsigned char byte) { return byte >= 0xE3; });
    };
    for (std::size_t j = 0; j < rows[0].size(); ++j) {
        std::ptrdiff_t most = 0;
        for (const Texts& row : rows) {
            most = std::max(most, wide(row[j]));
        }
        for (Texts& row : rows) {
            while (wide(row[j]) < most) {
                row[j].insert(j == 0 ? row[j].size() : 0, "\u3000");
            }
        }
    }
    return regress::aligned(rows);
}

struct Translator {
    std::function<std::string(Text, Text)> look_up; // By a message and its kind.
    fs::path book;
    std::string figures; // The folder for those that change.

    [[nodiscard]] regress::Lookup of_kind(const char* kind) const {
        return [this, kind](Text message) { return look_up(message, kind); };
    }

    // The address of a figure in Chinese.
    std::string figure(Text address) {
        const std::string english = regress::read_file(book / address);
        const std::string chinese =
            regress::with_labels_translated(english, of_kind("Label of a figure"));
        if (chinese == english) {
            return address;
        }
        std::string moved = figures + fs::path(address).filename().string();
        regress::make_folder(book / figures);
        regress::write_file(book / moved, chinese);
        return moved;
    }

    std::string frames(Text attribute) {
        Rows all;
        for (const regress::Json& each : regress::Json::parse(unescaped(attribute)).items()) {
            Texts& frame = all.emplace_back(each.texts());
            frame[0] = figure(frame[0]);
            frame[1] = regress::translated(frame[1], of_kind("Readout of a slider"));
        }
        return escape_html(regress::Json(all).dump());
    }

    // The lines of one comment in Chinese, or none.
    Texts comment(const CommentedLine& first, Text words) {
        const std::string english = unescaped(words);
        const bool is_code = starts_with(english, "namespace");
        const std::string chinese =
            is_code ? english : regress::translated(english, of_kind("Comment"));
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

    // Neighbouring lines with as many cells are a table. Any other line is a message.
    std::string output(Text html) {
        const Texts lines = split(unescaped(html), "\n");
        std::string result;
        for (auto line = lines.begin(), end = line; line != lines.end(); line = end) {
            Rows rows{cells_of(*line)};
            const std::size_t columns = rows[0].size();
            for (++end;
                 columns > 1 && end != lines.end() && cells_of(*end).size() == columns;) {
                rows.push_back(cells_of(*end++));
            }
            if (rows.size() == 1) {
                result += regress::translated(*line, of_kind("Line of output")) + "\n";
                continue;
            }
            for (Texts& row : rows) {
                for (std::string& cell : row) {
                    cell = regress::translated(cell, of_kind("Table cell"));
                }
            }
            result += aligned_in_any_font(rows);
        }
        return escape_html(without_blank_ends(result));
    }

    std::string page(Text id, std::string html) {
        const auto change = [&](Text open, Text close, const Change& how) {
            html = rewrite_inside(html, open, close, how);
        };
        const auto words = [&](const char* kind) {
            return [this, kind](Text inside) {
                return regress::translated_between_tags(inside, of_kind(kind));
            };
        };
        change("<div class=\"fragment\">", "</div><!-- fragment -->",
               [&](Text inside) { return listing(inside); });
        change(printed_open, printed_close, [&](Text inside) {
            return contains(inside, "<samp>")
                       ? rewrite_inside(inside, "<samp>", "</samp>",
                                        [&](Text text) { return output(text); })
                       : words("Table cell")(inside);
        });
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

std::vector<Message> shown_messages(const fs::path& file) {
    std::vector<Message> messages;
    std::set<std::string> seen;
    const auto note = [&](Text english, Text kind) {
        if (seen.insert(english).second) {
            messages.push_back({{english, file}, kind});
        }
        return std::string();
    };
    Translator noting{note, file.parent_path(), ""};
    if (file.extension() == ".html") {
        noting.page(file.stem(), regress::read_file(file));
    } else {
        for (const regress::PoEntry& entry : regress::read_po(file)) {
            for (const std::string& line : split(entry.english, "\n")) {
                regress::translated(line, noting.of_kind("Message"));
            }
        }
    }
    return messages;
}

} // namespace weave
