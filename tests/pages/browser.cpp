#include "browser.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <fcntl.h>
#include <optional>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utility>

namespace regress::test {

using Json = nlohmann::json;

class Browser::Connection {
public:
    Connection() {
        std::vector<std::string> words{"chromium",
                                       "--headless",
                                       "--remote-debugging-pipe",
                                       "--disable-gpu",
                                       "--disable-quic",
                                       "--no-first-run",
                                       "--disable-background-networking",
                                       "--disable-component-update",
                                       "--disable-sync",
                                       "--host-resolver-rules=MAP * ~NOTFOUND",
                                       "--user-data-dir=" + profile_.path().string()};
        if (geteuid() == 0) {
            words.emplace_back("--no-sandbox"); // Chromium refuses to run as root otherwise.
        }

        // Chromium reads from descriptor 3 and writes to 4. One socket serves as both.
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
            throw Error("cannot make a socket pair");
        }
        for (const int end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        socket_ = ends[0];
        chromium_.emplace(words, ".", std::vector{ends[1], ends[1]});
        close(ends[1]);
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() { hang_up(); }

    Json call(const std::string& method, const Json& parameters = Json::object()) {
        Json request{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
        if (!session.empty()) {
            request["sessionId"] = session;
        }
        const std::string bytes = request.dump() + '\0';
        ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        while (true) {
            const Json message = receive();
            if (message.value("id", 0) == last_id_) {
                if (message.contains("error")) {
                    throw Error(method + ": " + message["error"].dump());
                }
                return message["result"];
            }
        }
    }

    // The next message, of which any event has been noted.
    Json receive() {
        while (received_.find('\0') == std::string::npos) {
            const int patience_ms = socket_ < 0 ? 0 : 120'000;
            pollfd waiting{socket_, POLLIN, 0};
            std::array<char, 65536> buffer{};
            const ssize_t size = poll(&waiting, 1, patience_ms) == 1
                                     ? read(socket_, buffer.data(), buffer.size())
                                     : 0;
            if (size <= 0) {
                throw Error("chromium does not answer:\n" + hang_up());
            }
            received_.append(buffer.data(), static_cast<std::size_t>(size));
        }
        const std::size_t end = received_.find('\0');
        Json message = Json::parse(received_.substr(0, end));
        received_.erase(0, end + 1);
        note(message.value("method", ""), message["params"]);
        return message;
    }

    std::string session;
    bool loaded = false;
    std::vector<std::string> complaints;

private:
    // Chromium exits when its socket closes. Returns what it has logged.
    std::string hang_up() {
        if (socket_ < 0) {
            return "";
        }
        close(std::exchange(socket_, -1));
        return chromium_->finish(std::chrono::seconds(60)).err;
    }

    void note(const std::string& event, Json& details) {
        if (event == "Page.loadEventFired") {
            loaded = true;
        } else if (event == "Runtime.exceptionThrown") {
            complaints.push_back("console error: " + details["exceptionDetails"].dump());
        } else if (event == "Runtime.consoleAPICalled" && details["type"] == "error") {
            complaints.push_back("console error: " + details["args"].dump());
        } else if (event == "Log.entryAdded" && details["entry"]["level"] == "error") {
            complaints.push_back("console error: " + details["entry"].dump());
        } else if (event == "Network.webSocketCreated") {
            complaints.push_back("network request: " + details["url"].dump());
        } else if (event == "Network.requestWillBeSent") {
            const std::string url = details["request"]["url"];
            if (url.rfind("file:///", 0) != 0 && url.rfind("data:", 0) != 0) {
                complaints.push_back("network request: " + url);
            }
        }
    }

    ScratchFolder profile_;
    std::optional<Process> chromium_;
    int socket_ = -1;
    int last_id_ = 0;
    std::string received_;
};

Browser::Browser() : connection_(std::make_unique<Connection>()) {
    const Json tab = connection_->call("Target.createTarget", {{"url", "about:blank"}});
    connection_->session =
        connection_->call("Target.attachToTarget",
                          {{"targetId", tab["targetId"]}, {"flatten", true}})["sessionId"];
    for (const std::string domain : {"Page", "Runtime", "Log", "Network"}) {
        connection_->call(domain + ".enable");
    }
    send("Network.setBlockedURLs",
         R"({"urls": ["http://*", "https://*", "ws://*", "wss://*"]})");
    send("Emulation.setFocusEmulationEnabled", R"({"enabled": true})");
}

Browser::~Browser() = default;

void Browser::open(const std::filesystem::path& file) {
    std::string url = "file://";
    for (const char c : std::filesystem::absolute(file).string()) {
        url += c == '%' || c == '#' || c == '?' ? fmt::format("%{:X}", int{c}) : std::string{c};
    }
    connection_->loaded = false;
    connection_->call("Page.navigate", {{"url", url}});
    while (!connection_->loaded) {
        connection_->receive();
    }
}

void Browser::evaluate_and_load(const std::string& script) {
    connection_->loaded = false;
    // The script waits until the call is answered, since leaving the page would cancel the answer.
    connection_->call("Runtime.evaluate",
                      {{"expression", "setTimeout(() => {" + script + "})"}});
    while (!connection_->loaded) {
        connection_->receive();
    }
}

void Browser::set_width(int pixels) {
    connection_->call(
        "Emulation.setDeviceMetricsOverride",
        {{"width", pixels}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

std::string Browser::evaluate(const std::string& expression) {
    const Json answer = connection_->call(
        "Runtime.evaluate",
        {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}});
    if (answer.contains("exceptionDetails")) {
        throw Error("a script failed: " + answer["exceptionDetails"].dump());
    }
    const Json value = answer["result"].value("value", Json());
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void Browser::send(const std::string& method, const std::string& parameters) {
    connection_->call(method, Json::parse(parameters));
}

std::vector<std::string> Browser::take_complaints() {
    return std::exchange(connection_->complaints, {});
}

} // namespace regress::test
