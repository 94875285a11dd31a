// A tiny checkout, with the runs of two chapters, in which tests weave pages and bind books.
#pragma once

#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

namespace regress::test {

class SampleCheckout {
public:
    SampleCheckout();

    // The checkout, whose path has a space.
    [[nodiscard]] std::filesystem::path root() const { return scratch_.path() / "a checkout"; }
    [[nodiscard]] std::filesystem::path book() const { return root() / "book"; }

    // Writes a file of the checkout, making its folder.
    void write(const std::string& name, const std::string& text) const;

    // Writes a page's catalogue, whose first translation is on line 5. Both are PO strings.
    void translate(const std::string& id,
                   const std::vector<std::pair<std::string, std::string>>& messages) const;

    // Runs the weave tool in the checkout.
    [[nodiscard]] Finished tool(std::vector<std::string> arguments) const;

    // Writes the source file `name`, and weaves it into woven/NAME.
    [[nodiscard]] Finished weave(const std::string& name, const std::string& text,
                                 const std::string& data = "simulated") const;

    // Binds those woven pages into book(), with the real theme and the headers in library/.
    [[nodiscard]] Finished bind(const std::vector<std::string>& names) const;

private:
    ScratchFolder scratch_;
};

// A Boost.Test check that shows the whole text when it fails.
#define CHECK_HAS(text, part)                                                                  \
    BOOST_TEST((text).find(part) != std::string::npos, "no '" << (part) << "' in:\n" << (text))
#define CHECK_LACKS(text, part)                                                                \
    BOOST_TEST((text).find(part) == std::string::npos, "'" << (part) << "' in:\n" << (text))

} // namespace regress::test
