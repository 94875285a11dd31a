// What a chapter's run leaves for its page, in page.json.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace weave {

using Rows = std::vector<std::vector<std::string>>; // The first is the header.

struct Frame {
    std::string file;
    std::string numbers;
    std::string command;
};

struct Slider {
    std::string label;
    std::size_t start = 0;
    std::vector<Frame> frames;
};

struct Run {
    std::filesystem::path folder;
    std::map<std::string, double> values;
    std::map<std::string, std::string> figures;
    std::map<std::string, Rows> tables;
    std::map<std::string, std::string> sections;
    std::map<std::string, Slider> sliders;
};

Run read_run(const std::filesystem::path& file);

// Rows as a JSON array of arrays of strings, for the pages' scripts.
std::string to_json(const Rows& rows);

} // namespace weave
