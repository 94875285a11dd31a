// Replacing a file.
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <boost/test/unit_test.hpp>

using namespace regress;
namespace fs = std::filesystem;

BOOST_AUTO_TEST_CASE(a_private_file_stays_private) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a";
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    write_file(file, "old");
    fs::permissions(file, own);
    write_file(file, "new");
    BOOST_TEST(read_file(file) == "new");
    BOOST_TEST((fs::status(file).permissions() == own));
}

BOOST_AUTO_TEST_CASE(a_link_is_written_through) {
    const ScratchFolder folder;
    fs::create_symlink("file", folder.path() / "near");
    fs::create_symlink(folder.path() / "near", folder.path() / "far");
    for (const char* text : {"made", "replaced"}) {
        write_file(folder.path() / "far", text);
        BOOST_TEST(read_file(folder.path() / "file") == text);
        BOOST_TEST(fs::is_symlink(folder.path() / "far"));
    }
    fs::create_symlink("loop", folder.path() / "loop");
    BOOST_CHECK_THROW(write_file(folder.path() / "loop", ""), Error);
}
