#include "formula/terms.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace regress::fit {

namespace {

// A list may pass max_features on the way, if `-` then shortens it.
constexpr std::size_t max_unfinished_terms = 10 * max_features;

using List = std::vector<Term>;
using Positions = std::map<std::string, std::size_t>;

void add_positions(const Formula& formula, const csv::Header& header, Positions& positions) {
    for (const auto& [column, offset] : formula.mentioned) {
        try {
            if (positions.count(column) == 0) {
                positions[column] = header.position_of(column);
            }
        } catch (const Error& error) {
            throw Error(error.what() + formula.pointer_to(offset));
        }
    }
}

// A list of terms that holds each once.
struct TermSet {
    List list;
    std::set<Term> members;

    void add(const List& terms) {
        for (const Term& term : terms) {
            if (members.insert(term).second) {
                list.push_back(term);
            }
        }
        if (list.size() > max_unfinished_terms) {
            fail_too_wide("");
        }
    }

    void remove(const List& terms) {
        for (const Term& term : terms) {
            if (members.erase(term) != 0) {
                list.erase(std::find(list.begin(), list.end(), term));
            }
        }
    }
};

List products(const List& left, const List& right) {
    if (left.size() * right.size() > max_unfinished_terms) {
        fail_too_wide("");
    }
    List all;
    for (const Term& a : left) {
        for (const Term& b : right) {
            std::set_union(a.begin(), a.end(), b.begin(), b.end(),
                           std::back_inserter(all.emplace_back()));
        }
    }
    return all;
}

List by_size(List terms) {
    std::stable_sort(terms.begin(), terms.end(),
                     [](const Term& a, const Term& b) { return a.size() < b.size(); });
    return terms;
}

// The terms, and their interactions of up to `order` at a time.
List crossed(const List& terms, std::size_t order) {
    TermSet all;
    all.add(terms);
    for (std::size_t before = 0; order > 1 && before < all.list.size(); --order) {
        before = all.list.size();
        all.add(products(all.list, terms));
    }
    return by_size(all.list);
}

// Multiplies an expression out, numbering the variables as it meets them. Until finish(), the
// source of a column is its position in the file.
class Expander {
public:
    Expander(const Formula& formula, const csv::Layout& layout, Positions positions)
        : formula_(formula), positions_(std::move(positions)) {
        // The formula's spelling comes first, and so wins over the file's.
        for (const csv::Column& column : layout.columns) {
            columns_.emplace(column.position, column);
        }
        for (auto named = formula.mentioned.rbegin(); named != formula.mentioned.rend();
             ++named) {
            columns_.at(positions_.at(named->column)).name = csv::tidy(named->column);
        }
        number(located({formula.target}));
        // Of several columns on the left, the target is the first that the right does not name.
        on_left_ = sources_in(variables_[0].value);
        const auto is_only_there = [&](std::size_t position) {
            return &last_mention_of(position) < formula.mentioned.data() + on_left_.size();
        };
        const auto found = std::find_if(on_left_.begin(), on_left_.end(), is_only_there);
        target_ = found == on_left_.end() ? on_left_[0] : *found;
    }

    List expand(const Expression& expression) {
        using Kind = Expression::Kind;
        if (expression.kind == Kind::variable) {
            return {{number(located(expression.variable))}};
        }
        if (expression.kind == Kind::dot) {
            return all_but_the_left_side();
        }
        if (expression.kind == Kind::power) {
            return crossed(expand(expression.operands[0]), expression.order);
        }
        TermSet result;
        for (const Expression& operand : expression.operands) {
            const List terms = expand(operand);
            if (operand.removed) {
                result.remove(terms);
            } else if (expression.kind == Kind::sum || &operand == &expression.operands[0]) {
                result.add(terms);
            } else {
                const List pairs = products(result.list, terms);
                if (expression.kind == Kind::crossing) {
                    result.add(terms);
                } else {
                    result = {};
                }
                result.add(pairs);
            }
        }
        const bool is_crossed =
            expression.kind == Kind::crossing && expression.operands.size() > 1;
        return is_crossed ? by_size(result.list) : result.list;
    }

