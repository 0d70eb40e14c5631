#include "ui/problems/map/label_spots.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QFontMetricsF>

#include <array>
#include <cmath>

namespace searchlab {
namespace {

constexpr double mostAmbiguity = 0.93;

/// Where a name meets the circle round its place.
struct NameAnchor {
    QPointF way;  ///< from the place; a unit vector
    QPointF grip; ///< the point of the name that lies there, in shares of its size
    double penalty;
};

std::vector<NameAnchor> makeNameAnchors() {
    std::vector<NameAnchor> anchors;
    for (const double side : {1, -1}) {
        const double near = side > 0 ? 0 : 1;
        const double handicap = side > 0 ? 0 : 0.2;
        for (const double height : {0.5, 0.65, 0.8, 1.0, 0.35, 0.2, 0.0}) {
            anchors.push_back({{side, 0}, {near, height}, handicap + 2 * std::abs(height - 0.5)});
        }
        for (const double across : {0.5, 0.3, 0.7, 0.12, 0.88}) {
            anchors.push_back({{0, side}, {across, near}, 1 + 3 * std::abs(across - 0.5)});
        }
        for (const double angle : {45, 20, 70, -45, -20, -70}) {
            const QPointF way = QLineF::fromPolar(1, angle).p2();
            anchors.push_back({{side * way.x(), way.y()}, {near, angle > 0 ? 1.0 : 0.0}, 1.8 + handicap});
        }
    }
    return anchors;
}

/// On one line, and on two if it has a space or a hyphen to break at.
std::vector<QStringList> linesOfName(const QString& name, const QFont& font, double widest) {
    std::vector<QStringList> forms{{name}};
    qsizetype cut = 0;
    for (qsizetype index = 2; index + 1 < name.size(); ++index) {
        const bool mayBreak = name[index - 1].isSpace() || name[index - 1] == '-' || name[index - 1] == '_';
        cut = mayBreak && std::abs(2 * index - name.size()) < std::abs(2 * cut - name.size()) ? index : cut;
    }
    if (cut > 0 && name.size() > 7) {
        if (textWidth(name, font) > widest) {
            forms.clear();
        }
        forms.push_back({name.left(cut).trimmed(), name.mid(cut).trimmed()});
    }
    for (QStringList& lines : forms) {
        for (QString& line : lines) {
            line = textWidth(line, font) > widest
                       ? QFontMetricsF(font).elidedText(line, Qt::ElideRight, widest)
                       : line;
        }
    }
    return forms;
}

/// "R. Vilcea". Empty for a name that does not begin with a long word.
QString abbreviationOf(const QString& name) {
    const qsizetype space = name.indexOf(' ');
    const bool hasWords =
        space > 3 && space + 3 < name.size() && name[0].isLetter() && name[space + 1].isLetter();
    return hasWords ? name.left(1) + '.' + name.mid(space) : QString();
}

QSizeF sizeOfLines(const QStringList& lines, const QFont& font) {
    double width = 1;
    for (const QString& line : lines) {
        width = std::max(width, textWidth(line, font));
    }
    return {width + 1, lines.size() * heightOfLine(font)};
}

class NameSpots {
public:
    NameSpots(QPointF place, const MapGeometry& geometry)
        : place_(place), geometry_(geometry), lineHeight_(heightOfLine(geometry.numberFont())) {
        const MapStyle& style = geometry.style;
        const QFont font = geometry.numberFont();
        if (!style.numbers.isEmpty()) {
            forms_.push_back({sizeOfLines({style.numbers.join("")}, font), PlaceLabel::Room::Whole, 0});
        }
        if (style.numbers.size() > 1) {
            forms_.push_back({sizeOfLines(style.numbers, font), PlaceLabel::Room::Whole, 9});
        }
        if (!style.briefNumbers.isEmpty()) {
            forms_.push_back({sizeOfLines({style.briefNumbers}, font), PlaceLabel::Room::Brief, 0});
        }
    }

    void add(const PlaceLabel& label, const MapObstacles& all) {
        static const std::vector<NameAnchor> anchors = makeNameAnchors();
        const QSizeF size = sizeOfLines(label.lines, geometry_.nameFont());
        QSizeF largest;
        for (const NumbersForm& form : forms_) {
            largest = largest.expandedTo(form.size);
        }
        const double farthest = geometry_.placeReach() + 2 + steps.back() * geometry_.radius;
        obstacles_ =
            all.within(rectAround(place_, 2 * QSizeF(farthest + std::max(size.width(), largest.width()),
                                                     farthest + size.height() + largest.height())));
        for (const NameAnchor& anchor : anchors) {
            addAt(anchor, label, size);
        }
    }

    std::vector<Offer<PlaceLabel>> offers;

private:
    struct NumbersForm {
        QSizeF size;
        PlaceLabel::Room room;
        double penalty;
    };
    /// In radii. A name stands farther off only where it must, as between two roads.
    static constexpr std::array steps{0.0, 0.3, 0.7, 1.2, 1.8};

