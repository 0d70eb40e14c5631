#include "core/teaching/grading/owners.hpp"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <set>

namespace searchlab {
namespace {

enum Layout { Moodle, Blackboard, Brightspace, Canvas };

QRegularExpressionMatch matchIn(int layout, const QFileInfo& entry) {
    static const std::array patterns{
        QRegularExpression(
            R"(^(?<student>.+?)_(?<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$)"),
        QRegularExpression(R"(^(?<student>.+?_.+?)_attempt_(?<attempt>[\d-]{19})_?(?<file>.*)$)"),
        QRegularExpression(
            R"(^(?<number>\d+)-\d+ - (?<student>.+?) - (?<attempt>.+? \d{4}.*?)(?: - (?<file>.*))?$)"),
        QRegularExpression(
            R"(^(?<student>[^_\d]+)_(?:(?i)late_)?(?<number>\d+)_(?<attempt>\d+)_(?<file>.+?)(?<copy>-\d+)?(?<suffix>\.\w+)$)")};
    return patterns[layout].match(entry.fileName());
}

qint64 attemptIn(int layout, QString written) {
    if (layout != Brightspace) {
        return written.remove('-').toLongLong();
    }
    static const QRegularExpression time(R"( (\d{1,2})(\d\d) ([AP]M)$)");
    return QLocale::c()
        .toDateTime(written.replace(time, R"( \1:\2 \3)"), R"(MMM d, yyyy h:mm AP)")
        .toSecsSinceEpoch();
}

/// Canvas gives no student two files of one name, so a folder that seems to is named in some other way.
qsizetype entriesIn(int layout, const QFileInfoList& entries) {
    std::set<QStringList> files;
    qsizetype count = 0;
    for (const QFileInfo& entry : entries) {
        const QRegularExpressionMatch match = matchIn(layout, entry);
        count += match.hasMatch() ? 1 : 0;
        if (layout == Canvas && match.hasMatch() &&
            !files
                 .insert({match.captured("student"), match.captured("number"), match.captured("file"),
                          match.captured("copy"), match.captured("suffix")})
                 .second) {
            return 0;
        }
    }
    return count;
}

/// Blackboard puts the assignment's name in front, and both names may have underscores.
void removeAssignment(std::vector<Owner>& owners) {
    std::optional<QString> shared;
    for (const Owner& owner : owners) {
        while (owner.isFromSystem && !owner.student.startsWith(shared.value_or(owner.student))) {
            shared->chop(1);
        }
        shared = shared || !owner.isFromSystem ? shared : owner.student;
    }
    const qsizetype length = shared.value_or("").lastIndexOf('_') + 1;
    for (Owner& owner : owners) {
        owner.student.remove(0, owner.isFromSystem ? length : 0);
    }
}

} // namespace

std::vector<Owner> ownersOf(const QFileInfoList& entries) {
    constexpr std::array layouts{Moodle, Blackboard, Brightspace, Canvas};
    const Layout layout =
        std::ranges::max(layouts, {}, [&](Layout each) { return entriesIn(each, entries); });
    std::vector<Owner> owners;
    for (const QFileInfo& entry : entries) {
        if (const QRegularExpressionMatch match = matchIn(layout, entry); match.hasMatch()) {
            owners.push_back({match.captured("student"), match.captured("number"),
                              match.captured("file") + match.captured("suffix"),
                              attemptIn(layout, match.captured("attempt")), true});
        } else if (entry.isDir() || entry.completeBaseName().isEmpty()) {
            owners.push_back({entry.fileName(), "folder"});
        } else {
            owners.push_back({entry.completeBaseName(), {}, entry.fileName()});
        }
    }
    if (layout == Blackboard) {
        removeAssignment(owners);
    }
    return owners;
}

} // namespace searchlab
