#include "ui/pages/compare/run_story.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/charts/key.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

constexpr double storyLine = 18;
constexpr double storyTop = 4;
constexpr std::size_t longestPathTold = 40;

QFont storyFont(bool isStrong = false) {
    return theme().font(13, isStrong ? QFont::DemiBold : QFont::Normal);
}

double withSpace(const QString& text, bool isStrong) {
    return text.isEmpty() ? 0 : textWidth(text, storyFont(isStrong)) + theme().px(4);
}

} // namespace

double RunStory::Entry::width() const {
    return withSpace(lead, true) + withSpace(name, false) + withSpace(tail, true);
}

QString RunStory::Passage::text() const {
    QStringList parts;
    for (const Entry& entry : entries) {
        parts << (entry.lead + ' ' + isolated(entry.name) + ' ' + entry.tail).trimmed();
    }
    if (isCut) {
        parts.insert(keepsEnd ? 0 : parts.size(), "…");
    }
    return parts.join(hasArrows ? " " : ", ");
}

QList<QPointF> RunStory::Passage::flow(double width) const {
    const double gap = hasArrows ? 0 : theme().px(6);
    QList<QPointF> places;
    QPointF next;
    const auto add = [&](double wide) {
        if (next.x() > 0 && wide > 0 && next.x() + wide > width) {
            next = {0, next.y() + 1};
        }
        places << next;
        next.rx() += wide + gap;
    };
    for (const Entry& entry : entries) {
        add(entry.width());
    }
    add(closingWidth);
    return places;
}

RunStory::Passage RunStory::Passage::shortened(int lines, double width) const {
    Passage rest = *this;
    while (true) {
        Passage shown = rest;
        if (rest.isCut) {
            shown.entries.insert(keepsEnd ? shown.entries.begin() : shown.entries.end(), {{}, "…"});
        }
        if (rest.entries.empty() || shown.lineCount(width) <= lines) {
            return shown;
        }
        rest.entries.erase(keepsEnd ? rest.entries.begin() : rest.entries.end() - 1);
        rest.isCut = true;
    }
}

