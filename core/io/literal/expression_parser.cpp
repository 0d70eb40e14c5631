#include "core/io/literal/expression_parser.hpp"

#include "core/io/literal/spelled_values.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QScopedValueRollback>

namespace searchlab {
namespace {

using Kind = Literal::Kind;
using TokenKind = SourceScanner::Token::Kind;

bool isKeyword(const SourceScanner::Token& token) {
    // Not translated
    static const QStringList keywords =
        QString("and as assert await class def del elif else except for from global if import in is lambda "
                "not or raise return while with yield")
            .split(' ');
    return token.kind == TokenKind::Word && keywords.contains(token.written);
}

/// A long chain stays flat, so that only brackets make a literal deep.
Literal chained(Literal base, Literal link) {
    Literal code{Kind::Code, base.line};
    if (base.kind == Kind::Code) {
        code = std::move(base);
    } else {
        code.items.push_back(std::move(base));
    }
    code.items.push_back(std::move(link));
    return code;
}

} // namespace

Literal ExpressionParser::made(Kind kind) {
    if (++values_ > mostLiteralValues) {
        throw errorAtLine(scanner_.next().line,
                          tr("This is past the limit of %1 values.").arg(formatCount(mostLiteralValues)));
    }
    return {kind, scanner_.next().line};
}

bool ExpressionParser::endsExpression(bool isFirst) const {
    const SourceScanner::Token& next = scanner_.next();
    return next.kind == TokenKind::End || next.isAmong(u",:;=)]}") ||
           (depth_ == 0 && next.startsLine && !isFirst);
}

bool ExpressionParser::startsOperand() const {
    const SourceScanner::Token& next = scanner_.next();
    return next.kind == TokenKind::Mark ? next.isAmong(u"([{∞") : !isKeyword(next);
}

/// The code's text keeps its first operator, or "for" if it is a loop.
void ExpressionParser::takeOperator(Literal& code) {
    const SourceScanner::Token token = scanner_.take();
    if (depth_ > 0 && token.written.size() > 1 && QStringView(u"'\"").contains(token.written[0])) {
        throw errorAtLine(token.line, tr("A quotation mark is not closed on this line."));
    }
    hasSeenKeywords_ = hasSeenKeywords_ || token.kind == TokenKind::Word;
    isAmongLoopVariables_ = token.is(u"for");
    if (token.written.endsWith('=') && QStringView(u"+-*/:").contains(token.written[0]) &&
        !code.items.empty()) {
        variables_.insert(code.items.back().text);
    }
    code.text = token.is(u"for") || code.text.isEmpty() ? token.written.toString() : code.text;
}

Literal ExpressionParser::expression() {
    Literal code{Kind::Code, scanner_.next().line};
    int operators = 0;
    bool awaitsOperand = true;
    while (!endsExpression(operators == 0 && code.items.empty())) {
        if (!startsOperand()) {
            takeOperator(code);
            ++operators;
            awaitsOperand = true;
        } else if (awaitsOperand || (depth_ > 0 && code.items.back().kind == Kind::Name)) {
            code.items.push_back(operand());
            awaitsOperand = false;
        } else {
            break; // no comma, as in what numpy prints
        }
    }
    if (code.items.empty()) {
        made(Kind::Code);
    }
    const bool isSigned = operators == 1 && !awaitsOperand && (code.text == "-" || code.text == "+");
    if (code.items.size() != 1 || (operators > 0 && !(isSigned && code.items[0].isNumber()))) {
        return code;
    }
    code.items[0].number *= code.text == "-" ? -1 : 1;
    return std::move(code.items[0]);
}

Literal ExpressionParser::expressions() {
    Literal first = expression();
    if (!scanner_.next().is(u",")) {
        return first;
    }
    Literal list{Kind::List, first.line};
    list.items.push_back(std::move(first));
    while (scanner_.skip(u",") && !endsExpression(false)) {
        list.items.push_back(expression());
    }
    return list;
}

Literal ExpressionParser::operand() {
    Literal value = atom();
    while (!endsExpression(false)) {
        const SourceScanner::Token& next = scanner_.next();
        const bool isApart = next.followsSpace && (value.isCollection() || value.isAtom());
        if (next.is(u"(") && !isApart) {
            value = called(std::move(value));
        } else if (next.is(u"[") && !isApart) {
            value = indexed(std::move(value));
        } else if (scanner_.skip(u".")) {
            value = member(std::move(value));
        } else {
            break;
        }
    }
    if (value.kind != Kind::Name) {
        return value;
    }
    if (isAmongLoopVariables_) {
        variables_.insert(value.text);
    }
    return withKnownWord(std::move(value));
}

Literal ExpressionParser::atom() {
    if (scanner_.next().isAmong(u"([{")) {
        return collection();
    }
    Literal value = made(Kind::Name);
    SourceScanner::Token token = scanner_.take();
    if (token.kind == TokenKind::Text) {
        value.kind = Kind::Text;
        value.text = std::move(token.text);
        while (scanner_.next().kind == TokenKind::Text && !endsExpression(false)) {
            value.text += scanner_.take().text;
        }
    } else if (token.kind == TokenKind::Word) {
        value.text = token.written.toString();
    } else {
        value.kind = Kind::Number;
        value.number = token.kind == TokenKind::Number ? token.number : infinity;
    }
    return value;
}

Literal ExpressionParser::collection() {
    const QChar opening = scanner_.next().written[0];
    Bracketed read = bracketed();
    Literal& contents = read.contents;
    if (opening == '(' && contents.items.size() == 1 && !read.hasCommas && !read.hasKeys) {
        return std::move(contents.items[0]);
    }
    if (read.isLoop || (read.hasKeys && opening != '{')) {
        contents.kind = Kind::Code;
    } else {
        contents.kind = opening == '{' && (read.hasKeys || contents.items.empty()) ? Kind::Dict : Kind::List;
    }
    return std::move(contents);
}

Literal ExpressionParser::called(Literal callee) {
    Literal call = bracketed().contents;
    call.kind = Kind::Call;
    call.keys.resize(call.items.size());
    for (Literal& key : call.keys) {
        key.kind = key.kind == Kind::Name ? Kind::Text : Kind::Code;
    }
    if (callee.kind != Kind::Name) {
        return chained(std::move(callee), std::move(call));
    }
    call.text = callee.text;
    return withKnownCall(std::move(call));
}

Literal ExpressionParser::indexed(Literal base) {
    Bracketed index = bracketed();
    if (base.isDict()) {
        return base; // a table that is looked up where it stands
    }
    if ((base.kind != Kind::Name && base.kind != Kind::Subscript) || index.hasKeys) {
        return chained(std::move(base), {Kind::Code, index.contents.line});
    }
    std::vector<Literal>& items = index.contents.items;
    base.kind = Kind::Subscript;
    base.items.push_back(items.size() == 1 ? std::move(items[0]) : std::move(index.contents));
    return base;
}

Literal ExpressionParser::member(Literal base) {
    static const QStringList harmless{"strip", "lstrip", "rstrip", "splitlines", "split", "get", "reshape"};
    Literal link = made(Kind::Name);
    link.text = scanner_.next().kind == TokenKind::Word ? scanner_.take().written.toString() : QString();
    if (base.kind == Kind::Name) {
        base.text += '.' + link.text;
        return base;
    }
    const bool keepsValue =
        harmless.contains(link.text) && (base.isCollection() || (base.isText() && base.text.contains('\n')));
    if (scanner_.next().is(u"(")) {
        link = called(std::move(link));
    }
    return keepsValue ? std::move(base) : chained(std::move(base), std::move(link));
}

void ExpressionParser::readItem(Bracketed& into) {
    Literal value = expression();
    std::optional<Literal> key;
    // A parameter may have both a type and a default.
    while (scanner_.skip(u":") || scanner_.skip(u"=")) {
        const bool isFirst = !key;
        key = isFirst ? std::move(value) : std::move(*key);
        value = expression();
        if (!isFirst) {
            value = {Kind::Code, value.line};
        }
    }
    Literal& contents = into.contents;
    into.isLoop = into.isLoop || (value.kind == Kind::Code && value.text == "for");
    into.hasKeys = into.hasKeys || key;
    if (into.hasKeys) {
        contents.keys.resize(contents.items.size(), {Kind::Code, contents.line});
        contents.keys.push_back(key ? std::move(*key) : Literal{Kind::Code, value.line});
    }
    contents.items.push_back(std::move(value));
    if (scanner_.skip(u",") || scanner_.skip(u";")) {
        into.hasCommas = true;
    }
}

ExpressionParser::Bracketed ExpressionParser::bracketed() {
    Bracketed read{made(Kind::List)};
    const QScopedValueRollback<int> deeper(depth_, depth_ + 1);
    if (depth_ > deepestNesting) {
        throw nestedTooDeep(read.contents.line);
    }
    const QChar opening = scanner_.take().written[0];
    while (scanner_.next().kind != TokenKind::End && !scanner_.next().isAmong(u")]}")) {
        readItem(read);
    }
    const SourceScanner::Token closing = scanner_.take();
    if (closing.kind == TokenKind::End) {
        throw errorAtLine(read.contents.line, tr("This %1 is never closed.").arg(opening));
    }
    if (QStringView(u"([{").indexOf(opening) != QStringView(u")]}").indexOf(closing.written[0])) {
        throw errorAtLine(closing.line,
                          tr("This %1 does not match the %2 on line %3.")
                              .arg(closing.written, opening, QString::number(read.contents.line)));
    }
    return read;
}

Literal ExpressionParser::dictBody() {
    Bracketed read{made(Kind::Dict)};
    const QScopedValueRollback<int> deeper(depth_, 1);
    while (scanner_.next().kind != TokenKind::End && !scanner_.next().isAmong(u")]}")) {
        readItem(read);
    }
    read.contents.keys.resize(read.contents.items.size(), {Kind::Code, read.contents.line});
    return std::move(read.contents);
}

} // namespace searchlab
