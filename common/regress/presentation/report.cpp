#include <regress/presentation/report.hpp>

#include <regress/learning/loss.hpp>
#include <regress/presentation/gnuplot.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace regress {

namespace {

using nlohmann::json;

json json_of(const std::map<std::string, double>& values) {
    json object = json::object();
    for (const auto& [key, value] : values) {
        const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
        object[key] = whole ? json(static_cast<std::int64_t>(value)) : json(value);
    }
    return object;
}

bool same_fixed_range(const Axis& a, const Axis& b) {
    return a.range && b.range && a.range->from == b.range->from && a.range->to == b.range->to;
}

} // namespace

Report::Report(std::string slug, const Arguments& arguments)
    : slug_(std::move(slug)), arguments_(arguments),
      renderer_(arguments.given("no-figures") ? nullptr : std::make_shared<Renderer>()) {}

std::vector<Option> Report::output_options() {
    return {text_option("out", "DIR", "the folder for figures", "regress-figures"),
            flag_option("no-figures", "draw nothing"),
            flag_option("json", "print only the named values, as one JSON object"),
            flag_option("page", "also write what the book's page is made from")};
}

void Report::section(const std::string& title) {
    sections_.push_back({title, ""});
}

void Report::record(const std::string& key, double number) {
    if (!std::isfinite(number)) {
        throw Error(fmt::format("'{}' cannot be computed: the data's values are too large, or "
                                "too much alike",
                                key));
    }
    if (values_.emplace(key, number).first->second != number) {
        throw std::logic_error("two different values are named " + key);
    }
}

double Report::errors(const std::string& prefix, const Vector& y, const Vector& y_hat) {
    value(prefix + ".mae", mae(y, y_hat));
    value(prefix + ".lecture_error", lecture_error(y, y_hat));
    return value(prefix + ".rmse", rmse(y, y_hat));
}

void Report::table(const std::string& name, const TextTable& rows) {
    tables_[name] = rows;
    sections_.back().text += aligned(rows);
}

std::string Report::add_picture(const std::string& name, const Figure& figure) {
    pictures_.push_back(figure);
    return picture_files_.emplace_back(slug_ + "-" + name + ".svg");
}

void Report::draw(const std::string& name, const Figure& figure) {
    if (renderer_) {
        figure_files_[name] = add_picture(name, figure);
    }
}

void Report::show(const std::string& name, const Frame& frame) {
    say("{}", frame.numbers);
    draw(name, frame.figure);
}

void Report::slider(const std::string& name, const std::string& label, const Vector& settings,
                    double start, const std::function<Frame(double)>& frame) {
    if (!arguments_.given("page") || !renderer_) {
        return;
    }
    Slider& made = sliders_[name] = {label, 0, {}};
    const std::size_t first = pictures_.size();
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const Frame shown = frame(settings[i]);
        made.stops.push_back({add_picture(fmt::format("{}-{:02}", name, i), shown.figure),
                              shown.numbers, "regress-" + slug_ + " " + shown.knobs});
        if (!same_fixed_range(shown.figure.x, pictures_[first].x) ||
            !same_fixed_range(shown.figure.y, pictures_[first].y)) {
            throw std::logic_error("the frames of slider " + name +
                                   " need the same fixed axes");
        }
        if (std::abs(settings[i] - start) < std::abs(settings[made.start] - start)) {
            made.start = i;
        }
    }
}

std::string Report::page_json() const {
    json page{{"values", json_of(values_)},
              {"figures", figure_files_},
              {"tables", tables_},
              {"sections", json::object()},
              {"sliders", json::object()}};
    for (const auto& [title, text] : sections_) {
        page["sections"][title] = text;
    }
    for (const auto& [name, slider] : sliders_) {
        json& entry =
            page["sliders"][name] = {{"label", slider.label}, {"start", slider.start}};
        for (const auto& [file, line, command] : slider.stops) {
            entry["frames"].push_back(
                {{"file", file}, {"numbers", line}, {"command", command}});
        }
    }
    return page.dump(1) + '\n';
}

void Report::write_pictures() const {
    const std::vector<std::string> svgs = renderer_->render(pictures_);
    const std::filesystem::path folder = arguments_.text("out");
    make_folder(folder);
    for (std::size_t i = 0; i < svgs.size(); ++i) {
        write_file(folder / picture_files_[i], svgs[i]);
    }
    if (arguments_.given("page")) {
        write_file(folder / "page.json", page_json());
    }
}

std::string Report::text() const {
    std::string all;
    for (const auto& [title, text] : sections_) {
        all += title.empty() ? text : fmt::format("\n== {} ==\n{}", title, text);
    }
    all += figure_files_.empty() ? "" : "\n";
    for (const auto& [name, file] : figure_files_) {
        all += "Drew " + (std::filesystem::path(arguments_.text("out")) / file).string() + '\n';
    }
    return all;
}

void Report::publish() const {
    if (!pictures_.empty()) {
        write_pictures();
    }
    std::cout << (arguments_.given("json") ? json_of(values_).dump(2) + '\n' : text());
}

} // namespace regress
