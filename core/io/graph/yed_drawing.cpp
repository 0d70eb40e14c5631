#include "core/io/graph/yed_drawing.hpp"

#include "core/io/graph/html_text.hpp"

namespace searchlab {
namespace {

QPointF centreOfBox(const Xml& xml, const char* x, const char* y, const char* width, const char* height) {
    const auto number = [&](const char* name) { return xml.attribute(name).toDouble(); };
    return {number(x) + number(width) / 2, -number(y) - number(height) / 2};
}

} // namespace

// `RectD`, `Label` and `Label.Text` are yEd Live's.
void YedDrawing::read(Xml& xml) {
    if (xml.is(u"Geometry")) {
        centre = centreOfBox(xml, "x", "y", "width", "height");
    } else if (xml.is(u"RectD")) {
        centre = centreOfBox(xml, "X", "Y", "Width", "Height"); // not translated
    } else if (xml.is(u"Arrows")) {
        hasArrowAtSource = !QStringList{"", "none"}.contains(xml.attribute("source"));
        hasArrowAtTarget = xml.attribute("target") != "none";
    }
    const bool isLabel =
        xml.is(u"NodeLabel") || xml.is(u"EdgeLabel") || xml.is(u"Label") || xml.is(u"Label.Text");
    const bool isShown = isLabel && xml.attribute("visible") != "false";
    QString text = isLabel ? xml.attribute("Text") : QString(); // not translated
    text += xml.children([&] { read(xml); });
    if (isShown && !text.isEmpty()) {
        labels << (text.startsWith(u"<html>", Qt::CaseInsensitive) ? htmlText(text) : text);
    }
}

void YedDrawing::addTo(Attributes& attributes, qint64 line) const {
    if (!labels.isEmpty()) {
        attributes.set({"label", labels[0]}, line);
    }
    if (labels.size() > 1) {
        attributes.set({"xlabel", labels.sliced(1).join('\n')}, line);
    }
    // Coordinates that the author gave are worth more than where the node happens to be drawn.
    if (centre && attributes[Field::X].isEmpty()) {
        attributes.set({"x", exactNumber(centre->x())}, line);
        attributes.set({"y", exactNumber(centre->y())}, line);
    }
}

} // namespace searchlab
