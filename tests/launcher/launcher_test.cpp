// ./book, run as a copy in a scratch checkout.
#include <support/programs.hpp>

#include <fmt/format.h>

#include <netinet/in.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;

namespace {

// Answers one request on the loopback address with the given bytes.
class OneReplyServer {
public:
    explicit OneReplyServer(std::string reply) : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
        address_.sin_family = AF_INET;
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t size = sizeof address_;
        BOOST_TEST_REQUIRE(bind(listener_, address, size) == 0);
        BOOST_TEST_REQUIRE(listen(listener_, 1) == 0);
        getsockname(listener_, address, &size);
        thread_ = std::thread([this, reply = std::move(reply)] {
            const int client = accept(listener_, nullptr, nullptr);
            std::string request(4096, '\0');
            if (recv(client, request.data(), request.size(), 0) > 0) {
                send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
            }
            close(client);
        });
    }
    ~OneReplyServer() {
        shutdown(listener_, SHUT_RDWR);
        thread_.join();
        close(listener_);
    }

    [[nodiscard]] std::string url() const {
        return fmt::format("http://127.0.0.1:{}/table.csv", ntohs(address_.sin_port));
    }

private:
    int listener_;
    sockaddr_in address_{};
    std::thread thread_;
};

std::string reply(int status, const std::string& body, std::size_t promised) {
    return fmt::format("HTTP/1.0 {} Reply\r\nContent-Length: {}\r\n\r\n{}", status, promised,
                       body);
}

// A checkout with a stored table. Its package tools are mocks, which find every package but those
// in `missing`, each as one that another provides, and log what they are asked to install.
struct Checkout {
    Checkout() {
        make_folder(stored.parent_path());
        make_folder(root / "mocks");
        fs::copy(source_folder() / "book", root);
        write_file(stored, "what was there");
        mock("dpkg-query", R"(for p in $(tr -c 'a-z0-9+-' ' ' <"$(dirname "$0")/../book"); do
                              case " $MISSING " in *" $p "*) echo "config-files $p " ;;
                              *) echo "installed other lib (= 1), $p" ;; esac; done)");
        mock("apt-get", R"(echo "$*" >>apt.log)");
        mock("sudo", R"(echo sudo >>apt.log; exec "$@")");
    }

    void mock(const std::string& name, const std::string& script) const {
        write_file(root / "mocks" / name, "#!/bin/sh\n" + script + "\n");
        fs::permissions(root / "mocks" / name, fs::perms::owner_all);
    }

    [[nodiscard]] Finished book(const Words& arguments, const std::string& missing = "") const {
        Words command{"env", "no_proxy=127.0.0.1", "MISSING=" + missing,
                      fmt::format("PATH={}/mocks:{}", root.string(), std::getenv("PATH")),
                      "./book"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_process(command, root);
    }

    void check_untouched() const {
        BOOST_TEST(read_file(stored) == "what was there");
        BOOST_TEST(std::distance(fs::directory_iterator(stored.parent_path()), {}) == 1);
    }

    ScratchFolder scratch;
    fs::path root = scratch.path() / "my checkout";
    fs::path stored = root / "data/real/pokemon.csv";
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(launcher, Checkout)

BOOST_AUTO_TEST_CASE(stores_the_real_table_from_a_file, *needs_outside_data()) {
    fs::copy(outside_data() / "pokemon.csv", root / "my table.csv");
    BOOST_TEST(book({"data", "my table.csv"}).status == 0);
    BOOST_TEST(read_file(stored) == read_file(root / "my table.csv"));
}

BOOST_AUTO_TEST_CASE(stores_the_real_table_from_a_server, *needs_outside_data()) {
    const std::string table = read_file(outside_data() / "pokemon.csv");
    const OneReplyServer server(reply(200, table, table.size()));
    BOOST_TEST(book({"data", server.url()}).status == 0);
    BOOST_TEST(read_file(stored) == table);
}

BOOST_AUTO_TEST_CASE(a_wrong_or_missing_file_leaves_what_was_there) {
    check_refusal(book({"data", source_folder() / "data/simulated.csv"}), 1, {"SHA-256"});
    check_refusal(book({"data", "absent.csv"}), 1, {"could not read absent.csv"});
    check_untouched();
}

BOOST_AUTO_TEST_CASE(a_failed_download_leaves_what_was_there) {
    check_refusal(book({"data", OneReplyServer(reply(404, "", 0)).url()}), 1, {"download"});
    check_refusal(book({"data", OneReplyServer(reply(200, "cut", 99)).url()}), 1, {"download"});
    check_refusal(book({"data", OneReplyServer(reply(200, "odd", 3)).url()}), 1, {"SHA-256"});
    check_untouched();
}

BOOST_AUTO_TEST_CASE(names_and_installs_only_what_is_missing) {
    BOOST_TEST(book({"setup"}).status == 0);
    BOOST_TEST(!fs::exists(root / "apt.log"));

    mock("id", "echo 0");
    BOOST_TEST(book({"setup"}, "g++ doxygen").err ==
               "Installing these Debian packages: g++ doxygen\n");
    BOOST_TEST(read_file(root / "apt.log") ==
               "update -qq\ninstall -y -qq --no-install-recommends g++ doxygen\n");
}

BOOST_AUTO_TEST_CASE(a_user_who_cannot_install_is_told_what_to_ask_for) {
    mock("id", "echo 1000");
    mock("sudo", "exit 1");
    check_refusal(book({}, "doxygen"), 1, {"As root", "--no-install-recommends doxygen"});
}

BOOST_AUTO_TEST_CASE(opens_the_book_in_the_browser_of_each_system) {
    mock("cmake", "");
    mock("wslpath", R"(echo "W:$2")");
    for (const std::string opener : {"explorer.exe", "open", "xdg-open"}) {
        mock(opener, "echo " + opener + R"( "$1" >opened)");
    }
    fs::create_symlink("my checkout/book", scratch.path() / "link");
    const auto opened_on = [&](const std::string& kernel, const std::string& distribution) {
        mock("uname", "echo " + kernel);
        // The browser starts in the background, so wait for it.
        const std::string script = R"(rm -f opened; naps=0; PATH=$PWD/mocks:$PATH
            ../link >/dev/null
            until [ -s opened ] || [ $((naps += 1)) -gt 1200 ]; do sleep 0.05; done; cat opened)";
        return run_process(
                   {"env", "DISPLAY=:0", "WSL_DISTRO_NAME=" + distribution, "sh", "-c", script},
                   root)
            .out;
    };
    const std::string page = fs::canonical(root).string() + "/build/book/index.html\n";
    BOOST_TEST(opened_on("Linux", "") == "xdg-open " + page);
    BOOST_TEST(opened_on("Linux", "Ubuntu") == "explorer.exe W:" + page);
    BOOST_TEST(opened_on("Darwin", "") == "open " + page);
}

BOOST_AUTO_TEST_CASE(an_unknown_command_is_bad_usage) {
    check_refusal(book({"tset"}), 2, {"tset", "./book help"});
}

BOOST_AUTO_TEST_SUITE_END()
