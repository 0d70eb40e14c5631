#include "ui/problems/map/map_texts.hpp"

#include "ui/problems/map/route_on_map.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

class MapWriter {
public:
    explicit MapWriter(const MapGeometry& geometry)
        : boldName_(geometry.nameFont()), plainName_(geometry.nameFont(QFont::Normal)),
          boldNumber_(geometry.numberFont()), plainNumber_(geometry.numberFont(QFont::Normal)) {}

    void writeName(const PlaceLabel& label, bool standsOut) {
        QRectF line(label.name.topLeft(), QSizeF(label.name.width(), heightOfLine(boldName_)));
        for (const QString& text : label.lines) {
            write(MapText::Kind::Name, text, line, label.nameAlignment, standsOut ? boldName_ : plainName_,
                  standsOut ? theme().ink : theme().muted);
            line.translate(0, line.height());
        }
    }

    /// Returns whether they fit.
    bool writeNumbers(const PlaceLabel& label, const PlaceNumbers& numbers) {
        const QRectF& room = label.numbers;
        const double height = heightOfLine(boldNumber_);
        const double head = textWidth(numbers.head, boldNumber_);
        const double tail = textWidth(numbers.tail, boldNumber_);
        const auto put = [&](const QString& text, const QRectF& box, Qt::Alignment side,
                             const QColor& colour) {
            write(MapText::Kind::Numbers, text, box, side, boldNumber_, colour);
        };
        if (head + tail <= room.width()) {
            const QRectF line(room.left(),
                              room.top() < label.name.top() ? room.bottom() - height : room.top(),
                              room.width(), height);
            if (numbers.colour == numbers.tailColour) {
                put(numbers.head + numbers.tail, line, label.numbersAlignment, numbers.colour);
            } else {
                const QRectF both = atWidth(line, head + tail, label.numbersAlignment);
                put(numbers.head, both, Qt::AlignLeft, numbers.colour);
                put(numbers.tail, both, Qt::AlignRight, numbers.tailColour);
            }
            return true;
        }
        if (room.height() < 1.5 * height || std::max(head, tail) > room.width()) {
            return false;
        }
        put(numbers.head.trimmed(), room.adjusted(0, 0, 0, -height), label.numbersAlignment, numbers.colour);
        put(numbers.tail, room.adjusted(0, height, 0, 0), label.numbersAlignment, numbers.tailColour);
        return true;
    }

    /// `route` is the colour of the route that takes the road, if one does.
    void writeCost(const QString& cost, const QRectF& box, const std::optional<QColor>& route) {
        write(MapText::Kind::Cost, cost, box, Qt::AlignHCenter, route ? boldNumber_ : plainNumber_,
              route.value_or(theme().muted));
    }

    void writeNote(const MapLabels& labels) {
        write(MapText::Kind::Note, labels.note(), labels.noteBox, Qt::AlignHCenter, plainNumber_,
              theme().muted);
    }

    std::vector<MapText> texts;

private:
    void write(MapText::Kind kind, const QString& text, const QRectF& room, Qt::Alignment sideways,
               const QFont& font, const QColor& colour) {
        texts.push_back({kind, text, atWidth(room, textWidth(text, font), sideways), sideways, font, colour});
    }

    QFont boldName_;
    QFont plainName_;
    QFont boldNumber_;
    QFont plainNumber_;
};

} // namespace

std::vector<MapText> textsOf(const MapLabels& labels, const GraphProblem& problem, const Moment& moment,
                             const NumbersSource& numbersAt) {
    const MapGeometry& geometry = labels.geometry;
    MapWriter writer(geometry);
    bool lacksAny = labels.lacksNames || labels.lacksCosts;
    for (std::size_t index = 0; index < labels.places.size(); ++index) {
        const int place = geometry.visiblePlaces[index];
        const PlaceLabel& label = labels.places[index];
        const bool isReached = markAt(moment, place, sideShownAt(moment, place)).role != Role::Unreached;
        writer.writeName(label, !moment.snapshot || isReached || problem.isGoal(State{place}) ||
                                    place == problem.from());
        const std::vector<PlaceNumbers> forms = numbersAt(place);
        const bool fits = std::ranges::any_of(
            forms, [&](const PlaceNumbers& form) { return writer.writeNumbers(label, form); });
        lacksAny |= !forms.empty() && !fits && geometry.bounds.contains(geometry.points[place]);
    }
    const RouteOnMap route(problem.graph(), labels.costs.empty() ? std::vector<int>() : routeOf(moment));
    for (std::size_t index = 0; index < labels.costs.size(); ++index) {
        const Graph::Edge& edge = problem.graph().edges()[geometry.roads[index].edge];
        if (!labels.costs[index].isNull()) {
            writer.writeCost(geometry.roadFormat(edge.cost), labels.costs[index],
                             route.takes(edge) ? std::optional(routeColour(moment)) : std::nullopt);
        }
    }
    if (lacksAny) {
        writer.writeNote(labels);
    }
    return std::move(writer.texts);
}

} // namespace searchlab
