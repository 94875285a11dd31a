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

Positions positions_of(const Formula& formula, const csv::Header& header) {
    Positions positions;
    for (const Variable& variable : formula.mentioned) {
        try {
            if (positions.count(variable.column) == 0) {
                positions[variable.column] = header.position_of(variable.column);
            }
        } catch (const Error& error) {
            throw Error(error.what() + formula.pointer_to(variable.offset));
        }
    }
    return positions;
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

// Multiplies an expression out, numbering the variables as it meets them.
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
        number(formula.target, positions_.at(formula.target.column));
    }

    List expand(const Expression& expression) {
        using Kind = Expression::Kind;
        if (expression.kind == Kind::variable) {
            return {{number(expression.variable, positions_.at(expression.variable.column))}};
        }
        if (expression.kind == Kind::dot) {
            return all_but_the_target();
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
        if (expression.kind == Kind::crossing && expression.operands.size() > 1) {
            std::stable_sort(result.list.begin(), result.list.end(),
                             [](const Term& a, const Term& b) { return a.size() < b.size(); });
        }
        return result.list;
    }

    // Keeps only what the terms use, since a missing cell elsewhere must not drop its row.
    void finish(Terms& terms) const {
        std::map<std::size_t, std::size_t> renumbered = {{0, 0}};
        for (const Term& term : terms.list) {
            for (const std::size_t old : term) {
                if (places_[old] == places_[0]) {
                    throw UsageError("in the formula, the column to predict cannot also be a "
                                     "feature" +
                                     formula_.pointer_to(last_mention_of_target()));
                }
                renumbered[old];
            }
        }
        terms.layout.columns.clear();
        for (auto& [old, index] : renumbered) {
            index = terms.variables.size();
            terms.variables.push_back(variables_[old]);
            terms.sources.push_back(source_for(old, terms.layout.columns));
        }
        for (Term& term : terms.list) {
            for (std::size_t& variable : term) {
                variable = renumbered.at(variable);
            }
        }
    }

private:
    std::size_t number(Variable variable, std::size_t position) {
        const auto [entry, is_new] = numbers_.try_emplace(
            {position, variable.transform, variable.degree}, variables_.size());
        if (is_new) {
            variable.column = columns_.at(position).name;
            variables_.push_back(std::move(variable));
            places_.push_back(position);
        }
        return entry->second;
    }

    List all_but_the_target() {
        List all;
        for (const auto& [position, column] : columns_) {
            if (position != places_[0]) {
                all.push_back({number({}, position)});
            }
        }
        return all;
    }

    [[nodiscard]] std::size_t last_mention_of_target() const {
        const auto is_target = [&](const Variable& variable) {
            return positions_.at(variable.column) == places_[0];
        };
        return std::find_if(formula_.mentioned.rbegin(), formula_.mentioned.rend(), is_target)
            ->offset;
    }

    std::size_t source_for(std::size_t variable, std::vector<csv::Column>& read) const {
        csv::Column column = columns_.at(places_[variable]);
        const Transform transform = variables_[variable].transform;
        if (transform != Transform::none || variable == 0) {
            column.kind = transform == Transform::factor ? csv::Kind::label : csv::Kind::number;
        }
        column.exact_labels = transform == Transform::factor;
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
    std::map<std::tuple<std::size_t, Transform, std::size_t>, std::size_t> numbers_;
    std::vector<Variable> variables_;
    std::vector<std::size_t> places_; // For each variable, its position in the file.
};

Terms terms_of(const Formula& formula, const csv::Layout& layout, const Positions& positions) {
    Terms terms;
    terms.has_intercept = formula.has_intercept;
    terms.layout = layout;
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

void with_terms(const Formula& formula, csv::Input& input,
                const std::function<void(const Terms&)>& read) {
    csv::Request request;
    request.all_others = formula.has_dot;
    std::vector<std::string> names;
    for (const Variable& variable : formula.mentioned) {
        names.push_back(variable.column);
    }
    const csv::Header header = csv::read_header(input, names);
    const Positions positions = positions_of(formula, header);
    for (const auto& [name, position] : positions) {
        request.columns.push_back({name});
    }

    csv::with_layout(input, header, request, [&](const csv::Layout& layout) {
        read(terms_of(formula, layout, positions));
    });
}

void fail_too_wide(const std::string& cause) {
    throw Error("the formula makes more than the limit of " + std::to_string(max_features) +
                " features" + cause);
}

} // namespace regress::fit
