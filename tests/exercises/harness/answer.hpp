// A value that a check can compare and show, whatever its type.
#pragma once

#include <regress/learning/model.hpp>

namespace regress::check {

class Answer {
public:
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    Answer(Number number) : Answer(Form::number, {static_cast<double>(number)}) {}
    Answer(bool truth) : Answer(truth ? "true" : "false") {}
    Answer(const char* words) : Answer(std::string(words)) {}
    Answer(std::string words);
    Answer(const Labels& labels);
    Answer(const Rows& rows);
    Answer(const std::vector<Rows>& groups);
    Answer(const std::vector<double>& numbers) : Answer(Form::list, numbers) {}
    Answer(const Vector& v);
    template <class Expression>
    Answer(const ublas::vector_expression<Expression>& v) : Answer(Vector(v)) {}
    Answer(const Matrix& m);
    Answer(const Features& features) : Answer(features.x) {}
    Answer(const Line& line) : Answer(Form::line, {line.b, line.w}) {}

    // Whether the words and shapes are equal, and each number is within `tolerance` of the
    // other's: relatively, or absolutely for a number below 1.
    [[nodiscard]] bool matches(const Answer& other, double tolerance) const;

    // Whether both are one number, and this is as near to the other as rounding that to so many
    // significant digits would leave it.
    [[nodiscard]] bool rounds_like(const Answer& other, int digits) const;

    // The same, where this one has no more digits than that.
    [[nodiscard]] bool is_rounded(const Answer& other, int digits) const;

    // What is evidently wrong with this answer, whatever the exercise; or nothing.
    [[nodiscard]] std::string flaw(const Answer& expected) const;

    // For a reader: a long list is cut short, and a matrix takes a line for each row.
    [[nodiscard]] std::string text(int digits = 6) const;

private:
    enum class Form { words, number, line, list, matrix };
    Answer(Form form, std::vector<double> numbers)
        : form_(form), numbers_(std::move(numbers)) {}

    [[nodiscard]] std::string shape() const;

    Form form_ = Form::words;
    std::vector<double> numbers_; // Row by row.
    std::size_t columns_ = 0;     // Of a matrix.
    std::string words_;
};

} // namespace regress::check
