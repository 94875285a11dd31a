// One tab of a headless Chromium, driven through the DevTools protocol.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace regress::test {

class Browser {
public:
    Browser();
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    // Goes to a file, and waits for it to load.
    void open(const std::filesystem::path& file);
    // Runs a script that leads to another page, and waits for that to load.
    void evaluate_and_load(const std::string& script);
    void set_width(int pixels);

    // The value of a JavaScript expression, awaited if it is a promise, as a string.
    std::string evaluate(const std::string& expression);

    // Sends any command of the protocol, with its parameters as JSON.
    void send(const std::string& method, const std::string& parameters);

    // The console errors and network requests since the last call. Requests are also blocked.
    std::vector<std::string> take_complaints();

private:
    class Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace regress::test
