// The tool that makes the book's pages, for docs/CMakeLists.txt and docs/translations/update.sh.
#include "binder.hpp"
#include "shown.hpp"
#include "weaver.hpp"

#include <regress/support/process.hpp>

#include <cstdio>

namespace weave {
namespace {

constexpr const char* usage = R"(usage: weave run OUT PROGRAM DATA
       weave page OUT SOURCE CHECKOUT PROGRAMS RUNS DATA
       weave messages OUT SOURCE CHECKOUT
       weave shown OUT PAGE|TEMPLATE CATALOGUE
       weave book OUT THEME ASSETS LIBRARY [PART=WOVEN]...
       weave preview OUT THEME ASSETS [PART=WOVEN]...)";

void run_chapter(Text program, Text data, const fs::path& made) {
    const regress::Finished chapter = regress::run_process(
        {program, "--page", "--out", made, "--data", data}, made.parent_path());
    if (chapter.status != 0 || !fs::exists(made / "page.json")) {
        throw regress::Error(program + " made no page.json, and ended with status " +
                             std::to_string(chapter.status) + "\n" + trim_copy(chapter.err));
    }
}

// Writes the template of a catalogue, and lists what the catalogue lacks.
void list_messages(const std::vector<Message>& messages, const Catalogue& catalogue,
                   const fs::path& made) {
    regress::write_file(made, template_of(messages));
    for (const auto& [english, kind] : messages) {
        if (catalogue.find(english.text).empty()) {
            std::printf("%s: %s\n", english.place().c_str(), english.text.c_str());
        }
    }
}

// Takes the step that the words after the verb and OUT describe. Returns false if there is none.
bool take_step(Text verb, const fs::path& out, const Texts& words) {
    regress::make_folder(out.parent_path());
    const regress::ScratchFolder work(out.parent_path());
    const fs::path made = work.path() / "made";
    if (verb == "run" && words.size() == 2) {
        run_chapter(words[0], words[1], made);
    } else if (verb == "page" && words.size() == 5) {
        weave_page({words[1], words[2], words[3], words[4]}, words[0])
            .save(made, out / "page.html");
    } else if (verb == "messages" && words.size() == 2) {
        const Page page = weave_page({words[1], "", "", ""}, words[0]); // It needs no runs.
        list_messages(page.messages, page.catalogue, made);
    } else if (verb == "shown" && words.size() == 2) {
        list_messages(shown_messages(words[0]), read_catalogue(words[1]), made);
    } else if (verb == "book" && words.size() >= 3) {
        bind_book({words[0], words[1], words[2], {words.begin() + 3, words.end()}}, made);
    } else if (verb == "preview" && words.size() >= 2) {
        bind_book({words[0], words[1], "", {words.begin() + 2, words.end()}}, made);
        fs::copy(made, out, whole_folder); // Other pages' previews stay.
        return true;
    } else {
        return false;
    }
    // Only what is finished takes the place of `out`, so nothing stale or half-made is ever there.
    fs::remove_all(out);
    fs::rename(made, out);
    return true;
}

} // namespace
} // namespace weave

int main(int argc, char** argv) {
    try {
        regress::remove_scratch_folders_on_signal();
        if (argc > 3 && weave::take_step(argv[1], std::filesystem::absolute(argv[2]),
                                         {argv + 3, argv + argc})) {
            return 0;
        }
        std::fprintf(stderr, "%s\n", weave::usage);
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
