#pragma once

#include "core/io/literal/edits.hpp"
#include "core/io/literal/expression_parser.hpp"
#include "core/io/literal/source.hpp"

namespace searchlab {

/// Fills a Source with its statements and functions. It follows edits such as graph['A'] = ['B'], notes those
/// that it cannot follow, and puts each constant in the place of its name.
class StatementReader {
public:
    StatementReader(const QString& text, Source& source)
        : text_(text), source_(source), scanner_(text), parser_(scanner_) {}

    /// Throws an InputError that names the line.
    void read();

private:
    struct Scope {
        QString name;
        qsizetype indent;
        qsizetype offset;
    };

    struct Variable {
        Literal* value = nullptr;
        qsizetype indent = 0; ///< of its assignment
    };

    QString scope() const { return scopes_.empty() ? QString() : scopes_.back().name; }
    bool startsDictBody() const;
    void closeScopes();
    void readDefinition();
    void readStatement();
    void assign(const Literal& target, Literal value);
    void keep(Literal value);
    void assignItem(const Literal& target, Literal value);
    bool follow(const Edit& edit);
    bool isSpelledOut(const Literal& value) const;
    Literal* placeOf(const Literal& target);
    void countLookups(std::size_t count, qint64 line);
    void noteFollowed(const Literal& target, bool replaces);
    void noteIgnored(const Literal& target);
    void joinBareRows();
    void substitute(Literal& value, const QStringList& parameters) const;

    const QString& text_;
    Source& source_;
    SourceScanner scanner_;
    ExpressionParser parser_;
    std::vector<Scope> scopes_;
    QString className_;
    QHash<std::pair<QString, QString>, Variable> latest_; ///< by scope and name
    QHash<QString, Literal> constants_; ///< Code for a name that is assigned twice, or no string or number
    qsizetype indent_ = 0;              ///< of the statement that is being read
    std::size_t lookups_ = 0;
};

} // namespace searchlab
