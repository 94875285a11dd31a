#include <regress/presentation/html.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace regress {

std::string escape_html(std::string_view text) {
    std::string html = boost::replace_all_copy(std::string(text), "&", "&amp;");
    boost::replace_all(html, "<", "&lt;");
    boost::replace_all(html, ">", "&gt;");
    boost::replace_all(html, "\"", "&quot;");
    return html;
}

} // namespace regress
