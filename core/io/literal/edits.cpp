#include "core/io/literal/edits.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace searchlab {
namespace {

std::optional<Edit> editByMethod(const Literal& target, const QString& method, const Literal& call) {
    static const QRegularExpression changing(
        R"(^(append|add|extend|update|insert|setdefault|discard|clear|sort|reverse|(remove|del|pop)\w*)$)");
    if (!method.contains(changing)) {
        return std::nullopt;
    }
    const bool hasOneArgument = call.items.size() == 1 && !call.keys[0].isText();
    if (hasOneArgument && (method == "append" || method == "add")) {
        return Edit{target, Edit::Kind::Append, call.items.data()};
    }
    if (hasOneArgument && (method == "extend" || method == "update")) {
        return Edit{target, Edit::Kind::Extend, call.items.data()};
    }
    return Edit{target};
}

/// The "graph" of graph.get(...).
Literal receiverIn(const Literal& call) {
    return {Literal::Kind::Name, call.line, 0, call.text.section('.', 0, -2)};
}

/// As in graph['A'].append('B') or graph.setdefault('A', []).append('B').
std::optional<Edit> editByChain(const std::vector<Literal>& links) {
    const Literal& base = links[0];
    if (base.kind == Literal::Kind::Subscript && links.size() == 2 && links[1].isCall()) {
        return editByMethod(base, links[1].text, links[1]);
    }
    const Literal target = base.isCall() ? receiverIn(base) : base;
    const bool changes = std::ranges::any_of(links, [&](const Literal& link) {
        return link.isCall() && editByMethod({}, link.text.section('.', -1), link);
    });
    return changes ? std::optional(Edit{target}) : std::nullopt;
}

} // namespace

std::optional<Edit> editIn(const Literal& statement) {
    static const QStringList changing{"del", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="};
    const std::vector<Literal>& parts = statement.items;
    if (statement.isCall() && statement.text.contains('.')) {
        return editByMethod(receiverIn(statement), statement.text.section('.', -1), statement);
    }
    // A comma has made a list of "del a[0], a[1]".
    if (statement.isList() && !parts.empty() && !parts[0].isCollection()) {
        const std::optional<Edit> first = editIn(parts[0]);
        return first ? std::optional(Edit{first->target}) : std::nullopt;
    }
    if (statement.kind != Literal::Kind::Code || parts.empty()) {
        return std::nullopt;
    }
    if (parts.size() == 2 && (statement.text == "+=" || statement.text == "|=")) {
        return Edit{parts[0], Edit::Kind::Extend, &parts[1]};
    }
    if (changing.contains(statement.text)) {
        return Edit{parts[0]};
    }
    return statement.text.isEmpty() ? editByChain(parts) : std::nullopt;
}

Literal* itemAt(Literal& collection, const Literal& key) {
    if (collection.isList()) {
        const bool isWithin =
            key.isNumber() && key.number >= 0 && key.number < static_cast<double>(collection.items.size());
        return isWithin ? &collection.items[static_cast<std::size_t>(key.number)] : nullptr;
    }
    if (!collection.isDict()) {
        return nullptr;
    }
    const auto same = std::ranges::find_if(collection.keys, [&](const Literal& other) {
        return other.number == key.number && other.text == key.text &&
               (key.isAtom() ? other.kind == key.kind : other.asName() == key.asName());
    });
    if (same != collection.keys.end()) {
        return &collection.items[same - collection.keys.begin()];
    }
    collection.keys.push_back(key);
    return &collection.items.emplace_back(Literal{Literal::Kind::Dict, key.line});
}

bool applyEdit(const Edit& edit, Literal& collection) {
    if (edit.kind == Edit::Kind::Other) {
        return false;
    }
    const Literal& argument = *edit.argument;
    if (edit.kind == Edit::Kind::Extend && collection.isDict() && argument.isDict()) {
        for (std::size_t index = 0; index < argument.keys.size(); ++index) {
            *itemAt(collection, argument.keys[index]) = argument.items[index];
        }
        return true;
    }
    // The new item of a defaultdict is an empty dict until it is used as a list.
    const bool isNewItem = !edit.target.items.empty() && collection.isDict() && collection.items.empty();
    if (!(collection.isList() || isNewItem) || (edit.kind == Edit::Kind::Extend && !argument.isList())) {
        return false;
    }
    collection.kind = Literal::Kind::List;
    if (edit.kind == Edit::Kind::Append) {
        collection.items.push_back(argument);
    } else {
        collection.items.insert(collection.items.end(), argument.items.begin(), argument.items.end());
    }
    return true;
}

} // namespace searchlab
