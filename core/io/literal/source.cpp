#include "core/io/literal/source.hpp"

#include "core/io/fields.hpp"
#include "core/io/literal/statement_reader.hpp"
#include "core/text/format.hpp"

#include <algorithm>
#include <array>

namespace searchlab {
namespace {

/// As the lists of a graph do, whatever its nodes are called.
bool leadsToOwnKeys(const Literal& dict) {
    const auto isKey = [&](const Literal& neighbour) {
        const Literal& name = neighbour.isPair() ? neighbour.items[0] : neighbour;
        return name.isText() && std::ranges::count(dict.keys, name.text, &Literal::text) > 0;
    };
    return std::ranges::none_of(dict.items, &Literal::isAtom) &&
           std::ranges::any_of(dict.items, [&](const Literal& entry) {
               return std::ranges::any_of(entry.isDict() ? entry.keys : entry.items, isKey);
           });
}

/// A dict such as {"graph": ..., "start": ...}, whose keys are names for its values.
bool isRecord(const Literal& value) {
    constexpr std::size_t mostKeys = 30;
    const auto namesPart = [](const Literal& key) {
        using enum Topic;
        return key.isText() && key.text.size() > 2 &&
               std::ranges::any_of(std::array{Graph, Estimates, Maze, Board, Search, Start, Goal},
                                   [&](Topic topic) { return speaksOf(key.text, topic); });
    };
    return value.isDict() && value.keys.size() <= mostKeys && std::ranges::any_of(value.keys, namesPart) &&
           !leadsToOwnKeys(value);
}

/// In a search, a parameter such as `s` or `node` is the start, and `t` is the goal.
QString searchParameterInFull(const QString& name) {
    static const QStringList starts{"s", "u", "v", "node", "vertex", "current", "state", "board", "puzzle"};
    return starts.contains(name) ? "start" : name == "t" ? "goal" : name;
}

/// The start and the goal of a search that is defined elsewhere, or null: a string and then a string or a
/// list, or else two numbers, cells or boards in a row.
std::pair<const Literal*, const Literal*> endsAmongArguments(const Literal& call) {
    std::vector<const Literal*> written;
    for (std::size_t index = 0; index < call.items.size(); ++index) {
        if (!call.keys[index].isText() && (call.items[index].isAtom() || call.items[index].isList())) {
            written.push_back(&call.items[index]);
        }
    }
    if (const auto start = std::ranges::find_if(written, &Literal::isText); start != written.end()) {
        const auto goal = std::find_if(start + 1, written.end(), [](const Literal* each) {
            return each->isText() || (!each->items.empty() && each->items[0].isText());
        });
        return {*start, goal != written.end() ? *goal : nullptr};
    }
    const auto start = std::ranges::adjacent_find(written, [](const Literal* first, const Literal* second) {
        return first->kind == second->kind && first->items.size() == second->items.size();
    });
    return start != written.end() ? std::pair(start[0], start[1])
                                  : std::pair<const Literal*, const Literal*>();
}

} // namespace

qsizetype Source::Function::placeOfCost() const {
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        // Some books call the two ends v and w.
        const bool isWeight =
            parameters[index] == "w" && (parameters.contains("u") || !parameters.contains("v"));
        if (isWeight || fieldNamed(parameters[index]) == Field::Cost) {
            return index;
        }
    }
    return -1;
}

QString Source::Binding::description() const {
    const QString title = call != nullptr ? call->text : name;
    return title.isEmpty() ? tr("the one on line %1").arg(value->line)
                           : tr("%1 on line %2").arg(inQuotes(title), QString::number(value->line));
}

Source::Source(const QString& text) {
    StatementReader(text, *this).read();
    for (const Statement& statement : statements_) {
        bind({statement.name, &statement.value, statement.scope});
    }
}

