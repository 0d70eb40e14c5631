#include "core/io/literal/statement_reader.hpp"

#include "core/text/format.hpp"

#include <algorithm>
#include <utility>

namespace searchlab {
namespace {

constexpr int mostEdits = 10'000;
constexpr qsizetype longestKeptBody = 2000;

/// The variable at the root of graph['A'] or graph.get('A')['B'].
QString variableOf(const Literal& target) {
    if (target.kind == Literal::Kind::Code) {
        return target.items.empty() ? QString() : variableOf(target.items[0]);
    }
    return target.isCall() ? target.text.section('.', 0, -2) : target.text;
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
    QHash<QString, bool> flags;
    for (std::size_t index = 0; index < call.keys.size(); ++index) {
        parameters << (call.keys[index].isText() ? call.keys[index] : call.items[index]).text;
        if (call.items[index].kind == Literal::Kind::Truth) {
            flags.insert(parameters.last(), call.items[index].number != 0);
        }
    }
    parameters.removeOne("self");
    scopes_.push_back({name == "__init__" ? className_ : name, keyword.column, keyword.offset});
    source_.functions_[scope()] = {parameters.mid(0, 20), flags};
}

void StatementReader::readStatement() {
    indent_ = scanner_.next().column;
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
        // As in "edges = edges + more" and "first = edges.pop()".
        if (value.kind == Literal::Kind::Code && variableOf(value) == target.text) {
            noteIgnored(target);
        } else if (const std::optional<Edit> edit = editIn(value)) {
            noteIgnored(edit->target);
        }
        source_.statements_.push_back({target.text, std::move(value), scope()});
        Literal& stored = source_.statements_.back().value;
        latest_[{scope(), target.text}] = {&stored, indent_};
        constants_.insert(target.text,
                          stored.isAtom() && !constants_.contains(target.text) ? stored : Literal());
    } else {
        assignItem(target, std::move(value));
    }
}

void StatementReader::assignItem(const Literal& target, Literal value) {
    if (Literal* place = placeOf(target)) {
        noteFollowed(target, place->isAtom() || !place->items.empty());
        *place = std::move(value);
    } else {
        noteIgnored(target);
    }
}

/// A statement that assigns nothing.
void StatementReader::keep(Literal value) {
    const std::optional<Edit> edit = editIn(value);
    const bool isFollowed = edit && follow(*edit);
    if (edit && !isFollowed) {
        noteIgnored(edit->target);
    }
    // The call in paths.append(bfs('S', 'G')) may still give the start and the goal.
    if (!isFollowed || edit->argument->isCall()) {
        source_.statements_.push_back({{}, std::move(value), scope()});
    }
}

bool StatementReader::follow(const Edit& edit) {
    Literal* place =
        edit.argument != nullptr && isSpelledOut(*edit.argument) ? placeOf(edit.target) : nullptr;
    if (place == nullptr) {
        return false;
    }
    const std::size_t newKeys = edit.kind == Edit::Kind::Extend ? edit.argument->keys.size() : 0;
    const std::size_t oldKeys = place->keys.size();
    countLookups(newKeys, edit.target.line);
    if (!applyEdit(edit, *place)) {
        return false;
    }
    noteFollowed(edit.target, place->keys.size() < oldKeys + newKeys);
    return true;
}

/// Whether it needs nothing but constants.
bool StatementReader::isSpelledOut(const Literal& value) const {
    if (value.kind == Literal::Kind::Name) {
        return constants_.value(value.text).isAtom() && !parser_.isVariable(value.text);
    }
    const auto areSpelledOut = [this](const std::vector<Literal>& parts) {
        return std::ranges::all_of(parts, [this](const Literal& part) { return isSpelledOut(part); });
    };
    if (value.isCall()) {
        return !value.items.empty() && areSpelledOut(value.items);
    }
    return value.kind != Literal::Kind::Code && value.kind != Literal::Kind::Subscript &&
           areSpelledOut(value.keys) && areSpelledOut(value.items);
}

/// Null unless it is a variable of this scope, or an item of one with each index written out.
Literal* StatementReader::placeOf(const Literal& target) {
    if ((target.kind != Literal::Kind::Name && target.kind != Literal::Kind::Subscript) ||
        target.items.size() > 3 ||
        !std::ranges::all_of(target.items, [](const Literal& key) { return key.asName().has_value(); })) {
        return nullptr;
    }
    Literal* place = latest_.value({scope(), target.text}).value;
    countLookups(place != nullptr && !target.items.empty() ? 1 : 0, target.line);
    for (const Literal& key : target.items) {
        place = place != nullptr ? itemAt(*place, key) : nullptr;
    }
    return place;
}

/// Each goes through all the keys of a dict.
void StatementReader::countLookups(std::size_t count, qint64 line) {
    lookups_ += count;
    if (lookups_ > mostEdits) {
        throw errorAtLine(
            line, tr("This is past the limit of %1 assignments to items.").arg(formatCount(mostEdits)));
    }
}

/// An edit that only builds the value up needs no word, unless it stands under an "if" or in a loop.
void StatementReader::noteFollowed(const Literal& target, bool replaces) {
    if (replaces || indent_ > latest_.value({scope(), target.text}).indent) {
        source_.changes_[{scope(), target.text}].lastFollowed = target.line;
    }
}

void StatementReader::noteIgnored(const Literal& target) {
    const QString name = variableOf(target);
    const QString owner = latest_.contains({scope(), name}) ? scope() : QString();
    qint64& line = source_.changes_[{owner, name}].firstIgnored;
    line = line == 0 ? target.line : line;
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
    if (const Source::Function* callee = value.isCall() ? source_.function(value.text) : nullptr) {
        // An edge is read as from, to and cost, so a cost that comes sooner needs its keyword.
        const qsizetype cost = callee->placeOfCost();
        if (cost >= 0 && cost + 1 < std::ssize(value.keys) && !value.keys[cost].isText()) {
            value.keys[cost] = {Literal::Kind::Text, value.line, 0, callee->parameters[cost]};
        }
    }
    for (std::vector<Literal>* parts : {&value.keys, &value.items}) {
        for (Literal& part : *parts) {
            substitute(part, parameters);
        }
    }
}

} // namespace searchlab
