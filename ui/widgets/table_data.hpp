#pragma once

#include "core/io/table.hpp"

namespace searchlab {

/// Marks a widget as showing a table, in whatever form, which can then be exported.
class TableData {
public:
    virtual ~TableData() = default;
    virtual const Table& table() const = 0;
};

} // namespace searchlab
