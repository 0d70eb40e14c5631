#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace searchlab {

/// For any script and either case. Spaces and comments in the pattern do not count.
QRegularExpression answerPattern(const QString& pattern);

/// A written order without the words that only arrange it: a heading, the numbers of its steps ("1.",
/// "Step 2:"), their sides ("forward") and the labels of its rounds ("limit 0:", "Iteration 2", "bound=366").
/// What could also be one of the nodes' `names` or `ids` is left in.
QString withoutLabels(const QString& written, const QStringList& names = {}, const QStringList& ids = {});

} // namespace searchlab
