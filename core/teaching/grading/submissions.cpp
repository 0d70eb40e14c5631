#include "core/teaching/grading/submissions.hpp"

#include "core/teaching/grading/owners.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"

#include <QDir>
#include <QRegularExpression>

#include <numeric>

namespace searchlab {
namespace {

/// What archivers, editors and learning systems put beside the work.
bool isClutter(const QFileInfo& entry) {
    static const QRegularExpression clutter(
        R"((?i)^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|index\.html|readme(\.txt|\.md)?|submission_metadata\.yml)$)");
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

void collectFiles(const QFileInfo& entry, const QString& name, Submission& submission) {
    constexpr std::size_t mostFiles = 500;
    const bool isEnvironment = QFileInfo::exists(entry.filePath() + "/pyvenv.cfg") && !name.isEmpty();
    if (isPlainFolder(entry) && name.count('/') < 6 && !isEnvironment) {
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
    QFileInfoList entries = entriesOf(folder);
    if (entries.size() == 1 && isPlainFolder(entries[0]) && !ownersOf(entries)[0].isFromSystem) {
        const QFileInfoList inner = entriesOf(entries[0].filePath());
        entries =
            inner.size() > 1 || std::ranges::any_of(ownersOf(inner), &Owner::isFromSystem) ? inner : entries;
    }
    return entries;
}

bool isPython(const QString& name) {
    return name.endsWith(".py", Qt::CaseInsensitive);
}

/// With a null in it if it is no text.
QString sourceIn(const QByteArray& bytes) {
    try {
        return decodeText(bytes);
    } catch (const InputError&) {
        return QChar(QChar::Null);
    }
}

struct Candidate {
    Script script;
    bool suits = false; ///< it has such a function, and is no helper by its name
    int rank = 0;
};

Candidate candidateOf(Script script, ScriptRole role) {
    static const QRegularExpression heuristic(R"((?i)def\s+(h\d?\b|\w*(heur|manhattan|misplaced|hamming)))");
    static const QRegularExpression namedSo(R"((?i)heur|search|star|bfs|dfs|ucs|greedy|solution|main)");
    static const QRegularExpression helper(R"((?i)test|grader|util|helper|__init__)");
    const bool hasFunction = !script.function.isEmpty()      ? defines(script.source, script.function)
                             : role == ScriptRole::Heuristic ? script.source.contains(heuristic)
                                                             : likelyRole(script.source) == role;
    const bool isHelper = script.name.contains(helper);
    const int rank = (hasFunction ? 4 : 0) + (isHelper ? 0 : 2) + (script.name.contains(namedSo) ? 1 : 0);
    return {std::move(script), hasFunction && !isHelper, rank};
}

bool imports(const Script& one, const Script& other) {
    const QString module = QRegularExpression::escape(QFileInfo(other.name).completeBaseName());
    return &one != &other &&
           one.source.contains(QRegularExpression(R"(\b(import|from)\s+)" + module + R"(\b)"));
}

} // namespace

std::vector<Submission> findSubmissions(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        throw InputError(tr("%1 is not a folder. Unzip the submissions first.").arg(folder));
    }
    const QFileInfoList entries = entriesOfClass(folder);
    const std::vector<Owner> owners = ownersOf(entries);
    std::vector<qsizetype> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype index) {
        return owners[index].attempt;
    }); // a later file replaces an earlier one
    std::map<std::pair<QString, QString>, Submission> found;
    std::map<QString, int> namesakes;
    for (const qsizetype index : order) {
        const QFileInfo& entry = entries[index];
        const Owner& owner = owners[index];
        if (!owner.isFromSystem && entry.isFile() &&
            QStringList{"csv", "xlsx", "json"}.contains(entry.suffix())) {
            continue; // the lecturer's own tables
        }
        const auto [submission, isNew] =
            found.try_emplace({owner.student, owner.number},
                              Submission{owner.student, owner.isFromSystem ? owner.number : QString()});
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
    std::vector<Candidate> candidates;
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
        if (const QString source = isPython(name) ? sourceIn(content) : QString(QChar::Null);
            !source.contains(QChar::Null)) {
            candidates.push_back(candidateOf({.name = QFileInfo(name).fileName(),
                                              .source = source,
                                              .function = function,
                                              .path = copy,
                                              .isAllowed = true,
                                              .isSubmission = true},
                                             role));
        }
    }
    if (candidates.empty()) {
        throw InputError(
            names.isEmpty()
                ? tr("There is no file, or only a link to one.")
                : tr("There is no Python file of text and up to 40 MB, only %1.").arg(joinWords(names, 4)));
    }
    for (Candidate& one : candidates) {
        const auto usesIt = [&](const Candidate& other) {
            return other.suits && imports(other.script, one.script);
        };
        if (std::ranges::any_of(candidates, usesIt)) {
            one = {one.script, false, one.rank - 2};
        }
    }
    const auto best = std::ranges::max_element(candidates, {}, &Candidate::rank);
    script_ = best->script;
    for (const Candidate& other : candidates) {
        if (other.suits && &other != &*best && other.script.source != script_.source) {
            rivals_ << other.script.name;
        }
    }
}

} // namespace searchlab
