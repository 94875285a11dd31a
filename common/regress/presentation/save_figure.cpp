#include <regress/presentation/save_figure.hpp>

#include <regress/presentation/gnuplot.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

namespace regress {

void save_figure(const Figure& figure, const std::string& path) {
    const std::filesystem::path file = path;
    if (file.extension() != ".svg") {
        throw Error("cannot save a figure as \"" + path + "\": the name must end in .svg");
    }
    const std::string svg = render({figure}).front();
    if (file.has_parent_path()) {
        make_folder(file.parent_path());
    }
    write_file(file, svg);
}

} // namespace regress
