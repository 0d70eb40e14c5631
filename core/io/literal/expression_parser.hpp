#pragma once

#include "core/io/literal/literal.hpp"
#include "core/io/literal/source_scanner.hpp"

#include <QSet>

namespace searchlab {

inline constexpr qsizetype mostLiteralValues = 2'000'000;

/// Makes literals of Python's expressions. It asks only that brackets match: whatever else is no plain value
/// becomes Code. All functions throw an InputError that names the line.
class ExpressionParser {
public:
    explicit ExpressionParser(SourceScanner& scanner) : scanner_(scanner) {}

    /// Up to a comma, colon, equals sign or closing bracket, or outside brackets to the end of the line.
    Literal expression();
    /// The same, but commas make a list.
    Literal expressions();
    /// The entries of a dict whose braces were left off.
    Literal dictBody();

    bool hasSeenKeywords() const { return hasSeenKeywords_; }
    /// Whether a loop or an operator such as += gives it values.
    bool isVariable(const QString& name) const { return variables_.contains(name); }

private:
    struct Bracketed {
        Literal contents;
        bool hasKeys = false;
        bool hasCommas = false;
        bool isLoop = false;
    };

    bool endsExpression(bool isFirst) const;
    bool startsOperand() const;
    void takeOperator(Literal& code);
    Literal operand();
    Literal atom();
    Literal collection();
    Literal called(Literal callee);
    Literal indexed(Literal base);
    Literal member(Literal base);
    Bracketed bracketed();
    void readItem(Bracketed& into);
    Literal made(Literal::Kind kind);

    SourceScanner& scanner_;
    int depth_ = 0;
    qsizetype values_ = 0;
    bool hasSeenKeywords_ = false;
    bool isAmongLoopVariables_ = false;
    QSet<QString> variables_;
};

} // namespace searchlab
