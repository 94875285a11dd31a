#include "po.hpp"

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <gettext-po.h>

#include <memory>
#include <set>
#include <sstream>

namespace regress {

namespace {

// gettext has two handlers, the second for an error that involves a further message.
constexpr auto on_po_error = [](int severity, po_message_t /*message*/, const char* file,
                                std::size_t line, std::size_t /*column*/, int /*multiline*/,
                                const char* text, auto... /*further*/) {
    if (severity != PO_SEVERITY_WARNING) {
        throw Error(file == nullptr ? text : fmt::format("{}:{}: {}", file, line, text));
    }
};
constexpr po_xerror_handler po_errors{on_po_error, on_po_error};

// Chinese lines join without a space.
std::string joined(const std::string& text) {
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    std::istringstream lines(text);
    std::string whole;
    for (std::string line; std::getline(lines >> std::ws, line);) {
        const bool spaced = !whole.empty() && is_ascii(whole.back()) && is_ascii(line[0]);
        whole += (spaced ? " " : "") + line.erase(line.find_last_not_of(" \t\r") + 1);
    }
    return whole;
}

} // namespace

std::vector<PoEntry> read_po(const std::filesystem::path& file) {
    const std::shared_ptr<po_file> po(po_file_read(file.c_str(), &po_errors), po_file_free);
    const std::shared_ptr<struct po_message_iterator> messages(
        po_message_iterator(po.get(), nullptr), po_message_iterator_free);
    std::vector<PoEntry> entries;
    while (po_message_t message = po_next_message(messages.get())) {
        if (po_message_is_obsolete(message) == 0) {
            const std::string english = po_message_msgid(message);
            const bool is_finished = !english.empty() && po_message_is_fuzzy(message) == 0;
            entries.push_back({english, is_finished ? joined(po_message_msgstr(message)) : ""});
        }
    }
    return entries;
}

std::string messages_file(const std::vector<std::filesystem::path>& catalogues) {
    std::set<std::string> seen;
    std::string bytes;
    for (const std::filesystem::path& catalogue : catalogues) {
        for (const auto& [english, translation] : read_po(catalogue)) {
            if (!translation.empty() && seen.insert(english).second) {
                bytes += english + '\0';
                bytes += translation + '\0';
            }
        }
    }
    return bytes;
}

} // namespace regress
