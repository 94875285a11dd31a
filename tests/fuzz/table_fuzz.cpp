// Any bytes give a table or an Error, and the same one however they are cut into chunks.
//
//     cmake --preset sanitize -DREGRESS_FUZZ=ON
//     cmake --build build-sanitize --target table_fuzz
//     build-sanitize/bin/table_fuzz -dict=tests/fuzz/table.dict -max_len=300 -max_total_time=60
#include <regress/data/csv/reader.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <cassert>
#include <cmath>
#include <cstdint>

using namespace regress::csv;

namespace {

std::optional<Table> attempt(const std::string& text, const Request& request,
                             std::size_t size) {
    try {
        return read_table(Input::of_text(text, "fuzz"), request, size);
    } catch (const regress::Error& error) {
        const std::string_view message = error.what();
        assert(message.rfind("fuzz", 0) == 0);
        assert(first_bad_byte(message) == std::string_view::npos);
        assert(message.find_first_of("\r\n\x1b") == std::string_view::npos);
        return std::nullopt;
    }
}

} // namespace

// The first byte chooses the request and the size of chunk; the rest is the file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const std::string text(data + 1, data + size);
    Request request = {{{"y"}}, (data[0] & 1U) != 0, (data[0] & 2U) != 0};
    if ((data[0] & 4U) != 0) {
        request.columns.push_back({"x", Kind::label});
        request.columns.push_back({"x", Kind::number});
    }
    const std::optional<Table> whole = attempt(text, request, usual_chunk_size);
    const std::optional<Table> pieces = attempt(text, request, data[0] / 8U);
    assert(whole.has_value() == pieces.has_value());
    if (!whole || !pieces) {
        return 0;
    }
    assert(whole->lines == pieces->lines && whole->levels == pieces->levels);
    assert(whole->tally.missing == pieces->tally.missing);
    for (std::size_t column = 0; column < whole->values.size(); ++column) {
        for (std::size_t row = 0; row < whole->tally.rows; ++row) {
            const double value = whole->values[column].at(row);
            const double other = pieces->values[column].at(row);
            assert(std::isfinite(value)
                       ? value == other
                       : request.keep_incomplete && std::isnan(value) && std::isnan(other));
        }
    }
    return 0;
}
