#pragma once

#include <QFileInfo>

#include <vector>

namespace searchlab {

/// Whose a file or a folder is, by its name.
struct Owner {
    QString student;
    QString number;     ///< tells apart two students of one name
    QString fileName;   ///< as the student named it
    qint64 attempt = 0; ///< higher for a later one
    bool isFromSystem = false;
};

/// One for each entry. The whole folder is read in the one layout that most of it has, since a student
/// chooses a part of their file's name, and must not choose whose it is.
std::vector<Owner> ownersOf(const QFileInfoList& entries);

} // namespace searchlab
