// gettext's catalogues, which only the programs outside the browser can read.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace regress {

struct PoEntry {
    std::string english;
    std::string translation; // On one line. It is empty unless it is finished: not fuzzy.
};

// All that are not obsolete, in order. The first is the header, whose English is empty.
std::vector<PoEntry> read_po(const std::filesystem::path& file);

// The file that in_readers_language() reads. Of two translations it has the earlier catalogue's.
std::string messages_file(const std::vector<std::filesystem::path>& catalogues);

} // namespace regress
