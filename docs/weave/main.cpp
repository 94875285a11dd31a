// The tool that makes the book's pages. docs/CMakeLists.txt and docs/translations/update.sh
// call it.
#include "binder.hpp"
#include "text.hpp"
#include "weaver.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <cstdio>

namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

constexpr const char* usage = R"(usage: weave run OUT PROGRAM DATA
       weave page OUT SOURCE CHECKOUT PROGRAMS RUNS DATA
       weave messages OUT SOURCE CHECKOUT
       weave book OUT THEME ASSETS LIBRARY [PART=WOVEN]...
       weave preview OUT THEME ASSETS [PART=WOVEN]...)";

// Puts a finished folder in the place of `out`, so that nothing stale or half-made is ever there.
void publish(const fs::path& finished, const fs::path& out) {
    fs::remove_all(out);
    fs::rename(finished, out);
}

void run(const Arguments& arguments, const fs::path& out, const fs::path& work) {
    const fs::path made = work / "run";
    const regress::Finished chapter = regress::run_process(
        {arguments[2], "--page", "--out", made.string(), "--data", arguments[3]}, work);
    if (chapter.status != 0 || !fs::exists(made / "page.json")) {
        throw regress::Error(arguments[2] + " made no page.json, and ended with status " +
                             std::to_string(chapter.status) + "\n" + weave::trim(chapter.err));
    }
    publish(made, out);
}

void page(const Arguments& arguments, const fs::path& out, const fs::path& work) {
    const weave::Page woven = weave::weave_page(
        {arguments[3], arguments[4], arguments[5], arguments[6]}, arguments[2]);
    const fs::path made = work / "page";
    regress::make_folder(made);
    woven.save(made);
    regress::write_file(made / "page.d", woven.depfile(out / "page.dox"));
    publish(made, out);
}

// Checks a page's catalogue, writes its template, and lists what it lacks. This needs no runs.
void messages(const Arguments& arguments, const fs::path& out, const fs::path& /*work*/) {
    const weave::Page woven = weave::weave_page({arguments[3], "", "", ""}, arguments[2]);
    weave::write_template(out, woven.messages());
    for (const weave::Message& message : woven.messages()) {
        if (!message.translated) {
            std::printf("%s: %s\n", message.place.text().c_str(), message.english.c_str());
        }
    }
}

void book(const Arguments& arguments, const fs::path& out, const fs::path& work) {
    const bool preview = arguments[0] == "preview";
    weave::Binding binding{
        arguments[2], arguments[3], preview ? "" : arguments[4], {}, preview};
    for (std::size_t i = preview ? 4 : 5; i < arguments.size(); ++i) {
        const std::size_t equals = arguments[i].find('=');
        binding.pages.emplace_back(arguments[i].substr(0, equals),
                                   arguments[i].substr(equals + 1));
    }
    const fs::path made = weave::bind(binding, work);
    if (preview) { // Other pages' previews stay.
        fs::copy(made, out, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    } else {
        publish(made, out);
    }
}

} // namespace

int main(int argc, char** argv) {
    const Arguments arguments(argv + 1, argv + argc);
    const std::string verb = arguments.empty() ? "" : arguments[0];
    const auto step = verb == "run" && arguments.size() == 4        ? run
                      : verb == "page" && arguments.size() == 7     ? page
                      : verb == "messages" && arguments.size() == 4 ? messages
                      : (verb == "book" || verb == "preview") && arguments.size() >= 5
                          ? book
                          : nullptr;
    if (step == nullptr) {
        std::fprintf(stderr, "%s\n", usage);
        return 2;
    }
    try {
        regress::remove_scratch_folders_on_signal();
        const fs::path out = fs::absolute(arguments[1]);
        regress::make_folder(out.parent_path());
        const regress::ScratchFolder work(out.parent_path());
        step(arguments, out, work.path());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
