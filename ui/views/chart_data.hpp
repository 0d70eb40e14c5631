#pragma once

#include "core/io/table.hpp"

namespace searchlab {

/// Marks a widget as a chart, which the Export menu then offers as a picture and as numbers.
class ChartData {
public:
    virtual ~ChartData() = default;
    virtual Table numbers() const = 0;

protected:
    static QString plainNumber(double value) { return QString::number(value, 'g', 12); }
};

} // namespace searchlab
