#include "core/teaching/exam/blocks.hpp"
#include "core/teaching/print/latex.hpp"

namespace searchlab {
namespace {

/// Ruled, with room for handwriting. The last column takes what the others leave.
QString latexForm(const Block& form) {
    const qsizetype count = std::ssize(form.table.columns);
    QString columns = "|";
    QStringList titles;
    for (const Table::Column& column : form.table.columns) {
        const bool isFirst = titles.isEmpty();
        titles << latexText(column.title);
        columns += isFirst                  ? "l|"
                   : titles.size() == count ? "X|"
                                            : QString("p{%1em}|").arg(column.isNumeric ? 2.6 : 6);
    }
    QString text = "{\\renewcommand{\\arraystretch}{1.65}\n\\begin{tabularx}{\\linewidth}{" + columns +
                   "}\n\\hline\n" + titles.join(" & ") + " \\\\ \\hline\n";
    const QString room =
        form.lines > 1 ? QString(R"( \rule[-%1em]{0pt}{0pt})").arg(2 * form.lines - 1) : QString();
    for (const QStringList& row : form.table.rows) {
        text += latexText(row[0]) + QString(" &").repeated(count - 1) + room + " \\\\ \\hline\n";
    }
    return text + "\\end{tabularx}}\n\\medskip\n";
}

QString latexOfBlock(const Block& block, const QString& figure) {
    const QString text = latexText(block.text);
    switch (block.kind) {
    case Block::Kind::Title: return "\\section*{" + text + "}\n";
    case Block::Kind::Lead: return "\\filbreak\\bigskip\\textbf{" + text + "}\\par\\nopagebreak\\smallskip\n";
    case Block::Kind::Text: return text + "\\par\\nopagebreak\\smallskip\n";
    case Block::Kind::Rule:
        return "{\\small\\hangindent=1em\\makebox[1em][l]{\\textbullet}" + text + "\\par}\n";
    case Block::Kind::Figure: return "\\begin{center}\n" + figure + "\\end{center}\n";
    case Block::Kind::Table: return latexTable(block.table);
    case Block::Kind::Form: return latexForm(block);
    case Block::Kind::Tree: break; // it is an export of its own
    }
    return {};
}

} // namespace

QString latexOf(const std::vector<Block>& blocks, const QString& figure, const QString& preamble) {
    QStringList pieces;
    for (const Block& block : blocks) {
        pieces << latexOfBlock(block, figure);
    }
    return latexDocument(pieces.join('\n'),
                         "\\usepackage{tabularx}\n\\renewcommand{\\arraystretch}{1.25}\n" + preamble);
}

} // namespace searchlab
