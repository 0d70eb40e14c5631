#include "core/io/graph/attributes.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/graph/graph_editor.hpp"
#include "ui/problems/graph/inline_field.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QAction>
#include <QScopedValueRollback>

// What a GraphEditor can do to its graph.
namespace searchlab {
namespace {

/// `refusal` has a place for the text.
double typedAmount(const QString& text, bool mayBeInfinite, const QString& refusal) {
    const std::optional<double> amount = plainAmount(text.trimmed());
    if (!amount || *amount < 0 || (*amount > largestCost && (!mayBeInfinite || *amount != infinity))) {
        throw InputError(refusal.arg(inQuotes(text)));
    }
    return *amount;
}

} // namespace

void GraphEditor::addCommands() {
    const auto command = [this](const QString& title, const QList<QKeySequence>& keys,
                                const std::function<void()>& run) {
        auto* action = new QAction(title, this);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        return action;
    };
    const auto drawEdge = [this] {
        if (edgeOrigin_ < 0) {
            edgeOrigin_ = selected_.place;
            setFocus();
            update();
        } else {
            join(std::exchange(edgeOrigin_, -1), selected_.place);
        }
    };
    placeCommands_ = {command(tr("Rename"), {Qt::Key_F2, Qt::Key_Return}, [this] { editName(); }),
                      command(tr("Estimate"), {Qt::Key_H}, [this] { editEstimate(); }),
                      command(tr("Start"), {Qt::Key_S},
                              [this] {
                                  change(tr("change of start"),
                                         [this](GraphEdit& edit) { edit.from = selected_.place; });
                              }),
                      command(tr("Goal"), {Qt::Key_G},
                              [this] {
                                  change(tr("change of goals"),
                                         [this](GraphEdit& edit) { edit.toggleGoal(selected_.place); });
                              }),
                      command(tr("Join"), {Qt::Key_E}, drawEdge)};
    edgeCommands_ = {command(tr("Cost"), {Qt::Key_F2, Qt::Key_Return}, [this] { editCost(); }),
                     command(tr("Direction"), {Qt::Key_D}, [this] { turnEdge(); })};
    QAction* remove =
        command(tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { removeSelected(); });
    placeCommands_ << remove;
    edgeCommands_ << remove;
}

void GraphEditor::select(Selection selection) {
    selected_ = selection;
    for (QAction* action : actions()) {
        action->setEnabled((selected_.place >= 0 && placeCommands_.contains(action)) ||
                           (selected_.edge >= 0 && edgeCommands_.contains(action)));
    }
    QString description;
    if (selected_.place >= 0) {
        description = tr("Node %1").arg(problem()->text(State{selected_.place}));
    } else if (selected_.edge >= 0) {
        const Graph::Edge& edge = problem()->graph().edges()[selected_.edge];
        description = tr("Edge from %1 to %2, cost %3")
                          .arg(problem()->text(State{edge.from}), problem()->text(State{edge.to}),
                               formatCost(edge.cost));
    }
    setAccessibleDescription(description);
    emit selectionChanged();
    update();
}

/// Through the nodes, then the edges.
void GraphEditor::selectNext(int step) {
    const int places = problem()->graph().size();
    const int count = places + (edgeOrigin_ >= 0 ? 0 : static_cast<int>(problem()->graph().edges().size()));
    const int now = selected_.edge >= 0 ? places + selected_.edge : selected_.place;
    const int next = now < 0 ? (step > 0 ? 0 : count - 1) : (now + step + count) % count;
    select(next < places ? Selection{next} : Selection{-1, next - places});
    const QPointF pixel = pixelOf(next < places ? next : problem()->graph().edges()[next - places].from);
    if (!rect().contains(pixel.toPoint())) {
        steer({toPlane(pixel), camera().zoom});
    }
}

void GraphEditor::change(const QString& name, const std::function<void(GraphEdit&)>& apply,
                         Estimates estimates) {
    GraphEdit edit = GraphEdit::of(*problem());
    apply(edit);
    const auto changed = edit.problem();
    // Drawing must not switch the heuristic to straight lines, but a new estimate is meant to be used.
    const QString usual = problem()->defaultHeuristic();
    const bool keepsHeuristic = changed->defaultHeuristic() == "straight-line" && usual == "zero";
    held_ = {naturalCamera(), size()};
    const QScopedValueRollback<bool> changing(isChanging_, true);
    Callout::dismiss(this);
    document_.editScene(name, [&](Scene& scene) {
        scene.problem = changed;
        for (RunSpec& run : scene.runs) {
            run.heuristic = keepsHeuristic && run.heuristic.isEmpty() ? usual : run.heuristic;
        }
        if (estimates == Estimates::Used) {
            scene.runs[document_.chosenRun()].heuristic.clear();
        }
    });
}

void GraphEditor::replaceWith(const GraphEdit& edit, const QString& name, Graph::Positions positions) {
    select({});
    document_.editScene(name, [&](Scene& scene) { scene.problem = edit.problem(positions); });
    held_.reset();
    resetCamera();
}

void GraphEditor::tidy() {
    replaceWith(GraphEdit::of(*problem()), tr("tidying"), Graph::Positions::LaidOut);
}

void GraphEditor::addPlace(QPointF position) {
    change(tr("new node"), [&](GraphEdit& edit) { edit.addPlace(position); });
    select({problem()->graph().size() - 1});
}

void GraphEditor::addPlaceAtFreeSpot() {
    QPointF best;
    double widest = -1;
    for (int spot = 0; spot < 35; ++spot) {
        const QPoint slot(spot % 7, spot / 7);
        const QPointF pixel(width() * (0.2 + 0.1 * slot.x()), height() * (0.16 + 0.17 * slot.y()));
        double gap = infinity;
        for (const int place : geometry().visiblePlaces) {
            gap = std::min(gap, lengthOf(pixelOf(place) - pixel));
        }
        if (gap > widest) {
            widest = gap;
            best = pixel;
        }
    }
    addPlace(positionAt(best));
    setFocus();
}

void GraphEditor::join(int from, int to, QPointF position) {
    const bool oneWay = tool_ == Tool::OneWayEdge;
    const std::vector<Graph::Edge>& edges = problem()->graph().edges();
    const auto twin = std::ranges::find_if(edges, [&](const Graph::Edge& edge) {
        return edge.oneWay == oneWay &&
               ((edge.from == from && edge.to == to) || (!oneWay && edge.from == to && edge.to == from));
    });
    const auto index = static_cast<int>(twin - edges.begin());
    if (twin == edges.end()) {
        change(tr("new edge"), [&](GraphEdit& edit) {
            edit.edges.push_back({from, to < 0 ? edit.addPlace(position) : to, 1, oneWay});
        });
    }
    select({-1, index});
    editCost();
}

void GraphEditor::nudge(QPointF way) {
    if (selected_.place >= 0) {
        const QPointF position = positionAt(pixelOf(selected_.place) + way * theme().px(16));
        change(tr("move"), [&](GraphEdit& edit) { edit.places[selected_.place].position = position; });
    }
}

void GraphEditor::editName() {
    const int place = selected_.place;
    field_->open(tr("Name"), pixelOf(place), problem()->text(State{place}),
                 [this, place](const QString& text) {
                     change(tr("renaming"), [&](GraphEdit& edit) { edit.rename(place, text); });
                 });
}

void GraphEditor::editEstimate() {
    const int place = selected_.place;
    const std::optional<double> now = problem()->graph().places()[place].estimate;
    field_->open(tr("Estimate h"), pixelOf(place), now ? exactNumber(*now) : QString(),
                 [this, place](const QString& text) {
                     std::optional<double> estimate;
                     if (!text.trimmed().isEmpty()) {
                         estimate = typedAmount(
                             text, true,
                             tr("The estimate must be a number, 0 or more, such as 2.5, not %1."));
                     }
                     change(
                         tr("change of estimate"),
                         [&](GraphEdit& edit) { edit.places[place].estimate = estimate; }, Estimates::Used);
                 });
}

void GraphEditor::editCost() {
    const int edge = selected_.edge;
    field_->open(tr("Edge cost"), middleOfEdge(edge), exactNumber(problem()->graph().edges()[edge].cost),
                 [this, edge](const QString& text) {
                     const double cost = typedAmount(
                         text, false, tr("The cost must be a number, 0 or more, such as 2.5, not %1."));
                     change(tr("change of cost"), [&](GraphEdit& edit) { edit.edges[edge].cost = cost; });
                 });
}

/// From two-way to one way, to the other way, and round again.
void GraphEditor::turnEdge() {
    change(tr("change of direction"), [this](GraphEdit& edit) {
        Graph::Edge& edge = edit.edges[selected_.edge];
        const auto [low, high] = std::pair<int, int>(std::minmax(edge.from, edge.to));
        edge = !edge.oneWay ? Graph::Edge{low, high, edge.cost, true}
                            : Graph::Edge{edge.to, edge.from, edge.cost, edge.from < edge.to};
    });
}

void GraphEditor::removeSelected() {
    const Selection doomed = selected_;
    drag_.reset();
    edgeOrigin_ = -1;
    field_->dismiss();
    select({});
    try {
        change(tr("deletion"), [&](GraphEdit& edit) {
            if (doomed.place >= 0) {
                edit.removePlace(doomed.place);
            } else {
                edit.edges.erase(edit.edges.begin() + doomed.edge);
            }
        });
    } catch (const InputError& error) {
        Callout::say(this, error.message(), Callout::Tone::Fault, Qt::TopEdge);
    }
}

} // namespace searchlab
