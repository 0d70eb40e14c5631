#include "core/io/roster.hpp"

#include "core/io/records.hpp"
#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/text/numbers.hpp"

#include <QCryptographicHash>
#include <QHash>
#include <QRegularExpression>

#include <array>
#include <span>

namespace searchlab {
namespace {

/// In the order in which they are preferred as an ID.
const QStringList& idHeadings() {
    static const QStringList headings =
        QString(R"(studentid idnumber studentnumber studentno studentnr matriculationnumber matrikelnummer id
                   sisuserid sisid orgdefinedid sid userid username sisloginid loginid login netid candidate
                   candidatenumber rollno rollnumber emailaddress email studentemail)")
            .simplified()
            .split(' ');
    return headings;
}

QString squeezedHeading(const QString& heading) {
    return wordsOf(heading).join("");
}

bool isIdHeading(const QString& heading) {
    return idHeadings().contains(squeezedHeading(heading));
}

enum class NamePart { Whole, First, Last };

std::optional<NamePart> namePartOf(const QString& heading) {
    static const QHash<QString, NamePart> parts{
        {"student", NamePart::Whole},   {"students", NamePart::Whole},  {"name", NamePart::Whole},
        {"names", NamePart::Whole},     {"fullname", NamePart::Whole},  {"studentname", NamePart::Whole},
        {"firstname", NamePart::First}, {"givenname", NamePart::First}, {"first", NamePart::First},
        {"forename", NamePart::First},  {"vorname", NamePart::First},   {"nachname", NamePart::Last},
        {"lastname", NamePart::Last},   {"surname", NamePart::Last},    {"familyname", NamePart::Last},
        {"last", NamePart::Last}};
    const auto part = parts.find(squeezedHeading(heading));
    return part == parts.end() ? std::nullopt : std::optional(*part);
}

QString tidiedId(const QString& id) {
    return id.simplified().normalized(QString::NormalizationForm_C);
}

bool looksLikeId(const QString& cell) {
    static const QRegularExpression id(R"(^\S*[\d@]\S*$)");
    return cell.contains(id);
}

Student studentUnder(const QStringList& header, const QStringList& cells) {
    if (header.size() == 1) {
        return {cells.join(", ")}; // "Lovelace, Ada" has been cut at its comma
    }
    QString id;
    QString called; // under "student", which may be an ID or a name
    qsizetype bestRank = idHeadings().size();
    std::array<QString, 3> names;
    for (qsizetype column = 0; column < std::min(header.size(), cells.size()); ++column) {
        const QString heading = squeezedHeading(header[column]);
        const qsizetype rank = idHeadings().indexOf(heading);
        if (rank >= 0 && rank < bestRank && !cells[column].isEmpty()) {
            bestRank = rank;
            id = cells[column];
        } else if (const std::optional<NamePart> part = namePartOf(heading)) {
            (heading == "student" ? called : names[static_cast<int>(*part)]) = cells[column];
        }
    }
    const auto& [whole, first, last] = names;
    const QString name = (whole.isEmpty()  ? first + ' ' + last
                          : last.isEmpty() ? first + ' ' + whole
                                           : whole)
                             .trimmed();
    if (!id.isEmpty()) {
        return {id, name.isEmpty() ? called : name};
    }
    return called.isEmpty() ? Student{name} : Student{called, name};
}

Student studentWithoutHeader(QStringList cells) {
    cells.removeAll("");
    const qsizetype id = std::ranges::find_if(cells, looksLikeId) - cells.begin();
    if (id == cells.size()) {
        return {cells.join(", ")};
    }
    Student student{cells.takeAt(id)};
    cells.removeIf(looksLikeId);
    student.name = cells.mid(0, 2).join(' ');
    return student;
}

/// Canvas adds rows of its own to an exported gradebook, and people add a sum.
bool isNobody(const Record& record) {
    const QString first = foldedName(record.cells.value(0));
    return QStringList{"total", "sum", "average", "count"}.contains(first) || first == R"(points possible)" ||
           first == R"(student, test)" || first == R"(test student)" ||
           (first.isEmpty() && record.cells.contains(R"(Manual Posting)"));
}

/// How many of its cells are headings. None if it may be a student's, such as Sid's.
qsizetype headingsIn(const Record& record) {
    static const QRegularExpression datum(R"(^\S*(\d{3}|@)\S*$)");
    static const QRegularExpression alsoName("(?i)^(sid|first|last)$");
    const qsizetype count = std::ranges::count_if(record.cells, isStudentHeading);
    const bool isDoubtful = !record.cells.filter(datum).isEmpty() || !record.cells.filter(alsoName).isEmpty();
    return count == 1 && isDoubtful ? 0 : count;
}

/// The index of the first row of students. Without a header, rows that have no ID above those that have one
/// are titles.
std::size_t firstRowOfStudents(const std::vector<Record>& records, QStringList& header) {
    const std::span opening = std::span(records).first(std::min<std::size_t>(records.size(), 10));
    if (const auto best = std::ranges::max_element(opening, {}, headingsIn);
        best != opening.end() && headingsIn(*best) > 0) {
        header = best->cells;
        return best - opening.begin() + 1;
    }
    const auto hasId = [](const Record& record) { return std::ranges::any_of(record.cells, looksLikeId); };
    const auto first = std::ranges::find_if(records, hasId);
    if (first - records.begin() > 2 || first == records.end() || !std::all_of(first, records.end(), hasId) ||
        (first->cells.size() == 1 && records.end() - first < 3)) {
        return 0;
    }
    return first - records.begin();
}

} // namespace

bool isStudentHeading(const QString& heading) {
    return isIdHeading(heading) || namePartOf(heading);
}

QString idUnder(const QStringList& header, const QStringList& cells) {
    return tidiedId(studentUnder(header, cells).id);
}

std::vector<Student> readRoster(const QByteArray& bytes, Warnings& warnings) {
    const std::vector<Record> records = readRecords(bytes, isStudentHeading);
    QStringList header;
    std::vector<Student> students;
    QHash<QString, const Record*> seen;
    const std::size_t first = firstRowOfStudents(records, header);
    for (const Record& record : records) {
        if (record.cells == header) {
            continue;
        }
        if (&record < records.data() + first || isNobody(record)) {
            warnings.add(
                atLine(record.line,
                       tr("%1 is taken for no student.").arg(inQuotes(record.cells.join(' ').simplified()))));
            continue;
        }
        Student student =
            header.isEmpty() ? studentWithoutHeader(record.cells) : studentUnder(header, record.cells);
        student = {tidiedId(student.id), student.name.simplified()};
        if (student.id.isEmpty() || student.id.size() > longestName) {
            throw errorAtLine(record.line,
                              tr("A student needs an ID or a name, of up to %1 letters.").arg(longestName));
        }
        if (student.name.isEmpty() && std::ranges::any_of(header, isIdHeading) && header.size() > 1 &&
            !looksLikeId(student.id)) {
            warnings.add(atLine(record.line, tr("%1 stands in for an ID.").arg(inQuotes(student.id))));
        }
        // Some systems tell no capitals apart in the names of files.
        const Record*& earlier = seen[student.id.toCaseFolded()];
        if (earlier != nullptr && earlier->cells != record.cells) {
            throw errorAtLine(record.line,
                              tr("%1 is also the student of line %2. Each needs an ID of their own.")
                                  .arg(inQuotes(student.id), QString::number(earlier->line)));
        }
        if (const Record* same = std::exchange(earlier, &record)) {
            warnings.add(atLine(record.line, tr("It repeats line %1, and is passed over.").arg(same->line)));
        } else if (students.size() == mostStudents) {
            throw errorAtLine(record.line,
                              tr("This is past the limit of %1 students.").arg(formatCount(mostStudents)));
        } else {
            students.push_back(student);
        }
    }
    if (students.empty()) {
        throw InputError(tr("The roster has no student."));
    }
    return students;
}

QString fileStemOf(const QString& id) {
    static const QRegularExpression harmless(
        R"(^(?!(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$))(?!.*\.\.)[\p{L}\p{N}]([\p{L}\p{N}\p{M} ._@-]{0,48}[\p{L}\p{N}\p{M}_])?$)");
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    if (id.contains(harmless)) {
        return id;
    }
    const QString kept = QString(id).replace(other, " ").trimmed().left(40).replace(' ', '_');
    // No harmless ID has a plus, so none can choose the file of another.
    return (kept.isEmpty() ? "student" : kept) + '+' +
           QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

} // namespace searchlab
