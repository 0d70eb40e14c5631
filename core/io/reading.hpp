#pragma once

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QStringList>

#include <functional>

// What all file readers share.
namespace searchlab {

/// Sentences about what was read but looks like a slip, or had to be assumed.
class Warnings {
public:
    /// Past the first few, warnings are only counted, so `word` may be slow.
    void addLazily(const auto& word) {
        if (sentences_.size() < mostKept) {
            sentences_ << withSource(word());
        } else {
            ++untold_;
        }
    }
    void add(const QString& sentence) {
        addLazily([&] { return sentence; });
    }

    /// Calls `read`, and puts `source` in front of its warnings and its error.
    void from(const QString& source, const std::function<void()>& read);

    QStringList all() const;

private:
    static constexpr qsizetype mostKept = 12;

    QString withSource(const QString& text) const {
        return source_.isEmpty() ? text : atPlace(source_, text);
    }

    QString source_;
    QStringList sentences_;
    qsizetype untold_ = 0;
};

/// Lines count from 1.
QString lineNumbered(qint64 line);
QString atLine(qint64 line, const QString& sentence);
InputError errorAtLine(qint64 line, const QString& sentence);

inline constexpr int longestName = 200;
inline constexpr int deepestNesting = 100;
InputError nestedTooDeep(qint64 line);

/// The shortest digits that read back as the same number.
QString exactNumber(double number);

} // namespace searchlab
