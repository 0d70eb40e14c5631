#pragma once

#include "core/teaching/homework/homework.hpp"

namespace searchlab {

/// A field for one answer, which the learning system compares with the texts that it was given.
struct Gap {
    /// The first steps of the answer, for part of its credit.
    struct Opening {
        QString text;
        bool goesOn = false; ///< with anything at all
        int percent = 0;
    };

    QStringList accepted;
    std::vector<Opening> openings; ///< the longest first
    double points = 0;
};

/// One variant for a learning system. It has no trace table.
struct OnlineQuestion {
    /// `figure` is the picture's address, and `field` gives the text that stands for a gap.
    OnlineQuestion(const Exam& exam, const QString& figure,
                   const std::function<QString(const Gap&, std::size_t index)>& field);

    double points() const;

    QString html;
    std::vector<Gap> gaps;
};

// `figures` are PNG, one for each handout.

/// A cloze question for each variant, in a category of their own.
QByteArray moodleXmlOf(const Homework& homework, const QByteArrayList& figures);
/// A quiz in QTI 1.2 as Canvas writes it, which draws one of the variants for each student.
QByteArray qtiPackageOf(const Homework& homework, const QByteArrayList& figures);

/// Without the characters that XML cannot hold.
QString xmlText(QString text);

} // namespace searchlab
