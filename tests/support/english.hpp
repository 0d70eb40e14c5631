#pragma once

#include "core/engine/problem.hpp"

#include <QMap>
#include <QSet>

namespace searchlab::testing {

/// Gathers what is still English in text that the language "pseudo" should have disguised.
class EnglishFinder {
public:
    /// The user's own words.
    void allow(const QString& text);
    /// The same, but only in this order.
    void allowPhrase(const QString& phrase) { phrases_ << phrase; }
    /// The names of its places and moves.
    void allow(const Problem& problem);
    void check(QString text);

    /// Each word, with the first text that had it.
    QStringList findings() const;
    /// Fails the test if there are any.
    void verifyNone() const;
    qsizetype textsChecked() const { return checked_.size(); }

private:
    QSet<QString> allowed_;
    QStringList phrases_{"Search Lab", "searchlab-cli", "Python", "LaTeX"};
    QSet<QString> checked_;
    QMap<QString, QString> found_;
};

/// A small problem of every kind, as words for the command line.
QStringList problemOfEachKind();

} // namespace searchlab::testing
