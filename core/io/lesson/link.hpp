#pragma once

#include "core/io/lesson/lesson.hpp"

// A lesson in the fragment of an address, which no server gets to see. docs/links.md has the format.
namespace searchlab {

struct LinkedLesson {
    Lesson lesson;
    std::size_t scene = 0; ///< which has the step
};

/// Browsers take no longer address.
inline constexpr qsizetype longestLink = 2'000'000;

/// An address as typed, made fit to stand before a fragment. Throws an InputError.
QString siteAddress(const QString& typed);

/// Throws an InputError if it would be too long.
QString linkTo(const QString& site, const LinkedLesson& linked);

/// Whether the text is meant as one, even if it is broken.
bool isLink(const QString& text);
/// Throws an InputError. Code in it is not yet allowed to run.
LinkedLesson readLink(const QString& text);

} // namespace searchlab
