#pragma once

#include "core/io/literal/source.hpp"

// The boards in a Python or JSON text. A fault throws an InputError that names the line.
namespace searchlab {

/// Each as parseBoard reads it, or empty.
struct WrittenBoards {
    QString start;
    QString goal;
    bool hasBlank = false;
    qint64 startLine = 0;
    qint64 goalLine = 0;
};

WrittenBoards findLiteralBoards(const Source& source, Warnings& warnings);

} // namespace searchlab
