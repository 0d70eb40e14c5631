#include "core/teaching/print/latex.hpp"

#include "core/text/bidi.hpp"

#include <QHash>

#include <set>

namespace searchlab {
namespace {

constexpr char32_t lastLatinLetter = 0x17F; ///< of those that TeX's own fonts have

std::set<char32_t> beyondAscii(const QString& body) {
    const QList<uint> all = body.toUcs4();
    std::set<char32_t> points(all.begin(), all.end());
    points.erase(points.begin(), points.upper_bound(127));
    return points;
}

QString hexOf(char32_t point) {
    return QString::number(point, 16).toUpper().rightJustified(4, '0');
}

/// pdfLaTeX stops at a character that it has no glyph for, so each gets its code point as a stand-in.
QString standInsForPdfTex(const std::set<char32_t>& points) {
    QString lines;
    for (const char32_t point : points) {
        lines += QString("  \\ifcsname u8:\\detokenize{%1}\\endcsname\\else"
                         "\\DeclareUnicodeCharacter{%2}{{\\scriptsize[U+%2]}\\allowbreak}\\fi\n")
                     .arg(QString::fromUcs4(&point, 1), hexOf(point));
    }
    return lines;
}

/// Whether a word comes out right when its letters are set one by one, from left to right.
bool needsNoShaping(char32_t point) {
    switch (QChar::script(point)) {
    case QChar::Script_Common:
    case QChar::Script_Inherited:
    case QChar::Script_Latin:
    case QChar::Script_Greek:
    case QChar::Script_Cyrillic:
    case QChar::Script_Armenian:
    case QChar::Script_Georgian:
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul: return true;
    default: return false;
    }
}

/// LuaLaTeX and XeLaTeX leave out a character that the font lacks. So each is made a command, which tries
/// the font, then others that are often installed, and at last prints the code point.
QString standInsForUnicodeTex(const std::set<char32_t>& points) {
    if (points.empty()) {
        return {};
    }
    QString lines = R"(  \def\slcode#1{{\scriptsize[U+#1]}\allowbreak}
  \def\slfonts#1{}
  \def\sltry#1#2{\ifx\sldone\relax\else{#1\iffontchar\font"#2 \char"#2 \global\let\sldone\relax\fi}\fi}
  \def\slglyph#1{\leavevmode\global\let\sldone\empty\sltry{}{#1}\slfonts{#1}\ifx\sldone\relax\else\slcode{#1}\fi}
  \def\sldefine#1#2{{\lccode`\~="#2 \lowercase{\protected\gdef~}{#1{#2}}}\AtBeginDocument{\catcode"#2=13 }}
  \def\slspare#1#2{\IfFontExistsTF{#2}{\newfontfamily#1{#2}%
    \expandafter\def\expandafter\slfonts\expandafter##\expandafter1\expandafter{\slfonts{##1}\sltry#1{##1}}}{}}
)";
    if (*points.rbegin() > lastLatinLetter) {
        lines += R"(  \IfFileExists{fontspec.sty}{\usepackage{fontspec}
    \slspare\slwestern{DejaVu Sans}\slspare\sleastern{Noto Sans CJK SC}\slspare\slwide{Arial Unicode MS}}{}
)";
    }
    for (const char32_t point : points) {
        lines +=
            QString("  \\sldefine\\%1{%2}\n").arg(needsNoShaping(point) ? "slglyph" : "slcode", hexOf(point));
    }
    return lines;
}

/// In letters, if each that is not Latin gets a stand-in. Short of this a table would run off the page.
qsizetype printedWidth(const QString& text) {
    constexpr qsizetype standInWidth = 8;
    qsizetype width = 0;
    for (const char32_t point : withoutIsolates(text).toUcs4()) {
        width += point <= lastLatinLetter || point == U'→' ? 1 : standInWidth;
    }
    return width;
}

/// Whether the font would join the two, as it makes a dash of two hyphens. Braces do not stop LuaLaTeX.
bool wouldJoin(QChar first, QChar second) {
    return (first == second && QStringView(u"-,<>").contains(first)) || (first == u'–' && second == '-');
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
                                                {u'·', "$\\cdot$"},
                                                {u'×', "$\\times$"},
                                                {u'−', "$-$"},
                                                {u'≤', "$\\leq$"},
                                                {u'≥', "$\\geq$"},
                                                {u'≠', "$\\neq$"},
                                                {u'√', "$\\surd$"},
                                                {u'÷', "$\\div$"},
                                                {u'≈', "$\\approx$"},
                                                {u'→', "$\\to$"},
                                                {u'∞', "$\\infty$"},
                                                {u'…', "\\dots{}"},
                                                {u'–', "\\textendash{}"}};
    QString escaped;
    QChar previous;
    for (const QChar character : withoutIsolates(text).normalized(QString::NormalizationForm_C)) {
        if (wouldJoin(std::exchange(previous, character), character)) {
            escaped += "\\kern0pt{}";
        }
        if (QStringView(u"#$%&_{}").contains(character)) {
            escaped += '\\';
        }
        escaped += character.category() == QChar::Other_Control ? " " : commands.value(character, character);
    }
    // At the start of a row, a star would belong to the line break before it.
    return escaped.trimmed().startsWith('*') ? "{}" + escaped : escaped;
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
            widest = std::max(widest, printedWidth(row[titles.size()]));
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
    const std::set<char32_t> points = beyondAscii(body);
    // Not translated
    return "\\documentclass{article}\n\\usepackage[a4paper,margin=18mm]{geometry}\n"
           "\\usepackage{array,iftex,lmodern,longtable}\n\\ifPDFTeX\n  \\usepackage[T1]{fontenc}\n" +
           standInsForPdfTex(points) + "\\else\n" + standInsForUnicodeTex(points) + "\\fi\n" + preamble +
           "\\pagestyle{empty}\n\\setlength{\\parindent}{0pt}\n\\begin{document}\n% Copy from here\n" + body +
           "% to here\n\\end{document}\n";
}

} // namespace searchlab
