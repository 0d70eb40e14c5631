#include "core/teaching/homework/online_question.hpp"

#include <QHash>
#include <QXmlStreamWriter>

#include <cmath>

namespace searchlab {
namespace {

/// Moodle decodes entities in an answer only once it has cut the gap into answers. It may take the # of a
/// numeric one for the start of feedback, so those are a last resort. A star is its wildcard.
QString clozeText(const QString& text) {
    static const QHash<QChar, QString> escapes{{'>', "&gt;"},  {'<', "&lt;"},   {'"', "&quot;"},
                                               {'&', "&amp;"}, {'}', "\\}"},    {'#', "\\#"},
                                               {'*', "\\*"},   {'~', "&#126;"}, {'\\', "&#92;"}};
    QString escaped;
    for (const QChar letter : xmlText(text)) {
        escaped += escapes.value(letter, letter);
    }
    return text.endsWith('&') ? escaped.chopped(4) + "#38;" : escaped; // no answer may end in &amp;
}

/// A weight is a whole number, so it counts quarters of a point. The first answer that fits gives the credit.
QString clozeField(const Gap& gap, std::size_t /*index*/) {
    QStringList answers;
    for (const QString& accepted : gap.accepted) {
        answers << '=' + clozeText(accepted);
    }
    for (const Gap::Opening& opening : gap.openings) {
        answers << '%' + QString::number(opening.percent) + '%' + clozeText(opening.text) +
                       (opening.goesOn ? "*" : "");
    }
    return '{' + QString::number(std::max(1L, std::lround(4 * gap.points))) +
           ":SHORTANSWER:" + answers.join('~') + '}';
}

void writeTextIn(QXmlStreamWriter& xml, const QString& element, const QString& text) {
    xml.writeStartElement(element);
    xml.writeTextElement("text", xmlText(text));
    xml.writeEndElement();
}

} // namespace

QByteArray moodleXmlOf(const Homework& homework, const QByteArrayList& figures) {
    const QString& title = homework.handouts.front().exam.question.title;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    xml.writeStartElement("question");
    xml.writeAttribute("type", "category");
    writeTextIn(xml, "category", "$course$/top/" + QString(title).replace('/', "//"));
    xml.writeEndElement();
    for (qsizetype index = 0; index < figures.size(); ++index) {
        const Handout& handout = homework.handouts[index];
        const OnlineQuestion question(handout.exam, "@@PLUGINFILE@@/figure.png", clozeField);
        if (question.gaps.empty()) {
            continue;
        }
        xml.writeStartElement("question");
        xml.writeAttribute("type", "cloze");
        writeTextIn(xml, "name", title + ' ' + fileStemOf(handout.student.id));
        xml.writeStartElement("questiontext");
        xml.writeAttribute("format", "html");
        xml.writeTextElement("text", question.html);
        xml.writeStartElement("file");
        xml.writeAttribute("name", "figure.png");
        xml.writeAttribute("path", "/");
        xml.writeAttribute("encoding", "base64");
        xml.writeCharacters(QString::fromLatin1(figures[index].toBase64()));
        xml.writeEndElement();
        xml.writeEndElement();
        writeTextIn(xml, "generalfeedback", {});
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace searchlab
