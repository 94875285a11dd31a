#include <regress/presentation/html.hpp>

namespace regress {

std::string escape_html(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        switch (byte) {
        case '&':
            html += "&amp;";
            break;
        case '<':
            html += "&lt;";
            break;
        case '>':
            html += "&gt;";
            break;
        case '"':
            html += "&quot;";
            break;
        default:
            html += byte;
        }
    }
    return html;
}

} // namespace regress
