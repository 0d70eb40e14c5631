#include "core/io/lesson/consent.hpp"
#include "core/io/records.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"

#include <QDir>

#include <ranges>

namespace searchlab {
namespace {

/// Anything but an empty table is somebody's work, even if it cannot be read.
bool holdsAnswers(const QString& path) {
    try {
        const std::vector<Record> records = readRecords(readFile(path), isStudentHeading);
        return !records.empty() && (records[0].cells.value(1) != "run" ||
                                    std::any_of(records.begin() + 1, records.end(), [](const Record& record) {
                                        return record.cells.size() > 2;
                                    }));
    } catch (const InputError&) {
        return QFileInfo::exists(path);
    }
}

QStringList problemsIn(const QDir& folder) {
    QStringList paths;
    for (const QString& name :
         QDir(folder.filePath("problems")).entryList({"*.searchlab"}, QDir::Files, QDir::Name)) {
        paths << "problems/" + name;
    }
    return paths;
}

} // namespace

QStringList writeHomework(const QString& folder, NamedFiles files) {
    const QDir root(folder);
    const bool hasAnswers = holdsAnswers(root.filePath("answers.csv"));
    QStringList warnings;
    std::uint64_t others = 0;
    for (const QString& path : problemsIn(root)) {
        others += files.contains(path) ? 0 : 1;
        if (files.contains(path) && files[path] != readFile(root.filePath(path))) {
            throw InputError(
                tr("%1 holds another homework, which may have been handed out, so nothing was written. "
                   "Choose another folder, delete this one, or use the question and the seed that it was "
                   "made with.")
                    .arg(folder));
        }
    }
    if (others > 0) {
        warnings << trn("The folder also has the files of %n student who is not on this roster. They are "
                        "left, and will be "
                        "marked too, but the tables and the packages now cover only this roster.",
                        "The folder also has the files of %n students who are not on this roster. They are "
                        "left, and will be "
                        "marked too, but the tables and the packages now cover only this roster.",
                        others);
    }
    if (hasAnswers) {
        files["answers-empty.csv"] = files.extract("answers.csv").mapped();
        warnings << tr(
            "answers.csv has answers in it, and is left as it is. The empty table is answers-empty.csv.");
    }
    for (const auto& [path, bytes] : files) {
        makeFolder(QFileInfo(root.filePath(path)).path());
        writeFile(root.filePath(path), bytes);
    }
    return warnings;
}

std::vector<Script> codeInHomework(const std::map<QString, Scene>& problems) {
    std::vector<Scene> scenes;
    std::ranges::copy(std::views::values(problems), std::back_inserter(scenes));
    return scriptsAwaitingConsent(scenes);
}

std::map<QString, Scene> withCodeAllowed(std::map<QString, Scene> problems, const Task& task) {
    for (auto& [student, scene] : problems) {
        allowScripts(scene);
        loadProblem(scene, task);
    }
    return problems;
}

std::map<QString, Scene> readHomework(const QString& folder) {
    const QDir root(folder);
    std::map<QString, Scene> scenes;
    for (const QString& path : problemsIn(root)) {
        const Lesson lesson = readLessonFile(root.filePath(path));
        const QString id = lesson.title.isEmpty() ? QFileInfo(path).completeBaseName() : lesson.title;
        if (!scenes.emplace(id, lesson.scenes.front()).second) {
            throw InputError(
                tr("%1 is a second problem for %2. Remove one of them.").arg(root.filePath(path), id));
        }
    }
    if (scenes.empty()) {
        throw InputError(
            tr("%1 is not the folder of a homework: it has no problems/ID.searchlab.").arg(folder));
    }
    return scenes;
}

} // namespace searchlab
