#pragma once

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
            sentences_ << prefix_ + word();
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

    QString prefix_;
    QStringList sentences_;
    qsizetype untold_ = 0;
};

/// Lines count from 1.
QString atLine(qint64 line, const QString& sentence);
InputError errorAtLine(qint64 line, const QString& sentence);

/// The user's text in quotation marks, cut short if it is long.
QString inQuotes(QStringView text);

/// The shortest digits that read back as the same number.
QString exactNumber(double number);

} // namespace searchlab
