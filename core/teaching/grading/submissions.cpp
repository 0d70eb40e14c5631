#include "core/teaching/grading/submissions.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"

#include <QDir>
#include <QRegularExpression>

#include <array>

namespace searchlab {
namespace {

/// What archivers, editors and learning systems put beside the work.
bool isClutter(const QFileInfo& entry) {
    static const QRegularExpression clutter(
        R"((?i)^(\..*|__MACOSX|__pycache__|venv|Thumbs\.db|desktop\.ini|index\.html|readme(\.\w+)?|submission_metadata\.yml)$)");
    return entry.fileName().contains(clutter);
}

QFileInfoList entriesOf(const QString& folder) {
    QFileInfoList entries =
        QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    entries.removeIf(isClutter);
    return entries;
}

bool isPlainFolder(const QFileInfo& entry) {
    return entry.isDir() && !entry.isSymLink();
}

struct Owner {
    QString student;
    QString number;   ///< that the learning system gives them, if any
    QString fileName; ///< as the student named it
    bool isFromSystem = false;
};

Owner ownerOf(const QFileInfo& entry) {
    static const std::array patterns{
        // Moodle, Blackboard, Brightspace, Canvas
        QRegularExpression(
            R"(^(?<student>.+?)_(?<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$)"),
        QRegularExpression(R"(^.+_(?<student>[^_]+)_attempt_[\d-]{19}_?(?<file>.*)$)"),
        QRegularExpression(R"(^(?<number>\d+)-\d+ - (?<student>.+?) - .+? \d{4}.*?(?: - (?<file>.*))?$)"),
        QRegularExpression(
            R"(^(?<student>[^_]+)_(?:(?i)late_)?(?<number>\d+)_\d+_(?<file>.+?)(?:-\d+)?(?<suffix>\.\w+)$)")};
    for (const QRegularExpression& pattern : patterns) {
        if (const auto match = pattern.match(entry.fileName()); match.hasMatch()) {
            return {match.captured("student"), match.captured("number"),
                    match.captured("file") + match.captured("suffix"), true};
        }
    }
    return {isPlainFolder(entry) || entry.completeBaseName().isEmpty() ? entry.fileName()
                                                                       : entry.completeBaseName(),
            {},
            entry.fileName()};
}

void collectFiles(const QFileInfo& entry, const QString& name, Submission& submission) {
    constexpr std::size_t mostFiles = 500;
    if (isPlainFolder(entry) && name.count('/') < 6) {
        for (const QFileInfo& inner : entriesOf(entry.filePath())) {
            collectFiles(inner, name + (name.isEmpty() ? "" : "/") + inner.fileName(), submission);
        }
    } else if (entry.isFile() && !entry.isSymLink() && submission.files.size() < mostFiles) {
        submission.files[name.isEmpty() || name == ".." || name == "." ? entry.fileName() : name] =
            entry.filePath();
    }
}

/// Unzipping often leaves one folder around the class.
QFileInfoList entriesOfClass(const QString& folder) {
    const QFileInfoList entries = entriesOf(folder);
    if (entries.size() == 1 && isPlainFolder(entries[0]) && !ownerOf(entries[0]).isFromSystem) {
        QFileInfoList inner = entriesOf(entries[0].filePath());
        const bool isClass =
            entries[0].fileName().contains(QRegularExpression(R"((?i)submissions|export|gradebook)")) ||
            (inner.size() > 1 && std::ranges::all_of(inner, isPlainFolder)) ||
            std::ranges::any_of(inner, [](const QFileInfo& each) { return ownerOf(each).isFromSystem; });
        if (isClass) {
            return inner;
        }
    }
    return entries;
}

bool isPython(const QString& name) {
    return name.endsWith(".py", Qt::CaseInsensitive);
}

int suitabilityOf(const QString& name, const QString& source, ScriptRole role, const QString& function) {
    static const QRegularExpression heuristic(R"((?i)def\s+(h\d?\b|\w*(heur|manhattan|misplaced|hamming)))");
    static const QRegularExpression namedSo(R"((?i)heur|search|star|bfs|dfs|ucs|greedy|solution|main)");
    static const QRegularExpression helper(R"((?i)test|grader|util|helper|__init__)");
    const bool suits =
        role == ScriptRole::Heuristic ? source.contains(heuristic) : likelyRole(source) == role;
    return (!function.isEmpty() && defines(source, function) ? 8 : 0) + (suits ? 4 : 0) +
           (name.contains(helper) ? 0 : 2) + (name.contains(namedSo) ? 1 : 0);
}

} // namespace

std::vector<Submission> findSubmissions(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        throw InputError(tr("%1 is not a folder. Unzip the submissions first.").arg(folder));
    }
    std::map<std::pair<QString, QString>, Submission> found;
    std::map<QString, int> namesakes;
    for (const QFileInfo& entry : entriesOfClass(folder)) {
        const Owner owner = ownerOf(entry);
        if (!owner.isFromSystem && entry.isFile() &&
            QStringList{"csv", "xlsx", "json"}.contains(entry.suffix())) {
            continue; // the lecturer's own tables
        }
        const auto [submission, isNew] =
            found.try_emplace({owner.student, owner.number}, Submission{owner.student});
        namesakes[owner.student] += isNew ? 1 : 0;
        collectFiles(entry, isPlainFolder(entry) ? QString() : owner.fileName, submission->second);
    }
    std::vector<Submission> submissions;
    for (auto& [key, submission] : found) {
        if (namesakes[key.first] > 1 && !key.second.isEmpty()) {
            submission.student += '_' + key.second;
        }
        submissions.push_back(std::move(submission));
    }
    if (submissions.empty()) {
        throw InputError(tr("%1 has no submissions.").arg(folder));
    }
    return submissions;
}

StagedCode::StagedCode(const Submission& submission, ScriptRole role, const QString& function) {
    constexpr qint64 mostBytes = 20 << 20;
    if (!folder_.isValid()) {
        throw InputError(tr("Cannot write %1: %2.").arg(QDir::tempPath(), folder_.errorString()));
    }
    qint64 bytes = 0;
    int best = -1;
    QStringList names;
    for (const auto& [name, path] : submission.files) {
        names << name;
        if (bytes + QFileInfo(path).size() > (isPython(name) ? 2 * mostBytes : mostBytes)) {
            continue;
        }
        const QByteArray content = readFile(path);
        const QString copy = folder_.filePath(name);
        bytes += content.size();
        makeFolder(QFileInfo(copy).path());
        writeFile(copy, content);
        if (!isPython(name)) {
            continue;
        }
        const QString source = content.contains('\0') && best >= 0 ? QString() : textOfFile(content, name);
        if (const int suitability = suitabilityOf(name, source, role, function); suitability > best) {
            best = suitability;
            script_ = {.name = QFileInfo(name).fileName(),
                       .source = source,
                       .function = function,
                       .path = copy,
                       .isAllowed = true,
                       .isSubmission = true};
        }
    }
    if (best < 0) {
        throw InputError(
            names.isEmpty()
                ? tr("There is no file, or only a link to one.")
                : tr("There is no Python file of up to 40 MB, only %1.").arg(joinWords(names, 4)));
    }
}

} // namespace searchlab
