#pragma once

#include "core/problems/graph/graph_edit.hpp"
#include "ui/document/document.hpp"
#include "ui/problems/map/map_view.hpp"

namespace searchlab {

class InlineField;

/// A map whose nodes and edges can be changed. Its actions() are the commands for what is selected, each
/// with a key; graph_commands.cpp has those, and graph_editor.cpp the gestures.
class GraphEditor : public MapView {
    Q_OBJECT

public:
    /// What dragging a node does.
    enum class Tool { Move, TwoWayEdge, OneWayEdge };

    explicit GraphEditor(Document& document);

    void setTool(Tool tool) { tool_ = tool; }
    QPointF middleOfEdge(int edge) const;

    void addPlaceAtFreeSpot();
    /// Puts another graph in place of this one.
    void replaceWith(const GraphEdit& edit, const QString& name,
                     Graph::Positions positions = Graph::Positions::Given);
    void tidy();
    void fit();

signals:
    void selectionChanged();

protected:
    Camera naturalCamera() const override;
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Whether an edit makes the run on show use the graph's own estimates.
    enum class Estimates { AsBefore, Used };
    struct Selection {
        int place = -1;
        int edge = -1;
    };
    struct Drag {
        int place;
        bool drawsEdge;
        QPointF pressed;
        QPointF pointer;
        bool hasLeft = false; ///< the node that it began at
    };

    void addCommands();
    void select(Selection selection);
    void selectNext(int step);
    Selection selectionAt(QPointF pixel) const;
    QPointF positionAt(QPointF pixel) const;
    void finishDrag(const Drag& drag);
    void cancelGesture();

    /// One undoable edit, under a view that holds still.
    void change(const QString& name, const std::function<void(GraphEdit&)>& apply,
                Estimates estimates = Estimates::AsBefore);
    void addPlace(QPointF position);
    /// Where `to` is -1, a new node is made at `position`.
    void join(int from, int to, QPointF position = {});
    void nudge(QPointF way);
    void editName();
    void editEstimate();
    void editCost();
    void turnEdge();
    void removeSelected();

    Document& document_;
    InlineField* field_;
    Tool tool_ = Tool::Move;
    Selection selected_;
    QList<QAction*> placeCommands_;
    QList<QAction*> edgeCommands_;
    std::optional<Drag> drag_;
    int edgeOrigin_ = -1; ///< of an edge that is drawn by two clicks or by keys
    bool isChanging_ = false;
    std::optional<std::pair<Camera, QSizeF>> held_; ///< the view since the first edit, with the size it had
};

/// The row of tools above the editor.
QWidget* makeGraphTools(GraphEditor& editor);

} // namespace searchlab
