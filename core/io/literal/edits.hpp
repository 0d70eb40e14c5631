#pragma once

#include "core/io/literal/literal.hpp"

// Statements that change a list or a dict after it is written.
namespace searchlab {

struct Edit {
    enum class Kind { Append, Extend, Other };

    Literal target; ///< a Name or a Subscript
    Kind kind = Kind::Other;
    const Literal* argument = nullptr; ///< within the statement; null for Other
};

/// From a method such as edges.append(...), an operator such as +=, or del.
std::optional<Edit> editIn(const Literal& statement);

/// The item under a key or index, or null. A dict gains the key if it is new.
Literal* itemAt(Literal& collection, const Literal& key);

/// Returns false, having changed nothing, where the edit does not suit the collection.
bool applyEdit(const Edit& edit, Literal& collection);

} // namespace searchlab