RunStory::RunStory() {
    setAccessibleName(tr("Counters"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RunStory::setLineCount(int lines) {
    if (std::exchange(lines_, lines) != lines) {
        updateGeometry();
    }
}

QSize RunStory::sizeHint() const {
    return {0, theme().px(storyTop) + lines_ * theme().px(storyLine)};
}

RunStory::Passage RunStory::orderOf(const Moment& moment) {
    const Snapshot& snapshot = *moment.snapshot;
    Passage order{tr("Order"), &Theme::expanded, true};
    for (const NodeView& node : snapshot.expanded) {
        const QString name = moment.problem->label(node.state);
        const bool isNumber = !name.isEmpty() && name.front().isDigit(); // which another would run into
        order.entries.push_back({isNumber ? QString() : formatCount(node.order), name});
    }
    order.isCut = snapshot.counters.expanded > snapshot.expanded.size();
    return order;
}

RunStory::Passage RunStory::waitingOf(const Moment& moment) {
    const Snapshot& snapshot = *moment.snapshot;
    Passage waiting{tr("Waiting"), &Theme::frontier, false};
    if (keepsOnlyPath(snapshot.rules.algorithm)) {
        return waiting;
    }
    const CostFormat format = costFormatOf(snapshot);
    for (const NodeView& node : snapshot.frontier) {
        waiting.entries.push_back({{},
                                   moment.problem->label(node.state),
                                   snapshot.rules.priority < Priority::G
                                       ? QString()
                                       : letterOfF(snapshot.rules) + '=' + format(node.f)});
    }
    waiting.isCut = snapshot.counters.frontier > snapshot.frontier.size();
    return waiting;
}

/// The solution, or else the way to the node of this step.
RunStory::Passage RunStory::pathOf(const Moment& moment) {
    std::vector<State> states;
    if (const Result* solution = moment.solution()) {
        states = solution->path;
    } else {
        std::ranges::transform(moment.snapshot->path, std::back_inserter(states), &NodeView::state);
    }
    const bool isBackward =
        moment.solution() == nullptr && moment.hasBegun() && moment.snapshot->current->side == Side::Backward;
    Passage path{tr("Path"), &Theme::muted, true};
    path.hasArrows = true;
    path.isCut = states.size() > longestPathTold;
    for (const State& state : std::span(states).last(std::min(states.size(), longestPathTold))) {
        const bool isFirst = path.entries.empty() && !path.isCut;
        path.entries.push_back({isFirst ? "" : isBackward ? "←" : "→", moment.problem->label(state)});
    }
    return path;
}

QString RunStory::lineOf(const Moment& moment) {
    return (moment.solution() != nullptr ? pathOf(moment) : orderOf(moment)).text();
}

void RunStory::follow(const Moment& /*before*/) {
    passages_.clear();
    QStringList told;
    if (moment().snapshot) {
        for (const Passage& passage : {orderOf(moment()), waitingOf(moment()), pathOf(moment())}) {
            if (!passage.entries.empty()) {
                told << tr("%1: %2").arg(passage.heading, passage.text());
            }
            if (!passage.entries.empty() || passage.keepsEnd) {
                passages_.push_back(passage);
            }
        }
    }
    told.prepend(report_.spoken);
    setAccessibleDescription(told.join(". "));
    setToolTip("<p>" + told.join('\n').toHtmlEscaped().replace('\n', "</p><p>") + "</p>");
}

void RunStory::paintPassage(QPainter& painter, const Passage& passage, QPointF origin, double width) {
    const QList<QPointF> places = passage.flow(width);
    const double line = theme().px(storyLine);
    for (qsizetype index = 0; index < std::ssize(passage.entries); ++index) {
        const Entry& entry = passage.entries[index];
        QRectF box(origin + QPointF(places[index].x(), places[index].y() * line),
                   QSizeF(width - places[index].x(), line));
        for (const auto& [text, isStrong] :
             {std::pair{entry.lead, true}, {entry.name, false}, {entry.tail, true}}) {
            drawElided(painter, box, text, storyFont(isStrong),
                       isStrong ? theme().*passage.colour : theme().ink);
            box.setLeft(box.left() + withSpace(text, isStrong));
        }
    }
}

void RunStory::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    painter.fillRect(0, 0, width(), 1, blend(theme().border, theme().card, 0.35));
    if (passages_.empty()) {
        return;
    }
    const double line = theme().px(storyLine);
    const double indent = std::max({withSpace(tr("Order"), false), withSpace(tr("Waiting"), false),
                                    withSpace(tr("Path"), false)}) +
                          theme().px(4);
    const double room = width() - indent;
    passages_.back().closingWidth = withSpace(report_.brief, true);

    // Each has a line. The path is the first to get more, and those that wait are the last.
    std::vector<int> lines(passages_.size(), 1);
    int spare = lines_ - static_cast<int>(lines.size());
    for (const std::size_t index : {lines.size() - 1, std::size_t{0}, std::size_t{1}}) {
        const int more = std::min(spare, passages_[index].lineCount(room) - lines[index]);
        lines[index] += more;
        spare -= more;
    }
    double top = theme().px(storyTop);
    for (std::size_t index = 0; index < passages_.size(); ++index) {
        top += index + 1 == passages_.size() ? spare * line : 0; // so the path is always at the foot
        drawElided(painter, {0, top, indent, line}, passages_[index].heading, storyFont(), theme().muted);
        paintPassage(painter, passages_[index].shortened(lines[index], room), {indent, top}, room);
        top += lines[index] * line;
    }
    drawElided(painter, {indent, top - line, room, line}, report_.brief, storyFont(true),
               theme().*report_.colour, Qt::AlignRight);
}

} // namespace searchlab
