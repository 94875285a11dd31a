#include "sample_checkout.hpp"

#include <support/places.hpp>

#include <fmt/format.h>

namespace regress::test {

namespace fs = std::filesystem;

SampleCheckout::SampleCheckout() {
    write("runs/one/page.json", R"({
        "values": {"n": 12345, "slope": -2.71828, "rate": 1.2e-6, "big": 123456.7, "dust": -1e-9},
        "figures": {"line": "one-0.svg", "lost": "lost.svg"},
        "tables": {"t": [["name", "error"], ["<b>*a*|$x$", "1,200.5"], ["{{n}}", "-3"]]},
        "sections": {"In/out": "  <i> @endhtmlonly */ \\(x\\) {{n}}\n"},
        "sliders": {"rate": {"label": "Rate <η>", "start": 1, "frames": [
            {"file": "one-0.svg", "numbers": "η = 0", "command": "regress-one --rate 0"},
            {"file": "one-1.svg", "numbers": "η = \"1\"", "command": "regress-one --rate 1"},
            {"file": "one-2.svg", "numbers": "η = 2", "command": "regress-one --rate 2"}]}}})");
    write("runs/two/page.json", R"({"values": {"n": 7}, "tables": {"t": [["other"], ["1"]]}})");
    for (const std::string frame : {"0", "1", "2"}) {
        write(
            "runs/one/one-" + frame + ".svg",
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="520" height="380"><text y="20">)" +
                frame + "</text></svg>");
    }
    write("bin/regress-one", R"(#!/bin/sh
if [ "$1" = --bad ]; then echo "no <such> option" >&2; exit 2; fi
printf '[%s]' "$@"
)");
    fs::permissions(root() / "bin/regress-one", fs::perms::owner_all);
    write("library/learning/line.hpp", R"(/// @file
/// Straight lines. They never bend.
#pragma once

namespace regress {

/// The function @f$ b + w x @f$.
struct Line {
    double b; ///< The bias.
    double w; ///< The weight.
};

double height(const Line& line, double x);

/// The height at `x`.
inline double height(const Line& line,
                     double x) {
    if (x == 0) {
        return line.b;
    }
    return line.b + line.w * x;
}

enum class Side { above, below };

template <class T>
std::function<T(T)> twice(T x) {
    return height(x);
}

} // namespace regress
)");
}

void SampleCheckout::write(const std::string& name, const std::string& text) const {
    make_folder((root() / name).parent_path());
    write_file(root() / name, text);
}

void SampleCheckout::translate(
    const std::string& id,
    const std::vector<std::pair<std::string, std::string>>& messages) const {
    const std::string folder = "docs/translations/zh/";
    write(folder + "interface.po", read_file(source_folder() / folder / "interface.po"));
    std::string text = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    for (const auto& [english, chinese] : messages) {
        text += fmt::format("\nmsgid \"{}\"\nmsgstr \"{}\"\n", english, chinese);
    }
    write(folder + id + ".po", text);
}

Finished SampleCheckout::tool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), build_folder() / "docs/weave");
    return run_process(arguments, root());
}

Finished SampleCheckout::weave(const std::string& name, const std::string& text,
                               const std::string& data) const {
    write(name, text);
    return tool({"page", "woven/" + name, name, root(), root() / "bin", root() / "runs", data});
}

Finished SampleCheckout::bind(const std::vector<std::string>& names) const {
    std::vector<std::string> arguments{"book", book(), source_folder() / "docs/theme",
                                       build_folder() / "docs/assets", "library"};
    for (const std::string& name : names) {
        arguments.push_back("Chapters=woven/" + name);
    }
    return tool(arguments);
}

} // namespace regress::test
