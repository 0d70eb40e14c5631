#pragma once

#include "core/io/fields.hpp"
#include "core/io/reading.hpp"

#include <optional>
#include <vector>

// Problems written as Python or JSON values. SourceScanner cuts the text into tokens, ExpressionParser makes
// a Literal of each expression, and Source lists those that have a name. The readers then look
// among them for a graph, a maze or a board. Nothing is ever run.
namespace searchlab {

/// A value as it is written.
struct Literal {
    enum class Kind {
        Code, ///< only running it would tell; its operands are its items
        None,
        Truth,
        Number,
        Text,
        Name,
        List, ///< also a tuple or a set
        Dict,
        Call,
        Subscript ///< of a name, with an item for each index
    };

    Kind kind = Kind::Code;
    qint32 line = 0;
    double number = 0;
    QString text; ///< of a string, or the name with its dots
    std::vector<Literal> items;
    std::vector<Literal> keys; ///< one for each item of a dict or a call; Code where there is none

    bool isNumber() const { return kind == Kind::Number; }
    bool isText() const { return kind == Kind::Text; }
    bool isList() const { return kind == Kind::List; }
    bool isDict() const { return kind == Kind::Dict; }
    bool isCall() const { return kind == Kind::Call; }
    bool isAtom() const { return isNumber() || isText(); }
    bool isCollection() const { return isList() || isDict(); }
    bool isPair() const { return isList() && items.size() == 2; }
    bool isPairOfNumbers() const { return isPair() && items[0].isNumber() && items[1].isNumber(); }

    /// The last item under that key, in any letter case, or null.
    const Literal* find(QStringView key) const;
    /// A number, or a string that holds one.
    std::optional<double> amount() const;
    /// A string, a number, or a short tuple of them, as a node would be called.
    std::optional<QString> asName() const;

    /// These throw an InputError that names the line.
    QString name() const;
    double amountAs(Field field) const;
    /// Says that this is not the `wanted` thing, as in "a list of neighbours".
    InputError isNot(const QString& wanted) const;
};

} // namespace searchlab
