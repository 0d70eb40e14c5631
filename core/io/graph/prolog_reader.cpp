#include "core/io/fields.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/listing.hpp"
#include "core/io/graph/stated_ends.hpp"
#include "core/io/literal/roles.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

// Prolog facts such as arc(s, a, 2), h(s, 5) and goal(g). Of the rules, only those are noticed that turn the
// edges round.
namespace searchlab {
namespace {

constexpr qsizetype longestClause = 2000;

struct Fact {
    QStringList arguments;
    qint64 line;
};

/// The facts of one name and arity.
struct Predicate {
    QString name;
    QString pattern; ///< a letter for each argument: N where all are numbers, and otherwise T
    std::vector<Fact> facts;

    QString title() const { return inQuotes(QString("%1/%2").arg(name, QString::number(pattern.size()))); }
};

struct Program {
    std::vector<Predicate> predicates;
    QHash<QString, std::size_t> indexOf;
    QStringList rules;                                  ///< without spaces
    std::vector<std::pair<QString, qint64>> oddClauses; ///< neither rules nor plain facts, by name
};

bool isPrologNumber(const QString& word) {
    bool isNumber = false;
    word.toDouble(&isNumber);
    return isNumber && !word[0].isLetter();
}

void addClause(const QString& clause, qint64 line, Program& program) {
    static const QString atom = R"((?:-?[\w.]+|'(?:[^']|'')*'|"[^"]*"))";
    static const QRegularExpression fact(QString(R"(^(\w+) ?\((\s*%1\s*(?:,\s*%1\s*){0,3})\)$)").arg(atom),
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression argument(atom, QRegularExpression::UseUnicodePropertiesOption);
    if (clause.contains(u":-") || clause.startsWith(u"?-")) {
        program.rules << QString(clause).remove(' ');
        return;
    }
    const QRegularExpressionMatch match = fact.match(clause);
    QStringList arguments;
    QString pattern;
    bool hasVariables = false;
    for (const auto& each : argument.globalMatch(match.captured(2))) {
        const QString word = each.captured();
        const bool isQuoted = word[0] == '\'' || word[0] == '"';
        hasVariables = hasVariables || word[0] == '_' || (word[0].isUpper() && arguments.contains(word));
        pattern += isPrologNumber(word) ? 'N' : 'T';
        arguments << (isQuoted ? word.sliced(1).chopped(1).replace("''", "'") : word);
    }
    if (!match.hasMatch()) {
        program.oddClauses.emplace_back(clause.section('(', 0, 0).trimmed(), line);
    } else if (!hasVariables) {
        const QString key = match.captured(1) + '/' + QString::number(arguments.size());
        if (!program.indexOf.contains(key)) {
            program.indexOf.insert(key, program.predicates.size());
            program.predicates.push_back({match.captured(1), pattern});
        }
        Predicate& predicate = program.predicates[program.indexOf[key]];
        for (qsizetype at = 0; at < pattern.size(); ++at) {
            predicate.pattern[at] = pattern[at] == 'T' ? QChar('T') : predicate.pattern[at];
        }
        predicate.facts.push_back({arguments, line});
    }
}

/// The length of the comment or quotation that begins the text, or 0.
qsizetype lengthOfAside(QStringView text) {
    const auto upTo = [&](QStringView end, qsizetype from) {
        const qsizetype at = text.indexOf(end, from);
        return at < 0 ? text.size() : at + end.size();
    };
    if (text[0] == '%' || text.startsWith(u"/*")) {
        return text[0] == '%' ? upTo(u"\n", 1) : upTo(u"*/", 2);
    }
    const qsizetype closing =
        text[0] == '\'' || text[0] == '"' ? text.left(longestClause).indexOf(text[0], 1) : -1;
    return closing < 0 || text.first(closing).contains('\n') ? 0 : closing + 1;
}

Program parseProgram(QStringView text) {
    Program program;
    QString clause;
    qint64 line = 1;
    qint64 firstLine = 1;
    for (qsizetype at = 0, clauses = 0; at < text.size();) {
        const QStringView piece = text.sliced(at, std::max<qsizetype>(1, lengthOfAside(text.sliced(at))));
        at += piece.size();
        firstLine = clause.isEmpty() ? line : firstLine;
        line += piece.count('\n');
        const bool isBlank = piece[0].isSpace() || piece[0] == '%' || piece.startsWith(u"/*");
        if (piece == u"." &&
            (at == text.size() || text[at].isSpace() || text[at] == '%' || clause.endsWith(')'))) {
            if (++clauses > mostGraphRows) {
                throw tooManyEdges(line);
            }
            addClause(std::exchange(clause, {}).simplified(), firstLine, program);
        } else if (clause.size() < longestClause && !(isBlank && clause.isEmpty())) {
            clause += isBlank ? QStringView(u" ") : piece;
        }
    }
    if (!clause.isEmpty()) {
        addClause(clause.simplified(), firstLine, program);
    }
    return program;
}

bool isNamedForEdges(const Predicate& predicate) {
    static const QRegularExpression usual(
        R"(^(s|succ\w*|move\w*|next\w*|connect\w*|path|way|route|dist\w*|cost|child\w*|trans\w*|oh|arco|aresta|kante)$)");
    return speaksOf(predicate.name, Topic::Graph) || predicate.name.contains(usual);
}

/// Under a name that we do not know, only facts with two names and a cost count, or the only facts there are.
std::vector<const Predicate*> edgePredicates(const Program& program) {
    std::vector<const Predicate*> found;
    for (const Predicate& each : program.predicates) {
        const qsizetype arity = each.pattern.size();
        const bool isShapedLikeEdges =
            each.pattern == "TTN" || (each.pattern == "TT" && program.predicates.size() == 1);
        const bool isNamed = isNamedForEdges(each) && (arity == 3 || (arity == 2 && each.pattern != "TN"));
        if (!speaksOf(each.name, Topic::Estimates) &&
            (isNamed || (isShapedLikeEdges && each.facts.size() > 1))) {
            found.push_back(&each);
        }
    }
    std::ranges::sort(found, std::greater(), [](const Predicate* each) {
        return std::tuple(isNamedForEdges(*each), each->pattern.size(), each->facts.size(),
                          -each->facts[0].line, each->name);
    });
    return found;
}

double numberOfFact(const Fact& fact, qsizetype index, Field field) {
    if (!isPrologNumber(fact.arguments[index]) && fact.arguments[index] != "inf") {
        throw errorAtLine(fact.line, notANumber(fact.arguments[index], field));
    }
    return fact.arguments[index].toDouble();
}

/// By a rule such as "arc(X, Y) :- arc(Y, X)", or by rules of one head that take the edges both ways.
bool isTurnedRound(const Predicate& edges, const QStringList& rules) {
    static const QString head = R"(^\w+\(([A-Z]\w*),([A-Z]\w*)[,)].*:-.*)";
    const QRegularExpression forward(head + QString(R"(\b%1\(\1,\2[,)])").arg(edges.name));
    const QRegularExpression backward(head + QString(R"(\b%1\(\2,\1[,)])").arg(edges.name));
    const QRegularExpression eitherWay(
        QString(R"(\b%1\(([A-Z]\w*),([A-Z]\w*)[,)].*;.*\b%1\(\2,\1[,)])").arg(edges.name));
    QSet<QString> forwardHeads{edges.name};
    for (const QString& rule : rules.filter(forward)) {
        forwardHeads.insert(rule.section('(', 0, 0));
    }
    return std::ranges::any_of(rules, [&](const QString& rule) {
        return rule.contains(eitherWay) ||
               (rule.contains(backward) && forwardHeads.contains(rule.section('(', 0, 0)));
    });
}

void refuseOddClauses(const Predicate& predicate, const Program& program) {
    for (const auto& [name, line] : program.oddClauses) {
        if (name == predicate.name) {
            throw errorAtLine(line, tr("This is not a plain fact like the others of %1. Is a full stop, "
                                       "a comma or a bracket missing?")
                                        .arg(predicate.title()));
        }
    }
}

void addEdgeFacts(const Predicate& edges, const Program& program, bool isDirected, GraphDraft& draft) {
    refuseOddClauses(edges, program);
    Listing listing;
    const qsizetype cost = edges.pattern == "TNT" ? 1 : edges.pattern == "NTT" ? 0 : 2;
    for (const Fact& fact : edges.facts) {
        listing.addEdge(
            {fact.arguments[cost == 0 ? 1 : 0], fact.arguments[cost == 2 ? 1 : 2],
             edges.pattern.size() == 3 ? std::optional(numberOfFact(fact, cost, Field::Cost)) : std::nullopt,
             fact.line});
    }
    static const QRegularExpression mutual("^(road|connect|dist|adjacent|neighbo)");
    const bool isStated = isTurnedRound(edges, program.rules);
    const bool isOneWay = isDirected || !(isStated || edges.name.contains(mutual));
    addListing(listing, isOneWay, draft);
    if (!isStated && !isDirected) {
        warnOfDirection(isOneWay, draft);
    }
}

/// From h(Node, Value), or from h(Node, Goal, Value) where the goal is always the same.
bool addEstimateFacts(const Program& program, GraphDraft& draft) {
    const auto isOwn = [&](const Predicate& each) {
        const bool hasOneGoal =
            each.pattern.size() == 3 && std::ranges::all_of(each.facts, [&](const Fact& fact) {
                return fact.arguments[1] == each.facts[0].arguments[1];
            });
        return speaksOf(each.name, Topic::Estimates) && (each.pattern.size() == 2 || hasOneGoal);
    };
    auto found = std::ranges::find_if(program.predicates, isOwn);
    if (found == program.predicates.end()) {
        found = std::ranges::find_if(program.predicates, [&](const Predicate& each) {
            return each.pattern == "TN" && 2 * std::ssize(each.facts) > draft.size() &&
                   draft.find(each.facts[0].arguments[0]) >= 0;
        });
        if (found == program.predicates.end()) {
            return false;
        }
        draft.warnings().add(tr("The facts of %1 are read as the estimates.").arg(found->title()));
    }
    refuseOddClauses(*found, program);
    for (const Fact& fact : found->facts) {
        draft.offerEstimate(fact.arguments[0], numberOfFact(fact, fact.arguments.size() - 1, Field::Estimate),
                            fact.line);
    }
    return true;
}

void addEndFacts(const Predicate& predicate, GraphDraft& draft) {
    const bool isStart = speaksOf(predicate.name, Topic::Start);
    if (predicate.pattern.size() == 1 && (isStart || speaksOf(predicate.name, Topic::Goal))) {
        for (const Fact& fact : predicate.facts) {
            offerEnd(fact.arguments[0], isStart, fact.line, draft);
        }
    }
}

} // namespace

bool looksLikeProlog(const QString& text) {
    static const QRegularExpression clause(R"(^[ \t]*[a-z]\w*+ ?\([^\n]*\)[ \t]*(\.[ \t]*(%.*|/\*.*)?$|:-))",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression python(R"re(^[ \t]*(def|import|from) |"""|^[\w.]+ ?= ?[\[{])re",
                                           QRegularExpression::MultilineOption);
    const QString head = text.left(100'000);
    return head.contains(clause) && !head.contains(python);
}

void readProlog(QStringView text, bool isDirected, GraphDraft& draft) {
    const Program program = parseProgram(text);
    const std::vector<const Predicate*> edges = edgePredicates(program);
    if (edges.empty()) {
        throw errorAtLine(1, tr("This is Prolog, but none of its facts are edges, as in: arc(s, a, 2)."));
    }
    QStringList others;
    for (const Predicate* other : edges | std::views::drop(1)) {
        others << other->title();
    }
    if (!others.isEmpty()) {
        draft.warnings().add(tr("The edges are read from %1, and not from %2.")
                                 .arg(edges[0]->title(), joinAlternatives(others, 4)));
    }
    addEdgeFacts(*edges[0], program, isDirected, draft);
    addEstimateFacts(program, draft);
    for (const Predicate& predicate : program.predicates) {
        addEndFacts(predicate, draft);
    }
}

void readPrologEstimates(QStringView text, GraphDraft& draft) {
    addEstimateFacts(parseProgram(text), draft);
}

} // namespace searchlab
