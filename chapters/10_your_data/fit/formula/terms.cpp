#include "formula/terms.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace regress::fit {

namespace {

// A list may pass max_features on the way, if `-` then shortens it.
constexpr std::size_t max_unfinished_terms = 10 * max_features;

using List = std::vector<FormulaTerm>;
using Columns = std::map<std::size_t, csv::Column>; // By their position in the file.

// Each term on the left times each on the right.
List products(const List& left, const List& right) {
    if (left.size() * right.size() > max_unfinished_terms) {
        fail_too_wide("");
    }
    List all;
    for (const FormulaTerm& a : left) {
        for (const FormulaTerm& b : right) {
            std::set_union(a.begin(), a.end(), b.begin(), b.end(),
                           std::back_inserter(all.emplace_back()));
        }
    }
    return all;
}

// A list of terms that holds each once.
struct TermSet {
    List list;
    std::set<FormulaTerm> members;

    void add(const List& terms) {
        std::copy_if(terms.begin(), terms.end(), std::back_inserter(list),
                     [&](const FormulaTerm& term) { return members.insert(term).second; });
        if (list.size() > max_unfinished_terms) {
            fail_too_wide("");
        }
    }

    void remove(const List& terms) {
        for (const FormulaTerm& term : terms) {
            if (members.erase(term) != 0) {
                list.erase(std::find(list.begin(), list.end(), term));
            }
        }
    }

    // What `*` does: adds the terms, and their products with those that were here.
    void cross(const List& terms) {
        const List pairs = products(list, terms);
        add(terms);
        add(pairs);
    }
};

// Multiplies an expression out, numbering the variables as it meets them.
struct Expander {
    Expression dot; // The sum that `.` stands for.
    std::vector<Expression> variables{};
    std::map<std::pair<std::string, std::size_t>, std::size_t> numbers{};

    std::size_t number(const Expression& variable) {
        const auto [entry, is_new] =
            numbers.try_emplace({spelled(variable), variable.degree}, variables.size());
        if (is_new) {
            variables.push_back(variable);
        }
        return entry->second;
    }

