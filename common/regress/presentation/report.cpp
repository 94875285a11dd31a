#include <regress/presentation/report.hpp>

#include <regress/learning/loss.hpp>
#include <regress/presentation/gnuplot.hpp>
#include <regress/presentation/json.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <cmath>
#include <iostream>

namespace regress {

namespace {

// Whether both have the same fixed ends, but for rounding.
bool same_ends(const Axis& a, const Axis& b) {
    return std::hypot(a.at(0) - b.at(0), a.at(1) - b.at(1)) <= 1e-6 * (a.at(1) - a.at(0));
}

Json json_of(const std::map<std::string, double>& values) {
    Json::Members members;
    for (const auto& [key, number] : values) {
        const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
        members.emplace_back(key, whole ? Json(static_cast<std::int64_t>(number)) : number);
    }
    return members;
}

} // namespace

struct Report::Contents {
    // What a page can quote, by name.
    std::map<std::string, double> values;
    std::map<std::string, std::string> figures;
    std::map<std::string, std::string> sections{{"", ""}};
    std::map<std::string, Json> tables;
    std::map<std::string, Json> sliders;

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
    contents_->sections[title] = "";
    contents_->text += "\n== " + title + " ==\n";
}

void Report::print(const std::string& text) {
    contents_->sections[contents_->title] += text;
    contents_->text += text;
}

void Report::record(const std::string& key, double number) {
    if (!std::isfinite(number)) {
        throw Error(fmt::format("'{}' cannot be computed: the data's values are too large, or "
                                "too much alike",
                                key));
    }
    if (contents_->values.emplace(key, number).first->second != number) {
        throw std::logic_error("two different values are named " + key);
    }
}

double Report::errors(const std::string& prefix, const Vector& y, const Vector& y_hat) {
    value(prefix + ".mae", mae(y, y_hat));
    value(prefix + ".lecture_error", lecture_error(y, y_hat));
    return value(prefix + ".rmse", rmse(y, y_hat));
}

void Report::table(const std::string& name, const TextTable& rows) {
    contents_->tables[name] = rows;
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
        contents_->figures[name] = add_picture(name, figure);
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
    std::vector<Json> frames;
    const std::size_t first = contents_->pictures.size();
    auto& values = contents_->values;
    const auto named_before = values;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        values.clear();
        const auto [figure, numbers, options] = frame(settings[i]);
        frames.emplace_back(
            Json::Members{{"file", add_picture(fmt::format("{}-{:02}", name, i), figure)},
                          {"numbers", numbers},
                          {"command", "regress-" + slug_ + " " + options}});
        if (!same_ends(figure.x, contents_->pictures[first].x) ||
            !same_ends(figure.y, contents_->pictures[first].y)) {
            throw std::logic_error("the frames of slider " + name + " need the same axes");
        }
    }
    values = named_before;
    contents_->sliders[name] = Json::Members{
        {"label", label}, {"start", index_of_smallest(distances)}, {"frames", frames}};
}

void Report::publish() {
    auto& [values, figures, sections, tables, sliders, text, title, renderer, pictures, files] =
        *contents_;
    const std::filesystem::path folder = knobs.text("out");
    if (renderer && !pictures.empty()) {
        const std::vector<std::string> svgs = renderer->render(pictures);
        make_folder(folder);
        for (std::size_t i = 0; i < svgs.size(); ++i) {
            write_file(folder / files[i], svgs[i]);
        }
        if (knobs.given("page")) {
            const Json page = Json::Members{{"values", json_of(values)},
                                            {"figures", figures},
                                            {"sections", sections},
                                            {"tables", tables},
                                            {"sliders", sliders}};
            write_file(folder / "page.json", page.dump(1) + '\n');
        }
        text += '\n';
        for (const auto& [name, file] : figures) {
            text += "Drew " + (folder / file).string() + '\n';
        }
    }
    std::cout << (knobs.given("json") ? json_of(values).dump(2) + '\n' : text);
}

} // namespace regress