void Source::bind(const Binding& binding, int recordsAbove) {
    const Literal& value = *binding.value;
    if (value.kind != Literal::Kind::Code || !binding.name.isEmpty()) {
        bindings_.push_back(binding);
    }
    if (value.kind == Literal::Kind::Code) {
        for (const Literal& operand : value.items) {
            if (operand.isCall() || operand.kind == Literal::Kind::Code) {
                bind({{}, &operand, binding.scope});
            }
        }
    } else if (value.isCall()) {
        calls_.push_back(&value);
        bindArguments(value, binding);
    } else if (recordsAbove < 3 && isRecord(value)) {
        for (std::size_t index = 0; index < value.items.size(); ++index) {
            bind({value.keys[index].text, &value.items[index], binding.scope, nullptr, &value},
                 recordsAbove + 1);
        }
    }
}

/// An argument is called by its keyword or its parameter, or else by its place in a search.
void Source::bindArguments(const Literal& call, const Binding& owner) {
    const Function* defined = function(call.text);
    const bool isSearch = speaksOf(call.text, Topic::Search);
    const auto [start, goal] = endsAmongArguments(call);
    for (qsizetype index = 0; index < std::ssize(call.items); ++index) {
        const Literal& argument = call.items[index];
        QString name = call.keys[index].isText() ? call.keys[index].text : QString();
        if (name.isEmpty() && defined != nullptr) {
            name = defined->parameters.value(index);
        } else if (name.isEmpty() && isSearch && (&argument == start || &argument == goal)) {
            name = &argument == start ? "start" : "goal";
        }
        bind({isSearch ? searchParameterInFull(name) : name, &argument, owner.scope, &call});
    }
}

const Source::Function* Source::function(const QString& name) const {
    const auto found = functions_.find(name.sliced(name.lastIndexOf('.') + 1));
    return found == functions_.end() ? nullptr : &*found;
}

void Source::warnOfChanges(const Binding& variable, Warnings& warnings) const {
    if (variable.name.isEmpty() || variable.call != nullptr || variable.record != nullptr) {
        return;
    }
    const Changes own = changes_.value({variable.scope, variable.name});
    if (own.lastFollowed > 0) {
        warnings.add(atLine(
            own.lastFollowed,
            tr("This changes %1, which is read as it stands afterwards.").arg(inQuotes(variable.name))));
    }
    const qint64 ignored =
        own.firstIgnored > 0 ? own.firstIgnored : changes_.value({{}, variable.name}).firstIgnored;
    if (ignored > 0) {
        warnings.add(atLine(ignored, tr("This may change %1, but code is not run, so the change is left out.")
                                         .arg(inQuotes(variable.name))));
    }
}

bool Source::isAlone(const Binding& binding) const {
    return isData_ && statements_.size() == 1 && binding.value == &statements_[0].value;
}

std::vector<const Source::Binding*> Source::ends(Topic end) const {
    std::vector<const Binding*> variables;
    std::vector<const Binding*> arguments;
    for (const Binding& binding : bindings_) {
        const bool isEnd = (binding.value->isAtom() || binding.value->isList()) && binding.speaksOf(end);
        if (isEnd && binding.call == nullptr) {
            variables.push_back(&binding);
        } else if (isEnd && speaksOf(binding.call->text, Topic::Search)) {
            arguments.push_back(&binding);
        }
    }
    variables.insert(variables.end(), arguments.begin(), arguments.end());
    std::ranges::stable_partition(variables, &QString::isEmpty, &Binding::scope);
    return variables;
}

void warnOfRivals(const QString& opening, const std::vector<const Source::Binding*>& rivals,
                  Warnings& warnings) {
    QStringList others;
    for (std::size_t index = 1; index < rivals.size(); ++index) {
        others << rivals[index]->description();
    }
    if (!others.isEmpty()) {
        warnings.add(opening + ' ' +
                     tr("Search Lab reads %1, and not %2.")
                         .arg(rivals[0]->description(), joinAlternatives(others, 4)));
    }
}

} // namespace searchlab
