#pragma once

#include "ui/document/moment.hpp"

#include <QPointF>

namespace searchlab {

/// What stands inside a tikzpicture. ui/export/tikz.cpp defines the styles that it may use.
struct TikzPicture {
    QString scale; ///< "x=5mm, y=-5mm"
    QString commands;
};

/// A state as the text of a node in a tree.
struct TikzNode {
    QString text;
    qsizetype letters = 0; ///< its width
    int lines = 1;
};

TikzNode labelTikz(const Problem& problem, StateView state);
/// The state in the limelight, as one large node.
TikzPicture stateTikz(const Moment& moment);
TikzPicture searchTreeTikz(const Moment& moment);

QString tikzPoint(QPointF point);

/// Where a search stands on a map.
class TikzMarks {
public:
    /// Throws an InputError if TeX has no memory for that many things.
    TikzMarks(const Moment& moment, qsizetype things);

    Mark at(int place) const;
    QString styleAt(int place) const;
    /// The places of the solution, or else of the path to the current node.
    std::vector<int> route() const;
    QString routeStyle() const;
    /// The best solution so far; empty once the search has ended with it.
    std::vector<int> bestRoute() const;
    bool isMeeting(int place) const;

private:
    const Moment& moment_;
};

} // namespace searchlab
