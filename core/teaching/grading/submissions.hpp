#pragma once

#include "core/python/script_file.hpp"

#include <QTemporaryDir>

#include <map>

namespace searchlab {

/// What one student handed in.
struct Submission {
    QString student;
    QString number; ///< that the learning system gives them, if any
    /// Their paths on the disk, by the names that the student gave them. No link is among them.
    std::map<QString, QString> files;
};

/// From a folder with a file or a folder for each student, named plainly or as Moodle, Canvas, Blackboard and
/// Brightspace name them. Sorted by student. Throws an InputError if there is none.
std::vector<Submission> findSubmissions(const QString& folder);

/// A submission's files, copied to where no other's lie beside them to be imported.
class StagedCode {
public:
    /// Chooses the file that suits the role, or has the function. Throws an InputError.
    StagedCode(const Submission& submission, ScriptRole role, const QString& function);

    const Script& script() const { return script_; }
    /// The other files that might have been meant.
    const QStringList& rivals() const { return rivals_; }

private:
    QTemporaryDir folder_;
    Script script_;
    QStringList rivals_;
};

} // namespace searchlab
