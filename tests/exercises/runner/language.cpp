#include "language.hpp"

#include "memo.hpp"

#include <catalogue.hpp>
#include <po.hpp>

#include <regress/support/environment.hpp>

#include <cstdlib>
#include <set>

namespace exercises {

namespace fs = std::filesystem;

namespace {

// By gettext's variables, in its order. The locale need not be installed.
bool wants_chinese() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = regress::environment_variable(variable).value_or("");
        if (!locale.empty()) {
            return locale.rfind("zh", 0) == 0;
        }
    }
    return false;
}

} // namespace

void follow_locale() {
    if (!wants_chinese()) {
        return;
    }
    std::vector<fs::path> catalogues;
    for (const char* folder : {"verdicts", "shown", "."}) {
        const fs::directory_iterator files(checkout() / "docs/translations/zh" / folder);
        for (const fs::path& file : std::set<fs::path>(begin(files), end(files))) {
            if (file.extension() == ".po") {
                catalogues.push_back(file);
            }
        }
    }
    const Memo memo("messages", std::to_string(catalogues.size()));
    if (!memo.recall()) {
        memo.keep("read", {catalogues.begin(), catalogues.end()},
                  regress::messages_file(catalogues));
    }
    setenv("REGRESS_MESSAGES", memo.product().c_str(), 1);
}

} // namespace exercises
