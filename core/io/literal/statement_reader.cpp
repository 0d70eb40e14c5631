#include "core/io/literal/statement_reader.hpp"

#include "core/text/format.hpp"

#include <algorithm>
#include <utility>

namespace searchlab {
namespace {

constexpr int mostEdits = 10'000;
constexpr qsizetype longestKeptBody = 2000;

/// The item under a key or index. A dict gains the key if it is new.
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

} // namespace

void StatementReader::read() {
    if (startsDictBody()) {
        keep(parser_.dictBody());
    }
    while (scanner_.next().kind != SourceScanner::Token::Kind::End) {
        closeScopes();
        if (scanner_.next().isAmong(u",:;=)]}")) {
            scanner_.take();
        } else if (scanner_.next().kind == SourceScanner::Token::Kind::Text && source_.isData_ &&
                   scanner_.next().startsLine && startsDictBody()) {
            keep(parser_.dictBody()); // below a title
        } else if (scanner_.next().is(u"def") || scanner_.next().is(u"class")) {
            readDefinition();
        } else {
            readStatement();
        }
    }
    closeScopes();
    source_.isData_ = source_.isData_ && !parser_.hasSeenKeywords();
    joinBareRows();
    for (Source::Statement& statement : source_.statements_) {
        const Source::Function* function = source_.function(statement.scope);
        substitute(statement.value, function != nullptr ? function->parameters : QStringList());
    }
}

/// "graph: dict = ..." has a name after its colon, where an entry has a value.
bool StatementReader::startsDictBody() const {
    SourceScanner ahead = scanner_;
    const bool isWord = ahead.next().kind == SourceScanner::Token::Kind::Word;
    if (ahead.next().isAmong(u"{[")) {
        return false;
    }
    if (ahead.next().is(u"(")) {
        ExpressionParser(ahead).expression();
    } else {
        ahead.take();
    }
    return ahead.skip(u":") && (!isWord || ahead.next().isAmong(u"[{"));
}

void StatementReader::closeScopes() {
    const SourceScanner::Token& next = scanner_.next();
    const bool isEnd = next.kind == SourceScanner::Token::Kind::End;
    while (!scopes_.empty() && (isEnd || (next.startsLine && next.column <= scopes_.back().indent))) {
        const Scope& last = scopes_.back();
        source_.functions_[last.name].body =
            text_.mid(last.offset, std::min(next.offset - last.offset, longestKeptBody));
        scopes_.pop_back();
    }
}

void StatementReader::readDefinition() {
    source_.isData_ = false;
    const SourceScanner::Token keyword = scanner_.take();
    const QString name = scanner_.next().written.toString();
    Literal header = parser_.expression();
    if (keyword.is(u"class")) {
        className_ = name;
        return;
    }
    // A return type makes the header Code.
    const Literal& call =
        header.kind == Literal::Kind::Code && !header.items.empty() ? header.items[0] : header;
    QStringList parameters;
    for (std::size_t index = 0; index < call.keys.size(); ++index) {
        parameters << (call.keys[index].isText() ? call.keys[index] : call.items[index]).text;
    }
    parameters.removeOne("self");
    scopes_.push_back({name == "__init__" ? className_ : name, keyword.column, keyword.offset});
    source_.functions_[scope()] = {parameters.mid(0, 20)};
}

void StatementReader::readStatement() {
    if (scanner_.skip(u"return")) {
        source_.isData_ = false;
        if (!scanner_.next().startsLine) {
            source_.statements_.push_back({scope(), parser_.expressions(), scope()});
        }
        return;
    }
    Literal value = parser_.expressions();
    if (value.kind == Literal::Kind::Name && value.text != "try" && scanner_.skip(u":") &&
        !scanner_.next().startsLine) {
        // Python has a type here, and plain data the value.
        Literal typeOrValue = parser_.expression();
        if (!scanner_.next().is(u"=")) {
            assign(value, std::move(typeOrValue));
            return;
        }
    }
    if (!scanner_.next().is(u"=")) {
        keep(std::move(value));
        return;
    }
    const Literal target = std::exchange(value, {});
    while (scanner_.skip(u"=")) {
        value = parser_.expressions();
    }
    assign(target, std::move(value));
}

void StatementReader::assign(const Literal& target, Literal value) {
    if (target.isList()) {
        const bool isUnpacked = value.isList() && value.items.size() == target.items.size();
        for (std::size_t index = 0; index < target.items.size(); ++index) {
            assign(target.items[index], isUnpacked ? std::move(value.items[index]) : Literal());
        }
        if (!isUnpacked) {
            keep(std::move(value));
        }
    } else if (target.kind == Literal::Kind::Name) {
        source_.statements_.push_back({target.text, std::move(value), scope()});
        Literal& stored = source_.statements_.back().value;
        latest_[{scope(), target.text}] = &stored;
        constants_.insert(target.text,
                          stored.isAtom() && !constants_.contains(target.text) ? stored : Literal());
    } else if (Literal* place = placeOf(target)) {
        if (place->isAtom() || !place->items.empty()) {
            source_.changes_.insert(target.text, target.line);
        }
        *place = std::move(value);
    }
}

/// A statement that assigns nothing.
void StatementReader::keep(Literal value) {
    std::vector<Literal>& parts = value.items;
    const bool appends = value.kind == Literal::Kind::Code && parts.size() == 2 && parts[1].isCall() &&
                         parts[1].items.size() == 1 && (parts[1].text == "append" || parts[1].text == "add");
    if (Literal* place = appends ? placeOf(parts[0]) : nullptr; place != nullptr && place->keys.empty()) {
        place->kind = place->isDict() ? Literal::Kind::List : place->kind;
        place->items.push_back(std::move(parts[1].items[0]));
    } else {
        source_.statements_.push_back({{}, std::move(value), scope()});
    }
}

/// Null unless each index is written out, and the collection is one of this scope.
Literal* StatementReader::placeOf(const Literal& subscript) {
    if (subscript.kind != Literal::Kind::Subscript || subscript.items.size() > 3 ||
        !std::ranges::all_of(subscript.items, [](const Literal& key) { return key.asName().has_value(); })) {
        return nullptr;
    }
    Literal* place = latest_.value({scope(), subscript.text});
    if (place != nullptr && ++edits_ > mostEdits) {
        throw errorAtLine(
            subscript.line,
            QString("This is past the limit of %1 assignments to items.").arg(formatCount(mostEdits)));
    }
    for (const Literal& key : subscript.items) {
        place = place != nullptr ? itemAt(*place, key) : nullptr;
    }
    return place;
}

/// Remarks, such as a title or a docstring, are dropped. If only lists are left, they are the rows of one
/// whose brackets were left off.
void StatementReader::joinBareRows() {
    auto& statements = source_.statements_;
    std::erase_if(statements, [](const Source::Statement& statement) {
        const Literal& value = statement.value;
        const bool isEmptyCode = value.kind == Literal::Kind::Code && value.items.empty();
        return statement.name.isEmpty() &&
               (value.isAtom() || value.kind == Literal::Kind::Name || isEmptyCode);
    });
    const auto isRow = [](const Source::Statement& each) {
        return each.name.isEmpty() && each.value.isCollection();
    };
    if (statements.size() < 2 || !std::ranges::all_of(statements, isRow)) {
        return;
    }
    Literal rows{Literal::Kind::List, statements[0].value.line};
    for (Source::Statement& statement : statements) {
        // The comma after a row has made a list of it.
        Literal& value = statement.value;
        const bool isWrapped = value.isList() && value.items.size() == 1 && value.items[0].isCollection();
        rows.items.push_back(std::move(isWrapped ? value.items[0] : value));
    }
    statements.assign(1, {});
    statements[0].value = std::move(rows);
}

/// In plain data, a word that stands for nothing is a string without its quotes.
void StatementReader::substitute(Literal& value, const QStringList& parameters) const {
    if (value.kind == Literal::Kind::Name && !parameters.contains(value.text)) {
        const auto constant = constants_.find(value.text);
        if (constant == constants_.end()) {
            value.kind = source_.isData_ ? Literal::Kind::Text : value.kind;
        } else if (constant->isAtom() && !parser_.isVariable(value.text)) {
            value = {constant->kind, value.line, constant->number, constant->text};
        }
    }
    for (std::vector<Literal>* parts : {&value.keys, &value.items}) {
        for (Literal& part : *parts) {
            substitute(part, parameters);
        }
    }
}

} // namespace searchlab
