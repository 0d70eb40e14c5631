#include "ui/export/tikz.hpp"

#include "core/teaching/print/latex.hpp"
#include "ui/problems/problem_kit.hpp"

namespace searchlab {
namespace {

QString tikzFigure(const TikzPicture& picture) {
    const Theme light = Theme::light();
    QString colours;
    for (const auto& [name, colour] : {std::pair("slfrontier", light.frontier),
                                       {"slexpanded", light.expanded},
                                       {"slbackward", light.backward},
                                       {"slcurrent", light.current},
                                       {"slgoal", light.goal}}) {
        colours += QString("\\definecolor{%1}{HTML}{%2}\n").arg(name, colour.name().mid(1).toUpper());
    }
    const QString styles = R"(  unreached/.style={draw=gray, fill=white},
  waiting/.style={draw=slfrontier, fill=slfrontier!15, sharp corners},
  expanded/.style={draw=slexpanded, fill=slexpanded!35},
  waiting backward/.style={draw=slbackward, fill=white, sharp corners},
  expanded backward/.style={draw=slbackward, fill=slbackward!35},
  meeting/.style={draw=slgoal, line width=1.6pt},
  best/.style={preaction={draw=slgoal!35, line width=6pt, -}},
  dropped/.style={draw=gray, dashed, fill=white},
  goal/.style={draw=slgoal, double, fill=slgoal!15},
  current/.style={draw=slcurrent, line width=1.6pt},
  road/.style={gray}, route/.style={slcurrent, line width=1.8pt}, solution/.style={slgoal, line width=1.8pt},
  tag/.style={fill=white, text=black!70, inner sep=1pt, font=\scriptsize})";
    return colours + "\\sbox0{\\begin{tikzpicture}[>=Stealth, font=\\small\\sffamily, " + picture.scale +
           ",\n" + styles + "]\n" + picture.commands + "\\end{tikzpicture}}\n" +
           "\\ifdim\\wd0>\\linewidth\\sbox0{\\resizebox{\\linewidth}{!}{\\usebox0}}\\fi\n"
           "\\ifdim\\dimexpr\\ht0+\\dp0>.9\\textheight\\sbox0{\\resizebox*{!}{.9\\textheight}{\\usebox0}}"
           "\\fi\n"
           "\\usebox0\n";
}

constexpr const char* tikzPreamble = "\\usepackage{tikz}\n\\usetikzlibrary{arrows.meta,shapes.geometric}\n";

QString tikzDocument(const TikzPicture& picture, const QString& caption) {
    return latexDocument(latexText(caption) + "\n\n\\medskip\n" + tikzFigure(picture), tikzPreamble);
}

} // namespace

QString problemTikz(const Moment& moment, const QString& caption) {
    return tikzDocument(kitOf(*moment.problem).tikzPicture(moment), caption);
}

QString examLatex(const Exam& exam, Copy copy) {
    const ProblemKit& kit = kitOf(*exam.drawn);
    QString figure = tikzFigure(kit.tikzPicture({exam.drawn}));
    if (!exam.drawn->traits().namesStates) { // the task has its goal only as a row of numbers
        const ProblemPtr goal = exam.drawn->withStart(exam.drawn->goalStates().front());
        figure += R"(\quad\raisebox{1cm}{$\to$}\quad)" + ('\n' + tikzFigure(kit.tikzPicture({goal})));
    }
    return latexOf(blocksOf(exam, copy), figure, tikzPreamble);
}

QString treeTikz(const Moment& moment, const QString& caption) {
    return tikzDocument(searchTreeTikz(moment), caption);
}

} // namespace searchlab