    void addAt(const NameAnchor& anchor, PlaceLabel label, QSizeF size) {
        label.nameAlignment = anchor.grip.x() == 0   ? Qt::AlignLeft
                              : anchor.grip.x() == 1 ? Qt::AlignRight
                                                     : Qt::AlignHCenter;
        bool isNameSet = false;
        std::vector<NumbersForm> wanted = forms_;
        for (const double step : steps) {
            const QPointF touch =
                place_ + anchor.way * (geometry_.placeReach() + 1 + step * geometry_.radius);
            label.name = {touch - QPointF(anchor.grip.x() * size.width(), anchor.grip.y() * size.height()),
                          size};
            const double doubt = doubtAbout(label.name);
            if (std::isinf(doubt) || (label.lines.size() > 1 && hasStrayLine(label))) {
                continue;
            }
            if (obstacles_.separates(place_, touch)) {
                return;
            }
            const double penalty = anchor.penalty + doubt + 5 * step + (label.lines.size() > 1 ? 2.5 : 0);
            if (!std::exchange(isNameSet, true)) {
                offers.push_back({label, penalty});
            }
            std::erase_if(wanted, [&](const NumbersForm& form) { return attach(form, label, penalty); });
            if (wanted.empty()) {
                return;
            }
        }
    }

    /// Returns whether there is room on any side of the name.
    bool attach(const NumbersForm& form, PlaceLabel label, double penalty) {
        const std::size_t before = offers.size();
        const double spare = label.name.width() - form.size.width();
        const double forAbove = label.name.bottom() < place_.y() ? 4 : 9;
        label.room = form.room;
        for (const auto& [alignment, share] :
             {std::pair(Qt::AlignHCenter, 0.5), {Qt::AlignLeft, 0.0}, {Qt::AlignRight, 1.0}}) {
            const bool isAligned = label.nameAlignment == alignment;
            for (const bool isBelow : {true, false}) {
                label.numbers = {{label.name.left() + share * spare,
                                  isBelow ? label.name.bottom() : label.name.top() - form.size.height()},
                                 form.size};
                label.numbersAlignment = alignment;
                // The name is always there, so it is the nearer line.
                const bool isBeyond =
                    isBelow ? label.name.bottom() > place_.y() : label.name.top() < place_.y();
                const double doubt = isBeyond ? doubtAboutLines(label.numbers) : infinity;
                if (!std::isinf(doubt)) {
                    offers.push_back({label, penalty + form.penalty + doubt + (isBelow ? 0 : forAbove) +
                                                 (isAligned ? 0 : 1.5)});
                }
            }
        }
        return offers.size() > before;
    }

    /// Whether one line of a name, taken alone, is nearer another place.
    bool hasStrayLine(const PlaceLabel& label) const {
        const QFont font = geometry_.nameFont(QFont::Normal);
        QRectF room(label.name.topLeft(),
                    QSizeF(label.name.width(), label.name.height() / label.lines.size()));
        for (const QString& line : label.lines) {
            if (obstacles_.ambiguityOf(atWidth(room, textWidth(line, font), label.nameAlignment), place_)
                    .ofRim > mostAmbiguity) {
                return true;
            }
            room.translate(0, room.height());
        }
        return false;
    }

    double doubtAboutLines(const QRectF& numbers) const {
        const double rest = numbers.height() - lineHeight_;
        const double first = doubtAbout(numbers.adjusted(0, 0, 0, -rest));
        return rest < 1 || std::isinf(first) ? first
                                             : std::max(first, doubtAbout(numbers.adjusted(0, rest, 0, 0)));
    }

    /// Infinite if the box touches anything, or could be taken for another place's.
    double doubtAbout(const QRectF& box) const {
        if (!obstacles_.isClear(box)) {
            return infinity;
        }
        const auto [ofRim, ofMiddle] = obstacles_.ambiguityOf(box, place_);
        return ofRim > mostAmbiguity
                   ? infinity
                   : 12 * std::max(0.0, ofRim - 0.6) + 12 * std::clamp(ofMiddle - 0.75, 0.0, 0.8);
    }

    QPointF place_;
    const MapGeometry& geometry_;
    double lineHeight_;
    MapObstacles obstacles_;
    std::vector<NumbersForm> forms_;
};

/// The part of a road that is in the picture, as shares of its length.
std::pair<double, double> partInSight(const MapGeometry::Road& road, const QRectF& bounds) {
    std::pair part(0.0, 1.0);
    const QLineF line(road.pointAt(0), road.pointAt(1));
    const auto clip = [&](double start, double change, double low, double high) {
        if (road.isStraight() && change != 0) {
            const double first = (low - start) / change;
            const double second = (high - start) / change;
            part = {std::max(part.first, std::min(first, second)),
                    std::min(part.second, std::max(first, second))};
        }
    };
    clip(line.x1(), line.dx(), bounds.left(), bounds.right());
    clip(line.y1(), line.dy(), bounds.top(), bounds.bottom());
    return part;
}

} // namespace

QRectF atWidth(const QRectF& box, double width, Qt::Alignment alignment) {
    const double share = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignLeft) ? 0 : 0.5;
    return {box.left() + share * (box.width() - width), box.top(), width, box.height()};
}

