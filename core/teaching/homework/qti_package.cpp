#include "core/teaching/homework/online_question.hpp"

#include <QCryptographicHash>
#include <QXmlStreamWriter>

namespace searchlab {
namespace {

/// An element that is open for as long as this lives.
class Element {
public:
    Element(QXmlStreamWriter& xml, const char* name,
            std::initializer_list<std::pair<const char*, QString>> attributes = {})
        : xml_(xml) {
        xml.writeStartElement(name);
        for (const auto& [attribute, value] : attributes) {
            xml.writeAttribute(attribute, xmlText(value));
        }
    }
    Element(const Element&) = delete;
    Element& operator=(const Element&) = delete;
    ~Element() { xml_.writeEndElement(); }

    void write(const QString& text) const { xml_.writeCharacters(xmlText(text)); }

private:
    QXmlStreamWriter& xml_;
};

QByteArray xmlDocument(const std::function<void(QXmlStreamWriter&)>& writeRoot) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeRoot(xml);
    xml.writeEndDocument();
    return bytes;
}

/// Canvas takes a second import with the same identifiers for an update, so they follow the content.
QString identifierOf(const QByteArray& content) {
    return 'i' + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(24);
}

/// Canvas takes the first "[name]" in the text for the gap, so the name is one that no user will have
/// written.
QString nameOfGap(std::size_t index) {
    return "searchlab_gap_" + QString::number(index + 1);
}

QString identifierOfSpelling(std::size_t gap, qsizetype spelling) {
    return QString::number(10'000 * (gap + 1) + spelling);
}

void writeMaterial(QXmlStreamWriter& xml, const QString& text, const QString& type = "text/plain") {
    const Element material(xml, "material");
    Element(xml, "mattext", {{"texttype", type}}).write(text);
}

void writeMetadata(QXmlStreamWriter& xml, const OnlineQuestion& question) {
    const Element item(xml, "itemmetadata");
    const Element metadata(xml, "qtimetadata");
    for (const auto& [label, entry] :
         {std::pair<QString, QString>("question_type", "fill_in_multiple_blanks_question"),
          {"points_possible", exactNumber(question.points())}}) {
        const Element field(xml, "qtimetadatafield");
        xml.writeTextElement("fieldlabel", label);
        xml.writeTextElement("fieldentry", entry);
    }
}

void writePresentation(QXmlStreamWriter& xml, const OnlineQuestion& question) {
    const Element presentation(xml, "presentation");
    writeMaterial(xml, "<div>" + question.html + "</div>", "text/html");
    for (std::size_t gap = 0; gap < question.gaps.size(); ++gap) {
        const Element response(xml, "response_lid", {{"ident", "response_" + nameOfGap(gap)}});
        writeMaterial(xml, nameOfGap(gap));
        const Element choices(xml, "render_choice");
        const QStringList& accepted = question.gaps[gap].accepted;
        for (qsizetype spelling = 0; spelling < accepted.size(); ++spelling) {
            const Element label(xml, "response_label", {{"ident", identifierOfSpelling(gap, spelling)}});
            writeMaterial(xml, accepted[spelling]);
        }
    }
}

/// Canvas accepts every choice of a gap, and gives all gaps the same weight.
void writeScoring(QXmlStreamWriter& xml, const OnlineQuestion& question) {
    const Element processing(xml, "resprocessing");
    {
        const Element outcomes(xml, "outcomes");
        const Element score(
            xml, "decvar",
            {{"maxvalue", "100"}, {"minvalue", "0"}, {"varname", "SCORE"}, {"vartype", R"(Decimal)"}});
    }
    for (std::size_t gap = 0; gap < question.gaps.size(); ++gap) {
        const Element condition(xml, "respcondition");
        {
            const Element variables(xml, "conditionvar");
            Element(xml, "varequal", {{"respident", "response_" + nameOfGap(gap)}})
                .write(identifierOfSpelling(gap, 0));
        }
        Element(xml, "setvar", {{"varname", "SCORE"}, {"action", R"(Add)"}})
            .write(QString::number(100 / static_cast<double>(question.gaps.size()), 'f', 2));
    }
}

struct QtiItem {
    QString identifier;
    QString title;
    QString figurePath;
    OnlineQuestion question;
};

void writeQuiz(QXmlStreamWriter& xml, const QString& identifier, const QString& title,
               const std::vector<QtiItem>& items) {
    const Element root(xml, "questestinterop", {{"xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}});
    const Element assessment(xml, "assessment", {{"ident", identifier}, {"title", title}});
    const Element section(xml, "section", {{"ident", "root_section"}});
    const Element group(xml, "section", {{"ident", identifier + "_variants"}, {"title", title}});
    {
        const Element ordering(xml, "selection_ordering");
        const Element selection(xml, "selection");
        xml.writeTextElement("selection_number", "1");
        const Element extension(xml, "selection_extension");
        xml.writeTextElement("points_per_item",
                             exactNumber(items.empty() ? 0 : items.front().question.points()));
    }
    for (const QtiItem& each : items) {
        const Element item(xml, "item", {{"ident", each.identifier}, {"title", each.title}});
        writeMetadata(xml, each.question);
        writePresentation(xml, each.question);
        writeScoring(xml, each.question);
    }
}

void writeManifest(QXmlStreamWriter& xml, const QString& quiz, const QString& quizPath,
                   const std::vector<QtiItem>& items) {
    const Element root(
        xml, "manifest",
        {{"identifier", quiz + "_manifest"}, {"xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"}});
    {
        const Element metadata(xml, "metadata");
        xml.writeTextElement("schema", "IMS Content");
        xml.writeTextElement("schemaversion", "1.1.3");
    }
    xml.writeEmptyElement("organizations");
    const Element resources(xml, "resources");
    const auto list = [&xml](const QString& identifier, const char* type, const QString& path) {
        const Element resource(xml, "resource", {{"identifier", identifier}, {"type", type}, {"href", path}});
        const Element file(xml, "file", {{"href", path}});
    };
    list(quiz, "imsqti_xmlv1p2", quizPath);
    for (const QtiItem& item : items) {
        list(item.identifier + "_figure", "webcontent", item.figurePath);
    }
}

} // namespace

QByteArray qtiPackageOf(const Homework& homework, const QByteArrayList& figures) {
    const QString& title = homework.handouts.front().exam.question.title;
    NamedFiles files;
    std::vector<QtiItem> items;
    QString all;
    for (qsizetype index = 0; index < figures.size(); ++index) {
        const auto& [student, exam] = homework.handouts[index];
        const QString identifier =
            identifierOf((title + '\n' + student.id + '\n' + exam.task).toUtf8() + figures[index]);
        const QString path = "figures/" + identifier + ".png";
        const OnlineQuestion question(
            exam, "$IMS-CC-FILEBASE$/" + path,
            [](const Gap&, std::size_t gap) -> QString { return '[' + nameOfGap(gap) + ']'; });
        if (!question.gaps.empty()) {
            files[path] = figures[index];
            items.push_back({identifier, title + ' ' + fileStemOf(student.id), path, question});
            all += question.html;
        }
    }
    const QString quiz = identifierOf(all.toUtf8());
    const QString quizPath = quiz + '/' + quiz + ".xml";
    files[quizPath] = xmlDocument([&](QXmlStreamWriter& xml) { writeQuiz(xml, quiz, title, items); });
    files["imsmanifest.xml"] =
        xmlDocument([&](QXmlStreamWriter& xml) { writeManifest(xml, quiz, quizPath, items); });
    return zipOf(files);
}

} // namespace searchlab
