#include "core/print/latex.hpp"

#include <QHash>

#include <set>

namespace searchlab {
namespace {

/// pdfLaTeX stops at a character that it has no glyph for, so each gets its code point as a stand-in.
/// LuaLaTeX and XeLaTeX need none.
QString standInsFor(const QString& body) {
    const QList<uint> all = body.toUcs4();
    QString lines;
    for (const char32_t point : std::set<uint>(all.begin(), all.end())) {
        if (point > 127) {
            lines += QString("  \\ifcsname u8:\\detokenize{%1}\\endcsname\\else"
                             "\\DeclareUnicodeCharacter{%2}{{\\scriptsize[U+%2]}}\\fi\n")
                         .arg(QString::fromUcs4(&point, 1),
                              QString::number(point, 16).toUpper().rightJustified(4, '0'));
        }
    }
    return lines;
}

} // namespace

QString latexText(const QString& text) {
    static const QHash<QChar, QString> commands{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'"', "\\textquotedbl{}"},
                                                {'`', "\\textasciigrave{}"},
                                                {'\'', "\\textquotesingle{}"},
                                                {'[', "{[}"},
                                                {']', "{]}"},
                                                {'*', "{*}"},
                                                {'-', "-{}"},
                                                {u'·', "$\\cdot$"},
                                                {u'×', "$\\times$"},
                                                {u'÷', "$\\div$"},
                                                {u'→', "$\\to$"},
                                                {u'∞', "$\\infty$"},
                                                {u'…', "\\dots{}"},
                                                {u'–', "--{}"}};
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}").contains(character)) {
            escaped += '\\';
        }
        escaped += character.category() == QChar::Other_Control ? " " : commands.value(character, character);
    }
    return escaped.replace(",,", ",{},");
}

QString latexTable(const Table& table) {
    const auto line = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), latexText);
        return cells.join(" & ") + " \\\\\n";
    };
    QString columns;
    QStringList titles;
    qsizetype fixedCharacters = 0;
    for (const Table::Column& column : table.columns) {
        qsizetype widest = column.title.size();
        for (const QStringList& row : table.rows) {
            widest = std::max(widest, row[titles.size()].size());
        }
        titles << column.title;
        const bool isLast = titles.size() == std::ssize(table.columns);
        const qsizetype room = isLast ? std::max<qsizetype>(20, 100 - fixedCharacters) : 26;
        columns +=
            column.isNumeric ? "r"
            : widest <= room
                ? "l"
                : QString(">{\\raggedright\\arraybackslash}p{%1\\linewidth}").arg(room / 105.0, 0, 'f', 2);
        fixedCharacters += std::min(widest, room) + 3;
    }
    // In one chunk and without a repeated head, the columns line up after a single run of LaTeX.
    QString text = "\\setcounter{LTchunksize}{250}\n\\begin{longtable}[l]{" + columns + "}\n\\hline\n" +
                   line(titles) + "\\hline\n";
    for (const QStringList& row : table.rows) {
        text += line(row);
    }
    return text + "\\hline\n\\end{longtable}\n";
}

QString latexDocument(const QString& body, const QString& preamble) {
    return "\\documentclass{article}\n\\usepackage[a4paper,margin=18mm]{geometry}\n"
           "\\usepackage{array,iftex,lmodern,longtable}\n\\ifPDFTeX\n  \\usepackage[T1]{fontenc}\n" +
           standInsFor(body) + "\\fi\n" + preamble +
           "\\pagestyle{empty}\n\\setlength{\\parindent}{0pt}\n\\begin{document}\n% Copy from here\n" + body +
           "% to here\n\\end{document}\n";
}

} // namespace searchlab