double heightOfLine(const QFont& font) {
    return std::round(1.14 * font.pixelSize());
}

std::vector<Offer<PlaceLabel>> spotsForName(const QString& name, QPointF place, const MapGeometry& geometry,
                                            const MapObstacles& obstacles) {
    NameSpots spots(place, geometry);
    const double widest = 190 * geometry.style.unit;
    for (const QStringList& lines : linesOfName(name, geometry.nameFont(), widest)) {
        spots.add({.lines = lines}, obstacles);
    }
    if (const QString brief = abbreviationOf(name);
        !brief.isEmpty() && textWidth(brief, geometry.nameFont()) <= widest) {
        spots.add({.lines = {brief}, .isAbbreviated = true}, obstacles);
    }
    return std::move(spots.offers);
}

std::vector<Offer<QRectF>> spotsForCost(const QString& cost, const MapGeometry::Road& road,
                                        const MapGeometry& geometry, const MapObstacles& obstacles) {
    const QFont font = geometry.numberFont();
    const QSizeF size(textWidth(cost, font), 0.8 * font.pixelSize() + 1); // digits have no descenders
    const double margin = size.width() + 2 * geometry.radius;
    const MapObstacles near =
        obstacles.within(road.path.controlPointRect() + QMarginsF(margin, margin, margin, margin));
    const auto [first, last] = partInSight(road, geometry.bounds);
    std::vector<Offer<QRectF>> offers;
    for (int notch = -7; notch <= 7; ++notch) {
        const double part = std::lerp(first, last, 0.5 + 0.05 * notch);
        const QPointF point = road.pointAt(part);
        const QPointF along = road.pointAt(part + 0.01) - road.pointAt(part - 0.01);
        const QPointF normal = QPointF(-along.y(), along.x()) / std::max(1e-9, lengthOf(along));
        const double halfDepth =
            (std::abs(normal.x()) * size.width() + std::abs(normal.y()) * size.height()) / 2;
        for (const QPointF way : {normal, -normal}) {
            for (const double step :
                 {1.0, 0.2 * geometry.radius + 1, 0.45 * geometry.radius + 1, 0.7 * geometry.radius + 1}) {
                const double gap = geometry.roadReach() + step;
                const QRectF box = rectAround(point + way * (gap + halfDepth), size);
                if (!near.isClear(box)) {
                    continue;
                }
                const QRectF middle = rectAround(box.center(), {0, 0});
                const double lead = std::min(near.distanceToOtherRoads(box, road.edge) - gap,
                                             near.distanceToOtherRoads(middle, road.edge) - gap - halfDepth);
                if (lead > 1.5) {
                    offers.push_back({box, 0.12 * notch * notch + 0.8 * (step - 1) +
                                               0.5 * std::max(0.0, 10 - lead) + 0.2 * (1 + way.y())});
                }
                break;
            }
        }
    }
    return offers;
}

QLineF startMarkerAt(QPointF place, double angle, const MapGeometry& geometry) {
    const QPointF way = QLineF::fromPolar(1, angle).p2();
    const QPointF tip = place + way * (geometry.placeReach() + 0.5);
    return {tip + way * std::max(7.0, geometry.radius), tip};
}

QRectF boxOfMarker(const QLineF& marker) {
    const QPointF across = QPointF(-marker.dy(), marker.dx()) / 2;
    return QPolygonF{marker.p2(), marker.p1() + across, marker.p1() - across}.boundingRect();
}

std::vector<Offer<QLineF>> spotsForMarker(QPointF place, const MapGeometry& geometry,
                                          const MapObstacles& obstacles) {
    std::vector<Offer<QLineF>> offers;
    // At a slant it is hard to tell which way a triangle points, which is worse than a missing number.
    for (int angle = 0; angle < 360; angle += 15) {
        QLineF marker = startMarkerAt(place, angle, geometry);
        for (int step = 0; step < 5; ++step) {
            if (obstacles.isClear(boxOfMarker(marker)) &&
                obstacles.ambiguityOf(boxOfMarker(marker), place).ofRim < mostAmbiguity) {
                offers.push_back(
                    {marker, std::abs(angle - 180) / 12.0 + (angle % 90 == 0 ? 0 : 105) + 4 * step});
                break;
            }
            marker.translate(-marker.dx() / 4, -marker.dy() / 4);
        }
    }
    return offers;
}

} // namespace searchlab
