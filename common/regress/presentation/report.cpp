#include <regress/presentation/report.hpp>

#include <regress/learning/loss.hpp>
#include <regress/presentation/gnuplot.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace regress {

using nlohmann::json;

namespace {

// Whether both have the same fixed ends, but for rounding.
bool same_ends(const Axis& a, const Axis& b) {
    return std::hypot(a.at(0) - b.at(0), a.at(1) - b.at(1)) <= 1e-6 * (a.at(1) - a.at(0));
}

} // namespace

struct Report::Contents {
    json page{{"values", json::object()},
              {"figures", json::object()},
              {"tables", json::object()},
              {"sections", {{"", ""}}},
              {"sliders", json::object()}};
    std::string text;                 // All that is printed.
    std::string title;                // That of the last section.
    std::optional<Renderer> renderer; // Empty with --no-figures.
    std::vector<Figure> pictures;     // Figures and frames alike,
    std::vector<std::string> files;   // and the file for each.
};

Report::Report(std::string slug, Arguments arguments)
    : knobs(std::move(arguments)), slug_(std::move(slug)),
      contents_(std::make_shared<Contents>()) {
    if (!knobs.given("no-figures")) {
        contents_->renderer.emplace();
    }
}

std::vector<Option> Report::output_options() {
    return {text_option("out", "DIR", "the folder for figures", "regress-figures"),
            flag_option("no-figures", "draw nothing"),
            flag_option("json", "print only the named values, as one JSON object"),
            flag_option("page", "also write what the book's page is made from")};
}

void Report::section(const std::string& title) {
    contents_->title = title;
    contents_->page["sections"][title] = "";
    contents_->text += "\n== " + title + " ==\n";
}

void Report::print(const std::string& text) {
    contents_->page["sections"][contents_->title].get_ref<std::string&>() += text;
    contents_->text += text;
}

void Report::record(const std::string& key, double number) {
    if (!std::isfinite(number)) {
        throw Error(fmt::format("'{}' cannot be computed: the data's values are too large, or "
                                "too much alike",
                                key));
    }
    const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
    const json written = whole ? json(static_cast<std::int64_t>(number)) : json(number);
    if (*contents_->page["values"].emplace(key, written).first != written) {
        throw std::logic_error("two different values are named " + key);
    }
}

double Report::errors(const std::string& prefix, const Vector& y, const Vector& y_hat) {
    value(prefix + ".mae", mae(y, y_hat));
    value(prefix + ".lecture_error", lecture_error(y, y_hat));
    return value(prefix + ".rmse", rmse(y, y_hat));
}

void Report::table(const std::string& name, const TextTable& rows) {
    contents_->page["tables"][name] = rows;
    print(aligned(rows));
}

void Report::table(const std::string& name, const std::string& title, const TextTable& rows) {
    section(title);
    table(name, rows);
}

std::string Report::add_picture(const std::string& name, const Figure& figure) {
    contents_->pictures.push_back(figure);
    return contents_->files.emplace_back(slug_ + "-" + name + ".svg");
}

void Report::draw(const std::string& name, const Figure& figure) {
    if (contents_->renderer) {
        contents_->page["figures"][name] = add_picture(name, figure);
    }
}

void Report::show(const std::string& name, const Frame& frame) {
    say("{}", frame.numbers);
    draw(name, frame.figure);
}

void Report::slider(const std::string& name, const std::string& label, const Vector& settings,
                    double start, const std::function<Frame(double)>& frame) {
    if (!knobs.given("page") || !contents_->renderer) {
        return;
    }
    const Vector distances = each(settings, [&](double at) { return std::abs(at - start); });
    json made{{"label", label}, {"start", index_of_smallest(distances)}};
    const std::size_t first = contents_->pictures.size();
    json& values = contents_->page["values"];
    const json named_before = values;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        values.clear();
        const auto [figure, numbers, options] = frame(settings[i]);
        made["frames"].push_back(
            {{"file", add_picture(fmt::format("{}-{:02}", name, i), figure)},
             {"numbers", numbers},
             {"command", "regress-" + slug_ + " " + options}});
        if (!same_ends(figure.x, contents_->pictures[first].x) ||
            !same_ends(figure.y, contents_->pictures[first].y)) {
            throw std::logic_error("the frames of slider " + name + " need the same axes");
        }
    }
    values = named_before;
    contents_->page["sliders"][name] = made;
}

void Report::publish() {
    auto& [page, text, title, renderer, pictures, files] = *contents_;
    const std::filesystem::path folder = knobs.text("out");
    if (renderer && !pictures.empty()) {
        const std::vector<std::string> svgs = renderer->render(pictures);
        make_folder(folder);
        for (std::size_t i = 0; i < svgs.size(); ++i) {
            write_file(folder / files[i], svgs[i]);
        }
        if (knobs.given("page")) {
            write_file(folder / "page.json", page.dump(1) + '\n');
        }
        text += '\n';
        for (const json& file : page["figures"]) {
            text += "Drew " + (folder / file.get<std::string>()).string() + '\n';
        }
    }
    std::cout << (knobs.given("json") ? page["values"].dump(2) + '\n' : text);
}

} // namespace regress
