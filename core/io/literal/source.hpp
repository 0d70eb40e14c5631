#pragma once

#include "core/io/literal/literal.hpp"
#include "core/io/literal/roles.hpp"

#include <QHash>

#include <deque>

namespace searchlab {

/// Whether the text is Python or JSON, and not rows of cells or a drawing.
bool looksLikeSource(const QString& text);

/// The same, but not for a bare list, which parseBoard reads in more spellings than Python does.
bool namesItsValues(const QString& text);

/// The values that are written out in a Python or JSON text, each with what it is called there.
class Source {
public:
    struct Function {
        QStringList parameters;     ///< without self
        QHash<QString, bool> flags; ///< the defaults that are True or False
        QString body;

        /// The index of the parameter that is called as a cost is, or -1.
        qsizetype placeOfCost() const;
    };

    /// A value that is assigned, returned, passed to a function, kept under a key, or stands alone.
    struct Binding {
        QString name; ///< of the variable, function, parameter or key; may be empty
        const Literal* value = nullptr;
        QString scope;                   ///< the function that it stands in
        const Literal* call = nullptr;   ///< of which it is an argument
        const Literal* record = nullptr; ///< the dict that holds it

        bool speaksOf(Topic topic) const { return searchlab::speaksOf(name, topic); }
        /// As in “graph” on line 3.
        QString description() const;
    };

    /// Throws an InputError that names the line.
    explicit Source(const QString& text);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// In the order of the text.
    const std::vector<Binding>& bindings() const { return bindings_; }
    const std::vector<const Literal*>& calls() const { return calls_; }
    /// By the last part of its name; null unless the text defines it.
    const Function* function(const QString& name) const;
    /// Whether it has only values and assignments, and no statements such as def, for or import.
    bool isData() const { return isData_; }
    /// Of its first statement.
    qint64 firstLine() const { return statements_.empty() ? 1 : statements_[0].value.line; }
    /// Of later statements that change the variable, whether or not they could be followed.
    void warnOfChanges(const Binding& variable, Warnings& warnings) const;
    /// Whether this is all that the text holds.
    bool isAlone(const Binding& binding) const;
    /// The variables and arguments that give the Start or the Goal: first those outside functions, and among
    /// these the variables.
    std::vector<const Binding*> ends(Topic end) const;

private:
    friend class StatementReader;

    struct Statement {
        QString name; ///< that it assigns
        Literal value;
        QString scope;
    };

    /// Lines, or 0.
    struct Changes {
        qint64 lastFollowed = 0;
        qint64 firstIgnored = 0;
    };

    void bind(const Binding& binding, int recordsAbove = 0);
    void bindArguments(const Literal& call, const Binding& owner);

    std::deque<Statement> statements_;
    QHash<QString, Function> functions_;
    QHash<std::pair<QString, QString>, Changes> changes_; ///< by scope and name
    std::vector<Binding> bindings_;
    std::vector<const Literal*> calls_;
    bool isData_ = true;
};

/// Warns that the first is read, after an `opening` such as "There are several graphs here."
void warnOfRivals(const QString& opening, const std::vector<const Source::Binding*>& rivals,
                  Warnings& warnings);

} // namespace searchlab
