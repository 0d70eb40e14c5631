#pragma once

#include <QString>

#include <array>
#include <optional>

// The words under which files keep a fact, be it in a column's heading or an attribute's name.
namespace searchlab {

enum class Field {
    From,
    To,
    Cost,
    Direction,
    Name,
    Id,
    Label,
    Estimate,
    X,
    Y,
    Latitude,
    Longitude,
    Position,
    Role,
    Shape,
    Other
};

/// Forgives case, a unit in brackets and the usual synonyms.
Field fieldNamed(const QString& word);

/// One value for each field.
template <class Value>
class ByField {
public:
    Value& operator[](Field field) { return values_[static_cast<std::size_t>(field)]; }
    const Value& operator[](Field field) const { return values_[static_cast<std::size_t>(field)]; }

private:
    std::array<Value, static_cast<std::size_t>(Field::Other) + 1> values_{};
};

/// Says that the text, which may be empty, will not do as the field's number.
QString notANumber(const QString& text, Field field);

/// Whether a word such as "one-way", "->" or "both" means one way only. Empty if it says neither.
std::optional<bool> meansOneWay(const QString& word);

} // namespace searchlab