    List expand(const Expression& expression) {
        TermSet all;
        switch (expression.kind) {
        case Operation::dot:
            return expand(dot);
        case Operation::add:
            for (const Expression& operand : expression.operands) {
                if (operand.kind == Operation::negate) {
                    all.remove(expand(operand.left()));
                } else {
                    all.add(expand(operand));
                }
            }
            return all.list;
        case Operation::interact:
            all.add({FormulaTerm{}});
            for (const Expression& operand : expression.operands) {
                const List pairs = products(all.list, expand(operand));
                all = {};
                all.add(pairs);
            }
            return all.list;
        case Operation::multiply:
        case Operation::power: // (a + b)^2 is (a + b)*(a + b), and a higher power adds nothing.
            for (const Expression& operand : expression.operands) {
                const List terms = expand(operand);
                for (std::size_t i = 0; i < std::min(expression.degree, terms.size()); ++i) {
                    all.cross(terms);
                }
            }
            return by_size(all.list);
        default:
            return {{number(expression)}};
        }
    }
};

// Gives each column the spelling of its first mention, and for now its position as its source.
void locate_columns(Formula& formula, const csv::Header& header) {
    std::map<std::size_t, std::string> spellings;
    for_each_column(formula.tree, [&](Expression& column) {
        try {
            column.source = header.position_of(column.text);
        } catch (const Error& error) {
            throw Error(error.what() + formula.pointer_to(column.offset));
        }
        column.text = spellings.emplace(column.source, csv::tidy(column.text)).first->second;
    });
}

// The formula's spelling wins over the file's.
Columns columns_of(const csv::Layout& layout, const Formula& formula) {
    Columns columns;
    for (const csv::Column& column : layout.columns) {
        columns.emplace(column.position, column);
    }
    for_each_column(formula.tree, [&](const Expression& column) {
        columns.at(column.source).name = column.text;
    });
    return columns;
}

Expression sum_of_all_but(const Expression& left_side, std::optional<std::size_t> group,
                          const Columns& columns) {
    Expression sum{Operation::add};
    for (const auto& [position, column] : columns) {
        if (!reads(left_side, position) && position != group) {
            sum.operands.push_back({Operation::column, column.name});
            sum.operands.back().source = position;
        }
    }
    return sum;
}

// The last mention of the target: of the columns on the left, the first that the right does not name.
Expression target_in(const Expression& tree) {
    const std::vector<std::size_t> on_left = sources_in(tree.left());
    const auto found = std::find_if(on_left.begin(), on_left.end(), [&](std::size_t position) {
        return !reads(tree.right(), position);
    });
    const std::size_t position = found == on_left.end() ? on_left[0] : *found;
    Expression target;
    for_each_column(tree, [&](const Expression& column) {
        target = column.source == position ? column : target;
    });
    return target;
}

// Where the column stands among those to `read`, which it joins if need be. Without a `kind`, it is
// read as whatever it seems to hold.
std::size_t source_for(csv::Column column, std::optional<csv::Kind> kind,
                       std::vector<csv::Column>& read) {
    column.kind = kind.value_or(column.kind);
    column.exact_labels = kind == csv::Kind::label;
    for (std::size_t source = 0; source < read.size(); ++source) {
        if (read[source].position == column.position && read[source].kind == column.kind) {
            return source;
        }
    }
    read.push_back(column);
    return read.size() - 1;
}

// Turns the positions of its columns into sources.
Variable variable_of(Expression written, bool is_left_side, const Columns& columns,
                     std::vector<csv::Column>& read) {
    std::optional<csv::Kind> kind;
    if (is_left_side || written.kind != Operation::column) {
        kind = written.kind == Operation::factor ? csv::Kind::label : csv::Kind::number;
    }
    for_each_column(written, [&](Expression& column) {
        column.source = source_for(columns.at(column.source), kind, read);
        column.text = read[column.source].name;
    });
    const bool is_poly = written.kind == Operation::poly;
    const Arithmetic& value =
        is_poly || written.kind == Operation::factor ? written.left() : written;
    return {value, spelled(is_poly ? value : written), written.degree,
            value.kind == Operation::column && read[value.source].kind == csv::Kind::label};
}

// `read` has the columns that earlier formulas need, and gains this one's.
Terms terms_of(const Formula& formula, const csv::Layout& layout,
               std::optional<std::size_t> group, std::vector<csv::Column>& read) {
    const Columns columns = columns_of(layout, formula);
    Expander expander{sum_of_all_but(formula.tree.left(), group, columns)};
    // Only what is used is read, since a missing cell elsewhere must not drop its row.
    std::set<std::size_t> used = {expander.number(formula.tree.left())};
    Terms terms{{}, expander.expand(formula.tree.right()), formula.has_intercept, layout};
    if (terms.list.size() > max_features) {
        fail_too_wide(": it has " + std::to_string(terms.list.size()) + " terms");
    }
    if (terms.list.empty() && !terms.has_intercept) {
        throw UsageError("the formula leaves nothing to fit: no feature and no intercept");
    }
    const Expression target = target_in(formula.tree);
    for (const FormulaTerm& term : terms.list) {
        for (const std::size_t number : term) {
            if (reads(expander.variables[number], target.source)) {
                throw UsageError(
                    "in the formula, the column to predict cannot also be a feature" +
                    formula.pointer_to(target.offset));
            }
            used.insert(number);
        }
    }
    if (source_for(columns.at(target.source), csv::Kind::number, read) != 0) {
        throw UsageError("to be compared, both formulas must predict " +
                         csv::in_quotes(read[0].name) + formula.pointer_to(target.offset));
    }
    for (const std::size_t number : used) {
        terms.variables[number] =
            variable_of(expander.variables[number], number == 0, columns, read);
    }
    terms.layout.columns = read;
    return terms;
}

} // namespace

List by_size(List terms) {
    std::stable_sort(
        terms.begin(), terms.end(),
        [](const FormulaTerm& a, const FormulaTerm& b) { return a.size() < b.size(); });
    return terms;
}

void with_terms(
    std::vector<Formula> formulas, const std::optional<std::string>& group, csv::Input& input,
    const std::function<void(const std::vector<Terms>&, const csv::Layout&)>& read) {
    std::vector<std::string> names(group ? 1 : 0, group.value_or(""));
    for (const Formula& formula : formulas) {
        for_each_column(formula.tree,
                        [&](const Expression& column) { names.push_back(column.text); });
    }
    const csv::Header header = csv::read_header(input, names);
    csv::Request request;
    for (Formula& formula : formulas) {
        locate_columns(formula, header);
        request.all_others |= formula.has_dot;
    }
    for (const std::string& name : std::set(names.begin(), names.end())) {
        request.columns.push_back({name});
    }
    const auto group_at = group ? std::optional(header.position_of(*group)) : std::nullopt;
    csv::with_layout(input, header, request, [&](const csv::Layout& layout) {
        std::vector<csv::Column> columns;
        std::vector<Terms> all;
        all.reserve(formulas.size());
        for (const Formula& formula : formulas) {
            all.push_back(terms_of(formula, layout, group_at, columns));
        }
        csv::Layout whole = all.back().layout;
        if (group_at) {
            whole.columns.push_back({header.names[*group_at], *group_at, csv::Kind::key, {}});
        }
        read(all, whole);
    });
}

void fail_too_wide(const std::string& cause) {
    throw Error("the formula makes more than the limit of " + std::to_string(max_features) +
                " features" + cause);
}

} // namespace regress::fit