    // Keeps only what the terms use, since a missing cell elsewhere must not drop its row.
    void finish(Terms& terms) const {
        std::map<std::size_t, std::size_t> renumbered = {{0, 0}};
        for (const Term& term : terms.list) {
            for (const std::size_t old : term) {
                if (reads(variables_[old].value, target_)) {
                    throw UsageError("in the formula, the column to predict cannot also be a "
                                     "feature" +
                                     formula_.pointer_to(last_mention_of(target_).offset));
                }
                renumbered[old];
            }
        }
        std::vector<csv::Column>& read = terms.layout.columns;
        if (source_for(target_, csv::Kind::number, read) != 0) {
            throw UsageError("to be compared, both formulas must predict " +
                             csv::in_quotes(read[0].name) +
                             formula_.pointer_to(last_mention_of(target_).offset));
        }
        for (auto& [old, index] : renumbered) {
            index = terms.variables.size();
            Variable& variable = terms.variables.emplace_back(variables_[old]);
            std::optional<csv::Kind> kind;
            if (variable.transform != Transform::none || !variable.value.operands.empty() ||
                old == 0) {
                kind = variable.transform == Transform::factor ? csv::Kind::label
                                                               : csv::Kind::number;
            }
            for_each_column(variable.value, [&](Arithmetic& column) {
                column.source = source_for(column.source, kind, read);
                column.text = read[column.source].name;
            });
        }
        for (Term& term : terms.list) {
            for (std::size_t& variable : term) {
                variable = renumbered.at(variable);
            }
        }
    }

private:
    [[nodiscard]] Variable located(Variable variable) const {
        for_each_column(variable.value, [&](Arithmetic& column) {
            column.source = positions_.at(column.text);
            column.text = columns_.at(column.source).name;
        });
        return variable;
    }

    std::size_t number(Variable variable) {
        const auto [entry, is_new] = numbers_.try_emplace(
            {sources_in(variable.value), variable.function + ' ' + spelled(variable.value),
             variable.transform, variable.degree},
            variables_.size());
        if (is_new) {
            variables_.push_back(std::move(variable));
        }
        return entry->second;
    }

    List all_but_the_left_side() {
        List all;
        for (const auto& [position, column] : columns_) {
            if (std::count(on_left_.begin(), on_left_.end(), position) == 0) {
                all.push_back(
                    {number({{Arithmetic::Kind::column, column.name, {}, {}, position}})});
            }
        }
        return all;
    }

    [[nodiscard]] const Mention& last_mention_of(std::size_t position) const {
        return *std::find_if(
            formula_.mentioned.rbegin(), formula_.mentioned.rend(),
            [&](const Mention& mention) { return positions_.at(mention.column) == position; });
    }

    // Without a `kind`, the column is read as whatever it seems to hold.
    std::size_t source_for(std::size_t position, std::optional<csv::Kind> kind,
                           std::vector<csv::Column>& read) const {
        csv::Column column = columns_.at(position);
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

    const Formula& formula_;
    Positions positions_;
    std::map<std::size_t, csv::Column> columns_; // By their position in the file.
    std::map<std::tuple<std::vector<std::size_t>, std::string, Transform, std::size_t>,
             std::size_t>
        numbers_;
    std::vector<Variable> variables_;
    std::vector<std::size_t> on_left_; // The positions of the columns left of ~.
    std::size_t target_ = 0;           // The one of them that is predicted.
};

Terms terms_of(const Formula& formula, const csv::Layout& layout, const Positions& positions,
               const std::vector<csv::Column>& read_already) {
    Terms terms;
    terms.has_intercept = formula.has_intercept;
    terms.layout = layout;
    terms.layout.columns = read_already;
    Expander expander(formula, layout, positions);
    terms.list = expander.expand(formula.right);
    if (terms.list.size() > max_features) {
        fail_too_wide(": it has " + std::to_string(terms.list.size()) + " terms");
    }
    if (terms.list.empty() && !terms.has_intercept) {
        throw UsageError("the formula leaves nothing to fit: no feature and no intercept");
    }
    expander.finish(terms);
    return terms;
}

} // namespace

void with_terms(const std::vector<Formula>& formulas, csv::Input& input,
                const std::function<void(const std::vector<Terms>&)>& read) {
    csv::Request request;
    std::vector<std::string> names;
    for (const Formula& formula : formulas) {
        request.all_others |= formula.has_dot;
        for (const Mention& mention : formula.mentioned) {
            names.push_back(mention.column);
        }
    }
    const csv::Header header = csv::read_header(input, names);
    Positions positions;
    for (const Formula& formula : formulas) {
        add_positions(formula, header, positions);
    }
    for (const auto& [name, position] : positions) {
        request.columns.push_back({name});
    }

    csv::with_layout(input, header, request, [&](const csv::Layout& layout) {
        std::vector<Terms> all;
        std::vector<csv::Column> columns;
        for (const Formula& formula : formulas) {
            columns =
                all.emplace_back(terms_of(formula, layout, positions, columns)).layout.columns;
        }
        read(all);
    });
}

void fail_too_wide(const std::string& cause) {
    throw Error("the formula makes more than the limit of " + std::to_string(max_features) +
                " features" + cause);
}

} // namespace regress::fit
